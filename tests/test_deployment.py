"""All that can be checked of the images and the compose files without a Docker engine."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from contextlib import ExitStack
from itertools import chain
from pathlib import Path

import httpx
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.conftest import EXAMPLE, ROOT, program
from tests.servers import Program, free_port, wait_for

FILES = ("docker-compose.yml", "docker-compose.gpu.yml")
DOCKERFILE = ROOT / "docker" / "Dockerfile"


def compose(folder, files=FILES[:1], dotenv=""):
    """The configuration as Compose resolves it, away from any .env in the checkout."""
    for name in files:
        shutil.copy(ROOT / name, folder)
    if dotenv:
        (folder / ".env").write_text(dotenv)
    options = [word for name in files for word in ("--file", name)]
    command = [program("docker-compose"), *options, "config", "--format", "json"]
    done = subprocess.run(command, cwd=folder, env={}, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def test_the_dockerfile_passes_hadolint_and_ends_as_an_ordinary_user():
    done = subprocess.run([program("hadolint"), DOCKERFILE], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")
    assert "\nUSER 10001" in DOCKERFILE.read_text().rpartition("\nFROM ")[2]


def test_the_defaults_are_safe(tmp_path):
    config = compose(tmp_path)
    services = config["services"]
    ports = [(name, p["host_ip"]) for name, s in services.items() for p in s.get("ports", [])]
    assert ports == [("gateway", "127.0.0.1")]
    assert config["networks"]["backend"]["internal"]
    assert (
        list(services["worker"]["networks"]) == list(services["redis"]["networks"]) == ["backend"]
    )
    for service in services.values():
        assert service["read_only"] and service["healthcheck"]["test"]
        assert not {"container_name", "deploy"} & service.keys()  # --scale works, with no GPU
        variables = service.get("environment", {})
        assert not variables.get("LEITSATZ_API_KEY") and not variables.get("LEITSATZ_ADMIN_TOKEN")


def test_settings_reach_both_services_and_secrets_the_gateway_alone(tmp_path):
    dotenv = "LEITSATZ_ADMIN_TOKEN=t\nLEITSATZ_API_KEY=k\nLEITSATZ_PROCESSES=3\n"
    services = compose(tmp_path, dotenv=dotenv)["services"]
    for name, expected in [("gateway", ["t", "k", "3"]), ("worker", ["", "", "3"])]:
        variables = services[name]["environment"]
        assert [variables[line.split("=")[0]] for line in dotenv.splitlines()] == expected


def test_the_gpu_file_gives_the_worker_a_gpu_and_cuda_wheels(tmp_path):
    services = compose(tmp_path, FILES)["services"]
    worker = services["worker"]
    [device] = worker["deploy"]["resources"]["reservations"]["devices"]
    assert device["capabilities"] == ["gpu"]
    assert worker["environment"]["LEITSATZ_DEVICE"] == "cuda"
    assert worker["build"]["args"] == {"TORCH_INDEX": ""}
    assert "deploy" not in services["gateway"]


def test_the_open_model_runs_on_the_gpu_with_no_way_out(tmp_path):
    files = (FILES[0], "docker-compose.llm-gpu.yml")
    services = compose(tmp_path, files, "LEITSATZ_LLM_MODEL=maker/model\n")["services"]
    model, gateway = services["llm"], services["gateway"]["environment"]
    assert list(model["networks"]) == ["backend"] and "ports" not in model
    assert "backend" not in services["llm-download"]["networks"]
    assert model["deploy"]["resources"]["reservations"]["devices"][0]["capabilities"] == ["gpu"]
    assert gateway["LEITSATZ_LLM_URL"] == "http://llm:8000/v1"
    assert gateway["LEITSATZ_LLM_MODEL"] == model["entrypoint"][2] == "maker/model"
    options = dict(zip(model["entrypoint"][3::2], model["entrypoint"][4::2], strict=True))
    assert options["--served-model-name"] == "maker/model"
    # vLLM does not start if blanks are forbidden and the backend is left to it.
    outputs = json.loads(options["--structured-outputs-config"])
    assert outputs == {"backend": "xgrammar", "disable_any_whitespace": True}


def test_the_token_for_the_models_download_goes_nowhere_else(tmp_path):
    files = (FILES[0], "docker-compose.llm-gpu.yml")
    services = compose(tmp_path, files, "LEITSATZ_LLM_MODEL=m\nHF_TOKEN=hf_secret\n")["services"]
    assert [name for name, s in services.items() if "hf_secret" in str(s)] == ["llm-download"]


def test_an_outside_model_and_its_key_are_the_gateways_alone(tmp_path):
    files = (FILES[0], "docker-compose.llm-outside.yml")
    dotenv = "LEITSATZ_LLM_URL=https://llm.example/v1\nLEITSATZ_LLM_MODEL=m\nLEITSATZ_LLM_KEY=k\n"
    services = compose(tmp_path, files, dotenv)["services"]
    gateway, worker = services["gateway"], services["worker"]
    assert "default" in gateway["networks"] and list(worker["networks"]) == ["backend"]
    keys = [service["environment"]["LEITSATZ_LLM_KEY"] for service in (gateway, worker)]
    assert keys == ["k", ""]
    assert "llm.example" not in str(worker)  # an address can hold a secret too


def test_the_lock_pins_every_dependency_and_names_no_registry():
    lock = (ROOT / "requirements.lock").read_text()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    wanted = chain(project["dependencies"], *project["optional-dependencies"].values())
    pins = [Requirement(line) for line in lock.splitlines() if not line.startswith("#")]
    for requirement in map(Requirement, wanted):
        own = [pin for pin in pins if pin.name == canonicalize_name(requirement.name)]
        assert own or requirement.name == "leitsatz", f"run `make lock` for {requirement}"
        assert all(str(pin.specifier).removeprefix("==") in requirement.specifier for pin in own)
    assert "://" not in lock


class Stack:
    """Each service's own command, environment and health check, as local processes.

    Only what Docker would provide is replaced: addresses, ports and the volume's place.
    """

    def __init__(self, folder, services, worker_data):
        self.folder, self.services = folder, services
        self.port, self.redis_port = str(free_port()), str(free_port())
        self.data = {"gateway": folder / "data", "worker": worker_data, "redis": folder}

    def command(self, words):
        if words[0] == "redis-server":
            return [program(words[0]), *words[1:], "--bind", "127.0.0.1", "--port", self.redis_port]
        if words[0] == "redis-cli":
            return [program(words[0]), "-p", self.redis_port, *words[1:]]
        words = [w.replace("8000", self.port).replace("0.0.0.0", "127.0.0.1") for w in words]
        return [str(Path(sys.executable).with_name(words[0])), *words[1:]]

    def environment(self, name):
        places = {"/data": str(self.data[name])}
        return {"PATH": os.environ["PATH"]} | {
            variable: places.get(value, value.replace("redis:6379", f"127.0.0.1:{self.redis_port}"))
            for variable, value in self.services[name].get("environment", {}).items()
        }

    def start(self, name):
        command = self.command(self.services[name]["command"])
        return Program(command, self.environment(name), self.folder / f"{name}.log").start()

    def is_healthy(self, name):
        kind, *words = self.services[name]["healthcheck"]["test"]
        assert kind == "CMD"
        check = subprocess.run(self.command(words), env=self.environment(name), capture_output=True)
        return check.returncode == 0


def test_the_services_own_commands_serve_even_if_the_worker_has_no_data_folder(tmp_path):
    (tmp_path / "a-file").touch()  # nothing below it can be read or made, not even by root
    dotenv = "LEITSATZ_PROCESSES=1\nLEITSATZ_BATCH_PROCESSES=1\n"
    stack = Stack(tmp_path, compose(tmp_path, dotenv=dotenv)["services"], tmp_path / "a-file/data")
    with ExitStack() as running:
        for name in ("redis", "worker", "gateway"):
            assert not stack.is_healthy(name)
            running.callback(stack.start(name).kill)
            wait_for(lambda name=name: stack.is_healthy(name))
        url = f"http://127.0.0.1:{stack.port}"
        client = running.enter_context(httpx.Client(base_url=url, timeout=90, trust_env=False))

        answer = client.post("/summarize", content=EXAMPLE.read_bytes()).raise_for_status().json()
        assert answer["method"] == "holding" and answer["principles"]
        job = client.post("/jobs", content=EXAMPLE.read_bytes()).raise_for_status().json()
        result = wait_for(lambda: client.get(f"/jobs/{job['id']}/results").text)
        assert json.loads(result)["summary"] == answer["summary"]
        assert client.get("/admin/models").status_code == 403
