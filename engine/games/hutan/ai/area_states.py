"""What one Area is worth by itself, in each state that it can reach."""

from collections.abc import Sequence

from engine.games.hutan.ai.features import UNIT, Term, feature, series
from engine.games.hutan.components import ANIMAL_POINTS, AREA_POINTS, COLOURS, TREE_POINTS
from engine.games.hutan.ecosystems import ECOSYSTEMS
from engine.games.hutan.forest import Forest
from engine.games.hutan.grid import Space
from engine.games.hutan.state import TURNS, Rules
from engine.kit.masks import Mask, single_bits

UNTOUCHED, MIXED = 5, 6
# Cards whose points can be shared out among Areas, whatever colours a mixed Area holds.
BY_AREA = (1, 2, 3, 4, 5, 11, 12, 13, 14, 17, 18)
# Roughly the points that an Animal's fertilizing brings.
FERTILIZING = 5

_SHAPE = {
    (size, empty, bare): feature(f"area-{size}-empty-{empty}-bare-{bare}")
    for size in AREA_POINTS
    for empty in range(size + 1)
    for bare in range(size + 1 - empty)
    if empty or bare
}
_MIXED_EMPTY, _MIXED_BARE = feature("mixed-empty"), feature("mixed-bare")
_COMPLETION_BONUS = series("completion-bonus-empty", range(1, 5))
ANIMAL_BONUS = series("animal-bonus-need", range(1, 8))
_BARE_BONUS = series("bare-tree-bonus-need", range(1, 6))
_EMPTY_BONUS = series("empty-tree-bonus-need", range(2, 7))
_MIXED_BARE_BONUS, _MIXED_EMPTY_BONUS = feature("mixed-bare-bonus"), feature("mixed-empty-bonus")
_FRESH_TREE_BONUS, _FRESH_COMPLETION_BONUS = feature("fresh-trees"), feature("fresh-completion")
_FRESH_ANIMAL_BONUS = series("fresh-animal-bonus-size", range(2, 6))
AREA_FEATURES = range(_SHAPE[2, 0, 1], _FRESH_ANIMAL_BONUS[5] + 1)


class Patch:
    """An Area in one state. Its Flowers are all of `colour`, or it is `UNTOUCHED` or `MIXED`."""

    __slots__ = (
        "animal",
        "area",
        "colour",
        "covered",
        "need",
        "next",
        "planted",
        "points",
        "rough",
        "terms",
        "worths",
    )

    def __init__(self, area: Mask, colour: int, planted: Mask, covered: Mask, animal: int) -> None:
        self.area, self.colour, self.planted = area, colour, planted
        self.covered, self.animal = covered, animal
        self.need = (area ^ planted).bit_count() + (area ^ covered).bit_count()
        """The Flowers that would put a Tree on every space."""
        self.points = 0
        self.terms: list[Term] = []
        self.worths: list[int | None] = [None] * (TURNS + 1)
        self.rough: list[int | None] = [None] * (TURNS + 1)
        self.next: dict[int, Patch] = {}

    def weigh(self, weights: Sequence[int]) -> int:
        """Return the Area's points and promise."""
        worth = self.points * UNIT
        for index, amount in self.terms:
            worth += weights[index] * amount
        return worth


