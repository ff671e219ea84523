"""When reminders, deadlines and expiry are due, computed from a table and its people."""

from collections.abc import Mapping

from bot.storage.models import Person, Seat, Table, Wait
from bot.tables.kinds import kind_of
from bot.tables.quiet_hours import after_quiet
from bot.tables.time_text import DAY
from bot.tables.turn_clock import deadline_at, last_call_at

PRIVATE_GAME_KEPT_FOR = 30 * DAY
LOBBY_EXPIRES_AFTER, LOBBY_WARNING = 3 * DAY, DAY
SHELVE_IDLE_AFTER, SHELVE_PAUSED_AFTER = 30 * DAY, 120 * DAY
SHELVE_WARNING = 7 * DAY
"""How long before shelving the players are warned."""

People = Mapping[int, Person]
"""A table's human players, by seat."""


def reachable_at(person: Person, moment: float) -> float:
    """Return the first time from this moment at which a person may be notified."""
    return after_quiet(person, max(moment, person.vacation_until))


def interval(table: Table, person: Person) -> int:
    """Return the time to a person's first reminder, or 0 for none."""
    return table.remind_every if person.remind_every is None else person.remind_every


def reminder_at(table: Table, wait: Wait, person: Person, now: float) -> float | None:
    """Return when a player is next reminded. A time that was missed becomes `now`."""
    if wait.ping_owed:
        return reachable_at(person, now)
    if wait.snoozed_until is not None:
        return reachable_at(person, max(now, wait.snoozed_until))
    if every := interval(table, person):
        last = max(wait.reminded_at, wait.counted_from)
        return reachable_at(person, max(now, last + every * 2 ** min(wait.reminders, 12)))
    return None


def overdue_notice_at(table: Table, seat: Seat, people: People, now: float) -> float | None:
    """Return when the others are told of a passed deadline: once one of them may be pinged."""
    if not table.deadline or table.auto_stand_in or seat.wait is None or seat.wait.overdue_told:
        return None
    passed = max(now, deadline_at(table, seat.wait, people[seat.number]))
    others = (person for number, person in people.items() if number != seat.number)
    return min((reachable_at(person, passed) for person in others), default=None)


def stand_in_at(table: Table, wait: Wait, person: Person, now: float) -> float | None:
    """Return when the computer plays a turn by itself, at a table that has chosen that."""
    return max(now, deadline_at(table, wait, person)) if table.auto_stand_in else None


def voter_ping_at(table: Table, people: People, now: float) -> float | None:
    """Return when a vote's ping, held back by quiet hours or a vacation, can be sent."""
    uncalled = table.vote.uncalled if table.vote else []
    return min((reachable_at(people[number], now) for number in uncalled), default=None)


def waiting(table: Table) -> list[tuple[Seat, Wait]]:
    """Return the seats of the people whom a running game is waiting for, with their clocks."""
    seats = table.seats if table.running else []
    return [(seat, seat.wait) for seat in seats if seat.wait and not seat.computer_due]


def idle_since(table: Table, people: People) -> float:
    """Return when the game was last active or, if later, when a due player's vacation ends."""
    away = (people[seat.number].vacation_until for seat, _ in waiting(table))
    return max([table.active_at, *away])


def shelving_step_at(table: Table, people: People) -> float:
    """Return when an idle game gets its warning or, once warned, is shelved."""
    warning = (
        idle_since(table, people)
        + (SHELVE_PAUSED_AFTER if table.paused else SHELVE_IDLE_AFTER)
        - SHELVE_WARNING
    )
    return warning if table.warned_at is None else table.warned_at + SHELVE_WARNING


def next_wake(table: Table, people: People, now: float) -> float | None:
    """Return the earliest of a table's timers, or None if it has none."""
    if kind_of(table).private:
        return table.active_at + PRIVATE_GAME_KEPT_FOR
    if table.status == "lobby":
        if table.warned_at is None:
            return table.active_at + LOBBY_EXPIRES_AFTER - LOBBY_WARNING
        return table.warned_at + LOBBY_WARNING
    if table.status != "playing":
        return None
    if expires_at := kind_of(table).expires_at:
        return expires_at
    times = [shelving_step_at(table, people), voter_ping_at(table, people, now)]
    for seat, wait in waiting(table):
        times.append(reminder_at(table, wait, people[seat.number], now))
        times.append(last_call_at(table, wait, people[seat.number]))
        times.append(overdue_notice_at(table, seat, people, now))
        times.append(stand_in_at(table, wait, people[seat.number], now))
    return min(moment for moment in times if moment is not None)
