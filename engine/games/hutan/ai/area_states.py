"""What one Area is worth by itself, in each state that it can reach."""

from collections.abc import Sequence
from typing import TypeAlias

from engine.games.hutan.ai.features import UNIT, Term, feature, series
from engine.games.hutan.components import ANIMAL_POINTS, AREA_POINTS, COLOURS, RED, TREE_POINTS
from engine.games.hutan.ecosystems import AREA_CARDS, ECOSYSTEMS, TREE_CARDS
from engine.games.hutan.forest import Forest
from engine.games.hutan.grid import Space
from engine.games.hutan.state import TURNS, Rules
from engine.kit.masks import Mask, single_bits

# In place of a colour, for an Area with no Flowers, or with several colours.
UNTOUCHED, MIXED = len(COLOURS), len(COLOURS) + 1
# The Ecosystem cards whose points are a sum over `AreaState`s. The Tree cards are not among them,
# since a mixed Area's state does not say which colours it holds.
CARDS_SCORED_BY_AREA = (*AREA_CARDS, 11, 12, 13, 14, 17, 18)
# Roughly the points that an Animal's fertilizing brings.
FERTILIZING_POINTS = 5

# In the features' names, a space is "empty" with no Flower, and "bare" with an uncovered one. A
# "bonus" is what the game's Ecosystem cards add. A "fresh" Area is an untouched one.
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
MAX_ANIMAL_NEED = max(ANIMAL_BONUS)

_Key: TypeAlias = tuple[Mask, int, Mask, Mask, Mask]
"""The arguments of an `AreaState`."""


class AreaState:
    """An Area and what is on it. `colour` is that of its Flowers, or `UNTOUCHED` or `MIXED`."""

    def __init__(
        self, spaces: Mask, colour: int, planted: Mask, covered: Mask, animal: Mask
    ) -> None:
        self.spaces, self.colour, self.planted = spaces, colour, planted
        self.covered, self.animal = covered, animal
        self.empty, self.treeless = spaces & ~planted, spaces & ~covered
        self.need = self.empty.bit_count() + self.treeless.bit_count()
        """How many more Flowers would put a Tree on every space."""
        self.points = 0
        """What it scores now, with the cards in `CARDS_SCORED_BY_AREA`."""
        self.terms: list[Term] = []
        # Results of `weigh` by turns left, one list for each table of weights, filled as needed.
        self.full_worths: list[int | None] = [None] * (TURNS + 1)
        self.rough_worths: list[int | None] = [None] * (TURNS + 1)
        self.successors: dict[tuple[int, Space], AreaState] = {}
        """The states that one more Flower has been found to lead to, by its colour and space."""

    def weigh(self, weights: Sequence[int]) -> int:
        """Return the Area's points now plus its expected gain."""
        worth = self.points * UNIT
        for index, amount in self.terms:
            worth += weights[index] * amount
        return worth


