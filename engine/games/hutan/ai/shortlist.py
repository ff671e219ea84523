"""Which options are worth searching."""

from collections.abc import Sequence
from functools import lru_cache

from engine.games.hutan.ai.evaluation import Evaluator, barred_animals
from engine.games.hutan.ai.features import UNIT
from engine.games.hutan.ai.planner import Planner
from engine.games.hutan.ai.weights import WeightTable
from engine.games.hutan.components import COLOURS, FLOWERS, PANGOLIN
from engine.games.hutan.forest import Forest
from engine.games.hutan.grid import Space
from engine.games.hutan.state import TURNS, Modification, Rules, State
from engine.games.hutan.turn.options import (
    ASK_ANIMAL,
    ASK_CARD,
    ASK_COLOUR,
    ASK_FERTILIZE,
    ASK_LIFT,
)
from engine.kit.masks import Mask, mask_of
from engine.turn import Option, Prompt

# Options that the planner puts this far behind its best are not searched.
_MARGIN = 5 * UNIT
_NO_PANGOLIN_FLOWER = (Modification.PANGOLIN_REMOVES, Modification.PANGOLIN_MOVES)
_EVERY_ANIMAL = mask_of(range(len(COLOURS)))


class Shortlister:
    """Ranks options by the planner's estimate of what each gains."""

    def __init__(self, evaluator: Evaluator, rough_weights: WeightTable) -> None:
        self._evaluator, self._weights = evaluator, rough_weights
        self._planner = lru_cache(maxsize=64)(self._new_planner)

    def _new_planner(self, rules: Rules, forest: Forest, turns_left: int, barred: Mask) -> Planner:
        states = self._evaluator.area_states(rules)
        return Planner(states, self._weights[turns_left], forest, turns_left, barred)

    def shortlist(self, state: State, seat: int, prompt: Prompt) -> Sequence[Option]:
        """Return the options best first, without those far behind."""
        if prompt.kind == ASK_ANIMAL:
            return prompt.options
        gains = self._gains(state, seat, prompt)
        least = max(gains) - _MARGIN
        ranked = sorted(range(len(gains)), key=lambda index: -gains[index])
        return [prompt.options[index] for index in ranked if gains[index] >= least]

    def _gains(self, state: State, seat: int, prompt: Prompt) -> list[int]:
        """Estimate each option. Done has the value None."""
        rules, forest = state.rules, state.forests[seat]
        values = [option.value for option in prompt.options]
        turns_left = TURNS - state.turns[seat]
        if prompt.kind == ASK_CARD:
            turns_left -= 1  # The state counts this turn only once its card is chosen.
        # A Habitat made perfect by fertilizing attracts no Animal.
        barred = _EVERY_ANIMAL if prompt.kind == ASK_FERTILIZE else barred_animals(state, seat)
        if prompt.kind == ASK_LIFT:
            forests = [forest.without_flower(space) if space else forest for space in values]
            return [self._evaluator.forecast(rules, after, turns_left, barred) for after in forests]

        to_plant = tuple(COLOURS.index(name) for name in prompt.focus)
        if len(to_plant) == 2 and (first := state.marks[seat]):
            # This is the second of three Flowers, so plan from the forest before the first.
            planner = self._planner(rules, _before_planting(forest, first), turns_left, barred)
            gains = planner.gains_by_second_space(FLOWERS[state.discards[-1]], first)
            return [gains[space] for space in values]

        planner = self._planner(rules, forest, turns_left, barred)
        if prompt.kind == ASK_CARD:
            return [_card_gain(planner, card, rules) for card in values]
        if prompt.kind == ASK_COLOUR:
            return [0 if colour is None else planner.best_gain((colour,)) for colour in values]
        if prompt.kind == ASK_FERTILIZE:
            return [planner.flower_gain(*flower) if flower else 0 for flower in values]
        if len(to_plant) == 1:
            return [planner.flower_gain(to_plant[0], space) for space in values]
        gains = planner.gains_by_first_space(to_plant)
        return [gains[space] for space in values]


def _before_planting(forest: Forest, space: Space) -> Forest:
    if space & forest.trees:
        return Forest(forest.colours, forest.trees & ~space, forest.animals)
    return forest.without_flower(space)


def _card_gain(planner: Planner, card: str, rules: Rules) -> int:
    if card in FLOWERS:
        return planner.best_gain(FLOWERS[card])
    if card == PANGOLIN and rules.modification in _NO_PANGOLIN_FLOWER:
        return 0
    return max(planner.best_gain((colour,)) for colour in range(len(COLOURS)))
