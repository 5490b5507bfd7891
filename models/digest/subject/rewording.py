"""Words a sentence of the ruling so that it can be the subject, and reads alone."""

import re
from collections.abc import Sequence

from models.digest.case import Case
from models.digest.edits import SETS_ASIDE, edited, without_eu_titles
from models.digest.nouns import noun_of
from models.digest.passages import joined
from models.digest.phrases import Link
from models.digest.pointers import points_elsewhere
from models.digest.shortening import trimmed
from models.digest.statement import Statement
from models.digest.subject.below import as_a_view, is_reported, lacks_a_person
from models.digest.subject.features import is_open
from models.digest.subject.forms import PARTY, Form, form_of
from models.digest.thing_in_dispute import TELLING, matter_in, weight_of
from models.holding.drafting.edits.references import points_back
from models.holding.drafting.vetoes.sentence import is_whole
from models.summarizer import Passage
from rulings.german.clauses import main_verb
from rulings.german.dates import DATE
from rulings.german.logic import NOT
from rulings.german.rules import Rule, either, one_of, some_words, whole
from rulings.german.views import RIGHTLY, WRONGLY
from rulings.german.words import capitalized
from rulings.ruling import Sentence

_NAMED = rf"[Dd](?:er|ie) (?:weitere |klagende )?{PARTY}(?: zu \d\.?\)?)?+"
_OFFICE = r"das (?:\w+gericht|\w+amt|FA|FG)\b"
_PARTY = re.compile(rf"(?<! an )(?<!gegen )\b{_NAMED}")
_IS_NAMED = re.compile(r"D(?:er|ie|as) ")
_PRONOUN = re.compile(r"^(?:Er|Sie)\b|(?<=[a-zß] )(?:er|sie)\b")
_WITH_A_LETTER = rf"(?:[Mm]it|[Dd]urch|[Pp]er) {some_words(2)}[A-Z][\w-]+ vom"
_PAPER = rf"(?:{_WITH_A_LETTER}|[Uu]nter dem|[Aa]m) (?:{DATE})"
_THEN = "(?:An diesem|Am selben) Tage?|Hierauf|Daraufhin"
_DATED_OPENING = Rule(
    rf"^(?:{_PAPER}|{_THEN}) (?P<verb>[a-zäöü]+) (?P<who>{_NAMED}|{_OFFICE})"
    r"(?=,? (?!und |de[sr] [A-Z]|ein\w* [\w ]*,)(?P<next>\w+))",
    matches=["Mit Schreiben vom 2. Mai 2020 beantragte der Kläger Einsicht."],
    rejects=["Der Kläger beantragte Einsicht."],
)
_NEEDLESS = Rule(
    rf"(?<=[a-z]) {_PAPER}(?= (?:bei|beim|d\w+|[A-Z]\w+) | beantragt)(?<!gegen)",
    SETS_ASIDE,
    r"(?<=beantragt,) d(?:en|ie|as) (?:(?!soweit|hilfsweise).){5,260}? "
    r"(?:aufzuheben|abzuändern|zu ändern) (?:und|sowie)(?= d\w+ \w+ zu ver(?:pflichten|urteilen),)",
    r"(?<=[a-z]) daraufhin(?= )",
    r"(?<=[mr]) (?:hier|da)gegen (?:erhoben|gerichtet|eingelegt)en(?= )",
    matches=["Er beantragte am 2. Mai 2020 bei der Stadt Einsicht."],
    rejects=["Er wendet sich gegen den Bescheid vom 2. Mai 2020."],
)
_DOCUMENT = r"\w*(?:escheid|rteil|eschl[uü]ss|erfügung|ntscheidung|ntrag|Klage|gericht)\w{0,3}"
# What a long sentence can do without and stay true.
_DETAIL = Rule(
    rf" in (?:der )?(?:Gestalt|Fassung) de[sr] {_DOCUMENT} vom (?:{DATE})(?! und de[sr] )",
    rf"(?P<kept>\b(?:[Dd](?:e[mnrs]|ie|as)|\w+e[mnrs]) {_DOCUMENT}) vom (?:{DATE})"
    r"(?! (?:bis|und|sowie|bzw)|, (?:vom |\d))",
    r" \((?:§|Art\.|Az|Ziff|Nr\.|[A-Z]\w*(?:[Bb]latt|Bl\.))[^()]*\)",
    matches=["Er ficht den Bescheid vom 2. Mai 2020 an.", "Er rügt das Gehör (Art. 103 GG)."],
    rejects=["Er verlangt Miete vom 2. Mai 2020 an."],
)
# With these, the thing that is named is not what the party wants to have.
_NOT_WANTED = Rule(
    one_of("untersag unterlass aufzuheben festzustellen nichtig verbiet abzu zurückzu beseitig"),
    whole(NOT, "keinerlei"),
    matches=["Er begehrt, ihr die Herausgabe zu untersagen."],
    rejects=["Er begehrt die Herausgabe."],
)
_GIVES = Rule(
    r"zu ?(?:gewähren|erteilen|geben|über(?:lassen|senden|mitteln)|stellen|zahlen)\b|zugänglich",
    matches=["Er beantragt, ihm die Akte herauszugeben."],
    rejects=["Er beantragt, die Akte zu vernichten."],
)
_LEANS_ON = Rule(
    r"\b(?:darauf bezogen|diesbezüglich|in Rede stehend|in diesem Zusammenhang|begehrt nicht)",
    r"^Es (?:\w+te|entschied|wies|gab) d",  # a court or an office
    r"^Zwar |[a-z] (?:dessen|deren) \w+ Informationen",
    matches=["Er begehrt Einsicht in die darauf bezogenen Akten.", "Es versagte den Abzug."],
    rejects=["Er begehrt Einsicht in die Akten."],
)
_FIRST_QUESTION = Rule(
    r"^(?P<request>[^:?]{0,300}folgende[^:?]{0,60}): „?(?:1\. |[–-] )?"
    r"(?P<question>[^?]{20,220}(?:\?|\.$))",
    matches=["Er begehrt, folgende Auskünfte zu erteilen: 1. Wer hat die Halle gebaut? 2. Wann?"],
    rejects=["Er begehrt folgende Akten: die Bauakte."],
)
_LOOSE_END = re.compile(r" ?,(?: Az\.)?$")
_VERDICT = either(RIGHTLY, WRONGLY)
_MOTION = Rule(
    r"(?P<request>.{30,1200}? (?:zu \w+en|\w+zu\w+en|\w+ (?:ist|sind|hat|haben|wurden?)"
    r"|[a-zäöü]+(?=,$)))(?<!zu verpflichten)(?<!zu verurteilen)"  # to what, a list would say
    r"(?:[,.]$|, (?:hat|ist|bleibt|war|kann) (?:kein|ohne|Erfolg|nicht|un|zul|begr|nur|in der))",
    matches=["die Stadt zu verpflichten, ihm Einsicht zu gewähren, hat keinen Erfolg."],
    rejects=["die Stadt zu verpflichten, ihm Einsicht in die Akten"],
)
# What can go from the end of a sentence and leave it true.
_AFTERTHOUGHT = Rule(
    r"(?:,| und| sowie|;) (?:sowie |und )?(?:\d\. )?hilfsweise.*",
    r"(?<=[a-zß]), (?:weil|da|nachdem|wobei|obwohl) .*",
    r"(?<=[a-zß]); .*",
    matches=["Er beantragt, den Bescheid aufzuheben, hilfsweise, ihn zu ändern."],
    rejects=["Er beantragt Einsicht, soweit die Akten nicht geheim sind."],
)
_REVIEWS = Rule(
    rf"^(?:Das \w+ (?:hat|ist) {some_words(3)}{_VERDICT}|{_VERDICT} (?:hat|ist) das \w+) "
    rf"{some_words(2)}(?:entschieden|angenommen|erkannt|ausgegangen), da(?:ss|ß) "
    r"(?!.* da(?:ss|ß) )",
    matches=["Das FG hat im Ergebnis zu Recht entschieden, dass die Spende abziehbar ist."],
    rejects=["Das FG hat entschieden, dass die Spende abziehbar sei."],
)
_SAYS_IT_AT_ONCE = Rule(
    r"streiten|\w+ sich|(?:begehr|verlang|erstreb)\w+ |Streitig|Gegenst",
    matches=["Er wendet sich gegen den Bescheid."],
    rejects=["Er hat Einsicht beantragt."],
)
_RAISES = Rule(
    r"(?:klärungsbedürftig(?: sei)?|Rechtsfrage|Frage auf|grundsätzlich bedeutsam)\w*,? [„\"]?"
    r"(?P<question>ob [^„“\"?;]{30,400}?)[?.]?[“\"]?\.?$(?<! [a-z]\.)",
    matches=["Er hält die Frage für klärungsbedürftig, ob eine Spende an Parteien abziehbar ist."],
    rejects=["Die Rechtsfrage, ob er haftet, ist geklärt."],
)
_JUDGES_IT = Rule(
    r", (?:ist|sind|sei|hat|habe|lässt|bedarf|stellt|würde|rechtfertigt|kann) ",
    matches=["ob er haftet, ist geklärt"],
    rejects=["ob er haftet, wenn er zahlt"],
)
_WHOLE_MOTION = Rule(
    r" zu ver(?:pflichten|urteilen), .{20,}? (?:zu erteilen|zu gewähren)\b",
    matches=["sie zu verpflichten, ihm Einsicht in die Akten zu gewähren"],
    rejects=["sie zu verpflichten, ihm Einsicht in die Akten"],
)
_WANTS = re.compile(r"(?:begehr|verlang|erstreb|beanspruch|beantrag)\w+")
_THE_REQUEST = re.compile(r"^(?:Es|Dieses Ersuchen)(?= ergeht)")
_MANY_PARTIES = Rule(
    r"(Rahmen eines Rechtsstreits) (?:zum einen )?zwischen .{220,900}?(?= (?:wegen|betreffend) )",
    matches=[
        f"im Rahmen eines Rechtsstreits zwischen {'der Anna AG, ' * 20}und Bert wegen Pfandes"
    ],
    rejects=["im Rahmen eines Rechtsstreits zwischen Anna und Bert wegen Pfandes"],
)
_LISTS = Rule(
    r"[:,] „?(?:[–-]|1\.|a\)) |\?|folgend",
    r"^(?!.* zu[mr] ).* zu ver(?:pflichten|urteilen)\.$",  # to what, a list would have said
    matches=["Er beantragt, 1. die Akte vorzulegen."],
    rejects=["Er beantragt, die Akte vorzulegen."],
)
_NEEDS_A_CLAUSE = ("Verpflichtung", "Verurteilung", "Feststellung")
_REQUEST = "Das Vorabentscheidungsersuchen"
_SHORT, _LONG, _TOO_LONG, _TWO = 22, 46, 72, 70  # words of one sentence, and of two


