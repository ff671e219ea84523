"""How well a seat stands."""

from functools import lru_cache

from engine.games.hutan.ai.area_states import CARDS_SCORED_BY_AREA, AreaStates
from engine.games.hutan.ai.features import UNIT, Term
from engine.games.hutan.ai.forest_features import forest_terms
from engine.games.hutan.ai.weights import WeightTable
from engine.games.hutan.ecosystems import ECOSYSTEMS
from engine.games.hutan.forest import Forest
from engine.games.hutan.state import TURNS, Modification, Rules, State
from engine.kit.masks import Mask, mask_of

_PANGOLIN_WORTH = UNIT // 2


def barred_animals(state: State, seat: int) -> Mask:
    """Return the colours of Animal that the seat can no longer attract."""
    unique = state.rules.modification is Modification.UNIQUE_ANIMALS
    if not unique and all(state.supply):
        return 0
    forest = state.forests[seat]
    return mask_of(
        colour
        for colour, left in enumerate(state.supply)
        if not left or (unique and forest.colours[colour] & forest.animals)
    )


class Evaluator:
    """Values forests with one table of weights, and remembers its latest answers."""

    def __init__(self, weights: WeightTable) -> None:
        self._weights = weights
        self.area_states = lru_cache(maxsize=4)(AreaStates)
        self.forecast = lru_cache(maxsize=2048)(self._forecast)

    def evaluate(self, state: State, seat: int) -> float:
        """Return the seat's expected final score, less the mean of the others'."""
        worths = [
            self.forecast(
                state.rules, forest, TURNS - state.turns[owner], barred_animals(state, owner)
            )
            for owner, forest in enumerate(state.forests)
        ]
        if state.pangolin is not None:
            worths[state.pangolin] += _PANGOLIN_WORTH
        own = worths.pop(seat)
        return (own - sum(worths) // max(1, len(worths))) / UNIT

    def _forecast(self, rules: Rules, forest: Forest, turns_left: int, barred: Mask) -> int:
        """Return a forest's expected final score, in thousandths of a point."""
        areas, weights = self.area_states(rules).of(forest), self._weights[turns_left]
        worth = 0
        for area in areas:
            if (own := area.full_worths[turns_left]) is None:
                own = area.full_worths[turns_left] = area.weigh(weights)
            worth += own
        for card in rules.ecosystems:
            if card not in CARDS_SCORED_BY_AREA:
                worth += ECOSYSTEMS[card].score(forest, rules.layout) * UNIT
        if turns_left:
            for feature, amount in forest_terms(forest, areas, rules, barred):
                worth += weights[feature] * amount
        return worth

    def terms(self, state: State, seat: int) -> list[Term]:
        """Return all that the weights are applied to, for fitting them."""
        forest = state.forests[seat]
        areas = self.area_states(state.rules).of(forest)
        whole = forest_terms(forest, areas, state.rules, barred_animals(state, seat))
        return whole + [term for area in areas for term in area.terms]
