"""A quick ranking of where to plant, from the Areas' worths alone."""

from collections.abc import Sequence

from engine.games.hutan.ai.area_states import FERTILIZING, UNTOUCHED, Patch, Patches
from engine.games.hutan.ai.features import UNIT
from engine.games.hutan.forest import Forest
from engine.games.hutan.grid import BESIDE, Space
from engine.games.hutan.turn.legal_spaces import THIRDS, LegalSpaces
from engine.kit.masks import single_bits

NOWHERE = -1000 * UNIT


class Planner:
    """Works out what Flowers would add to one forest, with some turns left after this one."""

    def __init__(
        self, patches: Patches, weights: Sequence[int], forest: Forest, left: int, barred: int
    ) -> None:
        self._weights = weights
        self._patches, self._left, self._barred = patches, left, barred
        self._ground = LegalSpaces(forest, patches.rules)
        self._area_of = patches.layout.area_of
        self._now = {patch.area: patch for patch in patches.of(forest)}
        self._singles: dict[int, dict[int, tuple[int, Patch]]] = {}
        self._plans: dict[tuple[int, ...], dict[int, int]] = {}

    def _step(self, patch: Patch, colour: int, space: Space) -> tuple[int, Patch]:
        """Return the gain from one Flower, and the Area's next state."""
        patches, left = self._patches, self._left
        after = counted = patches.after(patch, colour, space)
        gain = patches.colour_trees[colour] * UNIT if space & patch.planted else 0
        if not after.need and after.colour < UNTOUCHED and not self._barred >> colour & 1:
            counted = patches.housed(after, space)
            gain += (FERTILIZING - 1) * UNIT * patches.rules.fertilizing
        if (worth := counted.rough[left]) is None:
            worth = counted.rough[left] = counted.weigh(self._weights)
        if (before := patch.rough[left]) is None:
            before = patch.rough[left] = patch.weigh(self._weights)
        return gain + worth - before, after

    def single(self, colour: int, space: Space) -> int:
        """Return the gain from one Flower by itself."""
        return self._step(self._now[self._area_of[space]], colour, space)[0]

    def _all_singles(self, colour: int) -> dict[int, tuple[int, Patch]]:
        if colour not in self._singles:
            self._singles[colour] = {
                space: self._step(self._now[self._area_of[space]], colour, space)
                for space in single_bits(self._ground.matching[colour])
            }
        return self._singles[colour]

    def openings(self, flowers: tuple[int, ...]) -> dict[int, int]:
        """Return, for each space that a card's first Flower can take, the card's best gain."""
        if flowers not in self._plans:
            firsts = self._all_singles(flowers[0])
            reach = self._ground.near_forest
            if len(flowers) == 1:
                plans = {space: gain for space, (gain, _) in firsts.items() if space & reach}
            else:
                plans = {
                    space: gain + max(self.seconds(flowers, space, patch).values(), default=NOWHERE)
                    for space, (gain, patch) in firsts.items()
                }
            self._plans[flowers] = plans
        return self._plans[flowers]

    def seconds(self, flowers: Sequence[int], first: Space, patch: Patch) -> dict[int, int]:
        """Return the best gain from the rest of a card, for each space of its second Flower."""
        reach, colour, area = self._ground.near_forest, flowers[1], patch.area
        singles, step = self._all_singles(colour), self._step
        if len(flowers) == 2:
            spaces = BESIDE[first] & self._ground.matching[colour]
            return {
                space: (step(patch, colour, space) if space & area else singles[space])[0]
                for space in single_bits(spaces if first & reach else spaces & reach)
            }
        last = flowers[2]
        lasts, room = self._all_singles(last), self._ground.matching[last]
        gains = {}
        for second, thirds in THIRDS[first].items():
            thirds &= room if (first | second) & reach else room & reach
            if not thirds or second not in singles:
                continue
            gain, middle = step(patch, colour, second) if second & area else singles[second]
            best = NOWHERE
            for third in single_bits(thirds):
                if third & middle.area:
                    more = step(middle, last, third)[0]
                else:
                    more = (step(patch, last, third) if third & area else lasts[third])[0]
                if more > best:
                    best = more
            gains[second] = gain + best
        return gains

    def after_first(self, flowers: Sequence[int], first: Space) -> dict[int, int]:
        """Return `seconds` for a first Flower on this space."""
        return self.seconds(flowers, first, self._all_singles(flowers[0])[first][1])
