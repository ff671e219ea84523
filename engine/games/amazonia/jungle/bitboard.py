"""A land's cells as bits in rows of equal width, so that a shift moves all of them at once.

A cell's bit number is its "square". The land's own hex numbers are in the order laid instead.
"""

from collections.abc import Sequence

from engine.games.amazonia.components.hexes import Cell
from engine.kit.masks import Mask, bits, mask_of

# Empty rows and columns around the land, so that a shifted shape never wraps to another row.
_MARGIN = 8


class Bitboard:
    """Finds where a shape fits on a land, and where a tile fits beside it."""

    def __init__(self, cells: Sequence[Cell]) -> None:
        self._left = min(q for q, _ in cells) - _MARGIN
        self._top = min(r for _, r in cells) - _MARGIN
        self.width = max(q for q, _ in cells) + _MARGIN + 1 - self._left
        # The square of each hex, and for each of those squares, the mask of its hex.
        self.squares = [q - self._left + (r - self._top) * self.width for q, r in cells]
        self.hex_at = {square: 1 << index for index, square in enumerate(self.squares)}

    def squares_of(self, hexes: Mask) -> Mask:
        """Turn a mask of hexes into a mask of squares."""
        return mask_of(self.squares[index] for index in bits(hexes))

    def spots(self, *, touching: Sequence[Cell], covering: Sequence[Cell]) -> list[Cell]:
        """List the cells where a piece could be added, in reading order.

        Such a cell has land at two or more of the offsets `touching`, and at none of `covering`.
        """
        touched_once = touched_twice = 0
        for squares in self._with_land_at(touching):
            touched_twice |= touched_once & squares
            touched_once |= squares
        for squares in self._with_land_at(covering):
            touched_twice &= ~squares
        return [
            (square % self.width + self._left, square // self.width + self._top)
            for square in bits(touched_twice)
        ]

    def _with_land_at(self, offsets: Sequence[Cell]) -> list[Mask]:
        """For each offset, return the squares that have land at that offset from them."""
        land = mask_of(self.squares)
        shifts = [q + r * self.width for q, r in offsets]
        return [land >> shift if shift > 0 else land << -shift for shift in shifts]
