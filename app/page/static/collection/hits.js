// One ruling in a collection's list.

import { citationOf, laterRulingsOf, pinpoint } from "../common/citation.js";
import { el } from "../common/dom.js";
import { FLAGS, WINNERS, counted, officialHeading, outcomeOf } from "../common/labels.js";
import { distinct, explainWarning } from "../common/notices.js";

const MOST_NORMS = 5;

export const nameOf = ({ ref }) => (typeof (ref ?? "") === "string" ? ref : JSON.stringify(ref));

export function hit(item, href) {
  const { ruling, digest, principles, official_principles: official, snippet } = item;
  const tag = (text, kind = "") => text && el(`span.tag${kind}`, null, text);
  const [citation, name] = [citationOf(ruling), nameOf(item)];
  return el(
    "li.hit",
    null,
    el(
      "div.hit-head",
      null,
      el("h2", null, el("a", { href, "data-ruling": item.id }, citation || name || "Entscheidung")),
      tag(outcomeOf(ruling)),
      tag(WINNERS[ruling.winner], ".plain"),
      tag(official.length && officialHeading(official), ".of-court"),
      tag(item.standing === "upheld" && "Später bestätigt", ".plain"),
      tag(item.edited && "Bearbeitet", ".plain"),
      tag(item.checked && "Geprüft", ".good"),
    ),
    laterRulingsOf(item).map((note) => el("p.fault", null, note)),
    digest.title && el("p.title", null, digest.title),
    principles.length
      ? el("ol", null, principles.map(leitsatz))
      : digest.result && el("p.text", null, digest.result.text),
    distinct(item.warnings).map((warning) => el("p.hint", null, explainWarning(warning)[0])),
    snippet && el("p.snippet", null, marked(snippet), place([snippet])),
    el(
      "p.quiet",
      null,
      ruling.norms.slice(0, MOST_NORMS).map((norm) => el("span", null, norm)),
      item.cited_by.length &&
        el(
          "span",
          null,
          `Zitiert von ${counted(item.cited_by.length, "Entscheidung", "Entscheidungen")}`,
        ),
      name && el("bdi", null, name),
    ),
  );
}

function leitsatz({ text, sources, flags, caution }) {
  return el(
    "li",
    null,
    el("span.text", null, text),
    place(sources),
    flags.map((flag) => [" ", el("span.tag", null, FLAGS[flag] ?? flag)]),
    caution && [" ", el("span.tag.caution", null, "Nicht die Rechtsansicht des Gerichts")],
  );
}

function place(sources) {
  const written = pinpoint(sources);
  return written && [" ", el("span.pinpoint", null, written)];
}

/** The server counts code points, where a string counts UTF-16 units. */
function marked({ text, marks }) {
  const characters = [...text];
  const cuts = [0, ...marks.flat(), characters.length];
  return cuts.slice(1).map((end, place) => {
    const stretch = characters.slice(cuts[place], end).join("");
    return place % 2 ? el("mark", null, stretch) : stretch;
  });
}
