"""The features of a whole forest: how its Areas compete for Flowers, and how they touch.

The words in the features' names:

- growing: an Area of one colour that does not yet have a Tree on every space
- wanted: a space in a growing Area with no Tree; a gap is one with no Flower either
- demand: how many more Flowers the growing Areas are likely to be given
- finishing: a wanted space in an Area that needs only one or two more Flowers
- by: beside; "by other" is beside a space that another colour wants
- junction: a space beside those that two other colours want
- double: two wanted spaces of one colour side by side
- enclosed: a wanted space with no neighbour that suits a Flower of another colour
- isolated: an enclosed space with no wanted neighbour of its own colour either
- bridge: an uncovered Flower on which a Tree would join two groves into one
- to be: progress towards something that a card scores
"""

from collections.abc import Sequence

from engine.games.hutan.ai.area_states import (
    ANIMAL_BONUS,
    FERTILIZING_POINTS,
    MAX_ANIMAL_NEED,
    MIXED,
    UNTOUCHED,
    AreaState,
)
from engine.games.hutan.ai.features import Term, feature, series
from engine.games.hutan.components import ANIMAL_POINTS, COLOURS, RED, WHITE
from engine.games.hutan.ecosystems import ECOSYSTEMS, TREE_CARDS
from engine.games.hutan.forest import Forest
from engine.games.hutan.grid import COLUMNS, QUARTERS, ROWS, beside, diagonal, groups
from engine.games.hutan.state import Rules
from engine.kit.masks import Mask, bits, single_bits

_CONSTANT = feature("constant")
_CARD = series("card", range(1, len(ECOSYSTEMS) + 1))
FIXED_FEATURES = (_CONSTANT, *_CARD.values())
_COLOURS_WANTED = series("colours-wanted", range(6))
_DEMAND = feature("demand")
_DEMAND_SQUARED = feature("demand-squared")
_COLOUR_DEMAND_SQUARED = feature("colour-demand-squared")
_GAPS_SQUARED = feature("gaps-squared")
_COLOUR_GAPS_SQUARED = feature("colour-gaps-squared")
_PAIRS = feature("colour-pairs-touching")
_DOUBLES = feature("colours-with-doubles")
_COLOURS_BY_UNTOUCHED = feature("colours-by-untouched")
_COLOURS_BY_MIXED = feature("colours-by-mixed")
_BY_OTHER = feature("by-other")
_BY_UNTOUCHED = feature("by-untouched")
_BY_MIXED = feature("by-mixed")
_JUNCTIONS = feature("junctions")
_UNTOUCHED_JUNCTIONS = feature("untouched-junctions")
_GAPS_BY_OTHER = feature("gaps-by-other")
_COLOURS_BY_OTHER = feature("colours-by-other")
_ENCLOSED = feature("enclosed")
_ISOLATED = feature("isolated")
_ENCLOSED_GAPS = feature("enclosed-gaps")
_ISOLATED_GAPS = feature("isolated-gaps")
_FINISHING_BY_WANTED = feature("finishing-by-wanted")
_FINISHING_BY_UNTOUCHED = feature("finishing-by-untouched")
_FINISHING_BY_MIXED = feature("finishing-by-mixed")
_FINISHING_COLOURS = feature("finishing-colours")
_FINISHING_ENCLOSED = feature("finishing-enclosed")
_FINISHING_BY_FINISHING = feature("finishing-by-finishing")
_UNTOUCHED_IN_REACH = feature("untouched-in-reach")
_ROOM = feature("room-shortage")
_MIXED_COLOUR_TREES = feature("mixed-colour-trees")
_MIXED_BARE_COLOURS = feature("mixed-bare-colours")

