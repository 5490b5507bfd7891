"""An accepted job is never lost, and each of its items has exactly one result."""

import asyncio
import os
import shutil
import signal
import time

import pytest
import redis

from models.methods import METHODS
from models.training.manifest import read_manifest, write_manifest
from tests.faulty import Gate, faulty_service, submit, summarize, unseen
from tests.servers import BACKENDS, wait_for
from workers.backends.celery_backend import CeleryBackend
from workers.jobs.store import JobStore
from workers.messages import Task
from workers.model_store import ModelStore
from workers.settings import Settings

# Items in flight overtake each other. The held one must not get ahead of the first.
ITEMS, HELD, WINDOW = 40, 30, 4


@pytest.fixture(scope="module")
def embedded(tmp_path_factory):
    with faulty_service(
        tmp_path_factory.mktemp("embedded"), "embedded", job_window=WINDOW
    ) as service:
        yield service


@pytest.fixture(scope="module")
def celery(tmp_path_factory):
    with faulty_service(tmp_path_factory.mktemp("celery"), "celery", job_window=WINDOW) as service:
        yield service


class HalfDoneJob:
    def __init__(self, service, folder):
        self.service, self.gate = service, Gate(folder)
        texts = [self.gate.ruling() if n == HELD else unseen() for n in range(ITEMS)]
        self.id = submit(service, texts)
        self.holder = self.gate.wait_for_visitor()

    def assert_it_completes(self):
        self.gate.open()
        job = self.service.finished_job(self.id)
        assert (job["status"], job["done"], job["failed"]) == ("succeeded", ITEMS, 0)
        results = self.service.results(self.id)
        assert [result["ref"] for result in results] == list(range(ITEMS))
        assert all(result["summary"] for result in results)


@pytest.mark.parametrize("backend", BACKENDS)
def test_a_job_survives_a_killed_process(request, backend, tmp_path):
    job = HalfDoneJob(request.getfixturevalue(backend), tmp_path)
    os.kill(job.holder, signal.SIGKILL)
    job.gate.wait_for_visitor(2, seconds=30)
    job.assert_it_completes()


@pytest.mark.parametrize("backend", BACKENDS)
def test_a_job_survives_a_killed_gateway(request, backend, tmp_path):
    service = request.getfixturevalue(backend)
    job = HalfDoneJob(service, tmp_path)
    so_far = wait_for(lambda: service.results(job.id))
    service.gateway.kill()
    service.gateway.start()
    service.wait_until_ready()
    assert service.results(job.id)[: len(so_far)] == so_far
    job.assert_it_completes()


def test_a_job_keeps_its_model_version_when_another_is_activated(embedded, tmp_path):
    models, gate = ModelStore(embedded.data_dir), Gate(tmp_path)
    shipped = models.active("holding")
    with models.draft() as draft:
        shutil.copytree(models.folder("holding", shipped), draft, dirs_exist_ok=True)
        manifest = read_manifest(draft)
        write_manifest(draft, "holding", manifest["features"], **manifest["details"], copy=True)
        newer = models.add(draft, {})
    job = submit(embedded, [gate.ruling(), *(unseen() for _ in range(20))], "holding")
    gate.wait_for_visitor()
    models.activate(newer)
    assert embedded.client.post("/summarize", content=unseen()).json()["model_version"] == newer
    gate.open()
    embedded.finished_job(job)
    assert {result["model_version"] for result in embedded.results(job)} == {shipped}


def retraining(service, gate):
    return JobStore(Settings(data_dir=service.data_dir)).add_retraining(str(gate.folder)).id


def test_a_retraining_outlives_the_gateway_and_redis_and_trains_once(celery, tmp_path):
    gate = Gate(tmp_path)
    job = retraining(celery, gate)
    trainer = gate.wait_for_visitor()
    celery.gateway.kill()
    redis.Redis(port=celery.redis_port).flushall()
    celery.gateway.start()
    celery.wait_until_ready()
    state = celery.client.get(f"/jobs/{job}").json()
    assert [state[k] for k in ("status", "stage", "done", "total")] == ["running", "waiting", 1, 2]
    gate.open()
    assert celery.finished_job(job)["result"] == {"trained_by": trainer}
    assert gate.visitors() == [trainer]


@pytest.mark.parametrize("backend", BACKENDS)
def test_retrainings_run_in_turn_and_can_be_cancelled_or_fail(request, backend, tmp_path_factory):
    service = request.getfixturevalue(backend)
    first, second = (Gate(tmp_path_factory.mktemp("gate")) for _ in range(2))
    cancelled, failing = retraining(service, first), retraining(service, second)
    first.wait_for_visitor()
    assert summarize(service, unseen()).status_code == 200
    assert service.client.get(f"/jobs/{failing}").json()["status"] == "queued"
    service.client.delete(f"/jobs/{cancelled}")
    (second.folder / "fail").touch()
    second.open()
    job = service.finished_job(failing)
    assert job["status"] == "failed"
    assert job["error"] == {"code": "training_failed", "detail": "Too few examples."}


