"""The gateway's Prometheus metrics. No label takes a value that a caller chooses."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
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
