// The Leitsätze of one ruling as the editor changes them. Nothing here touches the page.

import { SECTIONS, VOICES } from "../common/labels.js";
import { without } from "../common/wording.js";

let lastId = 0;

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
function foreignOrigin({ voice, section }) {
  return VOICES[voice] ?? (section === "reasons" ? null : SECTIONS[section]);
}

/** A summary's principles with their full sources. */
export function principlesOf(summary, sources) {
  // Without this warning, a method draws on a reported view only where the court adopts it.
  const unvetted = summary.warnings.some(({ code }) => code === "not_the_courts_view");
  return summary.principles.map((principle) => ({
    ...principle,
    id: ++lastId,
    sources: principle.sources.map(({ sentence }) => ({
      ...sources[sentence],
      foreign: unvetted && foreignOrigin(sources[sentence]),
    })),
  }));
}

export function cautionOf({ sources }) {
  const origins = [...new Set(sources.map((source) => source.foreign).filter(Boolean))];
  return origins.length ? `Nicht die Rechtsansicht des Gerichts: ${origins.join(", ")}` : "";
}

export const drawsOn = (principle, index) => principle.sources.some((s) => s.sentence === index);

const edited = (principle, change) => ({ ...principle, ...change, edited: true, confidence: null });

export class Draft {
  #earlier = [];
  #secured;

  constructor(summary, sources) {
    this.summary = summary;
    this.sources = sources;
    this.principles = this.#secured = principlesOf(summary, sources);
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** Whether there is work that was neither copied, downloaded nor saved. */
  get atRisk() {
    return this.canUndo && this.principles !== this.#secured;
  }

  /** The principles that have words: one can be blank while it is being reworded. */
  get written() {
    return this.principles.filter((principle) => principle.text);
  }

  noteSecured() {
    this.#secured = this.principles;
  }

  find(id) {
    return this.principles.find((principle) => principle.id === id);
  }

  undo() {
    this.principles = this.#earlier.pop() ?? this.principles;
  }

  /** A change that `continues` the one before it is undone together with it. */
  reword(id, text, continues) {
    const wording = { text: text.replace(/\s+/g, " ").trim() };
    this.#change(
      this.principles.map((p) => (p.id === id ? edited(p, wording) : p)),
      continues,
    );
  }

  /** The editor has checked that the court holds this view itself. */
  vouchFor(id) {
    const vouched = (p) =>
      edited(p, { sources: p.sources.map((source) => ({ ...source, foreign: null })) });
    this.#change(this.principles.map((p) => (p.id === id ? vouched(p) : p)));
  }

  remove(id, continues) {
    this.#change(
      this.principles.filter((principle) => principle.id !== id),
      continues,
    );
  }

  /** The sentence joins the principle `nearId` if it adjoins it. Returns its principle's id. */
  takeIn(index, nearId) {
    const source = { ...this.sources[index], foreign: foreignOrigin(this.sources[index]) };
    const near = this.find(nearId);
    let principle = {
      id: ++lastId,
      text: source.quote,
      sources: [source],
      flags: [],
      citations: [],
    };
    if (near?.sources.at(-1)?.sentence === index - 1) {
      principle = {
        ...near,
        text: `${near.text} ${source.quote}`,
        sources: [...near.sources, source],
      };
    } else if (near?.sources[0]?.sentence === index + 1) {
      principle = {
        ...near,
        text: `${source.quote} ${near.text}`,
        sources: [source, ...near.sources],
      };
    }
    const principles = [...this.principles];
    if (principle.id === nearId) principles[principles.indexOf(near)] = edited(principle);
    else {
      const place = principles.findLastIndex((other) => other.sources[0]?.sentence < index) + 1;
      principles.splice(place, 0, edited(principle));
    }
    this.#change(principles);
    return principle.id;
  }

  /** False, and nothing changes, if the sentence cannot be told from the rest of the wording. */
  takeOut(index) {
    const principles = [];
    for (const principle of this.principles) {
      const sources = principle.sources.filter((source) => source.sentence !== index);
      if (sources.length === principle.sources.length) principles.push(principle);
      else if (sources.length) {
        const text = without(
          principle.text,
          this.sources[index].quote,
          sources.map((s) => s.quote),
        );
        if (text === null) return false;
        if (text) principles.push(edited(principle, { text, sources }));
      }
    }
    this.#change(principles);
    return true;
  }

  #change(principles, continues) {
    if (!continues) this.#earlier.push(this.principles);
    this.principles = principles;
  }
}
