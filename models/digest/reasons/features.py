"""What tells a sentence that decides the case: its place in the argument, its words, its terms."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from models.digest.case import Case
from models.digest.reasons.context import argument_of
from rulings.german.dates import MONTHS
from rulings.german.logic import IF
from rulings.german.verbs import PAST
from rulings.ruling import Sentence

# Kinds of words, as few labels teach more about a kind than about each word.
_WORD_KINDS = {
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
    "besides": "auch Auch ferner Ferner schließlich Schließlich Übrigen ebenfalls zudem",
    "concludes": "danach Danach daher deshalb somit mithin Gemessen Maßstäben Grundsätzen demnach",
    "admissible": "statthaft zulässig statthafte zulässige Zulässigkeit fristgerecht Zulassung",
    "remands": "zurückzuverweisen aufzuheben Endentscheidung Zurückverweisung Aufhebung erneuten",
    "costs": "Kostenentscheidung Streitwert Streitwertfestsetzung Vollstreckbarkeit unanfechtbar",
    "legislature": "Gesetzgeber Gesetzgebers Wortlaut Zweck Entstehungsgeschichte",
    "precedent": "Rechtsprechung Bundesgerichtshof Bundesgerichtshofs Senat Senats entschieden",
    "condition": " ".join(IF),
    "unreal": "wäre wären hätte hätten würde würden könnte müsste sei seien habe",
    "date": " ".join(MONTHS),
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
    word: f"has {kind}" for kind, listed in _WORD_KINDS.items() for word in listed.split()
}
_OF_A_KIND = frozenset(_KIND_OF)
# These mean one thing where the remedy has failed, or the sentence denies, and another where not.
_ON_THE_JUDGMENT = {
    f"has {kind}" for kind in ("approves", "disapproves", "denial", "bars", "claim")
}
_ON_DENIAL = {f"has {kind}" for kind in ("bars", "besides", "cause", "party", "condition", "claim")}
_SHORTEST, _LONGEST = 6, 75  # words of a reason
_NEAR, _FAR = 3, 40  # sentences
_ON_TOPIC = 0.7  # the weight of a sentence's terms


Marks = tuple[str, ...]


class Candidate(NamedTuple):
    sentence: Sentence
    place: int  # in `Case.sentences`
    words: set[str]  # with "opens with Der" and "ends with nicht"
    groups: tuple[Marks, ...]  # its other features. A group recurs, and is weighed only once

    @property
    def marks(self) -> Marks:
        return sum(self.groups, ())


def candidates(case: Case) -> Iterator[Candidate]:
    """The court's own sentences in its argument, but for those deep in a side issue."""
    metadata, terms, paragraphs = case.ruling.metadata, set(case.weights), case.ruling.paragraphs
    has_failed, weight_of = metadata.outcome == "dismissed", case.weights.__getitem__
    argument, item_sizes, total = argument_of(case), _item_sizes(case), len(case.own)
    verdict, verdict_rank, verdicts = "none", -99, 0
    outline: tuple[str, ...] = ()
    for rank, place in enumerate(case.own):
        sentence, used = case.sentences[place], case.words[place]
        paragraph, distance = paragraphs[sentence.paragraph], rank - verdict_rank
        within = sentence.index - paragraph.sentences[0].index
        is_last, kind = sentence is paragraph.sentences[-1], case.verdicts.get(place)
        opens_item = paragraph.outline != outline or within == distance == 1
        outline, after = paragraph.outline, (min(verdicts, 3), verdict, min(distance, _FAR + 1))
        if kind:
            verdict, verdict_rank, verdicts = kind, rank, verdicts + (distance > 2)
        is_prominent = not within or distance <= _NEAR or total < _FAR
        if place not in argument or not _SHORTEST <= len(used) <= _LONGEST:
            continue
        distinct = set(used)
        topic = sum(map(weight_of, distinct & terms))
        if not is_prominent and topic <= _ON_TOPIC:
            continue
        share = item_sizes[outline[:2]] * 5 // total
        opened = item_sizes[outline] * 8 // total if opens_item else None
        groups = (
            _of_place(min(within, 3), is_last, rank * 5 // total, kind),
            _after_verdict(*after),
            _of_item(outline[-1], len(outline), share, opened) if outline else (),
            _of_kinds(frozenset(map(_KIND_OF.__getitem__, distinct & _OF_A_KIND)), has_failed),
            _of_size(min(len(used) // 8, 6), min(int(topic * 2.5), 8)),
        )
        distinct.update((f"opens with {used[0]}", f"ends with {used[-1]}"))
        yield Candidate(sentence, place, distinct, groups)


@cache
def _of_place(within: int, is_last: bool, fifth: int, verdict: str | None) -> Marks:
    """In its paragraph, and in the court's own reasons."""
    end = ["ends paragraph" if within else "is paragraph"] * is_last
    return f"in paragraph {within}", f"fifth {fifth}", *end, *[f"verdict {verdict}"] * bool(verdict)


@cache
def _after_verdict(count: int, kind: str, distance: int) -> Marks:
    near = distance if distance <= _NEAR else "few" if distance < 10 else "many"
    last = (f"{near} after {kind} verdict", f"{near} after a verdict") if distance <= _FAR else ()
    return f"verdicts before {count}", *last


@lru_cache(4096)
def _of_item(label: str, depth: int, share: int, opened: int | None) -> Marks:
    """The `share` of the reasons that its item takes, and that of the item it has `opened`."""
    inside = f"in item of size {min(share, 3)}"
    if opened is None:
        return (inside,)
    size = f"opens item of size {min(opened, 3)}"
    return inside, size, f"opens at depth {min(depth, 4)}", f"opens item {label}"


@cache
def _of_size(length: int, topic: int) -> Marks:
    return f"words {length}", f"terms {topic}"


@lru_cache(8192)
def _of_kinds(kinds: frozenset[str], has_failed: bool) -> Marks:
    outcome = "failed" if has_failed else "succeeded"
    sign = "denied" if "has denial" in kinds else "plain"
    return (
        *kinds,
        *[f"{kind}, {outcome}" for kind in kinds & _ON_THE_JUDGMENT],
        *[f"{kind}, {sign}" for kind in kinds & _ON_DENIAL],
    )


def _item_sizes(case: Case) -> Counter[tuple[str, ...]]:
    """The sentences under each item of the outline. The longest item argues the main point."""
    sizes: Counter[tuple[str, ...]] = Counter()
    for paragraph in case.ruling.paragraphs:
        if paragraph.section == "reasons" and paragraph.sentences[0].voice == "court":
            for depth in range(len(paragraph.outline)):
                sizes[paragraph.outline[: depth + 1]] += len(paragraph.sentences)
    return sizes
