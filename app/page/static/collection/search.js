// A collection's search: the form, the hits, and the way through their pages.

import { json } from "../common/api.js";
import { byId, el, fill } from "../common/dom.js";
import { count, counted } from "../common/labels.js";
import { clearError, explainError, showError } from "../common/notices.js";
import { addressOf, changed } from "./addresses.js";
import { showFacets } from "./facets.js";
import { hit } from "./hits.js";

const PAGE_SIZE = 20;
const TYPING_MS = 250;
const BESIDE_THE_LIST = matchMedia("(min-width: 1000px)");
// What is half typed is no fault that needs an alarm.
const TYPED_FAULTS = ["invalid_option", "query_too_long"];

const fields = () => [...byId("filters").elements].filter((field) => field.name);

export class Search {
  query = new URLSearchParams();
  #request = null;
  #shown = "";
  #typing;

  constructor(collection) {
    this.collection = collection;
    const form = byId("search");
    const run = () => {
      clearTimeout(this.#typing);
      this.#change(Object.fromEntries(fields().map(({ name, value }) => [name, value.trim()])));
    };
    byId("filters").onsubmit = (event) => {
      event.preventDefault();
      run();
    };
    form.oninput = ({ target }) => {
      if (!target.form) return;
      clearTimeout(this.#typing);
      this.#typing = setTimeout(run, target.matches("select") ? 0 : TYPING_MS);
    };
    byId("clear").onclick = () => {
      this.show(new URLSearchParams());
      byId("by-text").focus();
    };
    byId("previous").onclick = () => this.#turn(-1);
    byId("next").onclick = () => this.#turn(1);
    byId("narrow").open = BESIDE_THE_LIST.matches;
    for (const id of ["hits", "facets", "shown"]) fill(byId(id));
  }

  show(query) {
    for (const field of fields()) field.value = query.get(field.name) ?? "";
    return this.#go(query);
  }

  stop() {
    clearTimeout(this.#typing);
    this.#request?.abort();
  }

  async load() {
    this.#request?.abort();
    const { signal } = (this.#request = new AbortController());
    const query = changed(this.query, { limit: PAGE_SIZE, facets: "true" });
    try {
      this.#render(await json(`collections/${this.collection}/rulings?${query}`, { signal }));
    } catch (error) {
      if (signal.aborted) return;
      if (!TYPED_FAULTS.includes(error.code)) throw error;
      const text = error.code === "invalid_option" ? "Datum oder Norm sind so nicht lesbar." : "";
      this.#shown = "";
      fill(byId("hits"));
      byId("shown").textContent = text || explainError(error)[0];
    }
  }

  get #offset() {
    return Number(this.query.get("offset")) || 0;
  }

  #change(values) {
    clearError();
    this.#go(changed(this.query, { offset: null, ...values }));
  }

  #go(query) {
    this.query = query;
    history.replaceState(null, "", addressOf(this.collection, query));
    return this.load().catch(showError);
  }

  #turn(pages) {
    this.#change({ offset: Math.max(0, this.#offset + pages * PAGE_SIZE) });
    byId("search").scrollIntoView();
    byId("hits").focus({ preventScroll: true });
  }

  #render({ total, items, facets }) {
    const offset = this.#offset;
    if (offset && !items.length) return this.#change({});
    const isFiltered = [...this.query.keys()].some((name) => !["sort", "offset"].includes(name));
    const all = isFiltered
      ? `${count(total)} Treffer`
      : counted(total, "Entscheidung", "Entscheidungen");
    const paged = total > PAGE_SIZE;
    byId("shown").textContent = paged
      ? `${all}, hier ${count(offset + 1)}–${count(offset + items.length)}`
      : all;
    byId("clear").hidden = !isFiltered;
    byId("previous").hidden = byId("next").hidden = !paged;
    byId("previous").disabled = offset === 0;
    byId("next").disabled = offset + PAGE_SIZE >= total;
    showFacets(facets, this.query, (values) => {
      for (const field of fields())
        if (field.name in values) field.value = values[field.name] ?? "";
      this.#change(values);
    });

    // While results arrive, a list that stays the same keeps its focus and selection.
    const shown = JSON.stringify([String(this.query), items]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const at = (item, place) =>
      addressOf(this.collection, changed(this.query, { offset: offset + place }), item.id);
    const focused = document.activeElement.dataset.ruling;
    fill(
      byId("hits"),
      items.map((item, place) => hit(item, at(item, place))),
      isFiltered && !total && el("li.empty", null, "Keine Entscheidung passt zu dieser Suche."),
    );
    byId("hits").querySelector(`[data-ruling="${focused}"]`)?.focus({ preventScroll: true });
  }
}

/** The search whose page holds the hit at `query`'s offset. */
export function pageHolding(query) {
  const place = Number(query.get("offset")) || 0;
  return changed(query, { offset: place - (place % PAGE_SIZE) });
}
