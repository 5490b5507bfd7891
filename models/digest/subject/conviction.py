"""What a criminal court below decided, cut to the first offence where the list is long."""

import re
from itertools import takewhile

from models.digest.case import Case
from models.digest.common_words import LEADING_ON
from models.digest.phrases import Link, read_phrase, tokens_of
from models.digest.sentences import joined, tidied
from models.digest.shortening import trimmed
from models.digest.statement import Statement
from models.holding.drafting.edits.citations import drop_citations
from models.summarizer import Passage
from rulings.german.clauses import COORDINATORS
from rulings.german.rules import Rule, some_words
from rulings.law.courts import COURT
from rulings.record.parties import INITIALS, NAMES
from rulings.ruling import Sentence

_JUDGED = Rule(
    r"\b(?:verurteilte?|freigesprochen|schuldig|verhängte?|angeordnet|eingestellt|zur Last)\b",
    r"\b(?:vorgeworfen|angeklagt)\b",
    r"\bsprach\b.* frei\b|\bGeldbuße\b.* festgesetzt",
    matches=["Das Landgericht hat den Angeklagten wegen Raubes verurteilt."],
    rejects=["Die Revision des Angeklagten hat Erfolg."],
)
_ACCUSED = rf"[Dd](?:e[nr]|ie) (?:\w+ )?Angeklagten?(?: {NAMES})?"
_CHARGE = Rule(
    r"\b(?:wegen(?! der )|[Vv]om Vorwurf|von den Vorwürfen) (?:des (?:Vorwurfs|Verdachts) )?"
    r"(?:(?:insgesamt )?\w+ Fällen? (?=de[sr] ))?",
    r"\b(?:ist|sind) schuldig,? (?=de[sr] )|(?<=Angeklagte) ist (?=de[sr] .*schuldig)",
    rf"{_ACCUSED} (?:[-–] [^-–]{{0,80}} [-–] )?(?:jeweils )?(?=de[sr] .*schuldig)",
    matches=["Es hat den Angeklagten des Raubes schuldig gesprochen."],
    rejects=["Es hat den Angeklagten freigesprochen."],
)
_WHO = re.compile(
    rf"(?P<court>Das (?:{COURT})) (?P<has>hat(?:te)?) .{{0,120}}?(?P<accused>{_ACCUSED})"
)
_PENALTY = Rule(
    rf" zu (?:einer|der) {some_words(1)}\w*[Ss]trafe von \w+ (?:Jahr|Monat|Tagess)\w*"
    r"(?: (?:und )?\w+ Monat\w*)?",
    matches=["Es hat ihn zu einer Freiheitsstrafe von einem Jahr verurteilt."],
    rejects=["Es hat ihn verwarnt."],
)
_MORE_ON_THE_PENALTY = re.compile(r"Bewährung|Angeklagte|[Ss]trafen? von|solchen von")
_OTHER_VERDICT = re.compile(r"[Aa]ngeklagte|verurteilt|freigesprochen|eingestellt")
_MORE_OFFENCES = re.compile(r"wegen|Tateinheit|tateinheitlich|(?:,| und| sowie) (?:de[sr] |[A-Z])")
_NEXT_OFFENCE = re.compile(
    r" wegen | Tateinheit mit | Fällen (?=de[sr] )|, (?=[A-Z])|(?<=Fällen) (?:und|sowie) (?!wegen)"
)
_ONLY_CHARGES = re.compile(r"(?!.*(?:verurteil|frei)).*(?:zur Last|vorgeworfen)")
_SAYS_IT = re.compile(r"Es |[^,]{0,60} hat es ")  # for the court, which an earlier sentence names
_ON_THESE_FINDINGS = Rule(
    r"^Auf(?: der Grundlage|grund) dieser \w+ (hat|wurde) d(er Angeklagte|as \w+gericht)",
    matches=["Aufgrund dieser Feststellungen hat das Landgericht ihn verurteilt."],
    rejects=["Das Landgericht hat ihn verurteilt."],
)
_ONLY_ACQUITS = Rule(
    r"^(?!.*(?:verurteilt|verhängt))(?:Im [Üü]brigen|Vo[mn]) .* freigesprochen(?: worden)?\.$",
    matches=["Im Übrigen hat es ihn freigesprochen."],
    rejects=["Im Übrigen hat es B. verurteilt und C. freigesprochen."],
)
_FREES = re.compile("[Ff]rei(?:ge)?spr")
_ACQUITS_ALL = re.compile(r"(?!.*(?:verurteil|schuldig|verhäng|angeordnet)).*freigesprochen")
_TRIED_AGAIN = Rule(
    r"^(?=.*\b(?:[Nn]unmehr|erneut|wiederum|zweiten Rechtsgang|[Nn]ach neuer)\b)"
    r"(?=.*(?:gericht|kammer)\b).*\b(?:verurteilt|freigesprochen|schuldig gesprochen)\b",
    matches=["Nunmehr hat das Landgericht ihn wegen Nötigung verurteilt."],
    rejects=["Das Landgericht hat ihn wegen Nötigung verurteilt."],
)
_WAS_QUASHED = re.compile(r"(?:Senat|Bundesgerichtshof)\b.* aufgehoben|\bhob der (?:Senat|Bundesg)")
_AIM = Rule(
    r"(?:(?P<wants>(?:erstrebt|erstreben) )(?:[^;]{0,160}? )??(?=eine |die (?!Staats))"
    r"|\b(?:gegen|(?<!auch )auf(?=[^,;]{0,120} beschränkt)) )(?P<aim>(?:d(?:ie|en|as)|eine) "
    r"(?:[a-zäöü]+en? )?(?:\w*[Ff]reispr[uü]ch|\w+ausspr[uü]ch|Strafzumessung|Strafaussetzung|Höhe"
    r"|\w*[Aa]nordnung|Unter(?:bleiben|lassen|bringung)|Ablehnung|Absehen|(?<=eine )Verurteilung)"
    r"[^,;.()\d]{0,90}?)(?= beschränkt|\.$|;| und (?:[-–]|[a-zäöü]+t) )",
    matches=["Die Staatsanwaltschaft wendet sich gegen den Teilfreispruch."],
    rejects=["Die Staatsanwaltschaft wendet sich gegen das Urteil."],
)
_AND_MORE = re.compile(r"hinaus|zum einen|zudem|außerdem|hinsichtlich|gegen d\w\w [A-T].* gegen")
_ANOTHER_APPELLANT = re.compile(r"(?:[Dd](?:er|ie)|(?:ion|ionen|mittel) de[sr]) Angeklagte|Neben")
_OF_A_PERSON = re.compile(
    r"Ange(?:klagt|schuldigt)|Beschuldigt|Betroffen|Verurteilt|gericht hat| ihn "
)
_NAME = re.compile(rf"Angeklagten? ({INITIALS})")
_MARKS = re.compile('[„“”"]|(?<=wegen) [–-]')  # of a quotation or a list
_IN_PART = 0.5  # the belief in a verdict that is not all of the subject
_TAKING_PART = ("Anstiftung", "Beihilfe", "Verabredung")
_HOW_FAR = 7  # sentences
_LONG, _ACQUITTAL, _TOO_LONG = 34, 45, 70  # words
_LONGEST_OFFENCE = 90  # characters


