"""Rate limits: on the commands that come in, and on the posts that go out."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from math import ceil
from time import monotonic

from bot.config import Shards
from bot.workers.pool import BUSY
from engine.errors import Refusal

MAX_IN_FLIGHT = 300
"""Interactions being served at once."""
MAX_BACKLOG = 1000
"""Channels waiting for their posts to be drawn. This many is about half a minute of work."""
_MAX_TRACKED_USERS = 10_000
# Discord allows a bot 50 a second, over all its shards.
_REQUESTS_A_SECOND = 48


class CommandLimiter:
    """Limits commands for each person, and refuses everyone's when the bot is overloaded.

    A person may use a minute's allowance at once, and it then refills steadily.
    """

    def __init__(
        self,
        per_minute: int,
        clock: Callable[[], float] = monotonic,
        backlog: Callable[[], int] = lambda: 0,
    ) -> None:
        self.in_flight = 0
        self.closing = False
        self._seconds_per_command, self._clock, self._backlog = 60 / per_minute, clock, backlog
        # For each person, when their allowance will be full again.
        self._refilled_at: OrderedDict[int, float] = OrderedDict()

    def check_capacity(self) -> None:
        """Refuse if the bot is stopping or overloaded."""
        if self.closing:
            raise Refusal("The bot is restarting. Nothing was changed; try again in a minute.")
        if self.in_flight >= MAX_IN_FLIGHT or self._backlog() >= MAX_BACKLOG:
            raise Refusal(BUSY)

    def admit(self, user_id: int) -> None:
        """Count one command against a person's allowance, or refuse it."""
        self.check_capacity()
        now = self._clock()
        refilled_at = max(self._refilled_at.get(user_id, now), now) + self._seconds_per_command
        if refilled_at - now > 60.001:
            raise Refusal(
                f"That is too many commands. Try again in {ceil(refilled_at - now - 60)} s."
            )
        self._refilled_at[user_id] = refilled_at
        self._refilled_at.move_to_end(user_id)
        if len(self._refilled_at) > _MAX_TRACKED_USERS:
            self._refilled_at.popitem(last=False)


class SendLimiter:
    """Keeps posts within this process's share of Discord's global rate limit.

    discord.py slows down only after a 429, and Discord blocks an address that gets too many. So
    each request takes a slot, which is free again a second after the request ends. Counting from
    its start would let delayed requests reach Discord in the same second as later ones.
    """

    def __init__(self, shards: Shards) -> None:
        share = (shards.last - shards.first + 1) / shards.count if shards.count else 1
        slots = max(1, int(_REQUESTS_A_SECOND * share))
        self._cooldown = slots / (_REQUESTS_A_SECOND * share)
        self._unused = asyncio.Semaphore(slots)
        self._free_at = deque([float("-inf")] * slots)
        self._held_until = float("-inf")

    def hold(self, seconds: float) -> None:
        """Record a global rate limit that lasts this long."""
        self._held_until = max(self._held_until, monotonic() + seconds)

    def seconds_held(self) -> float:
        """Return the seconds left of a global rate limit."""
        return max(0, self._held_until - monotonic())

    def has_room(self) -> bool:
        """Tell whether a request could go at once."""
        return not self._unused.locked() and self._free_at[0] <= monotonic()

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[None]:
        """Wait for a free slot, and hold it during one request."""
        async with self._unused:
            wait = self._free_at.popleft() - monotonic()
            try:
                if wait > 0:
                    await asyncio.sleep(wait)
                yield
            finally:
                self._free_at.append(monotonic() + self._cooldown)
