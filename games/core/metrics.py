"""What Prometheus may ask about. Nothing is served unless the operator sets a token."""

import os

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)

# Names a folder through which several workers add up their figures.
SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"

RESPONSES = Counter("eightoff_http_responses", "HTTP responses", ["status"])
EVENTS = Counter("eightoff_events", "Commands accepted and committed")
REFUSALS = Counter("eightoff_refusals", "Messages about a game that were refused", ["code"])
COMMITS = Histogram(
    "eightoff_commit_seconds",
    "Time to settle one batch of messages",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
SOCKETS = Gauge("eightoff_sockets", "Open sockets", multiprocess_mode="livesum")
SEARCHES = Gauge(
    "eightoff_searches", "Searches queued or running", ["lane"], multiprocess_mode="livesum"
)


def report() -> bytes:
    if SHARED_FOLDER not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)


def failures() -> float:
    """How often this process has told someone that the database is unavailable."""
    return sum(
        sample.value
        for family in (*REFUSALS.collect(), *RESPONSES.collect())
        for sample in family.samples
        if sample.name.endswith("_total")
        and sample.labels in ({"code": "unavailable"}, {"status": "503"})
    )