# The features that count only while their Ecosystem card is in play.
_GROVE = feature("grove")
_GROVE_TO_BE = feature("grove-to-be")
_LOOSE_TREES = feature("grove-loose-trees")
_GROVES = feature("groves")
_GROVES_TO_BE = feature("groves-to-be")
_SMALL_GROUPS = feature("groves-small-groups")
_BRIDGES = feature("groves-bridges")
_SHADE_BARE = feature("shade-bare")
_SHADE_EMPTY = feature("shade-empty")
_VARIETY_TO_BE = feature("variety-to-be")
_BOARDS_TO_BE = feature("boards-to-be")
_VARIETY = feature("variety")
_BOARDS = feature("boards")
_ONE_COLOUR = feature("one-colour")
_ONE_COLOUR_TO_BE = feature("one-colour-to-be")
_BOARD_NEED = series("board-need", range(1, 13))
_BOARD_ORANGUTANS = feature("board-orangutans")
_LINE_NEED = series("line-need", range(1, 11))

# By an Area's need, roughly how many more Flowers it will be given.
_LIKELY_FLOWERS = (0, 1, 2, 3, 3, 3, 3, 3, 3, 3, 3)
_FINISHING_NEED = 2
# A forest with fewer empty spaces than this outside its growing Areas is short of room.
_ENOUGH_ROOM = 10


def forest_terms(
    forest: Forest, areas: Sequence[AreaState], rules: Rules, barred: Mask
) -> list[Term]:
    """Return the terms of a whole forest. `barred` holds the colours of Animal that cannot come."""
    wanted_by_colour, demand, gaps = [0] * len(COLOURS), [0] * len(COLOURS), [0] * len(COLOURS)
    untouched = mixed = finishing = 0
    growing = []
    for area in areas:
        if area.colour == UNTOUCHED:
            untouched |= area.spaces
        elif area.colour == MIXED:
            mixed |= area.spaces
        elif area.need:
            growing.append(area)
            wanted_by_colour[area.colour] |= area.treeless
            demand[area.colour] += _LIKELY_FLOWERS[area.need]
            gaps[area.colour] += area.empty.bit_count()
            if area.need <= _FINISHING_NEED:
                finishing |= area.treeless
    terms = _neighbour_terms(forest, wanted_by_colour, untouched, mixed, finishing)
    terms += [
        (_CONSTANT, 1),
        (_DEMAND, sum(demand)),
        (_DEMAND_SQUARED, sum(demand) ** 2),
        (_COLOUR_DEMAND_SQUARED, sum([n * n for n in demand])),
        (_GAPS_SQUARED, sum(gaps) ** 2),
        (_COLOUR_GAPS_SQUARED, sum([n * n for n in gaps])),
    ]
    if barred:
        barred_colours = bits(barred)
        terms += [
            _animal_term(area, -ANIMAL_POINTS[area.spaces.bit_count()] - FERTILIZING_POINTS)
            for area in growing
            if area.colour in barred_colours
        ]
    for card in rules.ecosystems:
        terms.append((_CARD[card], 1))
        if card in TREE_CARDS:
            bare = forest.colours[TREE_CARDS.index(card)] & mixed & ~forest.trees
            terms.append((_MIXED_COLOUR_TREES, bare.bit_count()))
        elif card in _CARD_TERMS:
            terms += _CARD_TERMS[card](forest, growing, rules)
    return terms


def _animal_term(area: AreaState, points: int) -> Term:
    """Count points that the Area gets only if it attracts an Animal."""
    return ANIMAL_BONUS[min(area.need, MAX_ANIMAL_NEED)], points


