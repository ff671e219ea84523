"""A person's reminder settings and vacation, which hold in all their games."""

from typing import NamedTuple

from bot.storage import games, outbox, people
from bot.storage.models import Person, Table
from bot.storage.post_models import Post
from bot.tables import (
    date_text,
    lifecycle,
    missed_news,
    quiet_hours,
    quiet_text,
    time_text,
    turn_clock,
    zone_text,
)
from bot.tables.terms import read_reminder_interval
from bot.tables.transaction import Caller, Transaction
from engine.errors import Refusal
from engine.turn import who


class ZoneOffer(NamedTuple):
    likely: list[zone_text.Clock]
    common: list[zone_text.Clock]


def skip_zone_offer(tx: Transaction, user_id: int) -> None:
    """Never ask this person for a time zone."""
    person = people.get(tx.sql, user_id)
    person.zone_offered = True
    people.save(tx.sql, person)


def offer_zone(tx: Transaction, caller: Caller) -> ZoneOffer | None:
    """Return zones to pick from, unless the caller has one or has been offered them before."""
    person = people.get(tx.sql, caller.user_id)
    if person.time_zone or person.zone_offered:
        return None
    skip_zone_offer(tx, caller.user_id)
    return ZoneOffer(
        zone_text.clocks(zone_text.likely_zones(caller.locale), tx.now),
        zone_text.clocks(zone_text.common_zones(), tx.now),
    )


def describe(person: Person, now: float) -> str:
    """Put a person's settings into words."""
    if person.remind_every == 0:
        every = "off (your turn's own ping still comes)"
    else:
        first = (
            time_text.duration_text(person.remind_every)
            if person.remind_every
            else "each game's interval"
        )
        every = f"after {first}, then less and less often"
    zone = person.time_zone
    lines = [
        f"Reminders: {every}",
        f"Sent: {'by DM, or in the channel if DMs are closed' if person.dm else 'in the channel'}",
        f"Time zone: {zone} (now {zone_text.time_in(zone, now)})" if zone else "Time zone: not set",
        f"Quiet hours: {quiet_text.hours_text(person.quiet) if person.quiet else 'none'}",
        f"Confirm: {'every turn' if person.confirms else 'only after a warning'}",
    ]
    if quiet_hours.length(person) > turn_clock.LONGEST_SAFE_QUIET:
        longest = time_text.duration_text(turn_clock.LONGEST_SAFE_QUIET)
        lines.append(f"⚠️ Your quiet hours last over {longest}, so a deadline can pass during them.")
    if person.vacation_until > now:
        lines.append(f"On vacation {date_text.end_text(person.vacation_until, zone)}")
    return "\n".join(lines)


def set_confirm(tx: Transaction, caller: Caller, *, ask: bool) -> str:
    """Choose whether the caller confirms turns that have no warning."""
    person = people.get(tx.sql, caller.user_id)
    person.confirms = ask
    people.save(tx.sql, person)
    if ask:
        return "I will ask you to confirm each turn that you make with buttons."
    return (
        "Your last tap now plays your turn, unless it comes with a warning. "
        "To be asked again, use /confirm ask:True."
    )


def change(
    tx: Transaction,
    caller: Caller,
    *,
    every: str | None = None,
    dm: bool | None = None,
    zone: str | None = None,
    quiet: str | None = None,
) -> str:
    """Change the settings that are given, and describe them all."""
    person = people.get(tx.sql, caller.user_id)
    if every is not None and every.strip().lower() in ("default", "game", "on"):
        person.remind_every = None
    elif every is not None:
        person.remind_every = read_reminder_interval(every, caller.locale)
    if dm is not None:
        person.dm = dm
    if zone is not None:
        person.time_zone = zone_text.read_zone(zone, tx.now)
    if quiet is not None:
        person.quiet = None if time_text.is_off(quiet) else quiet_text.read_quiet_hours(quiet)
    if person.quiet and not person.time_zone:
        raise Refusal("Quiet hours need your time zone. Give timezone in the same command.")
    if any(given is not None for given in (every, dm, zone, quiet)):
        for table in _save(tx, person):
            tx.save(table)
    return describe(person, tx.now)


def _save(tx: Transaction, person: Person) -> list[Table]:
    """Store new settings, which count only from now. Return the person's tables, to be saved."""
    tables = games.live_of(tx.sql, person.user_id)
    for table in tables:
        if table.running and (seat := table.seat_of(person.user_id)):
            lifecycle.update_clock(tx, table, seat, tx.now)
    people.save(tx.sql, person)
    missed_news.reschedule(tx, person.user_id)
    return tables


def vacation(tx: Transaction, caller: Caller, until: str) -> str:
    """Start a vacation that lasts until the typed date. `off` ends it now."""
    person = people.get(tx.sql, caller.user_id)
    if date_text.means_back(until):
        if person.vacation_until <= tx.now:
            raise Refusal("You are not on vacation. To go, give a date such as Jan 5, or 10d.")
        person.vacation_until, news = tx.now, "back from vacation"
    else:
        person.vacation_until = date_text.read_return(
            until, tx.now, time_text.zone_of(person.time_zone), caller.locale
        )
        news = f"on vacation {date_text.end_text(person.vacation_until, person.time_zone)}"
    outbox.remove_for(tx.sql, caller.user_id)
    for table in _save(tx, person):
        seat = table.seat_of(caller.user_id)
        if seat and seat.wait:
            seat.wait.ping_owed, table.warned_at = True, None
            outbox.remove_reminders(tx.sql, table.id, seat.number)
        tx.save(table)
        if seat and table.status == "playing" and len(table.humans) > 1 and not table.trouble:
            tx.post(table, Post("note", f"🏖️ {who(seat.number)} is {news}.", silent=True))
    if person.vacation_until > tx.now:
        return (
            f"You are {news}. Until then you get no reminders. Your clock stops for up to "
            f"{time_text.duration_text(turn_clock.VACATION_ALLOWANCE)} in each turn (or in "
            "a whole league game), unless you are already overdue. For a longer break, ask your "
            "tables to /game pause."
        )
    return f"You are {news}."
