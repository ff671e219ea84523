"""A quick estimate of what planting would gain, which looks at each Area alone."""

from collections.abc import Sequence
from typing import TypeAlias

from engine.games.hutan.ai.area_states import FERTILIZING_POINTS, MIXED, AreaState, AreaStates
from engine.games.hutan.ai.features import UNIT
from engine.games.hutan.forest import Forest
from engine.games.hutan.grid import BESIDE, Space
from engine.games.hutan.turn.legal_spaces import THIRDS, LegalSpaces
from engine.kit.masks import Mask, bits, single_bits

_NO_ROOM = -1000 * UNIT
"""The gain from a card that cannot be planted: worse than any real one."""

_Planted: TypeAlias = tuple[int, AreaState]
"""The gain from one Flower, and the state of its Area afterwards."""


class Planner:
    """Estimates gains in one forest, with `turns_left` more turns after this one."""

    def __init__(
        self,
        states: AreaStates,
        weights: Sequence[int],
        forest: Forest,
        turns_left: int,
        barred: Mask,
    ) -> None:
        self._states, self._weights = states, weights
        self._turns_left, self._barred_colours = turns_left, bits(barred)
        self._legal = LegalSpaces(forest, states.rules)
        self._areas = {area.spaces: area for area in states.of(forest)}
        self._known_alone: dict[int, dict[Space, _Planted]] = {}
        self._known_cards: dict[tuple[int, ...], dict[Space, int]] = {}

    def flower_gain(self, colour: int, space: Space) -> int:
        """Return the gain from one Flower."""
        gain, _ = self._plant(self._area_at(space), colour, space)
        return gain

    def best_gain(self, flowers: tuple[int, ...]) -> int:
        """Return the gain from a card's best placement."""
        return max(self.gains_by_first_space(flowers).values(), default=_NO_ROOM)

    def gains_by_first_space(self, flowers: tuple[int, ...]) -> dict[Space, int]:
        """Return a card's best gain, for each space that its first Flower can take."""
        if flowers not in self._known_cards:
            gains = self._known_cards[flowers] = {}
            for first, (gain, _) in self._planted_alone(flowers[0]).items():
                if len(flowers) > 1:
                    rest = self.gains_by_second_space(flowers, first)
                    gains[first] = gain + max(rest.values(), default=_NO_ROOM)
                elif first & self._legal.near_forest:
                    gains[first] = gain
        return self._known_cards[flowers]

    def gains_by_second_space(self, flowers: Sequence[int], first: Space) -> dict[Space, int]:
        """Return the best gain from the rest of a card, for each space of its second Flower."""
        _, first_area = self._planted_alone(flowers[0])[first]
        seconds_alone = self._planted_alone(flowers[1])
        gains = {}
        if len(flowers) == 2:
            for second in single_bits(self._legal.for_last(flowers[1], BESIDE[first], first)):
                if second & first_area.spaces:
                    gains[second], _ = self._plant(first_area, flowers[1], second)
                else:
                    gains[second], _ = seconds_alone[second]
            return gains

        thirds_alone = self._planted_alone(flowers[2])
        for second, joining in THIRDS[first].items():
            if second not in seconds_alone:
                continue
            if not (thirds := self._legal.for_last(flowers[2], joining, first | second)):
                continue
            if second & first_area.spaces:
                second_gain, second_area = self._plant(first_area, flowers[1], second)
            else:
                second_gain, second_area = seconds_alone[second]
            best = _NO_ROOM
            for third in single_bits(thirds):
                if third & second_area.spaces:
                    third_gain, _ = self._plant(second_area, flowers[2], third)
                elif third & first_area.spaces:
                    third_gain, _ = self._plant(first_area, flowers[2], third)
                else:
                    third_gain, _ = thirds_alone[third]
                if third_gain > best:
                    best = third_gain
            gains[second] = second_gain + best
        return gains

    def _area_at(self, space: Space) -> AreaState:
        return self._areas[self._states.layout.area_of[space]]

    def _planted_alone(self, colour: int) -> dict[Space, _Planted]:
        """Try a Flower on each matching space, as if it were the only new Flower in its Area."""
        if colour not in self._known_alone:
            self._known_alone[colour] = {
                space: self._plant(self._area_at(space), colour, space)
                for space in single_bits(self._legal.matching[colour])
            }
        return self._known_alone[colour]

    def _plant(self, area: AreaState, colour: int, space: Space) -> _Planted:
        """Try one Flower. If it makes a perfect Habitat, the gain includes the Animal."""
        states, turns_left = self._states, self._turns_left
        after = valued = states.with_flower(area, colour, space)
        gain = states.tree_card_points[colour] * UNIT if space & area.planted else 0
        if not after.need and after.colour != MIXED and colour not in self._barred_colours:
            valued = states.with_animal(after, space)
            if states.rules.fertilizing:
                gain += (FERTILIZING_POINTS - 1) * UNIT
        if (worth_after := valued.rough_worths[turns_left]) is None:
            worth_after = valued.rough_worths[turns_left] = valued.weigh(self._weights)
        if (worth_before := area.rough_worths[turns_left]) is None:
            worth_before = area.rough_worths[turns_left] = area.weigh(self._weights)
        return gain + worth_after - worth_before, after
