"""Which achievements Tingent will take. Its track says when it tries for each."""

from math import fsum
from typing import NamedTuple

from engine.games.wondrous.components.constants import TINGENT_SEAT, TROPHY_POINTS, VACANT
from engine.games.wondrous.context import Catalogue
from engine.games.wondrous.scoring import claimed_points
from engine.games.wondrous.state import State, Tingent
from engine.games.wondrous.turn.tingent import icons_towards, steps_to_claims, track_of

_TURNS_PER_STEP = 1.35
_STEPS_PER_ICON = 4
# A game tends to end this far along Tingent's track, give or take `_END_MARGIN` steps.
_USUAL_END, _END_MARGIN = 0.7, 3


class _Attempt(NamedTuple):
    """Tingent's coming try for one achievement."""

    steps: int
    """How far along its track the try is, from where Tingent is now."""
    chance: float
    """The chance that the game lasts until then."""
    slots: list[int]
    """The vacant ones that it could take, best first."""


class TingentOutlook:
    """Tingent's claims, past and to come."""

    def __init__(self, state: State, tingent: Tingent, catalogue: Catalogue) -> None:
        self._state, self._tingent, self._goals = state, tingent, state.achievements
        self._attempts: dict[int, _Attempt] = {}
        if state.over:
            return
        track, trophies = track_of(state).spaces, state.trophies_before
        # A trophy is taken every one to two steps.
        steps_left = max(trophies, min(_USUAL_END * len(track) - tingent.step, 2 * trophies))
        for index, steps in steps_to_claims(track, tingent.step, tingent.targets).items():
            goal, owners = self._goals[index], state.claims[index]
            if TINGENT_SEAT in owners:
                continue
            slots = [slot for slot, owner in enumerate(owners) if owner == VACANT]
            if goal.species:
                icons = icons_towards(catalogue, tingent, goal) + steps // _STEPS_PER_ICON
                if icons <= goal.slots[-1].need:
                    slots = [slot for slot in slots if slot == len(goal.slots) - 1]
            chance = 0.5 + (steps_left - steps) / (2 * _END_MARGIN)
            self._attempts[index] = _Attempt(steps, max(0.0, min(1.0, chance)), slots)

    def points(self) -> float:
        """Guess its final VP from achievements and their trophies."""
        so_far = claimed_points(self._state, TINGENT_SEAT) + TROPHY_POINTS * self._tingent.trophies
        return so_far + fsum([self._prize(index) for index in self._attempts])

    def points_denied(self, index: int, slot: int) -> float:
        """Guess the VP that it loses if the player takes a slot first."""
        return self._prize(index) - self._prize(index, taken=slot) if index in self._attempts else 0

    def turns_until_taken(self, index: int, slot: int) -> float | None:
        """Guess how many turns there are before it takes a slot, if it ever does."""
        attempt = self._attempts.get(index)
        if attempt and attempt.slots[:1] == [slot]:
            return 1 + _TURNS_PER_STEP * attempt.steps
        return None

    def _prize(self, index: int, taken: int | None = None) -> float:
        attempt = self._attempts[index]
        for slot in attempt.slots:
            if slot != taken:
                return attempt.chance * (self._goals[index].slots[slot].points + TROPHY_POINTS)
        return 0.0
