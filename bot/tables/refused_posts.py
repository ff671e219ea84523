"""A channel that refuses posts: telling the players, and posting again once it is mended."""

import logging
from collections.abc import Collection

from bot.storage import games, outbox
from bot.storage.models import Table
from bot.storage.post_models import OutboxItem, Post
from bot.tables import lobby, pausing
from bot.tables.transaction import Caller, DamagedState, Transaction, title_of

log = logging.getLogger(__name__)

# These are stored in `Table.trouble`, so their wording cannot change.
CHANNEL_DELETED = "the channel was deleted"
REMOVED_FROM_SERVER = "I was removed from the server"


def stop_posting(
    tx: Transaction, table: Table, item: OutboxItem, reason: str, notice_channel_id: int | None
) -> None:
    """Give up on a game's unsent posts, and tell the people who can mend its channel."""
    log.warning("Game %d can't post in channel %d: %s", table.id, table.channel_id, reason)
    # A lobby or a board can be made again from the table, so those are not kept.
    kept = outbox.REQUESTS if table.live else outbox.LAST_POSTS
    has_ended = outbox.set_aside(tx.sql, item.destination, table.id, kept) and not table.live
    outbox.remove_for(tx.sql, item.destination, table.id)
    # Report a game's final post only the first time that it is refused.
    is_news = table.trouble is None or (has_ended and item.attempts == 0)
    table.trouble = reason
    tx.save(table)
    if not is_news or not (table.live or has_ended):
        return
    text = trouble_notice(table)
    if notice_channel_id not in (None, table.channel_id):
        tx.post(table, Post("note", text), to=notice_channel_id)
    for person in tx.people(table).values():
        if person.dm:
            tx.post(table, Post("dm", text, silent=True), to=person.user_id)


def trouble_notice(table: Table) -> str:
    """Say why a game's posts have stopped, and what its players can do."""
    match table.status:
        case "lobby":
            what, elsewhere = "the lobby of ", "To play in another channel, use /game new there."
        case "playing":
            what = ""
            elsewhere = "The game is safe, and /game move in another channel brings it there."
        case "finished":
            what, elsewhere = "the result of ", "Its players can see the result with /history."
        case "shelved":
            what, elsewhere = "", "It is shelved, and /game revive in any channel brings it back."
        case "abandoned":
            what, elsewhere = "", "It was closed with no result."
    if table.trouble == CHANNEL_DELETED:
        here = ""
    elif table.trouble == REMOVED_FROM_SERVER:
        here = "I will post it when I am added back."
        elsewhere = ""
    else:
        here = "Once that is mended, use /game resume there."
    problem = (
        f"⚠️ I can't post {what}{title_of(table.game)} game {table.id} in "
        f"{{#{table.channel_id}}}: {table.trouble}."
    )
    return " ".join(filter(None, [problem, here, elsewhere]))


def notice_if_refused(tx: Transaction, caller: Caller) -> str | None:
    """Return the notice for the caller's game, if its latest post was tried and refused."""
    table = tx.find(caller)
    refused = table.trouble and not outbox.count_for(tx.sql, table.channel_id)
    return trouble_notice(table) if refused else None


def resume(tx: Transaction, caller: Caller) -> str:
    """Play on after a pause, keep a lobby open, or post a refused lobby, board or result again."""
    table = tx.find(caller)
    if table.status == "lobby" and not table.trouble:
        return lobby.keep_open(tx, caller)
    if table.running and table.trouble and not pausing.board_was_lost(tx, table):
        return "I am already posting the board again."
    if table.status == "playing" or not table.trouble:
        return pausing.resume(tx, caller)
    _post_again(tx, table)
    return "I am posting it again."


def post_again_in(tx: Transaction, guild_ids: Collection[int], reason: str | None = None) -> None:
    """Post again the refused games of these servers, or only those refused for `reason`."""
    for table_id, guild_id in games.in_trouble(tx.sql, reason):
        if guild_id in guild_ids and (table := games.by_id(tx.sql, table_id)):
            try:
                _post_again(tx, table)
            except DamagedState:
                continue


def owe_refused_pings(tx: Transaction, table_id: int) -> None:
    """Owe the due players a ping, if their board was refused and no new one is waiting."""
    table = games.by_id(tx.sql, table_id)
    if table and pausing.board_was_lost(tx, table):
        for seat in table.seats:
            if seat.wait:
                seat.wait.ping_owed = True
        tx.save(table)


def _post_again(tx: Transaction, table: Table) -> None:
    if table.status == "lobby":
        tx.post(table, Post("lobby"))
    elif table.running:
        # A board may already be waiting, and a second would ping the player twice.
        if pausing.board_was_lost(tx, table):
            pausing.restart(tx, table, "▶️ I can post here again.")
    elif table.paused and table.live:
        tx.post(table, Post("note", "I can post here again. Any player can /game resume."))
    elif outbox.restore_set_aside(tx.sql, table.channel_id):
        tx.after_commit.destinations.add(table.channel_id)
    elif table.state is not None:
        tx.post(table, Post("note", "I can post here again.", silent=True))
