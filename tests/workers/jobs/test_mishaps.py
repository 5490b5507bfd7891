"""Upgrades, full disks and second gateways lose no ruling."""

import json
import resource
import shutil
from contextlib import closing

import psutil
import pytest

from tests.faulty import TEXT, Gate, faulty_service, submit, unseen
from tests.servers import wait_for
from workers.jobs.items import Item
from workers.jobs.store import JobStore
from workers.model_store import ModelStore
from workers.options import Options
from workers.records import write_record
from workers.retraining.enough_examples import MIN_EXAMPLES
from workers.retraining.example_store import ExampleStore, Label
from workers.settings import Settings


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with faulty_service(tmp_path_factory.mktemp("mishaps"), "embedded", admin_token="t") as service:
        service.client.headers["Authorization"] = "Bearer t"
        yield service


@pytest.fixture
def store(service):
    """As a second gateway on the same data folder has it."""
    return JobStore(Settings(data_dir=service.data_dir))


def rulings(*refs):
    return [Item(ref, unseen().encode()) for ref in refs]


def test_a_job_sent_again_under_an_erased_ones_key_gets_its_own_results(service, store, tmp_path):
    gate, lead = Gate(tmp_path), Options("lead")
    first = store.add_batch([Item("old", gate.ruling().encode())], lead, {}, "key")
    gate.wait_for_visitor()
    store.erase(first.id)
    second = store.add_batch(rulings("a", "b"), lead, {}, "key")
    gate.open()
    assert service.finished_job(second.id)["failed"] == 0
    assert [result["ref"] for result in service.results(second.id)] == ["a", "b"]
    assert service.client.get(f"/jobs/{first.id}").status_code == 404


def test_a_job_whose_model_an_upgrade_replaced_finishes_on_the_new_one(service, store):
    job = store.add_batch(rulings(1, 2), Options("holding"), {"holding": "holding-000000000000"})
    new = ModelStore(service.data_dir).active("holding")
    assert service.finished_job(job.id)["model_version"] == new
    assert [result["model_version"] for result in service.results(job.id)] == [new, new]


def test_an_unusable_model_takes_no_new_job_and_an_old_one_waits(service, store):
    models, examples = service.data_dir / "models", ExampleStore(service.data_dir)
    record = {"method": "holding", "created": "2026-01-01", "report": {}}
    write_record(models / "versions" / "holding-broken" / "record.json", 1, record)
    write_record(models / "active" / "holding.json", 1, {"version": "holding-broken"})
    try:
        job = store.add_batch(rulings(1), Options("holding"), {"holding": "holding-broken"})
        for number in range(MIN_EXAMPLES):
            examples.add(f"{number:032x}", b"", Label(["Es gilt."]))
        for route, body in (("/jobs", TEXT), ("/summarize", TEXT), ("/admin/retrain", "")):
            response = service.client.post(route, content=body)
            assert (response.status_code, response.json()["code"]) == (503, "model_unavailable")
            assert service.folder.name not in response.text
        assert "holding-broken" in service.gateway.log()
        wait_for(lambda: "job waits for a model" in service.gateway.log())
        assert service.client.get(f"/jobs/{job.id}").json()["done"] == 0
    finally:
        shutil.rmtree(models)
    assert service.finished_job(job.id)["failed"] == 0


def test_a_ref_nested_too_deep_fails_alone(service, store):
    def line(depth):
        return f'{{"ref": {"[" * depth}{"]" * depth}, "text": {json.dumps(TEXT)}}}\n'

    depths = [*range(900, 1000, 5), 3]
    job = service.client.post("/jobs?method=lead", content="".join(map(line, depths))).json()["id"]
    assert service.finished_job(job)["failed"] == len(depths) - 1
    assert service.results(job)[-1]["ref"] == [[[]]]
    assert service.client.get(f"/jobs/{job}/results?format=csv").status_code == 200
    receipt = service.client.post("/admin/examples", content="".join(map(line, depths)))
    assert receipt.raise_for_status().json()["skipped_count"] == len(depths)


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="needs Linux")
def test_results_stay_readable_when_nothing_can_be_written(service, store):
    job = submit(service, [unseen(), unseen()])
    service.finished_job(job)
    wait_for(lambda: not list(store.folder(job).glob("input")))
    gateway = psutil.Process(service.gateway.process.pid)
    limits = gateway.rlimit(resource.RLIMIT_FSIZE)
    gateway.rlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        assert [result["ref"] for result in service.results(job)] == [0, 1]
    finally:
        gateway.rlimit(resource.RLIMIT_FSIZE, limits)


def test_so_do_those_of_a_job_whose_gateway_was_killed(tmp_path):
    store, left = (JobStore(Settings(data_dir=tmp_path / name)) for name in ("running", "left"))
    job = store.add_batch([Item(n, b"x") for n in range(2)], Options(), {})
    with closing(store.ledger(job.id)) as ledger:
        ledger.record(0, b"first", failed=False)
        shutil.copytree(store.folder(job.id), left.folder(job.id))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        with closing(left.ledger(job.id, to_read=True)) as ledger:
            results = list(ledger.results(0, left.get(job.id).done))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert results == [[b"first"]]


def test_results_that_are_being_read_outlast_their_jobs_erasure(tmp_path):
    store = JobStore(Settings(data_dir=tmp_path))
    job = store.add_batch([Item(n, b"x") for n in range(150)], Options(), {})
    with closing(store.ledger(job.id)) as ledger:
        for position in range(150):
            ledger.record(position, b"%d" % position, failed=False)
    with closing(store.ledger(job.id, to_read=True)) as ledger:
        store.erase(job.id)
        assert [int(line) for page in ledger.results(0, 150) for line in page] == list(range(150))


def test_a_forgotten_ruling_leaves_the_disk(tmp_path):
    store = JobStore(Settings(data_dir=tmp_path))
    job = store.add_batch([Item(1, b"Akte Meier"), Item(2, b"Akte Kurz")], Options(), {})
    with closing(store.ledger(job.id)) as ledger:
        ledger.record(0, b'{"id":"m","summary":"Meier"}', failed=False)
        store.forget(job.id, b'"id":"m"')
        [[line]] = ledger.results(0, 1)
        on_disk = b"".join(file.read_bytes() for file in store.folder(job.id).iterdir())
    assert json.loads(line)["error"]["code"] == "erased"
    assert (b"Meier" in on_disk, b"Kurz" in on_disk) == (False, True)
