// The pieces of a Leitsatz that the editor and the comparison both show.

import { pinpoint } from "./citation.js";
import { el } from "./dom.js";

import { FLAGS, confidenceLevel, officialHeading } from "./labels.js";
import { cautionOf } from "./sources.js";
import { changes } from "./wording_changes.js";

const LONGEST_UNFOLDED = 300;
const TAGS = { kept: "span", cut: "del", added: "ins" };

/** A long one starts folded, so that it does not push ours out of view. */
export function officialPart(principles) {
  if (!principles.length) return null;
  const open = principles.join("").length <= LONGEST_UNFOLDED;
  return el(
    "details.official",
    { open },
    el("summary", null, el("h2", null, `${officialHeading(principles)} des Gerichts`)),
    el(
      principles.length > 1 ? "ol" : "ul",
      null,
      principles.map((text) => el("li", null, text)),
    ),
  );
}

export const chance = (confidence) =>
  `Trifft mit geschätzt ${Math.round(confidence * 100)}\u00a0% Wahrscheinlichkeit eine tragende Aussage.`;

export function confidenceBadge(confidence) {
  if (confidence == null) return null;
  const { steps, word } = confidenceLevel(confidence);
  return el(
    "span.confidence",
    { title: chance(confidence), "data-steps": steps },
    el("span.steps", { "aria-hidden": "true" }, el("i"), el("i"), el("i")),
    `Treffsicherheit ${word}`,
  );
}

export function remarks(principle, dismissal) {
  const caution = cautionOf(principle);
  if (!caution && !principle.flags.length) return null;
  return el(
    "p.remarks",
    null,
    caution && [el("span.tag.caution", null, caution), dismissal],
    principle.flags.map((flag) => el("span.tag", null, FLAGS[flag] ?? flag)),
  );
}

/** The court's words, with what the Leitsatz cuts from them and adds to them. */
export function wordingChanges({ text, sources }) {
  const runs = changes(sources.map((source) => source.quote).join(" "), text);
  if (runs.every(({ kind }) => kind === "kept")) {
    return el(
      "div.changes",
      null,
      el("p.caption", null, "Der Wortlaut des Gerichts ist unverändert."),
    );
  }
  const marked = (run, place) => [
    (/^\s/.test(run.text) || (run.kind === "added" && runs[place - 1]?.kind === "cut")) && " ",
    el(TAGS[run.kind], null, run.text.trimStart()),
  ];
  return el(
    "div.changes",
    null,
    el(
      "p.caption",
      null,
      "Gegenüber dem Wortlaut des Gerichts ",
      el("span.cut", null, "gestrichen"),
      " und ",
      el("span.added", null, "ergänzt"),
    ),
    el("p.wording", null, runs.map(marked)),
  );
}

/** A Leitsatz away from its ruling: its source opens in place. */
export function standalone(principle) {
  const source = el(
    "details",
    null,
    el(
      "summary",
      null,
      el("span.pinpoint", null, pinpoint(principle.sources) || "Quelle"),
      confidenceBadge(principle.confidence),
    ),
  );
  source.addEventListener("toggle", () => source.append(wordingChanges(principle)), { once: true });
  return el("li.standalone", null, el("p.text", null, principle.text), remarks(principle), source);
}
