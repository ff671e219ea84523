"""Run the client until it is told to stop."""

import asyncio
import gc
import logging
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import aiohttp
import discord

from bot.chat.client import Canopy
from bot.chat.permissions import invite_link
from bot.config import Config
from engine.errors import Refusal

log = logging.getLogger(__name__)
# The bot uses no voice, so silence the warnings about missing voice libraries.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
_RESERVED_LOGINS = 50


def stop_signal() -> asyncio.Event:
    """Return an event that SIGTERM or Ctrl-C sets."""
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows, where Ctrl-C cancels the task instead
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


async def run_bot(config: Config) -> None:
    """Connect to Discord, and serve until stopped."""
    stop = stop_signal()
    async with Canopy(config) as client:
        serving = asyncio.create_task(_connect(client))
        stopping = asyncio.create_task(stop.wait())
        try:
            await asyncio.wait((serving, stopping), return_when=asyncio.FIRST_COMPLETED)
            if serving.done():
                serving.result()
            log.info("Stopping")
            if not client.is_ready():
                serving.cancel()
            await client.close()
        finally:
            serving.cancel()
            stopping.cancel()


async def _connect(client: Canopy) -> None:
    with explain_connection_errors():
        await client.login(client.config.token)
        print(f"Invite Canopy to a server: {invite_link(client.application_id or 0)}", flush=True)
        # A full collection would otherwise stall the event loop to scan all that was imported.
        gc.freeze()
        client.tables.watch_clock()
        limits = await client.fetch_session_start_limits()
        if seconds := login_delay(limits, client.shard_count or 1):
            log.warning("Few of today's logins are left, so connecting waits %d s", seconds)
            await asyncio.sleep(seconds)
        await client.connect()


def login_delay(limits: discord.SessionStartLimits, shards: int) -> float:
    """Return the seconds to wait, so that a crash loop can't use up the day's gateway logins.

    Discord resets the token if they run out. Once half are gone, the rest are spread over the
    time until the allowance is renewed.
    """
    if limits.remaining > limits.total / 2:
        return 0
    starts_left = (limits.remaining - _RESERVED_LOGINS) // shards
    return limits.reset_after / 1000 / max(starts_left, 1)


@contextmanager
def explain_connection_errors() -> Iterator[None]:
    """Turn a failure to log in or connect into a refusal that tells the host what to do."""
    try:
        yield
    except discord.LoginFailure:
        raise Refusal(
            "Discord refused DISCORD_TOKEN. Use Reset Token on the application's Bot page in the "
            "Developer Portal, and put the new one in .env."
        ) from None
    except discord.ConnectionClosed as error:
        raise Refusal(
            f"Discord closed the connection for good (code {error.code}). "
            "Check DISCORD_TOKEN and CANOPY_SHARD_COUNT."
        ) from None
    except (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError) as error:
        raise Refusal(
            f"Can't reach Discord ({type(error).__name__}). Check the network, and try again."
        ) from None
