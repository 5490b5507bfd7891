"""Examples, retraining and versions, through real servers."""

import gzip
import io
import json
import os
import signal
import zipfile
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from tests.servers import BACKENDS, Service, wait_for
from tests.toy_method import example, examples, last_run, toy_environment
from workers.retraining.version_scores import INVENTED

fresh = count(1000)
on_both_backends = pytest.mark.parametrize("server", BACKENDS, indirect=True)


class Admin:
    def __init__(self, service, home):
        self.service, self.home, self.client = service, home, service.client
        self.client.headers["Authorization"] = "Bearer secret"
        self.shipped = self.active()

    def add(self, content=None, **request):
        response = self.client.post("/admin/examples", content=content, **request)
        return response.raise_for_status().json()

    def start(self, method="toy"):
        response = self.client.post("/admin/retrain", json={"method": method})
        assert response.status_code == 202, response.text
        return response.json()["id"]

    def start_paused(self):
        (self.home / "pause").touch()
        job_id = self.start()
        return job_id, wait_for(lambda: last_run(self.home))["pid"]

    def retrain(self, method="toy"):
        return self.service.finished_job(self.start(method))

    def versions(self, method="toy"):
        return [m for m in self.client.get("/admin/models").json() if m["method"] == method]

    def active(self):
        [version] = [model["version"] for model in self.versions() if model["active"]]
        return version

    def activate(self, version):
        return self.client.post(f"/admin/models/{version}/activate")

    def summarize(self, number=0, method="toy"):
        body = {"text": example(number)["text"], "method": method}
        return self.client.post("/summarize", json=body).raise_for_status().json()

    def drafts(self):
        return list(self.service.data_dir.glob("models/drafts/*"))


@pytest.fixture(scope="module")
def server(request, tmp_path_factory):
    backend = getattr(request, "param", "embedded")
    home = tmp_path_factory.mktemp(backend)
    settings = {"admin_token": "secret", "warm_methods": "toy"}
    with Service(home, backend, env=toy_environment(home), **settings) as service:
        yield Admin(service, home)


@pytest.fixture
def admin(server):
    yield server
    for name in ("pause", "full", "run.json"):
        (server.home / name).unlink(missing_ok=True)
    server.client.delete("/admin/examples").raise_for_status()
    server.activate(server.shipped).raise_for_status()


@on_both_backends
def test_what_is_skipped_is_reported_with_its_cause(admin):
    rows = [example(1), example(1), {"text": example(2)["text"], "ref": "mine"}, example(3)]
    receipt = admin.add("\n".join([*map(json.dumps, rows), '{"text": "Gründe']))
    assert (receipt["added"], receipt["total"], receipt["skipped_count"]) == (2, 2, 3)
    causes = [(entry["ref"], entry["code"]) for entry in receipt["skipped"]]
    assert causes == [(2, "duplicate"), ("mine", "no_leitsatz"), (5, "malformed_json")]
    assert "Muster" not in json.dumps(receipt) + admin.service.gateway.log()


def test_every_corpus_form_is_taken(admin):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        for file in INVENTED.iterdir():
            packed.write(file, file.name)
    rule = example(9)["leitsatz"]
    verdict = {"reasoning": example(9)["text"].splitlines()[2::2], "guiding_principle": [rule, []]}
    assert admin.add(archive.getvalue())["added"] == 8
    assert admin.add(gzip.compress(examples(3).encode()))["added"] == 3
    assert admin.add(json.dumps([example(4), example(5)], indent=1))["added"] == 2
    assert admin.add(files=[("file", ("a.json", json.dumps(example(6))))])["added"] == 1
    assert admin.add(json=verdict)["total"] == 15


def test_a_ruling_is_stored_once_however_it_was_saved(admin):
    text = (INVENTED / "testament.txt").read_text()
    admin.add(text)
    again = admin.add(text.replace("\n", "\r\n\r\n").encode("utf-16"))
    assert [entry["code"] for entry in again["skipped"]] == ["duplicate"]
    corrected = admin.add(json={"text": text, "leitsatz": ["Kreide genügt der Form."]})
    assert (corrected["updated"], corrected["total"]) == (1, 1)


