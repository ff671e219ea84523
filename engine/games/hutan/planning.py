"""How a waiting seat's next turn may be tried."""

from engine.game import Planning
from engine.games.hutan.components import COLOURS
from engine.games.hutan.grid import NAMES
from engine.games.hutan.state import TURNS, State
from engine.kit.masks import single_bits
from engine.plans import CannotPlan


def _make_due(state: State, seat: int) -> None:
    rules = state.rules
    if state.turns[seat] == TURNS:
        raise CannotPlan("You have played your last turn.")
    if state.turns[seat] == state.round * rules.turns_a_round:
        raise CannotPlan("Your next turn is in the next round, whose market is still face down.")
    if state.mover is not None and sum(state.turns) % (rules.players * rules.turns_a_round) == 0:
        # The Pangolin goes to the market after the round's first turn.
        state.turns[state.mover] += 1
        state.pangolin = None
    state.mover = seat


def _pieces(state: State, seat: int) -> dict[str, int]:
    forest = state.forests[seat]
    kinds = {f"{name} Flower": mask for name, mask in zip(COLOURS, forest.colours, strict=True)}
    kinds |= {"Tree": forest.trees, "Animal": forest.animals}
    return {
        f"{kind} on {NAMES[space]}": 1
        for kind, spaces in kinds.items()
        for space in single_bits(spaces)
    }


PLANNING = Planning(_make_due, _pieces)