def conviction(case: Case) -> Statement | None:
    """Where the prosecution appeals, with any acquittal on other charges or what it wants."""
    subject = _latest_verdict(case)
    # Before the trial and in the enforcement of a sentence, it is only the background.
    if subject and not (subject.matter and _is_under_review(case, subject)):
        return subject._replace(belief=_IN_PART)
    is_attacked = "prosecution" in case.ruling.metadata.appellants
    if not subject or not is_attacked:
        return subject
    is_told = _FREES.search(subject.passage.text)
    more = (None if is_told else _acquittal(case, subject)) or _aim(case)
    return subject._replace(passage=joined(subject.passage, more)) if more else subject


def _acquittal(case: Case, subject: Statement) -> Passage | None:
    for sentence in case.sentences[1:_HOW_FAR]:
        text = tidied(drop_citations(sentence.text)[0])
        is_short = sentence.voice != "party" and text.count(" ") < _ACQUITTAL
        if is_short and _ONLY_ACQUITS.match(text) and _is_of_the_same(case, subject, sentence):
            return Passage(text, (sentence,))
    return None


def _aim(case: Case) -> Passage | None:
    """The prosecution seldom attacks the conviction as such."""
    for sentence in case.sentences[1 : _HOW_FAR + 2]:
        text = sentence.text
        is_its = "Staatsanwaltschaft" in text and not _ANOTHER_APPELLANT.search(text)
        if is_its and (found := _AIM.search(text)):
            turns = f"wendet sich {'unter anderem ' * bool(_AND_MORE.search(text))}gegen"
            wants = "erstrebt" if found["wants"] else turns
            return Passage(f"Die Staatsanwaltschaft {wants} {found['aim']}.", (sentence,))
    return None


