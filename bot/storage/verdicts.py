"""The verdicts of reviews, kept a turn at a time so that a restart loses little work."""

import msgspec

from bot.storage.rows import Sql, column
from engine.review.verdicts import Verdict


def add(sql: Sql, table_id: int, user_id: int, verdict: Verdict) -> None:
    """Keep a verdict, unless the game or the person's data was deleted while it was being made."""
    sql.execute(
        "INSERT OR IGNORE INTO verdicts SELECT game_id, turn, user_id, ? FROM log"
        " WHERE game_id = ? AND turn = ? AND user_id = ? AND NOT undone",
        (msgspec.json.encode(verdict).decode(), table_id, verdict.turn, user_id),
    )


def of_table(sql: Sql, table_id: int, user_id: int) -> list[Verdict]:
    """Return the verdicts on a person's turns in one game, in the order played."""
    query = "SELECT verdict FROM verdicts WHERE game_id = ? AND user_id = ? ORDER BY turn"
    return [msgspec.json.decode(row, type=Verdict) for row in column(sql, query, table_id, user_id)]


def count_games(sql: Sql, user_id: int) -> int:
    """Count the games that a person has had reviewed."""
    query = "SELECT count(DISTINCT game_id) FROM verdicts WHERE user_id = ?"
    return int(column(sql, query, user_id)[0])
