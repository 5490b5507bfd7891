"""The passage that shows why a ruling was found."""

from collections import Counter

from rulings.ruling import Ruling
from workers.answers.shapes import SummaryResponse
from workers.collections.search import index
from workers.collections.search.query import Phrase, Query
from workers.collections.search.terms import Terms, places, terms_of
from workers.collections.shapes import Snippet

_LENGTH, _LEAD = 280, 70
_LONGEST_SEARCHED = 5000


def snippet(query: Query, terms: Terms, ruling: Ruling, answer: SummaryResponse) -> Snippet:
    """From the ruling's text, as a hit shows its principles anyway. Else from what was found."""
    if (line := _best_line(query, terms)) is not None:
        sentence = ruling.sentences[line]
        margin_number = ruling.paragraphs[sentence.paragraph].margin_number
        return Snippet(*_excerpt(query, sentence.text), line, margin_number)
    record = ", ".join(index.record_texts(answer.ruling, getattr(answer, "ref", None)))
    texts = [*index.head_texts(answer), *index.brief_texts(answer), record]
    return Snippet(*_excerpt(query, texts[_best_line(query, terms_of(texts)) or 0]), None, None)


def _best_line(query: Query, terms: Terms) -> int | None:
    """The first of those that meet the most wishes."""
    met: Counter[int] = Counter()
    for wish in query.wishes:
        met.update({line for phrase in wish for line in _lines_with(phrase, terms)})
    return min(met, key=lambda line: (-met[line], line), default=None)


def _lines_with(phrase: Phrase, terms: Terms) -> list[int]:
    needle, lines = f" {' '.join(phrase.terms)} ", []
    for column in [terms.words] if phrase.columns else terms:
        line = 0
        for before in column.split(needle)[:-1]:
            lines.append(line := line + before.count("\n"))
    return lines


def _excerpt(query: Query, text: str) -> tuple[str, list[tuple[int, int]]]:
    marks = _marks(query, text[:_LONGEST_SEARCHED])
    start = 0
    if marks and marks[0][1] > _LENGTH - _LEAD and len(text) > _LENGTH:
        start = text.rfind(" ", 0, max(marks[0][0] - _LEAD, 0)) + 1
    end = start + _LENGTH
    end = len(text) if end >= len(text) else max(text.rfind(" ", start, end), end - _LEAD)
    opening = "… " if start else ""
    shift = len(opening) - start
    shown = [(a + shift, min(b, end) + shift) for a, b in marks if a < end]
    return opening + text[start:end] + (" …" if end < len(text) else ""), shown


def _marks(query: Query, text: str) -> list[tuple[int, int]]:
    """In order, and without overlaps."""
    phrases = {phrase.terms for wish in query.wishes for phrase in wish}
    found = places(text, citations=any(terms[0].startswith("_") for terms in phrases))
    spans = []
    for phrase in phrases:
        for first in [n for n, place in enumerate(found) if phrase[0] in place[2]]:
            spans += _run(phrase, found[first : first + len(phrase)])
    marks: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        if marks and start <= marks[-1][1]:
            start, earlier_end = marks.pop()
            end = max(end, earlier_end)
        marks.append((start, end))
    return marks


def _run(phrase: tuple[str, ...], words: list[tuple[int, int, str]]) -> list[tuple[int, int]]:
    """The span of the words, if they hold the phrase's terms in turn."""
    held = [term in terms.split() for term, (_, _, terms) in zip(phrase, words, strict=False)]
    return [(words[0][0], words[-1][1])] if sum(held) == len(phrase) else []
