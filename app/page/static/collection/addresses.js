// The addresses of a collection's search and of its rulings. Each survives a reload.

const ADDRESS = /^#sammlung\/([\w-]+)(?:\/([\w-]+))?(?:\?(.*))?$/;

/** `query` holds the search's parameters, as the API takes them. */
export function addressOf(collection, query = "", ruling = null) {
  const search = String(query);
  return `#sammlung/${collection}${ruling === null ? "" : `/${ruling}`}${search && `?${search}`}`;
}

export function placeAt(hash) {
  const [, collection, ruling, search] = hash.match(ADDRESS) ?? [];
  return collection && { collection, ruling, query: new URLSearchParams(search) };
}

/** A copy of `query` with some values changed. One that is null or empty is left out. */
export function changed(query, values) {
  const copy = new URLSearchParams(query);
  for (const [name, value] of Object.entries(values)) {
    copy.delete(name);
    for (const each of [value].flat()) if (each) copy.append(name, each);
  }
  return copy;
}
