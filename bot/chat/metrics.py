"""The figures that `/metrics` reports."""

import asyncio
from time import monotonic

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_TICK = 0.02
_LAGS = (0.005, 0.01, 0.02, 0.03, 0.04, 0.05, 0.075, 0.1, 0.25, 0.5, 1, 3)


class Metrics:
    def __init__(self) -> None:
        self.registry = own = CollectorRegistry()
        ProcessCollector(registry=own)
        self.interactions = Counter(
            "canopy_interactions", "Commands and presses", ["outcome"], registry=own
        )
        self.turns = Counter("canopy_turns", "Turns played by people", registry=own)
        self.posts = Counter("canopy_posts", "Tries to send a post", ["outcome"], registry=own)
        self.answer_seconds = Histogram(
            "canopy_answer_seconds", "From acknowledgement to the private reply", registry=own
        )
        self.in_flight = Gauge("canopy_in_flight", "Interactions being served", registry=own)
        self.outbox = Gauge("canopy_outbox", "Posts waiting to be sent", registry=own)
        self.lag = Histogram(
            "canopy_lag_seconds", "How late the event loop runs", buckets=_LAGS, registry=own
        )


async def watch_lag(lag: Histogram) -> None:
    while True:
        due = monotonic() + _TICK
        await asyncio.sleep(_TICK)
        lag.observe(max(0, monotonic() - due))
