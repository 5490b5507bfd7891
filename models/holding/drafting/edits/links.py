"""Replaces a link to an earlier sentence by the words of that sentence that it stands for."""

from collections.abc import Iterator, Sequence

from models.holding.drafting.edits.citations import drop_citations
from models.holding.drafting.edits.norms import Named, goes_on, sole_norm
from models.holding.drafting.edits.references import points_back
from rulings.german.clauses import main_verb
from rulings.german.logic import IF
from rulings.german.rules import Rule, either, one_of
from rulings.german.verbs import verb
from rulings.german.words import ARTICLES, DEFINITE_ARTICLES, DETERMINERS, PREPOSITIONS, capitalized
from rulings.law.norms import find_norms
from rulings.ruling import Sentence

_NEAR = 3  # sentences, for what "diese" means
_SAME_TOPIC = 15  # sentences, for a term of the statute
_RIVAL = ""  # a mention that cannot be copied, and may be the one that is meant
_SHORTEST_TERM = 9  # letters: a plainer noun is mostly the tail of a longer term
_SUBJECT_MATTER = 160  # characters: a later noun is not what the sentence is about

_THEREBY = Rule(
    r"(?:^| )(?:[Dd]a|[Hh]ier)(?P<preposition>bei|für)(?= )",
    matches=["Dabei kommt es auf den Willen an.", "Maßgeblich ist hierfür der Wille."],
    rejects=["Er sorgt dafür, dass gezahlt wird."],
)
_SETTINGS = {"bei": ("Bei ", "Beim ", "Im Rahmen "), "für": ("Für ",)}
# Things that have a name. "Diese Pflicht" or "dieser Umstand" may as well sum up a whole clause.
_NAMED_THING = one_of("Frist Anspruch Antrag Gebühr Klausel Vergütung Klage Vertrag Tatbestand")
_THIS_THING = Rule(
    rf"\b(?:(?P<pointing>[Dd]iese[mnr]?)|[Dd](?:e[mnr]|ie)) (?P<thing>{_NAMED_THING})\b",
    matches=["Diese Frist ist zwingend.", "Der Anspruch verjährt."],
    rejects=["Der Bürge haftet.", "Diese Pflicht ist zwingend."],
)
_ENDINGS = ("e", "em", "en", "er", "es")
_OPENS_A_PHRASE = DETERMINERS | PREPOSITIONS
_DEFINITE = {"diese": "die", "dieser": "der", "diesem": "dem", "diesen": "den"}
_IN_THE_SENSE_OF = either("im Sinne? (?:des|von)", r"i\. ?S\. ?(?:[dv]\.|des|von)", r"iS[dv]\.?")
_DEFINED_BY = Rule(
    rf" {_IN_THE_SENSE_OF} (?=§ |Art\. )",
    matches=["eine unentgeltliche Leistung im Sinne des § 134 InsO"],
    rejects=["eine Leistung im Sinne des Vertrags"],
)
# In "eine Tätigkeit im Dienst der Gesellschaft im Sinne des § 15", the norm defines the whole.
_MAY_END_A_TERM = Rule(
    rf"\b{one_of(DEFINITE_ARTICLES)} (?:[a-zäöüß]+ ){{0,3}}\S+$",
    matches=["eine Tätigkeit im Dienst der stillen Gesellschaft"],
    rejects=["Der Bürge erbringt eine unentgeltliche Leistung"],
)
_ITS_NORM = Rule(
    r"^ (?:des|aus|nach|gemäß) (?=§ |Art\. )", matches=[" aus § 1 BGB"], rejects=[" aus Vertrag"]
)


def repeat_setting(text: str, paragraph: int, before: Sequence[Sentence]) -> Named | None:
    """After "Bei der Auslegung ist ...", "dabei" is "bei der Auslegung"."""
    link = _THEREBY.search(text)
    if not link or "," in text[: link.start()] or not (previous := _previous(paragraph, before)):
        return None
    main = main_verb(previous)
    if not main or main.verb.form == "handelt" or "spr" in text[: link.end() + 12]:
        return None
    if main.verb.tense != "present":  # in a story, "dabei" is all that has been told
        return None
    setting = previous[: main.start].rstrip()
    if not setting.startswith(_SETTINGS[link["preposition"]]) or not _is_free(text, link.end()):
        return None
    if link.start() and "," in setting:
        return None
    named = f"{text[: link.start()]} {setting[0].lower()}{setting[1:]}{text[link.end() :]}"
    return capitalized(named.lstrip()), before[-1]


def _is_free(text: str, end: int) -> bool:
    """Whether no verb or clause has a claim on it, as in "dabei handelt es sich"."""
    return not text[end:].startswith((" handelt", " bleibt", " verbleibt", " sorg", " haft"))


