"""Mending the stored times after a wall clock that was ahead has been corrected."""

import logging

import msgspec

from bot.storage import future_times, games
from bot.storage.models import Table, Wait
from bot.tables.time_text import DAY, HOUR, MINUTE
from bot.tables.transaction import Transaction
from bot.tables.turn_clock import time_allowed

log = logging.getLogger(__name__)

TOLERANCE = MINUTE
"""A smaller jump is ignored."""
# The fields of `Wait` that record something that has happened.
_PAST_EVENTS = ("since", "counted_from", "updated_at", "reminded_at", "nudged_at")
_LONGEST_SNOOZE, _LONGEST_RETRY = 7 * DAY, HOUR


def has_future_times(tx: Transaction) -> bool:
    """Tell whether the clock has been set back since the games were stored."""
    in_games = future_times.exist(tx.sql, tx.now + TOLERANCE, _PAST_EVENTS, tx.config.shards)
    return in_games or future_times.has_post_after(tx.sql, tx.now + _LONGEST_RETRY)


def rewind(tx: Transaction) -> None:
    """Restart each turn's clock that holds a future time, and reset the timers."""
    future_times.reset_to_now(tx.sql, tx.now)
    for table_id in games.live_ids(tx.sql, tx.config.shards):
        try:
            table = games.by_id(tx.sql, table_id)
        except msgspec.DecodeError:
            log.warning("Game %d is damaged, so its timers were left as they are", table_id)
            continue
        if table:
            _rewind_table(tx, table)


def _rewind_table(tx: Transaction, table: Table) -> None:
    if table.warned_at and table.warned_at > tx.now:
        table.warned_at = None
    for seat in table.seats:
        if seat.last_wait and _holds_future_time(table, seat.last_wait, tx.now):
            seat.last_wait = None
        if (old := seat.wait) and _holds_future_time(table, old, tx.now):
            seat.wait = Wait(
                since=min(old.since, tx.now),
                counted_from=tx.now,
                updated_at=tx.now,
                ping_owed=old.ping_owed,
                stand_in=old.stand_in,
                first_revision=old.first_revision,
            )
    tx.save(table)


def _holds_future_time(table: Table, wait: Wait, now: float) -> bool:
    return (
        any((getattr(wait, name) or 0) > now for name in _PAST_EVENTS)
        or (wait.snoozed_until or 0) > now + _LONGEST_SNOOZE
        or (wait.overdue_told and wait.counted_from + time_allowed(table) > now)
    )
