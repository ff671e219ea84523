"""The real `canopy run` on the fake Discord, with 200 full tables playing flat out."""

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
from tests.fake_discord.process import PATIENCE, Bot, free_port
from tests.fake_discord.seating import transaction_on
from tests.fake_discord.server import FakeDiscord

CHANNELS = 200
# Not the default folder, which may be in memory and so make every commit free.
SCRATCH = "/var/tmp"
_OLDEST = 60

Turn = Callable[[Channel, Table], Awaitable[object]]


def _seat_everyone(bot: Bot) -> list[Channel]:
    chance = Chance(1)
    titles = islice(cycle(all_games()), CHANNELS)
    channels = [Channel(bot, game.id, player_counts(game, {})[-1]) for game in titles]
    with transaction_on(bot.database) as tx:
        for channel in channels:
            channel.seat(tx, chance.pick(range(_OLDEST)))
    return channels


class Crowd:
    """Each table takes its next turn as soon as the last one's board has arrived."""

    def __init__(self, bot: Bot, channels: list[Channel]) -> None:
        self.bot, self.channels = bot, channels
        self.turns = 0

    async def _play(self, channel: Channel, turn: Turn, late: float) -> None:
        await asyncio.sleep(late)
        table = channel.table()
        while True:
            if table.status != "playing":
                table = await channel.begin()
                await channel.settled()
            posts = len(channel.posts)
            await turn(channel, table)
            async with asyncio.timeout(PATIENCE):
                while len(channel.posts) == posts:
                    await self.bot.discord.next_post(channel.id)
            assert channel.posts[-1]["attachments"], "a board came without its picture"
            self.turns += 1
            table = channel.table()

    @asynccontextmanager
    async def playing(self, turn: Turn) -> AsyncIterator[None]:
        """Play for as long as the block lasts. The tables join in over five seconds."""
        async with asyncio.TaskGroup() as group:
            tasks = [
                group.create_task(self._play(channel, turn, 5 * number / CHANNELS))
                for number, channel in enumerate(self.channels)
            ]
            yield
            for task in tasks:
                task.cancel()


@asynccontextmanager
async def gathered() -> AsyncIterator[Crowd]:
    """Start the bot, with its default workers, on games at every stage."""
    with TemporaryDirectory(prefix="canopy-bench-", dir=SCRATCH) as folder:
        async with FakeDiscord() as discord:
            bot = Bot(discord, Path(folder), CANOPY_HEALTH_PORT=free_port())
            channels = _seat_everyone(bot)
            try:
                yield Crowd(await bot.start(), channels)
            finally:
                await bot.kill()
                assert " ERROR " not in bot.log, bot.log
            assert not discord.over_limit, f"{discord.over_limit} requests passed Discord's limit"
