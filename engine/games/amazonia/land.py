"""The ground of a jungle. Hexes are numbered in the order laid, so they never change name."""

from functools import cached_property, lru_cache
from string import ascii_lowercase

import msgspec

from engine.games.amazonia.hexes import RING, SECOND_RING, TILE, Cell, printed_place, singles
from engine.games.amazonia.pieces import BONUSES, TERRAINS
from engine.games.amazonia.printed import Footing, read_tile
from engine.masks import bits

# Empty columns beside the land on its grid, so that no shifted shape wraps round.
_MARGIN = 4
_NAMES = [tuple(f"{letter}{n + 1}" for n in range(len(TILE))) for letter in ascii_lowercase]


class Land(msgspec.Struct, frozen=True, dict=True, cache_hash=True):
    cells: tuple[Cell, ...] = ()
    names: tuple[str, ...] = ()
    """A tile's letter and 1 to 7, or `x` and a number for a Special tile that extends the land."""
    terrain: str = ""
    bonuses: tuple[str, ...] = ()
    specials: tuple[int, ...] = ()

    @cached_property
    def chart(self) -> "Chart":
        return Chart(self)


class Chart:
    """What follows from a land, as masks of its hexes."""

    def __init__(self, land: Land) -> None:
        self._terrain, self._bonuses = land.terrain, land.bonuses
        self.all = (1 << len(land.cells)) - 1
        columns, rows = zip(*land.cells, strict=True)
        left, top = min(columns) - _MARGIN, min(rows) - _MARGIN
        width = max(columns) + _MARGIN + 1 - left
        self._left: int = left
        self._top: int = top
        self.width: int = width
        # Each hex's square on a grid, where a step in any direction is a shift.
        self.squares: list[int] = [q - left + (r - top) * width for q, r in land.cells]
        self.bit_at = at = {square: 1 << index for index, square in enumerate(self.squares)}
        get = at.get
        self.near = [
            get(s - 1, 0) | get(s + 1, 0) | get(s - width, 0) | get(s + width, 0)
            | get(s - width + 1, 0) | get(s + width - 1, 0)
            for s in self.squares
        ]  # fmt: skip
        self.of = of = dict.fromkeys(TERRAINS, 0)
        for index, terrain in enumerate(land.terrain):
            of[terrain] |= 1 << index
        forest, river, marsh = of["F"], of["R"], of["M"]
        # The hexes of each choice of terrains that a footing may allow.
        self._ground = {
            **of, "FR": forest | river, "FM": forest | marsh, "RM": river | marsh, "FRM": self.all
        }  # fmt: skip
        self._around: dict[int, int] = {}
        self._homes: dict[int, int] = {}
        self._pairs: dict[Footing, list[int]] = {}

    @cached_property
    def habitats(self) -> list[int]:
        return [part for mask in self.of.values() for part in self.parts(mask)]

    @cached_property
    def marked(self) -> dict[str, int]:
        """The hexes that show each bonus."""
        marked = dict.fromkeys(("", *BONUSES), 0)
        for index, bonus in enumerate(self._bonuses):
            marked[bonus] |= 1 << index
        return marked

    @cached_property
    def edge(self) -> int:
        return sum(1 << index for index, near in enumerate(self.near) if near.bit_count() < 6)

    @cached_property
    def tile_spots(self) -> list[Cell]:
        """Where a tile's centre may go: on no hex, and touching two. In reading order."""
        return self._spots(SECOND_RING, ((0, 0), *RING))

    @cached_property
    def special_spots(self) -> list[Cell]:
        return self._spots(RING, ((0, 0),))

    def _spots(self, touching: tuple[Cell, ...], covered: tuple[Cell, ...]) -> list[Cell]:
        grid, width = sum([1 << square for square in self.squares]), self.width

        def moved(offsets: tuple[Cell, ...]) -> list[int]:
            shifts = [q + r * width for q, r in offsets]
            return [grid << shift if shift > 0 else grid >> -shift for shift in shifts]

        once = twice = 0
        for shifted in moved(touching):
            twice |= once & shifted
            once |= shifted
        for shifted in moved(covered):
            twice &= ~shifted
        return [(s % width + self._left, s // width + self._top) for s in bits(twice)]

    def beside(self, cell: Cell) -> int:
        """Return the hexes next to a cell that is just off the land."""
        square = self.square_of(cell)
        return sum([self.bit_at.get(square + q + r * self.width, 0) for q, r in RING])

    def square_of(self, cell: Cell) -> int:
        """Return the square of a cell that is on the land or near it."""
        return cell[0] - self._left + (cell[1] - self._top) * self.width

    def grid(self, mask: int) -> int:
        """Lay hexes out on the grid."""
        return sum([1 << self.squares[index] for index in bits(mask)])

    def parts(self, mask: int) -> list[int]:
        """Split hexes into their connected groups."""
        parts, near = [], self.near
        while mask:
            part = fresh = mask & -mask
            while fresh:
                lowest = fresh & -fresh
                found = near[lowest.bit_length() - 1] & mask & ~part
                part |= found
                fresh ^= lowest | found
            parts.append(part)
            mask ^= part
        return parts

    def around(self, site: int) -> int:
        """Return the hexes next to one Life's site, or to one habitat."""
        if (found := self._around.get(site)) is None:
            found = 0
            for index in bits(site):
                found |= self.near[index]
            found = self._around[site] = found & ~site
        return found

    def home(self, site: int) -> int:
        """Return the one or two habitats that a Life's site is in."""
        if (found := self._homes.get(site)) is None:
            found = 0
            for habitat in self.habitats:
                if habitat & site:
                    found |= habitat
            self._homes[site] = found
        return found

    def has_site(self, footing: Footing, within: int) -> bool:
        """Tell whether some hexes hold a site that meets a terrain condition."""
        hexes, same = footing
        first = self._ground[hexes[0]] & within
        if len(hexes) == 1:
            return first != 0
        second = self._ground[hexes[1]]
        while first:
            index = first.bit_length() - 1
            if self.near[index] & within & (self.of[self._terrain[index]] if same else second):
                return True
            first ^= 1 << index
        return False

    def sites(self, footing: Footing, within: int) -> list[int]:
        """Return every hex, or pair of hexes, among some that meets a terrain condition."""
        if len(footing.hexes) == 1:
            return singles(self._ground[footing.hexes[0]] & within)
        if (pairs := self._pairs.get(footing)) is None:
            pairs = self._pairs[footing] = self._pairs_on(footing)
        return [pair for pair in pairs if pair & within == pair]

    def _pairs_on(self, footing: Footing) -> list[int]:
        first, second = self._ground[footing.hexes[0]], self._ground[footing.hexes[1]]
        pairs = []
        for index, near in enumerate(self.near):
            high = 1 << index
            fits = (second if high & first else 0) | (first if high & second else 0)
            if footing.same:
                fits &= self.of[self._terrain[index]]
            if lower := near & fits & (high - 1):
                for low in singles(lower):
                    pairs.append(high | low)
        return pairs


@lru_cache(maxsize=256)
def with_tile(land: Land, tile: str, centre: Cell, turns: int) -> Land:
    """Add a Terrain tile, turned clockwise by sixths."""
    terrain, bonuses = _turned(tile, turns)
    laid = len([name for name in land.names if name[0] != "x"]) // len(TILE)
    return Land(
        land.cells + tuple([(centre[0] + q, centre[1] + r) for q, r in TILE]),
        land.names + _NAMES[laid],
        land.terrain + terrain,
        land.bonuses + bonuses,
        land.specials,
    )


@lru_cache(maxsize=512)
def _turned(tile: str, turns: int) -> tuple[str, tuple[str, ...]]:
    """Return a turned tile's terrain and bonuses, in reading order."""
    face, places = read_tile(tile), [printed_place(offset, turns) for offset in TILE]
    return "".join(face.terrain[at] for at in places), tuple(face.bonuses[at] for at in places)


@lru_cache(maxsize=256)
def with_special(land: Land, terrain: str, cell: Cell) -> Land:
    """Cover a hex, and its bonus, with a Special tile; or extend the land with one."""
    cells, names = land.cells, land.names
    if cell not in cells:
        cells += (cell,)
        names += (f"x{1 + sum(name[0] == 'x' for name in names)}",)
    index = cells.index(cell)
    return Land(
        cells,
        names,
        land.terrain[:index] + terrain + land.terrain[index + 1 :],
        (*land.bonuses[:index], "", *land.bonuses[index + 1 :]),
        tuple(sorted({*land.specials, index})),
    )