def test_an_erased_example_leaves_nothing_on_disk(admin):
    [stored] = admin.add(json=example(1))["stored"]
    assert admin.client.delete(f"/admin/examples/{stored['id']}").status_code == 204
    assert admin.client.delete(f"/admin/examples/{stored['id']}").status_code == 404
    assert not list(admin.service.data_dir.glob("examples/*"))


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ('{"method": "toy"}', "too_few_examples"),
        ('{"method": "lexrank"}', "unknown_method"),
        ('{"methode": "toy"}', "unknown_option"),
        ("toy", "malformed_json"),
    ],
)
def test_a_retraining_that_cannot_work_is_refused_at_once(admin, body, code):
    admin.add(examples(3))
    response = admin.client.post("/admin/retrain", content=body)
    assert (response.status_code, response.json()["code"]) == (422, code)


@on_both_backends
def test_a_better_version_takes_over_with_no_failed_request_and_can_be_rolled_back(admin):
    admin.add(examples(30))
    before = admin.summarize()
    job_id, _ = admin.start_paused()

    def call_until_switched():
        return wait_for(lambda: admin.summarize(next(fresh))["model_version"] != admin.shipped)

    with ThreadPoolExecutor(3) as pool:
        callers = [pool.submit(call_until_switched) for _ in range(3)]
        assert admin.summarize(next(fresh))["model_version"] == admin.shipped
        (admin.home / "pause").unlink()
        assert all(caller.result() for caller in callers)
    result = admin.service.finished_job(job_id)["result"]
    assert result["activated"]
    assert result["scores"]["held_out"]["new"]["rouge1"] == 100
    assert result["scores"]["built_in"]["rulings"] == 8
    [listed] = [model for model in admin.versions() if model["active"]]
    assert (listed["version"], listed["scores"]) == (result["version"], result["scores"])
    after = admin.summarize()
    assert (after["summary"], after["cached"]) == (example(0)["leitsatz"][0], False)
    assert admin.activate(admin.shipped).json()["active"]
    assert admin.summarize()["summary"] == before["summary"] != after["summary"]


def test_what_is_kept_back_stays_so_and_each_retraining_builds_on_the_shipped_model(admin):
    kept_back = set()
    for total in (31, 45):
        admin.add(examples(total))
        assert admin.retrain()["result"]["base"] == admin.shipped
        listed = admin.client.get("/admin/examples").json()
        assert last_run(admin.home)["ids"] == listed["training"]
        assert kept_back < set(listed["held_out"])
        kept_back = set(listed["held_out"])
        assert admin.active() != admin.shipped


def test_a_version_that_unlearns_the_built_in_rulings_waits_for_the_admin(admin):
    admin.add(examples(30, cue="Das"))
    result = admin.retrain()["result"]
    assert not result["activated"]
    assert any("built-in" in reason for reason in result["reasons"])
    assert admin.summarize()["model_version"] == admin.shipped
    admin.activate(result["version"]).raise_for_status()
    assert admin.summarize()["model_version"] == result["version"]


def test_a_version_that_is_worse_on_the_examples_kept_back_is_not_activated(admin):
    stored = admin.add(examples(32))["stored"]
    held_out = admin.client.get("/admin/examples").json()["held_out"]
    rows = [example(entry["ref"] - 1) for entry in stored if entry["id"] in held_out]
    admin.add(json=[row | {"leitsatz": row["text"].splitlines()[2:3]} for row in rows])
    result = admin.retrain()["result"]
    assert ["kept back" in reason for reason in result["reasons"]] == [True]
    assert admin.active() == admin.shipped


def test_a_full_disk_fails_the_job_and_leaves_the_active_model_whole(admin):
    admin.add(examples(33))
    versions = admin.versions()
    (admin.home / "full").touch()
    job = admin.retrain()
    assert (job["status"], job["error"]["code"]) == ("failed", "storage_full")
    assert (admin.versions(), admin.drafts()) == (versions, [])
    assert admin.summarize(next(fresh))["model_version"] == admin.shipped


@on_both_backends
def test_a_killed_training_harms_nothing_and_is_run_again(admin):
    admin.add(examples(34))
    job_id, pid = admin.start_paused()
    os.kill(pid, signal.SIGKILL)
    wait_for(lambda: last_run(admin.home)["pid"] != pid)
    assert admin.summarize(next(fresh))["model_version"] == admin.shipped
    (admin.home / "pause").unlink()
    assert admin.service.finished_job(job_id)["result"]["activated"]
    assert admin.drafts() == []


def test_only_a_version_that_a_worker_can_serve_is_activated(admin):
    admin.add(examples(35, cue="Das"))
    version = admin.retrain()["result"]["version"]
    manifest = admin.service.data_dir / "models" / "versions" / version / "model.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"format": 99}))
    assert admin.activate(version).json()["code"] == "version_unusable"
    assert admin.activate("toy-unknown").status_code == 404
    assert admin.active() == admin.shipped
