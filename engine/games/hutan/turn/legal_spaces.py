"""Where Flowers may go, by the rulebook's three planting rules.

- Flower Match: on empty land, or on an uncovered Flower of the same colour.
- Connected Growth: a card's Flowers join side to side.
- One Forest: at least one of them goes on or beside an earlier Flower.
"""

from collections.abc import Iterator, Sequence

from engine.games.hutan.forest import Forest
from engine.games.hutan.grid import BESIDE, EVERYWHERE, PLACES, Space, beside
from engine.games.hutan.state import Modification, Rules
from engine.kit.masks import Mask, single_bits


def _connecting_thirds(first: Space, second: Space) -> Mask:
    if BESIDE[first] & second:
        return (BESIDE[first] | BESIDE[second]) & ~(first | second)
    return BESIDE[first] & BESIDE[second]


THIRDS = {
    first: {
        second: thirds
        for second in PLACES
        if second != first and (thirds := _connecting_thirds(first, second))
    }
    for first in PLACES
}
"""`THIRDS[first][second]` is where a third Flower would make all three join side to side."""
WITHIN_TWO_STEPS = {first: sum(THIRDS[first].keys()) for first in PLACES}


class LegalSpaces:
    """Where one card's Flowers may go, in the forest as it stood before the first of them."""

    def __init__(self, forest: Forest, rules: Rules) -> None:
        flowers, covered = forest.flowers, forest.covered
        self.forest = forest
        self.land = rules.layout.land
        empty = self.land & ~flowers
        self.matching = [empty | (own & ~covered) for own in forest.colours]
        """By colour, the spaces that Flower Match allows."""
        anywhere = not flowers or rules.modification is Modification.MANY_FORESTS
        self.near_forest = EVERYWHERE if anywhere else flowers | beside(flowers)
        """The spaces that satisfy One Forest."""

    def forbid(self, space: Space) -> None:
        """Close a space to every colour."""
        self.matching = [spaces & ~space for spaces in self.matching]

    def waive_one_forest(self) -> None:
        """Let Flowers go away from the forest."""
        self.near_forest = EVERYWHERE

    def colours_with_room(self) -> list[int]:
        """List the colours in which a single Flower can be planted."""
        return [colour for colour, spaces in enumerate(self.matching) if spaces & self.near_forest]

    def fits(self, flowers: Sequence[int]) -> bool:
        """Tell whether all of a card's Flowers can be planted."""
        if len(flowers) == 3:
            return any(self._firsts_of_three(flowers))
        return self.for_next(flowers) != 0

    def for_next(self, flowers: Sequence[int], placed: Sequence[Space] = ()) -> Mask:
        """Return where a card's next Flower can go, leaving room for the rest."""
        matching, near = self.matching[flowers[len(placed)]], self.near_forest
        match len(flowers), placed:
            case 1, []:
                return matching & near
            case 2, []:
                seconds = self.matching[flowers[1]]
                return matching & ((beside(seconds) & near) | beside(seconds & near))
            case 2, [first]:
                return self.for_last(flowers[1], BESIDE[first], placed=first)
            case 3, []:
                return sum(self._firsts_of_three(flowers))
            case 3, [first]:
                return sum(self._seconds_of_three(flowers, first))
            case _:
                first, second = placed
                return self.for_last(flowers[2], THIRDS[first][second], placed=first | second)

    def for_last(self, colour: int, joining: Mask, placed: Mask) -> Mask:
        """Return which of the `joining` spaces can take a card's last Flower.

        It has to satisfy One Forest, unless one of those already placed does.
        """
        spaces = joining & self.matching[colour]
        return spaces if placed & self.near_forest else spaces & self.near_forest

    def _firsts_of_three(self, flowers: Sequence[int]) -> Iterator[Space]:
        for first in single_bits(self.matching[flowers[0]]):
            if any(self._seconds_of_three(flowers, first)):
                yield first

    def _seconds_of_three(self, flowers: Sequence[int], first: Space) -> Iterator[Space]:
        matching = self.matching[flowers[1]]
        for second, thirds in THIRDS[first].items():
            if second & matching and self.for_last(flowers[2], thirds, placed=first | second):
                yield second
