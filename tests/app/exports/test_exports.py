import csv
import datetime
import io
import json
import subprocess
import tracemalloc

import docx
import openpyxl
import pytest

from app.exports import labels
from app.exports.csv_table import COLUMNS, csv_header, csv_row
from app.exports.excel import workbook
from app.exports.hits import export
from app.exports.shown import Place, Shown
from app.exports.word import many_reports, one_report
from rulings.ruling import LowerRuling
from tests.conftest import program
from tests.workers.collections.invented import Archive, text
from workers.collections.search.hits import Search

FORMULA = '=HYPERLINK("x";"<b>y</b>") kostet 500,- € & mehr'
QUASHED = "Aufgehoben durch BVerwG, Urteil vom 8. Juli 2014 – 7 C 901.13"


@pytest.fixture(scope="module")
def exports(tmp_path_factory):
    folder = tmp_path_factory.mktemp("exports")
    archive = Archive(folder / "data", "Bienen & <Fähren>")
    row = archive.add(text(), "<r>a\x01</r>", flags=("obiter",))
    source = archive.get(row).principles[0].sources[0].sentence
    principles = [{"text": FORMULA, "sources": [source]}]
    archive.edit(row, principles=principles, digest={"title": "+1 Zeugnis für Bienen"})
    tenor = "Das Urteil wird aufgehoben. Die Sache wird zurückverwiesen."
    unnumbered = f"Tenor\n{tenor}\nGründe\nII.\n1. Jedes Zeugnis ist offen.\n2. Mehr gilt nicht."
    lower = [LowerRuling("VG Potsdam", "2011-05-03", "9 K 901/10")]
    archive.add(f"BVerwG, Urteil vom 08.07.2014 - 7 C 901.13\n{unnumbered}", lower_rulings=lower)
    for form in ("xlsx", "docx", "csv"):
        content = export(archive.kept, archive.id, Search(), form).content
        (folder / f"hits.{form}").write_bytes(b"".join(content))
    return folder


def test_an_export_counts_the_hits_that_it_writes(tmp_path):
    archive = Archive(tmp_path)
    archive.add(text())
    exported = export(archive.kept, archive.id, Search(), "jsonl")
    archive.add("BVerwG, Urteil vom 08.07.2014 - 7 C 901.13\nGründe\nJedes Zeugnis ist offen.")
    assert exported.hits == len(b"".join(exported.content).splitlines()) == 1


def libreoffice(folder, name, target):
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [program("soffice"), profile, "--convert-to", target, "--outdir", "opened", name]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=180)
    return (folder / "opened" / name).with_suffix(f".{target.split(':')[0]}").read_text("utf-8-sig")


def test_libreoffice_shows_the_workbook_in_german_with_text_as_text(exports):
    table = libreoffice(exports, "hits.xlsx", "csv:Text - txt - csv (StarCalc):44,34,76")
    lower, upper = csv.DictReader(io.StringIO(table))
    assert lower["Leitsatz"] == f"[{QUASHED}]\n{FORMULA} [Nicht tragend (obiter dictum)]"
    assert (lower["Datum"], lower["Titel"]) == ("03.05.2011", "+1 Zeugnis für Bienen")
    assert (lower["Fundstelle"], upper["Fundstelle"]) == ("Rn. 2", "unter II. 1.")
    assert (lower["Herkunft"], upper["Herkunft"]) == (labels.EDITED, labels.MACHINE_MADE)
    assert (upper["Ausgang"], lower["Datei"]) == ("Erfolgreich, zurückverwiesen", " <r>a </r>")


def test_a_workbooks_dates_are_dates_and_no_cell_is_a_formula(exports):
    sheet = openpyxl.load_workbook(exports / "hits.xlsx").active
    assert sheet["B2"].value == datetime.datetime(2011, 5, 3)
    assert min(sheet.row_dimensions[row].height for row in (2, 3)) > 30  # all lines show
    assert "f" not in {cell.data_type for row in sheet for cell in row}


def test_libreoffice_shows_the_digest_with_its_table_of_contents(exports):
    opened = libreoffice(exports, "hits.docx", "fodt")
    contents, _, reports = opened.partition("</text:table-of-content>")
    assert "Bienen &amp; &lt;Fähren&gt;" in contents and "[Aufgehoben]" in contents
    for number in (1, 2):
        assert f'href="#_Toc{number}"' in contents and f'name="_Toc{number}"' in reports
    assert "&lt;b&gt;y&lt;/b&gt;" in reports and QUASHED in reports


