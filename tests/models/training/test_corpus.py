import gzip
import json
import zipfile

import pytest

from models.training.corpus import Corpus, CorpusError, Leitsaetze
from tests.models.invented import row, rule, text

LINES = "".join(json.dumps(row(number), ensure_ascii=False) + "\n" for number in range(2))


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("c.jsonl", LINES.encode()),
        ("c.jsonl.gz", gzip.compress(LINES.encode())),
        ("c.txt", LINES.encode()),
        ("c.jsonl", ("\n" + LINES).replace("\n", "\r\n\r\n").encode("utf-8-sig")),
        ("c.jsonl", LINES.encode("utf-16")),
        ("c.json", LINES.encode("utf-16")),
        ("c.json", LINES.encode("utf-8-sig")),
        ("c.json", json.dumps([row(0), row(1)], indent=2).encode()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_rows_are_read_however_they_were_saved(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    for corpus in (Corpus([tmp_path / name]), Corpus([tmp_path])):
        for _ in range(2):
            assert [(e.id, e.leitsatz) for e in corpus] == [("r0", [rule(0)]), ("r1", [rule(1)])]
        assert not corpus.skipped


def test_folders_and_zips_hold_rulings_that_carry_their_leitsatz(tmp_path):
    folder = tmp_path / "rulings"
    folder.mkdir()
    (folder / "a.txt").write_text(f"Leitsatz\nDer Bürge haftet nicht.\n{text(0)}", "utf-8")
    (folder / "b.txt").write_text(text(1), "utf-8")
    with zipfile.ZipFile(tmp_path / "rulings.zip", "w") as archive:
        for file in sorted(folder.iterdir()):
            archive.write(file, file.name)
    ids = set()
    for path in (folder, tmp_path / "rulings.zip"):
        corpus = Corpus([path])
        (example,) = corpus
        ids.add(example.id)
        assert example.leitsatz == ["Der Bürge haftet nicht."]
        assert not any("Bürge haftet nicht" in s.text for s in example.ruling.sentences)
        assert [(s.where, s.code) for s in corpus.skipped] == [(f"{path}/b.txt", "no_leitsatz")]
    assert len(ids) == 1
    assert len(list(Corpus([folder], labelled=False))) == 2


@pytest.mark.parametrize("principle", [[["Es gilt __norm1__."], []], [[], ["Es gilt __norm1__."]]])
def test_verdict_json_gives_its_official_leitsatz_or_else_the_editorial(tmp_path, principle):
    verdict = {
        "reasoning": [rule(number) for number in range(4)],
        "guiding_principle": principle,
        "norms": {"__norm1__": "BGB § 1"},
    }
    (tmp_path / "verdict.json").write_text(json.dumps(verdict, indent=1))
    (example,) = Corpus([tmp_path])
    assert example.leitsatz in (["Es gilt BGB § 1."], ["Es gilt § 1 BGB."])


def test_a_bad_row_is_reported_by_its_line_and_costs_no_other(tmp_path):
    rows = [
        '{"text": "cut off',
        json.dumps({**row(0), "leitsatz": 7}),
        json.dumps({**row(0), "leitsatz": [" "]}),
        "[1]",
        json.dumps({**row(1), "leitsatz": "Eins.\nZwei."}),
    ]
    path = tmp_path / "c.jsonl"
    path.write_text("\n".join(rows))
    corpus = Corpus([path])
    assert [example.leitsatz for example in corpus] == [["Eins.", "Zwei."]]
    codes = ["malformed_json", "invalid_example", "no_leitsatz", "malformed_json"]
    assert [(s.where, s.code) for s in corpus.skipped] == [
        (f"{path}:{line}", code) for line, code in enumerate(codes, 1)
    ]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (gzip.compress(LINES.encode())[:-30], "damaged_file"),
        (LINES.encode("cp1252"), "malformed_json"),
    ],
    ids=["cut off", "not UTF-8"],
)
def test_a_damaged_file_is_reported(tmp_path, data, code):
    (tmp_path / "c.jsonl").write_bytes(data)
    corpus = Corpus([tmp_path / "c.jsonl"])
    assert len(list(corpus)) < 2
    assert {skipped.code for skipped in corpus.skipped} == {code}


def test_a_missing_path_is_refused_at_once(tmp_path):
    with pytest.raises(CorpusError, match="no corpus at"):
        Corpus([tmp_path / "nowhere"])


def test_bare_leitsaetze(tmp_path):
    (tmp_path / "l.jsonl").write_text('{"leitsatz": ["Eins.", "Zwei."]}\n{"court": "BGH"}\n')
    leitsaetze = Leitsaetze([tmp_path / "l.jsonl"])
    assert list(leitsaetze) == [["Eins.", "Zwei."]]
    assert [skipped.code for skipped in leitsaetze.skipped] == ["no_leitsatz"]
