"""The parts of the bot that handlers use, declared here so that none has to import the client."""

from collections import deque

import discord

from bot.chat.command_sync import CommandSync
from bot.chat.limits import CommandLimiter
from bot.chat.metrics import Metrics
from bot.chat.pictures import Pictures
from bot.config import Config
from bot.tables.reviewer import Reviewer
from bot.tables.service import TableService


class ClientWithServices(discord.AutoShardedClient):
    """What a handler finds at `interaction.client`. The subclass `Canopy` creates each part."""

    config: Config
    commands: CommandSync
    tables: TableService
    reviewer: Reviewer
    pictures: Pictures
    limiter: CommandLimiter
    metrics: Metrics
    used_forms: deque[int]
    """The ids of the latest `/game new` messages that have opened a lobby, or are opening one."""