class Patches:
    """Every Area's states under one game's rules, made as they are met: a few thousand at most."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.layout = rules, rules.layout
        self._known: dict[tuple[int, int, int, int, int], Patch] = {}
        self._cards = [ECOSYSTEMS[card].score for card in rules.ecosystems if card in BY_AREA]
        self.colour_trees = [2 * (6 + colour in rules.ecosystems) for colour in range(len(COLOURS))]
        self._area_bonus = [3 * (1 + colour in rules.ecosystems) for colour in range(len(COLOURS))]
        self._tree_bonus = {s: self._probe(0, s, 0) for s in self.layout.area_of}
        self._animal_bonus = [
            {space: self._probe(colour, 0, space) for space in self.layout.area_of}
            for colour in range(len(COLOURS))
        ]

    def _probe(self, colour: int, tree: int, animal: int) -> int:
        """Score one piece alone on the cards."""
        forest = Forest().with_flower(colour, tree | animal)
        return sum(card(Forest(forest.colours, tree, animal), self.layout) for card in self._cards)

    def of(self, forest: Forest) -> list[Patch]:
        """Return the state of each of a forest's Areas."""
        known, colours, animals = self._known, forest.colours, forest.animals
        flowers, covered = sum(colours), forest.trees | animals
        found = []
        for area in self.layout.areas:
            colour = UNTOUCHED
            if planted := area & flowers:
                colour = 0
                while not (own := colours[colour] & area):
                    colour += 1
                if own != planted:
                    colour = MIXED
            key = (area, colour, planted, area & covered, area & animals)
            found.append(known.get(key) or self._make(key))
        return found

    def after(self, patch: Patch, colour: int, space: Space) -> Patch:
        """Return an Area's state with one more Flower."""
        if found := patch.next.get(space << 3 | colour):
            return found
        mixed = patch.colour not in (colour, UNTOUCHED)
        covered = patch.covered | (space & patch.planted)
        key = (patch.area, MIXED if mixed else colour, patch.planted | space, covered, 0)
        found = patch.next[space << 3 | colour] = self._known.get(key) or self._make(key)
        return found

    def housed(self, patch: Patch, space: Space) -> Patch:
        """Return a perfect Habitat's state with an Animal in it."""
        key = (patch.area, patch.colour, patch.area, patch.area, space)
        return self._known.get(key) or self._make(key)

    def _make(self, key: tuple[int, int, int, int, int]) -> Patch:
        patch = self._known[key] = Patch(*key)
        size, trees = patch.area.bit_count(), patch.covered ^ patch.animal
        patch.points = TREE_POINTS * trees.bit_count() + self._trees(trees)
        if patch.colour < UNTOUCHED and patch.planted == patch.area:
            patch.points += AREA_POINTS[size] + self._area_bonus[patch.colour]
        elif patch.planted:
            patch.points -= AREA_POINTS[size] * self.rules.penalty
        if patch.animal:
            patch.points += ANIMAL_POINTS[size] + self._animal_bonus[patch.colour][patch.animal]
        if patch.need:
            patch.terms = [term for term in self._terms(patch) if term[1]]
        return patch

    def _trees(self, spaces: Mask) -> int:
        return sum([self._tree_bonus[space] for space in single_bits(spaces)])

    def _best_home(self, colour: int, spaces: Mask) -> int:
        bonus = self._animal_bonus[colour]
        best = max([bonus[space] - self._tree_bonus[space] for space in single_bits(spaces)])
        return best if self.rules.fertilizing else best - FERTILIZING

    def _terms(self, patch: Patch) -> list[Term]:
        """Describe the Area's shape, and what the game's cards add to each thing it may become."""
        area, colour, need = patch.area, patch.colour, patch.need
        empty, bare = area ^ patch.planted, patch.planted ^ patch.covered
        size, empties, bares = area.bit_count(), empty.bit_count(), bare.bit_count()
        if colour == MIXED:
            return [
                (_MIXED_EMPTY, empties),
                (_MIXED_BARE, bares),
                (_MIXED_EMPTY_BONUS, self._trees(empty)),
                (_MIXED_BARE_BONUS, self._trees(bare)),
            ]
        terms = [(_SHAPE[size, empties, bares], 1)]
        if colour == UNTOUCHED:
            home = max(self._best_home(colour, area) for colour in range(len(COLOURS)))
            return [
                *terms,
                (_FRESH_TREE_BONUS, self._trees(area) + size * any(self.colour_trees)),
                (_FRESH_COMPLETION_BONUS, max(self._area_bonus)),
                (_FRESH_ANIMAL_BONUS[size], home),
            ]
        own = self.colour_trees[colour]
        terms += [
            (ANIMAL_BONUS[min(need, 7)], self._best_home(colour, empty | bare) - own),
            (_BARE_BONUS[min(need, 5)], self._trees(bare) + own * bares),
        ]
        if empty:
            at_stake = self._area_bonus[colour] + AREA_POINTS[size] * (self.rules.penalty - 1)
            terms += [
                (_COMPLETION_BONUS[empties], at_stake),
                (_EMPTY_BONUS[min(need, 6)], self._trees(empty) + own * empties),
            ]
        return terms
