"""Back-references: finding them, and naming the norm that "diese Vorschrift" means."""

import re
from collections.abc import Sequence

from rulings.norms import find_norms
from rulings.ruling import Sentence

_THE_PROVISION = re.compile(
    r"\b(?:(?P<pointing>[Dd]ieser?)|[Dd](?:ie|er)) (?P<noun>Vorschrift|Norm|Bestimmung|Regelung)\b"
    r"(?!,| (?:de[sr]|über|in|im|von|zu[mr]?|eine[rs]|nach) | §)"
)
_POINTS_BACK = re.compile(
    r"\b(?:[Dd]ies(?:e[mnrs]?|bezüglich\w*)?|[Ss]olche[mnrs]?|[Dd]erartige[mnrs]?|[Ll]etztere\w*"
    r"|[Dd]abei|[Ii]nso(?:weit|fern)|[Hh]ier(?:bei|für|zu|von|auf|an|aus|durch|in|gegen|nach|mit)"
    r"|(?:vor|letzt|erst|zuletzt )?genannte[nr]?|[Dd]ort|ebenfalls|[Dd]emselben Grunde?|nichts anderes|[Dd]asselbe|[Gg]leiches)\b"
)
_PREPOSITIONAL_ADVERB = re.compile(r" da(?:ran|rauf|raus|rin|zu|von|durch|für|rum|mit|nach)\b")
_FILLS_ADVERB = re.compile(r"(?:^|, )(?:\w+ )?(?:da(?:ss|ß)|ob|w[aeio]\w+|inwie\w+) |zu ?\w+en[,.]")
_PRONOUN_BEFORE_ANY_NOUN = re.compile(r"(?!Wer )\w+ (?:[a-zäöüß]+ ){0,3}?(?:er|ihn|ihm|sie|ihnen) ")
_ROOM_FOR_AN_ANTECEDENT = 110  # characters
_OPENS_WITH_REFERENCE = re.compile(
    r"(?:(?:Auch|Nur|Erst|Denn) )?(?:[Ee]r|[Ss]ie|Ih[mnr]\w*|Sein\w*|Dessen|Deren|[Dd]ann|Anders"
    r"|Da(?:bei|zu|für|von|ran|rauf|raus|rin|durch|nach|her|mit|gegen|neben|rüber|runter)|Deshalb"
    r"|Deswegen|Dem(?:nach|gegenüber|entsprechend|gemäß)|Vielmehr|Allerdings|Jedoch|Doch|Zudem|So"
    r"|Somit|Mithin|Folglich|Hingegen|Indes\w*|Gleichwohl|Dennoch|Ferner|Außerdem|Schließlich"
    r"|Ebenso\w*|Darum|Andererseits|Zunächst|Zum (?:einen|anderen)|Insbesondere|Entsprechendes|(?:Etwas|Nichts) [Aa]nderes|Anderes|Ander[en]*falls|Ansonsten"
    r"|Das (?:gilt|ist|setzt|hat|kann|folgt|trifft|bedeutet|[Gg]leiche)|Dem (?:steht|entspricht))\b"
)


def name_provision(text: str, before: Sequence[Sentence]) -> tuple[str, Sentence] | None:
    """`text` with the norm named, and the sentence that names it. Only if one norm is meant."""
    provision = _THE_PROVISION.search(text)
    if not provision or "§" in text[: provision.start()] or "Art." in text[: provision.start()]:
        return None
    if provision["noun"] in ("Regelung", "Bestimmung") and not provision["pointing"]:
        return None
    for sentence in reversed(before):
        norms = {norm.text for norm in find_norms(sentence.text)}
        if not norms and _THE_PROVISION.search(sentence.text):
            continue
        if len(norms) != 1 or sentence.text.count("§") + sentence.text.count("Art.") != 1:
            return None
        (norm,) = norms
        if norm.startswith("§§") or norm not in sentence.text:
            return None
        article = provision[0].split()[0].replace("ieser", "er").replace("iese", "ie")
        named = f"{article} {provision['noun']} des {norm}"
        return text[: provision.start()] + named + text[provision.end() :], sentence
    return None


def points_back(text: str) -> bool:
    """Whether the sentence leans on an earlier one. Past its first clause it may lean on itself."""
    if _OPENS_WITH_REFERENCE.match(text) or _PRONOUN_BEFORE_ANY_NOUN.match(text):
        return True
    first_clause, comma, rest = text.partition(", ")
    if _PREPOSITIONAL_ADVERB.search(first_clause) and not (comma and _FILLS_ADVERB.search(rest)):
        return True
    found = _POINTS_BACK.search(first_clause)
    if not found:
        return False
    before = text[: found.start()]
    if comma and found[0].startswith(("solche", "inso")):
        return not (re.search(r"(?:nur|auch|alle) (?:\w+ )?$", before) or rest.startswith("als "))
    return len(before) < _ROOM_FOR_AN_ANTECEDENT or not found[0].startswith("diese")
