import csv
import json
import os
import pty
import signal
import time
import zipfile
from contextlib import suppress

import pytest

from tests.commands import Shell, json_lines
from tests.conftest import EXAMPLE, ROOT
from tests.faulty import Gate
from tests.servers import wait_for

TEXT = EXAMPLE.read_text()
LEAD = ("summarize", "--method", "lead")
FAULTS = {"PYTHONPATH": f"{ROOT}/tests/faults:{ROOT}"}


def write_lines(path, texts):
    path.write_text("".join(json.dumps({"ref": n, "text": t}) + "\n" for n, t in enumerate(texts)))


def test_a_person_gets_the_citation_the_holding_and_its_randnummer(tmp_path):
    out, err = Shell(tmp_path).run("summarize", EXAMPLE)
    assert "BGH, Urteil vom 14.03.2024 – XII ZR 999/23" in out
    assert "Machine-made Leitsatz (holding)" in out
    assert "[Rn. " in out
    parts = ["XII ZR 999/23", "Norms: § ", "Keywords: ", "Machine-made L", "in brief", "Result: "]
    assert sorted(parts, key=out.index) == parts
    assert "Alternatives:" not in out
    assert "\nAlternatives:\n  1. " in Shell(tmp_path).run("summarize", EXAMPLE, "-a")[0]
    assert err == ""
    assert not (tmp_path / "data").exists()


def test_every_kind_of_path_is_read_in_order_and_a_bad_one_fails_alone(tmp_path):
    folder = tmp_path / "in"
    folder.mkdir()
    (tmp_path / "empty").mkdir()
    (folder / ".DS_Store").write_bytes(b"\0")
    (folder / "a.txt").write_text(TEXT, encoding="cp1252")
    (folder / "b.bin").write_bytes(bytes(range(256)) * 9)
    with zipfile.ZipFile(folder / "c.zip", "w") as archive:
        archive.writestr("x/y.txt", TEXT)
        archive.writestr("z.json", json.dumps({"text": TEXT, "ref": 7}))
    (folder / "d.jsonl").write_text(f"{json.dumps({'text': TEXT, 'sentences': 1})}\n{{no\n")
    (folder / os.fsdecode(b"e\xfc.txt")).write_text(TEXT)
    (folder / "f.txt").symlink_to("nowhere")
    (tmp_path / "linked").mkdir()
    (tmp_path / "linked" / "h.txt").write_text(TEXT)
    (folder / "g").symlink_to(tmp_path / "linked")
    paths = ("in", "missing.pdf", "empty", "-")
    out, err = Shell(tmp_path).run(*LEAD, "--json", *paths, stdin=TEXT.encode(), status=1)
    results = json_lines(out)
    assert [(result["ref"], len(result.get("principles", []))) for result in results] == [
        *[("in/a.txt", 3), ("in/b.bin", 0), ("in/c.zip/x/y.txt", 3), (7, 3), ("in/d.jsonl:1", 1)],
        *[("in/d.jsonl:2", 0), ("in/e\ufffd.txt", 3), ("in/f.txt", 0), ("in/g/h.txt", 3)],
        *[("missing.pdf", 0), ("empty", 0), ("-", 3)],
    ]
    assert "missing.pdf: No such file" in err
    assert err.endswith("7 rulings summarized, 5 failed.\n")


def test_a_parser_that_crashes_or_hangs_costs_one_ruling(tmp_path):
    write_lines(tmp_path / "in.jsonl", [TEXT, "@@crash", TEXT, "@@hang", TEXT])
    shell = Shell(tmp_path, FAULTS | {"LEITSATZ_TASK_SECONDS": "4"})
    out, _ = shell.run(*LEAD, "in.jsonl", "--json", status=1)
    codes = [result.get("error", {}).get("code") for result in json_lines(out)]
    assert codes == [None, "worker_crashed", None, "timeout", None]


