"""The figures that `/metrics` reports."""

import asyncio
from time import monotonic

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_LAG_PROBE_SECONDS = 0.02
_LAG_BUCKETS = (0.005, 0.01, 0.02, 0.03, 0.04, 0.05, 0.075, 0.1, 0.25, 0.5, 1, 3)


class Metrics:
    """One client's Prometheus metrics, in a registry of their own."""

    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.interactions = Counter(
            "canopy_interactions", "Commands and presses", ["outcome"], registry=registry
        )
        self.turns = Counter("canopy_turns", "Turns played by people", registry=registry)
        self.posts = Counter("canopy_posts", "Tries to send a post", ["outcome"], registry=registry)
        self.answer_seconds = Histogram(
            "canopy_answer_seconds", "From acknowledgement to the private reply", registry=registry
        )
        self.in_flight = Gauge("canopy_in_flight", "Interactions being served", registry=registry)
        self.outbox = Gauge("canopy_outbox", "Posts waiting to be sent", registry=registry)
        self.last_post_at = monotonic()
        """When a post last left the outbox by being sent. `/health` reads this."""
        self.lag = Histogram(
            "canopy_lag_seconds",
            "How late the event loop runs",
            buckets=_LAG_BUCKETS,
            registry=registry,
        )


async def watch_lag(lag: Histogram) -> None:
    """Keep measuring how late a short sleep ends, which shows how busy the event loop is."""
    while True:
        due = monotonic() + _LAG_PROBE_SECONDS
        await asyncio.sleep(_LAG_PROBE_SECONDS)
        lag.observe(max(0, monotonic() - due))
