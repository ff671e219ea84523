"""Each game's turns and notes. A turn keeps the state from before it, for undo and history."""

from bot.storage.models import Entry
from bot.storage.rows import Sql, column, insert, select, to_row

_ENTRIES = f"SELECT {', '.join(Entry.__struct_fields__)} FROM log WHERE game_id = ?"
_STANDING = "turn IS NOT NULL AND NOT undone"


def add(sql: Sql, entry: Entry, before: bytes | None = None) -> None:
    insert(sql, "log", to_row(entry, without=("id",)) | {"before": before})


def latest(sql: Sql, table_id: int, limit: int, skip: int = 0) -> list[Entry]:
    """Return the newest entries, oldest first."""
    query = f"{_ENTRIES} ORDER BY id DESC LIMIT ? OFFSET ?"
    return select(sql, Entry, query, table_id, limit, skip)[::-1]


def turns(sql: Sql, table_id: int) -> list[Entry]:
    """Return the turns that have not been undone."""
    return select(sql, Entry, f"{_ENTRIES} AND {_STANDING} ORDER BY id", table_id)


def states_before(sql: Sql, table_id: int, first: int, last: int) -> list[bytes]:
    """Return the state from before each of these turns."""
    where = f"game_id = ? AND {_STANDING} AND turn BETWEEN ? AND ?"
    return column(sql, f"SELECT before FROM log WHERE {where} ORDER BY id", table_id, first, last)


def strike_from(sql: Sql, table_id: int, turn: int) -> None:
    """Mark a turn and all after it as undone."""
    sql.execute(
        "UPDATE log SET undone = 1, before = NULL WHERE game_id = ? AND turn >= ?", (table_id, turn)
    )


def waits(sql: Sql, guild_id: int, user_id: int, game: str) -> list[float]:
    """Return how long a person's latest turns in a server took."""
    return column(
        sql,
        "SELECT waited FROM log CROSS JOIN games ON games.id = game_id"
        " WHERE user_id = ? AND guild_id = ? AND game = ? AND NOT undone"
        " ORDER BY log.id DESC LIMIT 200",
        *(user_id, guild_id, game),
    )