def _neighbour_terms(
    forest: Forest, wanted_by_colour: list[Mask], untouched: Mask, mixed: Mask, finishing: Mask
) -> list[Term]:
    """Count what lies beside the wanted spaces, since a card's other Flowers must go there."""
    flowers, wanted = forest.flowers, sum(wanted_by_colour)
    mixed_empty, mixed_bare = mixed & ~flowers, mixed & flowers & ~forest.trees
    mixed_open = mixed_empty | mixed_bare
    by_untouched, by_mixed, by_finishing = beside(untouched), beside(mixed_open), beside(finishing)
    pairs = doubles = colours_by_untouched = colours_by_mixed = finishing_colours = 0
    # Spaces beside those wanted by: another colour, two other colours, and their own colour.
    by_other = by_two = by_own = 0
    by_other_finishing = 0
    colours: list[Mask] = []
    for own in wanted_by_colour:
        if not own:
            continue
        near = beside(own)
        for other in colours:
            if near & other:
                pairs += 1
        colours.append(own)
        by_two |= by_other & near & ~own
        by_other |= near & ~own
        by_own |= near & own
        if near & own:
            doubles += 1
        if own & by_untouched:
            colours_by_untouched += 1
        if own & by_mixed:
            colours_by_mixed += 1
        if own & finishing:
            finishing_colours += 1
            by_other_finishing |= beside(own & finishing) & ~own
    enclosed = wanted & ~(by_other | by_untouched | by_mixed)
    isolated = enclosed & ~by_own
    return [
        (_COLOURS_WANTED[len(colours)], 1),
        (_PAIRS, pairs),
        (_DOUBLES, doubles),
        (_COLOURS_BY_UNTOUCHED, colours_by_untouched),
        (_COLOURS_BY_MIXED, colours_by_mixed),
        (_BY_OTHER, (wanted & by_other).bit_count()),
        (_BY_UNTOUCHED, (wanted & by_untouched).bit_count()),
        (_BY_MIXED, (wanted & by_mixed).bit_count()),
        (_JUNCTIONS, (wanted & by_two).bit_count()),
        (_UNTOUCHED_JUNCTIONS, (untouched & by_two).bit_count()),
        (_GAPS_BY_OTHER, (wanted & by_other & ~flowers).bit_count()),
        (_COLOURS_BY_OTHER, len([own for own in colours if own & by_other])),
        (_ENCLOSED, enclosed.bit_count()),
        (_ISOLATED, isolated.bit_count()),
        (_ENCLOSED_GAPS, (enclosed & ~flowers).bit_count()),
        (_ISOLATED_GAPS, (isolated & ~flowers).bit_count()),
        (_FINISHING_BY_WANTED, (by_finishing & wanted & ~finishing).bit_count()),
        (_FINISHING_BY_FINISHING, (by_other_finishing & finishing).bit_count()),
        (_FINISHING_BY_UNTOUCHED, (by_finishing & untouched).bit_count()),
        (_FINISHING_BY_MIXED, (by_finishing & mixed_open).bit_count()),
        (_FINISHING_COLOURS, finishing_colours),
        (_FINISHING_ENCLOSED, (finishing & enclosed).bit_count()),
        (_UNTOUCHED_IN_REACH, (untouched & beside(flowers)).bit_count()),
        (_ROOM, max(0, _ENOUGH_ROOM - (untouched | mixed_empty).bit_count())),
        (_MIXED_BARE_COLOURS, len([own for own in forest.colours if own & mixed_bare])),
    ]


# Each function in `_CARD_TERMS` measures the progress on one Ecosystem card.


def _largest_group(spaces: Mask) -> int:
    return max([group.bit_count() for group in groups(spaces)], default=0)


def _largest_grove(forest: Forest, growing: Sequence[AreaState], rules: Rules) -> list[Term]:
    return [
        (_GROVE, _largest_group(forest.trees)),
        (_GROVE_TO_BE, _largest_group(forest.flowers & ~forest.animals)),
        (_LOOSE_TREES, forest.trees.bit_count()),
    ]


def _groves(forest: Forest, growing: Sequence[AreaState], rules: Rules) -> list[Term]:
    bare = forest.uncovered
    groves = small_groups = near = bridges = 0
    for group in groups(forest.trees):
        if group.bit_count() >= 3:
            groves += 1
            bridges |= near & beside(group)
            near |= beside(group)
        else:
            small_groups |= group
    apart = (forest.trees & small_groups | bare) & ~near
    return [
        (_GROVES, groves),
        (_GROVES_TO_BE, len([group for group in groups(apart) if group.bit_count() >= 3])),
        (_SMALL_GROUPS, (small_groups & beside(small_groups)).bit_count()),
        (_BRIDGES, (bridges & bare).bit_count()),
    ]


