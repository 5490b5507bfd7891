// Checking and changing the Leitsätze beside their ruling.

import { card } from "./cards.js";
import { pinpoint } from "../common/citation.js";
import { byId, el, fill, link } from "../common/dom.js";
import { drawsOn } from "./draft.js";
import { methodName } from "../common/labels.js";
import { clearToast, reporting, toast, warningNotices } from "../common/notices.js";
import { wordingChanges } from "../common/principle.js";
import { Reading } from "../reading/reading.js";

export class Editor {
  #selectedId = null;
  #editingId = null;
  #hasTyped = false;
  #lastToggled = null;

  constructor(parsed, copyPrinciple) {
    this.copyPrinciple = copyPrinciple;
    this.reading = new Reading(parsed, {
      toggle: (index) => this.#toggle(index),
      takeBack: (index) => this.#lastToggled === index && this.#undo(),
      leave: () => this.#backToCards(),
    });
    byId("undo").onclick = () => this.#undo();
  }

  edit(draft) {
    this.draft = draft;
    this.#selectedId = this.#editingId = null;
    fill(byId("warnings"), warningNotices(draft.summary.warnings));
    byId("machine-note").textContent =
      `Nicht amtlich und kein Zitat des Gerichts. Verfahren: ${methodName(draft.summary.method)}.`;
    this.#render();
  }

  #render() {
    const { principles, canUndo } = this.draft;
    this.#lastToggled = null;
    fill(
      byId("cards"),
      principles.map((principle, place) =>
        card(
          principle,
          place + 1,
          {
            selected: principle.id === this.#selectedId,
            editing: principle.id === this.#editingId,
          },
          this.#handlers(principle.id),
        ),
      ),
    );
    byId("no-cards").hidden = principles.length > 0;
    byId("undo").hidden = !canUndo;
    this.reading.mark(principles, this.#selectedId);
    this.#renderPeek();
  }

  /** On a phone the list is out of sight while the source is read, so this stands in for it. */
  #renderPeek() {
    const principle = this.draft.find(this.#selectedId);
    byId("peek").hidden = !principle;
    fill(
      byId("peek"),
      principle && [
        el(
          "div.part-head",
          null,
          el("strong", null, `Leitsatz ${this.draft.principles.indexOf(principle) + 1}`),
          link("Zurück zu den Leitsätzen", () => this.#backToCards()),
        ),
        wordingChanges(principle),
      ],
    );
  }

  #handlers(id) {
    return {
      show: (event) => this.#show(id, event.detail === 0),
      copy: reporting(() => this.copyPrinciple(this.draft.find(id))),
      edit: () => {
        this.#finishEditing();
        [this.#editingId, this.#hasTyped] = [id, false];
        this.#render();
        const field = this.#control(id, "type");
        field.focus();
        field.selectionStart = field.value.length;
        this.#cardOf(id).scrollIntoView({ block: "nearest" });
      },
      type: (text) => {
        this.draft.reword(id, text, this.#hasTyped);
        this.#hasTyped = true;
        clearToast(); // its offer to undo was for an earlier change
      },
      finish: () => {
        this.#finishEditing();
        this.#render();
        this.#control(id, "edit").focus();
      },
      vouch: () => {
        this.draft.vouchFor(id);
        this.#changed("Hinweis entfernt.");
        this.#control(id, "show").focus();
      },
      remove: () => {
        this.#finishEditing();
        if (this.draft.find(id)) this.draft.remove(id);
        this.#changed("Leitsatz entfernt.");
        byId("undo").focus({ preventScroll: true });
      },
    };
  }

  #finishEditing() {
    if (this.draft.find(this.#editingId)?.text === "") this.draft.remove(this.#editingId, true);
    this.#editingId = null;
  }

  #show(id, byKeyboard) {
    this.#selectedId = id;
    this.#render();
    this.#cardOf(id).scrollIntoView({ block: "nearest" });
    const [source] = this.draft.find(id).sources;
    if (source) this.reading.reveal(source.sentence, { focus: byKeyboard });
  }

  #toggle(index) {
    this.#finishEditing();
    const place = pinpoint([this.draft.sources[index]]);
    const sentence = place ? `Satz (${place})` : "Satz";
    if (!this.draft.principles.some((principle) => drawsOn(principle, index))) {
      this.#selectedId = this.draft.takeIn(index, this.#selectedId);
      this.#changed(`${sentence} aufgenommen.`);
      // Only the list scrolls: on a phone, the page must stay at the sentence.
      const added = this.#cardOf(this.#selectedId);
      added.closest(".sheet").scrollTo({ top: added.offsetTop - added.clientHeight / 2 });
    } else if (this.draft.takeOut(index)) this.#changed(`${sentence} herausgenommen.`);
    else
      return toast(
        "Dieser Satz ist mit einem anderen verschmolzen. Bitte bearbeiten Sie den Wortlaut.",
      );
    this.#lastToggled = index;
  }

  #changed(message) {
    this.#render();
    toast(message, () => this.#undo());
  }

  #undo() {
    this.#editingId = null;
    this.draft.undo();
    clearToast();
    const hadFocus = document.activeElement === byId("undo");
    this.#render();
    if (hadFocus && !this.draft.canUndo) byId("machine-title").focus();
  }

  #backToCards() {
    const control = this.#control(this.#selectedId, "show");
    control.focus({ preventScroll: true });
    (control.closest(".card") ?? control).scrollIntoView({ block: "center" });
  }

  #cardOf(id) {
    return byId("cards").querySelector(`[data-id="${id}"]`);
  }

  #control(id, action) {
    return this.#cardOf(id)?.querySelector(`[data-action="${action}"]`) ?? byId("machine-title");
  }
}
