"""The optional HTTP endpoints `/health` and `/metrics`, served on loopback by default."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from time import monotonic

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    generate_latest,
)

from bot.chat.metrics import watch_lag
from bot.chat.services import ClientWithServices
from bot.storage import outbox
from engine.errors import Refusal

_STALLED_AFTER_SECONDS, _WATCH_EVERY_SECONDS = 300, 15


class _OutboxWatch:
    """Tells when posts have been waiting, and none has been sent, for too long."""

    def __init__(self, client: ClientWithServices) -> None:
        self._client, self._seen_empty_at = client, monotonic()

    async def count_waiting(self) -> int:
        waiting = await self._client.tables.read(lambda tx: outbox.size(tx.sql, tx.config.shards))
        if not waiting:
            self._seen_empty_at = monotonic()
        return waiting

    def is_stalled(self) -> bool:
        last_well = max(self._seen_empty_at, self._client.metrics.last_post_at)
        return monotonic() - last_well > _STALLED_AFTER_SECONDS

    async def run(self) -> None:
        while True:
            with suppress(Refusal):
                await self.count_waiting()
            await asyncio.sleep(_WATCH_EVERY_SECONDS)


@asynccontextmanager
async def serve_health(client: ClientWithServices, port: int) -> AsyncIterator[None]:
    """Serve `/health` and `/metrics` until the `async with` block ends."""
    watch = _OutboxWatch(client)

    async def health(_: web.Request) -> web.Response:
        if client.limiter.closing:
            return web.Response(status=503, text="Stopping\n")
        try:
            waiting = await watch.count_waiting()
        except Refusal as trouble:
            return web.Response(status=503, text=f"{trouble}\n")
        if not client.is_ready() or any(shard.is_closed() for shard in client.shards.values()):
            return web.Response(status=503, text="Not connected to Discord\n")
        if watch.is_stalled():
            return web.Response(status=503, text=f"Posts are not going out: {waiting} waiting\n")
        return web.Response(text="ok\n")

    async def metrics(_: web.Request) -> web.Response:
        with suppress(Refusal):
            client.metrics.outbox.set(await watch.count_waiting())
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
    watchers = [asyncio.create_task(job) for job in (watch_lag(client.metrics.lag), watch.run())]
    try:
        yield
    finally:
        for watcher in watchers:
            watcher.cancel()
        await runner.cleanup()
