"""Single calls: beside sumy, from the cache, and through Celery."""

import gzip
import json
import re
import subprocess
from collections.abc import Callable, Iterator
from itertools import product
from statistics import mean, median

from benchmarks.speed.bench import Bench, milliseconds, serving
from benchmarks.speed.table import Row
from tests.servers import BACKENDS

TIMES_FASTER = {"holding": 15, "att-rnn": 10, "argument": 10, "abstractive": 10}


def against_sumy(bench: Bench) -> Iterator[Row]:
    """The two sides take turns at each ruling, so that both meet the same machine."""
    rank = _sumy(bench)
    for (method, target), processes in product(TIMES_FASTER.items(), (2, 1)):
        ours, peers = [], []
        with serving(warm_methods=method, processes=processes) as service:
            call = bench.caller(service, method)
            for place, text in enumerate(bench.test):
                peers += milliseconds(rank, [place])
                ours += milliseconds(call, [bench.unseen(text)])
        what = f"Uncached `POST /summarize`, `{method}`, mean"
        what += ", with one process" if processes == 1 else ""
        peer = "sumy's LexRank", mean(peers)
        yield Row(what, mean(ours), "ms", *peer, at_least=target, faster=True)


def _sumy(bench: Bench) -> Callable[[int], object]:
    """sumy at its fastest: with German stop words, no stemmer, and its text already split."""
    from nltk import word_tokenize
    from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
    from sumy.nlp.tokenizers import Tokenizer
    from sumy.summarizers.lex_rank import LexRankSummarizer
    from sumy.utils import get_stop_words

    class Words:
        """sumy's own tokenizer, less the sentence splitter that it would have to download."""

        def to_words(self, text: str) -> tuple[str, ...]:
            return tuple(filter(Tokenizer._is_word, word_tokenize(text, preserve_line=True)))

    rulings = json.loads(gzip.decompress((bench.corpus / "test-sentences.json.gz").read_bytes()))
    documents = [
        ObjectDocumentModel([Paragraph([Sentence(text, Words()) for text in sentences])])
        for sentences in rulings[: len(bench.test)]
    ]
    assert all(document.words for document in documents)  # which each sentence then keeps
    summarizer = LexRankSummarizer()
    summarizer.stop_words = get_stop_words("german")
    return lambda place: summarizer(documents[place], 3)


def celery(bench: Bench) -> Iterator[Row]:
    medians = {}
    for backend in BACKENDS:
        with serving(backend) as service:
            medians[backend] = median(bench.latencies(service))
    what = "Through Celery and Redis, median"
    yield Row(what, medians["celery"], "ms", "embedded", medians["embedded"], at_most=2)


def cache_hits(bench: Bench) -> Iterator[Row]:
    for backend in BACKENDS:
        with serving(backend) as service:
            ruling, script = service.folder / "ruling", service.folder / "post.lua"
            ruling.write_bytes(sorted(bench.test, key=len)[len(bench.test) // 2])
            script.write_text(f'wrk.method = "POST"\nwrk.body = io.open("{ruling}"):read("*a")\n')
            duration = f"-d{bench.scaled(4)}s"
            health = _wrk(f"{service.url}/health", duration)
            hits = _wrk(f"{service.url}/summarize", duration, "-s", str(script))
        what = f"Cache hits under load, {backend}"
        yield Row(what, hits, "a second", "`/health`", health, at_least=0.5)


def _wrk(url: str, *options: str) -> float:
    report = subprocess.check_output(["wrk", "-t1", "-c32", *options, url], text=True)
    assert "Non-2xx" not in report, report
    return float(re.findall(r"Requests/sec:\s+([\d.]+)", report)[0])
