"""Finds the words with which a sentence leans on an earlier one."""

import re

from rulings.german.words import word_set, words

_OPENS_WITH_REFERENCE = re.compile(
    r"(?:(?:Auch|Nur|Erst|Denn) )?(?:Ih[mnr]\w*|Sein\w*|Dessen|Deren|[Dd]ann|Anders(?! als)|So|Doch"
    r"|Sondern|Auch [a-z]+t|Deshalb|Deswegen"
    r"|Da(?:nach|gegen|zu|für|von|ran|rauf|raus|rin|durch|mit|neben|rüber|runter"
    r"|rum)|Ebenso(?!(?: ?wenig)? wie)\w*"
    r"|Entsprechend\w*"
    r"|(?:Etwas|Nichts) [Aa]nderes|Anderes|Ander[en]*falls|Ansonsten|Zum (?:einen|anderen)|Zunächst"
    r"|Insbesondere|Im Gegenteil|Auf der anderen Seite|Unabhängig (?:da|hier)von(?!,)"
    r"|Weiter(?:e[mnrs]?|hin|gehend\w*)?|In (?:gleicher|beiden)"
    r"|Eine? (?:entsprechende|andere|weitere)[rs]?|Eine Ausnahme|Umgekehrt"
    r"|Hinzu|Zugleich|Gleichzeitig|Beide[mnrs]?|Im [Üü]brigen|Aus demselben|Ähnlich(?:es)?|Darum"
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
# "haftet und muss daher zahlen", "§ 3 und die dort genannten": these lean on their own sentence.
_WITHIN = re.compile(
    r"( und (?:(?:[a-zäöüß]+t|kann|muss|darf|sind|wird|es) (?:\S+ ){0,2}?|[a-zäöüß]+en )?)"
    r"(?:daher|deshalb|damit|somit|mithin|folglich) "
    r"|(§ [^,]{0,200} )dort (?=genannt|geregelt|bezeichnet|vorgesehen|aufgeführt)"
)
_CLAUSE_END = re.compile(r"(?<![\d.]), (?![\d§]|Abs|Art|Nr|[A-ZÄÖÜ])|; ")
_ROOM_FOR_AN_ANTECEDENT = 110  # characters


def points_back(text: str) -> bool:
    """Whether the sentence leans on an earlier one. Past its first clause it may lean on itself."""
    if _OPENS_WITH_REFERENCE.match(text) or _PRONOUN_BEFORE_ANY_NOUN.match(text):
        return True
    first_clause, *later = _CLAUSE_END.split(text, 1)
    rest = "".join(later)
    used = set(words(_WITHIN.sub(r"\1\2", first_clause).lower()))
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
