"""Fit the weights of Wondrous Creatures' evaluation, by simultaneous random perturbation.

    python -m tools.wondrous_tune ROUNDS [FIRST_SEED]

Each round nudges every weight up or down, and plays that against the opposite nudge: a duel in one
round of three, and otherwise two solo games from one seed. The weights move towards the winner.
"""

import math
import sys

from msgspec.structs import asdict

from engine.agents.search import finish_turn
from engine.chance import Chance
from engine.game import Effort
from engine.games.wondrous.ai.evaluation import Weights
from engine.games.wondrous.game import Wondrous
from engine.games.wondrous.scoring import score_of, tingent_score
from engine.run import Draft
from engine.settings import make_setup

_NUDGE, _RATE = 0.3, 0.0004
_QUICK = Effort(steps=150)


def margin(seats: list[Weights], seed: int) -> int:
    """Play a game, and return the first seat's lead over the other, or over Tingent."""
    games = [Wondrous() for _ in seats]
    for game, weights in zip(games, seats, strict=True):
        game.weights = weights
    state, chance = games[0].begin(make_setup(games[0], len(seats), seed)), Chance(seed)
    while due := games[0].due(state):
        state = finish_turn(games[due[0]], state, due[0], Draft(), _QUICK, chance).state
    rival = tingent_score(state) if state.tingent else score_of(state, 1)
    return score_of(state, 0).total - rival.total


def main(rounds: int, first_seed: int = 0) -> None:
    """Print the weights after every 50 rounds."""
    weights, chance = asdict(Weights()), Chance(first_seed)
    for seed in range(first_seed, first_seed + rounds):
        signs = {name: chance.pick((-1, 1)) for name in weights}
        up, down = (
            Weights(**{name: weights[name] * math.exp(way * signs[name]) for name in weights})
            for way in (_NUDGE, -_NUDGE)
        )
        lead = margin([up], seed) - margin([down], seed) if seed % 3 else margin([up, down], seed)
        for name, sign in signs.items():
            weights[name] *= math.exp(_RATE * sign * max(-60, min(60, lead)))
        if seed % 50 == 49:
            print(seed + 1, {name: round(value, 3) for name, value in weights.items()}, flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
