"""What the reasons say of each remedy: "Die Revision des Klägers hat keinen Erfolg"."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from rulings.german.logic import IF_AT_ALL, NOT
from rulings.german.parentheses import without_parentheses
from rulings.german.rules import Rule, one_of, some_words, whole
from rulings.law.remedies import Rank
from rulings.record.parties import parties_in
from rulings.record.remedy_names import REMEDY, Named, named_by
from rulings.ruling import Outcome, Remedy, Sentence


class Verdict(NamedTuple):
    remedy: Named
    outcome: Outcome
    on_a_part: bool  # "Im Übrigen …", "…, soweit …"
    sentence: Sentence


_VERB = one_of("ist sind hat haben bleibt bleiben erweist erweisen erzielt erzielen führt führen")
_CAUSE = r"(?:weil|da|denn|so ?da(?:ss|ß)|ohne da(?:ss|ß))"
# All that may stand before the remedy's article, which is then the subject's.
_OPENS = Rule(
    r"^(?!D(?:er|ie|as) |Er |Sie |Ander[en]*falls|Dann|Sonst|In (?:diesem|einem solchen) Fall)"
    rf"(?:(?:Soweit|Hinsichtlich) [^;]{{0,300}}?, |[A-Z]\w+ {some_words(4)})"
    rf"(?P<verb>{_VERB}) (?:sich |auch )?(?:d(?:ie|er|as)|beide) ",
    r"^(?:(?:(?:Auch|Denn) d|D)(?:ie|er|as)|(?:Sein|Ihr)e?|Beide) ",
    matches=[
        "Die Berufung ist begründet.",
        "In der Sache hat die Berufung Erfolg.",
        "Soweit sie den Zins betrifft, ist die Klage unbegründet.",
    ],
    rejects=["Andernfalls ist die Klage unbegründet.", "Er meint, die Klage sei begründet."],
)
_ATTRIBUTE = re.compile(r"(?<!\w)(?!die |der |eine |seine |ihre )[a-zäöü]\w+e[nsr]? $")
_PRONOUN = Rule(
    rf"(?:Sie|Er|Es|Diese[rs]?) {_VERB} |In der Sache (?:hat|ist|bleibt) [se]",
    matches=["Sie ist unbegründet.", "In der Sache hat sie keinen Erfolg."],
    rejects=["Sie rügt das ohne Erfolg."],
)
# Up to the verb of the main clause.
_AFTER_THE_NAME = Rule(
    rf"(?:(?!, {_CAUSE} )[^;]){{0,300}}?(?<!\w){_VERB} (?![.,])",
    matches=[" des Klägers ist begründet"],
    rejects=[" scheitert"],
)
_INSERTED = Rule(
    r" [-–] [^–]{0,300}? [-–](?= )",
    r", (?:wie|soweit [^,]* zulässig) [^,]{0,90},",
    r", die [^,]{0,200},(?= unbegründet)",
    matches=[
        "Die Klage ist – wie dargelegt – unbegründet.",
        "Die Klage ist, soweit sie zulässig ist, unbegründet.",
    ],
    rejects=["Die Klage ist, soweit sie den Zins betrifft, begründet."],
)
# Where a verdict ends and its reason begins.
_GROUND = Rule(
    rf",? {_CAUSE} |; (?!im [Üü]brigen|ansonsten)|, (?:die |der |das |[A-Z])",
    matches=["ist unbegründet, weil er gezahlt hat", "ist unbegründet; er hat gezahlt"],
    rejects=["ist teils begründet; im Übrigen nicht"],
)
_FAILS = Rule(
    whole(
        rf"un(?:begründet|zulässig|statthaft)|erfolglos|Erfolg {some_words(3)}versagt|"
        rf"(?:keinen|ohne) {some_words(1)}Erfolg",
        rf"nicht {some_words(1)}(?:begründet|zulässig|statthaft)|keine \w* ?Aussicht auf Erfolg",
        r"(?<!nicht )(?:zurückzuweisen|abzuweisen|abzulehnen|zu verwerfen)",
    ),
    matches=["ist nicht begründet", "hat keinen Erfolg"],
    rejects=["ist begründet"],
)
_SUCCEEDS = Rule(
    whole("begründet|Erfolg|Teilerfolg|erfolgreich|zur (?:Aufhebung|Änderung|Zurückverweisung)"),
    rf"\bzu[mr]? {some_words(7)}\w*(?:[Ää]nderung|[Ee]instellung|[Bb]eschränkung|Wegfall)\b"
    r"(?=.*[Üü]brigen)",
    matches=["ist begründet", "führt zur Aufhebung"],
    rejects=["ist zulässig"],
)
_NO_VERDICT = Rule(
    whole("voraussichtlich|insofern"),
    whole(NOT, IF_AT_ALL, "ob|worden|wurde|gehabt|geblieben|eingelegt"),
    whole(r"damit begründet|(?:frist|form)\w+|rechtzeitig|ordnungsgemäß|ausreichend|Aussicht"),
    r"\bha(?:t|ben) (?!.*(?:\bist|\bsind|Erfolg|erfolg)).*\bbegründet",  # he has given grounds
    matches=["ist nur begründet, wenn er zahlt", "hat der Verteidiger begründet"],
    rejects=["ist begründet"],
)
_PARTLY = Rule(
    whole(r"teilweise|zum Teil|teils|überwiegend|Teilerfolg|weitgehend|größtenteils"),
    r"im [Ww]esentlichen",
    rf"zu einem {some_words(1)}Teil\b|(?:[Tt]enor|formel|[Ss]pruch) {some_words(2)}Umfang",
    r"Umfang de[rs] \w*(?:formel|[Tt]enors)",
    r"(?:(?:ersichtlich|erkennbar|ergebend|tenoriert|ausgesprochen)en|gering\w+) (?:\w+ )?"
    r"(?:Umfang|Erfolg)|\b(?:nur|lediglich) (?!deshalb|vorläufig)",
    matches=["hat nur in geringem Umfang Erfolg"],
    rejects=["hat in vollem Umfang Erfolg"],
)
_ON_A_PART = Rule(
    whole(r"(?:[Ii]n)?[Ss]oweit|[Hh]insichtlich|[Bb]ezüglich|[Ii]m Hinblick|in Bezug|betreff\w+"),
    whole(r"[Aa]nsonsten|[Dd]arüber ?hinaus|in (?:dies|verbleibend)\w+ Umfang|wegen \w+ \d{4}"),
    r"(?<!auch )\b[Ii]m [Üü]brigen\b(?! (?:auch )?zulässig)|[Ww]eiter ?gehende",
    r"(?:[Hh]aupt|[Hh]ilfs)(?:antr|begehr|weise)|ntr[aä]g\w* zu \d|[Aa]usspr[uü]ch|Schuldspr",
    matches=["Im Übrigen ist die Klage unbegründet."],
    rejects=["Die auch im Übrigen zulässige Klage ist unbegründet."],
)
_FINDS_NO_ERROR = Rule(
    r"Die (?:Nach|Über)prüfung des Urteils auf ?[Gg]rund der Revision\w*(?: des Angeklagten)? hat "
    r"keinen Rechtsfehler zu\w* (?:\w+ ){1,3}ergeben",
    matches=[
        "Die Nachprüfung des Urteils aufgrund der Revision hat keinen Rechtsfehler "
        "zu ihrem Nachteil ergeben."
    ],
    rejects=["Die Nachprüfung des Urteils hat zum Schuldspruch keinen Rechtsfehler ergeben."],
)
# A verdict has one of these words. "Nicht statthaft" alone may be said of a further appeal.
_JUDGES = Rule(
    "rfolg|begründet|unzulässig|zur Aufh",
    r"(?:zuweisen|abzulehnen|zu verwerfen)\.$",
    _FINDS_NO_ERROR,
    matches=["Die Klage hat Erfolg.", "Die Berufung ist zurückzuweisen."],
    rejects=["Die Rechtsbeschwerde ist nicht statthaft."],
)
_NO_REMEDY = re.compile(r"(?<!Anhörungs)(?<!Gehörs)[Rr]üge|egehren|Widerspruch|Eingabe|Sachbeschw")
_KIND = re.compile(
    r"(?:anschluss|wider|hilfs|rechts|verfassungs)?"
    r"(?:revision|berufung|beschwerde|klage(?!antr)|antr[aä]g|mittel|rüge|erinnerung)"
)
_LONGEST = 600  # characters
_MOST = 60  # each is compared with each remedy


def verdicts_in(reasons: list[Sentence]) -> list[Verdict]:
    found = (
        verdict
        for place, s in enumerate(reasons)
        if len(s.text) < _LONGEST and _JUDGES.may_match(s.text)
        for verdict in _verdicts(s, reasons[place - 1].text if place else "")
    )
    return list(islice(found, _MOST))


def verdict_on(remedy: Remedy, verdicts: list[Verdict], is_alone: bool) -> Outcome | None:
    return summed_up(v for v in verdicts if _is_about(v.remedy, remedy, is_alone))


def summed_up(verdicts: Iterable[Verdict]) -> Outcome | None:
    """What the verdicts on one remedy come to, if they agree and cover all of it."""
    said = {(verdict.outcome, verdict.on_a_part) for verdict in verdicts}
    on_all = {outcome for outcome, on_a_part in said if not on_a_part}
    if {"granted", "dismissed"} <= on_all and "partly_granted" not in on_all:
        return None
    outcomes = {outcome for outcome, _ in said}
    return "partly_granted" if len(outcomes) > 1 else next(iter(on_all), None)


def names_the_same(name: str, other: str) -> bool:
    """ "Die Beschwerde" may be the "Nichtzulassungsbeschwerde", but no "Rechtsbeschwerde"."""
    return _kind(name) == _kind(other)


def _kind(name: str) -> str:
    found = _KIND.search(name.partition(" auf ")[0].lower())
    return found[0].replace("ä", "a") if found else name


def _is_about(named: Named, remedy: Remedy, is_alone: bool) -> bool:
    is_any_appeal = named.name.startswith("Rechtsmittel") or remedy.name == "Rechtsmittel"
    is_appeal = named.rank > Rank.ACTION and remedy.is_appeal
    if not names_the_same(named.name, remedy.name) and not (is_any_appeal and is_appeal):
        return False
    if not named.whose or not (parties := parties_in(named.whose)):
        return is_alone
    if named.whose == remedy.brought_by:
        return True
    return is_alone and (not remedy.parties or list(parties) == remedy.parties)


def _verdicts(sentence: Sentence, before: str) -> Iterator[Verdict]:
    text = sentence.text
    if _FINDS_NO_ERROR.match(text):
        yield Verdict(Named(Rank.ON_THE_LAW, "Revision", None), "dismissed", False, sentence)
        return
    if opens := _OPENS.match(text):
        if not REMEDY.may_match(text):
            return
        text = _INSERTED.sub("", without_parentheses(text))
        found = _subject(text, opens.end())
        is_inverted = bool(opens["verb"])
        rest = found and (found if is_inverted else _AFTER_THE_NAME.match(text, found.end()))
        if not found or not rest:
            return
        start = rest.end() if is_inverted else text.rindex(" ", 0, rest.end() - 1)
        scope = text[: opens.end()] + text[max(opens.end(), found.start() - 16) : start][:90]
    elif _PRONOUN.match(text):
        names = (m for m in REMEDY.finditer(before) if not _NO_REMEDY.search(named_by(m).name))
        found = max(names, key=lambda match: named_by(match).rank, default=None)
        text, start, scope = without_parentheses(text), 0, ""
    else:
        return
    predicate = _GROUND.split(text[start:], 1)[0]
    if found and (
        outcome := _outcome(f"{opens['verb'] or ''} {predicate}" if opens else predicate)
    ):
        if outcome == "dismissed" and "eitergehende" in scope and "Im" not in scope:
            outcome = "partly_granted"
        on_a_part = outcome != "partly_granted" and _ON_A_PART.search(f"{scope} {predicate}")
        yield Verdict(named_by(found), outcome, bool(on_a_part), sentence)


def _subject(text: str, start: int) -> re.Match[str] | None:
    """The remedy that heads the phrase, not the one in "die auf die Klage ergangene Verfügung"."""
    for found in REMEDY.regex.finditer(text, start):
        before = text[start : found.start()]
        if len(before) > _LONGEST // 2 or re.search(rf"\b{_VERB} ", before):
            break
        is_head = not before or _ATTRIBUTE.search(before[-40:])
        if is_head and not _NO_REMEDY.search(named_by(found).name):
            is_genitive = before.endswith("en ") and not found[0].split()[0].endswith(("n", "l"))
            return None if is_genitive else found
    return None


def _outcome(predicate: str) -> Outcome | None:
    rest = _FAILS.sub("", predicate)
    fails, succeeds = rest != predicate, _SUCCEEDS.search(rest)
    if not (fails or succeeds) or _NO_VERDICT.search(rest):
        return None
    if succeeds:
        is_less = _PARTLY.search(rest) and "brigen zur Aufhebung" not in rest
        return "partly_granted" if fails or is_less else "granted"
    if re.search("überwiegend|weitgehend|im [Ww]esentlichen|teilweise|zum Teil", rest):
        return "partly_granted" if "überwiegend" in rest else None
    return "dismissed"
