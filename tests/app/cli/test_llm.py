"""The language model on the command line, against a fake server."""

import json

import pytest

from tests.commands import Shell, json_lines
from tests.conftest import EXAMPLE
from tests.models.llm.fake_server import FakeServer


@pytest.fixture
def fake():
    with FakeServer() as fake:
        yield fake


@pytest.fixture
def shell(tmp_path, fake):
    return Shell(tmp_path, {"LEITSATZ_LLM_URL": fake.url, "LEITSATZ_LLM_MODEL": "fake"})


def test_a_failed_exam_is_kept_until_the_model_sits_it_again(shell, fake):
    fake.mode = "approving"
    assert "failed, and is not used" in shell.run("exam", status=1)[0]
    fake.mode = "good"
    out, _ = shell.run("summarize", EXAMPLE)
    assert "Machine-made Leitsatz (holding)" in out
    assert "failed the exam" in out
    assert " passed." in shell.run("exam", "--again")[0]


def test_a_run_into_a_file_waits_out_an_outage(shell, fake):
    fake.mode = "down"
    with shell.start("summarize", EXAMPLE, "-o", "out.jsonl") as process:
        assert process.stderr.readline().startswith(b"Waiting.")
        fake.mode = "good"
        assert process.wait(120) == 0
    [result] = json_lines((shell.folder / "out.jsonl").read_text())
    assert result["method"] == "llm"


def test_evaluate_scores_the_models_own_text_and_counts_the_stand_ins(shell, fake):
    row = json.dumps({"text": EXAMPLE.read_text(), "leitsatz": ["Die Miete ist gemindert."]})
    (shell.folder / "c.jsonl").write_text(f"{row}\n{row}\n")
    fake.script["write"] = ["no JSON"] * 1
    out, err = shell.run("evaluate", "c.jsonl", "--json", "-", "-m", "llm,holding")
    rulings = [ruling["methods"] for ruling in json.loads(out)["rulings"]]
    assert sorted(scores["llm"] == scores["holding"] for scores in rulings) == [False, True]
    assert "holding answered for 1 ruling" in err


def test_without_a_server_the_method_says_what_to_set(tmp_path):
    _, err = Shell(tmp_path).run("summarize", EXAMPLE, "-m", "llm", status=2)
    assert "Set LEITSATZ_LLM_URL and LEITSATZ_LLM_MODEL" in err
