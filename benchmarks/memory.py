"""Memory over 10,000 turns of the real process, with its workers.

    python -m benchmarks.memory [TURNS]

The figure is PSS, which counts a page that the processes share once; the sum of RSS is beside it.
One turn in twenty is tapped, so that panels are drawn, and each game also has a table with a
computer player, so that the thinker runs. No replay is drawn.
"""

import asyncio
from contextlib import suppress
from statistics import fmean
from typing import NamedTuple

from benchmarks.crowd import CHANNELS, QUICK_CHANNELS, start_crowd
from benchmarks.table import Row, benchmark_parser, print_table
from bot.storage.models import Table
from engine.games import all_games
from tests.fake_discord.players import Channel
from tests.fake_discord.process import megabytes

_TURNS, _QUICK_TURNS = 10_000, 12
_MOST_MB, _MOST_GROWTH = 400, 0.05


class _Sample(NamedTuple):
    progress: float
    """The share of the turns that had been played."""
    pss: list[float]
    """Megabytes for each process."""
    total_rss: float


async def _turn(channel: Channel, table: Table) -> None:
    if channel.chance.below(20):
        await channel.type_turn(table)
    else:
        await channel.tap_turn(table)


async def _keep_thinker_busy(tables: list[Channel]) -> None:
    while True:
        for channel in tables:
            await channel.opened()
            await channel.type_turn()
            await asyncio.sleep(1)


async def _measure(channels: int, turns: int) -> list[Row]:
    samples: list[_Sample] = []
    async with start_crowd(channels) as crowd:
        bot = crowd.bot
        tables = [Channel(bot, game.id, 1, ["normal"]) for game in all_games()]
        async with crowd.playing(_turn), asyncio.TaskGroup() as group:
            thinking = group.create_task(_keep_thinker_busy(tables))
            while crowd.turns < turns:
                pids = [bot.pid, *bot.workers()]
                # A worker may be replaced while it is being read.
                with suppress(FileNotFoundError, ProcessLookupError):
                    pss, rss = ([megabytes(pid, kind) for pid in pids] for kind in ("Pss", "Rss"))
                    samples.append(_Sample(crowd.turns / turns, pss, sum(rss)))
                await asyncio.sleep(0.5)
            thinking.cancel()

    def pss_at(progress: float) -> float:
        """Average the PSS over the tenth of the run that led up to this point."""
        so_far = [sum(sample.pss) for sample in samples if sample.progress < progress]
        return fmean(so_far[-max(1, len(samples) // 10) :])

    peak = max((sample.pss for sample in samples), key=sum)
    peak_rss = max(sample.total_rss for sample in samples)
    parts = " + ".join(f"{each:.0f}" for each in peak)
    return [
        Row(
            f"Memory over {turns:,} turns: peak, with workers",
            f"under {_MOST_MB} MB",
            f"{sum(peak):.0f} MB PSS ({parts}); RSS adds up to {peak_rss:.0f} MB",
            sum(peak) < _MOST_MB,
        ),
        Row(
            "Memory after a quarter, a half, three quarters and all of them",
            f"flat: within {_MOST_GROWTH:.0%} over the second half",
            ", ".join(f"{pss_at(share):.0f}" for share in (0.25, 0.5, 0.75, 1)) + " MB PSS",
            pss_at(1) <= pss_at(0.5) * (1 + _MOST_GROWTH),
        ),
    ]


def rows(quick: bool, turns: int = _TURNS) -> list[Row]:
    """Play the turns, sampling twice a second."""
    if quick:
        return asyncio.run(_measure(QUICK_CHANNELS, _QUICK_TURNS))
    return asyncio.run(_measure(CHANNELS, turns))


if __name__ == "__main__":
    parser = benchmark_parser()
    parser.add_argument("turns", nargs="?", type=int, default=_TURNS, metavar="TURNS")
    args = parser.parse_args()
    print_table(rows(args.quick, args.turns))