def statement(case: Case, place: int, form: Form | None) -> Statement | None:
    """None if the sentence cannot be made to read alone."""
    sources = case.sentences[place : place + 1 + is_open(case, place)]
    text = " ".join(sentence.text for sentence in sources)
    later = form_of(sources[1].text) if not form and sources[1:] and text.endswith(",") else None
    if later and later.name == "request":  # after "Der Antrag,", whose verb is still to come
        return _request(sources[1].text, later, sources)
    if form and form.name == "request":
        request = _request(text, form, sources)
        if request or not main_verb(text):  # which would stand after the motion
            return request
    if reviewed := _REVIEWS.match(text):  # which asks the question of the case, and answers it
        text = f"Streitig ist, ob {_AFTERTHOUGHT.sub('.', text[reviewed.end() :])}"
    elif (asks := _RAISES.search(text)) and not _JUDGES_IT.regex.search(asks["question"]):
        text = f"Aufgeworfen ist die Frage, {asks['question']}."
    elif is_reported(sources[0], form):
        view = as_a_view(case, place)
        return Statement(Passage(_without_details(view.text), view.sources)) if view else None
    text = edited(without_eu_titles(_MANY_PARTIES.sub(r"\1", _THE_REQUEST.sub(_REQUEST, text))))
    if asked := _FIRST_QUESTION.match(text):
        text = asked["request"]
    text = _LOOSE_END.sub("", text)
    text = text.replace('"', "") if text.count('"') == 1 and "„" not in text else text
    text += "" if text.endswith((".", ":", "“", '"')) else "."
    passage = Passage(text, tuple(sources))
    if not (named := _with_the_party(case, place, passage)):
        before = _antecedent(case, place, text) if place and _is_whole(text) else None
        return Statement(joined(before, passage)) if before else None
    passage = named
    text = _without_dates(passage.text)
    if asked:
        return Statement(Passage(f"{text[:-1]}: {asked['question']} …", passage.sources))
    said = form.rule.search(text) if form else None
    matter = matter_in(text[said.end() :], form.joiners) if form and said else []
    return _readable(case, place, Statement(Passage(text, passage.sources), matter), said)


