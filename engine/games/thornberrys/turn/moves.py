"""Where a mover may go, as options: the spaces that matter on buttons, the rest in menus."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from engine.games.thornberrys import grid
from engine.games.thornberrys.animals import ANIMALS
from engine.games.thornberrys.board import REWARD_POINTS, Board
from engine.games.thornberrys.grid import NAMES, SPACES
from engine.games.thornberrys.state import State
from engine.kit.masks import bits
from engine.notation import spelling
from engine.turn import Option

BUTTONS = 5
_MENU_SIZE = 25
_SIGNPOSTS = 3
_POINTERS = tuple((name.lower(),) for name in NAMES)
# Stands beside the animals' bits for the one goal of the race.
_HOME_BIT = 1 << len(ANIMALS)


class _Choices(NamedTuple):
    """What a roll offers from a space with nobody in the way. A goal is known by its bit."""

    reach: int
    plain: dict[int, Option]
    goals: tuple[tuple[int, Option], ...]
    signposts: tuple[tuple[int, Option], ...]
    """A step towards each goal that is out of reach, nearest first."""
    compasses: tuple[Option, ...]


def blocked_by(board: Board, movers: Sequence[int], start: int) -> int:
    """Return the spaces that are closed to the mover at `start`. Home holds everyone."""
    blocked = 0
    for space in movers:
        if space != start and space != board.home:
            blocked |= 1 << space
    return blocked


def move_options(state: State, seat: int) -> list[Option]:
    """List every space that the roll reaches, with photos first."""
    board, start = state.board, state.movers[seat]
    reach, plain, goals, signposts, compasses = _choices(board, start, state.roll)
    rest = plain.copy()
    if blocked := reach & blocked_by(board, state.movers, start):
        for space in _cut_off(reach, start, state.roll, blocked, board.wraps):
            del rest[space]

    take: Callable[[int, None], Option | None] = rest.pop
    wanted = state.untaken or _HOME_BIT
    first = []
    for bit, option in goals:
        if bit & wanted and take(option.value, None):
            first.append(option)
    if not first:
        for bit, option in signposts:
            if bit & wanted and take(option.value, None):
                first.append(option)
                wanted ^= bit
                if not wanted or len(first) == _SIGNPOSTS:
                    break
    for option in compasses:
        if take(option.value, None):
            first.append(option)
    if len(first) > BUTTONS:
        first[BUTTONS:] = [replace(o, group=plain[o.value].group) for o in first[BUTTONS:]]
    first += rest.values()
    return first


@lru_cache(maxsize=8192)
def _cut_off(reach: int, start: int, roll: int, blocked: int, wraps: bool) -> bytes:
    """Return the spaces that other movers put out of reach."""
    return bytes(bits(reach ^ grid.reach(start, roll, blocked, wraps)))


@lru_cache(maxsize=1500)
def _choices(board: Board, start: int, roll: int) -> _Choices:
    reach = grid.reach(start, roll, 0, board.wraps)
    steps = grid.distances(start, board.wraps)
    count = reach.bit_count()
    plain = {
        space: _plain(space, _menu_title(board, start, space, count), space == board.home)
        for space in bits(reach)
    }
    targets = [(space, 1 << animal) for animal, space in enumerate(board.photos)]
    goals, signposts = [], []
    for space, bit in sorted([*targets, (board.home, _HOME_BIT)], key=lambda t: steps[t[0]]):
        if space in plain:
            goals.append((bit, _goal(space, bit)))
        elif space != start:
            away = grid.distances(space, board.wraps)
            step = min(
                (s for s in plain if s not in board.compasses), key=away.__getitem__, default=-1
            )
            if step >= 0 and away[step] < away[start]:
                signposts.append((bit, _signpost(step, bit, away[step], step == board.home)))
    squares = sorted((space for space in board.compasses if space in plain), key=steps.__getitem__)
    compasses = tuple(_compass(space) for space in squares)
    return _Choices(reach, plain, tuple(goals), tuple(signposts), compasses)


def _option(space: int, label: str, detail: str) -> Option:
    return Option(_POINTERS[space][0], label, space, _POINTERS[space], detail)


def _menu_title(board: Board, start: int, space: int, count: int) -> str:
    if count <= _MENU_SIZE:
        return "Other spaces" if count > BUTTONS else ""
    _, down = grid.offset(start, space, board.wraps)
    return "Spaces up" if down < 0 else "Spaces down" if down else "Spaces left or right"


@lru_cache(maxsize=1024)
def _plain(space: int, group: str, home: bool) -> Option:
    option = _option(space, f"{NAMES[space]}, Home" if home else NAMES[space], "")
    return replace(option, group=group, aliases=("home",) if home else ())


@lru_cache(maxsize=128)
def _goal(space: int, bit: int) -> Option:
    if bit == _HOME_BIT:
        option = _option(
            space, f"Home! {NAMES[space]}", f"Win {REWARD_POINTS} points and end the game"
        )
        return replace(option, aliases=("home",), emoji="🚐")
    animal = ANIMALS[bit.bit_length() - 1]
    option = _option(space, f"{animal.title} {NAMES[space]}", "")
    return replace(option, aliases=animal.typed_as, emoji=animal.emoji)


@lru_cache(maxsize=4096)
def _signpost(space: int, bit: int, left: int, home: bool) -> Option:
    goal = "Home" if bit == _HOME_BIT else f"the {ANIMALS[bit.bit_length() - 1].name}"
    option = _option(space, f"{NAMES[space]}, nearer {goal}", f"{steps_text(left)} still to go")
    return replace(option, aliases=("home",) if home else (), emoji="👣")


@lru_cache(maxsize=64)
def _compass(space: int) -> Option:
    option = _option(space, f"Compass {NAMES[space]}", "Draw a Compass Card")
    return replace(option, aliases=("compass",), emoji="🧭", reveals=True)


def steps_text(steps: int) -> str:
    """Count steps in words."""
    return "1 step" if steps == 1 else f"{steps} steps"


def animal_named(state: State, word: str) -> int | None:
    """Return the animal that a word names, or begins to name, or whose space it is."""
    word = spelling(word)
    for index, animal in enumerate(ANIMALS):
        names = (*animal.typed_as, animal.name.split()[0], NAMES[state.board.photos[index]])
        if word in map(spelling, names):
            return index
    return None


def why_not(state: State, seat: int, word: str) -> str | None:
    """Name the rule that keeps a mover from the place typed."""
    board, start = state.board, state.movers[seat]
    if word in ("pass", "stay"):
        return "You must move at least 1 step, unless you are boxed in."
    if word in ("compass", "draw"):
        return "To draw a card you must stop on a compass square, and none is in reach."
    space = board.home if word == "home" else SPACES.get(word)
    if space is None and (animal := animal_named(state, word)) is not None:
        if state.holder(animal) is not None:
            return f"The {ANIMALS[animal].name} photo is already taken."
        space = board.photos[animal]
    if space is None:
        off_map = word[:1].isalpha() and word[1:].isdigit()
        return "The map has columns A to P and rows 1 to 9." if off_map else None
    if space == start:
        return f"You are already on {NAMES[space]}. You must move at least 1 step."
    blocked = blocked_by(board, state.movers, start)
    if blocked >> space & 1:
        return f"Another mover is on {NAMES[space]}. Movers can't share a space."
    steps = len(grid.route(start, space, blocked, board.wraps)) - 1
    if steps < 0:
        return f"Other movers block every way to {NAMES[space]}."
    around = " around the other movers" if steps > grid.distances(start, board.wraps)[space] else ""
    reason = f"{NAMES[space]} is {steps_text(steps)} away{around}, and you rolled {state.roll}."
    if not board.wraps and grid.reach(start, state.roll, blocked, wraps=True) >> space & 1:
        return f"{reason} Only Advanced Play lets you cross the edge of the map."
    return reason
