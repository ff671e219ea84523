"""Background work that runs one job at a time for each key, and different keys side by side."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import chain

log = logging.getLogger(__name__)


class KeyedQueue:
    """Runs `work(key)` after each `wake(key)`. A key that is already queued is not added twice."""

    def __init__(
        self, work: Callable[[int], Awaitable[None]], most: int, failed: Callable[[], None]
    ) -> None:
        """At most `most` keys run at once. `failed` is called whenever `work` raises."""
        self._work, self._most, self._failed = work, most, failed
        self._running: dict[int, asyncio.Task[None]] = {}
        # Both are used as ordered sets.
        self._waiting: dict[int, None] = {}
        self._low_priority: dict[int, None] = {}
        self._closed = False

    def __len__(self) -> int:
        return len(self._running) + len(self._waiting) + len(self._low_priority)

    def backlog(self) -> int:
        """Count the keys that are waiting to start, leaving out those of low priority."""
        return len(self._waiting)

    def wake(self, key: int) -> None:
        """Queue the key. If its work is running now, it will run again afterwards."""
        self._low_priority.pop(key, None)
        self._waiting[key] = None
        self._start_waiting()

    def wake_last(self, key: int) -> None:
        """Queue the key at low priority, behind every key queued by `wake`."""
        if key not in self._waiting:
            self._low_priority[key] = None
        self._start_waiting()

    async def wait_for(self, key: int, seconds: float) -> None:
        """Wait until the key's work is not running, or for this long at most."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while task := self._running.get(key):
                    await asyncio.wait([task])

    async def wait_until_done(self, key: int, seconds: float) -> None:
        """Do as `wait_for` does, but also wait while the key is queued behind others."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._running and (key in self._running or key in self._waiting):
                    await asyncio.wait(self._running.values(), return_when=asyncio.FIRST_COMPLETED)

    def _start_waiting(self) -> None:
        while not self._closed and len(self._running) < self._most:
            queued = chain(self._waiting, self._low_priority)
            key = next((key for key in queued if key not in self._running), None)
            if key is None:
                return
            self._waiting.pop(key, None)
            self._low_priority.pop(key, None)
            self._running[key] = asyncio.create_task(self._run(key))

    async def _run(self, key: int) -> None:
        try:
            await self._work(key)
        except Exception:
            log.exception("%s(%d) failed and will be tried again", self._work.__name__, key)
            self._failed()
        finally:
            del self._running[key]
            self._start_waiting()

    async def close(self, grace: float = 0) -> None:
        """Start nothing new, give running work `grace` seconds, and cancel the rest."""
        self._closed = True
        if tasks := list(self._running.values()):
            if grace:
                await asyncio.wait(tasks, timeout=grace)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
