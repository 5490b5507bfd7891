// What is copied, laid out as a law report. Every machine-made text carries its own mark, so that
// it keeps it when someone lifts it out of the sheet.

import { joined, pinpoint } from "../common/citation.js";
import { BRIEF, FLAGS, officialHeading } from "../common/labels.js";
import { distinct, explainWarning } from "../common/notices.js";
import { cautionOf } from "../common/sources.js";

export const MACHINE_MADE = "Maschinell erstellt, kein Zitat des Gerichts";
export const UNCITED = "Entscheidung ohne Fundstelle";
const EDITED = "Maschinell erstellt und bearbeitet, kein Zitat des Gerichts";
// These say nothing about the Leitsätze that a reader of the export holds.
const FOR_THE_EDITOR_ONLY = [
  "no_principle",
  "not_the_courts_view",
  "principle_dropped",
  "rewrite_rejected",
];

const bracketed = (notes) => notes.filter(Boolean).map((note) => `[${note}]`);

/** The ruling's warnings, for whoever gets any text of it. */
export function warningNotes({ warnings }) {
  return distinct(warnings)
    .filter(({ code }) => !FOR_THE_EDITOR_ONLY.includes(code))
    .map((warning) => `Hinweis: ${explainWarning(warning)[0]}`);
}

function entryOf(principle, citation) {
  const place = joined([citation, pinpoint(principle.sources)], ", ");
  const mark = joined([principle.edited ? EDITED : MACHINE_MADE, place], ". Zu ");
  const flags = principle.flags.map((flag) => FLAGS[flag] ?? flag);
  return [principle.text, ...bracketed([mark, cautionOf(principle), ...flags])].join("\n");
}

/** `cautions` go with whatever is taken from this ruling. */
export function principleAsText(principle, citation, cautions) {
  return [entryOf(principle, citation), ...bracketed(cautions)].join("\n");
}

export function sheetAsText(edits, citation, cautions) {
  const { summary, title, keywords } = edits.version;
  const { ruling, official_principles: official } = summary;
  const own = edits.written("principle").map((principle) => entryOf(principle, citation));
  const listed = (label, entries) => entries.length && `${label}: ${entries.join("; ")}`;
  const head = [
    citation || UNCITED,
    ruling.ecli,
    title,
    listed("Normen", ruling.norms),
    listed("Schlagwörter", keywords),
    ...bracketed(cautions),
  ];
  const several = own.length > 1 ? "erstellte Leitsätze" : "erstellter Leitsatz";
  const edited = edits.editedInBrief.length ? " und bearbeitet" : "";
  return [
    joined(head, "\n"),
    ...part(officialHeading(official), numbered(official)),
    ...part(`Maschinell ${several} (nicht amtlich)`, numbered(own)),
    ...part(`Der Fall in Kürze (maschinell erstellt${edited})`, briefOf(edits)),
  ].join("\n\n");
}

function briefOf(edits) {
  return Object.entries(BRIEF).flatMap(([role, label]) =>
    edits.written(role).map(({ text, sources }) => {
      const place = pinpoint(sources);
      return `${label}: ${text}${place && ` (${place})`}`;
    }),
  );
}

const part = (heading, entries) => (entries.length ? [heading, ...entries] : []);
const numbered = (texts) => texts.map((text, place) => (texts[1] ? `${place + 1}. ${text}` : text));
