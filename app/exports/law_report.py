"""A ruling laid out as a law report prints it: paragraphs, each with a style's name."""

from collections.abc import Iterator
from typing import NamedTuple

from app.exports import labels
from app.exports.shown import Brief, Shown, Statement


class Block(NamedTuple):
    style: str
    text: str
    label: str = ""  # in bold, before the text
    aside: str = ""  # in grey, after it


def body_of(shown: Shown) -> Iterator[Block]:
    """All that follows the citation."""
    facts, digest = shown.ruling, shown.digest or Brief()
    yield from (Block("Warnung", note) for note in labels.overturnings(shown))
    if digest.title:
        yield Block("Subtitle", digest.title)
    details = {
        "Normen": "; ".join(facts.norms),
        "Schlagwörter": "; ".join(digest.keywords),
        "Rechtsgebiet": digest.field,
        "ECLI": facts.ecli,
    }
    yield from (Block("Angabe", text, f"{label}: ") for label, text in details.items() if text)
    yield from (Block("Angabe", note) for note in shown.notes)
    yield from (Block("Angabe", caveat, "Hinweis: ") for caveat in labels.caveats(shown))
    yield from _principles(shown)
    yield from _brief(shown, digest)
    yield from _course(shown)


def _principles(shown: Shown) -> Iterator[Block]:
    if official := shown.official_principles:
        yield Block("Heading2", "Amtliche Leitsätze" if official[1:] else "Amtlicher Leitsatz")
        yield from (Block("Leitsatz", text) for text in labels.numbered(official))
    if own := shown.principles:
        heading = "erstellte Leitsätze" if own[1:] else "erstellter Leitsatz"
        yield Block("Heading2", f"Maschinell {heading} (nicht amtlich)")
    citation = labels.citation_of(shown.ruling)
    for text, principle in zip(labels.numbered([p.text for p in own]), own, strict=True):
        # Each carries its own marks, so that it keeps them when someone lifts it out.
        place = labels.joined([citation, labels.pinpoint(principle.sources)], ", ")
        origin = labels.joined([labels.origin_of([principle]), place], ". Zu ")
        notes = [origin, *labels.marks_of(principle), *labels.overturnings(shown)]
        yield Block("Leitsatz", text)
        yield Block("Vermerk", " ".join(f"[{note}]" for note in notes))


def _brief(shown: Shown, digest: Brief) -> Iterator[Block]:
    parts: list[tuple[str, Statement | None]] = [
        ("Gegenstand: ", digest.subject),
        ("Ergebnis: ", digest.result),
        *(("" if n else "Gründe: ", reason) for n, reason in enumerate(digest.reasons)),
    ]
    if passages := [(label, passage) for label, passage in parts if passage]:
        edited = {"subject", "result", "reasons"}.intersection(shown.edited_parts)
        origin = "maschinell erstellt und bearbeitet" if edited else "maschinell erstellt"
        yield Block("Heading2", f"Der Fall in Kürze ({origin})")
    for label, passage in passages:
        place = labels.pinpoint(passage.sources)
        yield Block("Normal", passage.text, label, place and f" ({place})")


def _course(shown: Shown) -> Iterator[Block]:
    facts, overturnings = shown.ruling, labels.overturnings(shown)
    leave = {True: "eröffnet", False: "nicht eröffnet", None: ""}
    details = [
        ("Ausgang: ", labels.outcome_of(facts)),
        ("Obsiegt: ", labels.party(facts.winner)),
        ("Weiteres Rechtsmittel: ", leave[facts.further_appeal_allowed]),
        *(("Vorinstanz: ", labels.citation_of(lower)) for lower in facts.lower_rulings),
        *(("", fate) for fate in labels.fates(shown) if fate not in overturnings),
        ("", "Redaktionell geprüft" * shown.checked),
    ]
    if blocks := [Block("Angabe", text, label) for label, text in details if text]:
        yield Block("Heading2", "Verfahren")
        yield from blocks
