"""What is particular to rulings from Austria's legal information system (RIS)."""

import re
from itertools import pairwise

from rulings.structure.lines import Line

_LABELS = (
    "Gericht", "Rechtssatznummer", "Entscheidungsdatum", "Geschäftszahl", "Norm", "Kopf", "Spruch",
    "Rechtssatz", "Entscheidungstexte", "Text", "Rechtliche Beurteilung", "European Case Law",
)  # fmt: skip
_RUN_TOGETHER = re.compile(r"Entscheidungsdatum \d\d\.\d\d\.\d{4} Geschäftszahl ")
_LONGEST_PREAMBLE = 400  # characters


def with_labels_as_headings(lines: list[Line]) -> list[Line]:
    """The lines, where the labels of RIS head the parts that they stand for."""
    if lines and _RUN_TOGETHER.search(lines[0].text, 0, _LONGEST_PREAMBLE):
        lines = [*_split_at_labels(lines[0]), *lines[1:]]
    labels = {line.text.rstrip(":"): line for line in reversed(lines) if line.text[:1] in "GRSTE"}
    if "Geschäftszahl" not in labels and "Spruch" not in labels:
        return lines
    if law := labels.get("Rechtliche Beurteilung"):
        # What the OGH heads "Entscheidungsgründe" only tells of the courts below.
        for line in lines[: lines.index(law)]:
            if line.heading == "reasons":
                line.heading = "facts"
    if "Rechtssatznummer" in labels and (rule := labels.get("Rechtssatz")):
        rule.heading = "reasons"  # an index card: one rule, and the rulings that have applied it
        applied = labels.get("Entscheidungstexte")
        return lines[: lines.index(applied)] if applied else lines
    if text := labels.get("Text"):
        text.heading = "facts" if law else "reasons"
    return lines


def _split_at_labels(line: Line) -> list[Line]:
    cuts = [0]
    for label in _LABELS:
        if (at := f" {line.text}".find(f" {label} ", cuts[-1])) >= 0:
            cuts += [at, at + len(label)]
    return [line.piece(*span) for span in pairwise([*cuts, len(line.text)]) if span[0] < span[1]]
