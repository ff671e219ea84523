"""How well the computer players play.

    python -m benchmarks.strength [GAME ...] [--games K] [--only TEXT] [--jobs N]

A game lists its rows as `ROWS` in `benchmarks/<id>.py`:

    ROWS = [
        duel(GAME, "hard", "normal", target=0.7, games=60),
        duel(GAME, "hard", nearest_photo, target=0.5),
        solo_score(GAME, "hard", target=120, games=50, settings={"scenario": "1"}),
        solo_wins(GAME, "hard", target=0.7, settings={"tingent": "easygoing"}),
    ]

A player is an agent's name, or a function `(game, state, seat, chance) -> Run` that plays a whole
turn on a copy of the state. Any other row is a `Measure`: `trial(n)` plays game number n, from 0,
and `judge` gets every trial's value in that order. `benchmarks/hutan.py` has an example.

Seeds start at `FIRST_SEED`. Tune a player on lower ones, so that it is measured on games it has not
seen. Only the timings depend on `--jobs` or the machine.
"""

import argparse
import math
import statistics
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple, TypeAlias

from benchmarks.table import print_markdown, verdict
from engine.agents import take_turn
from engine.chance import Chance
from engine.game import AnyGame
from engine.games import GAME_IDS
from engine.run import Run
from engine.settings import make_setup

FIRST_SEED = 1_000_000
Player: TypeAlias = str | Callable[[AnyGame, Any, int, Chance], Run]
Settings: TypeAlias = Mapping[str, str] | None

# Standard deviations either side of the mean that hold 95% of a normal distribution.
_Z = 1.96
_HEADINGS = (
    "Measure",
    "Target",
    "Result",
    "Games",
    "95% interval",
    "Verdict",
    "CPU s a turn, mean",
    "p95",
)


class Trial(NamedTuple):
    """One game's result, and the CPU seconds of each of the measured agent's turns."""

    value: float
    seconds: Sequence[float]


class Verdict(NamedTuple):
    """What a row's games add up to."""

    result: str
    met: bool
    interval: str = "–"


class Measure(NamedTuple):
    """A row of the table."""

    name: str
    target: str
    games: int
    trial: Callable[[int], Trial]
    judge: Callable[[Sequence[float]], Verdict]


def play(
    game: AnyGame, players: Sequence[Player], seed: int, settings: Settings = None
) -> tuple[Any, list[list[float]]]:
    """Play a game. Return the last public view, and each seat's CPU seconds for each turn."""
    state = game.begin(make_setup(game, len(players), seed, settings))
    chance = Chance(~seed).fork()
    seconds: list[list[float]] = [[] for _ in players]
    while due := game.due(state):
        seat, player = due[0], players[due[0]]
        began = time.process_time()
        if isinstance(player, str):
            state = take_turn(game, state, seat, player, chance).state
        else:
            state = player(game, state, seat, chance).state
        seconds[seat].append(time.process_time() - began)
    return game.view(state, None), seconds


