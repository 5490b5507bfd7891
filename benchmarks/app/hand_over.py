"""Whether an installed leitsatz does all that it should, outside this checkout.

    python -m benchmarks.app.hand_over [--celery] -- PREFIX…

PREFIX is what runs a program of that installation: `env PATH=/somewhere/venv/bin`, or
`buildah run CONTAINER --` for the image.
"""

import argparse
import os
import tempfile
from contextlib import ExitStack
from pathlib import Path

import httpx

from tests.conftest import EXAMPLE, program
from tests.rulings.formats.test_ocr import PAGES, printed, scanned
from tests.servers import Program, free_port, wait_for


def try_everything(client: httpx.Client) -> None:
    def post(path: str, **request: object) -> dict:
        return client.post(path, **request).raise_for_status().json()

    ruling, scan = EXAMPLE.read_bytes(), scanned(*map(printed, PAGES))
    assert "leitsatz" in client.get("/").raise_for_status().text
    for method in client.get("/methods").json():
        answer = post(f"/summarize?method={method['name']}", content=ruling)
        assert answer["principles"] and answer["digest"]["result"], answer
        print(f"{method['name']}: {len(answer['principles'])} principles")
    answer = post("/summarize", content=scan)
    assert "ocr" in [warning["code"] for warning in answer["warnings"]], answer
    print(f"a scan: {answer['ruling']['docket']}")

    collection = post("/collections", json={"name": "Probe"})["id"]
    job = post(f"/jobs?collection={collection}", files=[("file", ruling), ("file", scan)])["id"]
    wait_for(lambda: client.get(f"/jobs/{job}").json()["status"] == "succeeded")
    rulings = f"/collections/{collection}/rulings"
    assert client.get(rulings).json()["total"] == 2
    for word, hits in (("Musikinstrument", 2), ("Abrede", 1)):
        assert client.get(rulings, params={"q": word}).json()["total"] == hits, word
    for form in ("xlsx", "docx"):
        assert client.get(rulings, params={"format": form}).content.startswith(b"PK")
    client.delete(f"/collections/{collection}").raise_for_status()
    print("a job into a collection, a search and both exports")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--celery", action="store_true", help="also run Redis and a worker")
    parser.add_argument("prefix", nargs="+")
    arguments = parser.parse_args()
    port, redis_port = free_port(), free_port()
    settings = ["LEITSATZ_PROCESSES=1", "LEITSATZ_BATCH_PROCESSES=1"]
    settings += [f"LEITSATZ_REDIS_URL=redis://127.0.0.1:{redis_port}/0"] * arguments.celery
    leitsatz = [*arguments.prefix, "/usr/bin/env", *settings, "leitsatz"]
    commands = {"gateway": [*leitsatz, "serve", "--port", str(port)]}
    if arguments.celery:
        redis = [program("redis-server"), "--port", str(redis_port), "--bind", "127.0.0.1"]
        commands |= {"redis": [*redis, "--save", ""], "worker": [*leitsatz, "worker"]}
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        environment = {**os.environ, "PYTHONPATH": "", "XDG_DATA_HOME": folder}
        for name, command in commands.items():
            started = Program(command, environment, Path(folder) / f"{name}.log").start()
            running.callback(started.kill)
        url = f"http://127.0.0.1:{port}"
        client = running.enter_context(httpx.Client(base_url=url, timeout=120, trust_env=False))
        try:
            wait_for(lambda: client.get("/ready").status_code == 200, 180)
            try_everything(client)
        except Exception:
            for log in Path(folder).glob("*.log"):
                print(log.name, log.read_text()[-2000:], sep="\n")
            raise


if __name__ == "__main__":
    main()
