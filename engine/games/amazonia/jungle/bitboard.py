"""A land's hexes on a grid of squares, where a step in any direction is a shift."""

from collections.abc import Iterator, Sequence

from engine.games.amazonia.components.hexes import RING, Cell
from engine.kit.masks import bits

# Empty columns beside the land, so that no shifted shape wraps round.
_MARGIN = 4
# More of them, so that a land seldom outgrows its grid.
_ROOM = 4


class Bitboard:
    __slots__ = ("_filled", "_left", "_top", "hex_at", "near", "squares", "width")

    def __init__(self, cells: Sequence[Cell]) -> None:
        columns = [q for q, _ in cells]
        self._left = min(columns) - _MARGIN - _ROOM
        self._top = min([r for _, r in cells]) - _MARGIN - _ROOM
        self.width = max(columns) + _MARGIN + _ROOM + 1 - self._left
        self._filled = 0
        self.squares: list[int] = []
        self.hex_at: dict[int, int] = {}
        # The mask of each hex's neighbours.
        self.near: list[int] = []
        self._lay(cells)

    def grown(self, cells: Sequence[Cell]) -> "Bitboard":
        """Return the grid of some cells, the first of which are this grid's."""
        if not (added := cells[len(self.squares) :]):
            return self
        for q, r in added:
            if not _MARGIN <= q - self._left < self.width - _MARGIN or r - self._top < _MARGIN:
                return Bitboard(cells)
        other = Bitboard.__new__(Bitboard)
        other._left, other._top, other.width = self._left, self._top, self.width
        other._filled, other.squares = self._filled, self.squares.copy()
        other.hex_at, other.near = self.hex_at.copy(), self.near.copy()
        other._lay(added)
        return other

    def _lay(self, cells: Sequence[Cell]) -> None:
        width, hex_at, near = self.width, self.hex_at, self.near
        steps = (-1, 1, -width, width, 1 - width, width - 1)
        for q, r in cells:
            square = q - self._left + (r - self._top) * width
            own, neighbours = 1 << len(near), 0
            for step in steps:
                if square + step in hex_at:
                    other = hex_at[square + step]
                    neighbours |= other
                    near[other.bit_length() - 1] |= own
            near.append(neighbours)
            hex_at[square] = own
            self.squares.append(square)
            self._filled |= 1 << square

    def square_of(self, cell: Cell) -> int:
        """Return the square of a cell that is on the land or near it."""
        return cell[0] - self._left + (cell[1] - self._top) * self.width

    def cell_at(self, square: int) -> Cell:
        return square % self.width + self._left, square // self.width + self._top

    def beside(self, cell: Cell) -> int:
        """Return the hexes next to a cell that is just off the land."""
        square = self.square_of(cell)
        return sum([self.hex_at.get(square + q + r * self.width, 0) for q, r in RING])

    def squares_of(self, hexes: int) -> int:
        """Turn a mask of hexes into a mask of squares."""
        return sum([1 << self.squares[index] for index in bits(hexes)])

    def spots(self, touching: Sequence[Cell], covered: Sequence[Cell]) -> "Spots":
        """Find the cells that have land at two of some offsets, and at none of some others."""
        once = twice = 0
        for shifted in self._moved(touching):
            twice |= once & shifted
            once |= shifted
        for shifted in self._moved(covered):
            twice &= ~shifted
        return Spots(self, twice)

    def _moved(self, offsets: Sequence[Cell]) -> list[int]:
        filled, width = self._filled, self.width
        return [
            filled << shift if (shift := q + r * width) > 0 else filled >> -shift
            for q, r in offsets
        ]


class Spots:
    """Cells just off a land, in reading order. A turn only counts them, and takes one."""

    __slots__ = ("_board", "_squares")

    def __init__(self, grid: Bitboard, squares: int) -> None:
        self._board, self._squares = grid, squares

    def __len__(self) -> int:
        return self._squares.bit_count()

    def __iter__(self) -> Iterator[Cell]:
        return map(self._board.cell_at, bits(self._squares))

    def __getitem__(self, place: int) -> Cell:
        squares = self._squares
        for _ in range(place):
            squares &= squares - 1
        return self._board.cell_at((squares & -squares).bit_length() - 1)
