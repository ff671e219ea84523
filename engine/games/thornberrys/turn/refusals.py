"""Why a typed word is not on offer.

Each public function is a prompt's `explain`. It returns None if it has nothing useful to say.
"""

from engine.games.thornberrys import grid
from engine.games.thornberrys.animals import ANIMALS
from engine.games.thornberrys.grid import NAMES, SPACES, Space
from engine.games.thornberrys.state import State
from engine.games.thornberrys.turn.moves import blocked_by
from engine.kit.masks import bits
from engine.kit.phrases import counted
from engine.notation import spelling


def why_not_move(state: State, seat: int, word: str) -> str | None:
    """Name the rule that keeps a mover from the place typed."""
    if word in ("pass", "stay"):
        return "You must move at least 1 step, unless you are boxed in."
    if word in ("compass", "draw"):
        return "To draw a card you must stop on a compass square, and none is in reach."
    if word == "home":
        return _why_not_space(state, seat, state.board.home)
    if word in SPACES:
        return _why_not_space(state, seat, SPACES[word])
    if (animal := _animal_named(state, word)) is not None:
        if state.holder(animal) is not None:
            return f"The {ANIMALS[animal].name} photo is already taken."
        return _why_not_space(state, seat, state.board.photos[animal])
    if word[:1].isalpha() and word[1:].isdigit():
        return "The map has columns A to P and rows 1 to 9."
    return None


def _why_not_space(state: State, seat: int, space: Space) -> str:
    board, start, name = state.board, state.movers[seat], NAMES[space]
    if space == start:
        return f"You are already on {name}. You must move at least 1 step."
    blocked = blocked_by(board, state.movers, start)
    if space in bits(blocked):
        return f"Another mover is on {name}. Movers can't share a space."
    route = grid.route(start, space, blocked, board.wraps)
    if not route:
        return f"Other movers block every way to {name}."
    steps = len(route) - 1
    detour = " around the other movers" if steps > grid.distances(start, board.wraps)[space] else ""
    reason = f"{name} is {counted(steps, 'step')} away{detour}, and you rolled {state.roll}."
    if not board.wraps and space in bits(grid.reach(start, state.roll, blocked, wraps=True)):
        return f"{reason} Only Advanced Play lets you cross the edge of the map."
    return reason


def why_must_draw(word: str) -> str:
    """Answer any word typed after a compass roll."""
    return "You rolled the compass, so you draw a card instead of moving."


def why_not_steal(state: State, seat: int, word: str) -> str | None:
    """Say why the photo typed cannot be taken from another player."""
    if (animal := _animal_named(state, word)) is None:
        return None
    holder, name = state.holder(animal), ANIMALS[animal].name
    if holder is None:
        return f"Nobody has the {name} photo yet. Take one from the player who has the most."
    if holder == seat:
        return f"You already have the {name} photo."
    return f"The player with the {name} photo does not have the most photos."


def why_not_collect(state: State, word: str) -> str | None:
    """Say why the photo typed cannot be collected."""
    if (animal := _animal_named(state, word)) is None or state.holder(animal) is None:
        return None
    return f"The {ANIMALS[animal].name} photo is already taken. Pick one that nobody has."


def _animal_named(state: State, word: str) -> int | None:
    """Return the animal meant by its name, its name's first word, or its space."""
    word = spelling(word)
    for index, animal in enumerate(ANIMALS):
        names = (*animal.typed_as, animal.name.split()[0], NAMES[state.board.photos[index]])
        if word in map(spelling, names):
            return index
    return None
