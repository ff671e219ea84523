"""Counters, and the optional health and Prometheus endpoint on loopback."""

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


async def serve_health(client: "Canopy", port: int) -> web.AppRunner:
    """Serve `/health` and `/metrics` until the runner is cleaned up."""

    async def health(_: web.Request) -> web.Response:
        try:
            await client.hall.read(lambda desk: outbox.size(desk.sql))
        except Refusal as trouble:
            return web.Response(status=503, text=f"{trouble}\n")
        if not client.is_ready() or any(shard.is_closed() for shard in client.shards.values()):
            return web.Response(status=503, text="Not connected to Discord\n")
        return web.Response(text="ok\n")

    async def metrics(_: web.Request) -> web.Response:
        client.metrics.outbox.set(await client.hall.read(lambda desk: outbox.size(desk.sql)))
        client.metrics.in_flight.set(client.gate.in_flight)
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
    return runner
