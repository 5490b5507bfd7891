"""A client whose calls and classes are generated from /openapi.json parses what is answered."""

import httpx2
from aiopenapi3 import OpenAPI

from tests.faulty import TEXT, submit
from tests.servers import Service


def session(**options) -> httpx2.Client:
    return httpx2.Client(**options, trust_env=False, timeout=90)


def test_it_summarizes_checks_and_reads_a_jobs_results(tmp_path):
    with Service(tmp_path) as service:
        client = OpenAPI.load_sync(f"{service.url}/openapi.json", session_factory=session)._

        answer = client.summarize(data={"text": TEXT})
        [principle, *_] = answer.principles
        assert (answer.ruling.docket, principle.sources[0].margin_number) == ("XII ZR 999/23", 9)
        checked = client.check(data={"text": TEXT, "principles": [principle.text]})
        assert checked.principles[0].verdict == "supported"

        job = {"id": submit(service, [TEXT, " "], "holding")}
        service.finished_job(job["id"])
        assert client.progress(parameters=job).failed == 1
        good, bad = (result.root for result in client.result_list(parameters=job))
        assert (good.ref, good.digest, good.principles) == (0, answer.digest, answer.principles)
        assert (bad.ref, bad.error.code) == (1, "empty")
        assert client.result_list(parameters={**job, "offset": 2}) == []
