"""Machines that spawn processes, know no symlinks, or lack the GPU that they were told of."""

from tests.commands import Shell
from tests.conftest import EXAMPLE, ROOT
from tests.faulty import faulty_service, submit, summarize, unseen
from tests.servers import free_port, wait_for
from workers.messages import EXAMPLE_RULING

NO_GPU = {"LEITSATZ_DEVICE": "cuda", "CUDA_VISIBLE_DEVICES": ""}


def test_a_worker_that_spawns_its_processes_serves_calls_and_jobs(tmp_path):
    service = faulty_service(tmp_path, "celery")
    service.worker.env["SPAWN"] = "1"
    service.queues = ["interactive", "batch"]
    service.worker.command[2] = service.worker.command[2].replace("()", f"({service.queues})")
    with service:
        pool = [p for consumer in service.worker.descendants() for p in consumer.children()]
        assert any("billiard.spawn" in " ".join(process.cmdline()) for process in pool)
        assert summarize(service, unseen("@@crash")).json()["code"] == "worker_crashed"
        wait_for(lambda: summarize(service, unseen()).status_code == 200)
        assert service.finished_job(submit(service, [unseen()]))["failed"] == 0
        assert {record["level"] for record in service.worker.records()} >= {"info"}


def test_no_package_holds_a_symlink_and_the_example_is_the_documented_one():
    files = (
        file
        for name in ("app", "workers", "models", "rulings")
        for file in (ROOT / name).rglob("*")
    )
    assert [file for file in files if file.is_symlink()] == []
    assert EXAMPLE_RULING.read_bytes() == EXAMPLE.read_bytes()


def test_a_worker_without_its_gpu_refuses_to_start(tmp_path):
    shell = Shell(tmp_path, NO_GPU | {"LEITSATZ_REDIS_URL": f"redis://127.0.0.1:{free_port()}/0"})
    assert "can use no GPU" in shell.run("worker", status=2)[1]


def test_a_gateway_without_its_gpu_is_not_ready(tmp_path):
    service = faulty_service(tmp_path, "embedded")
    service.gateway.env |= NO_GPU
    service.gateway.start()
    try:
        assert wait_for(lambda: service.client.get("/ready").json())["code"] == "no_gpu"
    finally:
        service.__exit__()
