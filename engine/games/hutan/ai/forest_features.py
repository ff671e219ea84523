"""What a forest promises beyond its Areas one by one: how they compete, and how they touch."""

from collections.abc import Sequence

from engine.games.hutan.ai.area_states import ANIMAL_BONUS, FERTILIZING, MIXED, UNTOUCHED, Patch
from engine.games.hutan.ai.features import Term, feature, series
from engine.games.hutan.components import ANIMAL_POINTS, RED, WHITE
from engine.games.hutan.ecosystems import ECOSYSTEMS
from engine.games.hutan.forest import Forest
from engine.games.hutan.grid import COLUMNS, QUARTERS, ROWS, beside, diagonal, groups
from engine.games.hutan.state import Rules
from engine.kit.masks import Mask, single_bits

_CONSTANT = feature("constant")
_CARD = series("card", range(1, len(ECOSYSTEMS) + 1))
FIXED_FEATURES = (_CONSTANT, *_CARD.values())
_COLOURS_WANTED = series("colours-wanted", range(6))
_DEMAND, _DEMAND_SQUARED = feature("demand"), feature("demand-squared")
_COLOUR_DEMAND_SQUARED = feature("colour-demand-squared")
_GAPS_SQUARED, _COLOUR_GAPS_SQUARED = feature("gaps-squared"), feature("colour-gaps-squared")
_PAIRS, _DOUBLES = feature("colour-pairs-touching"), feature("colours-with-doubles")
_COLOURS_BY_FREE, _COLOURS_BY_DUMP = feature("colours-by-free"), feature("colours-by-dump")
_BY_OTHER, _BY_FREE, _BY_DUMP = feature("by-other"), feature("by-free"), feature("by-dump")
_JUNCTIONS, _FREE_JUNCTIONS = feature("junctions"), feature("free-junctions")
_GAPS_BY_OTHER, _CONTACTS = feature("gaps-by-other"), feature("colours-by-other")
_ENCLOSED, _STRANDED = feature("enclosed"), feature("stranded")
_ENCLOSED_GAPS, _STRANDED_GAPS = feature("enclosed-gaps"), feature("stranded-gaps")
_RIPE_BY_WANTED, _RIPE_BY_FREE = feature("ripe-by-wanted"), feature("ripe-by-free")
_RIPE_BY_MIXED, _RIPE_COLOURS = feature("ripe-by-mixed"), feature("ripe-colours")
_RIPE_ENCLOSED, _RIPE_BY_RIPE = feature("ripe-enclosed"), feature("ripe-by-ripe")
_FREE_IN_REACH, _ROOM = feature("free-in-reach"), feature("room-shortage")
_MIXED_COLOUR_TREES, _SPARE_COLOURS = feature("mixed-colour-trees"), feature("spare-colours")

_GROVE, _GROVE_TO_BE = feature("grove"), feature("grove-to-be")
_LOOSE_TREES = feature("grove-loose-trees")
_GROVES, _GROVES_TO_BE = feature("groves"), feature("groves-to-be")
_SAPLINGS, _BRIDGES = feature("groves-saplings"), feature("groves-bridges")
_SHADE_BARE, _SHADE_EMPTY = feature("shade-bare"), feature("shade-empty")
_HERD_TO_BE, _BOARDS_TO_BE = feature("variety-to-be"), feature("boards-to-be")
_HERD, _BOARDS = feature("variety"), feature("boards")
_ONE_COLOUR, _ONE_COLOUR_TO_BE = feature("one-colour"), feature("one-colour-to-be")
_BOARD_NEED, _BOARD_APES = series("board-need", range(1, 13)), feature("board-apes")
_LINE_NEED = series("line-need", range(1, 11))

# By an Area's need, roughly how many more Flowers it will be given.
_APPETITE = (0, 1, 2, 3, 3, 3, 3, 3, 3, 3, 3)


