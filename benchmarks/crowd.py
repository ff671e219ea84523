"""The real `canopy run` on the fake Discord, with many full tables playing as fast as they can."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.storage.models import Table
from engine.chance import Chance
from engine.games import all_games
from engine.settings import player_counts
from tests.fake_discord.players import Channel
from tests.fake_discord.process import TIMEOUT, Bot, free_port
from tests.fake_discord.seating import transaction_on
from tests.fake_discord.server import FakeDiscord

CHANNELS, QUICK_CHANNELS = 200, 4
# The default temporary folder may be in memory, where a commit would cost nothing.
SCRATCH = "/var/tmp"
_MOST_TURNS_ALREADY_PLAYED = 60
_TABLES_STARTED_A_SECOND = 40

TakeTurn = Callable[[Channel, Table], Awaitable[object]]


def _seat_everyone(bot: Bot, count: int) -> list[Channel]:
    chance = Chance(1)
    titles = islice(cycle(all_games()), count)
    channels = [Channel(bot, game.id, player_counts(game, {})[-1]) for game in titles]
    with transaction_on(bot.database) as tx:
        for channel in channels:
            channel.seat(tx, chance.pick(range(_MOST_TURNS_ALREADY_PLAYED)))
    return channels


class Crowd:
    """Each table takes its next turn as soon as the last one's board has arrived."""

    def __init__(self, bot: Bot, channels: list[Channel]) -> None:
        self.bot, self.channels = bot, channels
        self.turns = 0

    async def _play(self, channel: Channel, take_turn: TakeTurn, delay: float) -> None:
        await asyncio.sleep(delay)
        table = channel.table()
        while True:
            if table.status != "playing":
                table = await channel.begin()
                await channel.settled()
            posts = len(channel.posts)
            await take_turn(channel, table)
            async with asyncio.timeout(TIMEOUT):
                while len(channel.posts) == posts:
                    await self.bot.discord.next_post(channel.id)
            assert channel.posts[-1]["attachments"], "a board came without its picture"
            self.turns += 1
            table = channel.table()

    @asynccontextmanager
    async def playing(self, take_turn: TakeTurn) -> AsyncIterator[None]:
        """Play for as long as the block lasts. The tables start one after another."""
        async with asyncio.TaskGroup() as group:
            tasks = [
                group.create_task(self._play(channel, take_turn, number / _TABLES_STARTED_A_SECOND))
                for number, channel in enumerate(self.channels)
            ]
            yield
            for task in tasks:
                task.cancel()


@asynccontextmanager
async def start_crowd(count: int) -> AsyncIterator[Crowd]:
    """Start the bot, with its default workers, on `count` games at different stages."""
    with TemporaryDirectory(prefix="canopy-bench-", dir=SCRATCH) as folder:
        async with FakeDiscord() as discord:
            bot = Bot(discord, Path(folder), CANOPY_HEALTH_PORT=free_port())
            channels = _seat_everyone(bot, count)
            try:
                yield Crowd(await bot.start(), channels)
            finally:
                await bot.kill()
                assert " ERROR " not in bot.log, bot.log
            assert not discord.over_limit, f"{discord.over_limit} requests passed Discord's limit"
