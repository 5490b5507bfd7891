"""The little German syntax that edits and roughening rely on. In doubt it finds nothing."""

from models.abstractive.phrases import RESUMPTIVES
from models.abstractive.wording import Wording
from rulings.german.words import PAST, PRESENT, PRESENT_PLURAL, word_set

PRESENT_VERBS = PRESENT | PRESENT_PLURAL
FINITE = PRESENT_VERBS | PAST
DEFINITE = word_set("der die das des dem den")
PREPOSITIONS = word_set("""
    an auf aus bei durch für gegen gegenüber hinter in mit nach neben ohne über um unter von vor
    wegen zu zwischen aufgrund während gemäß innerhalb hinsichtlich
""")
PRONOUNS = word_set("es er sie sich ihm ihn dies")
FUNCTION_WORDS = (
    DEFINITE | PREPOSITIONS | PRONOUNS | word_set("ein eine einen einem im am vom zum zur nicht")
)
COORDINATORS = word_set("und oder sowie sondern aber bzw noch")
CONDITIONS = word_set("wenn sofern soweit falls")
SUBORDINATORS = CONDITIONS | word_set("weil dass daß ob obwohl solange nachdem")
DASHES = word_set("- – —")
CLAUSE_ENDS = word_set(", ; : .")

_SUBJECTS = word_set("der die das ein eine er sie es sich")
_NO_VERBS = word_set("mit seit statt nicht erst selbst zumindest zunächst laut")


def opens_with_condition(wording: Wording) -> bool:
    """As in "Wenn er zahlt" and "Zahlt er"."""
    first, second = wording.at(0), wording.at(1)
    looks_finite = first.endswith("t") and first not in _NO_VERBS and second in _SUBJECTS
    return looks_finite or first in PRESENT_VERBS or first in CONDITIONS


def main_verb(wording: Wording) -> int:
    """The place of the verb in second position, or 0 where that is not plain."""
    in_clause = opens_with_condition(wording) or wording.at(0) in SUBORDINATORS
    for place, word in enumerate(wording.words):
        if word in (";", ":"):
            break
        opens = wording.at(place - 1 - (wording.at(place - 1) in RESUMPTIVES)) == ","
        if place and word in FINITE and not wording.is_noun(place) and (opens or not in_clause):
            return place if word in PRESENT_VERBS and wording.at(place - 1) != "zu" else 0
        in_clause = in_clause or word == ","
    return 0


def is_relative(wording: Wording, pronoun: int) -> bool:
    """Whether a pronoun opens a clause on the noun before it, and is no article or question."""
    comma = pronoun - 1 - (wording.at(pronoun - 1) in PREPOSITIONS)
    following = wording.at(pronoun + 1)
    return (
        wording.at(comma) == ","
        and wording.is_noun(comma - 1)
        and not wording.at(comma - 1).endswith(("frage", "prüfung", "beurteilung", "entscheidung"))
        and following in FUNCTION_WORDS
        and following not in ("der", "von", "unter")  # "welcher der Erben"
    )
