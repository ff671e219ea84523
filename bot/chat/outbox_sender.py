"""Send the outbox: in order within a destination, and with none waiting for another."""

import asyncio
import logging
from contextlib import AsyncExitStack, nullcontext
from dataclasses import replace
from typing import TYPE_CHECKING

import aiohttp
import discord

from bot.chat import posts
from bot.chat.controls import view_of
from bot.chat.limits import Pace
from bot.chat.markup import escape
from bot.chat.message import Message
from bot.storage.database import StorageTrouble
from bot.storage.models import Letter
from bot.tables import delivery
from bot.tables.delivery import Parcel
from bot.workers.keyed_queue import Lanes

if TYPE_CHECKING:
    from bot.chat.client import Canopy

log = logging.getLogger(__name__)
Channel = discord.PartialMessageable | discord.DMChannel

# Enough to fill every slot of the pace, and to draw ahead.
_MOST_AT_ONCE = 64
# Of those, how many may be drawn ahead of their turn to go out. Each holds a picture in memory.
_MOST_AHEAD = 16
_PATIENCE = 45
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


class Courier:
    def __init__(self, client: "Canopy") -> None:
        self._client, self._pace = client, Pace(client.config.shards)
        self.lanes = Lanes(self._empty_outbox, _MOST_AT_ONCE, lambda: client.hall.retry_soon())
        self._ahead = asyncio.Semaphore(_MOST_AHEAD)
        # Sent, but not yet struck off because the disk refused: destination to letter and message.
        self._sent: dict[int, tuple[int, int | None]] = {}

    async def _empty_outbox(self, destination: int) -> None:
        hall = self._client.hall
        while True:
            try:
                parcel = await hall.read(delivery.next_parcel, destination)
                if parcel is None:
                    return
                if parcel.letter.not_before > hall.clock():
                    hall.wake_at(parcel.letter.not_before)
                    return
                await self._deliver(parcel)
            except StorageTrouble:
                hall.retry_soon()
                return
            except Exception:
                log.exception("Dropped a post for %d that could not be written", destination)
                await hall.write(delivery.discard_first, destination)

    async def _deliver(self, parcel: Parcel) -> None:
        client, letter = self._client, parcel.letter
        sent_id, message_id = self._sent.get(letter.destination, (None, None))
        if sent_id != letter.id:
            try:
                message_id = await self._post(parcel)
            except _PASSING as error:
                await self._failed(parcel, error)
                return
            self._sent[letter.destination] = letter.id, message_id
            client.metrics.posts.labels("sent").inc()
        outdated = await client.hall.write(delivery.delivered, letter, message_id)
        del self._sent[letter.destination]
        if outdated:
            await self._strip_controls(letter.destination, outdated)

    async def _post(self, parcel: Parcel) -> int | None:
        """Write, draw and send a post, unless it has nothing left to say."""
        client, pictured = self._client, parcel.letter.state is not None
        async with AsyncExitStack() as sending:
            async with self._ahead if pictured else nullcontext():
                # A DM's button would reach shard 0, whose process may not hold the game.
                message = await posts.compose(parcel, client.studio, not client.config.shards.split)
                if not message:
                    return None
                channel = await self._channel(parcel.letter)
                await sending.enter_async_context(self._pace.slot())
            return await self._send_somehow(channel, parcel, message)

    async def _channel(self, letter: Letter) -> Channel:
        if letter.post.kind not in delivery.DM_KINDS:
            return self._client.get_partial_messageable(letter.destination)
        async with self._pace.slot(), asyncio.timeout(_PATIENCE):
            return await self._client.create_dm(discord.Object(letter.destination))

    async def _failed(self, parcel: Parcel, error: Exception) -> None:
        client, letter = self._client, parcel.letter
        if _passes(error):
            log.warning("A post for game %d will be tried again: %r", letter.game_id, error)
            client.metrics.posts.labels("postponed").inc()
            await client.hall.write(delivery.back_off, letter)
            return
        code = getattr(error, "code", 0)
        reason = _PERMANENT.get(code, f"Discord refuses my posts (error {code})")
        guild = client.get_guild(letter.guild_id)
        notice_board = guild.system_channel.id if guild and guild.system_channel else None
        client.metrics.posts.labels("refused").inc()
        await client.hall.write(delivery.refused, letter, reason, notice_board)

    async def _send_somehow(self, channel: Channel, parcel: Parcel, message: Message) -> int:
        """Send a message, or its words alone if Discord rejects the message itself."""
        async with asyncio.timeout(_PATIENCE):
            try:
                return await self._send(channel, parcel, message)
            except discord.HTTPException as error:
                if error.status not in (400, 413) or error.code in (*_PERMANENT, _DMS_TOO_FAST):
                    raise
                log.warning("Discord rejected a post for game %d: %s", parcel.table.id, error)
            words = escape("\n\n".join(each.alt for each in message.attachments))
            plain = replace(message, attachments=(), long_text=words)
            return await self._send(channel, parcel, plain)

    async def _send(self, channel: Channel, parcel: Parcel, message: Message) -> int:
        letter, table, post = parcel.letter, parcel.table, parcel.letter.post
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
        with message.packed() as (view, files):
            sent = await channel.send(
                message.text,
                embeds=message.embeds(),
                files=files,
                view=view,
                nonce=letter.nonce,
                silent=post.silent,
                allowed_mentions=mentions,
            )
        return sent.id

    async def _strip_controls(self, channel_id: int, message_id: int) -> None:
        """Tidy the previous post. Its buttons do no harm, so this is never queued or retried."""
        if not self._pace.has_room():
            return
        message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        try:
            async with self._pace.slot(), asyncio.timeout(10):
                await message.edit(view=None)
        except _PASSING as error:
            log.debug("Could not take the controls off message %d: %r", message_id, error)
