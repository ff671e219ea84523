"""What happens when nobody moves: reminders, deadlines, expiry and shelving."""

from bot.storage import games, outbox, people
from bot.storage.models import Person, Post, Seat, Table, Wait
from bot.tables import lifecycle, schedule, votes
from bot.tables.placeholders import ago, call, dated
from bot.tables.time_text import DAY, HOUR, MINUTE, read_duration, span
from bot.tables.transaction import Caller, Desk, game_of
from engine.errors import Refusal
from engine.kit.phrases import listed
from engine.turn import who

SNOOZE = "8h"
NUDGE_GRACE, NUDGE_GAP = HOUR, 12 * HOUR


def tick(desk: Desk, table_id: int) -> None:
    """Do all that has fallen due at a table."""
    table = games.by_id(desk.sql, table_id)
    if table is None or table.wake_at is None or table.wake_at > desk.now:
        return
    if table.status == "lobby":
        lifecycle.close(
            desk, table, f"This lobby closed after {span(schedule.LOBBY_LIFE)} of waiting."
        )
        return
    if table.daily:
        lifecycle.close(desk, table, "This daily solo was left unfinished.")
        return
    everyone = desk.people(table)
    if schedule.shelving_step_at(table, everyone) <= desk.now:
        _warn_or_shelve(desk, table)
    if table.vote and schedule.voters_called_at(table, everyone, desk.now) == desk.now:
        votes.call_voters(desk, table, table.vote)
    for seat, wait in schedule.waiting(table):
        person = everyone[seat.number]
        if schedule.overdue_notice_at(table, seat, everyone, desk.now) == desk.now:
            _tell_overdue(desk, table, seat, wait)
        if schedule.reminder_at(table, wait, person, desk.now) == desk.now:
            _remind(desk, table, seat, wait, person)
    desk.save(table)


def _post_unasked(desk: Desk, table: Table, post: Post) -> None:
    # A channel that refuses us is tried again only when a player acts.
    if not table.trouble:
        desk.post(table, post)


def _warn_or_shelve(desk: Desk, table: Table) -> None:
    if table.warned_at is None:
        table.warned_at = desk.now
        calls = " ".join(call(seat.number) for seat in table.humans)
        text = (
            f"{calls} This game has not moved since {ago(table.active_at)}. It will be shelved "
            f"{ago(desk.now + schedule.WARNING)} unless someone plays on."
        )
        # This is worth one more try at a channel that has refused us.
        desk.post(table, Post("note", text, ping=desk.awake(table, table.humans)))
    else:
        table.status, table.vote = "shelved", None
        text = "This game is shelved. Any of its players can bring it back with /game revive."
        desk.note(table, text)
        _post_unasked(desk, table, Post("closed", text))


def _tell_overdue(desk: Desk, table: Table, seat: Seat, wait: Wait) -> None:
    wait.overdue_told = True
    others = [other for other in table.humans if other is not seat]
    text = (
        f"⏰ {who(seat.number)}'s deadline has passed. "
        f"{listed(call(other.number) for other in others)}: you may wait, have the computer "
        "play this turn, or open the seat."
    )
    ping, turn_began = desk.awake(table, others), int(wait.since)
    _post_unasked(desk, table, Post("overdue", text, ping, seat=seat.number, revision=turn_began))


def _remind(desk: Desk, table: Table, seat: Seat, wait: Wait, person: Person) -> None:
    if wait.ping_owed or not person.dm:
        if not table.trouble:
            remind_in_channel(desk, table, seat, wait)
    else:
        outbox.remove_for(desk.sql, person.user_id)
        desk.post(table, Post("digest"), to=person.user_id)
        # The digest names every game that waits for them, so it counts for all.
        for other, other_seat, other_wait in awaited(desk, person.user_id):
            if other.id != table.id and other_wait.snoozed_until is None:
                if schedule.reminder_at(other, other_wait, person, desk.now) == desk.now:
                    other_wait.reminders += 1
                other_wait.reminded_at, other_wait.ping_owed = desk.now, False
                outbox.remove_reminders(desk.sql, other.id, other_seat.number)
                desk.save(other)
    if not wait.ping_owed:
        wait.reminders += 1
    wait.reminded_at, wait.snoozed_until, wait.ping_owed = desk.now, None, False


def remind_in_channel(desk: Desk, table: Table, seat: Seat, wait: Wait, more: str = "") -> None:
    """Call a player, replacing any reminder of theirs that is still unsent."""
    outbox.remove_reminders(desk.sql, table.id, seat.number)
    text = (
        f"{call(seat.number)}, it is your turn in {game_of(table).title}. "
        f"It began {ago(wait.since)}.{more}"
    )
    desk.post(table, Post("reminder", text, ping=(seat.number,), seat=seat.number))


def awaited(desk: Desk, user_id: int) -> list[tuple[Table, Seat, Wait]]:
    """Return the games that wait for a person, the longest waiting first."""
    found = [
        (table, seat, wait)
        for table in games.live_of(desk.sql, user_id)
        for seat, wait in schedule.waiting(table)
        if seat.user_id == user_id and not table.daily
    ]
    return sorted(found, key=lambda each: each[2].since)


def snooze(desk: Desk, caller: Caller, duration: str = SNOOZE) -> str:
    """Set the caller's next reminder: for one game, or from a DM for all of them."""
    until = desk.now + read_duration(duration, 10 * MINUTE, 7 * DAY)
    only = desk.find(caller).id if caller.guild_id else None
    mine = [each for each in awaited(desk, caller.user_id) if only in (None, each[0].id)]
    if not mine:
        raise Refusal("It is not your turn, so there is nothing to snooze. See /games.")
    for table, _, wait in mine:
        wait.snoozed_until, wait.ping_owed = until, False
        desk.save(table)
    when = schedule.reachable_at(people.get(desk.sql, caller.user_id), until)
    return f"Snoozed. Your next reminder comes {ago(when)}."


def nudge(desk: Desk, caller: Caller) -> str:
    """Call the players who are due, as soon as their quiet hours allow."""
    table, mine = desk.find_seat(caller)
    late = [(seat, wait) for seat, wait in schedule.waiting(table) if seat is not mine]
    if not late:
        raise Refusal("The game is not waiting for another person, so there is nobody to nudge.")
    everyone, said, nudged = desk.people(table), [], False
    for seat, wait in late:
        person = everyone[seat.number]
        allowed = wait.since + NUDGE_GRACE if wait.nudged_at is None else wait.nudged_at + NUDGE_GAP
        if person.vacation_until > desk.now:
            said.append(f"{seat.shown} is on vacation until {dated(person.vacation_until)}.")
        elif allowed > desk.now:
            why = "turn has only just begun" if wait.nudged_at is None else "last nudge was recent"
            said.append(f"{seat.shown}'s {why}. You can nudge them {ago(allowed)}.")
        else:
            nudged, wait.nudged_at = True, desk.now
            wait.ping_owed = schedule.reachable_at(person, desk.now) > desk.now
            if wait.ping_owed:
                said.append(f"{seat.shown} has quiet hours now, and will be called when they end.")
            else:
                wait.reminded_at = desk.now
                remind_in_channel(desk, table, seat, wait, f" 👋 {who(mine.number)} sends a nudge.")
                said.append(f"{seat.shown} has been nudged.")
    if not nudged:
        raise Refusal(" ".join(said))
    desk.save(table)
    return " ".join(said)
