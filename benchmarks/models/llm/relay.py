"""An OpenAI-compatible server whose model is a folder.

python -m benchmarks.models.llm.relay FOLDER

It writes each request to `requests/HASH.json`, and returns what appears in `answers/HASH.txt`.
So a model that no test can reach, and that sees only the request, can reply.
"""

import hashlib
import json
import re
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from tests.models.llm.fake_server import FakeServer

TOKENIZER = "HuggingFaceTB/SmolLM3-3B"  # Llama 3's
SHEET_CHARACTERS = 85_000

_MARK = re.compile(r"^=== ([0-9a-f]{12}) ===\s*$", re.MULTILINE)


class Relay(FakeServer):
    """A request with no answer after `wait` seconds gets 503, and stays in `open`."""

    def __init__(self, folder: Path, wait: float = 0, tokenizer: str = TOKENIZER) -> None:
        super().__init__()
        self.folder, self.wait = folder, wait
        self.open: dict[str, dict[str, Any]] = {}
        self._tokenizer = Tokenizer.from_pretrained(tokenizer)
        for name in ("requests", "answers"):
            (folder / name).mkdir(parents=True, exist_ok=True)

    def respond(self, request: dict[str, Any], headers: dict[str, str]) -> tuple[int, Any]:
        reply = ""
        if request.get("max_tokens") != 1:  # that one only asks for the count
            asked = {key: request.get(key) for key in ("messages", "response_format")}
            written = json.dumps(asked, ensure_ascii=False, indent=1)
            name = hashlib.sha256(written.encode()).hexdigest()[:12]
            (self.folder / "requests" / f"{name}.json").write_text(written, encoding="utf-8")
            answer, deadline = self.folder / "answers" / f"{name}.txt", time.monotonic() + self.wait
            while not answer.exists():
                if time.monotonic() >= deadline:
                    self.open[name] = asked
                    return 503, {"error": {"message": "Not answered yet."}}
                time.sleep(0.1)
            reply = answer.read_text(encoding="utf-8")
        read = sum(self._count(message["content"]) for message in request["messages"])
        return 200, {
            "choices": [{"message": {"content": reply}, "finish_reason": "stop"}],
            "usage": {"prompt_tokens": read, "completion_tokens": self._count(reply)},
        }

    def write_sheets(self, system: str) -> list[Path]:
        """The open requests, many to a file, with the instructions that they share on top."""
        groups: dict[tuple[str, str], list[str]] = defaultdict(list)
        for name, asked in sorted(self.open.items()):
            instructions, material = (message["content"] for message in asked["messages"])
            purpose, head = "chat", f"# System message of every request\n\n{instructions}\n"
            if form := asked["response_format"]:
                purpose, schema = form["json_schema"]["name"], form["json_schema"]["schema"]
                head += f"\n# Schema of every reply\n\n{json.dumps(schema, ensure_ascii=False)}\n"
            groups[purpose, head].append(f"=== {name} ===\n{material}\n")
        self.open.clear()
        sheets = []
        for (purpose, head), items in groups.items():
            for batch in _batches(items):
                text = "\n".join([head, f"# {len(batch)} user messages\n", *batch])
                name = hashlib.sha256(text.encode()).hexdigest()[:6]
                sheets.append(self.folder / "sheets" / f"{system}-{purpose}-{name}.txt")
                sheets[-1].write_text(text, encoding="utf-8")
        return sheets

    def collect_sheets(self) -> None:
        """Keep each reply under its request's hash, and clear the sheets away."""
        sheets = self.folder / "sheets"
        sheets.mkdir(exist_ok=True)
        for file in sheets.glob("*.answers"):
            _, *parts = _MARK.split(file.read_text(encoding="utf-8"))
            for name, reply in zip(parts[::2], parts[1::2], strict=True):
                (self.folder / "answers" / f"{name}.txt").write_text(reply.strip(), "utf-8")
        for file in (*sheets.glob("*.txt"), *sheets.glob("*.answers")):
            file.unlink()

    def _count(self, text: str) -> int:
        return len(self._tokenizer.encode(text, add_special_tokens=False).ids)


def _batches(items: list[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    for item in items:
        if batch and sum(map(len, batch)) + len(item) > SHEET_CHARACTERS:
            yield batch
            batch = []
        batch.append(item)
    yield batch


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with Relay(Path(sys.argv[1]), wait=3600) as relay:
        print(f"LEITSATZ_LLM_URL={relay.url}", flush=True)
        threading.Event().wait()
