"""Find the best way to share Lives out among Groupings. Each Life joins at most one."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.games.amazonia.components.hexes import orientations
from engine.games.amazonia.components.parsing import Shape
from engine.games.amazonia.jungle.land import LandMasks, Site
from engine.kit.masks import Mask, bits, lowest_bit, single_bits


class Grouping(NamedTuple):
    """Hexes whose Lives could score together."""

    hexes: Mask
    points: int


class _Recipe(NamedTuple):
    """What a Grouping is made of, wherever it lies."""

    own_hexes: int
    """How many of its hexes hold the species that scores."""
    other_hexes: int
    points: int


def most_pairs(land: LandMasks, animals: Sequence[Site], plants: Mask) -> int:
    """Count the most pairs of a small animal and a neighbouring plant (a maximum matching)."""
    # For each plant in a pair, all the plants next to the animal that it is paired with.
    choices_of: dict[Site, Mask] = {}
    for animal in animals:
        choices = land.around(animal) & plants
        paired = sum(choices_of)
        if unpaired := choices & ~paired:
            choices_of[lowest_bit(unpaired)] = choices
        elif choices:
            _pair_by_moving_others(choices, choices_of, tried=set())
    return len(choices_of)


def _pair_by_moving_others(choices: Mask, choices_of: dict[Site, Mask], tried: set[Site]) -> bool:
    """Give an animal one of its plants, by finding another for the animal that has it."""
    for plant in single_bits(choices):
        if plant not in tried:
            tried.add(plant)
            if plant not in choices_of or _pair_by_moving_others(
                choices_of[plant], choices_of, tried
            ):
                choices_of[plant] = choices
                return True
    return False


@lru_cache(maxsize=256)
def _shifts(shape: Shape, width: int) -> list[list[int]]:
    """For each orientation of a shape, list its hexes as shifts on a bitboard of some width."""
    return [[q + r * width for q, r in cells] for cells in orientations(shape.cells)]


def _fits(land: LandMasks, shapes: tuple[Shape, ...], hexes: Mask) -> list[Grouping]:
    """List every place where a shape lies wholly on the hexes."""
    board, found = land.bitboard, []
    squares = board.squares_of(hexes)
    for shape in shapes:
        for shifts in _shifts(shape, board.width):
            starts = squares
            for shift in shifts:
                starts &= squares >> shift
            for start in bits(starts):
                covered = sum([board.hex_at[start + shift] for shift in shifts])
                found.append(Grouping(covered, shape.points))
    return found


@lru_cache(maxsize=1024)
def small_groupings(
    land: LandMasks, shapes: tuple[Shape, ...], animals: Mask, plants: Mask
) -> tuple[int, ...]:
    """Score shapes of small animals and plants, with no more plants than animals in each."""
    possible = [
        each
        for each in _fits(land, shapes, animals | plants)
        if 0 < (each.hexes & plants).bit_count() <= (each.hexes & animals).bit_count()
    ]
    search = _Search(land, possible, animals)
    return search.best(search.possible)


@lru_cache(maxsize=1024)
def large_groupings(
    land: LandMasks,
    shapes: tuple[Shape, ...],
    own_sites: tuple[Site, ...],
    partners: Mask,
    large: tuple[Site, ...],
    copied: tuple[int, ...] | None,
) -> tuple[int, ...]:
    """Score shapes of one animal of a large species and some `partners`.

    A shape may not cover only half of a site in `large`. `copied[n]` is what a Scenery card adds
    if the best Grouping scores `n`, which can change the best split.
    """
    own = sum(own_sites)
    possible = [
        each
        for each in _fits(land, shapes, own | partners)
        if (each.hexes & own) in own_sites
        and each.hexes & partners
        and all((each.hexes & site) in (0, site) for site in large)
    ]
    search = _Search(land, possible, own)
    best = search.best(search.possible)
    if copied and best:
        for each in search.possible:
            if copied[each.points] > copied[max(best)]:
                other = (each.points, *search.best(_apart_from(each.hexes, search.possible)))
                if sum(other) + copied[max(other)] > sum(best) + copied[max(best)]:
                    best = other
    return best


def _apart_from(hexes: Mask, groupings: list[Grouping]) -> list[Grouping]:
    return [each for each in groupings if not each.hexes & hexes]


@lru_cache(maxsize=4096)
def ceiling(recipes: tuple[_Recipe, ...], own_hexes: int, other_hexes: int) -> int:
    """Return the most that so many hexes could score if they could be rearranged freely."""
    return max(
        (
            recipe.points
            + ceiling(recipes, own_hexes - recipe.own_hexes, other_hexes - recipe.other_hexes)
            for recipe in recipes
            if recipe.own_hexes <= own_hexes and recipe.other_hexes <= other_hexes
        ),
        default=0,
    )


class _Search:
    """An exact branch-and-bound search for the best Groupings that share no hex.

    It takes the species' first hex in reading order, tries it in each Grouping and in none, and
    solves what is left in the same way. Results are kept by the hexes that are left.
    """

    def __init__(self, land: LandMasks, possible: list[Grouping], own: Mask) -> None:
        # Trying the most points for the fewest animals first lets more branches be skipped.
        self.possible = sorted(possible, key=lambda g: (-g.points, (g.hexes & own).bit_count()))
        self._own = own
        squares = land.bitboard.squares
        self._reading_order = [1 << index for index in sorted(bits(own), key=lambda i: squares[i])]
        recipes = {
            _Recipe((hexes & own).bit_count(), (hexes & ~own).bit_count(), points)
            for hexes, points in possible
        }
        self._recipes = tuple(sorted(recipes))
        self._solved: dict[Mask, tuple[int, ...]] = {0: ()}

    def _at_most(self, hexes: Mask) -> int:
        own_hexes = (hexes & self._own).bit_count()
        return ceiling(self._recipes, own_hexes, hexes.bit_count() - own_hexes)

    def best(self, possible: list[Grouping], to_beat: int = -1) -> tuple[int, ...]:
        """Return the points of the best Groupings. It may return () if they cannot beat a total."""
        usable = 0
        for each in possible:
            usable |= each.hexes
        if usable in self._solved:
            return self._solved[usable]
        if (most := self._at_most(usable)) <= to_beat:
            return ()
        first = next(own_hex for own_hex in self._reading_order if own_hex & usable)
        without_first = _apart_from(first, possible)
        best: tuple[int, ...] = ()
        total = 0
        for hexes, points in possible:
            if hexes & first and points + self._at_most(usable & ~hexes) > total:
                rest = self.best(_apart_from(hexes, without_first), to_beat=total - points)
                if points + sum(rest) > total:
                    best, total = (points, *rest), points + sum(rest)
                    if total == most:
                        break
        if total < most and sum(rest := self.best(without_first, to_beat=total)) > total:
            best = rest
        self._solved[usable] = best
        return best
