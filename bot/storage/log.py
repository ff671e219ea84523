"""Each game's turns and notes. A turn keeps the state from before it, for undo and history."""

from bot.storage.models import Entry
from bot.storage.rows import Sql, column, insert, select, to_row

_ENTRIES = f"SELECT {', '.join(Entry.__struct_fields__)} FROM log WHERE game_id = ?"
_PLAYED_TURN = "turn IS NOT NULL AND NOT undone"


def add(sql: Sql, entry: Entry, before: bytes | None = None) -> None:
    """Append an entry. For a turn, `before` is the packed state that it began from."""
    insert(sql, "log", to_row(entry, without=("id",)) | {"before": before})


def latest(sql: Sql, table_id: int, limit: int, skip: int = 0) -> list[Entry]:
    """Return the last `limit` entries, in the order they happened, after skipping the newest."""
    query = f"{_ENTRIES} ORDER BY id DESC LIMIT ? OFFSET ?"
    return select(sql, Entry, query, table_id, limit, skip)[::-1]


def first(sql: Sql, table_id: int) -> Entry:
    """Return the entry with which a game began."""
    return select(sql, Entry, f"{_ENTRIES} ORDER BY id LIMIT 1", table_id)[0]


def turns(sql: Sql, table_id: int) -> list[Entry]:
    """Return the turns that have not been undone."""
    return select(sql, Entry, f"{_ENTRIES} AND {_PLAYED_TURN} ORDER BY id", table_id)


def last_turn_of(sql: Sql, table_id: int, seat: int) -> int:
    """Return the number of a seat's latest turn, or 0 if it has had none."""
    where = f"game_id = ? AND seat = ? AND {_PLAYED_TURN}"
    found = column(
        sql, f"SELECT turn FROM log WHERE {where} ORDER BY id DESC LIMIT 1", table_id, seat
    )
    return found[0] if found else 0


def from_turn(sql: Sql, table_id: int, turn: int) -> list[Entry]:
    """Return every entry after the turn before `turn`, except undone turns."""
    before = f"SELECT max(id) FROM log WHERE game_id = ?1 AND turn < ?2 AND {_PLAYED_TURN}"
    query = f"{_ENTRIES} AND NOT undone AND id > coalesce(({before}), 0) ORDER BY id"
    return select(sql, Entry, query, table_id, turn)


def states_before(sql: Sql, table_id: int, first: int, last: int) -> list[bytes]:
    """Return the packed state from before each turn from `first` to `last`, inclusive."""
    where = f"game_id = ? AND {_PLAYED_TURN} AND turn BETWEEN ? AND ?"
    return column(sql, f"SELECT before FROM log WHERE {where} ORDER BY id", table_id, first, last)


def mark_undone_from(sql: Sql, table_id: int, turn: int) -> None:
    """Mark a turn and all after it as undone."""
    sql.execute(
        "UPDATE log SET undone = 1, before = NULL WHERE game_id = ? AND turn >= ?", (table_id, turn)
    )


def waits(sql: Sql, guild_id: int, user_id: int, game: str) -> list[float]:
    """Return the seconds that each of a person's last 200 turns of one title took."""
    return column(
        sql,
        "SELECT waited FROM log CROSS JOIN games ON games.id = game_id"
        " WHERE user_id = ? AND guild_id = ? AND game = ? AND NOT undone"
        " ORDER BY log.id DESC LIMIT 200",
        user_id,
        guild_id,
        game,
    )
