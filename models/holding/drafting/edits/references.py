"""Finds the words with which a sentence leans on an earlier one."""

from functools import lru_cache

from rulings.german.clauses import opens_with_condition
from rulings.german.connectives import ADDITIONS, CONTRASTS, INFERENCES, OPENERS
from rulings.german.rules import Rule, either, one_of, opening_too, some_words
from rulings.german.words import capitalized, declined, word_set, words

_CONNECTIVES = {*INFERENCES, *CONTRASTS, *ADDITIONS}
# With a clause to fill them, these point ahead instead: "kommt darauf an, ob".
_FILLABLE = word_set("""
    daran darauf daraus darin dazu davon dadurch dafür darum damit danach dagegen deshalb deswegen
""")
_OPENS_WITH_REFERENCE = Rule(
    r"^(?:(?:Auch|Nur|Erst|Denn) )?"
    + either(
        one_of(map(capitalized, {*_CONNECTIVES, *OPENERS, *_FILLABLE} - {"auch"})) + "(?!, [dow])",
        r"Ih[mnr]\w*|Sein\w*|Dessen|Deren|Beide[mnrs]?|[Dd]ann|Sondern|Da(?:rüber|runter)",
        r"Auch [a-z]+t|Hinzu|Zugleich|Gleichzeitig|Ansonsten|Ander[en]*falls",
        # A comparison without its other side.
        r"Anders(?! als)|Ebenso(?!(?: ?wenig)? wie)\w*|Entsprechend\w*|Ähnlich(?:es)?",
        r"(?:Etwas|Nichts) [Aa]nderes|Anderes|Eine Ausnahme|In (?:gleicher|beiden)|Aus demselben",
        r"Weiter(?:e[mnrs]?|gehend\w*)|Ein(?:e[mr]?)? (?:entsprechende|andere|weitere)[nrs]?",
        r"Eine? (?:vergleichbare|ähnliche)[rs]?|In einem (?:zweiten|weiteren) Schritt|so kann",
        r"Dem [a-zäöü]+en (?=§|die )|(?:Abs\.|Absatz|Satz) \d (?=[a-z]+t )",
        r"Grund (?:da|hier)für|(?:Das|Dem) (?:[Gg]leiche|[a-zäöüß]+t|kann|muss|wird|soll|darf)",
        r"D(?:er|ie) (?:ist|hat)|[^,]* stellt es (?:\w+ )?darauf ab",
    )
    + r"\b",
    # A pronoun before any noun that it could stand for.
    r"^(?:Er|Sie|Ihr|(?!Wer )\w+ (?:[a-zäöüß]+ ){0,3}?(?:er|ihn|ihm|sie|ihnen|dessen)) ",
    r"^(?:Für|Zu|Bei|Mit|In|Nach) (?:sein|ihr)e",
    r"^[^,;]*(?<! und)(?<! oder) (?:ist|sind|muss|müssen|kann|können|darf|dürfen|hat|haben) sie ",
    r"^Es (?:hat (?:sich|d|zu Recht|zutreffend)|m(?:uss|uß) de[mn] |meint )",  # a court, a term
    r"^[^,]* hat es (?![^,]*\b(?:bei|sein|vertreten)\b)[^,]* \w*zu ?\w+en[,.]",
    r"^Es handelt sich (?![^,]*\bbei)",
    matches=[
        "Das gilt auch für Erben.",
        "Zahlt er nicht, haftet er.",
        "Ebenso wenig haftet er.",
        "Als Erbin ist sie frei.",
        "Im Urteil hat es die Tat festzustellen.",
    ],
    rejects=["Ebenso wie ein Erbe haftet ein Bürge.", "Darauf, ob er zahlt, kommt es nicht an."],
)
_POINTING = frozenset().union(
    _CONNECTIVES - _FILLABLE - {"aber", "also", "letztlich", "ohnehin", "richtigerweise"},
    declined(
        "derartig letzter vorgenannt letztgenannt dargestellt dargelegt aufgezeigt vorstehend"
    ),
    word_set("""
        dies diesbezüglich diesbezügliche sodann dabei hierbei hierfür hierzu hiervon hierauf hieran
        hieraus hierdurch hierin hiergegen hiermit jener jenem dasselbe gleiches
        solchermaßen dort sonst
    """),
)
_DEMONSTRATIVE = Rule(
    r"\b(?:[Dd]iese|[Ss]olche|(?<=de[mnrs] )genannte)[mnrs]?\b|[Ii]nso(?:weit|fern)",
    matches=["Ein solcher Fall", "der genannte Fall"],
    rejects=["der in § 1 genannte Fall"],
)
_FILLING = Rule(
    r"(?:^|, )(?:\w+ )?(?:da(?:ss|ß)|ob|w(?!enn |eil )[aeio]\w+|inwie\w+) |zu ?\w+en[,.]",
    matches=["ob er zahlt", "wann er zahlt", "die Ware zu prüfen."],
    rejects=["wenn er zahlt"],
)
_REASON = Rule(r"(?:^|, )(?:weil|da|um) ", matches=["weil er zahlt"], rejects=["wenn er zahlt"])
_ANYWHERE = Rule(
    r" gilt (?:etwas |nichts )?[Aa]nderes",
    r" (?:so [a-zäöü]+(?:te|ene)[nmr]? [A-Z]|dieser (?:Weise|Konstellation|Art)|diese Weise)",
    r"^[^,]* derart (?!.*, da(?:ss|ß) )",
    r"^[^,]* dann [^,]*$",  # with no "wenn" to fill it
    r"^Es [^,]*, in (?:derartigen|solchen|diesen) Fällen ",
    r"^[^,]*\b(?:[Dd](?:e[mnrs]|ie|as) danach [a-zäöüß]+e[nr]? [A-ZÄÖÜ]|in beiden Fällen)",
    matches=[
        "Für Erben gilt etwas anderes.",
        "Die so ermittelte Frist läuft.",
        "Er ist dann frei.",
        "Zu den danach bestehenden Pflichten zählt die Warnung.",
    ],
    rejects=["Zahlt er, so haftet er nicht.", "Er ist dann frei, wenn er zahlt."],
)
# These lean on their own sentence.
_WITHIN = Rule(
    rf"( und (?:(?:[a-zäöüß]+t|kann|muss|darf|sind|wird|es) (?:\S+ ){{0,2}}?|[a-zäöüß]+en )?)"
    rf"\b{one_of((*INFERENCES, 'hieraus', 'hierdurch', 'hierbei', 'dabei'))} ",
    r"(?<=\w)( (?:und|oder) )diese[mnr](?= gleich)",
    r"(§ [^,]{0,200} )dort (?=genannt|geregelt|bezeichnet|vorgesehen|aufgeführt)",
    matches=[
        "Er bürgt und muss daher zahlen",
        "§ 3 und die dort genannten Fälle",
        "Bürgen oder diesen gleichgestellte Personen",
    ],
    rejects=["Er muss daher zahlen"],
)
_CLAUSE_END = Rule(
    r"(?<![\d.]), (?![\d§]|Abs|Art|Nr|[A-ZÄÖÜ])|; ",
    matches=["Er haftet, wenn er säumt."],
    rejects=["Nach § 1, § 2 haften Bürgen, Erben und Pächter."],
)
_PICKS_OUT = Rule(
    rf"{opening_too('nur', 'auch', 'alle', 'jedenfalls', 'lediglich')} {some_words(1)}$",
    matches=["Erfasst sind nur ", "Nur "],
    rejects=["In einem "],
)
# So early in a sentence, its antecedent could only be the same noun, a norm or a condition.
_EARLY_THIS = Rule(
    r"^[^§.;]{0,50}, [^§.;,]{0,25}(?<!von )\bdiese[mnrs]? (?:[a-zäöüß]+e[nrs]? )?"
    r"(?P<noun>[A-ZÄÖÜ]\w{3})",
    matches=["Es ist geboten, diese Grundsätze auf Erben anzuwenden."],
    rejects=["Gilt § 9 LRG, verdrängt diese Norm den Vertrag."],
)
_ROOM_FOR_AN_ANTECEDENT = 110  # characters


