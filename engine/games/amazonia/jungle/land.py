"""The ground of a jungle. Hexes are numbered in the order laid, so they never change name."""

from functools import cached_property, lru_cache
from string import ascii_lowercase

import msgspec

from engine.games.amazonia.components.hexes import RING, SECOND_RING, TILE, Cell, printed_place
from engine.games.amazonia.components.parsing import TerrainRule, read_tile
from engine.games.amazonia.components.pieces import BONUSES
from engine.games.amazonia.jungle.bitboard import Bitboard, Spots
from engine.kit.masks import single_bits

_NAMES = [tuple(f"{letter}{n + 1}" for n in range(len(TILE))) for letter in ascii_lowercase]
_IS_FOREST, _IS_RIVER = bytes.maketrans(b"FRM", b"100"), bytes.maketrans(b"FRM", b"010")


class Land(msgspec.Struct, frozen=True, dict=True, cache_hash=True):
    cells: tuple[Cell, ...] = ()
    names: tuple[str, ...] = ()
    """A tile's letter and 1 to 7, or `x` and a number for a Special tile that extends the land."""
    terrain: str = ""
    bonuses: tuple[str, ...] = ()
    specials: tuple[int, ...] = ()

    @cached_property
    def masks(self) -> "LandMasks":
        return LandMasks(self)


class LandMasks:
    """What follows from a land, as masks of its hexes."""

    def __init__(self, land: Land, earlier: "LandMasks | None" = None) -> None:
        """`earlier` is the chart of a land that this one grew from."""
        self._terrain, self._bonuses = land.terrain, land.bonuses
        self.all = (1 << len(land.cells)) - 1
        self.bitboard: Bitboard = (
            earlier.bitboard.grown(land.cells) if earlier else Bitboard(land.cells)
        )
        self.neighbours = self.bitboard.near
        backwards = land.terrain[::-1].encode()
        forest = int(backwards.translate(_IS_FOREST), 2)
        river = int(backwards.translate(_IS_RIVER), 2)
        marsh = self.all ^ forest ^ river
        self.terrain = {"F": forest, "R": river, "M": marsh}
        # The hexes of each choice of terrains that a footing may allow.
        self.allowed = {
            **self.terrain,
            "FR": forest | river, "FM": forest | marsh, "RM": river | marsh, "FRM": self.all,
        }  # fmt: skip
        self._around: dict[int, int] = {}
        self._homes: dict[int, int] = {}
        self._pairs: dict[TerrainRule, list[int]] = {}

    @cached_property
    def habitats(self) -> list[int]:
        forest, river, marsh = self.terrain.values()
        return (
            self.connected_groups(forest)
            + self.connected_groups(river)
            + self.connected_groups(marsh)
        )

    @cached_property
    def with_bonus(self) -> dict[str, int]:
        """The hexes that show each bonus."""
        marked = dict.fromkeys(("", *BONUSES), 0)
        for index, bonus in enumerate(self._bonuses):
            marked[bonus] |= 1 << index
        return marked

    @cached_property
    def edge(self) -> int:
        return sum(1 << index for index, near in enumerate(self.neighbours) if near.bit_count() < 6)

    @cached_property
    def tile_spots(self) -> Spots:
        """Where a tile's centre may go: on no hex, and touching two. In reading order."""
        return self.bitboard.spots(SECOND_RING, ((0, 0), *RING))

    @cached_property
    def special_spots(self) -> Spots:
        return self.bitboard.spots(RING, ((0, 0),))

    def connected_groups(self, mask: int) -> list[int]:
        """Split hexes into their connected groups."""
        parts, near = [], self.neighbours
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
        """Return the hexes next to a Life's site, or to any other hexes."""
        if (found := self._around.get(site)) is None:
            found, left = 0, site
            while left:
                index = left.bit_length() - 1
                found |= self.neighbours[index]
                left ^= 1 << index
            found = self._around[site] = found & ~site
        return found

    def habitats_of(self, site: int) -> int:
        """Return the habitats that a Life's site, or any other hexes, are in."""
        if (found := self._homes.get(site)) is None:
            found = 0
            for habitat in self.habitats:
                if habitat & site:
                    found |= habitat
            self._homes[site] = found
        return found

    def has_pair(self, terrain_rule: TerrainRule, within: int) -> bool:
        """Tell whether some hexes hold a pair that meets a large Animal's terrain condition."""
        hexes, same = terrain_rule
        first, second = self.allowed[hexes[0]] & within, self.allowed[hexes[1]]
        while first:
            index = first.bit_length() - 1
            if (
                self.neighbours[index]
                & within
                & (self.terrain[self._terrain[index]] if same else second)
            ):
                return True
            first ^= 1 << index
        return False

    def sites(self, terrain_rule: TerrainRule, within: int) -> list[int]:
        """Return every hex, or pair of hexes, among some that meets a terrain condition."""
        if len(terrain_rule.hexes) == 1:
            return single_bits(self.allowed[terrain_rule.hexes[0]] & within)
        if (pairs := self._pairs.get(terrain_rule)) is None:
            pairs = self._pairs[terrain_rule] = self._pairs_on(terrain_rule)
        return [pair for pair in pairs if pair & within == pair]

    def _pairs_on(self, terrain_rule: TerrainRule) -> list[int]:
        first, second = self.allowed[terrain_rule.hexes[0]], self.allowed[terrain_rule.hexes[1]]
        pairs = []
        for index, near in enumerate(self.neighbours):
            high = 1 << index
            fits = (second if high & first else 0) | (first if high & second else 0)
            if terrain_rule.same:
                fits &= self.terrain[self._terrain[index]]
            if lower := near & fits & (high - 1):
                for low in single_bits(lower):
                    pairs.append(high | low)
        return pairs


def _charted(land: Land, earlier: Land) -> Land:
    vars(land)["masks"] = LandMasks(land, earlier.masks if earlier.cells else None)
    return land


def with_tile(land: Land, tile: str, centre: Cell, turns: int) -> Land:
    """Add a Terrain tile, turned clockwise by sixths."""
    terrain, bonuses = _turned(tile, turns)
    laid = len([name for name in land.names if name[0] != "x"]) // len(TILE)
    grown = Land(
        land.cells + tuple([(centre[0] + q, centre[1] + r) for q, r in TILE]),
        land.names + _NAMES[laid],
        land.terrain + terrain,
        land.bonuses + bonuses,
        land.specials,
    )
    return _charted(grown, land)


@lru_cache(maxsize=512)
def _turned(tile: str, turns: int) -> tuple[str, tuple[str, ...]]:
    """Return a turned tile's terrain and bonuses, in reading order."""
    face, places = read_tile(tile), [printed_place(offset, turns) for offset in TILE]
    return "".join(face.terrain[at] for at in places), tuple(face.bonuses[at] for at in places)


@lru_cache(maxsize=128)
def single_tile(tile: str) -> Land:
    return with_tile(Land(), tile, (0, 0), 0)


def with_special(land: Land, terrain: str, cell: Cell) -> Land:
    """Cover a hex, and its bonus, with a Special tile; or extend the land with one."""
    cells, names = land.cells, land.names
    if cell not in cells:
        cells += (cell,)
        names += (f"x{1 + ''.join(names).count('x')}",)
    index = cells.index(cell)
    changed = Land(
        cells,
        names,
        land.terrain[:index] + terrain + land.terrain[index + 1 :],
        (*land.bonuses[:index], "", *land.bonuses[index + 1 :]),
        tuple(sorted({*land.specials, index})),
    )
    return _charted(changed, land)
