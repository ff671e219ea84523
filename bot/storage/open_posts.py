"""Sent messages that still wait for an answer: reminders, votes and overdue notices."""

from bot.storage.post_models import OpenPost
from bot.storage.rows import Sql, insert, select, to_row


def add(sql: Sql, post: OpenPost) -> None:
    insert(sql, "open_posts", to_row(post), replace=True)


def of_table(sql: Sql, table_id: int) -> list[OpenPost]:
    return select(sql, OpenPost, "SELECT * FROM open_posts WHERE game_id = ?", table_id)


def remove(sql: Sql, post: OpenPost) -> None:
    where = "game_id = ? AND message_id = ?"
    sql.execute(f"DELETE FROM open_posts WHERE {where}", (post.game_id, post.message_id))
