"""Files that hold many rulings. All rows are invented."""

import csv
import gzip
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulings.errors import RulingError
from rulings.formats.rows import Row, rows_in

ROWS = [{"ref": n, "text": f"Gründe {n}"} for n in range(4)]
LINES = [json.dumps(row, ensure_ascii=False) for row in ROWS]
TEXT = 'Gründe:\n1\nDie Klausel "Ware; geprüft", 5 €, gilt nicht.'


def read(data, name=""):
    return list(rows_in(name, io.BytesIO(data)))


def table(rows, **dialect):
    written = io.StringIO()
    csv.writer(written, **dialect).writerows(rows)
    return written.getvalue()


@pytest.mark.parametrize("name", ["", "a.jsonl"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "\n".join(LINES),
        "[" + ",\n".join(LINES) + "\n]",
        "[" + ",\r\n".join(LINES) + "]\r\n",
        "[\n" + ",\n".join(LINES) + "\n]",
        "[ " + "\n, ".join(LINES) + "\n]",
        json.dumps(ROWS, indent=2),
    ],
)
def test_json_lines_and_lists_laid_out_any_way_give_the_same_rows(text, encoding, name):
    for data in (text.encode(encoding), gzip.compress(text.encode(encoding))):
        assert [(row.number - 1, json.loads(row.data)) for row in read(data, name)] == [
            (row["ref"], row) for row in ROWS
        ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_table_saved_any_way_gives_json_rulings(encoding, delimiter):
    rows = [
        ["doc_id", "Text", "gericht", "datum", "leitsatz", "aktenzeichen"],
        ["ä.txt", TEXT, "BGH", "2024-03-14", "LE", "XII ZR 999/23"],
        [""] * 6,
        ["b.txt", "", "NA", "", "NA", "NA"],
    ]
    first, second = read(table(rows, delimiter=delimiter).encode(encoding))
    assert (first.number, second.number) == (2, 4)
    stated = {"court": "BGH", "date": "2024-03-14", "docket": "XII ZR 999/23"}
    assert json.loads(first.data) == {"text": TEXT, "ref": "ä.txt", **stated}
    assert json.loads(second.data) == {"text": "", "ref": "b.txt"}


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
@pytest.mark.parametrize(("above", "name"), [(["sep=;"], ""), (["Urteile;2024", ""], "a.csv")])
def test_a_table_under_a_title_with_any_line_ending(above, name, ending):
    lines = [*above, "id;text", "  ", f'a;"Gründe{ending}Nein."', ""]
    [row] = read(ending.join(lines).encode(), name)
    assert row.number == len(above) + 3
    assert json.loads(row.data) == {"ref": "a", "text": f"Gründe{ending}Nein."}


def test_a_portals_page_gives_a_row_for_each_result():
    page = json.dumps({"count": 90, "next": None, "results": ROWS}).encode()
    assert [json.loads(row.data) for row in read(page)] == ROWS


def test_a_row_with_stray_commas_fails_alone():
    bad, good = read(b"id,text\n1,Er meint, dass\n2,Gruende\n")
    assert (bad.fault.code, json.loads(good.data)["ref"]) == ("malformed_table", "2")


@pytest.mark.parametrize(
    ("data", "name", "code"),
    [
        (b"id,urteil\n1,x\n", "a.csv", "no_text_column"),
        (b"", "a.csv", "no_text_column"),
        (b'id,text\n1,"offen\n2,zu\n', "", "malformed_table"),
        (("[" + ",\n".join(LINES) + ",\n]").encode(), "", "malformed_json"),
    ],
)
def test_what_cannot_be_told_apart_is_refused_with_its_cause(data, name, code):
    with pytest.raises(RulingError) as refusal:
        read(data, name)
    assert refusal.value.code == code


@pytest.mark.parametrize("text", ["Text\nGründe", "BGH, Urteil vom 14.03.2024\nText, Gründe", ""])
def test_a_ruling_is_no_table(text):
    assert read(text.encode(), "u.txt") == [Row(None, text.encode())]


PIECES = [b"text", b"id", b",", b";", b'"', b"\n", b"\r", b"\0", b"\xe4", b"\xff\xfe", b'[{"', b"}"]


@given(st.lists(st.sampled_from(PIECES)).map(b"".join), st.sampled_from(["", "a.csv", "a.jsonl"]))
def test_any_bytes_give_rows_or_our_own_refusal(data, name):
    try:
        assert all(isinstance(row.data, bytes) for row in read(data, name))
    except RulingError as refusal:
        assert refusal.code in ("no_text_column", "malformed_table", "malformed_json")
