"""The ruling's weightiest terms in their base form, from the thing in dispute to the concept."""

from collections.abc import Sequence

from models.digest.case import Case
from models.digest.common_words import LESSER_TERMS
from models.digest.concepts import Concept
from models.digest.gist import Focus
from models.digest.phrases import Link, heading
from models.digest.shortening import trimmed

_LONGEST_OFFENCE = 55  # characters
_IN_DISPUTE = 0.5  # added to the focus of a term that the matter names
_CANDIDATES = 28  # terms
_FOCUS = 0.7  # the power of a term's focus
FEWEST, USUAL, MOST = 3, 5, 7
_LEAST_WEIGHT, _GREAT_WEIGHT = 0.17, 0.5  # for more than the fewest, and more than the usual


def keywords_of(
    case: Case, matter: Sequence[Link], concept: Concept | None, focus: Focus, criminal: bool
) -> tuple[str, ...]:
    """A term counts more where the likeliest reasons name it, or the `matter` does."""
    in_dispute = {link.noun.base for link in matter if link.noun}
    scored = []
    for term in case.terms[:_CANDIDATES]:
        boost = (focus[term.noun] + _IN_DISPUTE * (term.noun.base in in_dispute)) ** _FOCUS
        boost *= (0.7 if term.uses == 1 else 1) * (0.5 if term.text in LESSER_TERMS else 1)
        scored.append((term.weight * boost, term.text))
    scored.sort(key=lambda pair: -pair[0])
    charge = heading(trimmed(matter, _LONGEST_OFFENCE)) if criminal else None
    offence = [charge] if charge else []
    concepts = [*offence, *([concept.name] if concept else [])]
    chosen: list[str] = []
    least_of_lesser = scored[0][0] * _GREAT_WEIGHT if scored else 0
    for score, text in scored:
        size = len(chosen) + len(concepts)
        least = _LEAST_WEIGHT if size < USUAL else _GREAT_WEIGHT
        if size == MOST or (size >= FEWEST and score < least * scored[0][0]):
            break
        is_filler = size >= FEWEST and text in LESSER_TERMS and score < least_of_lesser
        if not is_filler and not any(says_the_same(text, other) for other in (*chosen, *concepts)):
            chosen.append(text)
    chosen.sort(key=lambda keyword: keyword.split()[-1] not in in_dispute)
    return tuple(dict.fromkeys([*offence, *chosen, *concepts]))


def says_the_same(one: str, other: str) -> bool:
    """As "Verwalter" and "Insolvenzverwalter" do, or "Auskunft" and "Auskunftsanspruch"."""
    shorter, longer = sorted((one.split()[-1].lower(), other.split()[-1].lower()), key=len)
    rest = longer.removeprefix(shorter).removeprefix("s")
    is_part = longer.endswith(shorter) or one in other.split() or other in one.split()
    return is_part or rest in (
        "e",
        "in",
        "anspruch",
        "recht",
        "verfahren",
        "antrag",
        "frist",
    )
