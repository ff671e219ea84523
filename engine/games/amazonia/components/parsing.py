"""Read the short notations of values.toml.

Given bad text, each reader raises `ValueError` with a description of what it accepts.
"""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import msgspec

from engine.games.amazonia.components.hexes import Cell, is_connected
from engine.games.amazonia.components.pieces import BONUSES, RESOURCES, TERRAINS, Cost

# More than any jungle has hexes.
MAX_COUNT = 127
_LETTERS = {name: letter for letter, name in TERRAINS.items()} | {"any": "FRM"}


class Scale(msgspec.Struct, frozen=True, cache_hash=True):
    """What a count scores."""

    points: tuple[int, ...]
    """The points for each count from 0 to `MAX_COUNT`."""
    steps: tuple[tuple[int, int], ...] = ()
    """For a table such as "2:6 4:7", each least count with its points."""
    each: int = 0
    """The points for each thing counted, or for each one past the last step."""
    most: int = 0
    """The limit on the points, or 0 for none."""

    def points_for(self, count: int) -> int:
        return self.points[min(count, MAX_COUNT)]


class TerrainRule(NamedTuple):
    """The terrain that a Life needs."""

    hexes: tuple[str, ...]
    """For each hex that it covers, the letters of the terrains allowed, such as "FM"."""
    same: bool = False
    """True if both hexes must have the same terrain."""


class Shape(NamedTuple):
    points: int
    cells: tuple[Cell, ...]


class TrackBonus(NamedTuple):
    name: str
    limited: bool
    """True if only the first markers to arrive gain it."""


class Tile(NamedTuple):
    """A Terrain tile. Both fields list the centre, then the ring clockwise."""

    terrain: str
    bonuses: tuple[str, ...]


@lru_cache(maxsize=256)
def read_cost(text: str) -> Cost:
    """Read "3F 1L"."""
    parts = re.findall(r"([0-9]{1,2}) ?([clwf])", text.lower())
    amounts = {resource: int(amount) for amount, resource in parts}
    if (
        not re.fullmatch(r"([0-9]{1,2} ?[clwf][ ,+]*)+", text.strip().lower())
        or len(amounts) < len(parts)
        or not 1 <= sum(amounts.values()) <= 30
    ):
        raise ValueError('a cost of 1 to 30 in all, naming C, L, W or F once each, such as "3F 1L"')
    return tuple(amounts.get(resource, 0) for resource in RESOURCES)


@lru_cache(maxsize=256)
def read_scale(text: str) -> Scale:
    """Read "3 each max 15" or "2:6 4:7 +1"."""
    text = re.sub(r" ?: ?", ":", " ".join(text.lower().replace(",", " ").split()))
    counts = range(MAX_COUNT + 1)
    if found := re.fullmatch(r"([0-9]{1,2}) each(?: max ([1-9][0-9]?))?", text):
        each, most = int(found[1]), int(found[2] or 0)
        return Scale(tuple(min(n * each, most or n * each) for n in counts), each=each, most=most)
    found = re.fullmatch(r"((?:[0-9]{1,2}:[0-9]{1,2} ){1,12})(?:\+([0-9]{1,2}) )?", text + " ")
    steps = tuple((int(n), int(p)) for n, p in re.findall(r"(\d+):(\d+)", text)) if found else ()
    if not found or any(low[0] >= high[0] for low, high in pairwise(steps)):
        raise ValueError(
            'points such as "3 each", "3 each max 15", or up to 12 steps of rising counts, '
            '"2:6 4:7"'
        )
    each = int(found[2] or 0)
    points = (
        next((p for least, p in reversed(steps) if n >= least), 0) + each * max(0, n - steps[-1][0])
        for n in counts
    )
    return Scale(tuple(points), steps, each)


@lru_cache(maxsize=64)
def read_terrain_rule(text: str) -> TerrainRule:
    """Read "forest/marsh", "river+any" or "any+same"."""
    hexes = "".join(text.lower().split()).split("+")
    if same := hexes[1:] == ["same"]:
        hexes[1] = hexes[0]
    names = [part.split("/") for part in hexes]
    if len(hexes) > 2 or any(name not in _LETTERS for part in names for name in part):
        raise ValueError('a terrain such as "river", "forest/marsh", "forest+any" or "any+same"')
    allowed = ("".join(_LETTERS[name] for name in part) for part in names)
    return TerrainRule(tuple("".join(t for t in TERRAINS if t in part) for part in allowed), same)


@lru_cache(maxsize=64)
def read_shape(text: str) -> Shape:
    """Read "6: 0,0 1,0 2,0"."""
    text = re.sub(r" ?([:,]) ?", r"\1", " ".join(text.split()))
    found = re.fullmatch(r"([1-9][0-9]?):((?:-?[0-9],-?[0-9] ){2,6})", text + " ")
    cells = tuple((int(q), int(r)) for q, r in re.findall(r"(-?\d),(-?\d)", text))
    if not found or len(set(cells)) < len(cells) or not is_connected(cells):
        raise ValueError('points and 2 to 6 different, joined hexes, such as "6: 0,0 1,0 2,0"')
    return Shape(int(found[1]), cells)


@lru_cache(maxsize=256)
def read_tile(text: str) -> Tile:
    """Read "F FFRRMM 1:seed 4:compost"."""
    text = re.sub(r" ?: ?", ":", " ".join(text.lower().replace(",", " ").split()))
    found = re.fullmatch(rf"([frm]) ?([frm]{{6}})((?: [0-6]:(?:{'|'.join(BONUSES)}))*)", text)
    marks = re.findall(r"(\d):(\w+)", text)
    if not found or len(dict(marks)) < len(marks):
        raise ValueError(
            'a centre, a ring of six and at most one bonus to a hex, such as "F FFRRMM 1:seed"; '
            f"the bonuses are {', '.join(BONUSES)}"
        )
    bonuses = tuple(dict(marks).get(str(place), "") for place in range(7))
    return Tile((found[1] + found[2]).upper(), bonuses)


@lru_cache(maxsize=64)
def read_track_bonuses(text: str) -> tuple[TrackBonus, ...]:
    """Read "seed !draw", where "!" marks a Limited bonus."""
    words = text.lower().replace(",", " ").split()
    if len(words) > 3 or any(word.removeprefix("!") not in BONUSES for word in words):
        raise ValueError(f'up to three of {", ".join(BONUSES)}, such as "seed !draw" or ""')
    return tuple(TrackBonus(word.removeprefix("!"), limited=word[0] == "!") for word in words)
