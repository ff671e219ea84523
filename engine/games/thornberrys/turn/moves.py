"""Where a mover may go, as options.

A roll can reach dozens of spaces, so the useful ones are suggested first: photos, or Home in the
race; failing those, steps towards them; then compass squares.
"""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from engine.games.thornberrys import grid
from engine.games.thornberrys.animals import ANIMALS, Animal
from engine.games.thornberrys.board import REWARD_POINTS, Board
from engine.games.thornberrys.grid import NAMES, Space
from engine.games.thornberrys.state import State
from engine.kit.masks import Mask, bits, mask_of
from engine.kit.phrases import counted
from engine.turn import Option

_MOST_APPROACHES = 3
# A longer list of spaces is grouped by direction, which makes a space easier to find.
_SHORT_LIST = 25
_PLAIN_PRIORITY = 1


def blocked_by(board: Board, movers: Sequence[Space], start: Space) -> Mask:
    """Return the spaces that other movers close to the one at `start`. Home is never closed."""
    return mask_of(space for space in movers if space != start and space != board.home)


def move_options(state: State, seat: int) -> list[Option]:
    """Offer every space that the roll reaches, with the suggested ones first."""
    board, start = state.board, state.movers[seat]
    moves = _empty_map_moves(board, start, state.roll)
    others = moves.avoiding(blocked_by(board, state.movers, start))
    suggested: list[Option] = []

    def suggest(option: Option) -> None:
        if others.pop(option.value, None):
            suggested.append(option)

    wanted = state.untaken or _HOME  # Home is the goal once every photo is taken.
    for goal, option in moves.arrivals:
        if goal & wanted:
            suggest(option)
    if not suggested:
        for goal, option in moves.approaches:
            if goal & wanted:
                suggest(option)
                if len(suggested) == _MOST_APPROACHES:
                    break
    for option in moves.compasses:
        suggest(option)

    highest = _PLAIN_PRIORITY + len(suggested)
    ranked = [replace(option, priority=highest - rank) for rank, option in enumerate(suggested)]
    return [*ranked, *others.values()]


def is_suggested(option: Option) -> bool:
    """Tell whether a move reaches or nears a goal, or draws a card."""
    return option.priority > _PLAIN_PRIORITY


# A goal is one bit: an animal's, as in `State.untaken`, or for Home the bit after the animals'.
_HOME = mask_of([len(ANIMALS)])


class _EmptyMapMoves:
    """The options for one roll from one space, if no other mover is in the way."""

    def __init__(self, board: Board, start: Space, roll: int) -> None:
        self._board, self._start, self._roll = board, start, roll
        self._reach = grid.reach(start, roll, blocked=0, wraps=board.wraps)
        self._plain = {space: self._plain_option(space) for space in bits(self._reach)}
        steps_to = grid.distances(start, board.wraps)

        self.arrivals: list[tuple[Mask, Option]] = []
        """Each goal in reach, nearest first, with the move onto it."""
        self.approaches: list[tuple[Mask, Option]] = []
        """Each goal out of reach, nearest first, with the move that ends closest to it."""
        goal_at = {space: mask_of([animal]) for animal, space in enumerate(board.photos)}
        goal_at[board.home] = _HOME
        for space in sorted(goal_at, key=lambda space: steps_to[space]):
            if space in self._plain:
                self.arrivals.append((goal_at[space], self._arrival(space)))
            elif approach := self._approach(space):
                self.approaches.append((goal_at[space], approach))

        squares = sorted(board.compasses, key=lambda space: steps_to[space])
        self.compasses = [self._compass(space) for space in squares if space in self._plain]

    def avoiding(self, blocked: Mask) -> dict[Space, Option]:
        """Return a plain option for each space that is still in reach with some spaces blocked."""
        options = self._plain.copy()
        if blocked & self._reach:
            in_reach = grid.reach(self._start, self._roll, blocked, self._board.wraps)
            for space in bits(self._reach & ~in_reach):
                del options[space]
        return options

    def _plain_option(self, space: Space) -> Option:
        name, is_home = NAMES[space], space == self._board.home
        return Option(
            token=name.lower(),
            label=f"{name}, Home" if is_home else name,
            value=space,
            spaces=(name.lower(),),
            aliases=("home",) if is_home else (),
            group=self._group(space),
            priority=_PLAIN_PRIORITY,
        )

    def _group(self, space: Space) -> str:
        if self._reach.bit_count() <= _SHORT_LIST:
            return "Other spaces"
        _, down = grid.offset(self._start, space, self._board.wraps)
        if down == 0:
            return "Spaces left or right"
        return "Spaces down" if down > 0 else "Spaces up"

    def _animal_at(self, space: Space) -> Animal:
        return ANIMALS[self._board.photos.index(space)]

    def _arrival(self, goal: Space) -> Option:
        if goal == self._board.home:
            detail = f"Win {REWARD_POINTS} points and end the game"
            return replace(
                self._plain[goal], label=f"Home! {NAMES[goal]}", detail=detail, emoji="🚐"
            )
        animal = self._animal_at(goal)
        label = f"{animal.title} {NAMES[goal]}"
        return replace(self._plain[goal], label=label, aliases=animal.typed_as, emoji=animal.emoji)

    def _approach(self, goal: Space) -> Option | None:
        """Return the move that ends nearest a goal, unless none gets any nearer."""
        steps_left = grid.distances(goal, self._board.wraps)
        # Leave out compass squares, since a card may send the mover far away.
        stops = [space for space in self._plain if space not in self._board.compasses]
        stop = min(stops, key=lambda space: steps_left[space], default=self._start)
        if steps_left[stop] >= steps_left[self._start]:
            return None
        name = "Home" if goal == self._board.home else f"the {self._animal_at(goal).name}"
        return replace(
            self._plain[stop],
            label=f"{NAMES[stop]}, nearer {name}",
            detail=f"{counted(steps_left[stop], 'step')} still to go",
            emoji="👣",
        )

    def _compass(self, space: Space) -> Option:
        return replace(
            self._plain[space],
            label=f"Compass {NAMES[space]}",
            detail="Draw a Compass Card",
            aliases=("compass",),
            emoji="🧭",
            reveals=True,
        )


# The search asks about the same rolls again and again. Each takes about 15 KB.
_empty_map_moves = lru_cache(maxsize=256)(_EmptyMapMoves)
