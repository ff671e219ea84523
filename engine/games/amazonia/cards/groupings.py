"""Find the best way to share Lives out among Groupings. Each Life joins at most one."""

from collections.abc import Sequence
from functools import lru_cache

from engine.games.amazonia.components.hexes import orientations
from engine.games.amazonia.components.parsing import Shape
from engine.games.amazonia.jungle.land import LandMasks
from engine.kit.masks import bits

# A possible Grouping: its hexes and its points.
Grouping = tuple[int, int]


def most_pairs(land: LandMasks, animals: Sequence[int], plants: int) -> int:
    """Pair as many small animals as can be with a neighbouring plant each."""
    partners: dict[int, int] = {}
    taken = 0
    for animal in animals:
        choices = land.around(animal) & plants
        if spare := choices & ~taken:
            partners[spare & -spare] = choices
            taken |= spare & -spare
        elif choices:
            taken |= _make_way(choices, partners, set())
    return len(partners)


def _make_way(choices: int, partners: dict[int, int], tried: set[int]) -> int:
    """Pair an animal by moving others on. `partners` holds the choices of each plant's animal.

    Return the plant that comes into use, or 0.
    """
    for plant in (1 << index for index in bits(choices)):
        if plant not in tried:
            tried.add(plant)
            if used := _make_way(partners[plant], partners, tried) if plant in partners else plant:
                partners[plant] = choices
                return used
    return 0


@lru_cache(maxsize=256)
def _shifts(shapes: tuple[Shape, ...], width: int) -> list[tuple[int, list[int]]]:
    return [
        (shape.points, [q + r * width for q, r in cells])
        for shape in shapes
        for cells in orientations(shape.cells)
    ]


def _fits(land: LandMasks, shapes: tuple[Shape, ...], hexes: int) -> list[Grouping]:
    """List every place where a shape lies wholly on the hexes."""
    grid, hex_at, found = land.bitboard.squares_of(hexes), land.bitboard.hex_at, []
    for points, shifts in _shifts(shapes, land.bitboard.width):
        corners = grid
        for shift in shifts:
            corners &= grid >> shift
        if corners:
            found += [(sum([hex_at[c + shift] for shift in shifts]), points) for c in bits(corners)]
    return found


@lru_cache(maxsize=1024)
def small_groupings(
    land: LandMasks, shapes: tuple[Shape, ...], animals: int, plants: int
) -> tuple[int, ...]:
    """Score shapes of small animals and plants, with no more plants than animals."""
    possible = [
        (hexes, points)
        for hexes, points in _fits(land, shapes, animals | plants)
        if 0 < (hexes & plants).bit_count() <= (hexes & animals).bit_count()
    ]
    return _Packing(land, possible, animals).best(possible)


@lru_cache(maxsize=1024)
def large_groupings(
    land: LandMasks,
    shapes: tuple[Shape, ...],
    leaders: tuple[int, ...],
    partners: int,
    large: tuple[int, ...],
    copied: tuple[int, ...] | None,
) -> tuple[int, ...]:
    """Score shapes of one leader and whole partners.

    `copied` is what a Scenery card adds for the best Grouping, which can change the best split.
    """
    all_leaders = sum(leaders)
    possible = [
        (hexes, points)
        for hexes, points in _fits(land, shapes, all_leaders | partners)
        if hexes & all_leaders in leaders
        and hexes & partners
        and all(hexes & site in (0, site) for site in large)
    ]
    packing = _Packing(land, possible, all_leaders)
    best = packing.best(possible)
    if copied and best:
        for hexes, points in possible:
            if copied[points] > copied[max(best)]:
                other = (points, *packing.best([g for g in possible if not g[0] & hexes]))
                if sum(other) + copied[max(other)] > sum(best) + copied[max(best)]:
                    best = other
    return best


@lru_cache(maxsize=4096)
def ceiling(recipes: tuple[tuple[int, int, int], ...], leading: int, other: int) -> int:
    """Return the most that so many hexes could score if they could be moved about."""
    return max(
        (
            points + ceiling(recipes, leading - leaders, other - others)
            for leaders, others, points in recipes
            if leaders <= leading and others <= other
        ),
        default=0,
    )


class _Packing:
    """An exact search: settle the first animal in a sweep of the land, and remember each rest."""

    def __init__(self, land: LandMasks, possible: list[Grouping], leading: int) -> None:
        possible.sort(key=lambda grouping: (-grouping[1], (grouping[0] & leading).bit_count()))
        self._leading = leading
        self._sweep = [
            1 << index for index in sorted(bits(leading), key=land.bitboard.squares.__getitem__)
        ]
        recipes = {((h & leading).bit_count(), (h & ~leading).bit_count(), p) for h, p in possible}
        self._recipes = tuple(sorted(recipes))
        self._known: dict[int, tuple[int, ...]] = {0: ()}

    def _at_most(self, hexes: int) -> int:
        leading = (hexes & self._leading).bit_count()
        return ceiling(self._recipes, leading, hexes.bit_count() - leading)

    def best(self, possible: list[Grouping], beat: int = -1) -> tuple[int, ...]:
        """Return the points of the best Groupings, or nothing if they cannot top `beat`."""
        usable = 0
        for hexes, _ in possible:
            usable |= hexes
        if usable in self._known:
            return self._known[usable]
        if (most := self._at_most(usable)) <= beat:
            return ()
        first = next(bit for bit in self._sweep if bit & usable)
        others = [grouping for grouping in possible if not grouping[0] & first]
        best: tuple[int, ...] = ()
        total = 0
        for hexes, points in possible:
            if hexes & first and points + self._at_most(usable & ~hexes) > total:
                rest = self.best([g for g in others if not g[0] & hexes], total - points)
                if points + sum(rest) > total:
                    best, total = (points, *rest), points + sum(rest)
                    if total == most:
                        break
        else:
            if sum(rest := self.best(others, total)) > total:
                best = rest
        self._known[usable] = best
        return best
