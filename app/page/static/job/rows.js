// A job's results as rows: searching and sorting them. Nothing here touches the page.

import { citationOf } from "../common/citation.js";
import { outcomeOf } from "../common/labels.js";
import { explainError } from "../common/notices.js";

const COLLATOR = new Intl.Collator("de", { numeric: true, sensitivity: "base" });

const folded = (text) => text.normalize("NFC").toLowerCase().replaceAll("ß", "ss");
// "§§ 536, 536a BGB" and "§536 bgb" have a word in common, and "536" is not "536a".
const normWords = (text) => folded(text).match(/[\p{L}\p{N}]+/gu) ?? [];

export function rowOf(result, place) {
  const {
    ref,
    error,
    ruling = {},
    principles = [],
    official_principles: official = [],
    warnings = [],
  } = result;
  const name =
    ref == null ? `Nr. ${place + 1}` : typeof ref === "string" ? ref : JSON.stringify(ref);
  const { court, date, docket, norms = [] } = ruling;
  const [citation, outcome] = [citationOf(ruling), outcomeOf(ruling)];
  const confidences = principles
    .map((principle) => principle.confidence)
    .filter((value) => value != null);
  const words = [
    name,
    citation,
    outcome,
    ...norms,
    ...official,
    ...principles.map(({ text }) => text),
  ];
  return {
    name,
    error,
    court,
    date,
    docket,
    outcome,
    norms,
    principles,
    official,
    warnings,
    text: principles[0]?.text,
    confidence: confidences.length ? Math.max(...confidences) : null,
    searchable: folded([...words, ...(error ? explainError(error) : [])].join("\n")),
    normWords: norms.map(normWords),
  };
}

export function filtered(rows, { text, norm, onlyFailed }) {
  const words = folded(text).split(/\s+/).filter(Boolean);
  const wanted = normWords(norm);
  return rows.filter(
    (row) =>
      (!onlyFailed || row.error) &&
      words.every((word) => row.searchable.includes(word)) &&
      (!wanted.length || row.normWords.some((own) => isNorm(own, wanted))),
  );
}

/** The first number is the section's: "§ 1 BGB" does not find "§ 536 Abs. 1 BGB". */
function isNorm(own, wanted) {
  const section = (words) => words.find((word) => /^\d/.test(word));
  return (
    wanted.every((word) => own.includes(word)) &&
    [undefined, section(own)].includes(section(wanted))
  );
}

/** Rows without the value come last in both directions. */
export function sorted(rows, key, descending) {
  const has = (row) => row[key] != null && row[key] !== "";
  const compare = key === "confidence" ? (a, b) => a - b : COLLATOR.compare;
  const known = rows.filter(has).sort((a, b) => compare(a[key], b[key]) * (descending ? -1 : 1));
  return known.concat(rows.filter((row) => !has(row)));
}

export function commonestNorms(rows, most) {
  const counts = new Map();
  for (const row of rows)
    for (const norm of row.norms) counts.set(norm, (counts.get(norm) ?? 0) + 1);
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, most)
    .map(([norm]) => norm);
}
