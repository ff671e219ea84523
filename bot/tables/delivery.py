"""The database's side of sending a post: what to send next, and what to do with the result."""

from dataclasses import dataclass
from math import ceil

from bot.storage import games, outbox, people
from bot.storage.models import Table, Wait
from bot.storage.post_models import LatePing, OutboxItem
from bot.tables import missed_news, refused_posts, reminders, schedule, tidying, turn_clock
from bot.tables.transaction import Transaction

FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 2, 300
DM_KINDS = ("digest", "dm")
CONTROL_KINDS = ("lobby", "board", "end", "closed")
"""When one of these is posted, the game's previous such post loses its buttons."""


@dataclass(frozen=True)
class WaitingGame:
    """A line of a digest."""

    table: Table
    since: float
    deadline: float | None


@dataclass(frozen=True)
class PendingPost:
    """An outbox item, with the data needed to compose its message."""

    item: OutboxItem
    table: Table
    waiting_games: list[WaitingGame]
    """For a digest: each game that waits for the person."""
    notified: tuple[int, ...]
    """The user ids to ping if it is sent now."""
    held_back: tuple[int, ...]
    """The user ids that it was meant to ping, but who now have quiet hours or a vacation."""

    @property
    def silent(self) -> bool:
        post = self.item.post
        return post.silent or (bool(post.ping or post.invite) and not self.notified)

    @property
    def is_pointless(self) -> bool:
        """Whether its question is settled, or it is only a ping and nobody may be pinged now."""
        table, post = self.table, self.item.post
        if post.kind == "vote":
            return table.vote is None or table.vote.revision != post.subject
        if post.kind == "offer" and post.seat is not None:
            seat = table.seats[post.seat]
            return table.status != "playing" or not (seat.open or seat.offered_to in post.invite)
        only_pings = post.kind in ("reminder", "overdue", "digest")
        return only_pings and bool(self.held_back) and not self.notified


def next_pending(tx: Transaction, destination: int) -> PendingPost | None:
    """Return a destination's oldest item. It may have waited long, so its pings are decided now."""
    item = outbox.first_for(tx.sql, destination)
    table = games.by_id(tx.sql, item.game_id) if item else None
    if item is None or table is None:
        return None
    waiting = reminders.waiting_for(tx, destination) if item.post.kind == "digest" else []
    to_ping = _people_to_ping(item, table)
    # A silent post wakes nobody, even if it mentions them.
    held_back = [each for each in to_ping if not item.post.silent and not is_reachable(tx, each)]
    return PendingPost(
        item,
        table,
        waiting_games=[_waiting_game(tx, each, wait, destination) for each, _, wait in waiting],
        notified=tuple(each for each in to_ping if each not in held_back),
        held_back=tuple(held_back),
    )


def _waiting_game(tx: Transaction, table: Table, wait: Wait, user_id: int) -> WaitingGame:
    deadline = turn_clock.deadline_at(table, wait, people.get(tx.sql, user_id))
    return WaitingGame(table, wait.since, deadline if table.deadline else None)


def _people_to_ping(item: OutboxItem, table: Table) -> list[int]:
    post = item.post
    if post.kind == "digest":
        return [item.destination]
    seats = [seat for seat in table.humans if seat.number in post.ping]
    if post.kind == "board":
        seats = [seat for seat in seats if seat.wait]
    return [*(seat.user_id for seat in seats if seat.user_id), *post.invite]


def is_reachable(tx: Transaction, user_id: int) -> bool:
    return schedule.reachable_at(people.get(tx.sql, user_id), tx.now) <= tx.now


def _ping_later(tx: Transaction, pending: PendingPost) -> None:
    """Set timers to ping those who had quiet hours or a vacation."""
    item, post = pending.item, pending.item.post
    if post.kind == "digest":
        for each, _, wait in reminders.waiting_for(tx, item.destination):
            # A snooze that has run out brings a new digest as soon as one is allowed.
            wait.snoozed_until = wait.snoozed_until or tx.now
            tx.save(each)
        return
    table = games.by_id(tx.sql, item.game_id)
    if table and post.news and not pending.is_pointless:
        for user_id in pending.held_back:
            missed_news.ping_later(tx, LatePing(user_id, table.id, table.guild_id, post.news))
        return
    if table is None or table.status != "playing":
        return
    seats = [seat for seat in table.humans if seat.user_id in pending.held_back]
    if post.kind in ("board", "reminder"):
        for wait in [seat.wait for seat in seats if seat.wait]:
            wait.ping_owed = True
    elif post.kind == "vote" and (vote := table.vote) and vote.revision == post.subject:
        uncalled = {*vote.uncalled, *(seat.number for seat in seats)}
        vote.uncalled = sorted(uncalled.difference(vote.agreed))
    elif post.kind == "overdue" and pending.is_pointless:
        for seat, wait in schedule.waiting(table):
            if seat.number == post.seat:
                wait.overdue_told = False
    tx.save(table)


def discard_first(tx: Transaction, destination: int) -> None:
    """Drop a destination's oldest item, which could not be composed."""
    outbox.remove_first(tx.sql, destination)


def mark_delivered(tx: Transaction, pending: PendingPost, message_id: int | None) -> int | None:
    """Remove a sent item. Return the id of a message that should now lose its controls.

    `message_id` is None if the item had nothing left to say and was skipped.
    """
    item = pending.item
    outbox.remove(tx.sql, item.id)
    if pending.held_back:
        _ping_later(tx, pending)
    if message_id is None:
        return None
    outbox.restore_set_aside(tx.sql, item.destination)
    tidying.after_sending(tx, item, message_id)
    holds_controls = item.post.kind in CONTROL_KINDS
    is_working_again = pending.table.trouble and pending.table.channel_id == item.destination
    if is_working_again and not holds_controls:
        refused_posts.owe_refused_pings(tx, item.game_id)
    before = games.mark_posted(
        tx.sql, item.game_id, item.destination, message_id if holds_controls else None
    )
    return before if holds_controls and before != message_id else None


def retry_at(now: float, attempts: int, retry_after: float | None) -> int:
    """Wait for as long as Discord asks, or else for twice as long as last time."""
    # Whole seconds, so that in an outage many retries share one alarm.
    if retry_after is None:
        doubled = FIRST_RETRY_SECONDS * 2 ** min(attempts, 10)
        return int(now) + min(doubled, LONGEST_RETRY_SECONDS)
    # Capped, because `clock_jumps` takes a far-off retry to mean that the clock was set back.
    return ceil(now + min(retry_after, LONGEST_RETRY_SECONDS))


def back_off(tx: Transaction, item: OutboxItem, retry_after: float | None = None) -> None:
    """Postpone an item after a temporary failure."""
    until = retry_at(tx.now, item.attempts, retry_after)
    outbox.postpone(tx.sql, item.id, until)
    tx.after_commit.alarm_times.append(until)


def mark_refused(
    tx: Transaction, item: OutboxItem, reason: str, notice_channel_id: int | None
) -> None:
    """Deal with a post that its destination will not take, however often it is tried."""
    table = games.by_id(tx.sql, item.game_id)
    if table and table.channel_id == item.destination:
        refused_posts.stop_posting(tx, table, item, reason, notice_channel_id)
        return
    outbox.remove(tx.sql, item.id)
    if item.post.kind == "digest":
        for each, seat, wait in reminders.waiting_for(tx, item.destination):
            closed = " (Your DMs are closed to me, so it comes here.)"
            if not each.trouble:
                reminders.remind_in_channel(tx, each, seat, wait, closed)
