"""One invented ruling, which the tests dress in each format and expect back unchanged."""

import io
import zipfile

import pytest

from rulings.errors import RulingError
from rulings.formats.detect import read_document
from rulings.read import read_ruling, read_text

TITLE = "OLG Musterstadt, Urteil vom 14.03.2024 - 3 U 999/23"
LEITSATZ = "Wer eine Halle als Lager vermietet, schuldet ein dichtes Dach auch ohne Abrede."
TENOR = "Die Berufung der Beklagten gegen das Urteil des Landgerichts wird zurückgewiesen."
# (enumerator, text), each a Randnummer of the reasons.
REASONS = [
    (
        "I.",
        "Die Klägerin mietete von der Beklagten eine Halle, um darin Musikinstrumente zu lagern. "
        "Seit März 2021 drang bei Regen Wasser durch das Dach, ohne dass die Beklagte abhalf.",
    ),
    ("II.", "Die Berufung ist zulässig, hat aber in der Sache keinen Erfolg."),
    (
        "1.",
        "Nach § 536 Abs. 1 BGB ist die Miete herabgesetzt, solange die Tauglichkeit der Mietsache "
        "zum vertragsgemäßen Gebrauch gemindert ist. Das gilt für Geschäftsräume wie für Wohnraum.",
    ),
    ("a)", "Eine Lagerhalle ist mangelhaft, wenn dem Lagergut durch Nässe ein Schaden droht."),
    (
        "aa)",
        "Dem Mieter ist nicht zuzumuten, den Eintritt des Schadens abzuwarten. Er darf die Halle "
        "räumen – so auch hier – und sich auf die „Untauglichkeit“ der Räume berufen.",
    ),
    ("bb)", "Auf ein Verschulden des Vermieters kommt es für die Minderung nicht an."),
    ("b)", "Im Streitfall konnte die Klägerin die Halle seit März 2021 nicht mehr nutzen."),
    ("2.", "Der Vertrag schließt die Minderung um monatlich 1.200 € nicht wirksam aus."),
    ("III.", "Die Kostenentscheidung folgt aus § 97 Abs. 1 ZPO."),
]
NUMBERED = [(number, f"{label} {text}") for number, (label, text) in enumerate(REASONS, 1)]
HEAD = [TITLE, "Leitsatz", LEITSATZ, "Tenor", TENOR, "Gründe"]
TEXT = "\n".join(HEAD + [f"{number}\n{text}" for number, text in NUMBERED])


def essence(ruling):
    """All that must not depend on the format."""
    paragraphs = [
        (p.section, p.margin_number, p.outline, [s.text for s in p.sentences])
        for p in ruling.paragraphs
    ]
    return paragraphs, ruling.official_principles, ruling.metadata.docket, ruling.metadata.date


def read(content):
    return essence(read_ruling(content.encode() if isinstance(content, str) else content))


def texts(content):
    """The blocks that a reader finds, as text."""
    data = content.encode() if isinstance(content, str) else content
    return [block.text for block in read_document(data).blocks]


def refusal(content):
    with pytest.raises(RulingError) as caught:
        read(content)
    return caught.value


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


EXPECTED = essence(read_text(TEXT))