@lru_cache(maxsize=8)  # asked when a sentence is drafted, and again by the vetoes
def points_back(text: str) -> bool:
    """Whether the sentence leans on an earlier one. Past its first clause it may lean on itself."""
    if _OPENS_WITH_REFERENCE.match(text):
        return True
    first_clause, *later = _CLAUSE_END.split(text, 1)
    rest = "".join(later)
    first_clause = _WITHIN.sub(r"\1\2\3", first_clause)
    used = set(words(first_clause.lower()))
    # In its own clause a subject "er" has nothing to refer to.
    if not _POINTING.isdisjoint(used) or ("er" in used and used.isdisjoint(("und", "oder", "wer"))):
        return True
    filled = _REASON if not used.isdisjoint(("deshalb", "deswegen")) else _FILLING
    if not _FILLABLE.isdisjoint(used) and not filled.search(rest) and " und d" not in first_clause:
        return True
    if "daraus" in used and not rest.startswith(("dass", "daß", "ob")):
        return True
    early = _EARLY_THIS.match(text) if "diese" in rest and not opens_with_condition(text) else None
    if early and early["noun"].lower() not in text[: early.start("noun")].lower():
        return True
    return _ANYWHERE.search(text) is not None or _has_demonstrative(first_clause, rest)


def _has_demonstrative(first_clause: str, rest: str) -> bool:
    found = _DEMONSTRATIVE.search(first_clause)
    if not found:
        return False
    before = first_clause[: found.start()]
    if rest and found[0].startswith(("solche", "inso")):
        return not (_PICKS_OUT.search(before) or rest.startswith("als "))
    return len(before) < _ROOM_FOR_AN_ANTECEDENT or not found[0].startswith("diese")
