"""The Discord client, which creates and connects the other parts."""

import asyncio
import logging
from collections import deque
from contextlib import AsyncExitStack, suppress
from typing import Any

import discord
from discord import app_commands

from bot.chat.attempts import http_trace
from bot.chat.command_sync import CommandSync
from bot.chat.commands import COMMANDS
from bot.chat.control_handlers import on_press
from bot.chat.health import serve_health
from bot.chat.league_sender import LeagueSender
from bot.chat.limits import CommandLimiter
from bot.chat.metrics import Metrics
from bot.chat.outbox_sender import OutboxSender
from bot.chat.pictures import Pictures
from bot.chat.request import Answer, Interaction, Request, serve
from bot.chat.services import ClientWithServices
from bot.config import Config
from bot.storage.database import Database
from bot.tables import refused_posts
from bot.tables.league import jobs as league_jobs
from bot.tables.reviewer import Reviewer
from bot.tables.service import TableService
from engine.errors import Refusal

log = logging.getLogger(__name__)
_SHUTDOWN_SECONDS = 5


class CommandTree(app_commands.CommandTree[Any]):
    """Every command. Each works in servers, and unless it is `guild_only` in the bot's DMs too."""

    def __init__(self, client: discord.Client) -> None:
        super().__init__(
            client, allowed_installs=app_commands.AppInstallationType(guild=True, user=False)
        )
        for command in COMMANDS:
            command.allowed_contexts = app_commands.AppCommandContext(
                guild=True, dm_channel=not command.guild_only, private_channel=False
            )
            self.add_command(command)

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        """Answer a command that never reached its handler, as when Discord's copy is outdated."""

        async def work(_: Request) -> Answer:
            log.warning("A command could not be read: %s", error)
            interaction.client.commands.check()
            raise Refusal("I could not read that command. Reload Discord and try again.")

        if interaction.type is discord.InteractionType.application_command:
            await serve(interaction, work)


class Canopy(ClientWithServices):
    """The bot: it creates the services, registers the commands and shuts down cleanly."""

    def __init__(self, config: Config) -> None:
        shards: dict[str, Any] = {}
        if config.shards.count:
            served = list(range(config.shards.first, config.shards.last + 1))
            shards = {"shard_count": config.shards.count, "shard_ids": served}
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=http_trace(),
            **shards,
        )
        self.config = config
        self.pictures, self.sender = Pictures(config.painters), OutboxSender(self)
        self.league_sender = LeagueSender(self, self.sender)
        self.limiter = CommandLimiter(config.commands_per_minute, backlog=self.sender.queue.backlog)
        self.metrics = Metrics()
        self.used_forms = deque(maxlen=1000)
        self.tree = CommandTree(self)
        self.commands = CommandSync(self.tree)
        self._cleanup = AsyncExitStack()
        self._close_lock = asyncio.Lock()

    async def setup_hook(self) -> None:
        database = await Database.open(self.config.database)
        self.tables = TableService(
            database,
            self.config,
            lambda: discord.utils.utcnow().timestamp(),
            self.sender.queue,
            self.league_sender.queue.wake,
        )
        self.reviewer = Reviewer(self.tables)
        self._cleanup.push_async_callback(self.commands.close)
        self._cleanup.push_async_callback(self.tables.close)
        # Closing the workers refuses their unfinished jobs, and those refusals need sending.
        self._cleanup.push_async_callback(self._finish_interactions)
        self._cleanup.push_async_callback(self.tables.stop_background_work)
        self._cleanup.push_async_callback(self.reviewer.close)
        self._cleanup.push_async_callback(self.pictures.close)
        self._cleanup.push_async_callback(self.sender.queue.close, _SHUTDOWN_SECONDS)
        self._cleanup.push_async_callback(self.league_sender.queue.close, _SHUTDOWN_SECONDS)
        if self.config.health_port:
            await self._cleanup.enter_async_context(serve_health(self, self.config.health_port))
        self.commands.check()
        try:
            await self.pictures.warm_up()
        except (RuntimeError, OSError) as error:
            log.warning("A painter did not start. It is tried again for each picture: %r", error)
        await self.tables.start()

    async def on_ready(self) -> None:
        log.info("Connected as %s, in %d servers", self.user, len(self.guilds))
        self.tables.wake()

    async def on_shard_ready(self, shard_id: int) -> None:
        # The bot may have been added back to a server while it was offline.
        servers = {guild.id for guild in self.guilds if guild.shard_id == shard_id}
        await self._post_again_in(servers, refused_posts.REMOVED_FROM_SERVER)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._post_again_in({guild.id})

    async def _post_again_in(self, guild_ids: set[int], reason: str | None = None) -> None:
        try:
            await self.tables.write(refused_posts.post_again_in, guild_ids, reason)
        except Refusal as refusal:
            log.warning("Refused games were not posted again: %s", refusal)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        # If this fails, the league finds out when the game's next post is refused.
        with suppress(Refusal):
            await self.tables.write(league_jobs.thread_deleted, event.thread_id)

    async def on_resumed(self) -> None:
        # If the machine was asleep, the alarm is late.
        self.tables.wake()

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await on_press(interaction)

    async def close(self) -> None:
        """Let what is under way finish, then stop. Unsent posts wait in the outbox."""
        self.limiter.closing = True
        # discord.py calls this too. The lock stops it closing the session while we still use it.
        async with self._close_lock:
            await self._finish_interactions()
            await self._cleanup.aclose()
            await super().close()

    async def _finish_interactions(self) -> None:
        for _ in range(_SHUTDOWN_SECONDS * 20):
            if not self.limiter.in_flight:
                break
            await asyncio.sleep(0.05)
