"""What tells a sentence that decides the case: its place in the argument, its words, its terms."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from models.digest.case import Case
from rulings.german.verbs import PAST
from rulings.german.words import word_set
from rulings.ruling import Sentence

# Kinds of words, as few labels teach more about a kind than about each word.
_KINDS = {
    "approves": "Recht zutreffend Zutreffend rechtsfehlerfrei Rechtsfehlerfrei beanstanden richtig",
    "disapproves": "Unrecht rechtsfehlerhaft Rechtsfehlerhaft Entgegen verkannt unzutreffend",
    "cause": "weil da Da denn Denn indem mangels",
    "denial": "nicht kein keine keinen keiner keinem weder fehlt fehlte",
    "party": """Kläger Klägerin Klägers Beklagte Beklagten Antragsteller Antragstellerin Angeklagte
        Angeklagten Schuldnerin Beteiligte Beteiligten Antragstellers Antragsgegner""",
    "court below": """Berufungsgericht Berufungsgerichts Beschwerdegericht Beschwerdegerichts FG LSG
        Landgericht Landgerichts Verwaltungsgericht Verwaltungsgerichts Landesarbeitsgericht
        Oberverwaltungsgericht Strafkammer Arbeitsgericht Oberlandesgericht""",
    "this case": "hier vorliegend Vorliegend Streitfall vorliegenden streitgegenständlichen",
    "concedes": "zwar Zwar allerdings Allerdings zunächst Ausgangspunkt Ansatz Noch mag",
    "besides": "auch Auch ferner Ferner schließlich Schließlich Übrigen ebenfalls zudem Ebenso",
    "concludes": "danach Danach daher deshalb somit mithin Gemessen Maßstäben Grundsätzen demnach",
    "admissible": "statthaft zulässig statthafte zulässige Zulässigkeit fristgerecht Zulassung",
    "remands": "zurückzuverweisen aufzuheben Endentscheidung Zurückverweisung Aufhebung erneuten",
    "costs": "Kostenentscheidung Streitwert Streitwertfestsetzung Vollstreckbarkeit unanfechtbar",
    "legislature": "Gesetzgeber Gesetzgebers Wortlaut Zweck Entstehungsgeschichte",
    "precedent": "Rechtsprechung Bundesgerichtshof Bundesgerichtshofs Senat Senats entschieden",
    "condition": "wenn sofern soweit falls",
    "unreal": "wäre wären hätte hätten würde würden könnte müsste sei seien habe",
    "date": "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
    "claim": "Anspruch Ansprüche Anspruchs verlangen beanspruchen verpflichtet berechtigt",
    "finding": """wirksam unwirksam nichtig rechtmäßig rechtswidrig verjährt anfechtbar verletzt
        strafbar erfüllt gegeben verneint bejaht genügt""",
    "points back": "dies Dies diese Diese dieser diesen diesem Dabei dabei insoweit Insoweit",
    "turns": "jedoch aber indes indessen Doch hingegen Demgegenüber",
    "bars": "entgegen entgegensteht ausgeschlossen ausschließt scheitert scheidet",
    "rebuts": "Selbst Unerheblich unerheblich ändert Einwand Umstand Ebenso Ebensowenig Soweit",
    "limits": "nur erst allein lediglich bereits schon jedenfalls sondern",
    "standard": """Ernstliche Anordnungsgrund grundsätzliche Divergenz Rechtssache Zulassungsgrund
        summarischen Revisionsgericht Tatrichter Tatrichters revisionsrechtlich Beweiswürdigung""",
    "defines": "handelt stellt Sinne gilt setzt voraus gehören",
    "open": "ob Ob dahinstehen offen dahingestellt Frage",
}
_KIND_OF = dict.fromkeys(PAST, "has past") | {
    word: f"has {kind}" for kind, listed in _KINDS.items() for word in listed.split()
}
_OF_A_KIND = frozenset(_KIND_OF)
# These mean one thing where the remedy has failed, or the sentence denies, and another where not.
_ON_THE_JUDGMENT = {
    f"has {kind}" for kind in ("approves", "disapproves", "denial", "bars", "claim")
}
_ON_DENIAL = {f"has {kind}" for kind in ("bars", "besides", "cause", "party", "condition", "claim")}
_ON_THE_WINNER = {f"has {kind}" for kind in ("bars", "claim", "finding", "turns")}
_SENDS_BACK = word_set("zurückzuverweisen Zurückverweisung Endentscheidung wiedereröffneten")
_TURNS = word_set("""
    jedoch Jedoch aber Aber indes Indes indessen Doch Gleichwohl gleichwohl Dennoch
    dennoch allerdings
