"""Worker processes, so that drawing and thinking never hold up the event loop.

Each worker has its own pair of pipes, which are thrown away when it dies. `ProcessPoolExecutor` and
Pebble keep one pair for the life of the pool. If a worker is killed half way through sending back
a picture, the first hangs for good, and the second stalls for minutes and then fails.
"""

import asyncio
import logging
import os
import pickle
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from bot.workers.process import LENGTH_BYTES, with_length
from engine.errors import Refusal

T = TypeVar("T")
log = logging.getLogger(__name__)

BUSY = "The bot is busy right now. Nothing was changed; try again in a moment."
_STOPPING = "The bot is restarting. Nothing was changed; try again in a minute."


class _Worker:
    """One process, started when it is first needed and again after it has been stopped."""

    def __init__(self, niceness: int) -> None:
        self.jobs_done = 0
        self._niceness = niceness
        self._process: asyncio.subprocess.Process | None = None
        self._closed = False
        # Only one task at a time may read the process's output.
        self._reading = asyncio.Lock()

    async def ask(self, request: bytes) -> bytes:
        """Send a pickled job, and return its pickled result."""
        async with self._reading:
            return await self._exchange(request)

    async def _exchange(self, request: bytes) -> bytes:
        self._process = process = self._process or await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "bot.workers.process", str(self._niceness)),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "DISCORD_TOKEN": ""},
            limit=2**20,
        )
        assert process.stdin and process.stdout
        try:
            if self._closed:
                raise Refusal(_STOPPING)
            process.stdin.write(with_length(request))
            size = int.from_bytes(await process.stdout.readexactly(LENGTH_BYTES))
            return await process.stdout.readexactly(size)
        except BaseException:
            # Either it has died, or we gave up waiting and its late answer would be mistaken for
            # the next job's.
            await self.stop()
            raise

    async def stop(self) -> None:
        process, self._process, self.jobs_done = self._process, None, 0
        if process and process.stdin:
            with suppress(ProcessLookupError):
                process.kill()
            process.stdin.close()
            await process.communicate()

    async def close(self) -> None:
        """Stop for good, even in the middle of a job."""
        self._closed = True
        if self._process:
            with suppress(ProcessLookupError):
                self._process.kill()
        async with self._reading:
            await self.stop()


class Workers:
    """A pool that replaces dead and stuck workers. With 0 processes, jobs run on one thread."""

    def __init__(
        self,
        processes: int,
        timeout: float,
        niceness: int,
        most_jobs: int | None = None,
        keep_alive: bool = True,
        lifetime: int = 10_000,
    ) -> None:
        """Make a pool. Its processes start when they are first needed.

        timeout: the seconds that a job may run, not counting its wait for a worker.
        niceness: how far to lower the workers' CPU priority.
        most_jobs: `run` refuses a job when this many are running or waiting.
        keep_alive: if false, a worker exits whenever no job is waiting, to free its memory.
        lifetime: a worker is replaced after this many jobs, because its heap never shrinks.
        """
        self.jobs = 0
        """How many jobs are running or waiting."""
        self._timeout, self._most_jobs, self._keep_alive = timeout, most_jobs, keep_alive
        self._lifetime = lifetime
        self._thread = None if processes else ThreadPoolExecutor(1)
        self._all = [_Worker(niceness) for _ in range(processes)]
        self._idle = self._all.copy()
        self._closed = False
        self._free = asyncio.Semaphore(processes or 1)

    async def run(self, job: Callable[..., T], *args: Any) -> T:
        """Run a job, or refuse it if too many are waiting."""
        if self._most_jobs is not None and self.jobs >= self._most_jobs:
            raise Refusal(BUSY)
        return await self.run_unbounded(job, *args)

    async def run_unbounded(self, job: Callable[..., T], *args: Any) -> T:
        """Run a job, however many are waiting. If its worker dies, it is tried once more."""
        self.jobs += 1
        try:
            async with self._free, asyncio.timeout(self._timeout):
                if self._thread:
                    return await asyncio.wrap_future(self._thread.submit(job, *args))
                answer = await self._ask(job.__name__, pickle.dumps((job, args)))
        finally:
            self.jobs -= 1
        result: T | Exception = pickle.loads(answer)
        if isinstance(result, Exception):
            raise result
        return result

    async def _ask(self, name: str, request: bytes) -> bytes:
        worker = self._idle.pop()
        try:
            for _ in range(2):
                if self._closed:
                    raise Refusal(_STOPPING)
                try:
                    answer = await worker.ask(request)
                    worker.jobs_done += 1
                    needed = self._keep_alive or self.jobs > 1
                    if worker.jobs_done >= self._lifetime or not needed:
                        await worker.stop()
                    return answer
                except asyncio.IncompleteReadError:
                    log.warning("A worker died before it had finished a %s", name)
            raise RuntimeError(f"Two workers died in one {name}")
        finally:
            self._idle.append(worker)

    async def close(self) -> None:
        """Stop at once. Jobs only compute results, so none needs to finish."""
        if self._thread:
            self._thread.shutdown(wait=False)
        self._closed = True
        await asyncio.gather(*(worker.close() for worker in self._all))
