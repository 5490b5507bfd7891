"""Whether a ruling settles only a side issue, so that the suit itself is not its subject."""

from models.digest.case import Case
from models.digest.concepts import Concept

# By the parts of words that name them.
_MATTERS = (
    ("treitwert", "egenstandswert", "eschäftswert", "erfahrenswert", "Wertfestsetzung"),
    ("kostenhilfe", "Notanwalt"),
    ("Befangenheit", " befangen", "Ablehnungsgesuch"),
    ("Wiedereinsetzung",),
    ("Rechtsweg", "rechtsweg", "Verweisung", "zuständigen Gericht", "Gerichtsstand"),
    ("Kostenfestsetzung", "Kostenansatz", "Kostenrechnung", "Erinnerung", "sgebühr"),
    ("Erledigungserklärung", "erledigt erklärt", "billigem Ermessen", "die Kosten de"),
    ("Zwangsgeld", "Ordnungsgeld", "Ordnungsmittel"),
    ("Anhörungsrüge", "Gegenvorstellung"),
    ("Sperrerklärung", "Aktenvorlage"),
)
_REASONS = 4  # sentences


def side_issue(case: Case, central: list[int], concept: Concept | None) -> tuple[str, ...]:
    """The signs of the one that both the likeliest reasons and the order or the key terms name."""
    reasons = " ".join([case.sentences[place].text for place in central[:_REASONS]])
    order = (case.ruling.metadata.tenor or "").partition(". Die Kosten")[0][:200]
    named = " ".join(
        [order, *[term.text for term in case.terms[:6]], concept.name if concept else ""]
    )
    for signs in _MATTERS:
        uses = sum(map(reasons.count, signs))
        if uses > 1 or (uses and any(sign in named for sign in signs)):
            return signs
    return ()
