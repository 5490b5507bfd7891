"""A real server with a real, tiny model, which must be understood and then turned away."""

import asyncio
import os
import sys
from collections import Counter
from pathlib import Path

import httpx
import pytest

from models.llm.client import Client
from models.llm.config import Config
from models.llm.local import Local
from models.llm.messages import Request
from tests.conftest import program
from tests.servers import Program, free_port, wait_for

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    port = free_port()
    serve = program(str(Path(sys.executable).with_name("transformers")))
    command = [serve, "serve", MODEL, "--host", "127.0.0.1", "--port", str(port)]
    command += ["--device", "cpu", "--dtype", "float32"]
    log = tmp_path_factory.mktemp("real") / "server.log"
    server = Program(command, os.environ | {"OMP_NUM_THREADS": "1"}, log).start()

    def is_up():
        assert server.process.poll() is None, server.log()
        return httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success

    try:
        wait_for(is_up, 300)
        yield Config(f"http://127.0.0.1:{port}/v1", MODEL, options={"max_tokens": 16})
    finally:
        server.kill()


def test_its_reply_and_its_usage_are_read(config):
    counts = Counter()

    async def ask():
        client = Client(config, counts)
        try:
            return await client.complete(
                Request("review", "Answer briefly.", "What is the capital of France?")
            )
        finally:
            await client.close()

    assert "Paris" in asyncio.run(ask())
    assert counts["tokens", "input"] > counts["tokens", "output"] > 0


def test_it_fails_the_exam_and_holding_answers(config, tmp_path, holding, ruling):
    summary = Local(config, tmp_path, holding).summarize(ruling)
    assert summary.stand_in == "holding" and "failed the exam" in summary.warnings[0].message
    assert summary.text == holding.summarize(ruling).text
