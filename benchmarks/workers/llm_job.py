"""How much of the allowed concurrency a job with `llm` uses, against a server that takes 2 s.

python -m benchmarks.workers.llm_job ../shared/corpus [embedded|celery]
"""

import sys
import time
from collections import Counter
from itertools import cycle, islice
from pathlib import Path

from benchmarks.speed.bench import Bench, serving
from tests.faulty import submit
from tests.models.llm.fake_server import FakeServer
from tests.servers import wait_for

RULINGS, SECONDS, CONCURRENCY = 500, 2, 16


def main(corpus: str, backend: str = "embedded") -> None:
    texts = [text.decode() for text in islice(cycle(Bench(Path(corpus), 1).train), RULINGS)]
    with FakeServer() as fake, serving(backend, llm_url=fake.url, llm_model="fake") as service:
        wait_for(lambda: any(m["exam"] for m in service.client.get("/methods").json()))
        fake.delay, before, started = SECONDS, len(fake.requests), time.monotonic()
        job = submit(service, texts, "llm")
        while service.client.get(f"/jobs/{job}").json()["status"] != "succeeded":
            time.sleep(0.5)
        seconds, calls = time.monotonic() - started, len(fake.requests) - before
        methods = Counter(result.get("method", "error") for result in service.results(job))
    share = calls * SECONDS / CONCURRENCY / seconds
    print(f"{RULINGS} rulings ({dict(methods)}), {calls} calls, {seconds:.0f} s, {backend}")
    print(f"{share:.0%} of what {CONCURRENCY} calls at once allow; at most {fake.most_in_flight}")


if __name__ == "__main__":
    main(*sys.argv[1:])
