"""Randnummern that stand in the text: the numbers that count up through the ruling."""

import re
from dataclasses import dataclass

from rulings.abbreviations import OPENERS
from rulings.lines import Line, split_heading
from rulings.outline import split_enumerators

_LABEL = r"(?i:Randnummer|Randziffer|Rn\.?|Rz\.?|RdNr\.?|Abs\.(?= \d+$))"
_NUMBER = re.compile(
    rf"(?:{_LABEL} ?(?P<labelled>\d{{1,4}})(?: |$|(?=[A-ZÄÖÜ]))|\[(?P<bracketed>\d{{1,4}})\] ?"
    r"|(?P<bare>\d{1,4})(?:$| (?=\S)|(?=[A-ZÄÖÜ„][a-zäöü.IV]|[a-z]{1,2}\) )))"
)
_LONE_LABEL = re.compile(_LABEL)
_FIRST_CHARACTERS = frozenset("0123456789[RrA")
_LONGEST_GAP = 6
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
    in_sentence: bool = False
    after_first_line: bool = False  # of its paragraph, where pdftotext often puts it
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
    run = _best_run(candidates)
    if not _is_credible(run):
        run = []
    starts = _paragraph_starts(run, lines)
    run_in = {candidate.index: candidate.end for candidate in run}
    alone = {candidate.index for candidate in candidates if candidate.alone}
    cutting = {c.index for c in candidates if c.alone and (c.in_sentence or c.after_first_line)}
    numbered = []
    pending = None
    for index, line in enumerate(lines):
        pending = starts.get(index, pending)
        if index in alone or (len(line.text) < 11 and _LONE_LABEL.fullmatch(line.text)):
            continue
        pieces = split_heading(line.piece(run_in[index])) if index in run_in else [line]
        pieces[0].resumes = index - 1 in cutting
        pieces[0].margin_number, pending = pending, None
        numbered += pieces
    return numbered


def _candidates(lines: list[Line]) -> list[_Candidate]:
    candidates = []
    for index, line in enumerate(lines):
        if line.text[:1] not in _FIRST_CHARACTERS or not (match := _NUMBER.match(line.text)):
            continue
        number = int(match["labelled"] or match["bracketed"] or match["bare"])
        alone = match.end() == len(line.text)
        candidate = _Candidate(index, number, match.end(), alone, marked=not match["bare"])
        if index and _breaks_off(lines[index - 1].text, lines[min(index + 1, len(lines) - 1)].text):
            is_one_line = alone and len(lines[index - 1].text) <= _LONGEST_PRINTED_LINE
            candidate.after_first_line, candidate.in_sentence = is_one_line, not is_one_line
        candidates.append(candidate)
    return candidates


def _breaks_off(text: str, following: str) -> bool:
    """Whether a sentence stops short here, as opposed to a subheading, which needs no stop."""
    if len(text) < 40 or text.endswith(_ENDS):
        return False
    return following.partition(" ")[0] not in OPENERS and not split_enumerators(following)[0]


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
        candidate.score = gain + weight - 0.3 * candidate.in_sentence
        rival = best_by_number.get(candidate.number)
        if rival is None or candidate.score > rival.score:
            best_by_number[candidate.number] = candidate
    run = []
    last = max(best_by_number.values(), key=lambda c: c.score, default=None)
    while last:
        run.append(last)
        last = last.previous
    return run[::-1]


def _is_credible(run: list[_Candidate]) -> bool:
    if any(candidate.marked for candidate in run):
        return True
    if not run or 2 * sum(candidate.in_sentence for candidate in run) > len(run):
        return False  # page numbers fall anywhere
    if len(run) == 1:
        return run[0].alone and run[0].number < 1000
    consecutive = run[-1].number - run[0].number == len(run) - 1
    return len(run) >= _FEWEST_RUN_IN or consecutive or all(c.alone for c in run)


def _paragraph_starts(run: list[_Candidate], lines: list[Line]) -> dict[int, int]:
    """The Randnummern by the index of the line that they begin at."""
    # Numbers from the right margin follow their paragraph, as the last one shows.
    follow = len(run) > 1 and run[0].number == 1 and run[-1].alone
    if not (follow and run[-1].index == len(lines) - 1):
        return {c.index - c.after_first_line: c.number for c in run}
    starts = {}
    after_previous = 0
    for candidate in run:
        start = max(after_previous, candidate.index - 1)
        while start > after_previous and not (
            lines[start - 1].text.endswith(_ENDS) or lines[start - 1].heading
        ):
            start -= 1
        starts[start] = candidate.number
        after_previous = candidate.index + 1
    return starts


