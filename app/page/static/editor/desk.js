// One open ruling: its head, and what can be done with its Leitsätze.

import { Problem, blob, json, posting, requireSize, terms } from "../common/api.js";
import { citationOf, joined } from "../common/citation.js";
import { copy } from "./clipboard.js";
import { showComparison } from "./compare.js";
import { ask, whileBusy } from "../common/dialogs.js";
import { byId, download, el, fill, link, markCurrent } from "../common/dom.js";
import { Draft, sourcesIn } from "./draft.js";
import { Editor } from "./editor.js";
import { INVENTED, outcomeOf } from "../common/labels.js";
import { reporting, toast } from "../common/notices.js";
import { officialPart } from "../common/principle.js";
import { UNCITED, entryAsText, entryOf, sheetAsText, sheetOf } from "./sheet.js";
import { saveExample } from "./training.js";

const LONGEST_FILE_NAME = 80;
const LARGE = 10_000_000;

export class Desk {
  #isNew = true;
  #hasCompared = false;

  /** `file` is a File, or a Blob of pasted text. */
  static async open(file, method) {
    requireSize([file], terms.ruling_mb);
    // Read once: the file may be moved or changed before the methods are compared.
    const body = new Blob([await file.arrayBuffer().catch(unreadable)]);
    const summarize = (name, signal) =>
      json(`summarize?method=${encodeURIComponent(name)}`, { method: "POST", body, signal });
    const answers = await whileBusy("Die Entscheidung wird gelesen …", async ({ signal }) => {
      const parse = () => json("parse", { method: "POST", body, signal });
      // The server holds only one very large upload at a time.
      if (body.size > LARGE) return [await summarize(method, signal), await parse()];
      return Promise.all([summarize(method, signal), parse()]);
    });
    return new Desk(file.name, summarize, ...answers);
  }

  constructor(name, summarize, summary, parsed) {
    Object.assign(this, { name, summarize, parsed });
    this.sources = sourcesIn(parsed);
    this.citation = citationOf(parsed.ruling);
    // The example's citation looks real, so whatever is taken from it says that it is not.
    this.provisos = name === INVENTED ? [`[${INVENTED}: Diese Entscheidung ist nie ergangen]`] : [];
    this.editor = new Editor(parsed, (principle) =>
      this.#copy([entryAsText(entryOf(principle, this.citation)), ...this.provisos].join("\n")),
    );
    this.editor.edit(new Draft(summary, this.sources));
    fill(byId("official"), officialPart(parsed.official_principles));
    this.#renderHead();
    byId("copy").onclick = reporting(async () => {
      await this.#copy(sheetAsText(this.#sheet()));
      this.editor.draft.noteSecured();
    });
    byId("docx").onclick = reporting(() => this.#download());
    byId("train").onclick = reporting(() => saveExample(parsed, this.editor.draft, this.citation));
  }

  get atRisk() {
    return this.editor.draft.atRisk;
  }

  async confirmDiscarding() {
    if (!this.atRisk) return;
    await ask({
      title: "Änderungen verwerfen?",
      text: "Sie haben Leitsätze bearbeitet und seither weder kopiert noch gespeichert.",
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
    const adopt = reporting(async (summary) => {
      await this.confirmDiscarding();
      this.editor.edit(new Draft(summary, this.sources));
      byId("to-check").click();
    });
    showComparison({
      summary: this.editor.draft.summary,
      sources: this.sources,
      summarize: this.summarize,
      adopt,
    });
  }

  #renderHead() {
    const { ruling } = this.parsed;
    const outcome = outcomeOf(ruling);
    const complete = ruling.court && ruling.date && ruling.docket;
    const halves = (this.citation || UNCITED).split(/(?<= –) /); // a line breaks before the docket
    fill(
      byId("desk-title"),
      halves.map((half, place) => [place && " ", el("span", null, half)]),
    );
    fill(
      byId("facts"),
      outcome &&
        el(
          "span.outcome",
          { title: "Ausgang des Rechtsmittels oder der Klage" },
          `Ausgang: ${outcome}`,
        ),
      el("span", null, joined([ruling.panel, ruling.ecli, this.name], " · ")),
      link(
        complete ? "Fundstelle ändern" : "Fundstelle ergänzen",
        reporting(() => this.#askForCitation()),
      ),
    );
    fill(
      byId("norms"),
      ruling.norms.map((norm) => el("li", null, norm)),
    );
  }

  async #askForCitation() {
    this.citation = await ask({
      title: "Fundstelle",
      text: "So wird die Entscheidung beim Kopieren und im DOCX zitiert. Die Randnummer kommt von selbst hinzu.",
      field: {
        label: "Gericht, Datum und Aktenzeichen",
        value: this.citation,
        placeholder: "BGH, Urteil vom 14. März 2024 – XII ZR 999/23",
      },
      confirm: "Übernehmen",
    });
    this.#renderHead();
    byId("facts").lastChild.focus();
  }

  #sheet() {
    const sheet = sheetOf(this.editor.draft, this.citation);
    if (!sheet.parts.length) throw new Problem("no_leitsatz");
    return { ...sheet, details: [...this.provisos, ...sheet.details] };
  }

  async #copy(text) {
    await copy(text);
    toast("Kopiert, mit Fundstelle und Kennzeichnung.");
  }

  async #download() {
    const docket = (this.parsed.ruling.docket ?? "").replace(/[^\p{L}\p{N}]+/gu, "-");
    const name = joined(["Leitsatz", docket], "-").slice(0, LONGEST_FILE_NAME);
    download(await blob("page/docx", posting(this.#sheet())), `${name}.docx`);
    this.editor.draft.noteSecured();
  }
}

function unreadable(error) {
  throw new Problem("unreadable", error.name);
}
