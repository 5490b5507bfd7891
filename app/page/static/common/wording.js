// Comparing a Leitsatz with the court's words.

// With the space before it. A bracket is one token, so that a cut citation is cut in one piece.
const TOKEN = /\s*(?:\([^()]*\)|[\p{L}\p{N}]+|\S)/gu;
const WORD = /[\p{L}\p{N}]+/gu;
const MAY_END_SENTENCE = /[.!?][)“"]?\s+(?=[\p{Lu}§„])/gu;
const MOST_CELLS = 4_000_000;
const MOST_CUTS = 40;
const LEAST_SIMILARITY = 0.35;

/** Runs of `{kind: "kept" | "cut" | "added", text}` that lead from `before` to `after`. */
export function changes(before, after) {
  const [old, now] = [before, after].map(
    (text) => text.replace(/\s+/g, " ").trim().match(TOKEN) ?? [],
  );
  if (old.length * now.length > MOST_CELLS) {
    if (before === after) return [{ kind: "kept", text: after }];
    return [
      { kind: "cut", text: before },
      { kind: "added", text: after },
    ];
  }
  const runs = [];
  for (const [kind, text] of cutsFirst(align(old, now))) {
    if (runs.at(-1)?.kind === kind) runs.at(-1).text += text;
    else runs.push({ kind, text });
  }
  return runs;
}

/** Each token is matched as early as it can be, so a cut citation takes none of its words
 * from the sentence before it. Only the closing full stops always belong together. */
function align(old, now) {
  const [a, b] = [old, now].map((tokens) => tokens.map((token) => token.trim()));
  const common = commonLengths(a, b);
  const steps = [];
  for (let i = a.length, j = b.length; i || j;) {
    const closing = !steps.length && a[i - 1] === b[j - 1];
    if (!closing && i && common[i - 1][j] === common[i][j]) steps.push(["cut", old[--i]]);
    else if (a[i - 1] !== b[j - 1]) steps.push(["added", now[--j]]);
    else steps.push(["kept", now[--j].length > old[--i].length ? now[j] : old[i]]);
  }
  return steps.reverse();
}

/** `[i][j]` is the length of the longest common subsequence of `a[:i]` and `b[:j]`. */
function commonLengths(a, b) {
  const rows = [new Uint16Array(b.length + 1)];
  for (const token of a) {
    const [above, row] = [rows.at(-1), new Uint16Array(b.length + 1)];
    for (let j = 0; j < b.length; j++) {
      row[j + 1] = token === b[j] ? above[j] + 1 : Math.max(above[j + 1], row[j]);
    }
    rows.push(row);
  }
  return rows;
}

/** Between two kept words, what was cut reads best before what replaces it. */
function* cutsFirst(steps) {
  const added = [];
  for (const step of steps) {
    if (step[0] === "kept") yield* added.splice(0);
    if (step[0] === "added") added.push(step);
    else yield step;
  }
  yield* added;
}

/** `text` without the sentence that renders `quote`, or null if it is blended with `others`. */
export function without(text, quote, others) {
  const ends = [...text.matchAll(MAY_END_SENTENCE)].map((end) => end.index + end[0].length);
  const cuts = [0, ...ends.slice(0, MOST_CUTS), text.length];
  let best = { score: 0 };
  for (const [place, start] of cuts.entries()) {
    for (const end of cuts.slice(place + 1)) {
      const score = similarity(text.slice(start, end), quote);
      if (score > best.score) best = { score, start, end };
    }
  }
  if (best.score < LEAST_SIMILARITY) return null;
  const sentence = text.slice(best.start, best.end);
  if (others.some((other) => similarity(sentence, other) > best.score)) return null;
  return (text.slice(0, best.start) + text.slice(best.end)).trim();
}

/** Dice's coefficient of the words. A citation in brackets says nothing about the match. */
function similarity(one, other) {
  const wordsOf = (text) =>
    new Set(
      text
        .replace(/\([^()]*\)/g, "")
        .toLowerCase()
        .match(WORD),
    );
  const [a, b] = [wordsOf(one), wordsOf(other)];
  return (2 * [...a].filter((word) => b.has(word)).length) / (a.size + b.size || 1);
}
