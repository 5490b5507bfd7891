// One open ruling: it joins its edits to their lists, and copies, exports and checks the result.

import { Problem, blob, json, posting, requireSize, terms } from "../common/api.js";
import { citationOf, joined, laterRulingsOf } from "../common/citation.js";
import { ask, choose, whileBusy } from "../common/dialogs.js";
import { byId, download, fill, markCurrent } from "../common/dom.js";
import { INVENTED } from "../common/labels.js";
import { reporting, toast } from "../common/notices.js";
import { officialPart } from "../common/principle.js";
import { cautionOf, sourcesIn } from "../common/sources.js";
import { copy } from "./clipboard.js";
import { showComparison } from "./compare.js";
import { Edits } from "./edits.js";
import { PrinciplesAndAlternatives } from "./principles_and_alternatives.js";
import { renderHead } from "./head.js";
import { asAnswer } from "./passages.js";
import { principleAsText, sheetAsText, warningNotes } from "./copied_text.js";
import { asText, saveExample } from "./training_example.js";

const LONGEST_FILE_NAME = 80;

export class OpenRuling {
  #isNew = true;
  #hasCompared = false;
  /** A collection's `standing` and `later_rulings`, which change with the citation. */
  fate = {};

  /** `file` is a File, or a Blob of pasted text. */
  static async open(file, method) {
    requireSize([file], terms.ruling_mb);
    // Read once: the file may be moved or changed before the methods are compared.
    const body = new Blob([await file.arrayBuffer().catch(unreadable)]);
    const summarize = (method, signal) =>
      json(`page/summarize?${new URLSearchParams({ method })}`, { method: "POST", body, signal });
    const answer = await whileBusy("Die Entscheidung wird gelesen …", ({ signal }) =>
      summarize(method, signal),
    );
    return new OpenRuling({ name: file.name, answer, summarize });
  }

  /** `answer` is a summary with `paragraphs`. Methods can be compared only with
   * `summarize(method)`. `onChange()` hears of every edit. */
  constructor({ name, answer, summarize, onChange }) {
    const { paragraphs, ...summary } = answer;
    const parsed = { paragraphs, ruling: summary.ruling };
    Object.assign(this, { name, parsed, summarize });
    this.edits = new Edits(summary, sourcesIn(parsed), onChange);
    this.lists = new PrinciplesAndAlternatives(parsed, this.edits, {
      copy: (principle) => this.#copy(principleAsText(principle, this.citation, this.#cautions)),
      render: () => this.#renderHead(),
    });
    this.lists.render();
    fill(byId("official"), officialPart(summary.official_principles));
    byId("tabs").hidden = !summarize;
    byId("copy").onclick = reporting(async () => {
      await this.#copy(sheetAsText(this.edits, this.citation, this.#cautions));
      this.#noteCopied();
    });
    byId("docx").onclick = reporting(() => this.#download());
    byId("train").onclick = reporting(async () => {
      await saveExample(parsed, this.edits, this.citation);
      this.#noteCopied();
    });
    byId("verify").onclick = reporting(() => this.#verify());
  }

  get citation() {
    return citationOf(this.edits.version.ruling);
  }

  get atRisk() {
    return this.edits.atRisk;
  }

  async confirmDiscarding() {
    if (!this.atRisk) return;
    await ask({
      title: "Änderungen verwerfen?",
      text: "Sie haben etwas geändert und seither weder kopiert noch gespeichert.",
      confirm: "Verwerfen",
    });
  }

  show(comparing) {
    byId("check").hidden = comparing;
    byId("compare").hidden = !comparing;
    markCurrent(byId("to-check"), !comparing);
    markCurrent(byId("to-compare"), comparing);
    if (this.#isNew)
      for (const pane of document.querySelectorAll(".sheet, .scroller")) pane.scrollTop = 0;
    this.#isNew = false;
    if (!comparing || this.#hasCompared) return;
    this.#hasCompared = true;
    const adopt = (summary) => {
      const { ruling } = this.edits.version;
      const cited = { ...summary, ruling: { ...ruling, norms: summary.ruling.norms } };
      this.lists.change("Fassung übernommen.", (edits) => edits.adopt(cited));
      byId("to-check").click();
    };
    const { version, sources } = this.edits;
    showComparison({ summary: version.summary, sources, summarize: this.summarize, adopt });
  }

  /** The example's citation looks real, so whatever is taken from it says that it is not. */
  get #notes() {
    const proviso = this.name === INVENTED && `${INVENTED}: Diese Entscheidung ist nie ergangen`;
    return [proviso, ...warningNotes(this.edits.version.summary)].filter(Boolean);
  }

  get #cautions() {
    return [...laterRulingsOf(this.fate), ...this.#notes];
  }

  /** A collection's row is safe only once the server has it. */
  #noteCopied() {
    if (this.summarize) this.edits.noteSecured();
  }

  #renderHead() {
    renderHead(this.edits.version, this.name, (change) =>
      this.lists.change("Geändert.", (edits) => edits.describe(change)),
    );
    byId("copy").textContent = this.citation ? "Mit Fundstelle kopieren" : "Kopieren";
  }

  async #copy(text) {
    await copy(text);
    toast(`Kopiert, mit ${this.citation ? "Fundstelle und " : ""}Kennzeichnung.`);
  }

  async #download() {
    const { summary, ruling } = this.edits.version;
    const { digest, principles } = asAnswer(this.edits);
    const shown = {
      ...summary,
      ...this.fate,
      ruling,
      digest: { ...summary.digest, ...digest },
      principles: principles.map((p) => ({ ...p, caution: Boolean(cautionOf(p)) })),
      edited_parts: this.edits.editedInBrief,
      warnings: [],
      notes: this.#notes,
    };
    const docket = (ruling.docket ?? "").replace(/[^\p{L}\p{N}]+/gu, "-");
    const name = joined(["Leitsatz", docket], "-").slice(0, LONGEST_FILE_NAME);
    download(await blob("page/docx", posting(shown)), `${name}.docx`);
    this.#noteCopied();
  }

  async #verify() {
    this.lists.finishEditing();
    const principles = this.edits.written("principle").map(({ text }) => text);
    if (!principles.length) throw new Problem("no_leitsatz");
    const method = terms.llm_server && (await mayAskModel()) ? "llm" : "holding";
    const request = posting({ text: asText(this.parsed, this.citation), principles, method });
    const answer = await whileBusy("Die Leitsätze werden geprüft …", ({ signal }) =>
      json("check", { ...request, signal }),
    );
    answer.principles.forEach((check, place) => this.lists.checks.set(principles[place], check));
    this.lists.render();
  }
}

function mayAskModel() {
  return choose({
    title: "Auch mit dem Sprachmodell prüfen?",
    text: `Die Leitsätze und die Passagen, auf denen sie beruhen, gehen dazu an ${terms.llm_server}.`,
    cancel: "Ohne Sprachmodell",
    confirm: "Mit Sprachmodell",
  });
}

function unreadable(error) {
  throw new Problem("unreadable", error.name);
}
