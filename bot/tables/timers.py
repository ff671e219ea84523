"""The one alarm that serves every table, and the queries that find what is due."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from bot.storage import games, late_pings, leagues, outbox
from bot.tables import missed_news, reminders
from bot.tables.time_text import HOUR
from bot.tables.transaction import Transaction

# The alarm fires this late, so that the wall clock has surely reached the time that was set.
_MARGIN_SECONDS = 0.01


class Alarm:
    """Calls `callback` once, at the earliest of the times that it has been set for."""

    def __init__(
        self, clock: Callable[[], float], callback: Callable[[], None], longest_sleep: float
    ) -> None:
        self._clock, self._callback, self._longest_sleep = clock, callback, longest_sleep
        self._handle: asyncio.TimerHandle | None = None

    def set_for(self, moment: float) -> None:
        """Fire at this time, unless the alarm is already set for an earlier one."""
        loop = asyncio.get_running_loop()
        delay = min(max(moment - self._clock(), 0), self._longest_sleep) + _MARGIN_SECONDS
        # Compare on the event loop's clock, since the wall clock may have jumped.
        if self._handle is None or loop.time() + delay < self._handle.when():
            self.cancel()
            self._handle = loop.call_later(delay, self._fire)

    def cancel(self) -> None:
        if self._handle:
            self._handle.cancel()
            self._handle = None

    def _fire(self) -> None:
        self._handle = None
        self._callback()


@dataclass(frozen=True)
class DueWork:
    """What should be done now, among the games that this process serves."""

    destinations: list[int]
    """Channels and people with a post ready to send."""
    computer_tables: list[int]
    """Ids of the tables where it is a computer's turn."""
    timer_tables: list[int]
    """Ids of the tables with a reminder, deadline, expiry or late ping due."""
    leagues: list[int]
    """Ids of the leagues with jobs queued."""
    next_at: float
    """When something else falls due: infinity if nothing will."""


def find_due(tx: Transaction) -> DueWork:
    sql, now, shards = tx.sql, tx.now, tx.config.shards
    later = [
        *outbox.next_retry(sql, now, shards),
        *games.next_due(sql, "think_at", now, shards),
        *games.next_due(sql, "wake_at", now, shards),
        *late_pings.next_due(sql, now, shards),
    ]
    timer_tables = games.due(sql, "wake_at", now, shards) + late_pings.tables_due(sql, now, shards)
    return DueWork(
        destinations=outbox.ready(sql, now, shards),
        computer_tables=games.due(sql, "think_at", now, shards),
        timer_tables=list(dict.fromkeys(timer_tables)),
        leagues=leagues.with_jobs(sql, shards),
        next_at=min(later, default=inf),
    )


def tick_all(tx: Transaction, table_ids: list[int]) -> None:
    """Handle the reminders, deadlines and expiry that are due at these tables."""
    for table_id in table_ids:
        reminders.tick(tx, table_id)
        missed_news.send_due(tx, table_id)


def retry_later(tx: Transaction, table_id: int) -> None:
    """Leave a table whose timers raised an error alone for an hour."""
    games.postpone(tx.sql, table_id, "wake_at", tx.now + HOUR)
    late_pings.postpone(tx.sql, table_id, tx.now + HOUR)
    tx.after_commit.alarm_times.append(tx.now + HOUR)
