"""The gateway's Prometheus metrics. No label takes a value that a caller chooses."""

from collections.abc import Iterator, Mapping
from typing import get_args

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.core import CounterMetricFamily
from prometheus_client.registry import Collector

from models.checking.verdict import Verdict
from models.llm.messages import Purpose, Reason

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)
# The keys of `Answerer.counts`: each one's metric, its meaning, its label and that label's values.
_COUNTED = {
    "tokens": ("llm_tokens", "As the model's server counts", "direction", ("input", "output")),
    "calls": ("llm_calls", "Calls that the model answered", "purpose", get_args(Purpose)),
    "fallbacks": ("llm_fallbacks", "Answers made without the model", "reason", get_args(Reason)),
    "verdicts": ("check_verdicts", "Principles checked", "verdict", get_args(Verdict)),
}


class _Counts(Collector):
    def __init__(self, counts: Mapping[tuple[str, str], int]) -> None:
        self._counts = counts

    def collect(self) -> Iterator[CounterMetricFamily]:
        for kind, (name, meaning, label, values) in _COUNTED.items():
            family = CounterMetricFamily(f"leitsatz_{name}", meaning, labels=[label])
            for value in values:
                family.add_metric([value], self._counts.get((kind, value), 0))
            yield family


class Metrics:
    def __init__(self, counts: Mapping[tuple[str, str], int]) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        registry.register(_Counts(counts))
        self.requests = Counter(
            "leitsatz_requests", "Requests answered", ["route", "status"], registry=registry
        )
        self.latency = Histogram(
            "leitsatz_request_duration_seconds",
            "Time from a request's first byte to its answer's last",
            ["route"],
            buckets=_BUCKETS,
            registry=registry,
        )
        self.cache_hits = Counter(
            "leitsatz_cache_hits",
            "Answers from the cache, or shared with an identical request in flight",
            registry=registry,
        )
        self.cache_misses = Counter(
            "leitsatz_cache_misses", "Answers that a worker computed", registry=registry
        )
        self.pending = Gauge(
            "leitsatz_pending_calls", "Interactive calls waiting or running", registry=registry
        )
        self.queue_depth = Gauge(
            "leitsatz_queue_depth", "Tasks waiting for a process", ["queue"], registry=registry
        )
        self.unfinished_jobs = Gauge(
            "leitsatz_unfinished_jobs", "Jobs queued or running", registry=registry
        )
        self.models = Gauge(
            "leitsatz_model_info", "Active models", ["method", "version"], registry=registry
        )
