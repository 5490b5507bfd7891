"""Neighbours that limit a rule. Without them it would say more than the court did."""

import re

from rulings.german.verbs import PAST, UNREAL
from rulings.german.words import word_set, words
from rulings.ruling import Ruling, Sentence

_EXCEPTION = re.compile(
    r"(?:(?:Etwas )?[Aa]nderes|Abweichendes) (?:gilt|kann|ergibt|kommt|mag)"
    r"|Anders (?:verhält|liegt|ist|kann|sieht|stellt)"
    r"|(?:Eine )?Ausnahmen? (?:\w+ ){0,4}?(?:gilt|gelten|besteh\w+|ist|sind|komm\w+|k[aö]nn\w*)"
    r"|(?:Dies|Das) gilt (?:(?:jedoch|allerdings|aber|indes|indessen|freilich|dann) )*(?:nicht"
    r"|nur)\b"
    r"(?! nur)|(?:Allerdings|Jedoch) gilt (?:dies|das) (?:\w+ )?(?:nicht|nur)\b"
    r"|(?:Nur )?[Aa]usnahmsweise |Ausgenommen |Voraussetzung (?:\w+ )?ist (?:jedoch|allerdings"
    r"|aber)"
)
_NO_EXCEPTION = re.compile(
    r"(?:gilt|ergibt sich|kann|ist|verhält es sich|besteht|kommt) (?:\w+ ){0,3}?(?:auch )?nicht\b"
)
_CONDITION = re.compile(
    r"Weitere Voraussetzung|Voraussetzung (?:hierfür |dafür )?ist|Vorausgesetzt "
    r"|(?:Dies|Das) (?:wiederum )?setzt (?:wiederum )?voraus"
    r"|(?:Dies|Das) gilt (?:jedenfalls|zumindest|nach [^,]+ (?:nicht|nur)\b(?! nur))"
)
_TURNS = word_set("allerdings jedoch aber indes indessen freilich doch")
_NARROWS = re.compile(
    r"[^,]*\b(?:(?<!nicht )(?:nur|erst|lediglich)|muss|muß|müssen|(?<!nicht )voraus|[Aa]usnahm\w+"
    r"|(?:[Ee]rforderlich|Voraussetzung[^,]{0,200}) ist|bedarf|scheide[tn]|Grenze)\b"
    r"|[^,]*, (?:wenn|soweit|sofern) "
)
_OF_THE_CASE = word_set("""
    hier vorliegend streitfall kläger klägers klägerin beklagte beklagten angeklagte senat revision
    rüge sache urteil beschwerdeführer
""")
_NO_RULE = _OF_THE_CASE | PAST | UNREAL
_EXTENDS = re.compile(
    r"(?:Nichts [Aa]nderes|(?:Das [Gg]leiche|Gleiches|Dasselbe|Entsprechendes)) (?:gilt|muss|kann)"
)
_LIMITS = re.compile(
    r"(?:Unter|In|Bei) (?:diese[mnr]|(?:eine[mr] )?solchen) (?:Umständen|Voraussetzung|F[aä]ll"
    r"|Sachlage)"
    r"|Dann "
)
_CONCLUDES = re.compile(
    r"\b(?:[Dd](?:aher|eshalb|emnach|anach|amit)|[Ss]omit|[Mm]ithin|[Ff]olglich|also)\b"
)
_ACCORDING_TO_THAT = re.compile(r"\b(?:[Dd]a|[Hh]ier)nach\b")
_ABSOLUTE = re.compile(r"\b(?:nur|stets)\b")
_BESIDE_THE_POINT = re.compile(r"Es kommt (?:auch )?nicht (?:mehr )?darauf an")  # for this case
_NORM = re.compile(r"§|Art\. ")


def is_exception(text: str) -> bool:
    """ "Anderes gilt nur, wenn" is one. "Anderes folgt auch nicht aus" only confirms the rule."""
    if not _EXCEPTION.match(text):
        return False
    denied = _NO_EXCEPTION.search(text.partition(",")[0])
    return text.startswith(("Dies", "Das", "Allerdings", "Jedoch")) or not denied


def adds_condition(text: str) -> bool:
    """To the rule before it: "Dies setzt aber voraus", "Allerdings muss"."""
    if _CONDITION.match(text):
        return True
    used = set(words(text.partition(",")[0].lower()))
    return not _TURNS.isdisjoint(used) and _NO_RULE.isdisjoint(used) and bool(_NARROWS.match(text))


def extends_a_paragraph(ruling: Ruling, sentence: Sentence) -> bool:
    """ "Gleiches gilt" in a new paragraph means the last one's thesis, not its closing reason."""
    paragraph = ruling.paragraphs[sentence.paragraph]
    if sentence is not paragraph.sentences[0] or not _EXTENDS.match(sentence.text):
        return False
    return len(ruling.paragraphs[sentence.paragraph - 1].sentences) > 1


def inherits_limit(sentence: Sentence, edited: str, before: Sentence) -> bool:
    """Whether it holds only within what the sentence before it said, though it does not say so."""
    if _LIMITS.match(before.text) and _CONCLUDES.search(sentence.text):
        return True

    def lost(pattern: re.Pattern[str]) -> bool:
        return len(pattern.findall(sentence.text)) > len(pattern.findall(edited))

    if (sentence.text.startswith("Damit ") or _BESIDE_THE_POINT.match(edited)) and lost(_CONCLUDES):
        return True
    if _NORM.search(edited):
        return False
    under_a_norm = lost(_ACCORDING_TO_THAT) and _NORM.search(before.text)
    return bool(under_a_norm or (_ABSOLUTE.search(edited) and lost(_CONCLUDES)))
