"""The database's side of sending a post: what to send next, and what to do with the result."""

import logging
from dataclasses import dataclass

from bot.storage import games, outbox
from bot.storage.models import OutboxItem, Post, Table
from bot.tables import reminders
from bot.tables.transaction import Transaction, title_of

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 2, 300
DM_KINDS = ("digest", "dm")
CONTROL_KINDS = ("lobby", "board", "end", "closed")
"""When one of these is posted, the game's previous such post loses its buttons."""


@dataclass(frozen=True)
class PendingPost:
    """An outbox item, with the data needed to compose its message."""

    item: OutboxItem
    table: Table
    waiting_games: list[tuple[Table, float]]
    """For a digest: each game that waits for the person, and since when."""


def next_pending(tx: Transaction, destination: int) -> PendingPost | None:
    """Return a destination's oldest item."""
    item = outbox.first_for(tx.sql, destination)
    table = games.by_id(tx.sql, item.game_id) if item else None
    if item is None or table is None:
        return None
    waiting = reminders.waiting_for(tx, destination) if item.post.kind == "digest" else []
    return PendingPost(item, table, [(each, wait.since) for each, _, wait in waiting])


def discard_first(tx: Transaction, destination: int) -> None:
    """Drop a destination's oldest item, which could not be composed."""
    outbox.remove_first(tx.sql, destination)


def mark_delivered(tx: Transaction, item: OutboxItem, message_id: int | None) -> int | None:
    """Remove a sent item. Return the id of a message that should now lose its controls.

    `message_id` is None if the item had nothing left to say and was skipped.
    """
    outbox.remove(tx.sql, item.id)
    if message_id is None:
        return None
    holds_controls = item.post.kind in CONTROL_KINDS
    before = games.mark_posted(
        tx.sql, item.game_id, item.destination, message_id if holds_controls else None
    )
    return before if holds_controls and before != message_id else None


def back_off(tx: Transaction, item: OutboxItem) -> None:
    """Postpone an item after a temporary failure, doubling the delay each time."""
    # Whole seconds, so that in an outage many retries share one alarm.
    until = int(tx.now) + min(
        FIRST_RETRY_SECONDS * 2 ** min(item.attempts, 10), LONGEST_RETRY_SECONDS
    )
    outbox.postpone(tx.sql, item.id, until)
    tx.after_commit.alarm_times.append(until)


def mark_refused(
    tx: Transaction, item: OutboxItem, reason: str, system_channel_id: int | None
) -> None:
    """Stop sending to a destination that refuses posts, and tell the people who can fix that."""
    outbox.remove(tx.sql, item.id)
    if item.post.kind == "digest":
        for each, seat, wait in reminders.waiting_for(tx, item.destination):
            closed = " (Your DMs are closed to me, so it comes here.)"
            if not each.trouble:
                reminders.remind_in_channel(tx, each, seat, wait, closed)
        return
    table = games.by_id(tx.sql, item.game_id)
    if table is None or table.channel_id != item.destination:
        return
    log.warning("Game %d can't post in channel %d: %s", table.id, table.channel_id, reason)
    outbox.remove_for(tx.sql, item.destination, table.id)
    already_told, table.trouble = table.trouble is not None, reason
    tx.save(table)
    if already_told or not table.live:
        return
    text = trouble_notice(table)
    if (elsewhere := table.parent_id or system_channel_id) and elsewhere != table.channel_id:
        tx.post(table, Post("note", text), to=elsewhere)
    for person in tx.people(table).values():
        if person.dm:
            tx.post(table, Post("dm", text, silent=True), to=person.user_id)


def trouble_notice(table: Table) -> str:
    """Say why a game's posts have stopped, and how to restart them."""
    return (
        f"⚠️ I can't post {title_of(table.game)} game {table.id} in {{#{table.channel_id}}}: "
        f"{table.trouble}. The game is safe. Once that is mended, use /game resume there; or use "
        "/game move in another channel."
    )
