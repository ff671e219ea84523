"""200 channels at once through the real client: turns a second, acknowledgements and loop lag.

The bot is kept saturated, so the delays are those of its worst hour. The fake Discord and the
players run on the same cores, and the fake holds the bot to Discord's 50 requests a second.
"""

import asyncio
import time
from dataclasses import dataclass
from statistics import quantiles

from benchmarks.crowd import CHANNELS, QUICK_CHANNELS, Crowd, TakeTurn, start_crowd
from benchmarks.table import Row, run_benchmark
from tests.fake_discord.players import Channel
from tests.fake_discord.process import cpu_seconds, until

_SECONDS = 30
_TARGET_RATES = {"typing": 30, "tapping": 25}
_TARGET_ACKNOWLEDGEMENT = 0.25
_TARGET_LAG = 0.05


@dataclass
class _Reading:
    """Running totals."""

    at: float
    turns: int
    interactions: int
    cpu: tuple[float, float, float]
    """CPU seconds of the bot, of its workers, and of the fake with the players."""
    lags: dict[float, float]
    """For each bound in seconds, how many of the event loop's ticks were no later than it."""


async def _read(crowd: Crowd) -> _Reading:
    bot = crowd.bot
    samples = await bot.metrics()
    return _Reading(
        time.monotonic(),
        crowd.turns,
        len(bot.discord.delays),
        (cpu_seconds(bot.pid), sum(map(cpu_seconds, bot.workers())), time.process_time()),
        {float(key[1]): n for key, n in samples.items() if key[0] == "canopy_lag_seconds_bucket"},
    )


def _lag_within(first: _Reading, last: _Reading, share: float) -> float:
    """Return the lowest bound on lag that this share of the ticks kept to."""
    ticks = {bound: last.lags[bound] - first.lags[bound] for bound in last.lags}
    return min(bound for bound, n in ticks.items() if n >= share * max(ticks.values()))


async def _measure(how: str, take_turn: TakeTurn, quick: bool) -> list[Row]:
    channels, seconds = (QUICK_CHANNELS, 0) if quick else (CHANNELS, _SECONDS)
    async with start_crowd(channels) as crowd, crowd.playing(take_turn):
        # Warm up, so that the sprites are cached and the tables no longer move together.
        await until(lambda: crowd.turns >= channels, seconds=600)
        first = await _read(crowd)
        await asyncio.sleep(seconds)
        # Each table had a turn under way. The figures need some that began since.
        await until(lambda: crowd.turns >= first.turns + channels + 2)
        last = await _read(crowd)
    turns = last.turns - first.turns
    rate = turns / (last.at - first.at)
    bot, workers, fake = (1000 * (b - a) / turns for a, b in zip(first.cpu, last.cpu, strict=True))
    delays = crowd.bot.discord.delays[first.interactions : last.interactions]
    p99 = quantiles(delays, n=100)[98]
    usual, worst = _lag_within(first, last, 0.99), _lag_within(first, last, 1)
    title = f"{channels} channels, {how}"
    return [
        Row(
            f"{title}: turns a second with pictures",
            str(_TARGET_RATES[how]),
            f"{rate:.1f} ({len(delays) / turns:.1f} interactions a turn; CPU a turn: "
            f"bot {bot:.1f} ms, painters {workers:.1f} ms, fake {fake:.1f} ms)",
            rate >= _TARGET_RATES[how],
        ),
        Row(
            f"{title}: acknowledgement",
            f"99% within {_TARGET_ACKNOWLEDGEMENT * 1000:.0f} ms",
            f"{p99 * 1000:.0f} ms (the slowest of {len(delays):,}: {max(delays) * 1000:.0f} ms)",
            p99 <= _TARGET_ACKNOWLEDGEMENT,
        ),
        Row(
            f"{title}: event-loop lag",
            f"under {_TARGET_LAG * 1000:.0f} ms",
            f"always under {worst * 1000:.0f} ms (99% under {usual * 1000:.0f} ms)",
            worst <= _TARGET_LAG,
        ),
    ]


def rows(quick: bool) -> list[Row]:
    """Measure typed turns, and then turns by buttons, where most taps draw a panel."""
    typed = asyncio.run(_measure("typing", Channel.type_turn, quick))
    return typed + asyncio.run(_measure("tapping", Channel.tap_turn, quick))


if __name__ == "__main__":
    run_benchmark(rows)
