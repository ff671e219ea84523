"""Where Flowers may go, and which rule says that they may not."""

from collections.abc import Sequence

from engine.games.hutan.components import COLOURS
from engine.games.hutan.forest import Forest
from engine.games.hutan.grid import BESIDE, EVERYWHERE, NAMES, PLACES, Space, beside, space_names
from engine.games.hutan.state import Modification, Rules
from engine.kit.masks import single_bits

# For two spaces, those that would join them into a connected three.
THIRDS = {
    first: {
        second: thirds
        for second in PLACES
        if second != first
        and (
            thirds := (BESIDE[first] | BESIDE[second]) ^ first ^ second
            if BESIDE[first] & second
            else BESIDE[first] & BESIDE[second]
        )
    }
    for first in PLACES
}
_WITHIN_TWO = {first: sum(seconds) for first, seconds in THIRDS.items()}


class Ground:
    """A forest as it stands before some Flowers are planted together."""

    __slots__ = ("forest", "land", "open", "reach")

    def __init__(self, forest: Forest, rules: Rules) -> None:
        flowers, uncovered = forest.flowers, ~forest.covered
        self.forest = forest
        self.land = rules.layout.land
        empty = self.land ^ flowers
        self.open = [empty | (own & uncovered) for own in forest.colours]
        """By colour, the spaces that Flower Match allows."""
        anywhere = not flowers or rules.modification is Modification.MANY_FORESTS
        self.reach = EVERYWHERE if anywhere else flowers | beside(flowers)
        """The spaces that satisfy One Forest."""

    def close(self, space: Space) -> None:
        """Keep a Flower that is being moved from going back where it was."""
        self.open = [spaces & ~space for spaces in self.open]

    def open_in_reach(self) -> list[int]:
        """Return, by colour, where a single Flower can go."""
        return [spaces & self.reach for spaces in self.open]

    def spaces(self, flowers: Sequence[int], placed: Sequence[int] = ()) -> int:
        """Return where a card's next Flower can go, leaving room for the rest."""
        reach, step = self.reach, len(placed)
        mine = self.open[flowers[step]]
        if len(flowers) == 1:
            return mine & reach
        if step == len(flowers) - 1:
            joined = BESIDE[placed[0]] if step == 1 else THIRDS[placed[0]][placed[1]]
            return mine & joined if sum(placed) & reach else mine & joined & reach
        last = self.open[flowers[-1]]
        if len(flowers) == 2:
            return mine & ((beside(last) & reach) | beside(last & reach))
        if step == 1:
            return self._seconds(placed[0], mine, last)
        middle = self.open[flowers[1]]
        return sum(first for first in single_bits(mine) if self._seconds(first, middle, last, True))

    def fits(self, flowers: Sequence[int]) -> bool:
        """Tell whether a card can be planted at all."""
        if len(flowers) < 3:
            return self.spaces(flowers) != 0
        middle, last = self.open[flowers[1]], self.open[flowers[2]]
        for first in single_bits(self.open[flowers[0]]):
            if self._seconds(first, middle, last, True):
                return True
        return False

    def _seconds(self, first: Space, middle: int, last: int, just_one: bool = False) -> int:
        thirds, reach = THIRDS[first], self.reach
        found = 0
        for second in single_bits(middle & _WITHIN_TWO[first]):
            if thirds[second] & (last if (first | second) & reach else last & reach):
                if just_one:
                    return second
                found |= second
        return found

    def mismatch(self, colour: int, space: Space) -> str | None:
        """Say why a space cannot take a Flower of this colour, wherever the others go."""
        name, held = NAMES[space], self.forest.colour_at(space)
        if not space & self.land:
            return f"{name} is a lake; nothing grows there"
        if space & self.forest.covered:
            piece = "a Tree" if space & self.forest.trees else "an Animal"
            return f"{name} holds {piece}; nothing more can go on it"
        if held is not None and held != colour:
            return f"{name} holds a {COLOURS[held]} flower; {COLOURS[colour]} can't go on it"
        return None

    def broken_rule(self, flowers: Sequence[int], placed: Sequence[int], space: Space) -> str:
        """Name the rule that keeps a card's next Flower off a space."""
        name, step, others = NAMES[space], len(placed), sum(placed)
        if space in placed:
            return f"{name} has just been planted; one card's Flowers each need their own space"
        if reason := self.mismatch(flowers[step], space):
            return reason
        if not space & self.open[flowers[step]]:
            return f"The Flower came from {name}; it must move to a different space"
        if placed and not self._may_join(flowers, placed, space):
            return (
                f"{name} does not join up with {space_names(others)}. Connected Growth: a card's "
                "Flowers go side by side, and diagonals don't count"
            )
        reach, self.reach = self.reach, EVERYWHERE
        fits_apart = self.spaces(flowers, placed) & space
        self.reach = reach
        if fits_apart:
            return (
                f"{name} is cut off from your forest. One Forest: at least one new Flower goes "
                "on or beside an earlier one"
            )
        rest = " and ".join(COLOURS[colour] for colour in flowers[step + 1 :])
        return (
            f"{name} leaves no room for the {rest}. Connected Growth: all of a card's Flowers "
            "must be planted, side by side"
        )

    @staticmethod
    def _may_join(flowers: Sequence[int], placed: Sequence[int], space: Space) -> bool:
        if len(placed) == 2:
            return bool(THIRDS[placed[0]][placed[1]] & space)
        return bool((BESIDE if len(flowers) == 2 else _WITHIN_TWO)[placed[0]] & space)
