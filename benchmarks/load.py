"""200 channels at once through the real client: turns a second, acknowledgements and loop lag.

The bot is kept saturated, so the delays are those of its worst hour. The fake Discord and the
players run on the same cores, and the fake holds the bot to Discord's 50 requests a second.
"""

import asyncio
import time
from dataclasses import dataclass
from statistics import quantiles

from benchmarks.crowd import CHANNELS, Crowd, Turn, gathered
from benchmarks.table import Row, print_table
from tests.fake_discord.players import Channel
from tests.fake_discord.process import cpu_seconds, until

_SECONDS = 30
_TURNS_A_SECOND, _ACKNOWLEDGED, _LAG = 30, 0.25, 0.05


@dataclass
class _Reading:
    """Running totals."""

    at: float
    turns: int
    interactions: int
    cpu: tuple[float, float, float]
    """Of the bot, its workers, and the fake with the players."""
    lags: dict[float, float]
    """How many of the event loop's ticks were at most so late."""


async def _read(crowd: Crowd) -> _Reading:
    bot = crowd.bot
    samples = await bot.metrics()
    return _Reading(
        time.monotonic(),
        crowd.turns,
        len(bot.discord.delays),
        (cpu_seconds(bot.process.pid), sum(map(cpu_seconds, bot.workers())), time.process_time()),
        {float(key[1]): n for key, n in samples.items() if key[0] == "canopy_lag_seconds_bucket"},
    )


def _lag_within(first: _Reading, last: _Reading, share: float) -> float:
    ticks = {bound: last.lags[bound] - first.lags[bound] for bound in last.lags}
    return min(bound for bound, n in ticks.items() if n >= share * max(ticks.values()))


async def _measure(how: str, turn: Turn) -> list[Row]:
    async with gathered() as crowd, crowd.playing(turn):
        # By then the sprites are cached and the tables are out of step.
        await until(lambda: crowd.turns >= CHANNELS, patience=600)
        first = await _read(crowd)
        await asyncio.sleep(_SECONDS)
        last = await _read(crowd)
    turns = last.turns - first.turns
    rate = turns / (last.at - first.at)
    bot, workers, fake = (1000 * (b - a) / turns for a, b in zip(first.cpu, last.cpu, strict=True))
    delays = crowd.bot.discord.delays[first.interactions : last.interactions]
    slow = quantiles(delays, n=100)[98]
    usual, worst = _lag_within(first, last, 0.99), _lag_within(first, last, 1)
    title = f"{CHANNELS} channels, {how}"
    return [
        Row(
            f"{title}: turns a second with pictures",
            str(_TURNS_A_SECOND),
            f"{rate:.1f} ({len(delays) / turns:.1f} interactions a turn; CPU a turn: "
            f"bot {bot:.1f} ms, painters {workers:.1f} ms, fake {fake:.1f} ms)",
            rate >= _TURNS_A_SECOND,
        ),
        Row(
            f"{title}: acknowledgement",
            f"99% within {_ACKNOWLEDGED * 1000:.0f} ms",
            f"{slow * 1000:.0f} ms (the slowest of {len(delays):,}: {max(delays) * 1000:.0f} ms)",
            slow <= _ACKNOWLEDGED,
        ),
        Row(
            f"{title}: event-loop lag",
            f"under {_LAG * 1000:.0f} ms",
            f"always under {worst * 1000:.0f} ms (99% under {usual * 1000:.0f} ms)",
            worst <= _LAG,
        ),
    ]


def rows() -> list[Row]:
    """Measure typed turns, and then turns by buttons, which draw a panel at every tap."""
    typed = asyncio.run(_measure("typing", Channel.type_turn))
    return typed + asyncio.run(_measure("tapping", Channel.tap_turn))


if __name__ == "__main__":
    print_table(rows())
