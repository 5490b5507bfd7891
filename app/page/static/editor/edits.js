// A ruling's edited digest and Leitsätze: each change, undo, and whether any is still unsaved.
// Nothing here touches the page.

import { drawsOn, foreignOrigin } from "../common/sources.js";
import { reworded, takenOut } from "./principle_parts.js";
import { passagesOf, withParts } from "./passages.js";

const firstSentence = ({ sources }) => sources[0]?.sentence;

function versionOf(summary, sources) {
  const { title, keywords } = summary.digest;
  return {
    summary,
    ruling: summary.ruling,
    title,
    keywords,
    passages: passagesOf(summary, sources),
  };
}

export class Edits {
  #now;
  #earlier = [];
  #secured;
  // By sentence: what was taken out, so that it comes back as it was.
  #takenOut = new Map();

  /** `sources` are all of the ruling's sentences. */
  constructor(summary, sources, onChange = () => {}) {
    Object.assign(this, { sources, onChange });
    this.#now = this.#secured = versionOf(summary, sources);
  }

  /** `{summary, ruling, title, keywords, passages}`. A change makes a new one. */
  get version() {
    return this.#now;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** Whether there is work that was neither copied, downloaded nor saved. */
  get atRisk() {
    return this.canUndo && this.#now !== this.#secured;
  }

  get principles() {
    return this.inRole("principle");
  }

  /** The parts of the case in brief that are no longer the machine's, by their names in the API. */
  get editedInBrief() {
    const roles = { subject: "subject", result: "result", reasons: "reason" };
    return Object.keys(roles).filter((part) => this.inRole(roles[part]).some((p) => p.edited));
  }

  inRole(role) {
    return this.#now.passages.filter((passage) => passage.role === role);
  }

  /** Those that have words: one can be blank while it is being reworded. */
  written(role) {
    return this.inRole(role).filter((passage) => passage.text);
  }

  find(id) {
    return this.#now.passages.find((passage) => passage.id === id);
  }

  noteSecured(version = this.#now) {
    this.#secured = version;
  }

  undo() {
    this.#now = this.#earlier.pop() ?? this.#now;
    this.onChange();
  }

  /** Another version takes the place of this one, which can be had back by `undo`. */
  adopt(summary) {
    this.#change(versionOf(summary, this.sources));
  }

  describe(partOfTheHead) {
    this.#change(partOfTheHead);
  }

  /** A change that `continues` the one before it is undone together with it. */
  reword(id, typed, continues) {
    // From where the typing began, so that a sentence which is deleted and typed again keeps its source.
    const { passages } = continues ? this.#earlier.at(-1) : this.#now;
    const before = passages.find((passage) => passage.id === id);
    const parts = reworded(before.parts, typed.replace(/\s+/g, " ").trim());
    this.#replace(id, [withParts(before, parts)], continues);
  }

  /** The editor has checked that the court holds this view itself. */
  vouchFor(id) {
    const { parts, ...passage } = this.find(id);
    const own = (source) => ({ ...source, foreign: null, vouched: Boolean(source.foreign) });
    const vouched = parts.map((part) => ({ ...part, sources: part.sources.map(own) }));
    this.#replace(id, [withParts(passage, vouched)]);
  }

  remove(id, continues) {
    this.#replace(id, [], continues);
  }

  /** An alternative becomes a Leitsatz. The one that it replaces, if any, becomes an alternative. */
  promote(id, replacedId) {
    const passages = this.#now.passages
      .filter((passage) => passage.id !== id)
      .map((passage) =>
        passage.id === replacedId ? { ...passage, role: "alternative" } : passage,
      );
    this.#change({ passages: inPlace(passages, { ...this.find(id), role: "principle" }) });
  }

  /** The sentence joins the Leitsatz that it came from, or else the Leitsatz `nearId` if it
   * adjoins that. Returns the id of its Leitsatz. */
  takeIn(index, nearId) {
    const { part, from } = this.#takenOut.get(index) ?? { part: this.#quoted(index) };
    const adjoins = (passage) => drawsOn(passage, index - 1) || drawsOn(passage, index + 1);
    const host = this.principles.find((passage) =>
      from ? passage.id === from.id : passage.id === nearId && adjoins(passage),
    );
    if (host) {
      const place = host.parts.findLastIndex((other) => firstSentence(other) < index) + 1;
      this.#replace(host.id, [withParts(host, host.parts.toSpliced(place, 0, part))]);
      return host.id;
    }
    const wasOwn = from && !this.find(from.id);
    const principle = withParts(wasOwn ? from : { role: "principle" }, [part]);
    this.#change({ passages: inPlace(this.#now.passages, principle) });
    return principle.id;
  }

  /** False, and nothing changes, if the sentence's words are blended with another's. */
  takeOut(index) {
    const holders = this.principles.filter((principle) => drawsOn(principle, index));
    const placeIn = ({ parts }) => parts.findIndex((part) => drawsOn(part, index));
    if (holders.some((holder) => holder.parts[placeIn(holder)].sources.length > 1)) return false;
    const passages = this.#now.passages.flatMap((passage) => {
      if (!holders.includes(passage)) return [passage];
      const { part, rest } = takenOut(passage.parts, placeIn(passage));
      if (part.quoted) this.#takenOut.delete(index);
      else this.#takenOut.set(index, { part, from: passage });
      return rest.length ? [withParts(passage, rest)] : [];
    });
    this.#change({ passages });
    return true;
  }

  #quoted(index) {
    const source = { ...this.sources[index], foreign: foreignOrigin(this.sources[index]) };
    return { text: source.quote, sources: [source], quoted: true };
  }

  #replace(id, others, continues) {
    const passages = this.#now.passages.flatMap((passage) =>
      passage.id === id ? others : passage,
    );
    this.#change({ passages }, continues);
  }

  #change(change, continues) {
    if (!continues) this.#earlier.push(this.#now);
    this.#now = { ...this.#now, ...change };
    this.onChange();
  }
}

/** Leitsätze stand in the ruling's order. */
function inPlace(passages, principle) {
  const isBefore = (other) =>
    other.role === "principle" && firstSentence(other) < firstSentence(principle);
  return passages.toSpliced(passages.findLastIndex(isBefore) + 1, 0, principle);
}