def name_thing(text: str, paragraph: int, before: Sequence[Sentence]) -> Named | None:
    """ "Diese Frist" becomes "Die Kündigungsfrist des § 622 BGB"."""
    found = _THIS_THING.search(text, 0, _SUBJECT_MATTER)
    if not found or _has_attribute(text, found.end()):
        return None
    noun, article = found["thing"], found[0].split()[0]
    if noun.lower() in text[: found.start()].lower():
        return None
    near = [s for s in before[-_NEAR:] if s.paragraph == paragraph and s.voice == "court"]
    names = {name: sentence for sentence in near for name in _fuller_names(noun, sentence.text)}
    fullest = max(names, key=len, default=None)
    if not fullest or _RIVAL in names or not all(fullest.startswith(name) for name in names):
        return None
    if found["pointing"]:
        if noun.lower() not in near[-1].text.lower():
            return None
        article = article[0] + _DEFINITE[article.lower()][1:]
    return f"{text[: found.start()]}{article} {fullest}{text[found.end() :]}", names[fullest]


def name_term(text: str, paragraph: int, before: Sequence[Sentence]) -> Named | None:
    """A sentence without a norm gets "im Sinne des § ..." after the term that it is about."""
    if "§" in text or "Art." in text:
        return None
    defined: dict[str, dict[str, Sentence]] = {}
    for sentence in (s for s in before[-_SAME_TOPIC:] if "§" in s.text or "Art." in s.text):
        for found in _DEFINED_BY.regex.finditer(sentence.text):
            attribute, term = ("", "", *sentence.text[: found.start()].split())[-2:]
            end = _term_end(text, attribute, term)
            is_whole = end and not _MAY_END_A_TERM.search(sentence.text, 0, found.start())
            norm = _norm_at(sentence.text, found.end()) if is_whole else None
            if norm and sentence.voice == "court" and _recurs(norm, before):
                named = f"{text[:end]} im Sinne des {norm}{text[end:]}"
                defined.setdefault(term, {})[named] = sentence
    if len(defined) != 1 or len(senses := defined.popitem()[1]) != 1:
        return None
    return senses.popitem()


def _previous(paragraph: int, before: Sequence[Sentence]) -> str | None:
    """The sentence before, if it is the court's, in the same paragraph, and stands alone."""
    if not before or before[-1].paragraph != paragraph or before[-1].voice != "court":
        return None
    text = drop_citations(before[-1].text)[0]
    return None if points_back(text) or ";" in text else text


def _has_attribute(text: str, end: int) -> bool:
    following = text[end:].split()[:2] or [""]
    if following[0] == ",":
        return following[-1] not in IF and not verb(following[-1])
    return following[0] in PREPOSITIONS | {"des", "der", "eines", "einer", "und", "oder"} or (
        not following[0].islower() and following[0] != "."
    )


def _fuller_names(noun: str, text: str) -> Iterator[str]:
    """The compounds that end in `noun`, with their norm. None that an adjective narrows."""
    tokens = text.split(" ")
    for place, token in enumerate(tokens[1:], 1):
        word = token.rstrip(",.;")
        if not word.istitle() or not word.isalpha() or not word.lower().endswith(noun.lower()):
            continue
        end = len(" ".join(tokens[:place])) + 1 + len(word)
        link = _ITS_NORM.match(text[end:])
        norm = _norm_at(text, end + link.end()) if link else None
        if tokens[place - 1].lower() not in ARTICLES or (not norm and _has_attribute(text, end)):
            yield _RIVAL
        elif link and norm:
            yield f"{word}{link[0]}{norm}"
        elif word != noun:
            yield word


def _norm_at(text: str, start: int) -> str | None:
    first = next(iter(find_norms(text[start:])), None)
    if not first or first.start or goes_on(text, start + first.statute_end):
        return None
    return sole_norm(text[start : start + first.statute_end])


def _recurs(norm: str, before: Sequence[Sentence]) -> bool:
    """Whether the court has been dealing with it, and did not only cite it in passing."""
    section = " ".join(norm.split()[:2])
    return sum(f"{section} " in sentence.text for sentence in before) > 2


def _term_end(text: str, attribute: str, term: str) -> int:
    """Where the sentence's first use of a term ends, if it is all of the term and bare. Or 0."""
    start = text.find(f" {term}", 0, _SUBJECT_MATTER)
    end = start + 1 + len(term)
    if (
        start < 0
        or len(term) < _SHORTEST_TERM
        or text[end : end + 1].isalpha()
        or _has_attribute(text, end)
    ):
        return 0
    is_adjective = attribute.endswith(_ENDINGS) and attribute.lower() not in _OPENS_A_PHRASE
    own = text[:start].rpartition(" ")[2]
    is_same = own.startswith(attribute[:-2]) if is_adjective else own.lower() in _OPENS_A_PHRASE
    return end if term.istitle() and is_same else 0
