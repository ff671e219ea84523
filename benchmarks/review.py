"""Whether a review can be trusted.

    python -m benchmarks.review [GAME ...] [--games K] [--endings] [--quick]

`hard` plays `normal`. At each of `hard`'s turns, the review judges that turn, and also the turns
that `easy` and `random` would have played in its place. A verdict depends on no other turn, so each
random turn can be treated as the one bad turn planted in a good game.

`--endings` tests only the suggestions for `easy`'s last few turns. Less luck follows those, so a
small sample says more.
"""

import statistics
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from benchmarks.strength import FIRST_SEED
from benchmarks.table import Row, benchmark_parser, print_table
from engine.agents import take_turn
from engine.agents.position import Position
from engine.chance import Chance
from engine.game import AnyGame
from engine.games import GAME_IDS, find_game
from engine.review.guesses import Budget, finish
from engine.review.verdicts import Verdict, costliest, decisions, judge, margin
from engine.settings import make_setup
from engine.simulate import turns

_AGENTS = ("random", "easy", "hard")
_PLAYOUTS = 6
_QUICK_TURNS, _LAST_TURNS = 3, 6
_SECONDS_A_SEAT = 60


@dataclass
class Findings:
    """What all the games of one title showed."""

    verdicts: dict[str, list[Verdict]] = field(default_factory=lambda: {a: [] for a in _AGENTS})
    planted_found: list[bool] = field(default_factory=list)
    estimated_gains: list[float] = field(default_factory=list)
    real_gains: list[float] = field(default_factory=list)
    seat_seconds: list[float] = field(default_factory=list)


def _turns_of(agent: str, game: AnyGame, seed: int) -> Iterator[tuple[int, Any, tuple[str, ...]]]:
    """Yield the number, starting state and tokens of each turn that an agent plays in seat 0."""
    setup = make_setup(game, 2, seed, {})
    start = game.begin(setup)
    for number, run in enumerate(turns(game, setup, [agent, "normal"]), 1):
        if run.seat == 0:
            yield number, start, run.tokens
        start = run.state


def _study(game: AnyGame, seed: int, findings: Findings, quick: bool) -> None:
    good = list(islice(_turns_of("hard", game, seed), _QUICK_TURNS if quick else None))
    chance, seconds = Chance(seed).fork(), dict.fromkeys(_AGENTS, 0.0)
    verdicts: dict[str, list[Verdict]] = {agent: [] for agent in _AGENTS}
    planted = []
    for number, start, played in good:
        for agent in _AGENTS:
            tokens = played if agent == "hard" else take_turn(game, start, 0, agent, chance).tokens
            began = time.process_time()
            verdict = judge(game, start, 0, tokens, number, len(good))
            seconds[agent] += time.process_time() - began
            verdicts[agent].append(verdict)
            if agent == "random" and tokens != played:
                planted.append(verdict)
            if agent == "easy" and verdict.better:
                findings.estimated_gains.append(verdict.lost)
                findings.real_gains.append(_real_gain(game, start, tokens, verdict, chance))
    for bad in planted:
        others = [each for each in verdicts["hard"] if each.turn != bad.turn]
        findings.planted_found.append(bad in costliest([*others, bad]))
    for agent in _AGENTS:
        findings.verdicts[agent] += verdicts[agent]
    findings.seat_seconds += seconds.values()


def _real_gain(
    game: AnyGame, start: Any, tokens: Sequence[str], verdict: Verdict, chance: Chance
) -> float:
    """Play the suggestion and the turn to the game's end in new deals, and compare final scores."""
    *_, (before, plan) = (
        each
        for each in decisions(game, start, 0, tokens)
        if verdict.better[: len(each.before.tokens)] == each.before.tokens
    )
    suggested = verdict.better[len(before.tokens) :]
    gains = []
    for _ in range(_PLAYOUTS):
        world, seed = Position(game, start, 0, before).imagine(chance), chance.next()
        better, played = (
            _final_score(game, finish(world, each, Chance(seed), Budget(10**9)), Chance(seed))
            for each in (suggested, plan)
        )
        gains.append(better - played)
    return statistics.fmean(gains)


def _final_score(game: AnyGame, state: Any, chance: Chance) -> int:
    while due := game.due(state):
        state = take_turn(game, state, due[0], "normal", chance).state
    return game.scores(game.view(state, None))[0].total


def _mean(values: Sequence[float]) -> str:
    if len(values) < 3:
        return "too few to tell"
    return f"{statistics.fmean(values):.1f} ± {margin(values):.1f}"


def _gains_row(measure: str, findings: Findings) -> Row:
    gains = findings.real_gains
    return Row(
        measure,
        "above 0, with its interval",
        f"{_mean(gains)} ({len(gains)} turns), estimated at {_mean(findings.estimated_gains)}",
        len(gains) > 2 and statistics.fmean(gains) > margin(gains),
    )


def ending_rows(game: AnyGame, games: int, quick: bool) -> Iterator[Row]:
    findings = Findings()
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        played, chance = list(_turns_of("easy", game, seed)), Chance(seed).fork()
        for number, start, tokens in played[-(_QUICK_TURNS if quick else _LAST_TURNS) :]:
            verdict = judge(game, start, 0, tokens, number, len(played))
            if verdict.better:
                findings.estimated_gains.append(verdict.lost)
                findings.real_gains.append(_real_gain(game, start, tokens, verdict, chance))
    yield _gains_row(f"{game.title}: final points gained by a late suggestion to `easy`", findings)


def rows(game: AnyGame, games: int, quick: bool) -> Iterator[Row]:
    findings = Findings()
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        _study(game, seed, findings, quick)
    found, good = findings.planted_found, findings.verdicts["hard"]
    yield Row(
        f"{game.title}: random turns among the three costliest",
        "over half",
        f"{sum(found)} of {len(found)}",
        2 * sum(found) > len(found),
    )
    flagged = sum(bool(each.better) for each in good)
    yield Row(f"{game.title}: `hard`'s turns called costly", "–", f"{flagged} of {len(good)}", None)
    lost = [[each.lost for each in findings.verdicts[agent]] for agent in _AGENTS]
    worst, middling, best = map(statistics.fmean, lost)
    yield Row(
        f"{game.title}: points lost a turn by `random`, `easy` and `hard`",
        "in that order",
        f"{', '.join(map(_mean, lost))} ({len(good)} turns each)",
        worst > middling > best,
    )
    yield _gains_row(f"{game.title}: final points gained by a suggestion to `easy`", findings)
    slowest = max(findings.seat_seconds)
    yield Row(
        f"{game.title}: CPU s for a seat, slowest of {len(findings.seat_seconds)}",
        f"under {_SECONDS_A_SEAT}",
        f"{slowest:.1f}",
        slowest < _SECONDS_A_SEAT,
    )


def main() -> None:
    """Print the table for the games named, or for all."""
    parser = benchmark_parser()
    parser.add_argument("ids", nargs="*", metavar="GAME", help=", ".join(GAME_IDS))
    parser.add_argument("--games", type=int, default=1, metavar="K", help="games of each title")
    parser.add_argument("--endings", action="store_true", help="test only late suggestions")
    args = parser.parse_args()
    if args.games < 1 or not set(args.ids) <= set(GAME_IDS):
        parser.error(f"--games must be 1 or more, and each GAME one of {', '.join(GAME_IDS)}")
    titles = map(find_game, args.ids or GAME_IDS)
    measure = ending_rows if args.endings else rows
    print_table(row for game in titles for row in measure(game, args.games, args.quick))


if __name__ == "__main__":
    main()
