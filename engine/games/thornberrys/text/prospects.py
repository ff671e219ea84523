"""What a mover has gained, and what it is near, for explaining a turn."""

from engine.game import Prospect
from engine.games.thornberrys import grid
from engine.games.thornberrys.animals import ANIMALS
from engine.games.thornberrys.state import State
from engine.kit.phrases import counted

# With this few photos left, the distance to Home begins to matter.
_RACE_IS_NEAR = 3


def prospects(view: State, seat: int) -> list[Prospect]:
    """List the photos held, and the distances that matter next. Other movers are not in the way."""
    board = view.board
    found = [
        Prospect("completes", f"the {ANIMALS[animal].name} photo") for animal in view.albums[seat]
    ]
    if view.reward == seat:
        found.append(Prospect("completes", "the race Home, for the Reward Card"))
    if view.over:
        return found
    rivals = [grid.distances(space, board.wraps) for space in view.movers]
    own = rivals.pop(seat)
    for animal in sorted(view.untaken_photos(), key=lambda each: own[board.photos[each]])[:2]:
        name, steps = ANIMALS[animal].name, own[board.photos[animal]]
        text = f"the {name} photo, {counted(steps, 'step')} away"
        found.append(Prospect("sets up", text, name, -steps))
        if min(rival[board.photos[animal]] for rival in rivals) < steps:
            found.append(Prospect("avoids", f"chasing the {name} photo, which a rival is nearer"))
    if view.untaken.bit_count() <= _RACE_IS_NEAR:
        steps = own[board.home]
        text = f"the race Home, {counted(steps, 'step')} away"
        found.append(Prospect("sets up", text, "home", -steps))
    return found