def duel(
    game: AnyGame,
    agent: Player,
    opponent: Player,
    target: float,
    games: int = 100,
    settings: Settings = None,
) -> Measure:
    """Measure a share of two-player wins. Each seed is played from both seats; a tie is half."""

    def trial(number: int) -> Trial:
        seat = number % 2
        players = [opponent, agent] if seat else [agent, opponent]
        view, seconds = play(game, players, FIRST_SEED + number // 2, settings)
        places = game.outcome(view).placings
        return Trial(0.5 if places[0] == places[1] else float(places[seat] == 1), seconds[seat])

    name = _title(game, f"{_name(agent)} beats {_name(opponent)}", settings)
    return Measure(name, f"{target:.0%}", games, trial, partial(judge_share, target))


def solo_score(
    game: AnyGame, agent: Player, target: float, games: int = 50, settings: Settings = None
) -> Measure:
    """Measure the mean score of solo games."""

    def trial(number: int) -> Trial:
        view, seconds = play(game, [agent], FIRST_SEED + number, settings)
        return Trial(game.scores(view)[0].total, seconds[0])

    name = _title(game, f"solo, mean score of {_name(agent)}", settings)
    return Measure(name, f"{target:g}", games, trial, partial(judge_mean, target))


def solo_wins(
    game: AnyGame, agent: Player, target: float, games: int = 50, settings: Settings = None
) -> Measure:
    """Measure the share of solo games that end in first place."""

    def trial(number: int) -> Trial:
        view, seconds = play(game, [agent], FIRST_SEED + number, settings)
        return Trial(float(game.outcome(view).placings[0] == 1), seconds[0])

    name = _title(game, f"solo, wins of {_name(agent)}", settings)
    return Measure(name, f"{target:.0%}", games, trial, partial(judge_share, target))


def judge_share(target: float, wins: Sequence[float]) -> Verdict:
    """Compare a share of wins with its target, with Wilson's interval."""
    count, share = len(wins), statistics.fmean(wins)
    correction = _Z * _Z / count
    middle = (share + correction / 2) / (1 + correction)
    margin = _Z * math.sqrt((share * (1 - share) + correction / 4) / count) / (1 + correction)
    interval = f"{max(0.0, middle - margin):.1%} to {middle + margin:.1%}"
    return Verdict(f"{share:.1%}", share >= target, interval)


def judge_mean(target: float, values: Sequence[float]) -> Verdict:
    """Compare a mean with its target, with a normal interval."""
    mean = statistics.fmean(values)
    if len(values) < 2:
        return Verdict(f"{mean:.1f}", mean >= target)
    margin = _Z * statistics.stdev(values) / math.sqrt(len(values))
    return Verdict(f"{mean:.1f}", mean >= target, f"{mean - margin:.1f} to {mean + margin:.1f}")


def _name(player: Player) -> str:
    return f"`{player}`" if isinstance(player, str) else player.__name__.replace("_", " ")


def _title(game: AnyGame, what: str, settings: Settings) -> str:
    return ", ".join([game.title, what, *(f"`{k}={v}`" for k, v in (settings or {}).items())])


def _measures(game_id: str) -> Sequence[Measure]:
    measures: Sequence[Measure] = import_module(f"benchmarks.{game_id}").ROWS
    return measures


def _trial(game_id: str, row: int, number: int) -> Trial:
    """Find the row again by its index, since a worker cannot be sent a closure."""
    return _measures(game_id)[row].trial(number)


def _lines(game_ids: Sequence[str], games: int, only: str, jobs: int) -> Iterator[Sequence[str]]:
    with ProcessPoolExecutor(jobs) as pool:
        each: Callable[..., Iterator[Trial]] = pool.map if jobs > 1 else map
        for game_id in game_ids:
            for row, measure in enumerate(_measures(game_id)):
                if _searchable(only) in _searchable(measure.name):
                    numbers = range(games or measure.games)
                    yield _cells(measure, list(each(partial(_trial, game_id, row), numbers)))


def _searchable(text: str) -> str:
    return text.replace("`", "").casefold()


def _cells(measure: Measure, trials: Sequence[Trial]) -> Sequence[str]:
    judged = measure.judge([trial.value for trial in trials])
    seconds = sorted(turn for trial in trials for turn in trial.seconds)
    return (
        measure.name,
        measure.target,
        judged.result,
        str(len(trials)),
        judged.interval,
        verdict(judged.met),
        f"{statistics.fmean(seconds):.3f}",
        f"{seconds[math.ceil(len(seconds) * 0.95) - 1]:.3f}",
    )


def main() -> None:
    """Print the table for the games named, or for all."""
    known = [game_id for game_id in GAME_IDS if find_spec(f"benchmarks.{game_id}")]
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.strength", description="Measure the computer players."
    )
    parser.add_argument("ids", nargs="*", metavar="GAME", help=", ".join(known))
    parser.add_argument("--games", type=int, default=0, metavar="K", help="games for each row")
    parser.add_argument("--only", default="", metavar="TEXT", help="rows with this in their name")
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="processes to play in")
    args = parser.parse_args()
    if unknown := [game_id for game_id in args.ids if game_id not in known]:
        parser.error(f"{unknown[0]} has no rows. These have: {', '.join(known)}")
    if args.games < 0 or args.jobs < 1:
        parser.error("--games and --jobs must be 1 or more")
    print_markdown(_HEADINGS, _lines(args.ids or known, args.games, args.only, args.jobs))


if __name__ == "__main__":
    main()
