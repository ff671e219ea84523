"""Counters, and the optional health and Prometheus endpoint on loopback."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from time import monotonic
from typing import TYPE_CHECKING

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

from bot.storage import outbox
from engine.errors import Refusal

if TYPE_CHECKING:
    from bot.chat.client import Canopy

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


async def _watch_lag(lag: Histogram) -> None:
    while True:
        due = monotonic() + _TICK
        await asyncio.sleep(_TICK)
        lag.observe(max(0, monotonic() - due))


@asynccontextmanager
async def serve_health(client: "Canopy", port: int) -> AsyncIterator[None]:
    """Serve `/health` and `/metrics` for as long as the block lasts."""

    async def health(_: web.Request) -> web.Response:
        if client.limiter.closing:
            return web.Response(status=503, text="Stopping\n")
        try:
            await client.tables.read(lambda tx: outbox.size(tx.sql))
        except Refusal as trouble:
            return web.Response(status=503, text=f"{trouble}\n")
        if not client.is_ready() or any(shard.is_closed() for shard in client.shards.values()):
            return web.Response(status=503, text="Not connected to Discord\n")
        return web.Response(text="ok\n")

    async def metrics(_: web.Request) -> web.Response:
        with suppress(Refusal):
            client.metrics.outbox.set(await client.tables.read(lambda tx: outbox.size(tx.sql)))
        client.metrics.in_flight.set(client.limiter.in_flight)
        body = generate_latest(client.metrics.registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", port).start()
    except OSError as error:
        await runner.cleanup()
        raise Refusal(
            f"Can't listen on port {port}: {error.strerror}. Change CANOPY_HEALTH_PORT."
        ) from None
    watching = asyncio.create_task(_watch_lag(client.metrics.lag))
    try:
        yield
    finally:
        watching.cancel()
        await runner.cleanup()
