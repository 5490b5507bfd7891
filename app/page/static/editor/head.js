// An open ruling's head, as a law report has it: citation, title, norms and keywords.

import { joined } from "../common/citation.js";
import { ask } from "../common/dialogs.js";
import { byId, el, fill, link } from "../common/dom.js";
import { WINNERS, outcomeOf } from "../common/labels.js";
import { reporting } from "../common/notices.js";
import { UNCITED } from "./sheet.js";

/** `on.cite(citation)` and `on.describe({title} | {keywords})` get what the editor types. */
export function renderHead({ summary, title, keywords }, citation, name, on) {
  const { ruling, digest } = summary;
  const complete = ruling.court && ruling.date && ruling.docket;
  const halves = (citation || UNCITED).split(/(?<= –) /); // a line breaks before the docket
  const fact = (text, meaning) => text && el("span.outcome", { title: meaning }, text);
  const focusedId = document.activeElement.id;
  const edit = (id, label, action) => link(label, reporting(action), { id });
  fill(
    byId("desk-title"),
    halves.map((half, place) => [place && " ", el("span", null, half)]),
  );
  fill(
    byId("subject-line"),
    title && el("span.title", null, title),
    edit("edit-title", title ? "Titel ändern" : "Titel ergänzen", async () =>
      on.describe({ title: (await askForTitle(title)) || null }),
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
      on.cite(await askForCitation(citation)),
    ),
  );
  const items = (texts) => texts.map((text) => el("li", null, text));
  fill(byId("norms"), items(ruling.norms));
  fill(byId("keywords"), items(keywords));
  byId("edit-keywords").onclick = reporting(async () => {
    const typed = await askForKeywords(keywords.join("; "));
    on.describe({ keywords: typed.split(/\s*[;,]\s*/).filter(Boolean) });
  });
  if (focusedId.startsWith("edit-")) byId(focusedId).focus();
}

const askForTitle = (value) =>
  ask({
    title: "Titel",
    text: "Eine Zeile, die den Gegenstand des Streits nennt.",
    field: { label: "Titel der Entscheidung", value, required: false },
    confirm: "Übernehmen",
  });

const askForKeywords = (value) =>
  ask({
    title: "Schlagwörter",
    text: "Trennen Sie sie durch Semikolon oder Komma.",
    field: { label: "Schlagwörter der Entscheidung", value, required: false },
    confirm: "Übernehmen",
  });

const askForCitation = (value) =>
  ask({
    title: "Fundstelle",
    text: "So wird die Entscheidung beim Kopieren und im DOCX zitiert, solange sie geöffnet ist. Die Randnummer kommt von selbst hinzu.",
    field: {
      label: "Gericht, Datum und Aktenzeichen",
      value,
      placeholder: "BGH, Urteil vom 14. März 2024 – XII ZR 999/23",
    },
    confirm: "Übernehmen",
  });