def outlook(forest: Forest, patches: Sequence[Patch], rules: Rules, barred: int) -> list[Term]:
    """Return the terms of a whole forest. `barred` has a bit for each Animal that cannot come."""
    wants, demand, gaps = [0] * 5, [0] * 5, [0] * 5
    free = spoiled = ripe = 0
    growing = []
    for patch in patches:
        colour = patch.colour
        if colour == UNTOUCHED:
            free |= patch.area
        elif colour == MIXED:
            spoiled |= patch.area
        elif need := patch.need:
            growing.append(patch)
            wants[colour] |= patch.area ^ patch.covered
            demand[colour] += _APPETITE[need]
            gaps[colour] += (patch.area ^ patch.planted).bit_count()
            if need <= 2:
                ripe |= patch.area ^ patch.covered
    terms = _touching(forest, wants, free, spoiled, ripe)
    terms += [
        (_CONSTANT, 1),
        (_DEMAND, sum(demand)),
        (_DEMAND_SQUARED, sum(demand) ** 2),
        (_COLOUR_DEMAND_SQUARED, sum([n * n for n in demand])),
        (_GAPS_SQUARED, sum(gaps) ** 2),
        (_COLOUR_GAPS_SQUARED, sum([n * n for n in gaps])),
    ]
    if barred:
        terms += [
            (ANIMAL_BONUS[min(p.need, 7)], -ANIMAL_POINTS[p.area.bit_count()] - FERTILIZING)
            for p in growing
            if barred >> p.colour & 1
        ]
    for card in rules.ecosystems:
        terms.append((_CARD[card], 1))
        if 6 <= card <= 10:
            bare = forest.colours[card - 6] & spoiled & ~forest.trees
            terms.append((_MIXED_COLOUR_TREES, bare.bit_count()))
        elif card in _WHOLE_FOREST:
            terms += _WHOLE_FOREST[card](forest, growing, rules)
    return terms


def _touching(forest: Forest, wants: list[int], free: int, spoiled: int, ripe: int) -> list[Term]:
    """A card's Flowers go side by side, so a wanted space needs useful neighbours."""
    flowers, wanted = forest.flowers, sum(wants)
    dump, spare = spoiled & ~flowers, spoiled & flowers & ~forest.trees
    by_free, by_dump, by_ripe = beside(free), beside(dump | spare), beside(ripe)
    colours = pairs = doubles = colours_by_free = colours_by_dump = ripe_colours = 0
    by_other = by_two = by_own = ripe_by_ripe = 0
    earlier: list[int] = []
    for own in wants:
        if own:
            near = beside(own)
            colours += 1
            for other in earlier:
                if near & other:
                    pairs += 1
            earlier.append(own)
            by_two |= by_other & near & ~own
            by_other |= near & ~own
            by_own |= near & own
            if near & own:
                doubles += 1
            if own & by_free:
                colours_by_free += 1
            if own & by_dump:
                colours_by_dump += 1
            if own & ripe:
                ripe_colours += 1
                ripe_by_ripe |= beside(own & ripe) & ~own
    enclosed = wanted & ~(by_other | by_free | by_dump)
    stranded = enclosed & ~by_own
    return [
        (_COLOURS_WANTED[colours], 1),
        (_PAIRS, pairs),
        (_DOUBLES, doubles),
        (_COLOURS_BY_FREE, colours_by_free),
        (_COLOURS_BY_DUMP, colours_by_dump),
        (_BY_OTHER, (wanted & by_other).bit_count()),
        (_BY_FREE, (wanted & by_free).bit_count()),
        (_BY_DUMP, (wanted & by_dump).bit_count()),
        (_JUNCTIONS, (wanted & by_two).bit_count()),
        (_FREE_JUNCTIONS, (free & by_two).bit_count()),
        (_GAPS_BY_OTHER, (wanted & by_other & ~flowers).bit_count()),
        (_CONTACTS, len([own for own in earlier if own & by_other])),
        (_ENCLOSED, enclosed.bit_count()),
        (_STRANDED, stranded.bit_count()),
        (_ENCLOSED_GAPS, (enclosed & ~flowers).bit_count()),
        (_STRANDED_GAPS, (stranded & ~flowers).bit_count()),
        (_RIPE_BY_WANTED, (by_ripe & wanted & ~ripe).bit_count()),
        (_RIPE_BY_RIPE, (ripe_by_ripe & ripe).bit_count()),
        (_RIPE_BY_FREE, (by_ripe & free).bit_count()),
        (_RIPE_BY_MIXED, (by_ripe & (dump | spare)).bit_count()),
        (_RIPE_COLOURS, ripe_colours),
        (_RIPE_ENCLOSED, (ripe & enclosed).bit_count()),
        (_FREE_IN_REACH, (free & beside(flowers)).bit_count()),
        (_ROOM, max(0, 10 - (free | dump).bit_count())),
        (_SPARE_COLOURS, len([own for own in forest.colours if own & spare]) if spare else 0),
    ]


def _largest(spaces: Mask) -> int:
    return max([group.bit_count() for group in groups(spaces)], default=0)


def _grove(forest: Forest, growing: Sequence[Patch], rules: Rules) -> list[Term]:
    return [
        (_GROVE, _largest(forest.trees)),
        (_GROVE_TO_BE, _largest(forest.flowers ^ forest.animals)),
        (_LOOSE_TREES, forest.trees.bit_count()),
    ]


