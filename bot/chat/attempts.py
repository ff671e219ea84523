"""One attempt at a request to Discord, which times out safely and never sleeps through a 429.

On a global 429, discord.py blocks all requests, sleeps and then unblocks them. If that sleep is
cancelled, as `asyncio.timeout` would do, they stay blocked until a restart. So here the timeout
runs only while Discord is being waited for, and a 429 is raised before discord.py sees it.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from http import HTTPStatus

import aiohttp
import discord

_DEFAULT_RETRY_SECONDS = 60
# The timeout of the attempt that this task is making, and its length in seconds.
_current: ContextVar[tuple[asyncio.Timeout, float] | None] = ContextVar("attempt", default=None)


class TooManyRequests(discord.HTTPException):
    """A 429, with the seconds to wait and whether every route must wait."""

    def __init__(self, response: aiohttp.ClientResponse, body: dict[str, float]) -> None:
        super().__init__(response, body)
        header = response.headers.get("Retry-After", "")
        in_header = int(header) if header.isdecimal() else _DEFAULT_RETRY_SECONDS
        self.retry_after = body.get("retry_after", in_header)
        # A 429 with no `Via` is from Cloudflare, which blocks the whole address.
        self.is_global = bool(body.get("global")) or "Via" not in response.headers


@asynccontextmanager
async def attempt(timeout_seconds: float) -> AsyncIterator[None]:
    """Make a slow request in the block raise `TimeoutError`, and a 429 `TooManyRequests`."""
    async with asyncio.timeout(None) as timeout:
        token = _current.set((timeout, timeout_seconds))
        try:
            yield
        finally:
            _current.reset(token)


def http_trace() -> aiohttp.TraceConfig:
    """Return the hooks that `attempt` needs the client to be created with."""
    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(_start_timeout)
    trace.on_request_end.append(_read_response)
    trace.on_request_exception.append(_stop_timeout)
    return trace


async def _start_timeout(*_: object) -> None:
    if current := _current.get():
        timeout, seconds = current
        timeout.reschedule(asyncio.get_running_loop().time() + seconds)


async def _stop_timeout(*_: object) -> None:
    if (current := _current.get()) and not current[0].expired():
        current[0].reschedule(None)


async def _read_response(
    _session: object, _context: object, ended: aiohttp.TraceRequestEndParams
) -> None:
    if _current.get() is None:
        return
    response = ended.response
    await response.read()
    await _stop_timeout()
    if response.status == HTTPStatus.TOO_MANY_REQUESTS:
        is_json = response.content_type == "application/json"
        raise TooManyRequests(response, await response.json() if is_json else {})
