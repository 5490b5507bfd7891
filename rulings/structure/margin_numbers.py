"""Randnummern that stand in the text: the numbers that count up through the ruling."""

import re
from dataclasses import dataclass
from itertools import groupby

from rulings.german.abbreviations import OPENERS
from rulings.structure.fragments import is_inside_a_sentence
from rulings.structure.lines import UNKNOWN_NUMBER, Line, split_heading
from rulings.structure.outline import is_enumerator, split_enumerators

_LABEL = r"(?i:Randnummer|Randziffer|Rn\.?|Rz\.?|RdNr\.?|Abs\.(?= \d+$))"
_NUMBER = re.compile(
    rf"(?:{_LABEL} ?(?P<labelled>\d{{1,4}})(?: |$|(?=[A-ZÄÖÜ]))|\[(?P<bracketed>\d{{1,4}})\] ?"
    r"|(?P<bare>\d{1,4})(?:$| (?=\S)|(?=[A-ZÄÖÜ„][a-zäöü.IV]|[a-z]{1,2}\) )))"
)
_LONE_LABEL = re.compile(_LABEL)
_FIRST_CHARACTERS = frozenset("0123456789[RrA")
_LONGEST_GAP = 6
_SHORT_TEXT = 6000  # characters
_LONGEST_PRINTED_LINE = 110
_ENDS = tuple('.:?!“"”),')
# Fewer numbers at the start of running text can be chance: "1 Jahr …", "2 Zeugen …".
_FEWEST_RUN_IN = 3


@dataclass(slots=True)
class _Candidate:
    index: int
    number: int
    end: int  # of the number, in its line
    alone: bool
    marked: bool  # says that it is a Randnummer
    cuts: int | None = None  # the index of the line whose sentence it interrupts
    score: float = 0.0  # of the best run that ends here
    previous: "_Candidate | None" = None


def take_margin_numbers(lines: list[Line]) -> list[Line]:
    """The lines with their Randnummern moved out of the text, and without stray numbers."""
    if any(line.margin_number is not None for line in lines):
        return lines
    dissents = [at for at, line in enumerate(lines) if line.heading == "dissent"]
    bounds = zip([0, *dissents], [*dissents, len(lines)], strict=True)
    # A dissenting opinion may count from 1 again.
    return [line for start, end in bounds for line in _numbered(lines[start:end])]


def _numbered(lines: list[Line]) -> list[Line]:
    candidates = _candidates(lines)
    alone = {candidate.index for candidate in candidates if candidate.alone}
    _mark_cut_sentences(candidates, lines)
    run = _best_run(candidates)
    if not _is_credible(run, lines):
        run = []
    starts = _paragraph_starts(run, lines, alone)
    run_in = {candidate.index: candidate.end for candidate in run}
    numbered = []
    pending = None
    for index, line in enumerate(lines):
        pending = starts.get(index, pending)
        if index in alone or (len(line.text) < 11 and _LONE_LABEL.fullmatch(line.text)):
            continue
        pieces = split_heading(line.piece(run_in[index])) if index in run_in else [line]
        pieces[0].margin_number, pending = pending, None
        numbered += pieces
    return numbered


def _candidates(lines: list[Line]) -> list[_Candidate]:
    candidates = []
    for index, line in enumerate(lines):
        if line.text[:1] in _FIRST_CHARACTERS and (match := _NUMBER.match(line.text)):
            number = int(match["labelled"] or match["bracketed"] or match["bare"])
            alone = match.end() == len(line.text)
            after = lines[index + 1].text if alone and index + 1 < len(lines) else ""
            if index and is_inside_a_sentence(lines[index - 1].text, after):
                continue
            candidates.append(_Candidate(index, number, match.end(), alone, not match["bare"]))
    return candidates


def _mark_cut_sentences(candidates: list[_Candidate], lines: list[Line]) -> None:
    for stack in _stacks([candidate for candidate in candidates if candidate.alone]):
        before, after = stack[0].index - 1, stack[-1].index + 1
        if before >= 0 and after < len(lines) and _breaks_off(lines[before], lines[after]):
            lines[after].resumes = True
            for candidate in stack:
                candidate.cuts = before


def _stacks(candidates: list[_Candidate]) -> list[list[_Candidate]]:
    """The candidates in groups that have no text between them."""
    groups = groupby(enumerate(candidates), lambda item: item[1].index - item[0])
    return [[candidate for _, candidate in group] for _, group in groups]


def _breaks_off(line: Line, following: Line) -> bool:
    """Whether a sentence stops short here, as opposed to a subheading, which needs no stop."""
    if len(line.text) < 40 or line.text.endswith(_ENDS) or following.heading:
        return False
    first_word = following.text.partition(" ")[0]
    return first_word not in OPENERS and not split_enumerators(following.text)[0]


