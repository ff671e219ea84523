"""The processes that draw, and which of them gets each picture.

A painter caches up to 40 MB of sprites for each title that it draws. So the titles are divided
among the painters, and one helps with the others' titles only while its own are not being played.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any, TypeVar

from bot.workers.pool import Workers
from engine.games import GAME_IDS

T = TypeVar("T")

# A painter is spare if none of this many latest pictures was of its own titles.
RECENT_PICTURES = 32


class Painters:
    """With a count of 0, pictures are drawn on one thread."""

    def __init__(self, count: int, timeout: float, niceness: int) -> None:
        self._all = [Workers(min(count, 1), timeout, niceness) for _ in range(max(count, 1))]
        # Every painter that has a title starts as needed, so the first pictures do not stray.
        self._recently_needed = deque(self._all[: len(GAME_IDS)], maxlen=RECENT_PICTURES)

    async def run(self, job: Callable[..., T], game_id: str, *args: Any) -> T:
        """Run `job(game_id, *args)` on the title's own painter, or on a spare one if less busy."""
        own = self._all[GAME_IDS.index(game_id) % len(self._all)]
        self._recently_needed.append(own)
        spare = [painter for painter in self._all if painter not in self._recently_needed]
        least_busy = min([own, *spare], key=lambda painter: painter.jobs)
        return await least_busy.run(job, game_id, *args)

    async def run_on_each(self, job: Callable[[], None]) -> None:
        await asyncio.gather(*(painter.run(job) for painter in self._all))

    async def close(self) -> None:
        await asyncio.gather(*(painter.close() for painter in self._all))
