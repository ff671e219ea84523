"""The entry point to the tables: it runs actions, timers and computer turns."""

import asyncio
import logging
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from bot.config import Config
from bot.storage.database import Database, StorageUnavailable
from bot.storage.rows import Sql
from bot.tables import clock_jumps, computer, timers
from bot.tables.time_text import HOUR
from bot.tables.transaction import DamagedState, Transaction
from bot.workers.keyed_queue import KeyedQueue
from bot.workers.pool import Workers

P = ParamSpec("P")
T = TypeVar("T")
log = logging.getLogger(__name__)

_RETRY_SECONDS = 5
_ERASE_RETRY_SECONDS = 60
_CLOCK_CHECK_SECONDS = 10
_POST_WAIT_SECONDS = 3
_COMPUTER_WAIT_SECONDS = 20
_TABLES_PER_TRANSACTION = 25
_SEARCH_TIMEOUT_SECONDS = 300
_NICENESS = 10
# Each search adds a lot to the engine's caches, so the process is replaced often.
_SEARCHES_PER_PROCESS = 500
_MAX_QUEUED_SEARCHES = 12
"""Beyond this, hints are refused, so that they cannot delay computer players' turns."""


class TableService:
    """Runs each action as a transaction, then starts the background work that it asked for."""

    def __init__(
        self,
        database: Database,
        config: Config,
        clock: Callable[[], float],
        posts: KeyedQueue,
        wake_league: Callable[[int], None] = lambda _: None,
    ) -> None:
        """`posts` is woken for each destination that has posts waiting.

        `wake_league` is called with the id of each league that has jobs waiting.
        """
        self.config, self.clock = config, clock
        self.search_workers = Workers(
            min(config.painters, 1),
            _SEARCH_TIMEOUT_SECONDS,
            _NICENESS,
            _MAX_QUEUED_SEARCHES,
            lifetime=_SEARCHES_PER_PROCESS,
        )
        self._database, self._posts, self._wake_league = database, posts, wake_league
        self._erase_pending = False
        self._computers = KeyedQueue(self._computer_turns, 2, self.retry_soon)
        self._due_work = KeyedQueue(self._start_due_work, 1, self.retry_soon)
        # Another process on the same database may set a timer without waking this one.
        longest_sleep = 30 if config.shards.split else 12 * HOUR
        self._alarm = timers.Alarm(lambda: self.clock(), self.wake, longest_sleep)
        self._clock_watch: asyncio.TimerHandle | None = None
        self._clock_went_back = False

    async def start(self) -> None:
        """Take up whatever fell due while the bot was stopped."""
        self._clock_went_back = await self.read(clock_jumps.has_future_times)
        self.wake()

    def watch_clock(self, expected: float | None = None) -> None:
        """From now on, notice when the wall clock jumps, as after the machine has slept."""
        now = self.clock()
        if expected is not None and abs(now - expected) > clock_jumps.TOLERANCE:
            log.warning("The clock jumped by %+d s", now - expected)
            self._clock_went_back |= now < expected
            self.wake()
        self._clock_watch = asyncio.get_running_loop().call_later(
            _CLOCK_CHECK_SECONDS, self.watch_clock, now + _CLOCK_CHECK_SECONDS
        )

    async def read(
        self, action: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run an action that changes nothing."""
        now = self.clock()
        return await self._database.read(
            lambda sql: action(Transaction(sql, now, self.config), *args, **kwargs)
        )

    async def write(
        self, action: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run an action as one transaction. If it raises, nothing has changed."""
        return await self._write(lambda tx: action(tx, *args, **kwargs), self._posts.wake)

    async def _write(self, action: Callable[[Transaction], T], send: Callable[[int], None]) -> T:
        now = self.clock()

        def work(sql: Sql) -> tuple[Transaction, T]:
            tx = Transaction(sql, now, self.config)
            return tx, action(tx)

        tx, result = await self._database.write(work)
        for destination in tx.after_commit.destinations:
            send(destination)
        for table_id in tx.after_commit.computer_tables:
            self._computers.wake(table_id)
        for league_id in tx.after_commit.leagues:
            self._wake_league(league_id)
        if tx.after_commit.alarm_times:
            self.wake_at(min(tx.after_commit.alarm_times))
        if tx.after_commit.erase_deleted:
            await self._erase_deleted()
        return result

    async def _erase_deleted(self) -> None:
        self._erase_pending = not await self._database.empty_wal()
        if self._erase_pending:
            self.wake_at(self.clock() + _ERASE_RETRY_SECONDS)

    async def wait_for_posts(self, destination: int) -> None:
        """Wait briefly until the posts that are being sent to a channel have been tried."""
        await self._posts.wait_for(destination, _POST_WAIT_SECONDS)

    async def wait_for_computers(self, table_id: int) -> None:
        """Wait until a table's computer players have moved, or a time limit passes."""
        await self._computers.wait_until_done(table_id, _COMPUTER_WAIT_SECONDS)

    def wake(self) -> None:
        """Look now for anything that is due, as after downtime."""
        self._due_work.wake(0)

    def retry_soon(self) -> None:
        """Look for due work again in a few seconds, after a failure."""
        self.wake_at(self.clock() + _RETRY_SECONDS)

    def wake_at(self, moment: float) -> None:
        """Look for due work at this time, or sooner."""
        self._alarm.set_for(moment)

    async def _start_due_work(self, _: int) -> None:
        if self._erase_pending:
            await self._erase_deleted()
        if self._clock_went_back:
            await self.write(clock_jumps.rewind)
            self._clock_went_back = False
        due = await self.read(timers.find_due)
        self.wake_at(due.next_at)
        for destination in due.destinations:
            self._posts.wake_last(destination)
        for table_id in due.computer_tables:
            self._computers.wake(table_id)
        for league_id in due.leagues:
            self._wake_league(league_id)
        for first in range(0, len(due.timer_tables), _TABLES_PER_TRANSACTION):
            await self._run_timers(due.timer_tables[first : first + _TABLES_PER_TRANSACTION])

    async def _run_timers(self, table_ids: list[int]) -> None:
        try:
            # After downtime there may be thousands of reminders, so they get low priority.
            await self._write(lambda tx: timers.tick_all(tx, table_ids), self._posts.wake_last)
        except StorageUnavailable:
            raise
        except Exception:
            # One damaged game must not hold up the rest of its batch.
            if len(table_ids) > 1:
                for table_id in table_ids:
                    await self._run_timers([table_id])
                return
            log.exception("Game %d's timers failed", table_ids[0])
            await self.write(timers.retry_later, table_ids[0])

    async def _computer_turns(self, table_id: int) -> None:
        # If the search itself fails, any legal turn is better than a stalled game.
        for level in (None, "random"):
            try:
                if table := await self.read(computer.table_if_due, table_id):
                    turns = await self.search_workers.run_unbounded(computer.think, table, level)
                    await self.write(computer.play, table, turns)
                return
            except StorageUnavailable:
                raise
            except DamagedState as error:
                log.warning("The computer can't play in game %d: %s", table_id, error)
                break
            except Exception:
                log.exception("The computer could not play in game %d", table_id)
        await self.write(computer.retry_later, table_id)

    async def stop_background_work(self) -> None:
        """Stop the timers and the computer players. Actions can still be run."""
        if self._clock_watch:
            self._clock_watch.cancel()
        await self._due_work.close()
        await self._computers.close()
        await self.search_workers.close()

    async def close(self) -> None:
        """Stop the background work and close the database."""
        await self.stop_background_work()
        self._alarm.cancel()
        await self._database.close()
