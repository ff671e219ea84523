"""Worker processes, so that drawing and thinking never hold up the event loop."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")
log = logging.getLogger(__name__)


def _start_worker(low_priority: bool) -> None:
    # Ctrl-C reaches the whole process group; the bot stops its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if low_priority and sys.platform != "win32":
        os.nice(19)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


class Workers:
    """A pool that replaces dead and stuck workers. With no processes it is one thread."""

    def __init__(self, processes: int, patience: float, low_priority: bool = False) -> None:
        self._processes, self._patience, self._low_priority = processes, patience, low_priority
        self._pool: Executor | None = None
        # Jobs wait here and not in the pool, so that patience counts only their own run. One
        # spare each keeps a worker busy while the event loop hands over the next.
        self._slots = asyncio.Semaphore(max(1, processes) * 2)

    async def run(self, job: Callable[..., T], *args: Any) -> T:
        """Run a job, once more if its worker dies."""
        async with self._slots:
            try:
                return await self._attempt(job, args)
            except BrokenExecutor:
                log.warning("A worker died during %s; starting another", job.__name__)
                return await self._attempt(job, args)

    async def _attempt(self, job: Callable[..., T], args: tuple[Any, ...]) -> T:
        pool = self._pool = self._pool or self._new_pool()
        try:
            async with asyncio.timeout(self._patience):
                return await asyncio.get_running_loop().run_in_executor(pool, job, *args)
        except (BrokenExecutor, TimeoutError):
            if pool is self._pool:
                self.close()
            raise

    def _new_pool(self) -> Executor:
        if not self._processes:
            return ThreadPoolExecutor(1)
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self._processes, context, _start_worker, (self._low_priority,))

    def close(self) -> None:
        """Stop at once. No job changes anything, so none needs to finish."""
        pool, self._pool = self._pool, None
        if pool:
            # Python offers no public way to do this before 3.14.
            for process in list((getattr(pool, "_processes", None) or {}).values()):
                process.kill()
            pool.shutdown(wait=False)
