"""What stands on one player's boards."""

import msgspec


class Forest(msgspec.Struct, frozen=True, gc=False):
    """Sets of spaces, as in `grid`. A Tree or an Animal always stands on a Flower."""

    colours: tuple[int, ...] = (0, 0, 0, 0, 0)
    """The Flowers of each colour, covered or not."""
    trees: int = 0
    animals: int = 0

    @property
    def flowers(self) -> int:
        return sum(self.colours)

    @property
    def covered(self) -> int:
        return self.trees | self.animals

    def colour_at(self, spaces: int) -> int | None:
        """Return the colour of the Flowers on these spaces, if every one has the same."""
        for colour, flowers in enumerate(self.colours):
            if flowers & spaces == spaces:
                return colour
        return None

    def planted(self, colour: int, space: int) -> "Forest":
        """Add a Flower. On one of its own colour, it grows a Tree."""
        if self.colours[colour] & space:
            return Forest(self.colours, self.trees | space, self.animals)
        colours = list(self.colours)
        colours[colour] |= space
        return Forest(tuple(colours), self.trees, self.animals)

    def uprooted(self, space: int) -> "Forest":
        """Take away an uncovered Flower."""
        return Forest(tuple(flowers & ~space for flowers in self.colours), self.trees, self.animals)

    def with_animal(self, space: int) -> "Forest":
        """Replace a Tree with an Animal."""
        return Forest(self.colours, self.trees ^ space, self.animals | space)
