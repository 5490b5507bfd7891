"""The ruling as the model reads it: numbered sentences with their voices, whole or in part."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby

from models.holding.drafting.edits.citations import drop_citations
from rulings.ruling import Ruling, Sentence

_HEADINGS = {"tenor": "# Tenor", "facts": "# Tatbestand", "reasons": "# Gründe"}
_LIKE_OUR_NUMBERS = re.compile(r"\[(\d[^\[\]]{0,15})\]")
_OVERHEAD = 9  # characters that a sentence's number is worth
_MARGIN = re.compile(r"\bR[dnz]|.{40}")  # of a commentary
_SEEDS = 200  # of the best sentences are tried


def numbered(ruling: Ruling, chosen: Iterable[int], *, headings: bool = True) -> str:
    """A line a paragraph, and "…" where something is left out."""
    lines: list[str] = []
    section, last = None, -1
    sentences = (ruling.sentences[index] for index in sorted(chosen))
    for number, group in groupby(sentences, key=lambda sentence: sentence.paragraph):
        paragraph, parts = ruling.paragraphs[number], []
        if headings and paragraph.section != section:
            lines.append(_HEADINGS[section := paragraph.section])
        for sentence in group:
            if headings and sentence.index != last + 1:
                parts.append("…")
            last = sentence.index
            tag = "" if sentence.voice == "court" else f" {sentence.voice.replace('_', ' ')}"
            parts.append(f"[{last}{tag}] {_plain(sentence)}")
        lines.append(" ".join(parts))
    return "\n".join(lines)


def readable(ruling: Ruling, barred: Collection[int]) -> list[int]:
    return [
        sentence.index
        for paragraph in ruling.paragraphs
        if not paragraph.in_appendix
        for sentence in paragraph.sentences
        if sentence.index not in barred
    ]


def best_passages(
    ruling: Ruling, scores: Sequence[float], allowed: Collection[int], characters: int
) -> list[int]:
    """The order, the opening, and the best sentences with their neighbours, as far as they fit."""
    chosen: set[int] = set()
    for passage in _by_worth(ruling, scores):
        new = [index for index in passage if index in allowed and index not in chosen]
        cost = sum(len(_plain(ruling.sentences[index])) + _OVERHEAD for index in new)
        if cost <= characters:
            chosen.update(new)
            characters -= cost
        if characters < 80:
            break
    return sorted(chosen)


def surroundings(ruling: Ruling, sources: Iterable[int], reach: int) -> set[int]:
    last = len(ruling.sentences) - 1
    return {n for i in sources for n in range(max(0, i - reach), min(last, i + reach) + 1)}


def _by_worth(ruling: Ruling, scores: Sequence[float]) -> Iterator[list[int]]:
    best = sorted(range(len(scores)), key=lambda index: -scores[index])[:_SEEDS]
    tenor, story = ruling.sentences_in("tenor"), ruling.sentences_in("facts", "reasons")
    yield best[:1]
    yield from ([sentence.index] for sentence in (*tenor[:1], *story[:1]))
    for rank, index in enumerate(best):
        yield [index]
        # A good sentence's neighbours are worth as much as the sentences twice as far down.
        earlier = best[rank // 2]
        yield [earlier + 1 if rank % 2 else earlier - 1]
        if rank == 3:
            yield from ([sentence.index] for sentence in story[1:2])


def _plain(sentence: Sentence) -> str:
    text, citations = drop_citations(sentence.text)
    # "(vgl. § 5 BGB)" may be all that names the norm.
    norms = [c for c in citations if c.startswith(("§", "Art")) and not _MARGIN.search(c)]
    if norms:
        text = f"{text} ({'; '.join(norms)})"
    return _LIKE_OUR_NUMBERS.sub(r"(\1)", text) if "[" in text else text