class AreaStates:
    """Every Area's states under one game's rules, made as they are met: a few thousand at most."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.layout = rules, rules.layout
        self._known: dict[_Key, AreaState] = {}
        self._cards = [
            ECOSYSTEMS[card] for card in rules.ecosystems if card in CARDS_SCORED_BY_AREA
        ]
        # By colour, what the cards in play add for a Tree, and for a completed Area.
        self.tree_card_points = [2 if card in rules.ecosystems else 0 for card in TREE_CARDS]
        self._area_card_points = [3 if card in rules.ecosystems else 0 for card in AREA_CARDS]
        # By space, what the other cards add for a Tree, and for an Animal of each colour.
        land = single_bits(self.layout.land)
        self._tree_bonus = {space: self._card_points(RED, tree=space) for space in land}
        self._animal_bonus = [
            {space: self._card_points(colour, animal=space) for space in land}
            for colour in range(len(COLOURS))
        ]

    def _card_points(self, colour: int, tree: Mask = 0, animal: Mask = 0) -> int:
        """Return what the cards give for a forest with only this one Tree or Animal."""
        flowers = Forest().with_flower(colour, tree | animal).colours
        return sum(card.score(Forest(flowers, tree, animal), self.layout) for card in self._cards)

    def of(self, forest: Forest) -> list[AreaState]:
        """Return the state of each of a forest's Areas."""
        flowers, covered = forest.flowers, forest.covered
        areas = []
        for spaces in self.layout.areas:
            planted = spaces & flowers
            colour = forest.colour_at(planted) if planted else UNTOUCHED
            if colour is None:
                colour = MIXED
            key = (spaces, colour, planted, spaces & covered, spaces & forest.animals)
            areas.append(self._known.get(key) or self._make(key))
        return areas

    def with_flower(self, area: AreaState, colour: int, space: Space) -> AreaState:
        """Return an Area's state with one more Flower."""
        if known := area.successors.get((colour, space)):
            return known
        new_colour = colour if area.colour in (colour, UNTOUCHED) else MIXED
        covered = area.covered | (space & area.planted)
        key = (area.spaces, new_colour, area.planted | space, covered, 0)
        after = area.successors[colour, space] = self._known.get(key) or self._make(key)
        return after

    def with_animal(self, area: AreaState, space: Space) -> AreaState:
        """Return a perfect Habitat's state with an Animal in it."""
        key = (area.spaces, area.colour, area.planted, area.covered, space)
        return self._known.get(key) or self._make(key)

    def _make(self, key: _Key) -> AreaState:
        area = self._known[key] = AreaState(*key)
        size, trees = area.spaces.bit_count(), area.covered & ~area.animal
        area.points = TREE_POINTS * trees.bit_count() + self._trees_bonus(trees)
        if area.colour != MIXED and not area.empty:
            area.points += AREA_POINTS[size] + self._area_card_points[area.colour]
        elif area.planted:
            area.points -= AREA_POINTS[size] * self.rules.penalty
        if area.animal:
            area.points += ANIMAL_POINTS[size] + self._animal_bonus[area.colour][area.animal]
        if area.need:
            area.terms = [(index, amount) for index, amount in self._terms(area) if amount]
        return area

    def _trees_bonus(self, spaces: Mask) -> int:
        return sum(self._tree_bonus[space] for space in single_bits(spaces))

    def _best_animal_bonus(self, colour: int, spaces: Mask) -> int:
        """Return the most that the cards add for an Animal instead of a Tree on these spaces."""
        bonus = self._animal_bonus[colour]
        best = max(bonus[space] - self._tree_bonus[space] for space in single_bits(spaces))
        # The weights were fitted with fertilizing, so take its worth off where there is none.
        return best if self.rules.fertilizing else best - FERTILIZING_POINTS

    def _terms(self, area: AreaState) -> list[Term]:
        """Describe how far along the Area is, and what the cards add to all that it may become."""
        colour, need = area.colour, area.need
        empty, bare = area.empty, area.planted & ~area.covered
        size, empty_count, bare_count = area.spaces.bit_count(), empty.bit_count(), bare.bit_count()
        if colour == MIXED:
            return [
                (_MIXED_EMPTY, empty_count),
                (_MIXED_BARE, bare_count),
                (_MIXED_EMPTY_BONUS, self._trees_bonus(empty)),
                (_MIXED_BARE_BONUS, self._trees_bonus(bare)),
            ]
        terms = [(_SHAPE[size, empty_count, bare_count], 1)]
        if colour == UNTOUCHED:
            animal = max(self._best_animal_bonus(each, empty) for each in range(len(COLOURS)))
            from_tree_cards = size if any(self.tree_card_points) else 0
            return [
                *terms,
                (_FRESH_TREE_BONUS, self._trees_bonus(empty) + from_tree_cards),
                (_FRESH_COMPLETION_BONUS, max(self._area_card_points)),
                (_FRESH_ANIMAL_BONUS[size], animal),
            ]
        per_tree = self.tree_card_points[colour]
        animal = self._best_animal_bonus(colour, area.treeless) - per_tree
        terms += [
            (ANIMAL_BONUS[min(need, MAX_ANIMAL_NEED)], animal),
            (
                _BARE_BONUS[min(need, max(_BARE_BONUS))],
                self._trees_bonus(bare) + per_tree * bare_count,
            ),
        ]
        if empty:
            at_stake = self._area_card_points[colour] + AREA_POINTS[size] * (self.rules.penalty - 1)
            trees = self._trees_bonus(empty) + per_tree * empty_count
            terms += [
                (_COMPLETION_BONUS[empty_count], at_stake),
                (_EMPTY_BONUS[min(need, max(_EMPTY_BONUS))], trees),
            ]
        return terms
