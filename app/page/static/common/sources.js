// The sentences that a text rests on, and whether they are the court's own view.

import { SECTIONS, VOICES } from "./labels.js";

/** The sentences of a /parse answer by index, in the form of a principle's sources. */
export function sourcesIn({ paragraphs }) {
  return paragraphs.flatMap(({ section, margin_number, outline, sentences }) =>
    sentences.map(({ index, text, voice, page }) => ({
      sentence: index,
      quote: text,
      voice,
      page,
      section,
      margin_number,
      outline,
    })),
  );
}

/** Whose words a source holds, if they are not the court's legal view. */
export function foreignOrigin({ voice, section }) {
  return VOICES[voice] ?? (section === "reasons" ? null : SECTIONS[section]);
}

export function cautionOf({ sources }) {
  const origins = [...new Set(sources.map((source) => source.foreign).filter(Boolean))];
  return origins.length ? `Nicht die Rechtsansicht des Gerichts: ${origins.join(", ")}` : "";
}

export const drawsOn = ({ sources }, index) => sources.some((s) => s.sentence === index);
