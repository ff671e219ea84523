"""Autocomplete at the worst prompt of the longest turn, through the real process.

The turn is the longest in some random and `greedy` games at a full table. Each of its prompts is
tried with the turn so far typed out, followed by nothing, a first letter and a mistake. The slowest
of these is then timed again, from the gateway's event to the fake Discord having the suggestions.
"""

import asyncio
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from benchmarks.table import Row, run_benchmark
from bot.tables import lifecycle
from bot.tables.transaction import pack
from engine.game import AnyGame
from engine.games import all_games
from engine.run import Draft, Run
from engine.settings import make_setup, player_counts
from engine.simulate import turns
from tests.fake_discord import payloads
from tests.fake_discord.players import Channel
from tests.fake_discord.process import Bot
from tests.fake_discord.seating import transaction_on
from tests.fake_discord.server import FakeDiscord

_AGENTS = ["greedy"] * 2 + ["random"] * 10
_SAMPLES = 200
_TARGET = 0.025
# What fits in a suggestion's 100 characters, with room for another token.
_LONGEST_LINE = 75


class _Turn(NamedTuple):
    start: Any
    seat: int
    tokens: tuple[str, ...]


def _turns(game: AnyGame, players: int, agents: list[str]) -> Iterator[_Turn]:
    """Yield every turn of one game for each agent."""
    for seed, agent in enumerate(agents):
        setup = make_setup(game, players, seed)
        start = game.begin(setup)
        for run in turns(game, setup, [agent] * players):
            yield _Turn(start, run.seat, run.tokens)
            start = run.state


def _prompts(run: Run, tokens: tuple[str, ...]) -> Iterator[tuple[Draft, list[str], int]]:
    """For each prompt with a choice, yield the saved draft, lines to type and how many options."""
    draft = Draft()
    for token in tokens:
        if run.gate or len(" ".join(run.tokens[len(draft.tokens) :])) > _LONGEST_LINE:
            run.reveal()
            draft = run.draft
        assert run.prompt
        if len(run.prompt.options) > 1:
            line = " ".join(run.tokens[len(draft.tokens) :])
            yield (
                draft,
                [f"{line} {stub}" for stub in ("", token[0], "zzz")],
                len(run.prompt.options),
            )
        run.pick(run.find(token))


async def _seconds(channel: Channel, person: int, line: str) -> float:
    data = payloads.command("move", {"move": line}, focused=True)
    began = time.perf_counter()
    choices = await channel.ask(channel.interaction(person, payloads.AUTOCOMPLETE, data))
    seconds = time.perf_counter() - began
    # A refusal comes back as a single suggestion. Timing that would flatter the result.
    assert len(choices) > 1 or not line.endswith(" "), choices
    return seconds


async def _row(bot: Bot, game: AnyGame, quick: bool) -> Row:
    players = player_counts(game, {})[-1]
    agents, tries, samples = (["random"], 1, 2) if quick else (_AGENTS, 5, _SAMPLES)
    start, seat, tokens = max(_turns(game, players, agents), key=lambda turn: len(turn.tokens))
    cases = []
    with transaction_on(bot.database) as tx:
        for draft, lines, options in _prompts(Run(game, game.copy(start), seat), tokens):
            channel = Channel(bot, game.id, players)
            table = channel.seat(tx)
            table.state = pack(game, start)
            lifecycle.save_and_announce(tx, table, start, [])
            table.seats[seat].draft = draft
            tx.save(table)
            cases += [((channel, channel.people[seat], line), options) for line in lines]
    fastest = [min([await _seconds(*case) for _ in range(tries)]) for case, _ in cases]
    worst, options = cases[fastest.index(max(fastest))]
    p95 = quantiles([await _seconds(*worst) for _ in range(samples)], n=20)[18]
    return Row(
        f"{game.title}: autocomplete, {options} options, in a turn of {len(tokens)} steps",
        f"95% under {_TARGET * 1000:.0f} ms",
        f"{p95 * 1000:.1f} ms",
        p95 < _TARGET,
    )


async def _measure(folder: Path, quick: bool) -> list[Row]:
    async with FakeDiscord() as discord:
        bot = Bot(discord, folder)
        try:
            await bot.start()
            return [await _row(bot, game, quick) for game in all_games()]
        finally:
            await bot.kill()


def rows(quick: bool) -> list[Row]:
    """Measure every game."""
    with TemporaryDirectory(prefix="canopy-bench-") as folder:
        return asyncio.run(_measure(Path(folder), quick))


if __name__ == "__main__":
    run_benchmark(rows)