def _is_of_the_same(case: Case, subject: Statement, acquittal: Sentence) -> bool:
    """Of several accused, one whom the subject leaves out would seem only to be acquitted."""
    told = " ".join(s.text for s in case.sentences[:_HOW_FAR] if s.index < acquittal.index)
    named = set(_NAME.findall(acquittal.text)) or set(_NAME.findall(told))
    return named <= set(_NAME.findall(subject.passage.text))


def _is_under_review(case: Case, subject: Statement) -> bool:
    counts, source = case.counts, subject.passage.sources[0]
    is_ordered = case.ruling.paragraphs[source.paragraph].section == "tenor"
    return is_ordered or counts["Angeklagten"] + counts["Betroffenen"] > counts["Verurteilten"]


def _latest_verdict(case: Case) -> Statement | None:
    """The first that names an offence, unless it was quashed and the case tried again."""
    told = case.sentences[:_HOW_FAR]
    again = next((n for n in range(1, len(told)) if _is_retrial(told[n - 1].text, told[n].text)), 0)
    orders = [] if case.ruling.metadata.appellants else case.ruling.sentences_in("tenor")[:2]
    for sentences in (orders, told[again : again + 1] * bool(again), told):
        found = list(filter(None, (_verdict(case, sentence) for sentence in sentences)))
        charged = next((n for n, verdict in enumerate(found) if verdict.matter), None)
        if sentences is told and again and charged is not None:
            # The offence is told with the first verdict only.
            latest = Passage(tidied(drop_citations(told[again].text)[0]), (told[again],))
            return found[charged]._replace(passage=joined(found[charged].passage, latest))
        if charged is not None:
            is_only_charged = _ONLY_CHARGES.match(found[charged].passage.text)
            places = {0, charged, min(charged + bool(is_only_charged), len(found) - 1)}
            both = joined(*(found[n].passage for n in sorted(places)))
            is_short = both.text.count(" ") < _TOO_LONG
            return found[charged]._replace(passage=both if is_short else found[0].passage)
    return found[0] if found else None


def _is_retrial(before: str, text: str) -> bool:
    return bool(_TRIED_AGAIN.search(f"Nunmehr {text}" if _WAS_QUASHED.search(before) else text))


def _verdict(case: Case, sentence: Sentence) -> Statement | None:
    if not (_JUDGED.search(sentence.text) and _OF_A_PERSON.search(sentence.text)):
        return None
    sources = case.ruling.sentences[sentence.index :][: 1 + sentence.text.endswith(":")]
    text = tidied(drop_citations(" ".join(source.text for source in sources))[0])
    text = _ON_THESE_FINDINGS.sub(r"D\2 \1", text)
    plain = _MARKS.sub("", text)
    charge = _CHARGE.search(plain)
    rest = plain[charge.end() :] if charge else ""
    offence, discussed = _offence(rest), _most_discussed(case, rest)
    if charge and offence and (text.count(" ") > _LONG or not text.endswith(".")):
        text = _shortened(plain, charge, offence, discussed) or text
    if text.count(" ") >= _TOO_LONG and (who := _WHO.match(text)) and _ACQUITS_ALL.match(text):
        text = f"{who['court']} {who['has']} {who['accused']} freigesprochen."
    if text.count(" ") >= _TOO_LONG or not text.endswith(".") or _SAYS_IT.match(text):
        return None
    return Statement(Passage(text, tuple(sources)), discussed or offence, is_verdict=True)


