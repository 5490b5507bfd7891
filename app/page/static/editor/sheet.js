// What is copied and exported. Every machine-made Leitsatz carries its own mark, so that it
// keeps it when someone lifts it out of the sheet.

import { joined, pinpoint } from "../common/citation.js";
import { cautionOf } from "./draft.js";
import { FLAGS, officialHeading } from "../common/labels.js";
import { distinct, explainWarning } from "../common/notices.js";

export const MACHINE_MADE = "Maschinell erstellt, kein Zitat des Gerichts";
export const UNCITED = "Entscheidung ohne Fundstelle";
const EDITED = "Maschinell erstellt und bearbeitet, kein Zitat des Gerichts";
// These say nothing about the Leitsätze that a reader of the export holds.
const FOR_THE_EDITOR_ONLY = ["no_principle", "not_the_courts_view", "rewrite_rejected"];

export function entryOf(principle, citation) {
  const place = joined([citation, pinpoint(principle.sources)], ", ");
  const mark = joined([principle.edited ? EDITED : MACHINE_MADE, place], ". Zu ");
  const flags = principle.flags.map((flag) => FLAGS[flag] ?? flag);
  return {
    text: principle.text,
    notes: [mark, cautionOf(principle), ...flags].filter(Boolean).map((note) => `[${note}]`),
  };
}

export function sheetOf(draft, citation) {
  const { ruling, official_principles: official, warnings } = draft.summary;
  const cautions = distinct(warnings).filter(({ code }) => !FOR_THE_EDITOR_ONLY.includes(code));
  const own = draft.written.map((principle) => entryOf(principle, citation));
  return {
    title: citation || UNCITED,
    details: [
      ruling.ecli,
      ruling.norms.length && `Normen: ${ruling.norms.join("; ")}`,
      ...cautions.map((warning) => `Hinweis: ${explainWarning(warning)[0]}`),
    ].filter(Boolean),
    parts: [
      part(
        officialHeading(official),
        official.map((text) => ({ text, notes: [] })),
      ),
      part(
        `Maschinell ${own.length > 1 ? "erstellte Leitsätze" : "erstellter Leitsatz"} (nicht amtlich)`,
        own,
      ),
    ].filter(({ entries }) => entries.length),
  };
}

function part(heading, entries) {
  if (entries.length === 1) return { heading, entries };
  return {
    heading,
    entries: entries.map((entry, place) => ({ ...entry, text: `${place + 1}. ${entry.text}` })),
  };
}

export const entryAsText = ({ text, notes }) => [text, ...notes].join("\n");

export function sheetAsText({ title, details, parts }) {
  const blocks = parts.flatMap(({ heading, entries }) => [heading, ...entries.map(entryAsText)]);
  return [[title, ...details].join("\n"), ...blocks].join("\n\n");
}
