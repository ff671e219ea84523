"""The optional HTTP endpoints `/health` and `/metrics`, served on loopback by default."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    generate_latest,
)

from bot.chat.metrics import watch_lag
from bot.chat.services import ClientWithServices
from bot.storage import outbox
from engine.errors import Refusal


@asynccontextmanager
async def serve_health(client: ClientWithServices, port: int) -> AsyncIterator[None]:
    """Serve `/health` and `/metrics` until the `async with` block ends."""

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
        await web.TCPSite(runner, client.config.health_host, port).start()
    except OSError as error:
        await runner.cleanup()
        raise Refusal(
            f"Can't listen on port {port}: {error.strerror}. "
            "Change CANOPY_HEALTH_PORT or CANOPY_HEALTH_HOST."
        ) from None
    watching = asyncio.create_task(watch_lag(client.metrics.lag))
    try:
        yield
    finally:
        watching.cancel()
        await runner.cleanup()
