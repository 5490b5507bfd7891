"""`rulings.german.clauses` in terms of a wording's places. In doubt it finds nothing."""

from models.abstractive.wording import Wording
from rulings.german import clauses
from rulings.german.verbs import PAST, PRESENT, PRESENT_PLURAL
from rulings.german.words import ARTICLES, PERSONAL_PRONOUNS, PREPOSITIONS, word_set

FINITE = PRESENT | PRESENT_PLURAL | PAST
PRONOUNS = PERSONAL_PRONOUNS | {"dies"}
FUNCTION_WORDS = ARTICLES | PREPOSITIONS | PRONOUNS | {"nicht"}
DASHES = word_set("- – —")
CLAUSE_ENDS = word_set(", ; : .")


def main_verb(wording: Wording) -> int:
    """The place of the main clause's verb, or 0 unless that is in the present tense."""
    found = clauses.main_verb(wording.text)
    return wording.place_of(found.start) if found and found.verb.tense == "present" else 0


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
