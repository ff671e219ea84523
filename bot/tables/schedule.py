"""When things fall due. All of it is worked out from the table and its people, and none stored."""

from collections.abc import Mapping
from datetime import datetime

from bot.storage.models import Person, Seat, Table, Wait
from bot.tables.kinds import kind_of
from bot.tables.time_text import DAY, MINUTE, zone_of

LOBBY_LIFE = 3 * DAY
LONG_SILENCE = 7 * DAY
IDLE_LIFE, PAUSED_LIFE, WARNING = 30 * DAY, 120 * DAY, 7 * DAY

People = Mapping[int, Person]
"""A table's human players, by seat."""


def after_quiet(person: Person, moment: float) -> float:
    """Return the moment, or the end of the quiet hours that it falls in."""
    if person.quiet is None:
        return moment
    start, end = person.quiet
    zone = zone_of(person.time_zone)
    while True:
        local = datetime.fromtimestamp(moment, zone)
        minute = local.hour * 60 + local.minute
        if (minute - start) % 1440 >= (end - start) % 1440:
            return moment
        # Short steps, reading the wall clock each time, stay right when the clocks change.
        moment += min((end - minute) % 1440, 15 - minute % 15) * MINUTE - moment % MINUTE


def reachable_at(person: Person, moment: float) -> float:
    """Return the first time from this moment at which a person may be notified."""
    return after_quiet(person, max(moment, person.vacation_until))


def interval(table: Table, person: Person) -> int:
    """Return the time to a person's first reminder, or 0 for none."""
    return table.remind_every if person.remind_every is None else person.remind_every


def reminder_at(table: Table, wait: Wait, person: Person, now: float) -> float | None:
    """Return when a waiting player is next called: never before now, so none pile up."""
    if wait.ping_owed:
        return reachable_at(person, now)
    if wait.snoozed_until is not None:
        return reachable_at(person, max(now, wait.snoozed_until))
    if every := interval(table, person):
        last = max(wait.reminded_at, wait.counted_from)
        return reachable_at(person, max(now, last + every * 2 ** min(wait.reminders, 12)))
    return None


def clock_starts(wait: Wait, person: Person) -> float:
    """Return when a turn's time begins to count: not before its player could be told of it."""
    return reachable_at(person, wait.counted_from)


def deadline_at(table: Table, wait: Wait, person: Person) -> float:
    """Return when the others may act for a player: at the deadline, or after a long silence."""
    return clock_starts(wait, person) + (table.deadline or LONG_SILENCE)


def overdue_notice_at(table: Table, seat: Seat, people: People, now: float) -> float | None:
    """Return when the others are told of a passed deadline: once one of them may be pinged."""
    if not table.deadline or seat.wait is None or seat.wait.overdue_told:
        return None
    passed = max(now, deadline_at(table, seat.wait, people[seat.number]))
    others = (person for number, person in people.items() if number != seat.number)
    return min((reachable_at(person, passed) for person in others), default=None)


def voters_called_at(table: Table, people: People, now: float) -> float | None:
    """Return when a ping that was postponed for an open request can go out."""
    uncalled = table.vote.uncalled if table.vote else []
    return min((reachable_at(people[number], now) for number in uncalled), default=None)


def waiting(table: Table) -> list[tuple[Seat, Wait]]:
    """Return the people whom a running game is waiting for."""
    seats = table.seats if table.running else []
    return [(seat, seat.wait) for seat in seats if seat.wait and not seat.computer_due]


def idle_since(table: Table, people: People) -> float:
    """Return when the game last moved, or when an awaited player's vacation ends."""
    away = (people[seat.number].vacation_until for seat, _ in waiting(table))
    return max([table.active_at, *away])


def shelving_step_at(table: Table, people: People) -> float:
    """Return when an idle game gets its warning or, once warned, is shelved."""
    warning = idle_since(table, people) + (PAUSED_LIFE if table.paused else IDLE_LIFE) - WARNING
    return warning if table.warned_at is None else table.warned_at + WARNING


def next_wake(table: Table, people: People, now: float) -> float | None:
    """Return the next time that anything happens to a table by itself."""
    if table.status == "lobby":
        return table.active_at + LOBBY_LIFE
    if table.status != "playing":
        return None
    if expires_at := kind_of(table).expires_at:
        return expires_at
    times = [shelving_step_at(table, people), voters_called_at(table, people, now)]
    for seat, wait in waiting(table):
        times.append(reminder_at(table, wait, people[seat.number], now))
        times.append(overdue_notice_at(table, seat, people, now))
    return min(moment for moment in times if moment is not None)
