"""What Prometheus reads. No label holds anything that a client chose."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 20, 40, 80)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Counter("ragguard_requests", "Requests", ["route", "status"], registry=registry)
        self.seconds = Histogram(
            "ragguard_request_seconds",
            "Time to a result, waiting included",
            ["route"],
            buckets=_SECONDS,
            registry=registry,
        )
        self.verdicts = Counter("ragguard_verdicts", "Verdicts given", ["route", "label"], registry=registry)
        self.repairs = Counter("ragguard_repairs", "Attempts after the first", ["action"], registry=registry)
        self.queued = Gauge("ragguard_queued_requests", "Requests waiting or running", registry=registry)
        self.batch_size = Histogram(
            "ragguard_batch_size", "Checks in a batch", buckets=(1, 2, 4, 8, 16, 32, 64), registry=registry
        )
