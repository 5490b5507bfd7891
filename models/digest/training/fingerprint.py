"""What the features come to on the probe ruling. It is stored with the weights, to show drift."""

from collections.abc import Iterable

from models.digest.case import Case
from models.digest.gist import gist_of
from models.digest.linear_model import Features
from models.digest.reasons import features as reasons
from models.digest.reasons.ranking import rank
from models.digest.subject import features as subject
from models.digest.subject.choice import statements_of
from models.digest.title import features as title
from models.training.fingerprint import Fingerprint, of_numbers, of_words, probe

FINGERPRINT = "fingerprint"  # the name of its file


def fingerprint() -> Fingerprint:
    case = Case.of(probe())
    gist = gist_of(case, rank(case))
    headings = title.candidates(case, gist, statements_of(case, gist))
    return {
        **_of("reasons", (Features([*c.words, *c.marks], {}) for c in reasons.candidates(case))),
        **_of("subject", (c.features for c in subject.candidates(case, gist))),
        **_of("title", (features for _, features in headings)),
    }


def _of(part: str, candidates: Iterable[Features]) -> Fingerprint:
    listed = list(candidates)
    names = [sorted([*marks, *measures]) for marks, measures in listed]
    values = [measures[name] for _, measures in listed for name in sorted(measures)]
    return {f"{part}: names": of_words(names), f"{part}: measures": of_numbers(values)}
