// The lists of Leitsätze, alternatives and the case in brief, and what clicks and keys do to them.

import { pinpoint } from "../common/citation.js";
import { byId, el, fill, link } from "../common/dom.js";
import { BRIEF, methodName } from "../common/labels.js";
import { clearToast, reporting, toast, warningNotices } from "../common/notices.js";
import { wordingChanges } from "../common/principle.js";
import { drawsOn } from "../common/sources.js";
import { Reading } from "../reading/reading.js";
import { card } from "./cards.js";

const ONE_COLUMN = matchMedia("(max-width: 859px)");
const BLENDED =
  "Dieser Satz ist mit einem anderen verschmolzen. Bitte bearbeiten Sie den Wortlaut.";

export class PrinciplesAndAlternatives {
  /** What /check said, by the text that it was given. */
  checks = new Map();
  #selectedId = null;
  #editingId = null;
  #hasTyped = false;
  #lastToggled = null;
  #tapped = null;

  /** `on.copy(principle)` copies one Leitsatz, and `on.render()` redraws what stands around. */
  constructor(parsed, edits, on) {
    Object.assign(this, { edits, on });
    this.reading = new Reading(parsed, {
      // On a phone a tap is how one reads, and the Leitsatz that it would change is out of sight.
      click: (index) => (ONE_COLUMN.matches ? this.#tap(index) : this.#toggle(index)),
      toggle: (index) => this.#toggle(index),
      takeBack: (index) => this.#lastToggled === index && this.#undo(),
      leave: () => this.#backToCards(),
    });
    byId("undo").onclick = () => this.#undo();
    byId("alternatives").open = false;
  }

  /** Make a change from outside the lists, with the offer to take it back. */
  change(message, action) {
    this.finishEditing();
    action(this.edits);
    this.#changed(message);
  }

  finishEditing() {
    if (this.edits.find(this.#editingId)?.text === "") this.edits.remove(this.#editingId, true);
    this.#editingId = null;
  }

  render() {
    const { principles, canUndo, version } = this.edits;
    const focused = document.activeElement;
    const [focusedId, focusedAction] = [
      focused.closest("[data-id]")?.dataset.id,
      focused.dataset.action,
    ];
    this.#lastToggled = null;
    fill(byId("warnings"), warningNotices(version.summary.warnings));
    byId("machine-note").textContent =
      `Kein Zitat des Gerichts. Verfahren: ${methodName(version.summary.method)}.`;
    this.#list("cards", ["principle"]);
    this.#list("alternative-cards", ["alternative"]);
    this.#list("brief-cards", Object.keys(BRIEF));
    byId("alternative-count").textContent = this.edits.inRole("alternative").length;
    byId("no-cards").hidden = principles.length > 0;
    byId("undo").hidden = !canUndo;
    this.#renderReading();
    this.on.render();
    if (focusedId) this.#control(focusedId, focusedAction).focus({ preventScroll: true });
  }

  #list(id, roles) {
    const passages = roles.flatMap((role) => this.edits.inRole(role));
    const cards = passages.map((passage, place) => {
      const view = {
        name: this.#nameOf(passage),
        mark: passage.role === "principle" ? `${place + 1}` : BRIEF[passage.role],
        selected: passage.id === this.#selectedId,
        editing: passage.id === this.#editingId,
        check: passage.role === "principle" && this.checks.get(passage.text),
      };
      return card(passage, view, this.#handlers(passage.id));
    });
    fill(byId(id), cards);
    byId(id).closest("[data-if-any]")?.toggleAttribute("hidden", !cards.length);
  }

  #nameOf(passage) {
    const number = this.edits.inRole(passage.role).indexOf(passage) + 1;
    const numbered = { principle: "Leitsatz", alternative: "Vorschlag", reason: BRIEF.reason };
    return passage.role in numbered ? `${numbered[passage.role]} ${number}` : BRIEF[passage.role];
  }

  /** On a phone the list is out of sight while the source is read, so the peek stands in for it. */
  #renderReading() {
    const passage = this.edits.find(this.#selectedId);
    const tapped = this.#tapped;
    this.reading.mark(this.edits.principles, passage, tapped);
    const toggle = () => {
      this.#tapped = null;
      this.#toggle(tapped);
    };
    fill(
      byId("peek"),
      el(
        "div.part-head",
        null,
        el("strong", null, passage && this.#nameOf(passage)),
        link("Zurück zu den Leitsätzen", () => this.#backToCards()),
      ),
      passage && wordingChanges(passage),
      tapped !== null &&
        el(
          "button",
          { type: "button", onclick: toggle },
          this.#isTaken(tapped) ? "Satz herausnehmen" : "Satz aufnehmen",
        ),
    );
  }

  #handlers(id) {
    const stopEditing = () => {
      this.finishEditing();
      this.render();
      this.#control(id, "edit").focus();
    };
    const promote = (message, replacedId) => {
      this.#selectedId = id;
      this.change(message, (edits) => edits.promote(id, replacedId));
    };
    return {
      show: (event) => this.#show(id, event.detail === 0),
      copy: reporting(() => this.on.copy(this.edits.find(id))),
      edit: () => {
        this.finishEditing();
        [this.#editingId, this.#hasTyped] = [id, false];
        this.render();
        const field = this.#control(id, "type");
        field.focus();
        field.selectionStart = field.value.length;
        this.#cardOf(id).scrollIntoView({ block: "nearest" });
      },
      type: (text) => {
        this.edits.reword(id, text, this.#hasTyped);
        this.#hasTyped = true;
        clearToast(); // its offer to undo was for an earlier change
        return this.edits.find(id);
      },
      finish: stopEditing,
      cancel: () => {
        if (this.#hasTyped) this.edits.undo();
        stopEditing();
      },
      vouch: () => this.change("Hinweis entfernt.", (edits) => edits.vouchFor(id)),
      remove: () => {
        const removed = this.edits.find(id).role === "principle" ? "Leitsatz" : "Satz";
        this.change(`${removed} entfernt.`, (edits) => edits.remove(id));
        byId("undo").focus({ preventScroll: true });
      },
      swap: () => promote("Leitsatz ersetzt.", this.#replaceable()?.id),
      add: () => promote("Leitsatz ergänzt."),
    };
  }

  /** The Leitsatz that is selected, or else the least certain one. */
  #replaceable() {
    const { principles } = this.edits;
    return (
      principles.find(({ id }) => id === this.#selectedId) ??
      principles.toSorted((a, b) => (a.confidence ?? 1) - (b.confidence ?? 1))[0]
    );
  }

  #show(id, byKeyboard) {
    [this.#selectedId, this.#tapped] = [id, null];
    this.render();
    this.#cardOf(id).scrollIntoView({ block: "nearest" });
    const [source] = this.edits.find(id).sources;
    if (source) this.reading.reveal(source.sentence, { focus: byKeyboard });
  }

  #isTaken(index) {
    return this.edits.principles.some((principle) => drawsOn(principle, index));
  }

  #tap(index) {
    this.#tapped = this.#tapped === index ? null : index;
    this.#renderReading();
  }

  #toggle(index) {
    this.finishEditing();
    const place = pinpoint([this.edits.sources[index]]);
    const sentence = place ? `Satz (${place})` : "Satz";
    if (!this.#isTaken(index)) {
      this.#selectedId = this.edits.takeIn(index, this.#selectedId);
      this.#changed(`${sentence} aufgenommen.`);
      // Only the list scrolls: on a phone, the page must stay at the sentence.
      const added = this.#cardOf(this.#selectedId);
      added.closest(".sheet").scrollTo({ top: added.offsetTop - added.clientHeight / 2 });
    } else if (this.edits.takeOut(index)) this.#changed(`${sentence} herausgenommen.`);
    else {
      this.render();
      return toast(BLENDED);
    }
    this.#lastToggled = index;
  }

  #changed(message) {
    this.render();
    toast(message, () => this.#undo());
  }

  #undo() {
    const focused = document.activeElement;
    this.#editingId = null;
    this.edits.undo();
    clearToast();
    this.render();
    // The button that was pressed may be gone.
    if (focused === document.body || !focused.checkVisibility())
      this.#control(this.#selectedId, "show").focus({ preventScroll: true });
  }

  #backToCards() {
    const control = this.#control(this.#selectedId, "show");
    control.focus({ preventScroll: true });
    (control.closest("[data-id]") ?? control).scrollIntoView({ block: "center" });
  }

  #cardOf(id) {
    return byId("check").querySelector(`[data-id="${id}"]`);
  }

  #control(id, action) {
    const within = (name) => this.#cardOf(id)?.querySelector(`[data-action="${name}"]`);
    return within(action) ?? within("show") ?? byId("machine-title");
  }
}
