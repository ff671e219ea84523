"""The outbox's side of sending a post: what to send next, and what each result means."""

import logging
from dataclasses import dataclass

from bot.storage import games, outbox
from bot.storage.models import Letter, Post, Table
from bot.tables import reminders
from bot.tables.transaction import Desk, game_of

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 2, 300
DM_KINDS = ("digest", "dm")
CONTROL_KINDS = ("lobby", "board", "end", "closed")
"""The posts that take over from the one that held the game's controls."""


@dataclass(frozen=True)
class Parcel:
    """A letter, with what is needed to write it."""

    letter: Letter
    table: Table
    awaited: list[tuple[Table, float]]
    """For a digest: each game that waits for the person, and since when."""


def next_parcel(desk: Desk, destination: int) -> Parcel | None:
    """Return a destination's oldest letter."""
    letter = outbox.first_for(desk.sql, destination)
    table = games.by_id(desk.sql, letter.game_id) if letter else None
    if letter is None or table is None:
        return None
    awaited = reminders.awaited(desk, destination) if letter.post.kind == "digest" else []
    return Parcel(letter, table, [(each, wait.since) for each, _, wait in awaited])


def discard_first(desk: Desk, destination: int) -> None:
    outbox.remove_first(desk.sql, destination)


def delivered(desk: Desk, letter: Letter, message_id: int | None) -> int | None:
    """Strike a letter off. Return the message that should now lose its controls, if any."""
    outbox.remove(desk.sql, letter.id)
    if message_id is None:
        return None
    takes_over = letter.post.kind in CONTROL_KINDS
    before = games.mark_posted(
        desk.sql, letter.game_id, letter.destination, message_id if takes_over else None
    )
    return before if takes_over and before != message_id else None


def back_off(desk: Desk, letter: Letter) -> None:
    """Try again later, and later still each time."""
    # On a whole second, so that in an outage one sweep serves many retries.
    until = int(desk.now) + min(FIRST_RETRY * 2 ** min(letter.attempts, 10), LONGEST_RETRY)
    outbox.postpone(desk.sql, letter.id, until)
    desk.errands.wakes.append(until)


def refused(desk: Desk, letter: Letter, reason: str, notice_board: int | None) -> None:
    """Stop sending to a destination that will not take posts, and tell those who can mend it."""
    outbox.remove(desk.sql, letter.id)
    if letter.post.kind == "digest":
        for each, seat, wait in reminders.awaited(desk, letter.destination):
            closed = " (Your DMs are closed to me, so it comes here.)"
            if not each.trouble:
                reminders.remind_in_channel(desk, each, seat, wait, closed)
        return
    table = games.by_id(desk.sql, letter.game_id)
    if table is None or table.channel_id != letter.destination:
        return
    log.warning("Game %d can't post in channel %d: %s", table.id, table.channel_id, reason)
    outbox.remove_for(desk.sql, letter.destination, table.id)
    already_told, table.trouble = table.trouble is not None, reason
    desk.save(table)
    if already_told or not table.live:
        return
    text = trouble_notice(table)
    if (elsewhere := table.parent_id or notice_board) and elsewhere != table.channel_id:
        desk.post(table, Post("note", text), to=elsewhere)
    for person in desk.people(table).values():
        if person.dm:
            desk.post(table, Post("dm", text, silent=True), to=person.user_id)


def trouble_notice(table: Table) -> str:
    """Say why a game's posts have stopped, and how to get them going."""
    return (
        f"⚠️ I can't post {game_of(table).title} game {table.id} in {{#{table.channel_id}}}: "
        f"{table.trouble}. The game is safe. Once that is mended, use /game resume there; or use "
        "/game move in another channel."
    )
