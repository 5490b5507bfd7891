// Comparing a Leitsatz with the court's words.

// With the space before it. A bracket is one token, so that a cut citation is cut in one piece.
const TOKEN = /\s*(?:\([^()]*\)|[\p{L}\p{N}]+|\S)/gu;
const MOST_CELLS = 4_000_000;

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
