"""Back-references: finding them, and naming the norm that "diese Vorschrift" means."""

import re
from collections.abc import Sequence

from rulings.norms import find_norms
from rulings.ruling import Sentence
from rulings.words import word_set, words

_THE_PROVISION = re.compile(
    r"\b(?:(?P<pointing>[Dd]ieser?)|[Dd](?:ie|er)) (?P<noun>Vorschrift|Norm|Bestimmung|Regelung)\b"
    r"(?!,| (?:de[sr]|über|in|im|von|zu[mr]?|eine[rs]|nach) | §)"
)
_PINPOINT = re.compile(r"Abs\.|Absatz|Satz \d|Nr\.")
_OPENS_WITH_REFERENCE = re.compile(
    r"(?:(?:Auch|Nur|Erst|Denn) )?(?:Ih[mnr]\w*|Sein\w*|Dessen|Deren|[Dd]ann|Anders|So|Doch"
    r"|Auch [a-z]+t"
    r"|Deshalb|Deswegen|Da(?:nach|gegen|zu|für|von|ran|rauf|raus|rin|durch|mit|neben|rüber|runter"
    r"|rum)|Ebenso\w*"
    r"|Entsprechend\w*"
    r"|(?:Etwas|Nichts) [Aa]nderes|Anderes|Ander[en]*falls|Ansonsten|Zum (?:einen|anderen)|Zunächst"
    r"|Insbesondere|Im Gegenteil|Auf der anderen Seite|Unabhängig (?:da|hier)von(?!,)|Weiter\w*"
    r"|In (?:gleicher|beiden)|Eine? (?:entsprechende|andere|weitere)[rs]?|Eine Ausnahme|Umgekehrt"
    r"|(?:Das|Dem) (?:[Gg]leiche|[a-zäöüß]+t|kann|muss|wird|soll|darf))\b"
)
_POINTING = word_set("""
    dies diesbezüglich diesbezügliche derartige derartigen derartiger derartiges letztere letzteres
    letzteren letzterer sodann dabei hierbei hierfür hierzu hiervon hierauf hieran hieraus hierdurch
    hierin hiergegen hiernach hiermit vorgenannte vorgenannten letztgenannte letztgenannten
    dargestellte dargelegten dargestellten aufgezeigten vorstehenden jener jenem ebenfalls dasselbe
    gleiches solchermaßen dort daher somit mithin folglich demnach demgemäß demzufolge
    dementsprechend jedoch allerdings indes indessen hingegen demgegenüber vielmehr zudem überdies
    freilich ferner außerdem schließlich gleichwohl dennoch andererseits nämlich sonst
""")
_DEMONSTRATIVE = re.compile(
    r"\b(?:[Dd]iese|[Ss]olche|(?<=de[mnrs] )genannte)[mnrs]?\b|[Ii]nso(?:weit|fern)"
)
# These point ahead instead, if a clause fills them: "kommt darauf an, ob".
_FILLABLE = word_set("""
    daran darauf daraus darin dazu davon dadurch dafür darum damit danach dagegen deshalb deswegen
""")
_FILLING = re.compile(
    r"(?:^|, )(?:\w+ )?(?:da(?:ss|ß)|ob|w[aeio](?!nn |il )\w+|inwie\w+) |zu ?\w+en[,.]"
)
_REASON = re.compile(r"(?:^|, )(?:weil|da|um) ")
_PRONOUN_BEFORE_ANY_NOUN = re.compile(
    r"(?:Er|Sie) |(?!Wer )\w+ (?:[a-zäöüß]+ ){0,3}?(?:er|ihn|ihm|sie|ihnen) |(?:Für|Zu|Bei|Mit|In"
    r"|Nach) (?:sein|ihr)e"
)
_SOMETHING_ELSE = re.compile(r" gilt (?:etwas |nichts )?[Aa]nderes")
_THUS = re.compile(
    r" (?:so [a-zäöü]+(?:te|ene)[nmr]? [A-Z]|dieser (?:Weise|Konstellation|Art)|diese Weise)"
)
_CLAUSE_END = re.compile(r"(?<![\d.]), (?![\d§]|Abs|Art|Nr|[A-ZÄÖÜ])")
_ROOM_FOR_AN_ANTECEDENT = 110  # characters


def name_provision(text: str, before: Sequence[Sentence]) -> tuple[str, Sentence] | None:
    """`text` with the norm named, and the sentence that names it. Only if one norm is meant."""
    hinted = any(noun in text for noun in ("Vorschrift", "Norm", "Bestimmung", "Regelung"))
    provision = hinted and _THE_PROVISION.search(text)
    if not provision or "§" in text[: provision.start()] or "Art." in text[: provision.start()]:
        return None
    if _PINPOINT.search(text, 0, provision.start()):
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
    first_clause, *later = _CLAUSE_END.split(text, 1)
    rest = "".join(later)
    used = set(words(first_clause.lower()))
    # In its own clause a subject "er" has nothing to refer to.
    if not _POINTING.isdisjoint(used) or ("er" in used and used.isdisjoint(("und", "oder", "wer"))):
        return True
    filled = _REASON if not used.isdisjoint(("deshalb", "deswegen")) else _FILLING
    if not _FILLABLE.isdisjoint(used) and not filled.search(rest) and " und d" not in first_clause:
        return True
    if "daraus" in used and not rest.startswith(("dass", "daß", "ob")):
        return True
    if _THUS.search(text) or _SOMETHING_ELSE.search(text):
        return True
    found = _DEMONSTRATIVE.search(first_clause)
    if not found:
        return False
    before = text[: found.start()]
    if rest and found[0].startswith(("solche", "inso")):
        return not (re.search(r"(?:nur|auch|alle) (?:\w+ )?$", before) or rest.startswith("als "))
    return len(before) < _ROOM_FOR_AN_ANTECEDENT or not found[0].startswith("diese")
