"""What happens when nobody moves: reminders, deadlines, expiry and shelving."""

from bot.storage import games, outbox, people
from bot.storage.models import Person, Seat, Table, Wait, numbers_of
from bot.storage.post_models import Post
from bot.tables import lifecycle, lobby_notices, overdue, schedule, turn_clock, votes
from bot.tables.kinds import kind_of
from bot.tables.placeholders import local_time, mention, relative_time
from bot.tables.time_text import DAY, HOUR, MINUTE, read_duration
from bot.tables.transaction import (
    Caller,
    Transaction,
    require_player_or_moderator,
    title_of,
)
from engine.errors import Refusal
from engine.kit.phrases import listed
from engine.turn import who

DEFAULT_SNOOZE = "8h"
_FIRST_NUDGE_AFTER, _TIME_BETWEEN_NUDGES = HOUR, 12 * HOUR


def tick(tx: Transaction, table_id: int) -> None:
    """Handle every reminder, deadline and expiry that is due at a table."""
    table = games.by_id(tx.sql, table_id)
    if table is None or table.wake_at is None or table.wake_at > tx.now:
        return
    if table.status == "lobby":
        lobby_notices.warn_or_expire(tx, table)
        return
    kind = kind_of(table)
    if kind.private:
        games.delete(tx.sql, table.id)
        return
    if kind.expires_at is not None:
        lifecycle.close(tx, table, f"This {kind.name} was left unfinished.")
        return
    everyone = tx.people(table)
    if schedule.shelving_step_at(table, everyone) <= tx.now:
        _warn_or_shelve(tx, table)
    # These times are never earlier than `tx.now`, so one that equals it is due.
    if table.vote and schedule.voter_ping_at(table, everyone, tx.now) == tx.now:
        votes.ping_voters(tx, table, table.vote)
    for seat, wait in schedule.waiting(table):
        person = everyone[seat.number]
        seat.wait = wait = turn_clock.allow_for_late_call(table, wait, person, tx.now)
        if schedule.stand_in_at(table, wait, person, tx.now) == tx.now:
            overdue.stand_in(tx, table, seat, wait)
            continue
        if turn_clock.last_call_at(table, wait, person) == tx.now:
            _make_last_call(tx, table, seat, wait)
        if schedule.overdue_notice_at(table, seat, everyone, tx.now) == tx.now:
            _tell_overdue(tx, table, seat, wait)
        if schedule.reminder_at(table, wait, person, tx.now) == tx.now:
            _remind(tx, table, seat, wait, person)
    tx.save(table)


def _post_unless_refused(tx: Transaction, table: Table, post: Post) -> None:
    # A channel that has refused a post is tried again only when a player acts.
    if not table.trouble:
        tx.post(table, post)


def _warn_or_shelve(tx: Transaction, table: Table) -> None:
    if table.warned_at is None:
        table.warned_at = tx.now
        shelved_at = tx.now + schedule.SHELVE_WARNING
        mentions = " ".join(mention(seat.number) for seat in table.humans)
        text = (
            f"{mentions} This game has not moved since {relative_time(table.active_at)}. It will "
            f"be shelved {relative_time(shelved_at)} unless someone plays on."
        )
        # The warning is important enough to try even a channel that has refused posts.
        tx.post(table, Post("note", text, ping=numbers_of(table.humans), news="shelving"))
    else:
        table.status, table.vote = "shelved", None
        text = "This game is shelved. Any of its players can bring it back with /game revive."
        tx.log_note(table, text)
        _post_unless_refused(tx, table, Post("closed", text))


def _make_last_call(tx: Transaction, table: Table, seat: Seat, wait: Wait) -> None:
    """Ping a player whose deadline is near, even if they have snoozed or switched reminders off."""
    wait.last_called = True
    wait.ping_owed = not tx.reachable(table, [seat])
    if not wait.ping_owed and not table.trouble:
        wait.reminded_at = tx.now
        remind_in_channel(tx, table, seat, wait, " ⏳ This is the last call.")


def _tell_overdue(tx: Transaction, table: Table, seat: Seat, wait: Wait) -> None:
    wait.overdue_told = True
    others = [other for other in table.humans if other is not seat]
    text = (
        f"⏰ {who(seat.number)}'s deadline has passed. "
        f"{listed(mention(other.number) for other in others)}: you may wait, have the computer "
        "play this turn, or open the seat."
    )
    ping, turn_began = numbers_of(others), int(wait.since)
    post = Post("overdue", text, ping, seat=seat.number, subject=turn_began, news="overdue")
    _post_unless_refused(tx, table, post)


