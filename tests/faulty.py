"""Services whose workers crash, hang or wait on cue, and the rulings that cue them."""

import json
import secrets

from tests.conftest import EXAMPLE, ROOT
from tests.servers import Service, wait_for

TEXT = EXAMPLE.read_text(encoding="utf-8")


def faulty_service(folder, backend, **settings):
    """Plumbing is the subject here, so only the quickest method is warmed."""
    env = {"PYTHONPATH": f"{ROOT}/tests/faults:{ROOT}", "TMPDIR": str(folder)}
    return Service(folder, backend, env=env, warm_methods="lead", **settings)


def unseen(mark=""):
    """The example, in bytes that no cache knows yet."""
    return TEXT.replace("Erfundenes", f"{mark} {secrets.token_hex(6)} Erfundenes", 1)


def summarize(service, text):
    return service.client.post("/summarize?method=lead", content=text)


def submit(service, texts, method="lead"):
    lines = "".join(json.dumps({"ref": n, "text": text}) + "\n" for n, text in enumerate(texts))
    response = service.client.post(f"/jobs?method={method}", content=lines)
    assert response.status_code == 202
    return response.json()["id"]


class Gate:
    """A worker that reads `gate.ruling()` waits until the gate opens."""

    def __init__(self, folder):
        self.folder = folder / "gate"
        self.folder.mkdir()

    def ruling(self):
        return unseen(f"@@hold:{self.folder}@@")

    def visitors(self):
        """The process ids of all that came, the latest last."""
        files = sorted(self.folder.glob("[0-9]*"), key=lambda file: file.stat().st_mtime_ns)
        return [int(file.name) for file in files]

    def wait_for_visitor(self, number=1, seconds=90):
        return wait_for(lambda: self.visitors()[number - 1 :], seconds)[0]

    def open(self):
        (self.folder / "open").touch()
