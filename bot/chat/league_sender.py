"""Do each league's jobs on Discord, one at a time: its posts, and its tables' threads."""

import logging

import discord

from bot.chat import discord_errors, league_posts
from bot.chat.access import all_readers_can_view
from bot.chat.controls import view_of
from bot.chat.message import Message
from bot.chat.outbox_sender import OutboxSender
from bot.chat.permissions import missing_permissions
from bot.chat.services import ClientWithServices
from bot.chat.table_channels import WEEK_IN_MINUTES
from bot.storage.database import StorageUnavailable
from bot.storage.league_models import League
from bot.tables.league import jobs
from bot.tables.league.jobs import PendingJob
from bot.tables.refused_posts import CHANNEL_DELETED, REMOVED_FROM_SERVER
from bot.workers.keyed_queue import KeyedQueue
from engine.kit.phrases import listed

log = logging.getLogger(__name__)

_MAX_LEAGUES_AT_ONCE = 4
_UNKNOWN_CHANNEL, _UNKNOWN_MESSAGE, _ALREADY_HAS_THREAD = 10003, 10008, 160004


class LeagueSender:
    """Does a league's jobs whenever `queue` is woken with its id."""

    def __init__(self, client: ClientWithServices, outbox: OutboxSender) -> None:
        """Requests count towards the same limit as `outbox`'s."""
        self._client, self._outbox = client, outbox
        self.queue = KeyedQueue(
            self._do_jobs, _MAX_LEAGUES_AT_ONCE, lambda: client.tables.retry_soon()
        )

    async def _do_jobs(self, league_id: int) -> None:
        tables = self._client.tables
        # A thread is opened through the cached server. The client wakes the queue when it is ready.
        while self._client.is_ready():
            try:
                pending = await tables.read(jobs.next_pending, league_id)
                if pending is None:
                    return
                if pending.job.not_before > tables.clock():
                    tables.wake_at(pending.job.not_before)
                    return
                await self._try_job(pending)
            except StorageUnavailable:
                tables.retry_soon()
                return

    async def _try_job(self, pending: PendingJob) -> None:
        tables, job = self._client.tables, pending.job
        try:
            if job.kind == "advance":
                await tables.write(jobs.advance, job)
            elif job.message_id:
                await self._open_thread(pending, job.message_id)
            elif channel := self._destination(pending):
                await tables.write(jobs.mark_sent, job, await self._post(channel, pending))
            else:
                await tables.write(jobs.skip, job)
        except discord_errors.REQUEST_ERRORS as error:
            if discord_errors.is_temporary(error):
                log.warning(
                    "League %d's %s will be tried again: %r", job.league_id, job.kind, error
                )
                await tables.write(jobs.back_off, job, getattr(error, "retry_after", None))
            else:
                reason = self._reason_refused(pending.league, getattr(error, "code", 0))
                await tables.write(jobs.mark_refused, job, reason)
        except StorageUnavailable:
            raise
        except Exception:
            log.exception("League %d's %s failed", job.league_id, job.kind)
            await tables.write(jobs.retry_later, job)

    async def _open_thread(self, pending: PendingJob, message_id: int) -> None:
        tables, job, league = self._client.tables, pending.job, pending.league
        channel = self._client.get_channel(league.channel_id)
        if not isinstance(channel, discord.TextChannel):
            # The fetch raises if the channel is deleted or hidden. If it works, try again later.
            async with self._outbox.request():
                await self._client.fetch_channel(league.channel_id)
            await tables.write(jobs.back_off, job, None)
            return
        try:
            async with self._outbox.request():
                await channel.get_partial_message(message_id).create_thread(
                    name=league_posts.thread_name(league, league.match(job.match_number)),
                    auto_archive_duration=WEEK_IN_MINUTES,
                )
        except discord.HTTPException as error:
            if error.code == _UNKNOWN_MESSAGE:
                await tables.write(jobs.announce_again, job)
                return
            if error.code != _ALREADY_HAS_THREAD:
                raise
        # A thread has the id of the message that it is opened on.
        await tables.write(jobs.begin_in_thread, job, message_id)

    def _destination(self, pending: PendingJob) -> discord.PartialMessageable | None:
        """Return where to post, unless that would show the league to people who can't see it."""
        client, channel_id, home = self._client, pending.destination, pending.league.channel_id
        if channel_id and (channel_id == home or all_readers_can_view(client, channel_id, home)):
            return client.get_partial_messageable(channel_id)
        return None

    async def _post(self, channel: discord.PartialMessageable, pending: PendingJob) -> int:
        """Send a job's message, or for the league's post edit it. Return its id."""
        league = pending.league
        message = await league_posts.compose(pending, self._client.pictures)
        if pending.job.kind == "post" and league.message_id:
            try:
                async with self._outbox.request():
                    await channel.get_partial_message(league.message_id).edit(
                        content=message.text, embeds=message.embeds(), view=view_of(message.rows)
                    )
                return league.message_id
            except discord.HTTPException as error:
                if error.code != _UNKNOWN_MESSAGE:
                    raise
        try:
            return await self._send(channel, pending, message)
        except discord.HTTPException as error:
            if not discord_errors.rejects_content(error):
                raise
        return await self._send(channel, pending, discord_errors.in_words(message))

    async def _send(
        self, channel: discord.PartialMessageable, pending: PendingJob, message: Message
    ) -> int:
        async with self._outbox.request():
            return await message.send_to(
                channel, pending.job.nonce, pending.notified, silent=not pending.notified
            )

    def _reason_refused(self, league: League, code: int) -> str:
        if not discord_errors.is_in_server(self._client, league.guild_id):
            return REMOVED_FROM_SERVER
        if code == _UNKNOWN_CHANNEL:
            return CHANNEL_DELETED
        channel = self._client.get_channel(league.channel_id)
        if isinstance(channel, discord.TextChannel) and (
            missing := missing_permissions(channel.permissions_for(channel.guild.me))
        ):
            return f"I need {listed(missing)}"
        return f"Discord refuses (error {code})"
