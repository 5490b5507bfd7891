"""Crashes, hangs and overload, with real processes, on both backends."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor, as_completed

import psutil
import pytest

from tests.faulty import Gate, faulty_service, submit, summarize, unseen
from tests.servers import BACKENDS, wait_for

MAX_PENDING = 4


@pytest.fixture(scope="module", params=BACKENDS)
def service(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    limits = {"max_pending": MAX_PENDING, "process_memory_mb": 330, "processes": 2}
    with faulty_service(folder, request.param, **limits) as service:
        yield service


@pytest.fixture
def gate(tmp_path):
    gate = Gate(tmp_path)
    yield gate
    gate.open()


@pytest.fixture
def threads():
    pool = ThreadPoolExecutor(12)
    yield pool
    pool.shutdown(wait=False)


def refusal(response):
    return response.status_code, response.json()["code"]


def metric(service, name):
    lines = service.client.get("/metrics").text.splitlines()
    return next(float(line.split()[-1]) for line in lines if line.startswith(name + " "))


@pytest.mark.parametrize("fault", ["@@crash", "@@hog"])
def test_a_crash_costs_one_process_and_no_other_request(service, gate, threads, fault):
    bystander = threads.submit(summarize, service, gate.ruling())
    gate.wait_for_visitor()
    assert refusal(summarize(service, unseen(fault))) == (422, "worker_crashed")
    assert summarize(service, unseen()).status_code == 200
    gate.open()
    assert bystander.result().status_code == 200
    assert len(gate.visitors()) == 1


def test_a_process_killed_from_outside_is_not_blamed_on_the_file(service, gate, threads):
    call = threads.submit(summarize, service, gate.ruling())
    os.kill(gate.wait_for_visitor(), signal.SIGKILL)
    assert refusal(call.result()) == (503, "worker_lost")


def test_a_readers_exception_is_logged_without_the_ruling(service):
    response = summarize(service, unseen("@@raise"))
    assert refusal(response) == (422, "unreadable")
    worker = service.worker if service.backend == "celery" else service.gateway
    [record] = [record for record in worker.records() if record["message"] == "reader failed"]
    assert record["error"] == "ValueError"
    assert record["request_id"] == response.headers["x-request-id"]
    assert "Musikinstrumente" not in worker.log() + response.text


def test_identical_requests_in_flight_are_computed_once(service, gate, threads):
    text = gate.ruling()
    calls = [threads.submit(summarize, service, text) for _ in range(2 * MAX_PENDING)]
    gate.wait_for_visitor()
    assert summarize(service, unseen()).status_code == 200  # the second process stayed free
    gate.open()
    assert sum(not call.result().json()["cached"] for call in calls) == 1


def test_overload_is_refused_at_once_while_the_cache_still_answers(service, gate, threads):
    known = unseen()
    summarize(service, known)
    calls = [threads.submit(summarize, service, gate.ruling()) for _ in range(MAX_PENDING + 3)]
    finishing = as_completed(calls)
    for _ in range(3):
        response = next(finishing).result()
        assert refusal(response) == (429, "overloaded")
        assert response.headers["retry-after"].isdecimal()
    assert summarize(service, known).json()["cached"]
    wait_for(lambda: metric(service, 'leitsatz_queue_depth{queue="interactive"}') > 0)
    gate.open()
    assert [call.result().status_code for call in finishing] == [200] * MAX_PENDING
    assert metric(service, "leitsatz_pending_calls") == 0


def test_large_uploads_in_flight_are_bounded_and_shut_out_no_ordinary_call(service, gate, threads):
    large = (b"\0\0\0\x18ftypheic" + gate.ruling().encode()).ljust(30_000_000)
    first = threads.submit(summarize, service, large)
    gate.wait_for_visitor()
    assert refusal(summarize(service, large + b" ")) == (429, "overloaded")
    assert summarize(service, unseen()).status_code == 200
    gate.open()
    assert refusal(first.result()) == refusal(summarize(service, large)) == (422, "picture")


def test_a_busy_batch_runs_niced_and_holds_up_no_call(service, gate):
    job = submit(service, [gate.ruling() for _ in range(20)])
    assert psutil.Process(gate.wait_for_visitor()).nice() > psutil.Process().nice()
    assert summarize(service, unseen()).status_code == 200
    gate.open()
    assert service.finished_job(job)["failed"] == 0


def test_erasing_a_running_job_stops_it(service, gate):
    job = submit(service, [gate.ruling() for _ in range(40)])
    gate.wait_for_visitor()
    assert service.client.delete(f"/jobs/{job}").status_code == 204
    gate.open()
    assert service.finished_job(submit(service, [unseen()]))["status"] == "succeeded"
    assert service.client.get(f"/jobs/{job}").status_code == 404
    assert not list(service.data_dir.glob(f"jobs/{job}")) + list(service.data_dir.glob("jobs/.*"))


def test_an_item_that_kills_its_worker_every_time_fails_alone(service):
    job = submit(service, [unseen(), unseen("@@crash"), unseen()])
    assert service.finished_job(job)["status"] == "succeeded"
    before, poison, after = service.results(job)
    assert poison["error"]["code"] == "worker_crashed"
    assert before["summary"] == after["summary"] != ""


def test_a_shutdown_lets_the_call_in_flight_finish(service, gate, threads):
    """The last test: it ends the service."""
    call = threads.submit(summarize, service, gate.ruling())
    gate.wait_for_visitor()
    programs = [service.gateway, *([service.worker] if service.backend == "celery" else [])]
    processes = [process for program in programs for process in program.descendants()]
    for program in programs:
        program.process.terminate()
    wait_for(lambda: "Shutting down" in service.gateway.log())
    gate.open()
    assert call.result().status_code == 200
    for program in programs:
        program.process.wait(30)
        assert not [r for r in program.records() if r["message"] == "request failed"]
    assert not psutil.wait_procs(processes, 30)[1]
    assert not list(service.folder.glob("pymp-*"))


@pytest.mark.parametrize("backend", BACKENDS)
def test_a_hang_is_stopped_and_the_process_replaced(tmp_path, backend):
    with faulty_service(tmp_path, backend, task_seconds=1.5) as service:
        assert refusal(summarize(service, unseen("@@hang"))) == (422, "timeout")
        service.wait_until_ready()