""")
_OPENING = 9  # words
_SHORTEST, _LONGEST = 6, 75  # words of a reason
_NEAR, _FAR = 3, 40  # sentences
_ON_TOPIC = 0.7  # the weight of a sentence's terms


class Candidate(NamedTuple):
    sentence: Sentence
    place: int  # in `Case.sentences`
    words: set[str]
    marks: list[str]  # the names of its other features


class _Place(NamedTuple):
    """Where a sentence stands in the argument."""

    place: int
    fifth: int  # of the court's own reasons
    in_paragraph: int
    opens_item: bool
    verdicts: int  # before it
    verdict: str  # the last one's kind
    distance: int  # from that, in sentences


def candidates(case: Case) -> Iterator[Candidate]:
    """The court's own sentences in the reasons, but for those deep in a side issue."""
    metadata, terms = case.ruling.metadata, set(case.weights)
    sections = {part for norm in metadata.norms[:2] for part in norm.split()[1:2]}
    item_sizes, argument = _item_sizes(case), range(_last_report(case), _guidance(case))
    for at in _places(case):
        sentence, used = case.sentences[at.place], case.words[at.place]
        if not _SHORTEST <= len(used) <= _LONGEST:
            continue
        distinct = set(used)
        weights = sorted(map(case.weights.__getitem__, distinct & terms))
        is_prominent = not at.in_paragraph or at.distance <= _NEAR or len(case.own) < _FAR
        if not is_prominent and sum(weights) <= _ON_TOPIC:
            continue
        kinds = frozenset(map(_KIND_OF.__getitem__, distinct & _OF_A_KIND))
        marks = [
            *_of_place(case, at, item_sizes),
            *_of_kinds(kinds, metadata.outcome == "dismissed", metadata.winner),
            f"words {min(len(used) // 8, 6)}",
            f"terms {min(int(sum(weights) * 2.5), 8)}",
            f"best term {int(weights[-1] * 3) if weights else 'none'}",
            f"opens with {used[0]}",
            f"ends with {used[-1]}",
        ]
        if at.place not in argument:
            marks.append("before the argument" if at.place < argument.start else "in the guidance")
        if not sections.isdisjoint(distinct):
            marks.append("has key norm")
        if not _TURNS.isdisjoint(_opening_of_next(case, at.place)):
            marks.append("before a turn")
        if "(vgl" in sentence.text or "(BGH" in sentence.text:
            marks.append("has citation")
        yield Candidate(sentence, at.place, distinct, marks)


def _opening_of_next(case: Case, place: int) -> list[str]:
    """A sentence that the next one turns against is mostly a concession."""
    return case.words[place + 1][:_OPENING] if place + 1 < len(case.words) else []


def _places(case: Case) -> Iterator[_Place]:
    verdict, verdict_rank, verdicts = "none", -99, 0
    outline: tuple[str, ...] = ()
    for rank, place in enumerate(case.own):
        sentence = case.sentences[place]
        paragraph = case.ruling.paragraphs[sentence.paragraph]
        in_paragraph, distance = sentence.index - paragraph.sentences[0].index, rank - verdict_rank
        opens_item = paragraph.outline != outline or (in_paragraph == 1 and distance == 1)
        outline, fifth = paragraph.outline, rank * 5 // len(case.own)
        yield _Place(place, fifth, in_paragraph, opens_item, min(verdicts, 3), verdict, distance)
        if kind := case.verdicts.get(place):
            verdict, verdict_rank, verdicts = kind, rank, verdicts + (distance > 2)


def _of_place(case: Case, at: _Place, item_sizes: Counter[tuple[str, ...]]) -> list[str]:
    sentence, total = case.sentences[at.place], len(case.own)
    paragraph = case.ruling.paragraphs[sentence.paragraph]
    marks = [
        f"in paragraph {min(at.in_paragraph, 3)}",
        f"fifth {at.fifth}",
        f"verdicts before {at.verdicts}",
    ]
    if at.distance <= _FAR:
        near = at.distance if at.distance <= _NEAR else "few" if at.distance < 10 else "many"
        marks += (f"{near} after {at.verdict} verdict", f"{near} after a verdict")
    if outline := paragraph.outline:
        marks.append(f"in item of size {min(item_sizes[outline[:2]] * 5 // total, 3)}")
    if outline and at.opens_item:
        marks += (
            f"opens item of size {min(item_sizes[outline] * 8 // total, 3)}",
            f"opens at depth {min(len(outline), 4)}",
            f"opens item {outline[-1]}",
        )
    if sentence is paragraph.sentences[-1]:
        marks.append("ends paragraph" if at.in_paragraph else "is paragraph")
    if kind := case.verdicts.get(at.place):
        marks.append(f"verdict {kind}")
    return marks


@lru_cache(8192)
def _of_kinds(kinds: frozenset[str], has_failed: bool, winner: str | None) -> tuple[str, ...]:
    outcome = "failed" if has_failed else "succeeded"
    sign = "denied" if "has denial" in kinds else "plain"
    return (
        *kinds,
        *[f"{kind}, {outcome}" for kind in kinds & _ON_THE_JUDGMENT],
        *[f"{kind}, {sign}" for kind in kinds & _ON_DENIAL],
        *[f"{kind}, {sign}, won by {winner}" for kind in kinds & _ON_THE_WINNER],
    )


def _item_sizes(case: Case) -> Counter[tuple[str, ...]]:
    """The sentences under each item of the outline. The longest item argues the main point."""
    sizes: Counter[tuple[str, ...]] = Counter()
    for paragraph in case.ruling.paragraphs:
        if paragraph.section == "reasons" and paragraph.sentences[0].voice == "court":
            for depth in range(len(paragraph.outline)):
                sizes[paragraph.outline[: depth + 1]] += len(paragraph.sentences)
    return sizes


def _guidance(case: Case) -> int:
    """Where the court, having quashed the ruling, turns to how the case goes on."""
    second_half = case.own[len(case.own) // 2 :] if case.ruling.metadata.remanded else ()
    ends = (place for place in second_half if not _SENDS_BACK.isdisjoint(case.words[place]))
    return next(ends, len(case.sentences))


def _last_report(case: Case) -> int:
    """Where the account of the ruling below ends, if it stands in the first half."""
    half = case.sentences[: len(case.sentences) // 2]
    return max((n for n, s in enumerate(half) if s.voice == "lower_court"), default=0)
