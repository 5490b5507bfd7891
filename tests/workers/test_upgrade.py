"""A data folder that the first release wrote opens whole."""

import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from models.methods import METHODS
from models.training.fingerprint import probe
from models.training.run import Training
from tests.conftest import EXAMPLE, ROOT, lacking, program
from tests.models import invented
from tests.servers import Service
from workers.model_store import ModelStore

RELEASE = "4d64c95"


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    home = tmp_path_factory.mktemp("upgrade")
    archive = subprocess.run([program("git"), "archive", RELEASE], cwd=ROOT, capture_output=True)
    if archive.returncode:
        lacking(f"the commit {RELEASE} in git's history")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(home / "code", filter="data")
    script = shutil.copy(Path(__file__).with_name(f"written_by_{RELEASE}.py"), home / "code")
    env = os.environ | {"PYTHONPATH": str(home / "code"), "LEITSATZ_DATA_DIR": str(home / "data")}
    output = subprocess.check_output([sys.executable, script], cwd=home / "code", env=env)
    return json.loads(output) | {"home": home}


@pytest.fixture(scope="module")
def service(written):
    with Service(written["home"], admin_token="secret", device="cpu") as service:
        service.client.headers["Authorization"] = "Bearer secret"
        yield service


def test_its_holding_scores_each_sentence_as_it_did(written):
    model = ModelStore(written["home"] / "data").load("holding", written["versions"]["holding"])
    assert model.sentence_scores(probe()).tolist() == pytest.approx(written["scores"], abs=1e-3)


@pytest.mark.parametrize("method", ["holding", "abstractive", "att-rnn", "argument"])
def test_its_models_stay_active_and_answer(service, written, method):
    response = service.client.post(f"/summarize?method={method}", content=EXAMPLE.read_bytes())
    answer, versions = response.raise_for_status().json(), written["versions"]
    on_holding = f"+{versions['holding']}" if method == "abstractive" else ""
    assert answer["model_version"] == versions[method] + on_holding
    assert answer["summary"].splitlines()[0] in written["summaries"][method].splitlines()


def test_its_finished_job_is_read_and_its_running_one_ends(service, written):
    finished, running = written["finished"], written["running"]
    assert service.results(finished["id"]) == finished["results"]
    assert service.finished_job(running["id"])["status"] == "succeeded"
    first, *later = service.results(running["id"])
    assert [first] == running["results"]
    assert [result["summary"] for result in later] == [invented.rule(1), invented.rule(2)]


def test_its_examples_keep_their_ids_even_if_read_otherwise_today(service, written):
    today, *others = written["examples"]
    former = "f" * len(today)  # as if that release had found other reasons in it
    for file in service.data_dir.glob(f"examples/{today}.*"):
        file.rename(file.with_stem(former))
    rows = [invented.row(number) for number in range(24)]
    receipt = service.client.post("/admin/examples", json=rows).json()
    assert {skipped["code"] for skipped in receipt["skipped"]} == {"duplicate"}
    corrected = [row | {"leitsatz": [invented.rule(63)]} for row in rows]
    receipt = service.client.post("/admin/examples", json=corrected).json()
    assert (receipt["updated"], receipt["total"]) == (24, 24)
    assert {stored["id"] for stored in receipt["stored"]} == {former, *others}


def test_its_holding_can_be_built_on(written, tmp_path):
    store, method = ModelStore(written["home"] / "data"), METHODS["holding"]
    base = store.folder("holding", written["versions"]["holding"])
    method.train(Training("holding", invented.examples(range(10)), tmp_path, base))
    assert invented.found(method.load(tmp_path), range(10, 14)) == 4
