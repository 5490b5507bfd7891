// Building elements. Strings only ever become text nodes.

export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter(Boolean);

/** `el("a.link", {href, onclick}, "text", …)`. Children that are false or empty are left out. */
export function el(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element[name] = value;
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  for (const child of present(children)) element.append(child);
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...present(children));
}

export function link(label, onclick, attributes) {
  return el("button.link", { type: "button", onclick, ...attributes }, label);
}

export function markCurrent(element, isCurrent) {
  element.setAttribute("aria-current", String(isCurrent));
}

/** A drag that selects text ends in a click as well, which must not count as one. */
export const isSelectingText = () => !getSelection().isCollapsed;

export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