def _best_run(candidates: list[_Candidate]) -> list[_Candidate]:
    """The rising run with the fewest gaps, which table cells and footnotes do not fit into."""
    best_by_number: dict[int, _Candidate] = {}
    for candidate in candidates:
        gain = 0.5 if candidate.number == 1 else 0.0
        for gap in range(1, _LONGEST_GAP + 1):
            earlier = best_by_number.get(candidate.number - gap)
            if earlier and earlier.score - 0.15 * (gap - 1) > gain:
                gain, candidate.previous = earlier.score - 0.15 * (gap - 1), earlier
        weight = 1.2 if candidate.marked else 1.0 if candidate.alone else 0.7
        candidate.score = gain + weight - 0.3 * (candidate.cuts is not None)
        rival = best_by_number.get(candidate.number)
        if rival is None or candidate.score > rival.score:
            best_by_number[candidate.number] = candidate
    run = []
    last = max(best_by_number.values(), key=lambda c: c.score, default=None)
    while last:
        run.append(last)
        last = last.previous
    return run[::-1]


def _is_credible(run: list[_Candidate], lines: list[Line]) -> bool:
    if any(candidate.marked for candidate in run):
        return True
    if not run:
        return False
    first, last = run[0], run[-1]
    covered = sum(len(line.text) for line in lines[first.index : last.index + 2])
    if sum(len(line.text) for line in lines) > max(_SHORT_TEXT, 4 * covered):
        return False  # footnotes or a table
    anywhere = sum(c.cuts is not None and not _is_printed_line(lines[c.cuts]) for c in run)
    if 2 * anywhere > len(run) and not _come_in_stacks(run):
        return False  # page numbers
    if len(run) == 1:
        return first.alone and (first.number == 1 or first.index == 0) and first.number < 1000
    consecutive = last.number - first.number == len(run) - 1
    return len(run) >= _FEWEST_RUN_IN or consecutive or all(c.alone for c in run)


def _is_printed_line(line: Line) -> bool:
    return len(line.text) <= _LONGEST_PRINTED_LINE


def _come_in_stacks(run: list[_Candidate]) -> bool:
    return all(candidate.alone for candidate in run) and 3 * len(_stacks(run)) <= 2 * len(run)


def _paragraph_starts(run: list[_Candidate], lines: list[Line], alone: set[int]) -> dict[int, int]:
    """The Randnummern by the index of the line that they begin at."""
    if run and _come_in_stacks(run):
        return _dealt_to_pages(run, lines, alone)
    if _follow_their_paragraphs(run, lines):
        return _moved_up(run, lines)
    # pdftotext often puts a number after the first line of its paragraph.
    taken = {candidate.index + candidate.alone for candidate in run}
    return {c.index if c.cuts is None or c.cuts in taken else c.cuts: c.number for c in run}


def _follow_their_paragraphs(run: list[_Candidate], lines: list[Line]) -> bool:
    """Numbers from the right margin do, so that no sentence comes after the last one."""
    if len(run) < 2 or run[0].number != 1 or not run[-1].alone:
        return False
    if lines[run[0].index + 1].heading in ("facts", "reasons"):  # NRW numbers its headings
        return False
    after = (line.text for line in lines[run[-1].index + 1 :])
    return not any(text.endswith((*_ENDS, "€", "Euro", "EUR", "DM")) for text in after)


def _moved_up(run: list[_Candidate], lines: list[Line]) -> dict[int, int]:
    starts = {}
    after_previous = 0
    for candidate in run:
        start = max(after_previous, candidate.index - 1)
        while start > after_previous and not _ends_paragraph(lines[start - 1]):
            start -= 1
        if not lines[start].resumes:
            starts[start] = candidate.number
        after_previous = candidate.index + 1
    return starts


def _ends_paragraph(line: Line) -> bool:
    return bool(line.heading) or line.text.endswith(_ENDS)


def _dealt_to_pages(run: list[_Candidate], lines: list[Line], alone: set[int]) -> dict[int, int]:
    """A PDF viewer copies a page's numbers after its text. They are given out if they add up."""
    starts: dict[int, int] = {}
    headings = (at for at, line in enumerate(lines) if line.heading in ("facts", "reasons"))
    page_start = min(next(headings, 0), run[0].index)
    for stack in _stacks(run):
        paragraphs = [
            at
            for at in range(page_start, stack[0].index)
            if not (at in alone or lines[at].heading or lines[at].resumes)
            and not is_enumerator(lines[at].text)
        ]
        if len(paragraphs) == len(stack):
            starts.update(zip(paragraphs, (c.number for c in stack), strict=True))
        else:
            starts.update(dict.fromkeys(paragraphs, UNKNOWN_NUMBER))
        page_start = stack[-1].index + 1
    return starts
