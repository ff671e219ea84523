"""A turn's clock: when it stands still, and so when the last call and the deadline come.

The clock stands still during a vacation. It also does in quiet hours, if the turn began in them or
the *last call* (the warning that the deadline is near) is due. Each turn has an allowance for both,
so no setting can hold up a game for longer than `VACATION_ALLOWANCE + QUIET_ALLOWANCE`.
"""

from math import inf

from msgspec.structs import replace

from bot.storage.models import Person, Table, Wait
from bot.tables.quiet_hours import after_quiet, surely_awake_until
from bot.tables.time_text import DAY, HOUR

LONG_SILENCE = 7 * DAY
"""In a game with no deadline, a player is overdue after this long."""
VACATION_ALLOWANCE, QUIET_ALLOWANCE = 14 * DAY, 2 * DAY
LONGEST_SAFE_QUIET = 20 * HOUR
"""Quiet hours up to this long stop a clock at most twice in a turn, so they fit the allowance."""
_LONGEST_LAST_CALL = 3 * HOUR


def time_allowed(table: Table) -> int:
    return table.deadline or LONG_SILENCE


def _time_to_last_call(table: Table) -> int:
    return time_allowed(table) - min(time_allowed(table) // 4, _LONGEST_LAST_CALL)


def run_until(table: Table, wait: Wait, person: Person, until: float) -> Wait:
    """Return the clock as it stands at `until`, if the person's settings stay as they are.

    Store the result before those settings change, so that new ones never apply to the past.
    """
    wait = _run(table, wait, person, until, stop_after=time_allowed(table))
    # Past the deadline, nothing stops the clock.
    wait.updated_at = max(wait.updated_at, until)
    return wait


def _run(table: Table, wait: Wait, person: Person, until: float, stop_after: int) -> Wait:
    """Run a copy of the clock to `until`, or until it has counted `stop_after` seconds."""
    wait = replace(wait, updated_at=max(wait.updated_at, wait.counted_from))
    while (now := wait.updated_at) < min(until, wait.counted_from + stop_after):
        last_call = wait.counted_from + _time_to_last_call(table)
        deadline = wait.counted_from + time_allowed(table)
        away_until = min(person.vacation_until, now + VACATION_ALLOWANCE - wait.vacation_used)
        quiet_until = min(after_quiet(person, now), now + QUIET_ALLOWANCE - wait.quiet_used)
        if away_until > now:
            wait.vacation_used += _stand_still(wait, min(away_until, until))
        elif quiet_until > now and (now == wait.counted_from or now >= last_call):
            wait.quiet_used += _stand_still(wait, min(quiet_until, until))
        elif now < last_call:
            wait.updated_at = min(last_call, until)
        else:
            wait.updated_at = min(deadline, surely_awake_until(person, now), until)
    return wait


def _stand_still(wait: Wait, until: float) -> float:
    """Let time pass without counting it. Return how many seconds that was."""
    seconds = until - wait.updated_at
    wait.counted_from, wait.updated_at = until - time_used(wait), until
    return seconds


def time_used(wait: Wait) -> float:
    """Return the seconds that had been counted when the clock was last updated."""
    return max(wait.updated_at - wait.counted_from, 0)


def restart(wait: Wait, now: float) -> None:
    """Go on from where the clock was last updated, as after a pause."""
    wait.reminded_at = min(wait.reminded_at + _stand_still(wait, now), now)


def deadline_at(table: Table, wait: Wait, person: Person) -> float:
    """Return when a player becomes overdue, so that the others may act for them."""
    allowed = time_allowed(table)
    return _run(table, wait, person, inf, stop_after=allowed).counted_from + allowed


def last_call_at(table: Table, wait: Wait, person: Person) -> float | None:
    """Return when a player is warned that the deadline is near, if that is still to come."""
    nobody_acts = len(table.humans) == 1 and not table.auto_stand_in
    if not table.deadline or nobody_acts or wait.last_called or wait.overdue_told:
        return None
    moment = _run(table, wait, person, inf, stop_after=_time_to_last_call(table)).updated_at
    moment = after_quiet(person, moment)
    return moment if moment < deadline_at(table, wait, person) else None


def allow_for_late_call(table: Table, wait: Wait, person: Person, now: float) -> Wait:
    """Return the clock, not counting the time by which downtime delayed the last call."""
    due = last_call_at(table, wait, person)
    if due is not None and due < now:
        wait = run_until(table, wait, person, due)
        _stand_still(wait, now)
    return wait