def test_a_job_survives_a_killed_worker_and_calls_say_that_there_is_none(celery, tmp_path):
    job = HalfDoneJob(celery, tmp_path)
    celery.worker.kill()
    for response in (summarize(celery, unseen()), celery.client.get("/ready")):
        assert (response.status_code, response.json()["code"]) == (503, "no_worker")
        assert "retry-after" in response.headers
    celery.worker.start()
    celery.wait_until_ready()
    job.gate.open()
    celery.finished_job(job.id, seconds=30)
    job.assert_it_completes()


def test_a_job_survives_a_redis_restart_and_calls_say_that_it_is_down(celery, tmp_path):
    job = HalfDoneJob(celery, tmp_path)
    celery.redis.kill()
    for response in (summarize(celery, unseen()), celery.client.get("/ready")):
        assert (response.status_code, response.json()["code"]) == (503, "no_redis")
    assert celery.client.get("/metrics").status_code == 200
    celery.redis.start()
    job.assert_it_completes()
    celery.wait_until_ready()


def test_a_job_survives_redis_being_emptied_more_often_than_it_has_attempts(celery, tmp_path):
    job = HalfDoneJob(celery, tmp_path)
    client = redis.Redis(port=celery.redis_port)
    for _ in range(4):
        client.flushall()
        wait_for(lambda: client.keys("*:task:*"))
    job.assert_it_completes()


def test_a_frozen_redis_is_reported_within_seconds(celery):
    celery.redis.process.send_signal(signal.SIGSTOP)
    try:
        started = time.monotonic()
        response = summarize(celery, unseen())
        assert time.monotonic() - started < 15  # Celery's own settings would take over 20 s
    finally:
        celery.redis.process.send_signal(signal.SIGCONT)
    assert (response.status_code, response.json()["code"]) == (503, "no_redis")
    celery.wait_until_ready()


def test_all_that_redis_holds_of_a_ruling_expires(celery):
    client = redis.Redis(port=celery.redis_port)
    summarize(celery, unseen())
    assert client.keys("*:answer:*")
    assert -1 not in [client.ttl(name) for name in client.keys("leitsatz:*")]


def test_a_full_redis_gives_up_its_cache_and_costs_no_request(celery):
    client = redis.Redis(port=celery.redis_port)
    more_reasons = "\nDer Vermieter schuldet auch ohne Abrede ein dichtes Dach." * 300
    for _ in range(40):
        celery.client.post("/parse", content=unseen() + more_reasons).raise_for_status()
    cached = len(client.keys("*:answer:*"))
    client.config_set("maxmemory", client.info("memory")["used_memory"] - 100_000)
    try:
        assert [summarize(celery, unseen()).status_code for _ in range(10)] == [200] * 10
        assert len(client.keys("*:answer:*")) < cached
    finally:
        client.config_set("maxmemory", 0)


@pytest.fixture(scope="module")
def remote(celery):
    """A second worker, as on a GPU host that has no data folder."""
    env = {"LEITSATZ_DATA_DIR": str(celery.folder / "nowhere"), "LEITSATZ_DEVICE": "cuda"}
    worker = celery.add("remote", celery.worker.command, PRETENDED_GPU="1", **env).start()
    wait_for(lambda: len(redis.Redis(port=celery.redis_port).keys("*:alive:*.gpu")) == 3)
    return worker


def test_neural_methods_go_to_a_gpu_worker(celery, remote, tmp_path):
    gate = Gate(tmp_path)
    gate.open()
    neural = next(name for name, method in METHODS.items() if method.neural)

    async def send():
        backend = CeleryBackend(Settings(redis_url=celery.env["LEITSATZ_REDIS_URL"]))
        for _ in range(8):
            await backend.run(Task("parse", gate.ruling().encode(), neural), "interactive")
        await backend.close()

    asyncio.run(send())
    [visitor] = gate.visitors()
    assert visitor in [process.pid for process in remote.descendants()]


def test_a_worker_without_the_data_folder_serves_calls_and_jobs(celery, remote):
    """The last test with Celery: it ends the first worker."""
    celery.worker.kill()
    assert celery.finished_job(submit(celery, [unseen()]))["failed"] == 0
    assert summarize(celery, unseen()).status_code == 200
    assert not (celery.folder / "nowhere").exists()


def test_worker_processes_end_with_a_killed_gateway(embedded, tmp_path):
    """The last test with the embedded backend: it ends the gateway."""
    HalfDoneJob(embedded, tmp_path)
    processes = embedded.gateway.descendants()
    embedded.gateway.process.kill()
    wait_for(lambda: not any(p.is_running() and p.status() != "zombie" for p in processes))