def _remind(tx: Transaction, table: Table, seat: Seat, wait: Wait, person: Person) -> None:
    if wait.ping_owed or not person.dm:
        if not table.trouble:
            remind_in_channel(tx, table, seat, wait)
    else:
        outbox.remove_for(tx.sql, person.user_id)
        tx.post(table, Post("digest"), to=person.user_id)
        # The digest lists every game that waits for them, so it is a reminder for each.
        for other, other_seat, other_wait in waiting_for(tx, person.user_id):
            if other.id != table.id and other_wait.snoozed_until is None:
                if schedule.reminder_at(other, other_wait, person, tx.now) == tx.now:
                    other_wait.reminders += 1
                other_wait.reminded_at, other_wait.ping_owed = tx.now, False
                outbox.remove_reminders(tx.sql, other.id, other_seat.number)
                tx.save(other)
    if not wait.ping_owed:
        wait.reminders += 1
    wait.reminded_at, wait.snoozed_until, wait.ping_owed = tx.now, None, False


def remind_in_channel(
    tx: Transaction, table: Table, seat: Seat, wait: Wait, suffix: str = ""
) -> None:
    """Ping a player in the channel, replacing any reminder of theirs that is still unsent."""
    outbox.remove_reminders(tx.sql, table.id, seat.number)
    deadline = lifecycle.deadline_text(tx, table, wait, tx.people(table)[seat.number])
    text = (
        f"{mention(seat.number)}, it is your turn in {title_of(table.game)}. "
        f"It began {relative_time(wait.since)}.{deadline}{suffix}"
    )
    tx.post(table, Post("reminder", text, ping=(seat.number,), seat=seat.number))


def waiting_for(tx: Transaction, user_id: int) -> list[tuple[Table, Seat, Wait]]:
    """Return the games that wait for a person, the longest waiting first."""
    found = [
        (table, seat, wait)
        for table in games.live_of(tx.sql, user_id)
        for seat, wait in schedule.waiting(table)
        if seat.user_id == user_id and kind_of(table).posts_to_channel
    ]
    return sorted(found, key=lambda each: each[2].since)


def snooze(tx: Transaction, caller: Caller, duration: str = DEFAULT_SNOOZE) -> str:
    """Postpone the caller's next reminder: for one game, or for all of them if sent in a DM."""
    until = tx.now + read_duration(duration, 10 * MINUTE, 7 * DAY, caller.locale)
    only_table_id = tx.find(caller).id if caller.guild_id else None
    mine = [each for each in waiting_for(tx, caller.user_id) if only_table_id in (None, each[0].id)]
    if not mine:
        raise Refusal("It is not your turn, so there is nothing to snooze. See /games.")
    for table, _, wait in mine:
        wait.snoozed_until, wait.ping_owed = until, False
        tx.save(table)
    when = schedule.reachable_at(people.get(tx.sql, caller.user_id), until)
    return f"Snoozed. Your next reminder comes {relative_time(when)}."


def nudge(tx: Transaction, caller: Caller) -> str:
    """Ping the players who are due, as soon as their quiet hours allow."""
    table = tx.find_playing(caller)
    sender, mine = require_player_or_moderator(table, caller), table.seat_of(caller.user_id)
    late = [(seat, wait) for seat, wait in schedule.waiting(table) if seat is not mine]
    if not late:
        raise Refusal("The game is not waiting for another person, so there is nobody to nudge.")
    everyone, replies, nudged = tx.people(table), [], False
    for seat, wait in late:
        person = everyone[seat.number]
        allowed_at = (
            wait.since + _FIRST_NUDGE_AFTER
            if wait.nudged_at is None
            else wait.nudged_at + _TIME_BETWEEN_NUDGES
        )
        if person.vacation_until > tx.now:
            replies.append(
                f"{seat.label} is on vacation until {local_time(person.vacation_until)}."
            )
        elif allowed_at > tx.now:
            why = "turn has only just begun" if wait.nudged_at is None else "last nudge was recent"
            replies.append(f"{seat.label}'s {why}. You can nudge them {relative_time(allowed_at)}.")
        else:
            nudged, wait.nudged_at = True, tx.now
            wait.ping_owed = schedule.reachable_at(person, tx.now) > tx.now
            if wait.ping_owed:
                replies.append(
                    f"{seat.label} has quiet hours now, and will be called when they end."
                )
            else:
                wait.reminded_at = tx.now
                remind_in_channel(tx, table, seat, wait, f" 👋 {sender} sends a nudge.")
                replies.append(f"{seat.label} has been nudged.")
    if not nudged:
        raise Refusal(" ".join(replies))
    tx.save(table)
    return " ".join(replies)
