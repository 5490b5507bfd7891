"""Rulings as a German workbook, a row each."""

import datetime
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from app.exports import labels
from app.exports.shown import Brief, Shown, Statement, writable

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

# Each heading with its column's width in characters.
_COLUMNS = {
    "Gericht": 16,
    "Datum": 12,
    "Aktenzeichen": 17,
    "Titel": 34,
    "Leitsatz": 70,
    "Fundstelle": 14,
    "Verfahrensgang": 36,
    "Amtlicher Leitsatz": 70,
    "Gegenstand": 60,
    "Ergebnis": 40,
    "Gründe": 90,
    "Ausgang": 18,
    "Obsiegt": 16,
    "Rechtsmittelführer": 20,
    "Weiteres Rechtsmittel": 14,
    "Rechtsgebiet": 18,
    "Normen": 26,
    "Schlagwörter": 28,
    "Vorinstanzen": 30,
    "Zitiert von": 9,
    "Sicherheit": 12,
    "Herkunft": 24,
    "Geprüft": 10,
    "Hinweise": 30,
    "Art": 12,
    "Spruchkörper": 16,
    "ECLI": 24,
    "Datei": 28,
    "Methode": 12,
}
_YES_OR_NO = {True: "ja", False: "nein", None: None}
_FIRST_DAY = datetime.date(1900, 3, 1)  # that Excel counts rightly
_LINE, _MOST_LINES = 15, 27  # points; Excel's tallest row has 409
_WRAPPING = 1.1  # a line ends at a word
_CHUNK = 256 * 1024


def workbook(title: str, rulings: Iterable[Shown], scratch: Path) -> Iterator[bytes]:
    """Rows go to files in `scratch` one by one, as a workbook's zip is made only at the end."""
    import xlsxwriter  # here, so that a gateway that exports nothing stays small

    options = {"constant_memory": True, "tmpdir": scratch, "use_zip64": True}
    with xlsxwriter.Workbook(path := scratch / "workbook", options) as book:
        book.set_properties({"title": writable(title), "comments": labels.PROVISO})
        _fill(book, rulings)
    with path.open("rb") as file:
        yield from iter(partial(file.read, _CHUNK), b"")


def _fill(book: Any, rulings: Iterable[Shown]) -> None:
    def style(**more: Any) -> Any:
        base = {"valign": "top", "text_wrap": True, "bottom": 1, "bottom_color": "#D9DCE3"}
        return book.add_format(base | more)

    text, alarm = style(num_format="@"), style(font_color="#B3261E", bold=True)
    prose = style()  # Excel shows a long cell of the format "@" as "###"
    styles = {
        datetime.date: style(num_format="DD\\.MM\\.YYYY", align="left"),
        float: style(num_format="0 %"),
    }
    sheet = book.add_worksheet("Entscheidungen")
    for column, width in enumerate(_COLUMNS.values()):
        sheet.set_column(column, column, width)
    sheet.write_row(0, 0, _COLUMNS, style(bold=True, font_color="white", bg_color="#1C2333"))
    row = 0
    for row, shown in enumerate(rulings, 1):
        cells = _cells(shown)
        sheet.set_row(row, _height(cells))
        for column, heading in enumerate(_COLUMNS):
            if isinstance(value := cells[heading], str) and value:
                overturned = heading == "Verfahrensgang" and labels.overturnings(shown)
                look = alarm if overturned else text if heading == "Aktenzeichen" else prose
                sheet.write_string(row, column, _plain(value), look)
            else:
                sheet.write(row, column, value, styles.get(type(value), prose))
        for heights in (sheet.row_info, sheet.row_sizes):  # it would keep them for every row
            heights.pop(row - 1, None)
    sheet.freeze_panes(1, 3)
    sheet.autofilter(0, 0, row, len(_COLUMNS) - 1)
    sheet.set_paper(9)  # A4
    sheet.set_landscape()
    sheet.repeat_rows(0)
    sheet.print_area(0, 0, row, list(_COLUMNS).index("Verfahrensgang"))
    sheet.fit_to_pages(1, 0)
    sheet.set_footer(f"&L{labels.PROVISO}&R&P")


def _height(cells: dict[str, Any]) -> float:
    """Worked out here, as LibreOffice would leave each row one line high."""
    lines = (
        sum(len(line) * _WRAPPING // _COLUMNS[heading] + 1 for line in value.split("\n"))
        for heading, value in cells.items()
        if isinstance(value, str)
    )
    return _LINE * min(max(lines), _MOST_LINES) + 4


def _plain(text: str) -> str:
    """XlsxWriter would write "<r>…</r>" into the file as markup."""
    text = labels.within_a_cell(text)
    return f" {text}" if text.startswith("<r>") else text


def _cells(shown: Shown) -> dict[str, Any]:
    facts, digest, principles = shown.ruling, shown.digest or Brief(), shown.principles
    confidences = [p.confidence for p in principles if p.confidence is not None]
    overturned = [f"[{note}]" for note in labels.overturnings(shown)]
    places = [labels.pinpoint(principle.sources) or "–" for principle in principles]
    return {
        "Gericht": facts.court,
        "Datum": _day(facts.date),
        "Aktenzeichen": facts.docket,
        "Titel": digest.title,
        "Leitsatz": _lines([*overturned, *labels.numbered(list(map(_marked, principles)))]),
        "Fundstelle": _lines(labels.numbered(places)),
        "Verfahrensgang": _lines(labels.fates(shown)),
        "Amtlicher Leitsatz": (
            shown.official_principles
            and _lines([*overturned, *labels.numbered(shown.official_principles)])
        )
        or None,
        "Gegenstand": digest.subject and digest.subject.text,
        "Ergebnis": digest.result and digest.result.text,
        "Gründe": _lines(reason.text for reason in digest.reasons),
        "Ausgang": labels.outcome_of(facts),
        "Obsiegt": labels.party(facts.winner),
        "Rechtsmittelführer": _lines(map(labels.party, facts.appellants)),
        "Weiteres Rechtsmittel": _YES_OR_NO[facts.further_appeal_allowed],
        "Rechtsgebiet": digest.field,
        "Normen": _lines(facts.norms),
        "Schlagwörter": "; ".join(digest.keywords),
        "Vorinstanzen": _lines(map(labels.citation_of, facts.lower_rulings)),
        "Zitiert von": len(shown.cited_by),
        "Sicherheit": max(confidences, default=None),
        "Herkunft": labels.EDITED if shown.edited_parts else labels.MACHINE_MADE,
        "Geprüft": _YES_OR_NO[shown.checked],
        "Hinweise": _lines(labels.caveats(shown)),
        "Art": facts.kind,
        "Spruchkörper": facts.panel,
        "ECLI": facts.ecli,
        "Datei": labels.name_of(shown),
        "Methode": shown.method,
    }


def _day(day: datetime.date | None) -> datetime.date | str | None:
    return f"{day:%d.%m.%Y}" if day and day < _FIRST_DAY else day


def _marked(principle: Statement) -> str:
    return " ".join([principle.text, *(f"[{mark}]" for mark in labels.marks_of(principle))])


def _lines(texts: Iterable[str]) -> str:
    return labels.joined(texts, "\n")
