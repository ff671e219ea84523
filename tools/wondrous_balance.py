"""Measure how evenly Wondrous Creatures' Beasts and places in the turn order do.

    python -m tools.wondrous_balance beasts GAMES [FIRST_SEED] [--spaces 3 5 7]
    python -m tools.wondrous_balance order GAMES [FIRST_SEED]

Beasts are played by `greedy`. Turn order needs many more games, so it is played by the shallow
search that `hard` uses to look ahead. Each figure is a mean with its 95% interval.
"""

import argparse
import math
from collections.abc import Sequence
from statistics import fmean, stdev

import msgspec

from benchmarks.table import print_markdown
from engine.agents import take_turn
from engine.agents.search import finish_turn
from engine.chance import Chance
from engine.games.wondrous import GAME, scoring
from engine.games.wondrous.cards.powers import POWERS
from engine.games.wondrous.components.constants import BEAST_EGGS
from engine.games.wondrous.components.values import VALUES, read_beast
from engine.games.wondrous.state import State
from engine.run import Draft, Run
from engine.settings import make_setup

_PLAYERS = 3


def interval(samples: Sequence[float], form: str = "+.1f") -> str:
    """Write a mean and half the width of its 95% interval: "+3.2 ± 1.9"."""
    if len(samples) < 2:
        return "–"
    error = 1.96 * stdev(samples) / math.sqrt(len(samples))
    return f"{fmean(samples):{form}} ± {error:{form.removeprefix('+')}}"


def _play_out(state: State, effort: str, chance: Chance) -> State:
    while due := GAME.due(state):
        state = finish_turn(GAME, state, due[0], Draft(), GAME.efforts[effort], chance).state
    return state


def _ready_for_a_beast(seed: int) -> State | None:
    """Play a solo game until a Beast can first be gained. Return None if that never comes."""
    state, chance = GAME.begin(make_setup(GAME, 1, seed, {"tingent": "lazy"})), Chance(~seed)
    while not state.over and not state.players[0].beast:
        if sum(state.players[0].unhatched) >= BEAST_EGGS:
            return state
        state = take_turn(GAME, state, 0, "greedy", chance).state
    return None


def _lead_with(ready: State, beast: str, spaces: int, seed: int) -> int:
    """Gain this Beast now, with a track of this length. Return the final lead over Tingent."""
    state = ready.copy()
    species = state.values.beasts[beast].split()[0]
    beasts = {**state.values.beasts, beast: f"{species} {spaces}"}
    state.values, state.beasts = msgspec.structs.replace(state.values, beasts=beasts), (beast,)
    run = Run(GAME, state, 0)
    run.pick(run.find("beast"))
    run.hurry()
    while run.prompt:
        run.pick(GAME.shortlist(state, 0, run.prompt)[0])
        run.hurry()
    state = _play_out(state, "greedy", Chance(seed))
    return scoring.score(state, 0).total - scoring.tingent_score(state).total


def compare_beasts(seeds: range, lengths: Sequence[int]) -> None:
    """Print each Beast's lead over the mean of all, with every Beast gained in the same games."""
    own = {name: read_beast(name, text)[1] + 1 for name, text in VALUES.defaults.beasts.items()}
    trials = [(name, spaces) for name in POWERS for spaces in lengths or [own[name]]]
    games = [
        [_lead_with(ready, name, spaces, seed) for name, spaces in trials]
        for seed in seeds
        if (ready := _ready_for_a_beast(seed))
    ]
    rows = [
        (name.title(), str(spaces), interval([leads[index] - fmean(leads) for leads in games]))
        for index, (name, spaces) in enumerate(trials)
    ]
    print_markdown(("Beast", "Spaces", f"VP above the mean, in {len(games)} games"), rows)


def _both_endings(seed: int) -> tuple[State, State]:
    """Play three seats to the rulebook's ending, and then on until all have had equal turns."""
    chance = Chance(~seed)
    ended = _play_out(GAME.begin(make_setup(GAME, _PLAYERS, seed)), "playout", chance)
    extended = ended.copy()
    extended.turns_left = -ended.turns % _PLAYERS
    return ended, _play_out(extended, "playout", chance)


def compare_order(seeds: range) -> None:
    """Print how each of three players does, with the rulebook's ending and with equal turns."""
    ended, extended = zip(*map(_both_endings, seeds), strict=True)
    rows = []
    for name, games in (("The rulebook's", ended), ("Equal turns", extended)):
        wins = [scoring.outcome(state).placings[state.first] == 1 for state in games]
        leads = [interval([_lead(state, place) for state in games]) for place in range(_PLAYERS)]
        rows.append((name, str(len(games)), interval(wins, ".0%"), *leads))
    print_markdown(("Ending", "Games", "First wins", "First, VP", "Second", "Third"), rows)


def _lead(state: State, place: int) -> float:
    """Return the VP above the table's mean of the player at this place in the turn order."""
    totals = [score.total for score in GAME.scores(state)]
    return totals[(state.first + place) % len(totals)] - fmean(totals)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.wondrous_balance")
    parser.add_argument("what", choices=("beasts", "order"))
    parser.add_argument("games", type=int, metavar="GAMES")
    parser.add_argument("first_seed", type=int, nargs="?", default=0, metavar="FIRST_SEED")
    parser.add_argument("--spaces", type=int, nargs="+", default=[], help="track lengths to try")
    arguments = parser.parse_args()
    chosen = range(arguments.first_seed, arguments.first_seed + arguments.games)
    if arguments.what == "beasts":
        compare_beasts(chosen, arguments.spaces)
    else:
        compare_order(chosen)
