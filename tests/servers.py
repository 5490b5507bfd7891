"""Real gateways, Celery workers and Redis servers, as processes on free loopback ports."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress

import httpx
import psutil
from redis import Redis

from tests.conftest import ROOT, program
from workers.backends.base import QUEUES
from workers.backends.broker import key, queue_name

BACKENDS = ["embedded", "celery"]
SERVE = "import sys, app.api.server; app.api.server.serve(port=int(sys.argv[1]))"
WORK = "import workers.backends.celery_worker as worker; worker.run_worker()"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(condition, seconds=90):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            if value := condition():
                return value
        time.sleep(0.05)
    raise AssertionError(f"not true within {seconds} s")


class Program:
    """A process group that can be stopped and started again, and its log."""

    def __init__(self, command, env, log_file):
        self.command, self.env, self.log_file, self.process = command, env, log_file, None

    def start(self):
        with self.log_file.open("ab") as log:
            self.process = subprocess.Popen(
                self.command, env=self.env, cwd=ROOT, stdout=log, stderr=log, process_group=0
            )
        return self

    def kill(self):
        if self.process:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None

    def descendants(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def log(self):
        return self.log_file.read_text()

    def records(self):
        return [json.loads(line) for line in self.log().splitlines()]


class Service:
    """`with Service(tmp_path, "celery", api_key="k") as service: service.client.post(...)`

    Keywords are settings. `env` adds other variables.
    """

    def __init__(self, folder, backend="embedded", *, env=None, redis_options=(), **settings):
        self.folder, self.backend, self.data_dir = folder, backend, folder / "data"
        settings = {"data_dir": self.data_dir, "processes": 1, "batch_processes": 1, **settings}
        self.env = {k: v for k, v in os.environ.items() if not k.startswith("LEITSATZ_")}
        self.env |= {f"LEITSATZ_{name.upper()}": str(value) for name, value in settings.items()}
        self.env |= env or {}
        self._programs = []
        if backend == "celery":
            self.redis_port = free_port()
            self.env["LEITSATZ_REDIS_URL"] = f"redis://127.0.0.1:{self.redis_port}/0"
            command = [program("redis-server"), "--port", str(self.redis_port), "--save", ""]
            self.redis = self.add("redis", [*command, "--bind", "127.0.0.1", *redis_options])
            self.worker = self.add("worker", [sys.executable, "-c", WORK])
            self.queues = list(QUEUES)
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        self.gateway = self.add("gateway", [sys.executable, "-c", SERVE, str(port)])
        self.client = httpx.Client(base_url=self.url, timeout=90, trust_env=False)

    def add(self, name, command, **env):
        """One more program, which is killed with the rest."""
        self._programs.append(Program(command, self.env | env, self.folder / f"{name}.log"))
        return self._programs[-1]

    def __enter__(self):
        try:
            for each in self._programs:
                each.start()
            self.wait_until_ready()
            if self.backend == "celery":  # /ready tries the interactive queue alone
                alive = [key("alive", queue_name(queue)) for queue in self.queues]
                with Redis("127.0.0.1", self.redis_port) as redis:
                    wait_for(lambda: redis.exists(*alive) == len(alive))
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.client.close()
        for each in reversed(self._programs):
            each.kill()

    def wait_until_ready(self):
        def ready():
            assert self.gateway.process.poll() is None, self.gateway.log()
            return self.client.get("/ready").status_code == 200

        wait_for(ready)

    def finished_job(self, job_id, seconds=90, **request):
        """Wait for a job to end, and return what GET /jobs/{id} says."""

        def ended():
            job = self.client.get(f"/jobs/{job_id}", **request).raise_for_status().json()
            return job["status"] in ("succeeded", "failed") and job

        return wait_for(ended, seconds)

    def results(self, job_id, **params):
        response = self.client.get(f"/jobs/{job_id}/results", params=params).raise_for_status()
        return [json.loads(line) for line in response.content.splitlines()]
