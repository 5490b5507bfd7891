"""What an appeal of the prosecution attacks."""

import re

from models.digest.case import Case
from models.digest.edits import tidied
from models.digest.statement import Statement
from models.holding.drafting.edits.citations import drop_citations
from models.summarizer import Passage
from rulings.german.rules import Rule
from rulings.record.parties import INITIALS
from rulings.ruling import Sentence

_ONLY_ACQUITS = Rule(
    r"^(?!.*(?:verurteilt|verhängt))(?:Im [Üü]brigen|Vo[mn]) .* freigesprochen(?: worden)?\.$",
    matches=["Im Übrigen hat es ihn freigesprochen."],
    rejects=["Im Übrigen hat es B. verurteilt und C. freigesprochen."],
)
_AIM = Rule(
    r"(?:(?P<wants>(?:erstrebt|erstreben) )(?:[^;]{0,160}? )??(?=eine |die (?!Staats))"
    r"|\b(?:gegen|(?<!auch )auf(?=[^,;]{0,120} beschränkt)) )(?P<aim>(?:d(?:ie|en|as)|eine) "
    r"(?:[a-zäöü]+en? )?(?:\w*[Ff]reispr[uü]ch|\w+ausspr[uü]ch|Strafzumessung|Strafaussetzung|Höhe"
    r"|\w*[Aa]nordnung|Unter(?:bleiben|lassen|bringung)|Ablehnung|Absehen|(?<=eine )Verurteilung)"
    r"[^,;.()\d]{0,90}?)(?= (?:beschränkt|gerichtete)| nach §|\.$|;| und (?:[-–]|[a-zäöü]+t) )",
    matches=["Die Staatsanwaltschaft wendet sich gegen den Teilfreispruch."],
    rejects=["Die Staatsanwaltschaft wendet sich gegen das Urteil."],
)
_AND_MORE = Rule(
    r"hinaus|zum einen|zudem|außerdem|hinsichtlich|gegen d\w\w [A-T].* gegen",
    matches=["Sie wendet sich zudem gegen die Strafe."],
    rejects=["Sie wendet sich gegen die Strafe."],
)
_ANOTHER_APPELLANT = Rule(
    r"(?:[Dd](?:er|ie)|(?:ion|ionen|mittel) de[sr]) Angeklagte|Neben",
    matches=["Die Revision des Angeklagten rügt das."],
    rejects=["Sie erstrebt die Verurteilung des Angeklagten."],
)
_NAME = re.compile(rf"Angeklagten? ({INITIALS})")
OPENING = 7  # sentences
_LONGEST_ACQUITTAL = 45  # words


def acquittal_beside(case: Case, subject: Statement) -> Passage | None:
    for sentence in case.sentences[1:OPENING]:
        text = tidied(drop_citations(sentence.text)[0])
        is_short = sentence.voice != "party" and text.count(" ") < _LONGEST_ACQUITTAL
        if is_short and _ONLY_ACQUITS.match(text) and _is_of_the_same(case, subject, sentence):
            return Passage(text, (sentence,))
    return None


def aim_of_the_appeal(case: Case) -> Passage | None:
    """The prosecution seldom attacks the conviction as such."""
    for sentence in case.sentences[1 : OPENING + 2]:
        text = sentence.text
        is_its = "Staatsanwaltschaft" in text and not _ANOTHER_APPELLANT.regex.search(text)
        if is_its and (found := _AIM.search(text)):
            turns = f"wendet sich {'unter anderem ' * bool(_AND_MORE.regex.search(text))}gegen"
            wants = "erstrebt" if found["wants"] else turns
            return Passage(f"Die Staatsanwaltschaft {wants} {found['aim']}.", (sentence,))
    return None


def _is_of_the_same(case: Case, subject: Statement, acquittal: Sentence) -> bool:
    """Of several accused, one whom the subject leaves out would seem only to be acquitted."""
    told = " ".join(s.text for s in case.sentences[:OPENING] if s.index < acquittal.index)
    named = set(_NAME.findall(acquittal.text)) or set(_NAME.findall(told))
    return named <= set(_NAME.findall(subject.passage.text))
