"""The evaluation and the shortlist that the search asks for."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.games.hutan.ai.area_states import BY_AREA, Patches
from engine.games.hutan.ai.features import NAMES, UNIT, Term
from engine.games.hutan.ai.forest_features import outlook
from engine.games.hutan.ai.planner import NOWHERE, Planner
from engine.games.hutan.components import COLOURS, FLOWERS, PANGOLIN
from engine.games.hutan.ecosystems import ECOSYSTEMS
from engine.games.hutan.forest import Forest
from engine.games.hutan.grid import Space
from engine.games.hutan.state import TURNS, Modification, Rules, State
from engine.kit.values import read_data
from engine.turn import Option, Prompt

# Options that the planner puts this far behind its best are not searched.
_MARGIN = 5 * UNIT
_PANGOLIN_WORTH = UNIT // 2
_NO_PANGOLIN_FLOWER = (Modification.PANGOLIN_REMOVES, Modification.PANGOLIN_MOVES)
_EVERY_ANIMAL = (1 << len(COLOURS)) - 1


class Weights(NamedTuple):
    """Each feature's weight, by turns left. With none left, only points count."""

    full: list[list[int]]
    rough: list[list[int]]
    """For the planner, which sees each Area alone."""


def fitted_weights() -> Weights:
    """Read the weights that ship with the game."""
    tables = read_data("engine.games.hutan.ai", "weights.toml")

    def rows(table: Mapping[str, list[int]]) -> list[list[int]]:
        columns = [[0, *table.get(name, [0] * (TURNS - 1))] for name in NAMES]
        return [[column[min(left, TURNS - 1)] for column in columns] for left in range(TURNS + 1)]

    return Weights(rows(tables["full"]), rows(tables["rough"]))


def barred_animals(state: State, seat: int) -> int:
    """Return a bit for each colour of Animal that the seat can no longer attract."""
    unique = state.rules.modification is Modification.UNIQUE_ANIMALS
    if not unique and all(state.supply):
        return 0
    forest = state.forests[seat]
    return sum(
        1 << colour
        for colour, left in enumerate(state.supply)
        if not left or (unique and forest.colours[colour] & forest.animals)
    )


class Judge:
    """Judges forests with one table of weights."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._patches = lru_cache(maxsize=4)(Patches)
        self._forecast = lru_cache(maxsize=2048)(self._work_out)
        self._planner = lru_cache(maxsize=64)(self._plan)

    def _plan(self, rules: Rules, forest: Forest, left: int, barred: int) -> Planner:
        return Planner(self._patches(rules), self._weights.rough[left], forest, left, barred)

    def evaluate(self, state: State, seat: int) -> float:
        """Return the seat's expected final score, less the mean of the others'."""
        rules = state.rules
        worths = [
            self._forecast(rules, forest, TURNS - state.turns[other], barred_animals(state, other))
            for other, forest in enumerate(state.forests)
        ]
        if state.pangolin is not None:
            worths[state.pangolin] += _PANGOLIN_WORTH
        own = worths.pop(seat)
        return (own - sum(worths) // max(1, len(worths))) / UNIT

    def _work_out(self, rules: Rules, forest: Forest, left: int, barred: int) -> int:
        patches = self._patches(rules)
        areas, weights = patches.of(forest), self._weights.full[left]
        worth = 0
        for patch in areas:
            if (own := patch.worths[left]) is None:
                own = patch.worths[left] = patch.weigh(weights)
            worth += own
        for card in rules.ecosystems:
            if card not in BY_AREA:
                worth += ECOSYSTEMS[card].score(forest, patches.layout) * UNIT
        if left:
            for index, amount in outlook(forest, areas, rules, barred):
                worth += weights[index] * amount
        return worth

    def terms(self, state: State, seat: int) -> list[Term]:
        """Return all that the weights are applied to, for fitting them."""
        forest = state.forests[seat]
        areas = self._patches(state.rules).of(forest)
        whole = outlook(forest, areas, state.rules, barred_animals(state, seat))
        return whole + [term for patch in areas for term in patch.terms]

    def shortlist(self, state: State, seat: int, prompt: Prompt) -> Sequence[Option]:
        """Rank the options by the planner, and drop those far behind."""
        if prompt.kind == "animal":
            return prompt.options
        gains = self._gains(state, seat, prompt)
        floor = max(gains) - _MARGIN
        ranked = sorted(zip(gains, prompt.options, strict=True), key=lambda pair: -pair[0])
        return [option for gain, option in ranked if gain >= floor]

    def _gains(self, state: State, seat: int, prompt: Prompt) -> list[int]:
        forest, values = state.forests[seat], [option.value for option in prompt.options]
        left = TURNS - state.turns[seat] - (prompt.kind == "card")
        barred = _EVERY_ANIMAL if prompt.kind == "fertilize" else barred_animals(state, seat)
        if prompt.kind == "lift":
            forests = [forest.without_flower(space) if space else forest for space in values]
            return [self._forecast(state.rules, each, left, barred) for each in forests]
        hand = tuple(map(COLOURS.index, prompt.focus))
        if len(hand) == 2 and state.marks[seat]:
            # The second of three Flowers: the plan was made before the first was planted.
            first = state.marks[seat]
            planner = self._planner(state.rules, _before(forest, first), left, barred)
            plans = planner.after_first(FLOWERS[state.discards[-1]], first)
            return [plans[space] for space in values]
        planner = self._planner(state.rules, forest, left, barred)
        if prompt.kind == "fertilize":
            return [planner.single(*value) if value else 0 for value in values]
        if len(hand) == 1:
            return [planner.single(hand[0], space) for space in values]
        if hand:
            return [planner.openings(hand)[space] for space in values]
        if prompt.kind == "colour":
            return [0 if colour is None else _best(planner, (colour,)) for colour in values]
        return [_card_gain(planner, card, state.rules) for card in values]


def _before(forest: Forest, space: Space) -> Forest:
    if space & forest.trees:
        return Forest(forest.colours, forest.trees ^ space, forest.animals)
    return forest.without_flower(space)


def _card_gain(planner: Planner, card: str, rules: Rules) -> int:
    if card in FLOWERS:
        return _best(planner, FLOWERS[card])
    if card == PANGOLIN and rules.modification in _NO_PANGOLIN_FLOWER:
        return 0
    return max(_best(planner, (colour,)) for colour in range(len(COLOURS)))


def _best(planner: Planner, flowers: tuple[int, ...]) -> int:
    return max(planner.openings(flowers).values(), default=NOWHERE)
