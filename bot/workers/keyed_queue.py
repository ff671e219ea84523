"""Background work that runs one job at a time for each key, and different keys side by side."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from itertools import chain

log = logging.getLogger(__name__)


class KeyedQueue:
    """Runs `work(key)` after each `wake(key)`. Wakes merge, so the queue holds a key once."""

    def __init__(
        self, work: Callable[[int], Awaitable[None]], most: int, failed: Callable[[], None]
    ) -> None:
        self._work, self._most, self._failed = work, most, failed
        self._running: dict[int, asyncio.Task[None]] = {}
        self._waiting: dict[int, None] = {}
        self._unhurried: dict[int, None] = {}
        self._closed = False

    def __len__(self) -> int:
        return len(self._running) + len(self._waiting) + len(self._unhurried)

    def backlog(self) -> int:
        """Count the keys that are in a hurry and have no lane."""
        return len(self._waiting)

    def wake(self, key: int) -> None:
        """See that the key's work starts, or starts again, soon."""
        self._unhurried.pop(key, None)
        self._waiting[key] = None
        self._fill()

    def wake_last(self, key: int) -> None:
        """Do the same for work that nobody is waiting for, which gives way to the rest."""
        if key not in self._waiting:
            self._unhurried[key] = None
        self._fill()

    def _fill(self) -> None:
        while not self._closed and len(self._running) < self._most:
            queued = chain(self._waiting, self._unhurried)
            key = next((key for key in queued if key not in self._running), None)
            if key is None:
                return
            self._waiting.pop(key, None)
            self._unhurried.pop(key, None)
            self._running[key] = asyncio.create_task(self._run(key))

    async def _run(self, key: int) -> None:
        try:
            await self._work(key)
        except Exception:
            log.exception("%s(%d) failed and will be tried again", self._work.__name__, key)
            self._failed()
        finally:
            del self._running[key]
            self._fill()

    async def close(self, grace: float = 0) -> None:
        """Start nothing new, give running work `grace` seconds, and cancel the rest."""
        self._closed = True
        if tasks := list(self._running.values()):
            if grace:
                await asyncio.wait(tasks, timeout=grace)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
