"""Queries for times that were stored while the wall clock was ahead."""

from collections.abc import Sequence

from bot.config import Shards
from bot.storage.rows import Sql, column, served_by


def exist(sql: Sql, limit: float, wait_fields: Sequence[str], shards: Shards) -> bool:
    """Tell whether a live game has an event that is dated later than `limit`."""
    in_wait = " OR ".join(f"json_extract(wait, '$.{name}') > ?1" for name in wait_fields)
    in_seat = f"SELECT 1 FROM seats WHERE game_id = games.id AND json_valid(wait) AND ({in_wait})"
    query = (
        f"SELECT 1 FROM games WHERE wake_at IS NOT NULL AND {served_by(shards)}"
        f" AND (active_at > ?1 OR warned_at > ?1 OR EXISTS ({in_seat})) LIMIT 1"
    )
    return bool(column(sql, query, limit))


def has_post_after(sql: Sql, limit: float) -> bool:
    return bool(column(sql, "SELECT 1 FROM outbox WHERE not_before > ? LIMIT 1", limit))


def reset_to_now(sql: Sql, now: float) -> None:
    """Make every postponed post and ping due, and date no game's last activity later than now."""
    sql.execute("UPDATE outbox SET not_before = ?1 WHERE not_before > ?1", (now,))
    sql.execute("UPDATE games SET active_at = ?1 WHERE active_at > ?1", (now,))
    sql.execute("UPDATE late_pings SET due_at = ?1 WHERE due_at > ?1", (now,))
