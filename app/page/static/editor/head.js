// An open ruling's head, as a law report has it: citation, title, norms and keywords.

import { citationOf, joined } from "../common/citation.js";
import { ask } from "../common/dialogs.js";
import { byId, el, fill, link } from "../common/dom.js";
import { WINNERS, outcomeOf } from "../common/labels.js";
import { reporting } from "../common/notices.js";
import { UNCITED } from "./copied_text.js";

const LONGEST_LINE = 500; // that a collection stores

/** `describe({title} | {keywords} | {ruling})` gets what the editor types. */
export function renderHead({ summary, ruling, title, keywords }, name, describe) {
  const { digest } = summary;
  const complete = ruling.court && ruling.date && ruling.docket;
  const halves = (citationOf(ruling) || UNCITED).split(/(?<= –) /); // a line breaks before the docket
  const fact = (text, meaning) => text && el("span.outcome", { title: meaning }, text);
  const focusedId = document.activeElement.id;
  const edit = (id, label, action) => link(label, reporting(action), { id });
  fill(
    byId("editor-title"),
    halves.map((half, place) => [place && " ", el("span", null, half)]),
  );
  fill(
    byId("subject-line"),
    title && el("span.title", null, title),
    edit("edit-title", title ? "Titel ändern" : "Titel ergänzen", async () =>
      describe({ title: (await askForTitle(title)) || null }),
    ),
  );
  fill(
    byId("facts"),
    fact(
      outcomeOf(ruling) && `Ausgang: ${outcomeOf(ruling)}`,
      "Ausgang des Rechtsmittels oder der Klage",
    ),
    fact(WINNERS[ruling.winner], "Wer in dieser Entscheidung obsiegt"),
    el("span", null, joined([digest.field, ruling.panel, ruling.ecli, name], " · ")),
    edit("edit-citation", complete ? "Fundstelle ändern" : "Fundstelle ergänzen", async () =>
      describe({ ruling: { ...ruling, ...(await askForCitation(ruling)) } }),
    ),
  );
  const items = (texts) => texts.map((text) => el("li", null, text));
  fill(byId("norms"), items(ruling.norms));
  fill(byId("keywords"), items(keywords));
  byId("edit-keywords").onclick = reporting(async () => {
    const typed = await askForKeywords(keywords.join("; "));
    describe({ keywords: typed.split(/\s*[;,]\s*/).filter(Boolean) });
  });
  if (focusedId.startsWith("edit-")) byId(focusedId).focus();
}

const askForTitle = (value) =>
  ask({
    title: "Titel",
    text: "Eine Zeile, die den Gegenstand des Streits nennt.",
    field: { label: "Titel der Entscheidung", value, required: false, maxlength: LONGEST_LINE },
    confirm: "Übernehmen",
  });

const askForKeywords = (value) =>
  ask({
    title: "Schlagwörter",
    text: "Trennen Sie sie durch Semikolon oder Komma.",
    field: { label: "Schlagwörter der Entscheidung", value, required: false },
    confirm: "Übernehmen",
  });

async function askForCitation(ruling) {
  const today = new Date().toLocaleDateString("sv"); // Swedish writes it as ISO does
  const fields = {
    court: { label: "Gericht", placeholder: "BGH", maxlength: LONGEST_LINE },
    kind: { label: "Art", placeholder: "Urteil", maxlength: LONGEST_LINE },
    date: { label: "Datum", type: "date", min: "1800-01-01", max: today },
    docket: { label: "Aktenzeichen", placeholder: "XII ZR 999/23" },
  };
  const typed = await ask({
    title: "Fundstelle",
    text: "So wird die Entscheidung zitiert. Die Randnummer kommt von selbst hinzu.",
    fields: Object.entries(fields).map(([part, field]) => ({
      ...field,
      value: ruling[part],
      required: false,
    })),
    confirm: "Übernehmen",
  });
  return Object.fromEntries(Object.keys(fields).map((part, at) => [part, typed[at] || null]));
}
