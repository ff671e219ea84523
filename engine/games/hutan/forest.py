"""What stands on one player's boards."""

import msgspec

from engine.games.hutan.grid import Space
from engine.kit.masks import Mask


class Forest(msgspec.Struct, frozen=True, gc=False):
    """A Tree or an Animal always stands on a Flower."""

    colours: tuple[Mask, ...] = (0, 0, 0, 0, 0)
    """The Flowers of each colour, covered or not."""
    trees: Mask = 0
    animals: Mask = 0

    @property
    def flowers(self) -> Mask:
        """The Flowers of every colour."""
        return sum(self.colours)  # No space has two colours, so the sum is the union.

    @property
    def covered(self) -> Mask:
        """The Flowers with a Tree or an Animal on them."""
        return self.trees | self.animals

    @property
    def uncovered(self) -> Mask:
        """The Flowers with nothing on them."""
        return self.flowers & ~self.covered

    def colour_at(self, spaces: Mask) -> int | None:
        """Return the colour of the Flowers on these spaces, if every one has the same."""
        for colour, flowers in enumerate(self.colours):
            if flowers & spaces == spaces:
                return colour
        return None

    def with_flower(self, colour: int, space: Space) -> "Forest":
        """Add a Flower. On one of its own colour, it grows a Tree."""
        if self.colours[colour] & space:
            return Forest(self.colours, self.trees | space, self.animals)
        colours = list(self.colours)
        colours[colour] |= space
        return Forest(tuple(colours), self.trees, self.animals)

    def without_flower(self, space: Space) -> "Forest":
        """Take away an uncovered Flower."""
        return Forest(tuple(flowers & ~space for flowers in self.colours), self.trees, self.animals)

    def with_animal(self, space: Space) -> "Forest":
        """Replace a Tree with an Animal."""
        return Forest(self.colours, self.trees & ~space, self.animals | space)
