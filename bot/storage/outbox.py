"""Posts waiting to be sent.

A post is added in the same transaction as the change that it reports, and removed only once it has
been sent. One that is set aside is not waiting: it is neither sent nor counted.
"""

from bot.config import Shards
from bot.storage.post_models import OutboxItem, PostKind
from bot.storage.rows import Sql, column, insert, select, served_by, to_row

LAST_POSTS: tuple[PostKind, PostKind] = ("end", "closed")
REQUESTS: tuple[PostKind, PostKind] = ("vote", "offer")
_WAITING_FOR = "destination = ? AND NOT set_aside"


def add(sql: Sql, item: OutboxItem) -> None:
    insert(sql, "outbox", to_row(item, without=("id",)))


def first_for(sql: Sql, destination: int) -> OutboxItem | None:
    """Return a destination's oldest item, even if it is postponed."""
    query = f"SELECT * FROM outbox WHERE {_WAITING_FOR} ORDER BY id LIMIT 1"
    return next(iter(select(sql, OutboxItem, query, destination)), None)


def count_for(sql: Sql, destination: int) -> int:
    return int(column(sql, f"SELECT count(*) FROM outbox WHERE {_WAITING_FOR}", destination)[0])


def has_board_for(sql: Sql, destination: int, table_id: int) -> bool:
    """Tell whether a board of this game is waiting to be sent there."""
    is_board = "json_valid(post) AND json_extract(post, '$.kind') = 'board'"
    query = f"SELECT 1 FROM outbox WHERE {_WAITING_FOR} AND game_id = ? AND {is_board}"
    return bool(column(sql, query, destination, table_id))


def size(sql: Sql, shards: Shards) -> int:
    query = f"SELECT count(*) FROM outbox WHERE NOT set_aside AND {served_by(shards)}"
    return int(column(sql, query)[0])


def remove(sql: Sql, item_id: int) -> None:
    sql.execute("DELETE FROM outbox WHERE id = ?", (item_id,))


def remove_first(sql: Sql, destination: int) -> None:
    """Drop a destination's oldest item without decoding it, as it may be damaged."""
    first = f"SELECT min(id) FROM outbox WHERE {_WAITING_FOR}"
    sql.execute(f"DELETE FROM outbox WHERE id = ({first})", (destination,))


def remove_for(sql: Sql, destination: int, table_id: int | None = None) -> None:
    """Drop all that waits for a destination, or only one game's posts."""
    where = f"{_WAITING_FOR} AND game_id = coalesce(?, game_id)"
    sql.execute(f"DELETE FROM outbox WHERE {where}", (destination, table_id))


def remove_reminders(sql: Sql, table_id: int, seat: int) -> int:
    """Drop a seat's unsent reminders, and return how many there were."""
    return sql.execute(
        "DELETE FROM outbox WHERE game_id = ? AND json_valid(post)"
        " AND json_extract(post, '$.kind') = 'reminder' AND json_extract(post, '$.seat') = ?",
        (table_id, seat),
    ).rowcount


def set_aside(sql: Sql, channel_id: int, table_id: int, kinds: tuple[PostKind, PostKind]) -> bool:
    """Keep a game's posts of these kinds from being sent or dropped. Return whether it has any."""
    changed = sql.execute(
        "UPDATE outbox SET set_aside = 1, attempts = attempts + 1"
        " WHERE destination = ? AND game_id = ? AND json_valid(post)"
        " AND json_extract(post, '$.kind') IN (?, ?)",
        (channel_id, table_id, *kinds),
    )
    return changed.rowcount > 0


def redirect_set_aside(sql: Sql, table_id: int, channel_id: int) -> None:
    query = "UPDATE outbox SET destination = ? WHERE game_id = ? AND set_aside"
    sql.execute(query, (channel_id, table_id))


def restore_set_aside(sql: Sql, channel_id: int) -> bool:
    """Let a channel's set-aside posts be sent. Return whether there were any."""
    # A shelved game that has been revived no longer needs its last post.
    revived = "(SELECT status FROM games WHERE games.id = game_id) = 'playing'"
    where = "destination = ? AND set_aside"
    is_last = "json_extract(post, '$.kind') IN (?, ?)"
    query = f"DELETE FROM outbox WHERE {where} AND {revived} AND {is_last}"
    sql.execute(query, (channel_id, *LAST_POSTS))
    return sql.execute(f"UPDATE outbox SET set_aside = 0 WHERE {where}", (channel_id,)).rowcount > 0


def postpone(sql: Sql, item_id: int, until: float) -> None:
    """Count a failed attempt, and set the time of the next."""
    query = "UPDATE outbox SET attempts = attempts + 1, not_before = ? WHERE id = ?"
    sql.execute(query, (until, item_id))


def ready(sql: Sql, now: float, shards: Shards) -> list[int]:
    """Return the destinations whose next item is due, the longest waiting first."""
    first = "id IN (SELECT min(id) FROM outbox WHERE NOT set_aside GROUP BY destination)"
    where = f"{first} AND not_before <= ? AND {served_by(shards)}"
    return column(sql, f"SELECT destination FROM outbox WHERE {where} ORDER BY id", now)


def next_retry(sql: Sql, now: float, shards: Shards) -> list[float]:
    """Return when the next postponed item is due, as a list of one or none."""
    where = f"not_before > ? AND {served_by(shards)}"
    return column(sql, f"SELECT not_before FROM outbox WHERE {where} ORDER BY 1 LIMIT 1", now)
