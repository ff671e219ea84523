"""The 24 Ecosystem cards."""

from collections.abc import Callable
from typing import NamedTuple

from engine.games.hutan.components import BLUE, COLOURS, GREY, RED, WHITE, YELLOW
from engine.games.hutan.forest import Forest
from engine.games.hutan.grid import AROUND, COLUMNS, EDGE, QUARTERS, ROWS, diagonal, groups
from engine.games.hutan.layout import Layout
from engine.kit.masks import Mask, single_bits

# The numbers of the cards that come in each colour, in the order of `COLOURS`.
AREA_CARDS = (1, 2, 3, 4, 5)
TREE_CARDS = (6, 7, 8, 9, 10)


class Ecosystem(NamedTuple):
    """A card that scores for every player at the end."""

    name: str
    text: str
    score: Callable[[Forest, Layout], int]


def completed_in(colour: int, forest: Forest, layout: Layout) -> list[Mask]:
    """Return the Areas that are filled with Flowers of one colour."""
    flowers = forest.colours[colour]
    return [area for area in layout.areas if flowers & area == area]


def _areas_card(colour: int) -> Ecosystem:
    return Ecosystem(
        f"{COLOURS[colour].title()} Areas",
        f"3 per completed {COLOURS[colour]} Area",
        lambda forest, layout: 3 * len(completed_in(colour, forest, layout)),
    )


def _trees_card(colour: int) -> Ecosystem:
    return Ecosystem(
        f"{COLOURS[colour].title()} Trees",
        f"2 per Tree on a {COLOURS[colour]} Flower",
        lambda forest, _: 2 * (forest.trees & forest.colours[colour]).bit_count(),
    )


def _animals_on(spaces: Mask, forest: Forest, *, each: int, favourite: int, extra: int) -> int:
    """Score the Animals on some spaces, with extra points for those of the card's colour."""
    animals = forest.animals & spaces
    return each * animals.bit_count() + extra * (animals & forest.colours[favourite]).bit_count()


def _small_homes(forest: Forest, layout: Layout) -> int:
    return sum(
        2 for animal in single_bits(forest.animals) if layout.area_of[animal].bit_count() == 2
    )


def _large_homes(forest: Forest, layout: Layout) -> int:
    large = sum(area for area in layout.areas if area.bit_count() >= 4)
    return _animals_on(large, forest, each=7, favourite=YELLOW, extra=4)


def _lakeside_trees(forest: Forest, layout: Layout) -> int:
    return sum((AROUND[lake] & forest.trees).bit_count() for lake in single_bits(layout.lakes))


def _lakeside_animals(forest: Forest, layout: Layout) -> int:
    return sum(
        _animals_on(AROUND[lake], forest, each=4, favourite=GREY, extra=2)
        for lake in single_bits(layout.lakes)
    )


def _shade(forest: Forest, _: Layout) -> int:
    return sum(
        (4 if animal & forest.colours[WHITE] else 2) * (diagonal(animal) & forest.trees).bit_count()
        for animal in single_bits(forest.animals)
    )


def _one_colour(forest: Forest, layout: Layout) -> int:
    completed = (sum(completed_in(colour, forest, layout)) for colour in range(len(COLOURS)))
    return max(sum(4 for board in QUARTERS if board & areas) for areas in completed)


def _full_boards(forest: Forest, layout: Layout) -> int:
    gaps = layout.land & ~forest.covered
    return sum(
        8 + _animals_on(board, forest, each=0, favourite=RED, extra=4)
        for board in QUARTERS
        if not board & gaps
    )


def _full_lines(forest: Forest, layout: Layout) -> int:
    gaps = layout.land & ~forest.covered
    return sum(6 for line in ROWS + COLUMNS if not line & gaps)


ECOSYSTEMS = {
    **{number: _areas_card(colour) for colour, number in enumerate(AREA_CARDS)},
    **{number: _trees_card(colour) for colour, number in enumerate(TREE_CARDS)},
    11: Ecosystem(
        "Edge Trees",
        "2 per Tree on the outer edge",
        lambda forest, _: 2 * (forest.trees & EDGE).bit_count(),
    ),
    12: Ecosystem(
        "Edge Animals",
        "6 per Animal on the outer edge; a cassowary 10",
        lambda forest, _: _animals_on(EDGE, forest, each=6, favourite=BLUE, extra=4),
    ),
    13: Ecosystem("Small homes", "2 per Animal in an Area of 2", _small_homes),
    14: Ecosystem("Large homes", "7 per Animal in an Area of 4 or 5; a tiger 11", _large_homes),
    15: Ecosystem(
        "Largest grove",
        "1 per Tree in your largest group of Trees",
        lambda forest, _: max((grove.bit_count() for grove in groups(forest.trees)), default=0),
    ),
    16: Ecosystem(
        "Groves",
        "5 per separate group of 3 or more Trees",
        lambda forest, _: sum(5 for grove in groups(forest.trees) if grove.bit_count() >= 3),
    ),
    17: Ecosystem("Lake Trees", "1 per Tree around each lake, diagonals too", _lakeside_trees),
    18: Ecosystem(
        "Lake Animals",
        "4 per Animal around each lake, diagonals too; a hornbill 6",
        _lakeside_animals,
    ),
    19: Ecosystem("Shade", "2 per Tree diagonal to each Animal; 4 for a rhino", _shade),
    20: Ecosystem(
        "Variety",
        "4 per colour of Animal",
        lambda forest, _: sum(4 for flowers in forest.colours if flowers & forest.animals),
    ),
    21: Ecosystem(
        "Animal boards",
        "4 per board with an Animal",
        lambda forest, _: sum(4 for board in QUARTERS if board & forest.animals),
    ),
    22: Ecosystem(
        "One colour", "4 per board with a completed Area in your best colour", _one_colour
    ),
    23: Ecosystem(
        "Full boards",
        "8 per board full of Trees and Animals; +4 per orangutan on it",
        _full_boards,
    ),
    24: Ecosystem("Full lines", "6 per row or column full of Trees and Animals", _full_lines),
}
