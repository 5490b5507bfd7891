// The ruling, set for reading, with the sources of the Leitsätze marked in it.

import { byId, el, fill, isSelectingText } from "../common/dom.js";
import { SECTIONS, VOICES } from "../common/labels.js";
import { markInOutline, showOutline, withOpenings } from "./outline.js";

// The browser lays out only the blocks in view, which keeps a very long ruling quick.
const PARAGRAPHS_PER_BLOCK = 25;
const CHARACTERS_PER_LINE = 70;
const READING_LINE = 150; // pixels below the top, where a revealed source stands
const STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

const nextFrame = () => new Promise(requestAnimationFrame);

export class Reading {
  #sentences = [];
  #marked = [];
  #tabStop;

  /** `on.click(index)` and `on.toggle(index)` hear of the pointer and the keyboard on a sentence.
   * `on.leave()` returns to the Leitsätze. */
  constructor(parsed, on) {
    const paragraphs = withOpenings(parsed.paragraphs);
    const blocks = [];
    for (let start = 0; start < paragraphs.length; start += PARAGRAPHS_PER_BLOCK) {
      blocks.push(this.#block(paragraphs, start));
    }
    const article = byId("ruling");
    fill(article, blocks);
    showOutline(paragraphs, (index, toHeading) => this.#jump(index, toHeading));
    if (blocks.length) this.#moveTabStop(0);

    const indexAt = ({ target }) => this.#sentences.indexOf(target.closest(".sentence"));
    byId("scroller").onscroll = ({ target: pane }) => {
      const { left, top, width } = pane.getBoundingClientRect();
      const read = document
        .elementFromPoint(left + width / 2, top + READING_LINE)
        ?.closest(".paragraph");
      if (read) markInOutline(this.#sentences.indexOf(read.querySelector(".sentence")));
    };
    article.onclick = (event) => {
      // The second click of a double click takes back the first, and leaves the word selected.
      if (event.detail === 2 && indexAt(event) >= 0) on.takeBack(indexAt(event));
      else if (indexAt(event) >= 0 && !isSelectingText()) on.click(indexAt(event));
    };
    article.onkeydown = (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      if (event.key in STEPS) this.#focus(indexAt(event) + STEPS[event.key]);
      else if (event.key === "Enter" || event.key === " ") on.toggle(indexAt(event));
      else if (event.key === "Escape") on.leave();
      else return;
      event.preventDefault();
    };
  }

  /** `selected` is a passage, and `tapped` a sentence's index. */
  mark(principles, selected, tapped) {
    for (const sentence of this.#marked.splice(0)) {
      sentence.classList.remove("source", "selected", "tapped");
      delete sentence.dataset.number;
    }
    const add = (index, name) => {
      this.#sentences[index].classList.add(name);
      this.#marked.push(this.#sentences[index]);
    };
    principles.forEach(({ sources }, place) => {
      for (const { sentence } of sources) add(sentence, "source");
      if (sources.length) this.#sentences[sources[0].sentence].dataset.number = place + 1;
    });
    for (const { sentence } of selected?.sources ?? []) add(sentence, "selected");
    if (tapped !== null) add(tapped, "tapped");
    this.#tabStop?.setAttribute("aria-pressed", this.#tabStop.classList.contains("source"));
  }

  reveal(index, { focus = false } = {}) {
    this.#moveTabStop(index);
    if (focus) this.#tabStop.focus({ preventScroll: true });
    this.#scrollTo(this.#tabStop, index);
  }

  #jump(index, toHeading) {
    this.#moveTabStop(index);
    this.#tabStop.focus({ preventScroll: true });
    const paragraph = this.#tabStop.closest(".paragraph");
    this.#scrollTo(toHeading ? paragraph.previousSibling : paragraph, index);
  }

  /** Twice: blocks that come into view trade their estimated height for their real one. */
  async #scrollTo(element, index) {
    for (let pass = 0; pass < 2; pass++) {
      element.scrollIntoView({ block: "start" });
      await nextFrame();
      await nextFrame();
    }
    markInOutline(index);
  }

  #focus(index) {
    if (!this.#sentences[index]) return;
    this.#moveTabStop(index);
    this.#tabStop.focus();
  }

  /** Only one sentence at a time is a button, so a screen reader still reads the rest as prose. */
  #moveTabStop(index) {
    markInOutline(index);
    for (const name of ["tabindex", "role", "aria-pressed"]) this.#tabStop?.removeAttribute(name);
    const sentence = (this.#tabStop = this.#sentences[index]);
    sentence.tabIndex = 0;
    sentence.setAttribute("role", "button");
    sentence.setAttribute("aria-pressed", sentence.classList.contains("source"));
  }

  #block(paragraphs, start) {
    const own = paragraphs.slice(start, start + PARAGRAPHS_PER_BLOCK);
    const block = el(
      "div.block",
      null,
      own.map((paragraph, place) => [
        paragraph.opensSection && el("h2", null, SECTIONS[paragraph.section]),
        this.#paragraph(paragraph, paragraphs[start + place - 1]),
      ]),
    );
    block.style.setProperty(
      "--lines",
      Math.ceil(block.textContent.length / CHARACTERS_PER_LINE) + own.length,
    );
    return block;
  }

  #paragraph(paragraph, before) {
    const voice = soleVoice(paragraph);
    const text = el(
      "p",
      null,
      paragraph.labels.length && el("b", null, `${paragraph.labels.join(" ")} `),
    );
    for (const { index, text: words, voice: own } of paragraph.sentences) {
      const sentence = (this.#sentences[index] = document.createElement("span"));
      sentence.className = own === "court" ? "sentence" : "sentence reported";
      sentence.textContent = words;
      if (own !== "court") sentence.title = VOICES[own];
      text.append(sentence, " ");
    }
    return el(
      voice ? "div.paragraph.report" : "div.paragraph",
      null,
      paragraph.opensNumber &&
        el("span.margin", { title: "Randnummer" }, `${paragraph.margin_number}`),
      voice && voice !== soleVoice(before) && el("span.voice", null, VOICES[voice]),
      text,
    );
  }
}

/** Whose view a paragraph reports from its first word to its last, if anyone's. */
function soleVoice(paragraph) {
  const voice = paragraph?.sentences[0].voice;
  return voice !== "court" && paragraph?.sentences.every((s) => s.voice === voice) ? voice : null;
}
