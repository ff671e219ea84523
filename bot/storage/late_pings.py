"""Pings that wait for the end of someone's quiet hours or vacation."""

from bot.config import Shards
from bot.storage.post_models import LatePing
from bot.storage.rows import Sql, column, insert, select, served_by, to_row


def save(sql: Sql, ping: LatePing) -> None:
    insert(sql, "late_pings", to_row(ping), replace=True)


def of_person(sql: Sql, user_id: int) -> list[LatePing]:
    return select(sql, LatePing, "SELECT * FROM late_pings WHERE user_id = ?", user_id)


def take_due(sql: Sql, table_id: int, now: float) -> list[LatePing]:
    """Remove and return a game's pings that are due."""
    rows = "FROM late_pings WHERE game_id = ? AND due_at <= ?"
    due = select(sql, LatePing, f"SELECT * {rows}", table_id, now)
    sql.execute(f"DELETE {rows}", (table_id, now))
    return due


def postpone(sql: Sql, table_id: int, until: float) -> None:
    sql.execute("UPDATE late_pings SET due_at = ? WHERE game_id = ?", (until, table_id))


def tables_due(sql: Sql, now: float, shards: Shards) -> list[int]:
    query = f"SELECT game_id FROM late_pings WHERE due_at <= ? AND {served_by(shards)}"
    return column(sql, query, now)


def next_due(sql: Sql, now: float, shards: Shards) -> list[float]:
    """Return when the next ping is due, as a list of one or none."""
    where = f"due_at > ? AND {served_by(shards)}"
    return column(sql, f"SELECT due_at FROM late_pings WHERE {where} ORDER BY 1 LIMIT 1", now)
