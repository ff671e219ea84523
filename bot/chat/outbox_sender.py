"""Send the outbox: in order within a destination, and with none waiting for another."""

import asyncio
import logging
from contextlib import AsyncExitStack, nullcontext
from dataclasses import replace

import aiohttp
import discord

from bot.chat import posts
from bot.chat.controls import view_of
from bot.chat.limits import SendLimiter
from bot.chat.markup import escape
from bot.chat.message import Message
from bot.chat.services import ClientWithServices
from bot.storage.database import StorageTrouble
from bot.storage.models import OutboxItem
from bot.tables import delivery
from bot.tables.delivery import PendingPost
from bot.workers.keyed_queue import KeyedQueue

log = logging.getLogger(__name__)
Channel = discord.PartialMessageable | discord.DMChannel

# Enough to fill every slot of the pace, and to draw ahead.
_MOST_AT_ONCE = 64
# Of those, how many may be drawn ahead of their turn to go out. Each holds a picture in memory.
_MOST_AHEAD = 16
_SEND_TIMEOUT_SECONDS = 45
_PASSING = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
_PERMANENT = {
    10003: "the channel was deleted",
    10004: "I was removed from the server",
    50001: "I have no access to the channel (View Channel)",
    50013: "I lack a permission there (Send Messages, Send Messages in Threads, Attach Files "
    "or Embed Links)",
    50083: "the thread is archived and can't be reopened",
    160005: "the thread is locked",
    50007: "DMs are closed",
    50278: "we share no server",
}
_DMS_TOO_FAST = 40003
_CANNOT_EDIT = (10008, 30046, 50083)


def _passes(error: Exception) -> bool:
    """Tell whether trying again could help."""
    if not isinstance(error, discord.HTTPException):
        return True
    return error.status >= 500 or error.status in (401, 408, 429) or error.code == _DMS_TOO_FAST


class OutboxSender:
    def __init__(self, client: ClientWithServices) -> None:
        self._client, self._limiter = client, SendLimiter(client.config.shards)
        self.queue = KeyedQueue(
            self._empty_outbox, _MOST_AT_ONCE, lambda: client.tables.retry_soon()
        )
        self._ahead = asyncio.Semaphore(_MOST_AHEAD)
        # Sent, but not yet struck off because the disk refused: destination to item and message.
        self._sent: dict[int, tuple[int, int | None]] = {}

    async def _empty_outbox(self, destination: int) -> None:
        tables = self._client.tables
        while True:
            try:
                pending = await tables.read(delivery.next_pending, destination)
                if pending is None:
                    return
                if pending.item.not_before > tables.clock():
                    tables.wake_at(pending.item.not_before)
                    return
                await self._deliver(pending)
            except StorageTrouble:
                tables.retry_soon()
                return
            except Exception:
                log.exception("Dropped a post for %d that could not be written", destination)
                await tables.write(delivery.discard_first, destination)

    async def _deliver(self, pending: PendingPost) -> None:
        client, item = self._client, pending.item
        sent_id, message_id = self._sent.get(item.destination, (None, None))
        if sent_id != item.id:
            try:
                message_id = await self._post(pending)
            except _PASSING as error:
                await self._failed(pending, error)
                return
            self._sent[item.destination] = item.id, message_id
            client.metrics.posts.labels("sent").inc()
        outdated = await client.tables.write(delivery.delivered, item, message_id)
        del self._sent[item.destination]
        if outdated:
            await self._strip_controls(item.destination, outdated)

    async def _post(self, pending: PendingPost) -> int | None:
        """Write, draw and send a post, unless it has nothing left to say."""
        client, pictured = self._client, pending.item.state is not None
        async with AsyncExitStack() as sending:
            async with self._ahead if pictured else nullcontext():
                # A DM's button would reach shard 0, whose process may not hold the game.
                message = await posts.compose(
                    pending, client.pictures, not client.config.shards.split
                )
                if not message:
                    return None
                channel = await self._channel(pending.item)
                await sending.enter_async_context(self._limiter.slot())
            return await self._send_somehow(channel, pending, message)

    async def _channel(self, item: OutboxItem) -> Channel:
        if item.post.kind not in delivery.DM_KINDS:
            return self._client.get_partial_messageable(item.destination)
        async with self._limiter.slot(), asyncio.timeout(_SEND_TIMEOUT_SECONDS):
            return await self._client.create_dm(discord.Object(item.destination))

    async def _failed(self, pending: PendingPost, error: Exception) -> None:
        client, item = self._client, pending.item
        if _passes(error):
            log.warning("A post for game %d will be tried again: %r", item.game_id, error)
            client.metrics.posts.labels("postponed").inc()
            await client.tables.write(delivery.back_off, item)
            return
        code = getattr(error, "code", 0)
        reason = _PERMANENT.get(code, f"Discord refuses my posts (error {code})")
        guild = client.get_guild(item.guild_id)
        notice_board = guild.system_channel.id if guild and guild.system_channel else None
        client.metrics.posts.labels("refused").inc()
        await client.tables.write(delivery.refused, item, reason, notice_board)

    async def _send_somehow(self, channel: Channel, pending: PendingPost, message: Message) -> int:
        """Send a message, or its words alone if Discord rejects the message itself."""
        async with asyncio.timeout(_SEND_TIMEOUT_SECONDS):
            try:
                return await self._send(channel, pending, message)
            except discord.HTTPException as error:
                if error.status not in (400, 413) or error.code in (*_PERMANENT, _DMS_TOO_FAST):
                    raise
                log.warning("Discord rejected a post for game %d: %s", pending.table.id, error)
            words = escape("\n\n".join(each.alt for each in message.attachments))
            plain = replace(message, attachments=(), long_text=words)
            return await self._send(channel, pending, plain)

    async def _send(self, channel: Channel, pending: PendingPost, message: Message) -> int:
        item, table, post = pending.item, pending.table, pending.item.post
        if post.kind == "lobby" and table.message_id and table.channel_id == channel.id:
            try:
                lobby = channel.get_partial_message(table.message_id)
                await lobby.edit(content=message.text, view=view_of(message.rows))
                return table.message_id
            except discord.HTTPException as error:
                if error.code not in _CANNOT_EDIT:
                    raise
        pinged = [seat.user_id for seat in table.humans if seat.number in post.ping]
        called = [discord.Object(user_id) for user_id in (*pinged, *post.invite) if user_id]
        mentions = discord.AllowedMentions(everyone=False, roles=False, users=called)
        with message.view_and_files() as (view, files):
            sent = await channel.send(
                message.text,
                embeds=message.embeds(),
                files=files,
                view=view,
                nonce=item.nonce,
                silent=post.silent,
                allowed_mentions=mentions,
            )
        return sent.id

    async def _strip_controls(self, channel_id: int, message_id: int) -> None:
        """Tidy the previous post. Its buttons do no harm, so this is never queued or retried."""
        if not self._limiter.has_room():
            return
        message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        try:
            async with self._limiter.slot(), asyncio.timeout(10):
                await message.edit(view=None)
        except _PASSING as error:
            log.debug("Could not take the controls off message %d: %r", message_id, error)
