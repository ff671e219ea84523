"""The standing order. A turn can't be planned, since its die is not yet rolled."""

from engine.game import StandingOrder
from engine.games.thornberrys import grid
from engine.games.thornberrys.state import State
from engine.games.thornberrys.turn.turn import MOVE
from engine.turn import Option, Prompt


def _obvious_move(state: State, seat: int, prompt: Prompt) -> Option | None:
    """Return the move onto the one goal in reach, or towards the one nearest, if there is one."""
    if prompt.kind != MOVE:
        return None
    board, start = state.board, state.movers[seat]
    goals = [board.photos[animal] for animal in state.untaken_photos()] or [board.home]
    if in_reach := [option for option in prompt.options if option.value in goals]:
        return in_reach[0] if len(in_reach) == 1 else None
    steps_to = grid.distances(start, board.wraps)
    nearest, *others = sorted(goals, key=lambda space: steps_to[space])
    if others and steps_to[others[0]] == steps_to[nearest]:
        return None
    steps_left = grid.distances(nearest, board.wraps)
    # A compass square is a gamble, which is left to the player.
    nearer = [
        option
        for option in prompt.options
        if option.value not in board.compasses and steps_left[option.value] < steps_left[start]
    ]
    return min(nearer, key=lambda option: steps_left[option.value], default=None)


STANDING_ORDER = StandingOrder(
    "Take the photo in reach, or head for the nearest (in the race, for Home)", _obvious_move
)
