"""The outbox's side of sending a post: what to send next, and what each result means."""

import logging
from dataclasses import dataclass

from bot.storage import games, outbox
from bot.storage.models import OutboxItem, Post, Table
from bot.tables import reminders
from bot.tables.transaction import Transaction, game_of

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 2, 300
DM_KINDS = ("digest", "dm")
CONTROL_KINDS = ("lobby", "board", "end", "closed")
"""The posts that take over from the one that held the game's controls."""


@dataclass(frozen=True)
class PendingPost:
    """A item, with what is needed to write it."""

    item: OutboxItem
    table: Table
    awaited: list[tuple[Table, float]]
    """For a digest: each game that waits for the person, and since when."""


def next_pending(tx: Transaction, destination: int) -> PendingPost | None:
    """Return a destination's oldest item."""
    item = outbox.first_for(tx.sql, destination)
    table = games.by_id(tx.sql, item.game_id) if item else None
    if item is None or table is None:
        return None
    awaited = reminders.awaited(tx, destination) if item.post.kind == "digest" else []
    return PendingPost(item, table, [(each, wait.since) for each, _, wait in awaited])


def discard_first(tx: Transaction, destination: int) -> None:
    outbox.remove_first(tx.sql, destination)


def delivered(tx: Transaction, item: OutboxItem, message_id: int | None) -> int | None:
    """Strike a item off. Return the message that should now lose its controls, if any."""
    outbox.remove(tx.sql, item.id)
    if message_id is None:
        return None
    takes_over = item.post.kind in CONTROL_KINDS
    before = games.mark_posted(
        tx.sql, item.game_id, item.destination, message_id if takes_over else None
    )
    return before if takes_over and before != message_id else None


def back_off(tx: Transaction, item: OutboxItem) -> None:
    """Try again later, and later still each time."""
    # On a whole second, so that in an outage one sweep serves many retries.
    until = int(tx.now) + min(FIRST_RETRY * 2 ** min(item.attempts, 10), LONGEST_RETRY)
    outbox.postpone(tx.sql, item.id, until)
    tx.after_commit.wakes.append(until)


def refused(tx: Transaction, item: OutboxItem, reason: str, notice_board: int | None) -> None:
    """Stop sending to a destination that will not take posts, and tell those who can mend it."""
    outbox.remove(tx.sql, item.id)
    if item.post.kind == "digest":
        for each, seat, wait in reminders.awaited(tx, item.destination):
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
    if (elsewhere := table.parent_id or notice_board) and elsewhere != table.channel_id:
        tx.post(table, Post("note", text), to=elsewhere)
    for person in tx.people(table).values():
        if person.dm:
            tx.post(table, Post("dm", text, silent=True), to=person.user_id)


def trouble_notice(table: Table) -> str:
    """Say why a game's posts have stopped, and how to get them going."""
    return (
        f"⚠️ I can't post {game_of(table).title} game {table.id} in {{#{table.channel_id}}}: "
        f"{table.trouble}. The game is safe. Once that is mended, use /game resume there; or use "
        "/game move in another channel."
    )
