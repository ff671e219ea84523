"""Send the outbox to Discord: in order for each destination, and destinations in parallel."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext
from dataclasses import replace
from time import monotonic

import discord

from bot.chat import discord_errors, posts
from bot.chat.access import all_readers_can_view, has_left
from bot.chat.attempts import TooManyRequests, attempt
from bot.chat.controls import view_of
from bot.chat.limits import SendLimiter
from bot.chat.message import Message
from bot.chat.services import ClientWithServices
from bot.storage.database import StorageUnavailable
from bot.storage.post_models import OutboxItem
from bot.tables import delivery
from bot.tables.delivery import PendingPost
from bot.workers.keyed_queue import KeyedQueue

log = logging.getLogger(__name__)
Channel = discord.PartialMessageable | discord.DMChannel

# How many destinations are served at once: the send limiter's 48, and 16 being drawn.
_MAX_DESTINATIONS = 64
# How many drawn posts may wait for the send limiter. Each holds a picture in memory.
_MAX_DRAWN_AHEAD = 16
_SEND_TIMEOUT_SECONDS, _STRIP_TIMEOUT_SECONDS = 45, 10
_TIDYING_RETRIES = 2


class OutboxSender:
    """Sends a destination's posts whenever `queue` is woken with its id."""

    def __init__(self, client: ClientWithServices) -> None:
        self._client, self._limiter = client, SendLimiter(client.config.shards)
        self.queue = KeyedQueue(
            self._empty_outbox, _MAX_DESTINATIONS, lambda: client.tables.retry_soon()
        )
        self._draw_ahead = asyncio.Semaphore(_MAX_DRAWN_AHEAD)
        # Each destination's last (item id, message id), until the item has left the outbox. If
        # removing it fails, this stops it being sent twice.
        self._sent: dict[int, tuple[int, int | None]] = {}

    async def _empty_outbox(self, destination: int) -> None:
        tables = self._client.tables
        while True:
            if seconds := self._limiter.seconds_held():
                tables.wake_at(tables.clock() + seconds)
                return
            try:
                pending = await tables.read(delivery.next_pending, destination)
                if pending is None:
                    return
                if pending.item.not_before > tables.clock():
                    tables.wake_at(pending.item.not_before)
                    return
                await self._deliver(pending)
            except StorageUnavailable:
                tables.retry_soon()
                return
            except Exception:
                log.exception("Dropped a post for %d that could not be composed", destination)
                await tables.write(delivery.discard_first, destination)

    async def _deliver(self, pending: PendingPost) -> None:
        client, item = self._client, pending.item
        sent_id, message_id = self._sent.get(item.destination, (None, None))
        if sent_id != item.id:
            try:
                message_id = await self._post(pending)
            except discord_errors.REQUEST_ERRORS as error:
                await self._handle_failure(pending, error)
                return
            self._sent[item.destination] = item.id, message_id
            client.metrics.posts.labels("sent").inc()
        outdated = await client.tables.write(delivery.mark_delivered, pending, message_id)
        client.metrics.last_post_at = monotonic()
        del self._sent[item.destination]
        if outdated:
            await self._strip_controls(item.destination, outdated)

    async def _post(self, pending: PendingPost) -> int | None:
        """Compose, draw and send a post. Return its message id, or None if it was skipped."""
        if pending.item.post.kind in ("delete", "strip"):
            await self._tidy(pending.item)
            return None
        if pending.is_pointless or self._would_expose_game(pending):
            return None
        pending = await self._without_servers_left(pending)
        client, has_picture = self._client, pending.item.state is not None
        async with AsyncExitStack() as sending:
            async with self._draw_ahead if has_picture else nullcontext():
                # Presses in a DM go to shard 0, whose process may not be the one serving the game.
                message = await posts.compose(
                    pending, client.pictures, dm_buttons=not client.config.shards.split
                )
                if not message:
                    return None
                channel = await self._channel(pending.item)
                await sending.enter_async_context(self._limiter.slot())
            return await self._send_with_fallback(channel, pending, message)

    def _would_expose_game(self, pending: PendingPost) -> bool:
        """Tell whether a result would reach people who can't see its game's channel."""
        if pending.item.post.kind != "result":
            return False
        played_in = pending.table.parent_id or pending.table.channel_id
        return not all_readers_can_view(self._client, pending.item.destination, played_in)

    async def _without_servers_left(self, pending: PendingPost) -> PendingPost:
        """Take out of a digest the games on servers that its reader has left."""
        waiting = pending.waiting_games
        for guild_id in {each.table.guild_id for each in waiting}:
            async with self._limiter.slot(), self._attempt(_SEND_TIMEOUT_SECONDS):
                if await has_left(self._client, guild_id, pending.item.destination):
                    waiting = [each for each in waiting if each.table.guild_id != guild_id]
        return replace(pending, waiting_games=waiting)

    async def _tidy(self, item: OutboxItem) -> None:
        """Delete a message or remove its buttons. Give up rather than hold up the channel."""
        channel = self._client.get_partial_messageable(item.destination)
        message = channel.get_partial_message(item.post.subject)
        try:
            async with self.request(_STRIP_TIMEOUT_SECONDS):
                await (message.delete() if item.post.kind == "delete" else message.edit(view=None))
        except discord_errors.REQUEST_ERRORS as error:
            if discord_errors.is_temporary(error) and item.attempts < _TIDYING_RETRIES:
                raise
            log.debug("Could not %s message %d: %r", item.post.kind, message.id, error)

    async def _channel(self, item: OutboxItem) -> Channel:
        if item.post.kind not in delivery.DM_KINDS:
            return self._client.get_partial_messageable(item.destination)
        async with self.request():
            return await self._client.create_dm(discord.Object(item.destination))

    @asynccontextmanager
    async def request(self, timeout_seconds: float = _SEND_TIMEOUT_SECONDS) -> AsyncIterator[None]:
        """Make one request, within the send limits."""
        async with self._limiter.slot(), self._attempt(timeout_seconds):
            yield

    @asynccontextmanager
    async def _attempt(self, timeout_seconds: float) -> AsyncIterator[None]:
        """Make requests, unless a global rate limit is in force. Record a new global limit."""
        if seconds := self._limiter.seconds_held():
            raise discord.RateLimited(seconds)
        try:
            async with attempt(timeout_seconds):
                yield
        except TooManyRequests as limit:
            if limit.is_global:
                log.warning("Discord takes no posts for %.0f s", limit.retry_after)
                self._limiter.hold(limit.retry_after)
            raise

    async def _handle_failure(self, pending: PendingPost, error: Exception) -> None:
        client, item, table = self._client, pending.item, pending.table
        if discord_errors.is_temporary(error):
            log.warning("A post for game %d will be tried again: %r", item.game_id, error)
            client.metrics.posts.labels("postponed").inc()
            await client.tables.write(delivery.back_off, item, getattr(error, "retry_after", None))
            return
        reason = discord_errors.reason_refused(client, table, getattr(error, "code", 0))
        notice_channel_id = discord_errors.channel_for_notice(client, table)
        client.metrics.posts.labels("refused").inc()
        await client.tables.write(delivery.mark_refused, item, reason, notice_channel_id)

    async def _send_with_fallback(
        self, channel: Channel, pending: PendingPost, message: Message
    ) -> int:
        """Send a message. If Discord rejects it, send it with text in place of its pictures."""
        async with self._attempt(_SEND_TIMEOUT_SECONDS):
            try:
                return await self._send(channel, pending, message)
            except discord.HTTPException as error:
                if not discord_errors.rejects_content(error):
                    raise
                log.warning("Discord rejected a post for game %d: %s", pending.table.id, error)
            return await self._send(channel, pending, discord_errors.in_words(message))

    async def _send(self, channel: Channel, pending: PendingPost, message: Message) -> int:
        item, table, post = pending.item, pending.table, pending.item.post
        if post.kind == "lobby" and table.message_id and table.channel_id == channel.id:
            try:
                lobby = channel.get_partial_message(table.message_id)
                await lobby.edit(content=message.text, view=view_of(message.rows))
                return table.message_id
            except discord.HTTPException as error:
                if error.code not in discord_errors.CANNOT_EDIT:
                    raise
        return await message.send_to(
            channel, item.nonce, pending.notified, silent=pending.silent, role_id=post.role_id
        )

    async def _strip_controls(self, channel_id: int, message_id: int) -> None:
        """Remove an old post's buttons. They are harmless, so skip this when busy or on failure."""
        if not self._limiter.has_room():
            return
        message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        try:
            async with self.request(_STRIP_TIMEOUT_SECONDS):
                await message.edit(view=None)
        except discord_errors.REQUEST_ERRORS as error:
            log.debug("Could not take the controls off message %d: %r", message_id, error)