def _request(text: str, form: Form, sources: list[Sentence]) -> Statement | None:
    """Of a motion that the reasons quote, without their verdict on it."""
    said = form.rule.search(text)
    if not said or not (asked := _MOTION.regex.match(text, said.end())):
        return None
    text = _without_details(SETS_ASIDE.sub("", edited(f"Beantragt ist, {asked['request']}.")))
    stated = Statement(Passage(text, tuple(sources)), matter_in(text, form.joiners))
    return stated if text.count(" ") <= _TOO_LONG else _begun(stated, 0)


def _with_the_party(case: Case, place: int, passage: Passage) -> Passage | None:
    """In place of a pronoun that is the sentence's subject."""
    text = passage.text
    pronoun = _PRONOUN.search(text.partition(", ")[0])
    if not pronoun or _IS_NAMED.match(text):
        return passage
    if not (named := _named_before(case, place, masculine=len(pronoun[0]) == 2)):
        return None
    text = capitalized(f"{text[: pronoun.start()]}d{named[0][1:]}{text[pronoun.end() :]}")
    return Passage(text, (named[1], *passage.sources))


def _without_dates(text: str) -> str:
    dated = _DATED_OPENING.match(text)
    if dated and (dated["next"].islower() or noun_of(dated["next"])):
        text = f"D{dated['who'][1:]} {dated['verb']}{text[dated.end() :]}"
    return _without_details(_NEEDLESS.sub("", text))