@pytest.mark.parametrize(("stop", "name"), [(signal.SIGINT, "o.jsonl"), (signal.SIGKILL, "o.csv")])
def test_an_interrupted_run_resumes_and_each_ruling_has_one_result(tmp_path, stop, name):
    (tmp_path / "a").mkdir()
    (tmp_path / "b").mkdir()
    first, second = Gate(tmp_path / "a"), Gate(tmp_path / "b")
    write_lines(tmp_path / "in.jsonl", [first.ruling(), TEXT, TEXT, second.ruling(), TEXT])
    shell, output = Shell(tmp_path, FAULTS), tmp_path / name
    command = (*LEAD, "in.jsonl", "-o", name, "--processes", 1)
    with shell.start(*command) as process:
        first.wait_for_visitor()
        time.sleep(1)  # until a bookmark is due
        first.open()
        second.wait_for_visitor()
        wait_for(lambda: output.read_bytes().count(b"lead-builtin") == 3)
        assert "Another run" in shell.run(*command, status=2)[1]
        process.send_signal(stop)
        assert process.wait() == (130 if stop == signal.SIGINT else -stop)
    second.open()
    with output.open("ab") as file:
        file.write(b"half a li")
    assert "other rulings, options" in shell.run(*command, "--sentences", 1, status=2)[1]
    written = output.read_bytes()
    output.write_bytes(written.replace(b"lead-builtin", b"edited by hand", 1))
    assert "changed since" in shell.run(*command, status=2)[1]
    output.write_bytes(written)
    _, err = shell.run(*command)
    assert "Resuming after" in err
    assert len(first.visitors()) == 1  # it was not read again
    if name.endswith("csv"):
        with output.open(encoding="utf-8-sig", newline="") as file:
            refs = [int(row["ref"]) for row in csv.DictReader(file, delimiter=";")]
    else:
        refs = [result["ref"] for result in json_lines(output.read_text())]
    assert refs == [0, 1, 2, 3, 4]
    assert not list(tmp_path.glob("*.resume"))


def test_an_output_file_replaces_nothing_unasked_and_is_no_input(tmp_path):
    shell = Shell(tmp_path)
    (tmp_path / "a.txt").write_text(TEXT)
    (tmp_path / "out.jsonl").write_text("precious")
    assert "--overwrite" in shell.run(*LEAD, "a.txt", "-o", "out.jsonl", status=2)[1]
    assert "also an input" in shell.run(*LEAD, "a.txt", "-o", "a.txt", "--overwrite", status=2)[1]
    (tmp_path / "unmounted").mkdir()
    for mistaken in (["a.txt", "b.txt"], ["unmounted"]):
        _, err = shell.run(*LEAD, *mistaken, "-o", "out.jsonl", "--overwrite", status=2)
        assert "out.jsonl is left as it is" in err
    assert (tmp_path / "out.jsonl").read_text() == "precious"
    shell.run(*LEAD, ".", "-o", "out.jsonl", "--overwrite")
    assert [line["ref"] for line in json_lines((tmp_path / "out.jsonl").read_text())] == ["a.txt"]


def test_output_redirected_into_the_folder_is_no_input(tmp_path):
    (tmp_path / "a.txt").write_text(TEXT)
    with (
        (tmp_path / "out.jsonl").open("wb") as output,
        Shell(tmp_path).start(*LEAD, ".", "--json", stdout=output) as process,
    ):
        assert process.wait(60) == 0
    assert len(json_lines((tmp_path / "out.jsonl").read_text())) == 1


def test_a_terminal_shows_a_bar_and_no_file_name_steers_it(tmp_path):
    for name in ("a\x1b]0;x\x07.txt", "b.txt"):
        (tmp_path / name).write_text(TEXT)
    ours, theirs = pty.openpty()
    shown = b""
    with Shell(tmp_path, {"TERM": "xterm"}).start(*LEAD, ".", stderr=theirs) as process:
        os.close(theirs)
        with suppress(OSError):  # a terminal ends in an error
            while chunk := os.read(ours, 4096):
                shown += chunk
        os.close(ours)
        out = process.stdout.read()
    assert b"summarizing" in shown
    assert b"== a ]0;x .txt\n" in out


@pytest.mark.parametrize(
    ("arguments", "env", "message"),
    [
        (("summarize", EXAMPLE, "-m", "best"), {}, "Known are: holding"),
        (("summarize", EXAMPLE), {"LEITSATZ_DEVICE": "tpu"}, "LEITSATZ_DEVICE: Input should be"),
        (("worker", "--queue", "fast"), {}, "interactive, batch, training"),
    ],
)
def test_a_mistake_gets_a_message(tmp_path, arguments, env, message):
    assert message in Shell(tmp_path, env).run(*arguments, status=2)[1]


def test_summarizing_imports_neither_torch_nor_a_server(tmp_path):
    _, err = Shell(tmp_path, {"PYTHONPROFILEIMPORTTIME": "1"}).run("summarize", EXAMPLE)
    imported = {line.rpartition("|")[2].strip() for line in err.splitlines()}
    assert "rulings.german.sentences" in imported  # so the list covers the working process too
    assert not imported & {"torch", "spacy", "fastapi", "celery", "rich"}
