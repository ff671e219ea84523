"""How much is let in, per person and in all, and how fast posts go out."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from math import ceil
from time import monotonic

from bot.config import Shards
from bot.workers.pool import BUSY
from engine.errors import Refusal

MOST_IN_FLIGHT = 300
MOST_BEHIND = 1000
"""Channels whose boards have yet to be drawn: about half a minute of work."""
_REMEMBERED = 10_000
# Discord allows a bot 50 a second, over all its shards.
_REQUESTS_A_SECOND = 48


class CommandLimiter:
    """Gives each person a minute's worth of commands, which comes back steadily."""

    def __init__(
        self,
        per_minute: int,
        clock: Callable[[], float] = monotonic,
        backlog: Callable[[], int] = lambda: 0,
    ) -> None:
        self.in_flight = 0
        self.closing = False
        self._cost, self._clock, self._backlog = 60 / per_minute, clock, backlog
        self._rested_at: OrderedDict[int, float] = OrderedDict()

    def check_capacity(self) -> None:
        if self.closing:
            raise Refusal("The bot is restarting. Nothing was changed; try again in a minute.")
        if self.in_flight >= MOST_IN_FLIGHT or self._backlog() >= MOST_BEHIND:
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


class SendLimiter:
    """Keeps posts within this process's share of Discord's global limit.

    discord.py only reacts to a 429, and Discord blocks an address that earns too many. A slot is
    free again a second after its request has ended. Were it counted from the start, requests that
    were held up would arrive together with later ones, and after one 429 they would earn the next.
    """

    def __init__(self, shards: Shards) -> None:
        share = (shards.last - shards.first + 1) / shards.count if shards.count else 1
        slots = max(1, int(_REQUESTS_A_SECOND * share))
        self._rest = slots / (_REQUESTS_A_SECOND * share)
        self._unused = asyncio.Semaphore(slots)
        self._free_at = deque([float("-inf")] * slots)

    def has_room(self) -> bool:
        """Tell whether a request could go at once."""
        return not self._unused.locked() and self._free_at[0] <= monotonic()

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[None]:
        """Wait for a request's turn."""
        async with self._unused:
            wait = self._free_at.popleft() - monotonic()
            try:
                if wait > 0:
                    await asyncio.sleep(wait)
                yield
            finally:
                self._free_at.append(monotonic() + self._rest)