def test_the_csv_keeps_its_columns_and_gains_the_rest(exports):
    table = (exports / "hits.csv").read_text("utf-8-sig")
    lower, upper = csv.DictReader(io.StringIO(table), delimiter=";")
    assert (COLUMNS.index("error"), COLUMNS[-1]) == (17, "keywords")
    assert (lower["summary"], lower["flags"]) == (f"'{FORMULA}", "obiter")
    assert (lower["standing"], lower["later_rulings"]) == ("quashed", QUASHED)
    assert (upper["remanded"], upper["sources"]) == ("true", "unter II. 1.")


def cell(value):
    line = json.dumps({"ref": value, "error": {"code": "c", "detail": "d"}}).encode()
    table = (csv_header() + csv_row(line)).decode("utf-8-sig")
    return next(csv.DictReader(io.StringIO(table, newline=""), delimiter=";"))["ref"]


@pytest.mark.parametrize(
    "amount",
    ["500,- €", "500,-€", "5.000,-- DM zu", "EUR 500,-.", "€ 500,- und mehr", "(€ 5,-) an"],
)
def test_the_csv_leaves_amounts_alone(amount):
    assert cell(amount) == amount


@pytest.mark.parametrize(
    "formula",
    ["=1+1", "a,-2+3", "5,-SUM(A1)", "5,-cmd|x", "5,- €+sum(A1)", "5,=A1", "a\n@b", "5,-A1"],
)
def test_no_cell_of_the_csv_starts_a_formula_even_if_split_at_commas(formula):
    assert cell(formula) != formula and cell(formula).replace("'", "") == formula


def test_one_ruling_is_laid_out_as_a_law_report():
    passage = {"text": "Satz.", "sources": [{"margin_number": 3}]}
    digest = {"title": "Titel", "keywords": ["Wabe"], "subject": passage, "reasons": [passage]}
    shown = Shown(
        ruling={"court": "BGH", "date": "2024-03-14", "norms": ["§ 961 BGB"]},
        digest=digest,
        official_principles=["Amtlich."],
        principles=[passage | {"caution": True}],
        warnings=[{"code": "cut_off", "message": "English"}],
    )
    lines = [p.text for p in docx.Document(io.BytesIO(one_report(shown))).paragraphs]
    citation = "BGH, Entscheidung vom 14. März 2024"
    assert lines.pop(4).startswith("Hinweis: Die Datei")
    assert lines == [
        *(citation, "Titel", "Normen: § 961 BGB", "Schlagwörter: Wabe"),
        *("Amtlicher Leitsatz", "Amtlich.", "Maschinell erstellter Leitsatz (nicht amtlich)"),
        "Satz.",
        f"[{labels.MACHINE_MADE}. Zu {citation}, Rn. 3] [Nicht die Rechtsansicht des Gerichts]",
        "Der Fall in Kürze (maschinell erstellt)",
        *("Gegenstand: Satz. (Rn. 3)", "Gründe: Satz. (Rn. 3)"),
    ]


def test_a_docx_takes_any_characters_and_is_marked_on_every_page():
    shown = Shown(ruling={"docket": "x" * 300}, principles=[{"text": "a\0b\ud800c\uffffd <w:p/>"}])
    document = docx.Document(io.BytesIO(one_report(shown)))
    assert document.paragraphs[-2].text == "a b c d <w:p/>"
    assert document.sections[0].footer.paragraphs[0].text.startswith(labels.PROVISO)


def test_every_source_has_its_place():
    sources = [Place(margin_number=n) for n in (9, 3, 4, 7, 8, 12)]
    assert labels.pinpoint([*sources, Place(page=2), Place(sentence=0)]) == (
        "Rn. 3 f., 7–9, 12; PDF-Seite 2; Satz 1"
    )
    numbered = [Place(section=section, outline=["1."]) for section in ("tenor", "reasons")]
    assert [labels.pinpoint([place]) for place in numbered] == ["Tenor", "unter 1."]


@pytest.mark.parametrize("form", ["xlsx", "docx"])
def test_memory_does_not_grow_with_the_rows(tmp_path, form):
    def peak(count):
        def rulings():
            return (Shown(principles=[{"text": f"{n} Wort " * 2000}]) for n in range(count))

        reports = many_reports("", "", lambda: enumerate(rulings(), 1))
        tracemalloc.start()
        for _ in workbook("", rulings(), tmp_path) if form == "xlsx" else reports:
            pass
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(1)  # imports
    assert peak(400) < peak(20) + 1_000_000  # the text alone has 7 MB


@pytest.mark.parametrize(
    ("standing", "note"), [("upheld", ""), (None, " (seinerseits aufgehoben oder geändert)")]
)
def test_an_upholding_that_was_overturned_says_so(standing, note):
    later = [{"court": "OVG Bremen", "effect": "upheld"}, {"court": "BVerwG"}]
    assert labels.fates(Shown(standing=standing, later_rulings=later)) == [
        f"Bestätigt durch OVG Bremen, Entscheidung{note}",
        "Nachgehend: BVerwG, Entscheidung",
    ]