def _groves(forest: Forest, growing: Sequence[Patch], rules: Rules) -> list[Term]:
    bare = forest.flowers ^ forest.covered
    groves = saplings = near = bridges = 0
    for group in groups(forest.trees):
        if group.bit_count() >= 3:
            groves += 1
            bridges |= near & beside(group)
            near |= beside(group)
        else:
            saplings |= group
    apart = (forest.trees & saplings | bare) & ~near
    return [
        (_GROVES, groves),
        (_GROVES_TO_BE, len([group for group in groups(apart) if group.bit_count() >= 3])),
        (_SAPLINGS, (saplings & beside(saplings)).bit_count()),
        (_BRIDGES, (bridges & bare).bit_count()),
    ]


def _shade(forest: Forest, growing: Sequence[Patch], rules: Rules) -> list[Term]:
    flowers, trees = forest.flowers, forest.trees
    bare, empty = flowers ^ forest.covered, rules.layout.land ^ flowers
    terms = []
    for animal in single_bits(forest.animals):
        corners, times = diagonal(animal), 2 if animal & forest.colours[WHITE] else 1
        terms.append((_SHADE_BARE, times * (corners & bare).bit_count()))
        terms.append((_SHADE_EMPTY, times * (corners & empty).bit_count()))
    for patch in growing:
        best = 0
        for space in single_bits(patch.area ^ patch.covered):
            corners = diagonal(space)
            sure, likely = corners & (trees | patch.area), corners & (trees | bare | empty)
            best = max(best, sure.bit_count() + likely.bit_count())
        terms.append((ANIMAL_BONUS[min(patch.need, 7)], best * (1 + (patch.colour == WHITE))))
    return terms


def _prospect(growing: Sequence[Patch], spaces: Mask) -> int:
    """Rate from 0 to 7 how near the nearest Animal on these spaces is."""
    return max([0] + [8 - patch.need for patch in growing if patch.area & spaces])


def _variety(forest: Forest, growing: Sequence[Patch], rules: Rules) -> list[Term]:
    return [
        (_HERD, 1) if own & forest.animals else (_HERD_TO_BE, _prospect(growing, own))
        for own in forest.colours
    ]


def _animal_boards(forest: Forest, growing: Sequence[Patch], rules: Rules) -> list[Term]:
    return [
        (_BOARDS, 1) if board & forest.animals else (_BOARDS_TO_BE, _prospect(growing, board))
        for board in QUARTERS
    ]


def _one_colour(forest: Forest, growing: Sequence[Patch], rules: Rules) -> list[Term]:
    done, begun = [0] * 5, [0] * 5
    for patch in growing:
        begun[patch.colour] |= patch.area
    for area in rules.layout.areas:
        if area & forest.flowers == area and (colour := forest.colour_at(area)) is not None:
            done[colour] |= area
    counts = [
        (
            len([board for board in QUARTERS if board & finished]),
            len([board for board in QUARTERS if board & started and not board & finished]),
        )
        for finished, started in zip(done, begun, strict=True)
    ]
    boards, coming = max(counts, key=lambda count: 3 * count[0] + 2 * count[1])
    return [
        (_ONE_COLOUR, max(counts)[0]),
        (_ONE_COLOUR_TO_BE, 3 * boards + 2 * coming),
    ]


def _full_boards(forest: Forest, growing: Sequence[Patch], rules: Rules) -> list[Term]:
    empty, gaps = rules.layout.land ^ forest.flowers, rules.layout.land ^ forest.covered
    terms = []
    for board in QUARTERS:
        if 0 < (need := (board & empty).bit_count() + (board & gaps).bit_count()) <= 12:
            apes = (board & forest.animals & forest.colours[RED]).bit_count()
            terms += [(_BOARD_NEED[need], 1), (_BOARD_APES, apes)]
    return terms


def _full_lines(forest: Forest, growing: Sequence[Patch], rules: Rules) -> list[Term]:
    empty, gaps = rules.layout.land ^ forest.flowers, rules.layout.land ^ forest.covered
    return [
        (_LINE_NEED[need], 1)
        for line in ROWS + COLUMNS
        if 0 < (need := (line & empty).bit_count() + (line & gaps).bit_count()) <= 10
    ]


_WHOLE_FOREST = {
    15: _grove,
    16: _groves,
    19: _shade,
    20: _variety,
    21: _animal_boards,
    22: _one_colour,
    23: _full_boards,
    24: _full_lines,
}
