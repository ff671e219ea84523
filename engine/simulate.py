"""Play whole games between agents."""

from collections.abc import Iterator, Sequence
from typing import Any

from engine.agents import take_turn
from engine.chance import Chance
from engine.game import AnyGame, Setup
from engine.run import Run

# Mixed into the seed, so that the agents' random numbers differ from the game's.
_AGENT_STREAM = 0x5EED_A6E7_5EED_A6E7


def turns(game: AnyGame, setup: Setup, agents: Sequence[str]) -> Iterator[Run]:
    """Yield each finished turn of a game; its `state` is the state after it."""
    state = game.begin(setup)
    chance = Chance(setup.seed ^ _AGENT_STREAM)
    while due := game.due(state):
        run = take_turn(game, state, due[0], agents[due[0]], chance)
        state = run.state
        yield run


def final_state(game: AnyGame, setup: Setup, agents: Sequence[str]) -> Any:
    """Play a game, and return how it ended."""
    *_, last = turns(game, setup, agents)
    return last.state
