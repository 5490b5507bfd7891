// Storing the edits of a collection's ruling at once, and never over someone else's unawares.

import { json, patching } from "../common/api.js";
import { citationOf } from "../common/citation.js";
import { choose } from "../common/dialogs.js";
import { showError } from "../common/notices.js";
import { asAnswer } from "../editor/passages.js";

const TYPING_MS = 400;

const wordingOf = ({ principles, digest, ruling }) => {
  const { title, keywords, subject, result, reasons } = digest;
  const texts = [...principles, subject, result, ...reasons].map((passage) => passage?.text);
  return JSON.stringify([citationOf(ruling), title, keywords, texts]);
};

export class Saver {
  #queue = Promise.resolve();
  #timer;
  #checked;

  /** `on.state("saving" | "saved" | "failed")`; `on.theirs(item)` takes another editor's version. */
  constructor(path, item, edits, on) {
    Object.assign(this, { path, item, edits, on, stored: edits.version });
  }

  get isBehind() {
    return this.edits.version !== this.stored || this.#checked !== undefined;
  }

  soon() {
    this.on.state("saving");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.now(), TYPING_MS);
  }

  markChecked(checked) {
    this.#checked = checked;
    this.on.state("saving");
    return this.now();
  }

  /** Resolves once the server has everything, or has failed to take it. */
  now() {
    clearTimeout(this.#timer);
    return (this.#queue = this.#queue.then(async () => {
      try {
        while (this.isBehind) await this.#send();
        this.on.state("saved");
      } catch (error) {
        this.on.state("failed");
        showError(error);
      }
    }));
  }

  async #send() {
    const [version, checked] = [this.edits.version, this.#checked];
    const changed = version !== this.stored && asAnswer(this.edits);
    const change = { ...changed, checked, revision: this.item.revision };
    try {
      this.item = await json(this.path, patching(change));
    } catch (error) {
      if (error.code !== "edit_conflict") throw error;
      return this.#settle(await json(this.path), changed);
    }
    this.stored = version;
    if (this.#checked === checked) this.#checked = undefined;
  }

  async #settle(theirs, changed) {
    const known = [this.item, changed].filter(Boolean).map(wordingOf);
    const keepsOurs = known.includes(wordingOf(theirs)) || (changed && (await prefersOwn(theirs)));
    this.item = theirs;
    if (keepsOurs) return;
    this.#checked = undefined; // nobody has checked the version that takes this one's place
    this.on.theirs(theirs);
    this.stored = this.edits.version;
  }
}

function prefersOwn({ principles, digest, ruling }) {
  const { title, subject, result, reasons } = digest;
  const passages = [...principles, subject, result, ...reasons].filter(Boolean);
  return choose({
    title: "Jemand anderes hat diese Entscheidung geändert",
    text: "Gespeichert ist jetzt diese Fassung. Wenn Sie sie übernehmen, holt „Rückgängig“ Ihre eigene zurück.",
    quotes: [citationOf(ruling), title, ...passages.map(({ text }) => text)],
    cancel: "Diese übernehmen",
    confirm: "Mit meiner überschreiben",
  });
}
