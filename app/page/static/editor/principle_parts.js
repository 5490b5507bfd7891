// A Leitsatz as parts, `{text, sources}`: stretches of its wording that each know their sentences.
// A part that `runsOn` ends in a semicolon, and the next one finishes its sentence.

const WORD = /[\p{L}\p{N}]+/gu;
const BREAK = /[.!?;:][)“”"]*\s+/;
const RUNS_ON = /;$/;
// A single word in common is chance, and so is a part that keeps little of its source.
const SHORTEST_RUN = 2;
const LEAST_SHARE_KEPT = 0.3;

export const textOf = (parts) => parts.map((part) => part.text).join(" ");
export const sourcesOf = (parts) => parts.flatMap((part) => part.sources);

/** The parts of a method's wording. No source is lost: one that gave no words joins a neighbour. */
export function partsOf(text, sources) {
  const quoted = sources.map((source) => ({ text: source.quote, sources: [source] }));
  return divide(text, quoted, () => true);
}

/** The parts after an edit by hand. A part that was deleted, not rewritten, takes its sources along. */
export function reworded(parts, text) {
  return divide(text, parts, (oldWords, newWords) => 3 * newWords >= oldWords);
}

/** The part at `place` as a sentence of its own, and the parts that remain. */
export function takenOut(parts, place) {
  const [before, part, after] = [parts[place - 1], parts[place], parts[place + 1]];
  const rest = parts.map((other) => {
    if (other === before && before.runsOn && !part.runsOn) return closed(other);
    return other === after && part.runsOn && !before?.runsOn ? capitalized(other) : other;
  });
  const whole = part.runsOn ? closed(part) : part;
  return { part: before?.runsOn ? capitalized(whole) : whole, rest: rest.toSpliced(place, 1) };
}

const closed = (part) => ({ ...part, text: part.text.replace(RUNS_ON, "."), runsOn: false });
const capitalized = (part) => ({ ...part, text: part.text[0].toUpperCase() + part.text.slice(1) });

/** Cut `text` where it passes from one of the `earlier` parts to the next at a sentence's end.
 * `stays(oldWords, newWords)` decides on a part that left no trace, by the words in its place. */
function divide(text, earlier, stays) {
  const words = wordsIn(text);
  const traces = tracesOf(earlier, words);
  const parts = [{ start: 0, sources: [] }];
  let [last, waiting] = [null, []];
  const staying = (until) => {
    const newWords = until - (last ? last.to + 1 : 0);
    return sourcesOf(waiting.filter((part) => stays(wordsIn(part.text).length, newWords)));
  };
  for (const [place, part] of earlier.entries()) {
    const trace = traces[place];
    if (!trace) {
      waiting.push(part);
      continue;
    }
    const gap = last && text.slice(words[last.to].end, words[trace.from].start).match(BREAK);
    const between = staying(trace.from);
    if (gap && !between.length)
      parts.push({ start: words[last.to].end + gap.index + gap[0].length, sources: [] });
    parts.at(-1).sources.push(...between, ...part.sources);
    [last, waiting] = [trace, []];
  }
  parts.at(-1).sources.push(...(last ? staying(words.length) : sourcesOf(earlier)));
  return parts.map(({ start, sources }, place) => {
    const own = text.slice(start, parts[place + 1]?.start).trim();
    return { text: own, sources, runsOn: place < parts.length - 1 && RUNS_ON.test(own) };
  });
}

function wordsIn(text) {
  return [...text.matchAll(WORD)].map(({ 0: word, index: start }) => ({
    key: word.toLowerCase(),
    start,
    end: start + word.length,
  }));
}

/** For each part, the first and last of `words` that come from it, or null. */
function tracesOf(parts, words) {
  const old = parts.flatMap((part, place) => wordsIn(part.text).map(({ key }) => ({ key, place })));
  const kept = parts.map(() => []);
  for (const [i, j] of commonRuns(old, words, 0, old.length, 0, words.length))
    kept[old[i].place].push(j);
  return kept.map((own, place) => {
    // A method cuts citations and asides, so a long run counts even in a longer sentence.
    const enough = Math.min(LEAST_SHARE_KEPT * wordsIn(parts[place].text).length, 5);
    return own.length && own.length >= enough ? { from: own[0], to: own.at(-1) } : null;
  });
}

/** Pairs of places in `a` and `b`, in order: the longest common run, then those on each side. */
function* commonRuns(a, b, aFrom, aTo, bFrom, bTo) {
  let best = { length: 0 };
  let above = new Uint32Array(bTo - bFrom + 1);
  for (let i = aFrom; i < aTo; i++) {
    const row = new Uint32Array(above.length);
    for (let j = bFrom; j < bTo; j++) {
      if (a[i].key !== b[j].key) continue;
      const length = (row[j - bFrom + 1] = above[j - bFrom] + 1);
      if (length > best.length) best = { length, i: i + 1 - length, j: j + 1 - length };
    }
    above = row;
  }
  const { length, i, j } = best;
  if (length < SHORTEST_RUN) return;
  yield* commonRuns(a, b, aFrom, i, bFrom, j);
  for (let step = 0; step < length; step++) yield [i + step, j + step];
  yield* commonRuns(a, b, i + length, aTo, j + length, bTo);
}