def _without_details(text: str) -> str:
    return text if text.count(" ") < _SHORT else _DETAIL.sub(r"\g<kept>", text)


def _readable(
    case: Case, place: int, stated: Statement, said: re.Match[str] | None
) -> Statement | None:
    """As it is, after the sentence on which it leans, or cut short."""
    text, sources = stated.passage.text, stated.passage.sources
    if text.count(" ") > _LONG or not _is_whole(text):
        text = _AFTERTHOUGHT.sub(".", text)
    is_whole = _is_whole(text)
    reads_alone = is_whole and (place == 0 or not _leans_back(text))
    if not reads_alone and is_whole and (before := _antecedent(case, place, text)):
        return stated._replace(passage=joined(before, Passage(text, sources)))
    if not reads_alone or text.count(" ") > _LONG:
        is_bearable = reads_alone and text.count(" ") <= _TOO_LONG
        weight = weight_of(case, stated.matter)
        short = said and weight >= TELLING and _in_short(stated.passage.text, said, stated.matter)
        if short and (weight >= case.weight_at(place) / 2 or not is_bearable):
            text = short
        elif not is_bearable:
            can_begin = not (place and _leans_back(text))
            return _begun(stated, said.start()) if said and can_begin else None
    return stated._replace(passage=Passage(text, sources))


def _begun(stated: Statement, verb: int) -> Statement | None:
    """The first part of a sentence that is too long, where its verb does not wait at the end."""
    text = " ".join(stated.passage.text.split()[:_LONG])
    text = text[: max(text.rfind(", "), text.rfind(" … "), 0)]
    is_turned = _NOT_WANTED.search(stated.passage.text, 0, len(text) + 60)
    is_whole = text.count(" ") > _LONG / 2 and _is_whole(f"{text}.")
    is_said = "," not in text[:verb] and _SAYS_IT_AT_ONCE.regex.match(text, verb) and not is_turned
    if not (is_whole and (is_said or _WHOLE_MOTION.regex.search(text))):
        return None
    return stated._replace(passage=Passage(f"{text} …", stated.passage.sources))


def _is_whole(text: str) -> bool:
    return is_whole(text) and not (_LISTS.search(text) or points_elsewhere(text))


def _leans_back(text: str) -> bool:
    """ "Mit seiner Klage verlangt der Kläger" names in time whom it means."""
    named = re.sub(r"^(?:(?:Mit|In|Für) (?:sein|ihr)e[mnr]?|Im Ergebnis) ", "Mit der ", text)
    return points_back(named) or lacks_a_person(text) or _LEANS_ON.search(text) is not None


def _antecedent(case: Case, place: int, text: str) -> Passage | None:
    """The sentence that tells what "dieser Betrag" is, if both are short enough."""
    sentence = case.sentences[place - 1]
    if sentence.voice == "lower_court" or len(case.words[place - 1]) + text.count(" ") > _TWO:
        return None
    before = edited(sentence.text)
    finite = main_verb(before)
    is_told = finite and finite.verb.tense in ("present", "past") and place - 1 not in case.verdicts
    if is_told and _is_whole(before) and not (_leans_back(before) or "Einzelheiten" in before):
        return Passage(_without_dates(before), (sentence,))
    return None


def _in_short(text: str, said: re.Match[str], matter: Sequence[Link]) -> str | None:
    """Only the party, the verb and the thing."""
    party, links = _PARTY.search(text, 0, said.end() + 40), trimmed(matter, 170)
    if (
        not (party and len(links) > 1 and _WANTS.fullmatch(said[0]))
        or links[0].joiner
        or links[0].word in _NEEDS_A_CLAUSE
        or (links[0].article == "das" and links[0].noun and links[0].noun.gender != "n")
        or len(links) < min(len(matter) - 2, 4)
        or re.search("folgend|bezogen", " ".join(link.text for link in links))
    ):
        return None
    is_in_a_clause = "," in text[said.end() : text.find(links[0].word)]
    if is_in_a_clause and (_NOT_WANTED.search(text, said.end()) or not _GIVES.search(text)):
        return None
    return f"D{party[0][1:]} {said[0]} {' '.join(link.text for link in links)}."


def _named_before(case: Case, place: int, masculine: bool) -> tuple[str, Sentence] | None:
    for sentence in reversed(case.sentences[max(place - 3, 0) : place]):
        if party := _PARTY.match(sentence.text):
            return (party[0], sentence) if party[0].startswith("Der") == masculine else None
        if not sentence.text.startswith("Er " if masculine else "Sie "):
            break
    return None