def _offence(text: str) -> list[Link]:
    first = takewhile(_is_the_same_offence, read_phrase(tokens_of(text)))
    links = trimmed(phrase := list(first), _LONGEST_OFFENCE)
    return phrase[:2] if len(links) == 1 and links[0].word in _TAKING_PART else links


def _most_discussed(case: Case, charges: str) -> list[Link]:
    """Of several offences, the one that the ruling names clearly more than the first."""
    offences = list(filter(None, map(_offence, _NEXT_OFFENCE.split(charges))))

    def uses(offence: list[Link]) -> int:
        noun = offence[-1].noun
        is_first_again = offence is not offences[0] and offence[-1].word == offences[0][0].word
        if not noun or noun.base in LEADING_ON or not _is_offence(offence[0]) or is_first_again:
            return 0
        return sum(case.counts[form] for form in {noun.base, f"{noun.base}s", f"{noun.base}es"})

    best = max(offences, key=uses, default=[])
    if len(best) == 1 and best[0].word[:-2] in offences[0][0].text:
        return []
    return best if offences and uses(best) > max(1.5 * uses(offences[0]), 2) else []


def _after_wegen(offence: list[Link]) -> str:
    """After "in Tateinheit mit" it stood in the dative."""
    head = offence[0]
    if head.noun and head.noun.gender in "mn" and head.word == head.noun.base:
        adjectives = tuple(re.sub("em$", "en", word) for word in head.adjectives)
        ending = "es" if head.word.endswith(("ß", "s", "ub", "ord")) else "s"
        head = head._replace(adjectives=adjectives, word=head.word + ending)
    return " ".join(link.text for link in (head._replace(article=""), *offence[1:]))


def _is_offence(link: Link) -> bool:
    return not link.joiner and not link.word.endswith(("strafe", "Angeklagten", "Angeklagte"))


def _is_the_same_offence(link: Link) -> bool:
    return (
        link.joiner not in COORDINATORS or link.word == "Veruntreuens"
    )  # § 266a StGB has two names


def _shortened(
    text: str, charge: re.Match[str], offence: list[Link], discussed: list[Link]
) -> str | None:
    who, rest = _WHO.match(text), text[charge.end() :]
    if not who or who.start("accused") > charge.start() or "orwurf" in charge[0]:
        return None
    if re.search(r"freigesprochen|eingestellt", re.split(r"verurteilt|schuldig", text)[0]):
        return None
    opening = f"{who['court']} {who['has']} {who['accused']} "
    opening += "zunächst " * (who["has"] == "hatte")
    opening += "unter anderem " * bool(_MORE_OFFENCES.search(rest))
    named = " ".join(link.text for link in offence)
    if not charge[0].startswith("wegen"):
        return f"{opening}{named} schuldig gesprochen."
    if "verurteilt" not in text:
        return None
    if discussed and not _OTHER_VERDICT.search(rest, 0, rest.find(discussed[0].word)):
        named += f" und wegen {_after_wegen(discussed)}"
    # The penalty only where it is this person's, and all that is said of it.
    penalty = _PENALTY.search(rest)
    others = text[who.end() :].replace(penalty[0], "", 1) if penalty else ""
    imposed = penalty[0] if penalty and not _MORE_ON_THE_PENALTY.search(others) else ""
    is_partly = _FREES.search(text) and "ngeklagte" not in text[who.end() :]
    closing = " und im Übrigen freigesprochen" if is_partly else ""
    return f"{opening}wegen {named}{imposed} verurteilt{closing}."
