"""The ground of a jungle. Hexes are numbered in the order laid, so they never change name."""

from functools import cached_property, lru_cache
from string import ascii_lowercase
from typing import TypeAlias

import msgspec

from engine.games.amazonia.components.hexes import RING, SECOND_RING, TILE, Cell, printed_place
from engine.games.amazonia.components.parsing import TerrainRule, read_tile
from engine.games.amazonia.components.pieces import BONUSES, TERRAINS
from engine.games.amazonia.jungle.bitboard import Bitboard
from engine.kit.masks import Mask, bits, lowest_bit, lowest_index, mask_of, single_bits

Site: TypeAlias = Mask
"""The hex, or the two hexes, that one Life covers."""

# Special tiles that extend the land are named x1, x2 and so on.
EXTENSION = "x"


class Land(msgspec.Struct, frozen=True, dict=True, cache_hash=True):
    """`cells`, `names`, `terrain` and `bonuses` each have one entry for each hex."""

    cells: tuple[Cell, ...] = ()
    names: tuple[str, ...] = ()
    """A tile's letter and 1 to 7, or `x` and a number for a Special tile that extends the land."""
    terrain: str = ""
    bonuses: tuple[str, ...] = ()
    """The Placement Bonus printed on the hex, or an empty string."""
    specials: tuple[int, ...] = ()
    """The hexes that are Special tiles."""

    @cached_property
    def masks(self) -> "LandMasks":
        return LandMasks(self)


class LandMasks:
    """A land's terrains, neighbours and habitats, as masks of its hexes."""

    def __init__(self, land: Land) -> None:
        self._cells, self._letters, self._bonuses = land.cells, land.terrain, land.bonuses
        self.all: Mask = (1 << len(land.cells)) - 1
        self.index_at = {cell: index for index, cell in enumerate(land.cells)}
        self.neighbours = [self.beside(cell) for cell in land.cells]
        self.terrain: dict[str, Mask] = dict.fromkeys(TERRAINS, 0)
        for index, letter in enumerate(land.terrain):
            self.terrain[letter] |= 1 << index
        # Scoring asks about the same sites many times, so the answers are kept.
        self._around: dict[Mask, Mask] = {}
        self._habitats_of: dict[Mask, Mask] = {}
        self._sites: dict[TerrainRule, list[Site]] = {}

    @cached_property
    def bitboard(self) -> Bitboard:
        return Bitboard(self._cells)

    @cached_property
    def habitats(self) -> list[Mask]:
        """Each connected group of one terrain."""
        return [group for hexes in self.terrain.values() for group in self.connected_groups(hexes)]

    @cached_property
    def with_bonus(self) -> dict[str, Mask]:
        """The hexes that show each bonus."""
        hexes = dict.fromkeys(BONUSES, 0)
        for index, bonus in enumerate(self._bonuses):
            if bonus:
                hexes[bonus] |= 1 << index
        return hexes

    @cached_property
    def edge(self) -> Mask:
        """The hexes that lack a neighbour on some side."""
        return mask_of(i for i, near in enumerate(self.neighbours) if near.bit_count() < len(RING))

    @cached_property
    def tile_spots(self) -> list[Cell]:
        """Where a tile's centre may go, so that the tile touches two hexes and covers none."""
        return self.bitboard.spots(touching=SECOND_RING, covering=TILE)

    @cached_property
    def special_spots(self) -> list[Cell]:
        """Where a Special tile may extend the land."""
        return self.bitboard.spots(touching=RING, covering=[(0, 0)])

    def beside(self, cell: Cell) -> Mask:
        """Return the hexes next to a cell, which may be off the land."""
        q, r = cell
        hexes = 0
        for dq, dr in RING:
            if (index := self.index_at.get((q + dq, r + dr))) is not None:
                hexes |= 1 << index
        return hexes

    def connected_groups(self, hexes: Mask) -> list[Mask]:
        """Split hexes into their connected groups."""
        groups = []
        while hexes:
            group = to_visit = lowest_bit(hexes)
            while to_visit:
                index = lowest_index(to_visit)
                found = self.neighbours[index] & hexes & ~group
                group |= found
                to_visit = (to_visit & ~(1 << index)) | found
            groups.append(group)
            hexes &= ~group
        return groups

    def around(self, hexes: Mask) -> Mask:
        """Return the other hexes that are next to any of these."""
        if hexes not in self._around:
            found = 0
            for index in bits(hexes):
                found |= self.neighbours[index]
            self._around[hexes] = found & ~hexes
        return self._around[hexes]

    def habitats_of(self, hexes: Mask) -> Mask:
        """Return all the hexes of the habitats that these are in."""
        if hexes not in self._habitats_of:
            found = 0
            for habitat in self.habitats:
                if habitat & hexes:
                    found |= habitat
            self._habitats_of[hexes] = found
        return self._habitats_of[hexes]

    def sites(self, rule: TerrainRule) -> list[Site]:
        """List every hex, or pair of hexes, that meets a terrain rule, whether empty or not."""
        if rule not in self._sites:
            allowed = [sum(self.terrain[letter] for letter in letters) for letters in rule.hexes]
            if len(allowed) == 1:
                self._sites[rule] = single_bits(allowed[0])
            else:
                self._sites[rule] = self._pairs(allowed[0], allowed[1], same=rule.same)
        return self._sites[rule]

    def _pairs(self, first: Mask, second: Mask, *, same: bool) -> list[Site]:
        """List the pairs of neighbours with one hex in `first` and the other in `second`."""
        pairs = []
        for index, neighbours in enumerate(self.neighbours):
            own = 1 << index
            partners = (second if own & first else 0) | (first if own & second else 0)
            if same:
                partners &= self.terrain[self._letters[index]]
            # Looking only at lower hexes finds each pair once.
            lower_hexes = own - 1
            if partners := partners & neighbours & lower_hexes:
                pairs += [own | partner for partner in single_bits(partners)]
        return pairs


@lru_cache(maxsize=64)
def with_tile(land: Land, tile: str, centre: Cell, turns: int) -> Land:
    """Add a Terrain tile, turned clockwise by `turns` sixths of a circle."""
    face = read_tile(tile)
    places = [printed_place(offset, turns) for offset in TILE]
    letter = ascii_lowercase[(len(land.cells) - _extensions(land)) // len(TILE)]
    return Land(
        land.cells + tuple((centre[0] + q, centre[1] + r) for q, r in TILE),
        land.names + tuple(f"{letter}{number}" for number in range(1, len(TILE) + 1)),
        land.terrain + "".join(face.terrain[place] for place in places),
        land.bonuses + tuple(face.bonuses[place] for place in places),
        land.specials,
    )


@lru_cache(maxsize=128)
def single_tile(tile: str) -> Land:
    """Return a land of just one tile."""
    return with_tile(Land(), tile, (0, 0), turns=0)


def with_special(land: Land, terrain: str, cell: Cell) -> Land:
    """Cover a hex, and its bonus, with a Special tile; or extend the land with one."""
    cells, names = land.cells, land.names
    if cell not in cells:
        cells += (cell,)
        names += (f"{EXTENSION}{_extensions(land) + 1}",)
    index = cells.index(cell)
    return Land(
        cells,
        names,
        land.terrain[:index] + terrain + land.terrain[index + 1 :],
        (*land.bonuses[:index], "", *land.bonuses[index + 1 :]),
        tuple(sorted({*land.specials, index})),
    )


def _extensions(land: Land) -> int:
    """Count the Special tiles that extend the land."""
    return sum(name.startswith(EXTENSION) for name in land.names)
