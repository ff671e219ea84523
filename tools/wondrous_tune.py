"""Fit the weights of Wondrous Creatures' evaluation, by simultaneous random perturbation.

    python -m tools.wondrous_tune ROUNDS [FIRST_SEED]

Each round nudges every weight up or down, and plays that against the opposite nudge: a duel in one
round of three, and otherwise two solo games from one seed. The weights move towards the winner.
"""

import argparse
import math

from msgspec.structs import asdict

from engine.agents.search import finish_turn
from engine.chance import Chance
from engine.game import Effort
from engine.games.wondrous import scoring
from engine.games.wondrous.ai.weights import Weights
from engine.games.wondrous.game import Wondrous
from engine.games.wondrous.scoring import tingent_score
from engine.run import Draft
from engine.settings import make_setup

# A nudge multiplies or divides a weight by e to this power.
_NUDGE = 0.3
_LEARNING_RATE = 0.0004
# A larger lead counts as this, so that one lopsided game cannot move the weights far.
_MOST_LEAD = 60
_QUICK = Effort(steps=150)


def margin(seats: list[Weights], seed: int) -> int:
    """Play a game, and return the first seat's lead over the other, or over Tingent."""
    games = [Wondrous() for _ in seats]
    for game, weights in zip(games, seats, strict=True):
        game.weights = weights
    state, chance = games[0].begin(make_setup(games[0], len(seats), seed)), Chance(seed)
    while due := games[0].due(state):
        state = finish_turn(games[due[0]], state, due[0], Draft(), _QUICK, chance).state
    rival = tingent_score(state) if state.tingent else scoring.score(state, 1)
    return scoring.score(state, 0).total - rival.total


def main(rounds: int, first_seed: int = 0) -> None:
    """Print the weights after every 50 rounds, and after the last."""
    weights, chance = asdict(Weights()), Chance(first_seed)
    seeds = range(first_seed, first_seed + rounds)
    for seed in seeds:
        signs = {name: chance.pick((-1, 1)) for name in weights}
        up, down = (
            Weights(**{name: weights[name] * math.exp(way * signs[name]) for name in weights})
            for way in (_NUDGE, -_NUDGE)
        )
        lead = margin([up], seed) - margin([down], seed) if seed % 3 else margin([up, down], seed)
        for name, sign in signs.items():
            weights[name] *= math.exp(
                _LEARNING_RATE * sign * max(-_MOST_LEAD, min(_MOST_LEAD, lead))
            )
        if seed % 50 == 49 or seed == seeds[-1]:
            print(seed + 1, {name: round(value, 3) for name, value in weights.items()}, flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.wondrous_tune")
    parser.add_argument("rounds", type=int, metavar="ROUNDS")
    parser.add_argument("first_seed", type=int, nargs="?", default=0, metavar="FIRST_SEED")
    main(**vars(parser.parse_args()))
