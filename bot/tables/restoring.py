"""Restoring a backup, and posting its games again."""

from datetime import UTC, datetime
from pathlib import Path

from bot.config import Config, Shards
from bot.storage import backups, games, leagues
from bot.storage.models import Table
from bot.storage.post_models import Post
from bot.tables import lifecycle
from bot.tables.league import season
from bot.tables.transaction import DamagedState, Transaction, game_of, unpack


def restore_backup(config: Config, backup: Path, now: float) -> tuple[int, Path | None]:
    """Replace the database. Return how many games are going, and where the old file is kept."""
    path = config.database.resolve()
    stamp = f"{datetime.fromtimestamp(now, UTC):%Y%m%dT%H%M%S.%fZ}"
    replaced = path.with_name(f"{path.name}.{stamp}.replaced")
    with backups.replacing(path, backup, replaced, now) as sql:
        tx, live_ids = Transaction(sql, now, config), games.live_ids(sql, Shards())
        for table_id in live_ids:
            if table := games.by_id(sql, table_id):
                _post_again(tx, table)
        for league_id in leagues.live_ids(sql):
            if league := leagues.by_id(sql, league_id):
                season.save(tx, league)
    return len(live_ids), replaced if replaced.exists() else None


def _post_again(tx: Transaction, table: Table) -> None:
    """Post a game as it stands. Its clocks start afresh, since nobody could play meanwhile."""
    table.message_id = table.vote = None
    for seat in table.seats:
        seat.wait = seat.last_wait = seat.offered_to = None
        seat.open = False
    if table.status == "lobby":
        tx.mark_active(table)
        tx.save(table)
        tx.post(table, Post("lobby"))
        return
    text = (
        "I was restored from a backup. Any later turns are lost, open requests and offers have "
        "lapsed, and older buttons no longer work."
    )
    tx.log_note(table, text)
    try:
        state = unpack(game_of(table), table.state)
    except DamagedState:
        # With no board there is no telling who is due, so the table is left as it was stored.
        return
    lifecycle.save_and_announce(tx, table, state, [text])
