"""Memory over 10,000 turns of the real process, with its workers: `memory [TURNS]`.

The figure is PSS, which counts a page that the processes share once; the sum of RSS is beside it.
One turn in twenty is tapped, so that panels are drawn, and each game also has a table with a
computer player, so that the thinker runs. No replay is drawn.
"""

import asyncio
import sys
from contextlib import suppress
from statistics import fmean

from benchmarks.crowd import gathered
from benchmarks.table import Row, print_table
from bot.storage.models import Table
from engine.games import all_games
from tests.fake_discord.players import Channel
from tests.fake_discord.process import megabytes

TURNS = 10_000
_MOST_MB, _MOST_GROWTH = 400, 0.05


async def _turn(channel: Channel, table: Table) -> None:
    await (channel.type_turn if channel.chance.pick(range(20)) else channel.tap_turn)(table)


async def _keep_thinker_busy(tables: list[Channel]) -> None:
    while True:
        for channel in tables:
            await channel.opened()
            await channel.type_turn()
            await asyncio.sleep(1)


async def _measure(turns: int) -> list[Row]:
    samples = []
    async with gathered() as crowd:
        bot = crowd.bot
        tables = [Channel(bot, game.id, 1, ["normal"]) for game in all_games()]
        async with crowd.playing(_turn), asyncio.TaskGroup() as group:
            thinking = group.create_task(_keep_thinker_busy(tables))
            while crowd.turns < turns:
                pids = [bot.process.pid, *bot.workers()]
                # A worker may be replaced while it is being read.
                with suppress(FileNotFoundError, ProcessLookupError):
                    pss, rss = ([megabytes(pid, kind) for pid in pids] for kind in ("Pss", "Rss"))
                    samples.append((crowd.turns / turns, pss, sum(rss)))
                await asyncio.sleep(0.5)
            thinking.cancel()

    def around(share: float) -> float:
        return fmean(sum(pss) for done, pss, _ in samples if share - 0.1 <= done < share)

    peak = max((pss for _, pss, _ in samples), key=sum)
    parts = " + ".join(f"{each:.0f}" for each in peak)
    return [
        Row(
            f"Memory over {turns:,} turns: peak, with workers",
            f"under {_MOST_MB} MB",
            f"{sum(peak):.0f} MB PSS ({parts}); RSS adds up to {max(s[2] for s in samples):.0f} MB",
            sum(peak) < _MOST_MB,
        ),
        Row(
            "Memory after a quarter, a half, three quarters and all of them",
            f"flat: within {_MOST_GROWTH:.0%} over the second half",
            ", ".join(f"{around(share):.0f}" for share in (0.25, 0.5, 0.75, 1)) + " MB PSS",
            around(1) <= around(0.5) * (1 + _MOST_GROWTH),
        ),
    ]


def rows(turns: int = TURNS) -> list[Row]:
    """Play the turns, sampling twice a second."""
    return asyncio.run(_measure(turns))


if __name__ == "__main__":
    print_table(rows(*map(int, sys.argv[1:])))
