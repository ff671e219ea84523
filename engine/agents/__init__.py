"""Computer players."""

from typing import Any

from engine.agents.search import finish_turn
from engine.chance import Chance
from engine.errors import BadSetting, quote
from engine.game import AnyGame
from engine.run import Draft, Run

LEVELS = ("easy", "normal", "hard")
AGENTS = ("random", "greedy", *LEVELS)
_FRESH = Draft()


def check_agent(name: str) -> str:
    """Return an agent's name as it is spelled here."""
    if (agent := name.strip().lower()) not in AGENTS:
        raise BadSetting(f"There is no agent {quote(name)}. The agents are: {', '.join(AGENTS)}.")
    return agent


def take_turn(
    game: AnyGame, start: Any, seat: int, agent: str, chance: Chance, draft: Draft = _FRESH
) -> Run:
    """Have an agent play or finish a turn. `start` is left alone; the run holds the new state."""
    if agent != "random":
        return finish_turn(game, start, seat, draft, game.efforts[agent], chance)
    run = Run.resume(game, start, seat, draft)
    run.hurry()
    while run.prompt:
        run.pick(chance.pick(run.prompt.options))
        run.hurry()
    return run
