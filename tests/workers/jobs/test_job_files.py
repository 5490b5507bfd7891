"""From uploads to items, on disk, and from results to CSV."""

import csv
import gzip
import io
import json
import zipfile
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.exports.csv_table import COLUMNS, csv_row
from rulings.errors import TooLargeError
from rulings.formats import rows
from workers.jobs.items import Item, error_line, items_in
from workers.jobs.store import JobStore
from workers.json_fields import options_beside
from workers.options import Options
from workers.problems import Problem
from workers.settings import Settings

LINES = '{"ref": "ä", "text": "Gründe"}\n{"ref": "b", "text": "Maß"}\n'


def read(data, name=None):
    return list(items_in(name, io.BytesIO(data)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text", [LINES, LINES.replace("\n", "\r\n"), f"\n{LINES}\n \n", LINES[:-1]]
)
def test_json_lines_saved_any_way_give_the_same_items(text, encoding):
    found = read(text.encode(encoding))
    assert [(ref, json.loads(data)["text"]) for ref, data, _ in found] == [
        ("ä", "Gründe"),
        ("b", "Maß"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        '{\n "reasoning": [],\n "norms":\n  {"a": "b"}\n}',
        '{"text":\n "Gründe"}',
        "Tenor\n\nGründe\n",
        "{\\rtf1 Gründe}\n{\\b x}",
    ],
)
def test_a_document_of_several_lines_is_one_item(text):
    assert read(text.encode(), "u") == [Item("u", text.encode())]


def test_a_json_array_of_rulings_is_a_batch_too():
    rows = [json.loads(line) for line in LINES.splitlines()]
    for indent in (None, 1):
        assert [item.ref for item in read(json.dumps(rows, indent=indent).encode())] == ["ä", "b"]


def test_a_line_past_the_limit_is_cut_and_the_next_is_whole(monkeypatch):
    monkeypatch.setattr(rows, "MAX_BYTES", 50)
    found = read(b"x" * 180 + b"\n" + LINES.encode())
    assert [(item.ref, len(item.data) > 50) for item in found] == [
        (None, True),
        ("ä", False),
        ("b", False),
    ]


def test_a_table_past_the_limit_of_one_ruling_is_streamed_from_its_zip(monkeypatch):
    for module in ("workers.jobs.items", "rulings.formats.archives", "rulings.formats.rows"):
        monkeypatch.setattr(f"{module}.MAX_BYTES", 1000)
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packing:
        packing.writestr("t.csv", "id,text\n" + "".join(f"{n},Gründe\n" for n in range(200)))
        packing.writestr("long.txt", "Gründe " * 200)
    *rulings, too_long = read(archive.getvalue())
    assert [item.ref for item in rulings] == [str(n) for n in range(200)]
    assert (too_long.ref, len(too_long.data)) == ("long.txt", 1001)


def test_a_gzip_bomb_is_refused(monkeypatch):
    monkeypatch.setattr(rows, "MAX_BYTES", 100_000)
    monkeypatch.setattr("rulings.formats.archives.MAX_BYTES", 100_000)
    with pytest.raises(TooLargeError):
        read(gzip.compress(b"0" * 3_000_000), "a.jsonl.gz")


PIECES = [b"{", b"}", b"[", b"]", b'"', b":", b",", b"\n", b"\0", b"\xff\xfe", b"\xe4", b"1e999"]
PIECES += [b'"text":""', b'"ref":', b'"method":', b'"sentences":', b'"\\ud800"', b"9" * 30, b'{"']


@given(st.lists(st.sampled_from(PIECES)).map(b"".join))
def test_any_bytes_give_items_and_options_or_our_own_refusal(data):
    for item in items_in(None, io.BytesIO(data), alone=False):
        json.loads(error_line(item.ref, Problem(422, "code", "detail")))
        try:
            assert Options().updated(options_beside(item.data)).method == "holding"
        except Problem as problem:
            assert problem.status == 422


@pytest.mark.parametrize("shift", range(7))
def test_options_behind_a_long_text_in_utf_16_are_found(shift):
    ruling = {"text": "x" * shift + 'Die "Größe" \\ [gilt]\n' * 20_000 + "\\", "sentences": 2}
    assert options_beside(json.dumps(ruling).encode("utf-16"))["sentences"] == 2


@given(st.text(alphabet='=+-@ \t\r\n,;"a'), st.sampled_from(";,"))
def test_no_cell_can_act_as_a_formula_whatever_splits_the_row(ref, delimiter):
    row = csv_row(error_line(ref, Problem(422, "code", ref))).decode()
    cells = [
        c for line in csv.reader(io.StringIO(row, newline=""), delimiter=delimiter) for c in line
    ]
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)
    if delimiter == ";":
        assert len(cells) == len(COLUMNS)
        assert cells[0].replace("'", "") == ref


def add(store, key=None):
    return store.add_batch([Item(n, b"x") for n in range(3)], Options(), {}, key)


def test_an_item_keeps_its_first_result_and_results_have_no_gaps(tmp_path):
    store = JobStore(Settings(data_dir=tmp_path))
    with closing(store.ledger(add(store).id)) as ledger:
        ledger.record(2, b"third", failed=True)
        ledger.record(0, b"first", failed=False)
        ledger.record(0, b"again", failed=True)
        assert ledger.progress() == (1, 0)
        assert [entry.position for entry in ledger.open_entries(-1)] == [1]
        ledger.record(1, b"second", failed=False)
        assert ledger.progress() == (3, 1)
        assert list(ledger.results(0, 3)) == [[b"first", b"second", b"third"]]


def test_the_sweep_erases_expired_jobs_and_abandoned_drafts_and_nothing_else(tmp_path):
    store = JobStore(Settings(data_dir=tmp_path, job_seconds=60))
    waiting, fresh, expired = add(store, "key"), add(store), add(store)
    store.finish(fresh)
    store.finish(expired)
    expired.finished -= 61
    store.save(expired)
    (store.scratch() / ".killed").mkdir()
    (store.scratch() / ".killed" / "input").write_text("Gründe")

    def sweeping():
        store.sweep()
        yield Item(1, b"x")

    stored = store.add_batch(sweeping(), Options(), {})
    store.finish(stored)
    assert {p.name for p in store.scratch().iterdir()} == {
        waiting.id,
        fresh.id,
        stored.id,
        "secret",
    }
    assert store.unfinished() == {waiting.id}


def test_an_id_cannot_be_worked_out_from_its_key(tmp_path):
    here, there = (JobStore(Settings(data_dir=tmp_path / name)) for name in "ab")
    assert add(here, "key").id == add(here, "key").id != add(there, "key").id


def test_a_late_write_does_not_bring_back_an_erased_job(tmp_path):
    store = JobStore(Settings(data_dir=tmp_path))
    job = add(store)
    store.erase(job.id)
    with pytest.raises(Problem):
        store.save(job)
    assert not list(store.scratch().iterdir())
