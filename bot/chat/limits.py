"""How much is let in: per person, and in all."""

from collections import OrderedDict
from collections.abc import Callable
from math import ceil
from time import monotonic

from bot.workers import BUSY
from engine.errors import Refusal

MOST_IN_FLIGHT = 300
_REMEMBERED = 10_000


class Gate:
    """Gives each person a minute's worth of commands, which comes back steadily."""

    def __init__(self, per_minute: int, clock: Callable[[], float] = monotonic) -> None:
        self.in_flight = 0
        self.closing = False
        self._cost, self._clock = 60 / per_minute, clock
        self._rested_at: OrderedDict[int, float] = OrderedDict()

    def check_capacity(self) -> None:
        if self.closing:
            raise Refusal("The bot is restarting. Nothing was changed; try again in a minute.")
        if self.in_flight >= MOST_IN_FLIGHT:
            raise Refusal(BUSY)

    def admit(self, user_id: int) -> None:
        """Charge a person for one command, or refuse it."""
        self.check_capacity()
        now = self._clock()
        rested_at = max(self._rested_at.get(user_id, now), now) + self._cost
        if rested_at - now > 60.001:
            raise Refusal(
                f"That is too many commands. Try again in {ceil(rested_at - now - 60)} s."
            )
        self._rested_at[user_id] = rested_at
        self._rested_at.move_to_end(user_id)
        if len(self._rested_at) > _REMEMBERED:
            self._rested_at.popitem(last=False)
