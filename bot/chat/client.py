"""The Discord client, which creates and connects the other parts."""

import asyncio
import hashlib
import logging
from contextlib import AsyncExitStack
from typing import Any

import discord
import msgspec
from discord import app_commands

from bot.chat.commands import COMMANDS
from bot.chat.control_handlers import on_press
from bot.chat.health import serve_health
from bot.chat.limits import CommandLimiter
from bot.chat.metrics import Metrics
from bot.chat.outbox_sender import OutboxSender
from bot.chat.pictures import Pictures
from bot.chat.request import Answer, Interaction, Request, serve
from bot.chat.services import ClientWithServices
from bot.config import Config
from bot.storage import maintenance
from bot.storage.database import Database
from bot.tables.service import TableService
from engine.errors import Refusal

log = logging.getLogger(__name__)
_SHUTDOWN_SECONDS = 5


class _Tree(app_commands.CommandTree[ClientWithServices]):
    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        """Answer a command that never reached its handler, as when Discord's copy is outdated."""

        async def work(_: Request) -> Answer:
            log.warning("A command could not be read: %s", error)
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
            **shards,
        )
        self.config = config
        self.pictures, self.sender = Pictures(config.painters), OutboxSender(self)
        self.limiter = CommandLimiter(config.commands_per_minute, backlog=self.sender.queue.backlog)
        self.metrics = Metrics()
        self.tree = _Tree(self)
        for command in COMMANDS:
            self.tree.add_command(command)
        self._cleanup = AsyncExitStack()
        self._close_lock = asyncio.Lock()

    async def setup_hook(self) -> None:
        database = await Database.open(self.config.database)
        self.tables = TableService(
            database,
            self.config,
            lambda: discord.utils.utcnow().timestamp(),
            self.sender.queue,
        )
        self._cleanup.push_async_callback(self.tables.close)
        self._cleanup.push_async_callback(self.pictures.close)
        self._cleanup.push_async_callback(self.sender.queue.close, _SHUTDOWN_SECONDS)
        if self.config.health_port:
            await self._cleanup.enter_async_context(serve_health(self, self.config.health_port))
        await self._sync_commands()
        await self.pictures.warm_up()
        self.tables.wake()

    async def _sync_commands(self) -> None:
        """Send the commands to Discord only if they have changed, since syncing is rate limited."""
        payload = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        digest = hashlib.sha256(msgspec.json.encode(payload, order="sorted")).hexdigest()
        key = f"commands of {self.application_id}"
        if await self.tables.read(lambda tx: maintenance.get_meta(tx.sql, key)) != digest:
            try:
                await self.tree.sync()
            except discord.HTTPException as error:
                # The old commands still work, which is better than a crash loop.
                log.warning("The commands will be synced at the next start: %s", error)
                return
            await self.tables.write(lambda tx: maintenance.set_meta(tx.sql, key, digest))
            log.info("Synced %d commands", len(payload))

    async def on_ready(self) -> None:
        log.info("Connected as %s, in %d servers", self.user, len(self.guilds))
        self.tables.wake()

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
            for _ in range(_SHUTDOWN_SECONDS * 20):
                if not self.limiter.in_flight:
                    break
                await asyncio.sleep(0.05)
            await self._cleanup.aclose()
            await super().close()
