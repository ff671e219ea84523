"""The two maps: hexes, the pairs of them that crew stand on, and what each pair touches."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

import msgspec

from engine.games.wondrous.components.constants import LETTERS, NET_HABITAT, RESOURCES, SPECIALS
from engine.kit.masks import Mask

PLAIN, MOUNTAIN, LAKE = ".", "^", "~"
# Each time token shows one of these marks, and lays eggs on the hexes that bear it.
MARKS = "oxvst"
# The large island, read from the rulebook's picture, a row to a line. Each hex is written as its
# column (in half hexes), its terrain or habitat letter (N gives a net), and then any time token's
# mark or sign from `_SPECIAL_OF_SIGN`.
_ROWS = (
    "24~t",
    "9~s 21F 23^ 25. 27C",
    "6F 8. 10.v 12F+ 18~s 20. 22.x 24~t 26.v",
    "3M% 5^ 7^ 9F! 11. 13. 15C 21M 23^ 25^ 27L",
    "0~t 2^ 4. 6~o 10.x 12~v 14^ 18M+ 20. 24~o",
    "1^ 3~v 5.t 9~o 11. 13^ 15~t 17. 19.s 21~x",
    "0F 2. 4. 6C! 8^ 10^ 12L% 16. 18~t 20^",
    "3C+ 5.v 7. 9C 15L+ 17.o 19^ 21N$",
    "6~s 16. 18~x",
    "15L",
)
_SPECIAL_OF_SIGN = {"+": "food", "%": "flip1", "!": "sweep", "$": "points"}
# As (rows down, columns across).
_NEIGHBOUR_OFFSETS = ((0, 2), (1, -1), (1, 1), (0, -2), (-1, 1), (-1, -1))
# With four players, these hexes begin with a tile and with eggs.
FOUR_PLAYER_TILE, FOUR_PLAYER_EGGS = "c13", ("e8", "f1")


class Hex(NamedTuple):
    name: str
    """Its row's letter and its place in the row: `c5`."""
    row: int
    column: int
    terrain: str
    mark: str
    """One of `MARKS`, or empty."""
    bit: Mask
    """This hex alone, as a mask."""


class Habitat(NamedTuple):
    resource: int
    """The resource that it gives, or `NET_HABITAT`."""
    special: str
    """A key of `SPECIALS`, or empty."""

    @property
    def title(self) -> str:
        return "Net" if self.resource == NET_HABITAT else RESOURCES[self.resource]

    @property
    def effect(self) -> str:
        """Its special effect in a few words."""
        return f"+1 {self.title}" if self.special == "food" else SPECIALS[self.special]


class Spot(msgspec.Struct, frozen=True):
    """Two adjoining hexes of land, where a crew piece can stand."""

    name: str
    hexes: tuple[str, str]
    mask: Mask
    around: tuple[str, ...]
    """The hexes that touch it."""
    around_mask: Mask
    ends: tuple[str, ...]
    """The hexes in line with it, one beyond each end."""
    on_mountain: bool


class Island:
    """One side of the board, without tiles."""

    def __init__(self, large: bool) -> None:
        self.hexes: dict[str, Hex] = {}
        self.habitats: dict[str, Habitat] = {}
        for row, line in enumerate(_ROWS):
            for entry in line.split():
                signs = entry.lstrip("0123456789")
                column = int(entry.removesuffix(signs))
                # The small island is the large one without its east end.
                if large or column < (18 if row < 3 else 23):
                    self._add(row, column, signs[0], signs[1:])
        self._at = {(hex.row, hex.column): hex for hex in self.hexes.values()}
        land = [hex for hex in self.hexes.values() if hex.terrain in (PLAIN, MOUNTAIN)]
        spots = [
            self._spot(first, second)
            for first in land
            for second in self.neighbours(first)
            if second in land and second.bit > first.bit
        ]
        self.spots = {spot.name: spot for spot in spots}
        self.lakes = tuple(name for name, hex in self.hexes.items() if hex.terrain == LAKE)

    def _add(self, row: int, column: int, terrain: str, sign: str) -> None:
        name = f"{'abcdefghij'[row]}{column // 2 + 1}"
        mark = "" if sign in _SPECIAL_OF_SIGN else sign
        self.hexes[name] = Hex(name, row, column, terrain, mark, 1 << len(self.hexes))
        if terrain.isalpha():
            self.habitats[name] = Habitat(
                (LETTERS + "N").index(terrain), _SPECIAL_OF_SIGN.get(sign, "")
            )

    def neighbours(self, hex: Hex) -> list[Hex]:
        """Return the hexes that touch one."""
        places = ((hex.row + down, hex.column + across) for down, across in _NEIGHBOUR_OFFSETS)
        return [self._at[place] for place in places if place in self._at]

    def mask_of(self, names: Iterable[str]) -> Mask:
        """Return these different hexes as a mask."""
        return sum(self.hexes[name].bit for name in names)

    def _spot(self, first: Hex, second: Hex) -> Spot:
        around = sorted({*self.neighbours(first), *self.neighbours(second)} - {first, second})
        beyond = (
            (2 * near.row - far.row, 2 * near.column - far.column)
            for near, far in ((first, second), (second, first))
        )
        return Spot(
            f"{first.name}+{second.name}",
            (first.name, second.name),
            first.bit | second.bit,
            tuple(hex.name for hex in around),
            sum(hex.bit for hex in around),
            tuple(self._at[place].name for place in beyond if place in self._at),
            MOUNTAIN in (first.terrain, second.terrain),
        )


@cache
def island(*, large: bool) -> Island:
    """Return the map for 3-4 players, or the one for 1-2."""
    return Island(large)


@cache
def habitat_of(tile: str) -> Habitat:
    """Read a tile's name: `L-pouch`."""
    return Habitat(LETTERS.index(tile[0]), tile[2:])


class Surroundings(NamedTuple):
    """What a spot touches."""

    habitats: tuple[int, ...]
    """The resource of each habitat, in order."""
    specials: tuple[str, ...]
    """The hexes that have a special effect."""


# Cached so that the many maps in memory share equal results.
@lru_cache(maxsize=4096)
def _surroundings(touched: tuple[tuple[str, Habitat], ...]) -> Surroundings:
    return Surroundings(
        tuple(sorted(habitat.resource for _, habitat in touched)),
        tuple(name for name, habitat in touched if habitat.special),
    )


class Terrain:
    """A map with the tiles laid so far."""

    def __init__(self, large: bool, tiles: tuple[tuple[str, str], ...]) -> None:
        self.island = land = island(large=large)
        self.habitats = land.habitats | {name: habitat_of(tile) for name, tile in tiles}
        self.lakes = tuple(name for name in land.lakes if name not in self.habitats)
        self.near: dict[str, Surroundings] = {}
        """By spot name."""
        spots = list(land.spots.values())
        if tiles:
            # Only the spots around the newest tile differ from the map before it.
            self.near |= terrain(large=large, tiles=tiles[:-1]).near
            spots = [spot for spot in spots if tiles[-1][0] in spot.around]
        for spot in spots:
            touched = ((name, self.habitats[name]) for name in spot.around if name in self.habitats)
            self.near[spot.name] = _surroundings(tuple(touched))


@lru_cache(maxsize=512)
def terrain(*, large: bool, tiles: tuple[tuple[str, str], ...]) -> Terrain:
    """Return the map with these (hex, tile) pairs on it."""
    return Terrain(large, tiles)
