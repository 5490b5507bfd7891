// A collection's ruling in the editor: its place among the hits, its marks and its links.

import { call, json } from "../common/api.js";
import { citationOf, laterRulingOf } from "../common/citation.js";
import { ask } from "../common/dialogs.js";
import { byId, el, fill } from "../common/dom.js";
import { EFFECTS, count } from "../common/labels.js";
import { reporting } from "../common/notices.js";
import { OpenRuling } from "../editor/open_ruling.js";
import { addressOf, changed } from "./addresses.js";
import { nameOf } from "./hits.js";
import { Saver } from "./saving.js";
import { pageHolding } from "./search.js";

// Hits can move a little while they are worked through: a checked one may leave the search.
const NEIGHBOURS = 5;
const STATES = { saving: "Wird gespeichert …", saved: "Gespeichert", failed: "Nicht gespeichert" };

export class KeptRuling {
  #isOpen = true;
  #linked;

  /** All that is needed to open the ruling at `place`. */
  static async fetch({ collection, ruling, query }) {
    const path = `collections/${collection}/rulings`;
    const offset = Math.max(0, Number(query.get("offset")) - NEIGHBOURS) || 0;
    const around = changed(query, { offset, limit: 2 * NEIGHBOURS + 1 });
    const [item, hits] = await Promise.all([json(`${path}/${ruling}`), json(`${path}?${around}`)]);
    return { collection, query, item, hits, offset, path: `${path}/${ruling}` };
  }

  constructor(fetched) {
    const { collection, query, item, path } = fetched;
    Object.assign(this, { collection, query, path, id: String(item.id) });
    const onChange = () => this.saver.soon();
    this.opened = new OpenRuling({ name: nameOf(item), answer: item, onChange });
    this.saver = new Saver(path, item, this.opened.edits, {
      state: (state) => this.#isOpen && this.#showState(state),
      theirs: (theirs) => this.#adopt("Die andere Fassung ist übernommen.", theirs),
    });
    this.#showState(null);
    this.#showPlace(fetched);
    byId("retry").onclick = reporting(() => this.saver.now());
    byId("checked").onchange = ({ target }) => this.saver.markChecked(target.checked);
    byId("restore").onclick = () => {
      const machine = { ...this.saver.item, ...this.saver.item.machine, edited_parts: [] };
      this.#adopt("Maschinelle Fassung wiederhergestellt.", machine);
      byId("undo").focus();
    };
    byId("erase-row").onclick = reporting(() => this.#erase());
  }

  get atRisk() {
    return this.saver.isBehind;
  }

  show() {
    this.opened.show(false);
  }

  async confirmDiscarding() {
    this.opened.lists.finishEditing();
    if (this.atRisk) await this.saver.now();
    if (this.atRisk)
      await ask({
        title: "Änderungen verwerfen?",
        text: "Der Server hat Ihre letzten Änderungen nicht speichern können.",
        confirm: "Verwerfen",
      });
  }

  close() {
    this.#isOpen = false;
    fill(byId("links"));
  }

  #adopt(message, item) {
    this.opened.lists.change(message, (edits) => edits.adopt(item));
  }

  #showState(state) {
    byId("saved").textContent = STATES[state] ?? "";
    byId("saved").classList.toggle("fault", state === "failed");
    byId("retry").hidden = state !== "failed";
    byId("restore").hidden = !this.saver.item.edited;
    if (state !== "saving") byId("checked").checked = this.saver.item.checked;
    this.#showLinks(this.saver.item);
  }

  #showPlace({ hits, offset }) {
    const at = hits.items.findIndex(({ id }) => String(id) === this.id);
    const queryAt = (place) => changed(this.query, { offset: offset + place });
    byId("to-hits").href = addressOf(
      this.collection,
      pageHolding(at < 0 ? this.query : queryAt(at)),
    );
    byId("place").textContent = at < 0 ? "" : `${count(offset + at + 1)} von ${count(hits.total)}`;
    for (const [id, place] of Object.entries({ "previous-row": at - 1, "next-row": at + 1 })) {
      const other = at >= 0 && hits.items[place];
      if (other) byId(id).href = addressOf(this.collection, queryAt(place), other.id);
      else byId(id).removeAttribute("href");
    }
  }

  #showLinks({ standing, later_rulings: later, earlier_rulings: earlier, citing }) {
    this.opened.fate = { standing, later_rulings: later };
    // Drawn again, a link would lose the focus, or a click that has begun.
    const linked = JSON.stringify([later, earlier, citing]);
    if (linked === this.#linked) return;
    this.#linked = linked;
    const to = (other, text) =>
      el("a", { href: addressOf(this.collection, this.query, other.id) }, text);
    const effectOn = ({ effect }) => (effect ? ` (hier ${EFFECTS[effect].toLowerCase()})` : "");
    const cited = (other) => citationOf(other) || "Entscheidung";
    fill(
      byId("links"),
      later.map((other) =>
        el(
          ["changed", "quashed"].includes(other.effect) ? "p.notice.error" : "p",
          null,
          to(other, laterRulingOf(other)),
        ),
      ),
      earlier.map((other) =>
        el("p", null, "Vorinstanz: ", to(other, cited(other)), effectOn(other)),
      ),
      citing.length &&
        el(
          "details",
          null,
          el("summary", null, `In dieser Sammlung zitiert (${count(citing.length)})`),
          citing.map((other) => el("p", null, to(other, cited(other)))),
        ),
    );
  }

  async #erase() {
    await ask({
      title: "Entscheidung löschen?",
      text: "Ihr Text, ihre Ergebnisse und alle Bearbeitungen werden aus der Sammlung gelöscht.",
      confirm: "Löschen",
    });
    await this.saver.now();
    await call(this.path, { method: "DELETE" });
    location.replace(byId("to-hits").href);
  }
}