def _shade(forest: Forest, growing: Sequence[AreaState], rules: Rules) -> list[Term]:
    flowers, trees = forest.flowers, forest.trees
    bare, empty = forest.uncovered, rules.layout.land & ~flowers
    terms = []
    for animal in single_bits(forest.animals):
        corners = diagonal(animal)
        times = 2 if animal & forest.colours[WHITE] else 1  # A rhino scores double.
        terms.append((_SHADE_BARE, times * (corners & bare).bit_count()))
        terms.append((_SHADE_EMPTY, times * (corners & empty).bit_count()))
    for area in growing:
        best = 0
        for space in single_bits(area.treeless):
            corners = diagonal(space)
            sure, likely = corners & (trees | area.spaces), corners & (trees | bare | empty)
            best = max(best, sure.bit_count() + likely.bit_count())
        terms.append(_animal_term(area, 2 * best if area.colour == WHITE else best))
    return terms


def _animal_nearness(growing: Sequence[AreaState], spaces: Mask) -> int:
    """Rate from 0 to 7 how close an Area on these spaces is to attracting an Animal."""
    return max([0] + [MAX_ANIMAL_NEED + 1 - area.need for area in growing if area.spaces & spaces])


def _variety(forest: Forest, growing: Sequence[AreaState], rules: Rules) -> list[Term]:
    return [
        (_VARIETY, 1) if own & forest.animals else (_VARIETY_TO_BE, _animal_nearness(growing, own))
        for own in forest.colours
    ]


def _animal_boards(forest: Forest, growing: Sequence[AreaState], rules: Rules) -> list[Term]:
    return [
        (_BOARDS, 1)
        if board & forest.animals
        else (_BOARDS_TO_BE, _animal_nearness(growing, board))
        for board in QUARTERS
    ]


def _one_colour(forest: Forest, growing: Sequence[AreaState], rules: Rules) -> list[Term]:
    completed, begun = [0] * len(COLOURS), [0] * len(COLOURS)
    for area in growing:
        begun[area.colour] |= area.spaces
    for spaces in rules.layout.areas:
        if spaces & forest.flowers == spaces and (colour := forest.colour_at(spaces)) is not None:
            completed[colour] |= spaces
    most_boards = best_progress = 0
    for own_completed, own_begun in zip(completed, begun, strict=True):
        boards = len([board for board in QUARTERS if board & own_completed])
        coming = len(
            [board for board in QUARTERS if board & own_begun and not board & own_completed]
        )
        most_boards = max(most_boards, boards)
        best_progress = max(best_progress, 3 * boards + 2 * coming)
    return [(_ONE_COLOUR, most_boards), (_ONE_COLOUR_TO_BE, best_progress)]


def _full_boards(forest: Forest, growing: Sequence[AreaState], rules: Rules) -> list[Term]:
    empty, treeless = rules.layout.land & ~forest.flowers, rules.layout.land & ~forest.covered
    terms = []
    for board in QUARTERS:
        need = (board & empty).bit_count() + (board & treeless).bit_count()
        if need in _BOARD_NEED:
            orangutans = (board & forest.animals & forest.colours[RED]).bit_count()
            terms += [(_BOARD_NEED[need], 1), (_BOARD_ORANGUTANS, orangutans)]
    return terms


def _full_lines(forest: Forest, growing: Sequence[AreaState], rules: Rules) -> list[Term]:
    empty, treeless = rules.layout.land & ~forest.flowers, rules.layout.land & ~forest.covered
    needs = [(line & empty).bit_count() + (line & treeless).bit_count() for line in ROWS + COLUMNS]
    return [(_LINE_NEED[need], 1) for need in needs if need in _LINE_NEED]


_CARD_TERMS = {
    15: _largest_grove,
    16: _groves,
    19: _shade,
    20: _variety,
    21: _animal_boards,
    22: _one_colour,
    23: _full_boards,
    24: _full_lines,
}
