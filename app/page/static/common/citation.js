// "BGH, Urteil vom 17. Juni 2010 – IX ZR 186/08, Rn. 12". What is unknown is left out.

import { EFFECTS } from "./labels.js";

const LONG_DATE = new Intl.DateTimeFormat("de-DE", { dateStyle: "long", timeZone: "UTC" });
// Some portals put the subject of a decision where its kind belongs.
const KIND = /(urteil|beschluss|bescheid|entscheid|erkenntnis|verfügung|gutachten)$/i;

export const joined = (parts, separator) => parts.filter(Boolean).join(separator);

export function citationOf({ court, kind, date, docket }) {
  if (!court && !date && !docket) return "";
  const named = KIND.test(kind ?? "") ? kind : "Entscheidung";
  const decision = joined([named, date && LONG_DATE.format(new Date(date))], " vom ");
  return joined([joined([court, decision], ", "), docket], " – ");
}

export function laterRulingOf({ effect, ...ruling }) {
  const citation = citationOf(ruling) || "eine spätere Entscheidung";
  return effect ? `${EFFECTS[effect]} durch ${citation}` : `Nachfolgend: ${citation}`;
}

/** What must go with every Leitsatz of a ruling that did not stand. */
export function laterRulingsOf({ standing, later_rulings: later = [] }) {
  if (standing === "upheld") return []; // a higher court has restored it
  return later.filter(({ effect }) => ["changed", "quashed"].includes(effect)).map(laterRulingOf);
}

/** Where sources stand: by Randnummer, or else by outline item, or else by page. */
export function pinpoint(sources) {
  const numbers = ascending(sources.map((source) => source.margin_number));
  if (numbers.length) return `Rn. ${ranges(numbers)}`;
  if (sources.length && sources.every(({ section }) => section === "tenor")) return "Tenor";
  const items = new Set(sources.map((source) => source.outline?.join(" ")).filter(Boolean));
  if (items.size) return `unter ${[...items].join(" und ")}`;
  const pages = ascending(sources.map((source) => source.page));
  return pages.length ? `PDF-Seite ${ranges(pages)}` : "";
}

function ascending(numbers) {
  return [...new Set(numbers.filter((number) => number != null))].sort((a, b) => a - b);
}

function ranges(numbers) {
  const runs = [];
  for (const number of numbers) {
    if (runs.at(-1)?.last === number - 1) runs.at(-1).last = number;
    else runs.push({ first: number, last: number });
  }
  const written = ({ first, last }) =>
    [`${first}`, `${first} f.`][last - first] ?? `${first}–${last}`;
  return runs.map(written).join(", ");
}
