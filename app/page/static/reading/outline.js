// A ruling's outline: where its items open, and the list to jump by.

import { byId, el, fill, markCurrent } from "../common/dom.js";
import { SECTIONS } from "../common/labels.js";

const MOST_ENTRIES = 120;
const PREVIEW_LENGTH = 80;
const BESIDE_THE_TEXT = matchMedia("(min-width: 1240px)");

/** Each paragraph with what begins at it: a section, outline items, a Randnummer. */
export function withOpenings(paragraphs) {
  return paragraphs.map((paragraph, place) => {
    const before = paragraphs[place - 1];
    const opensSection = before?.section !== paragraph.section;
    const changed = paragraph.outline.findIndex((label, level) => label !== before?.outline[level]);
    const level = opensSection ? 0 : changed;
    const labels = level < 0 ? [] : paragraph.outline.slice(level);
    const opensNumber =
      paragraph.margin_number != null && paragraph.margin_number !== before?.margin_number;
    return { ...paragraph, opensSection, level, labels, opensNumber };
  });
}

/** `jump(index, toHeading)` gets the first sentence of the chosen entry. */
export function showOutline(paragraphs, jump) {
  const items = paragraphs.filter((paragraph) => paragraph.labels.length);
  const fits = (depth) => items.filter(({ level }) => level < depth).length <= MOST_ENTRIES;
  const depth = [3, 2, 1].find(fits) ?? 0;
  const entry = (paragraph, kind, ...content) => {
    const onclick = () => {
      byId("outline").open = BESIDE_THE_TEXT.matches;
      jump(paragraph.sentences[0].index, kind === "section");
    };
    return el(
      `li.${kind}`,
      null,
      el(
        "button",
        { type: "button", tabindex: -1, "data-first": paragraph.sentences[0].index, onclick },
        content,
      ),
    );
  };
  const entries = paragraphs
    .flatMap((paragraph) => [
      paragraph.opensSection && entry(paragraph, "section", SECTIONS[paragraph.section]),
      paragraph.labels.length &&
        paragraph.level < depth &&
        paragraph.section !== "tenor" &&
        entry(
          paragraph,
          `level-${paragraph.level}`,
          el("b", null, paragraph.labels.join(" ")),
          " ",
          paragraph.sentences[0].text.slice(0, PREVIEW_LENGTH),
        ),
    ])
    .filter(Boolean);
  fill(byId("outline-entries"), entries);
  if (entries.length) entries[0].firstChild.tabIndex = 0;
}

/** Mark the entry that holds the sentence `index`. */
export function markInOutline(index) {
  const entries = [...byId("outline-entries").querySelectorAll("button")];
  const current = entries.findLast((entry) => Number(entry.dataset.first) <= index);
  for (const entry of entries) markCurrent(entry, entry === current);
  if (BESIDE_THE_TEXT.matches) current?.scrollIntoView({ block: "nearest" });
}

export function setUpOutline() {
  const unfold = () => (byId("outline").open = BESIDE_THE_TEXT.matches);
  BESIDE_THE_TEXT.addEventListener("change", unfold);
  unfold();
  // The list is one tab stop, so that the text is not a hundred of them away.
  byId("outline-entries").onkeydown = (event) => {
    const item = event.target.closest("li");
    const next = { ArrowDown: item.nextSibling, ArrowUp: item.previousSibling }[event.key];
    if (!next) return;
    event.preventDefault();
    event.target.tabIndex = -1;
    next.firstChild.tabIndex = 0;
    next.firstChild.focus();
  };
}
