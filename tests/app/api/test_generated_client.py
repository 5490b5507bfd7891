"""A client that is generated from /openapi.json parses what the service answers."""

import io
import subprocess
import sys
from importlib import import_module

from tests.faulty import TEXT
from tests.servers import Service


def test_it_summarizes_checks_and_reads_a_jobs_results(tmp_path, monkeypatch):
    with Service(tmp_path) as service:
        (tmp_path / "openapi.json").write_bytes(service.client.get("/openapi.json").content)
        (tmp_path / "config.json").write_text('{"post_hooks": []}')
        command = [sys.executable, "-m", "openapi_python_client", "generate", "--meta", "none"]
        command += ["--path", "openapi.json", "--config", "config.json", "--output-path", "made"]
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
        monkeypatch.syspath_prepend(tmp_path)
        made, models, types = map(import_module, ("made", "made.models", "made.types"))
        client = made.Client(service.url, httpx_args={"trust_env": False})

        def call(operation, *arguments, **options):
            return import_module(f"made.api.{operation}").sync(*arguments, client=client, **options)

        answer = call("rulings.summarize", body=models.SummarizeJsonText(TEXT))
        assert (answer.ruling.docket, answer.principles[0].sources[0].margin_number) == (
            "XII ZR 999/23",
            9,
        )
        body = models.CheckJsonTextPrinciples(TEXT, principles=[answer.principles[0].text])
        assert call("rulings.check", body=body).principles[0].verdict == "supported"

        texts = {"a.txt": TEXT, "leer.txt": " "}
        files = [types.File(io.BytesIO(text.encode()), name) for name, text in texts.items()]
        job = call("jobs.submit", body=models.SubmitFilesBody(files))
        service.finished_job(job.id)
        good, bad = call("jobs.result_list", job.id)
        assert (good.ref, good.digest, good.principles) == (
            "a.txt",
            answer.digest,
            answer.principles,
        )
        assert (bad.ref, bad.error.code) == ("leer.txt", "empty")
        assert call("jobs.result_list", job.id, offset=2) == []
        assert call("jobs.progress", "0" * 32).code == "job_not_found"
