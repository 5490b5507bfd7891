"""The sentence in which the ruling says who wants what."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from models.digest.case import Case
from models.digest.common_words import PARTIES
from models.digest.nouns import noun_of
from models.digest.phrases import Link, read_link, read_phrase, tokens_of
from models.digest.sentences import SETS_ASIDE, edited, joined, points_elsewhere, without_eu_titles
from models.digest.shortening import trimmed
from models.digest.subject.forms import FORMS, PARTY, PROCEEDINGS, SIGNS, Form
from models.digest.terms import is_person
from models.digest.things import TELLING, weight_of, with_attributes
from models.holding.drafting.edits.references import points_back
from models.holding.drafting.vetoes.sentence import is_whole
from models.summarizer import Passage
from rulings.german.clauses import main_verb
from rulings.german.logic import NOT_AND_NO
from rulings.german.parentheses import without_parentheses
from rulings.german.rules import Rule, one_of, some_words
from rulings.german.words import capitalized
from rulings.record.dates import DATE
from rulings.ruling import Sentence


class Subject(NamedTuple):
    passage: Passage
    matter: Sequence[Link] = ()  # the thing in dispute, for the title


_NAMED = rf"[Dd](?:er|ie) (?:weitere |klagende )?{PARTY}(?: zu \d\.?\)?)?"
_PARTY = re.compile(rf"(?<! an )(?<!gegen )\b{_NAMED}")
_PRONOUN = re.compile(r"^(?:Er|Sie)\b|(?<=[nte] )(?:er|sie)\b")
_ACTS = Rule(
    rf"\b[Dd](?:er|ie|as) {some_words(2)}{PARTY}",
    rf"^D(?:er|ie|as) (?:{some_words(1)}{PROCEEDINGS}|[^,]{{0,100}} {PARTY})",
    _PRONOUN.pattern,
    r"^Mit (?:ihre|seine)[mr] ",
    r"^Das \w+gericht hat [^,]{0,80}?Klage",
    # A journalist for the publisher who sues, or an applicant whom the ruling calls by name.
    r"\b(?:beantragte|bat) (?:ein \w+ de[sr] |d(?:er|ie) [A-Z]{3,} |Herr |Frau )",
    matches=["Im Mai bat der Kläger um Auskunft."],
    rejects=["Das Gesetz verlangt die Schriftform."],
)
_RULING = r"\w*(?:[Uu]rteil|[Bb]eschl[uü]ss|Entscheidung)"
_BESIDE_THE_POINT = Rule(
    # It is only about the appeal.
    r"(?:Zulassung|Nichtzulassung) der (?:Revision|Berufung)|\b(?:[Hh]ier|[Dd]a)gegen\b",
    rf"(?:Aufhebung|Wiederherstellung|Abänderung) de[sr] {some_words(1)}{_RULING}",
    rf"gegen (?:diese[ns]?|das|den) {some_words(1)}{_RULING}|Vorentscheidung",
    rf"(?:Klage|Berufung|Revision|Antrag|Beschwerde) {some_words(2)}(?:ab|zurück)zu",
    r"(?:[Bb]egehren|[Aa]ntrag) weiter\.|Klage?abweisung",
    # It adds to an earlier request.
    r"^(?:Hilfsweise|Vorsorglich|Ferner|Zudem|Außerdem|Daneben|Zugleich|Des Weiteren|Weiter)\b",
    r"^(?:Im Einzelnen|Konkret|[^,]{0,30}hilfsweise) |\bdaraufhin\b|\bum (?:Frist)?[Vv]erlängerung",
    # It tells of what the other side once asked for, or of an earlier suit.
    r"\b(?:bat|verlangte) d(?:er|ie) (?:Beklagte|Antragsgegner)|\bstritten\b|vor dem Landgericht",
    r"\b(?:begehr|verlang)\w+ [^,]{0,80} nicht als ",
    matches=["Mit der Beschwerde erstrebt er die Zulassung der Revision."],
    rejects=["Der Kläger begehrt die Zulassung zum Studium."],
)
_WITH_A_LETTER = rf"(?:[Mm]it|[Dd]urch|[Pp]er) {some_words(2)}[A-Z][\w-]+ vom"
_PAPER = rf"(?:{_WITH_A_LETTER}|[Uu]nter dem|[Aa]m) (?:{DATE})"
_DATED_OPENING = Rule(
    rf"^{_PAPER} (?P<verb>[a-zäöü]+) (?P<who>{_NAMED})"
    r"(?=,? (?!und |de[sr] [A-Z]|ein\w* [\w ]*,)(?P<next>\w+))",
    matches=["Mit Schreiben vom 2. Mai 2020 beantragte der Kläger Einsicht."],
    rejects=["Der Kläger beantragte Einsicht."],
)
_NEEDLESS = Rule(
    rf"(?<=[a-z]) {_PAPER}(?= (?:bei|beim|d\w+|[A-Z]\w+) | beantragt)(?<!gegen)",
    SETS_ASIDE,
    matches=["Er beantragte am 2. Mai 2020 bei der Stadt Einsicht."],
    rejects=["Er wendet sich gegen den Bescheid vom 2. Mai 2020."],
)
# With these, the thing that is named is not what the party wants to have.
_NOT_WANTED = Rule(
    one_of("untersag unterlass aufzuheben festzustellen nichtig verbiet abzu zurückzu beseitig"),
    r"\b(?:nicht|kein\w*)\b",
    matches=["Er begehrt, ihr die Herausgabe zu untersagen."],
    rejects=["Er begehrt die Herausgabe."],
)
_LEANS_ON = Rule(
    r"\b(?:darauf bezogen|diesbezüglich|in Rede stehend)|[a-z] (?:dessen|deren) \w+ Informationen",
    matches=["Er begehrt Einsicht in die darauf bezogenen Akten."],
    rejects=["Er begehrt Einsicht in die Akten."],
)
_FIRST_QUESTION = Rule(
    r"^(?P<request>[^:?]{0,300}folgende[^:?]{0,60}): „?(?:1\. |[–-] )?(?P<question>[^?]{20,220}\?)",
    matches=["Er begehrt, folgende Auskünfte zu erteilen: 1. Wer hat die Halle gebaut? 2. Wann?"],
    rejects=["Er begehrt folgende Akten: die Bauakte."],
)
_LOOSE_END = re.compile(r" ?,(?: Az\.)?$")
_OPENS_INSOLVENCY = re.compile(
    "Eröffnung [^,]*nsolvenzverfahren|nsolvenzverfahren [^,]*zu eröffnen"
)
_WANTS = re.compile(r"(?:begehr|verlang|erstreb|beanspruch|beantrag)\w+")
_REQUEST = "Das Vorabentscheidungsersuchen"
_HOW_FAR, _HOW_FAR_IN_FACTS = 36, 150  # sentences
_LEAST_SCORE = 1.2
_LONG, _TOO_LONG, _TWO = 46, 72, 60  # words of one sentence, and of two


def statement(case: Case, point: Sequence[Link]) -> Subject | None:
    """Of several requests, the one that names the `point` of law is the one in dispute."""
    found = sorted(_statements(case, point), key=lambda entry: -entry[0])
    subjects = (
        _subject(case, place, form) for score, place, form in found[:4] if score >= _LEAST_SCORE
    )
    return next(filter(None, subjects), None)


def _statements(case: Case, point: Sequence[Link]) -> Iterator[tuple[float, int, Form]]:
    paragraphs = case.ruling.paragraphs
    for place, sentence in enumerate(case.sentences[:_HOW_FAR_IN_FACTS]):
        in_facts = paragraphs[sentence.paragraph].section == "facts"
        if not in_facts and place >= min(_HOW_FAR, case.first_verdict + 8):
            return
        if sentence.voice == "lower_court" or SIGNS.isdisjoint(case.words[place]):
            continue
        if form := next((form for form in FORMS if _states(form, sentence.text)), None):
            places = range(place, place + 1 + _is_open(case, place))
            terms = min(sum(map(case.weight_at, places)), 1.5)
            length = min(sum(len(case.words[place]) for place in places), _TOO_LONG)
            score = form.worth + 1.5 * terms - max(length - _LONG, 0) / 25
            score -= min(place, 12) / 10 if in_facts or form.worth > 3 else 0.5
            score += 1.2 * (
                bool(point) and all(link.word[:-2] in sentence.text for link in point[:2])
            )
            score -= 2.5 * (form.worth < 2 and bool(_OPENS_INSOLVENCY.search(sentence.text)))
            score -= 2.5 * (terms < 0.1 and place > 1) + 1.2 * (place > case.first_verdict)
            score -= 3 * any(
                _BESIDE_THE_POINT.search(case.sentences[n].text, 0, 160) for n in places
            )
            yield score, place, form
            is_referred = "Vorabentscheidung" in sentence.text
            if place < 3 and score > 4 and form.worth > 2 and not is_referred:
                return


def _states(form: Form, text: str) -> bool:
    said = form.rule.search(text)
    if not said or (form.worth < 4 and not _ACTS.search(text, 0, said.end() + 50)):
        return False
    finite = main_verb(text)
    if finite and finite.verb.tense in ("subjunctive", "unreal"):
        return False
    is_main_verb = said.start() == finite.start if finite else "," not in text[: said.start()]
    in_main_clause = is_main_verb or not said.start() or text.endswith(" und ", 0, said.start())
    return in_main_clause and NOT_AND_NO.isdisjoint(text[said.end() :].split(maxsplit=4)[:4])


def _is_open(case: Case, place: int) -> bool:
    """ "Der Kläger beantragt," has its request in the next paragraph."""
    return case.sentences[place].text.endswith((",", ":")) and place + 1 < len(case.sentences)


def _subject(case: Case, place: int, form: Form) -> Subject | None:
    sources = case.sentences[place : place + 1 + _is_open(case, place)]
    text = " ".join(sentence.text for sentence in sources)
    text = edited(without_eu_titles(re.sub(r"^(?:Es|Dieses Ersuchen)(?= ergeht)", _REQUEST, text)))
    if asked := _FIRST_QUESTION.match(text):
        text = asked["request"]
    text = _LOOSE_END.sub("", text)
    text = text.replace('"', "") if text.count('"') == 1 and "„" not in text else text
    text += "" if text.endswith((".", ":", "“", '"')) else "."
    said = form.rule.search(text)
    pronoun = _PRONOUN.search(text, 0, said.end() + 5) if said else None
    if pronoun and not _PARTY.search(text, 0, pronoun.start()):
        if not (named := _named_before(case, place, masculine=len(pronoun[0]) == 2)):
            return None
        text = capitalized(f"{text[: pronoun.start()]}d{named[0][1:]}{text[pronoun.end() :]}")
        sources = [named[1], *sources]
    if (dated := _DATED_OPENING.match(text)) and (
        dated["next"].islower() or noun_of(dated["next"])
    ):
        text = f"D{dated['who'][1:]} {dated['verb']}{text[dated.end() :]}"
    text = _NEEDLESS.sub("", text)
    if not (said := form.rule.search(text)):
        return None
    if asked:
        text = f"{text.removesuffix('.')}: {asked['question']} …"
        return Subject(Passage(text, tuple(sources)))
    matter = matter_in(text[said.end() :], form.joiners)
    return _readable(case, place, Subject(Passage(text, tuple(sources)), matter), said)


def _readable(case: Case, place: int, subject: Subject, said: re.Match[str]) -> Subject | None:
    """As it is, after the sentence on which it leans, or cut short."""
    (passage, matter), text = subject, subject.passage.text
    reads_alone = _is_whole(text) and (place == 0 or not _leans_back(text))
    if not reads_alone and _is_whole(text) and (before := _antecedent(case, place, text)):
        return Subject(joined(before, passage), matter)
    if not reads_alone or text.count(" ") > _LONG:
        is_bearable = reads_alone and text.count(" ") <= _TOO_LONG
        short = _in_short(text, said, matter)
        if short and (weight_of(case, matter) >= TELLING or not is_bearable):
            text = short
        elif not is_bearable:
            return None
    return Subject(Passage(text, passage.sources), matter)


def _is_whole(text: str) -> bool:
    lists = re.search(r"[:,] „?(?:[–-]|1\.|a\)) |\?|folgend", text)
    return is_whole(text) and not (lists or points_elsewhere(text))


def _leans_back(text: str) -> bool:
    """ "Mit seiner Klage verlangt der Kläger" names in time whom it means."""
    named = re.sub(r"^Mit (?:sein|ihr)e[mr] ", "Mit der ", text)
    return points_back(named) or _LEANS_ON.search(text) is not None


def _antecedent(case: Case, place: int, text: str) -> Passage | None:
    """The sentence that tells what "dieser Betrag" is, if both are short enough."""
    sentence = case.sentences[place - 1]
    if sentence.voice == "lower_court" or len(case.words[place - 1]) + text.count(" ") > _TWO:
        return None
    before = edited(sentence.text)
    finite = main_verb(before)
    is_told = finite and finite.verb.tense in ("present", "past") and place - 1 not in case.verdicts
    if is_told and _is_whole(before) and not (_leans_back(before) or "Einzelheiten" in before):
        return Passage(before, (sentence,))
    return None


def _in_short(text: str, said: re.Match[str], matter: Sequence[Link]) -> str | None:
    """Only the party, the verb and the thing."""
    party, links = _PARTY.search(text, 0, said.end() + 40), trimmed(matter, 170)
    if (
        not (party and len(links) > 1 and _WANTS.fullmatch(said[0]))
        or links[0].joiner
        or len(links) < min(len(matter) - 2, 4)
        or re.search("folgend|bezogen", " ".join(link.text for link in links))
    ):
        return None
    if _NOT_WANTED.search(text, said.end()) and "," in text[said.end() : text.find(links[0].word)]:
        return None
    return f"D{party[0][1:]} {said[0]} {' '.join(link.text for link in links)}."


def _named_before(case: Case, place: int, masculine: bool) -> tuple[str, Sentence] | None:
    for sentence in reversed(case.sentences[max(place - 3, 0) : place]):
        if party := _PARTY.match(sentence.text):
            return (party[0], sentence) if party[0].startswith("Der") == masculine else None
        if not sentence.text.startswith("Er " if masculine else "Sie "):
            break
    return None


def matter_in(text: str, joiners: tuple[str, ...]) -> list[Link]:
    """The first noun phrase that one of `joiners` opens, and that names no party."""
    text = re.sub(r"^.{0,200}? zu (?:verpflichten|verurteilen),", "", without_parentheses(text))
    text = re.sub(r' (?:u\. ?a\.|unter anderem|insbesondere)(?= )|[„“”"]', "", text)
    text = with_attributes(text)
    tokens, place, after_noun = tokens_of(text), 0, False
    while place < len(tokens) and tokens[place] not in ("ob", "dass", "daß", ";", ":", "weil"):
        link = read_link(tokens, place)
        is_object = link and link.joiner in joiners and link.article not in ("dem", "einem")
        is_thing = (
            link and link.noun and not (link.word.startswith(PARTIES) or is_person(link.noun))
        )
        # "dem Ministerium für Umwelt, Naturschutz und ...", "der Stadt der Stiftung"
        goes_on = link and (
            link.is_genitive if after_noun else tokens[place - 3 : place : 2] == ["für", ","]
        )
        is_aside = place > 0 and tokens[place - 1] in "–-"
        if is_object and is_thing and not (goes_on or is_aside):
            return _what_is_asked_for(read_phrase(tokens, place))
        place, after_noun = (link.end, True) if link else (place + 1, False)
    return []


def _what_is_asked_for(links: list[Link]) -> list[Link]:
    """Of "eines Antrags des Vereins auf Zugang", only "Zugang"."""
    if links[0].word.startswith(("Antrag", "Anträg", "Klage")):
        return next((links[n:] for n in (1, 2) if links[n:] and links[n].joiner == "auf"), links)
    return links
