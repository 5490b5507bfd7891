// A job's table. It shows one page of rows, so thousands cost no more to draw than fifty.

import { byId, el, fill, link } from "../common/dom.js";
import { count, counted, officialHeading } from "../common/labels.js";
import { errorNotice, warningNotices } from "../common/notices.js";
import { standalone } from "../common/principle.js";
import { commonestNorms, filtered, sorted } from "./rows.js";

const PAGE_SIZE = 50;
const SUGGESTED_NORMS = 200;
const SHORT_DATE = new Intl.DateTimeFormat("de-DE", { dateStyle: "medium", timeZone: "UTC" });
// Each column's sort keys, with their labels.
const COLUMNS = [
  { name: "Datei" },
  { court: "Gericht", docket: "Az." },
  { date: "Datum" },
  { outcome: "Ausgang" },
  { text: "Leitsätze", confidence: "Treffsicherheit" },
];

export class Table {
  rows = [];
  #order = { key: null, descending: false };
  #inOrder = null;
  #page = 0;
  #drawn = new Map();

  /** `opener(row)` gives a function that opens the row's ruling, if its file is at hand. */
  constructor(opener) {
    this.opener = opener;
    const filters = byId("filters");
    filters.reset();
    filters.onsubmit = (event) => event.preventDefault();
    filters.oninput = () => this.#turnTo(0);
    byId("by-norm").onfocus = () =>
      fill(
        byId("known-norms"),
        commonestNorms(this.rows, SUGGESTED_NORMS).map((value) => el("option", { value })),
      );
    for (const [id, step] of [
      ["previous", -1],
      ["next", 1],
    ]) {
      byId(id).onclick = () => {
        this.#turnTo(this.#page + step);
        filters.scrollIntoView();
        byId("table").focus({ preventScroll: true });
      };
    }
    fill(
      byId("table-head"),
      COLUMNS.map((keys) =>
        el(
          "th",
          { scope: "col" },
          Object.entries(keys).map((entry) => this.#sorter(...entry)),
        ),
      ),
      el("th", { scope: "col" }, "Normen"),
    );
    this.render();
  }

  add(row) {
    this.rows.push(row);
    this.#inOrder = null;
  }

  render() {
    const { key, descending } = this.#order;
    this.#inOrder ??= key ? sorted(this.rows, key, descending) : this.rows;
    const matches = filtered(this.#inOrder, {
      text: byId("by-text").value,
      norm: byId("by-norm").value,
      onlyFailed: byId("by-failure").checked,
    });
    const start = this.#page * PAGE_SIZE;
    const page = matches.slice(start, start + PAGE_SIZE);
    this.#draw(page);
    byId("shown").textContent =
      matches.length > PAGE_SIZE
        ? `${count(start + 1)}–${count(start + page.length)} von ${count(matches.length)}`
        : counted(matches.length, "Eintrag", "Einträge");
    byId("previous").disabled = start === 0;
    byId("next").disabled = start + PAGE_SIZE >= matches.length;
    byId("previous").hidden = byId("next").hidden = matches.length <= PAGE_SIZE;
  }

  /** Rows that stay are left alone, so arriving results disturb no focus or selection. */
  #draw(page) {
    const body = byId("rows");
    this.#drawn = new Map(page.map((row) => [row, this.#drawn.get(row) ?? this.#line(row)]));
    const lines = [...this.#drawn.values()];
    for (const line of [...body.children]) if (!lines.includes(line)) line.remove();
    lines.forEach((line, place) => {
      if (body.children[place] !== line) body.insertBefore(line, body.children[place] ?? null);
    });
  }

  #turnTo(page) {
    this.#page = page;
    this.render();
  }

  #sorter(key, label) {
    const onclick = ({ currentTarget: button }) => {
      const descending = this.#order.key === key ? !this.#order.descending : key === "confidence";
      [this.#order, this.#inOrder] = [{ key, descending }, null];
      for (const element of byId("table-head").querySelectorAll("th, button")) {
        element.removeAttribute("aria-sort");
        delete element.dataset.order;
      }
      button.dataset.order = descending ? "descending" : "ascending";
      button.parentNode.setAttribute("aria-sort", button.dataset.order);
      this.#turnTo(0);
    };
    return el("button", { type: "button", onclick }, label);
  }

  #line(row) {
    const open = !row.error && this.opener(row);
    const name = el(
      "th",
      { scope: "row" },
      el("bdi", null, row.name),
      open && link("Prüfen", open, { "aria-label": `${row.name} prüfen` }),
    );
    if (row.error)
      return el("tr", null, name, el("td", { colspan: COLUMNS.length }, errorNotice(row.error)));
    return el(
      "tr",
      null,
      name,
      el("td.decision", null, el("span", null, row.court), el("span", null, row.docket)),
      el("td.date", null, row.date && SHORT_DATE.format(new Date(row.date))),
      el("td.result", null, row.outcome),
      el(
        "td.principles",
        null,
        row.official.length &&
          el(
            "details.official-row",
            null,
            el("summary", null, officialHeading(row.official)),
            row.official.map((text) => el("p", null, text)),
          ),
        warningNotices(row.warnings),
        row.principles.length && el("p.caption", null, "Maschinell erstellt"),
        el("ol", null, row.principles.map(standalone)),
      ),
      el(
        "td",
        null,
        el(
          "ul.norms",
          null,
          row.norms.map((norm) => el("li", null, norm)),
        ),
      ),
    );
  }
}
