import json
import re
import signal

import pytest

from tests.commands import Shell, json_lines
from tests.servers import wait_for
from tests.toy_method import example, examples, last_run, toy_environment
from workers.retraining.version_scores import INVENTED

TRAIN = ("train", "corpus.jsonl", "--method", "toy")


@pytest.fixture
def shell(tmp_path):
    (tmp_path / "corpus.jsonl").write_text(examples(5) + '{"text": "Gründe"}\n')
    return Shell(tmp_path, toy_environment(tmp_path))


def served(shell):
    out, _ = shell.run("summarize", "-", "-m", "toy", "--json", stdin=example(7)["text"].encode())
    return json_lines(out)[0]


def test_a_model_in_a_folder_can_be_evaluated_served_and_rolled_back(shell):
    (shell.folder / "more.jsonl").write_text(examples(2))
    extras = ("--unlabelled", "more.jsonl", "--leitsaetze", "more.jsonl", "--seed", 3)
    _, err = shell.run(*TRAIN, "--out", "mine", *extras)
    assert "Skipped corpus.jsonl:6" in err
    run = last_run(shell.folder)
    assert (len(run["ids"]), run["unlabelled"], len(run["leitsaetze"])) == (5, 2, 2)
    assert sorted(file.name for file in (shell.folder / "mine").iterdir()) == [
        "model.json",
        "weights",
    ]
    manifest = json.loads((shell.folder / "mine" / "model.json").read_text())
    assert manifest["details"]["seed"] == 3

    out, _ = shell.run("evaluate", "corpus.jsonl", "-m", "toy", "-m", "toy=mine", "--json", "-")
    scores = json.loads(out)["subsets"]["all"]["methods"]
    assert scores["toy"]["rouge1"]["mean"] < scores["toy=mine"]["rouge1"]["mean"] == 100

    shell.run("activate", "mine")
    answer = served(shell)
    assert answer["model_version"] == manifest["version"]
    assert [answer["summary"]] == example(7)["leitsatz"]
    [shipped] = re.findall(r"(toy-\w+) +shipped", shell.run("models")[0])
    shell.run("activate", shipped)
    assert served(shell)["model_version"] == shipped


def test_only_the_same_command_resumes_an_interrupted_run(shell):
    (shell.folder / "pause").touch()
    with shell.start(*TRAIN, "--activate") as process:
        wait_for(lambda: last_run(shell.folder))
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
    (shell.folder / "pause").unlink()
    shell.run(*TRAIN, "--seed", 1)
    assert not last_run(shell.folder)["resumed"]
    out, _ = shell.run(*TRAIN, "--activate")
    assert last_run(shell.folder)["resumed"]
    assert out == f"{served(shell)['model_version']} is active.\n"
    assert not (shell.folder / "data" / ".checkpoints").exists()


def test_a_failed_run_leaves_the_folders_model_whole(shell):
    before = (shell.folder / "shipped" / "model.json").read_text()
    (shell.folder / "full").touch()
    assert "No space left" in shell.run(*TRAIN, "--out", "shipped", status=2)[1]
    assert (shell.folder / "shipped" / "model.json").read_text() == before
    assert not (shell.folder / "shipped" / "weights").exists()


def test_evaluate_prints_intervals_and_writes_json(shell):
    options = ("-m", "lead,oracle-greedy", "--baseline", "random", "--json", "scores.json")
    out, _ = shell.run("evaluate", INVENTED, *options)
    assert re.search(r"\| oracle-greedy +\| \d+\.\d \[\d+\.\d, \d+\.\d\]", out)
    assert "over random" in out
    assert len(json.loads((shell.folder / "scores.json").read_text())["rulings"]) == 8


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("train", "corpus.jsonl", "-m", "lead"), "can be trained: holding"),
        (("train", "nowhere"), "no corpus at nowhere"),
        (("train", "shipped"), "no ruling with a Leitsatz"),
        ((*TRAIN, "--out", "."), "Name a new folder"),
        (("evaluate", "corpus.jsonl", "-m", "toy=nowhere"), "neither a model's folder"),
        (("evaluate", "corpus.jsonl", "--json", "corpus.jsonl"), "would replace the corpus"),
    ],
)
def test_a_mistake_gets_a_message(shell, arguments, message):
    assert message in shell.run(*arguments, status=2)[1]
