"""Queries on the `games` table and those that hang off it: seats, set-ups and daily deals."""

import zlib
from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from typing import Any, Literal

import msgspec

from bot.config import Shards
from bot.storage.models import NOWHERE, Kind, Seat, Status, Table, mark_namesakes
from bot.storage.rows import Sql, column, insert, select, served_by, to_row
from engine.game import Setup

Timer = Literal["wake_at", "think_at"]

_CHANNEL_GAME = "kind = 'channel'"
_OCCUPIES_CHANNEL = f"status IN ('lobby', 'playing') AND {_CHANNEL_GAME}"
_BATCH = 50
FORMER_SEATS = (
    "SELECT game_id, number, json_extract(value, '$.began') AS began"
    " FROM seats, json_each(former) WHERE former != '[]' AND json_extract(value, '$.user_id') = ?1"
)
"""A query for the seats that the person `?1` held before they changed hands."""


def _tables(sql: Sql, condition: str, *args: Any) -> list[Table]:
    tables = select(sql, Table, f"SELECT * FROM games WHERE {condition}", *args)
    for table in tables:
        table.seats = select(
            sql, Seat, "SELECT * FROM seats WHERE game_id = ? ORDER BY number", table.id
        )
        mark_namesakes(table.seats, table.everyone)
    return tables


def _table(sql: Sql, condition: str, *args: Any) -> Table | None:
    return next(iter(_tables(sql, f"{condition} LIMIT 1", *args)), None)


def by_id(sql: Sql, table_id: int) -> Table | None:
    return _table(sql, "id = ?", table_id)


def live_in(sql: Sql, channel_id: int) -> Table | None:
    """Return the channel's lobby or game in play, if it has one."""
    return _table(sql, f"channel_id = ? AND {_OCCUPIES_CHANNEL}", channel_id)


def latest_in(sql: Sql, channel_id: int) -> Table | None:
    """Return the last game that was begun in the channel."""
    begun = f"{_CHANNEL_GAME} AND state IS NOT NULL"
    return _table(sql, f"channel_id = ? AND {begun} ORDER BY active_at DESC, id DESC", channel_id)


def last_finished_in(sql: Sql, channel_id: int) -> Table | None:
    finished = f"{_CHANNEL_GAME} AND status = 'finished'"
    return _table(sql, f"channel_id = ? AND {finished} ORDER BY active_at DESC", channel_id)


def in_guild(sql: Sql, guild_id: int, status: Status, limit: int, skip: int = 0) -> list[Table]:
    """Return a server's games, the most recently played first."""
    order = "ORDER BY active_at DESC, id DESC LIMIT ? OFFSET ?"
    return _tables(sql, f"guild_id = ? AND status = ? {order}", guild_id, status, limit, skip)


def each_in_guild(sql: Sql, guild_id: int, status: Status) -> Iterator[Table]:
    """Yield all that `in_guild` would, loading only as many as are asked for."""
    for skip in count(0, _BATCH):
        batch = in_guild(sql, guild_id, status, _BATCH, skip)
        yield from batch
        if len(batch) < _BATCH:
            return


def live_ids(sql: Sql, shards: Shards) -> list[int]:
    """Return the ids of every lobby and game in play on these shards."""
    live = "status IN ('lobby', 'playing')"
    return column(sql, f"SELECT id FROM games WHERE {live} AND {served_by(shards)}")


def in_trouble(sql: Sql, reason: str | None) -> list[tuple[int, int]]:
    """Return the id and server of each game whose posts are refused, for this reason or any."""
    where = "trouble IS NOT NULL AND trouble = coalesce(?, trouble)"
    return sql.execute(f"SELECT id, guild_id FROM games WHERE {where}", (reason,)).fetchall()


def count_live(sql: Sql, guild_id: int) -> int:
    """Count a server's lobbies and channel games in play."""
    return int(
        column(
            sql, f"SELECT count(*) FROM games WHERE guild_id = ? AND {_OCCUPIES_CHANNEL}", guild_id
        )[0]
    )


def _played_by(sql: Sql, user_id: int, statuses: str) -> list[Table]:
    mine = f"user_id = ? AND game_status IN ({statuses}) AND agent IS NULL"
    listed = f"id IN (SELECT game_id FROM seats WHERE {mine}) AND guild_id != {NOWHERE}"
    return _tables(sql, listed, user_id)


def live_of(sql: Sql, user_id: int) -> list[Table]:
    """Return the lobbies and games that a person is playing in, apart from private ones."""
    return _played_by(sql, user_id, "'lobby', 'playing'")


def shelved_of(sql: Sql, user_id: int) -> list[Table]:
    """Return the shelved games that a person has a seat in."""
    return _played_by(sql, user_id, "'shelved'")


def private_of(sql: Sql, user_id: int, kind: Kind) -> list[Table]:
    """Return a person's private games of one kind, the most recently played first."""
    mine = "id IN (SELECT game_id FROM seats WHERE user_id = ?) AND kind = ?"
    return _tables(sql, f"{mine} ORDER BY active_at DESC, id DESC", user_id, kind)


def all_of(sql: Sql, user_id: int) -> list[Table]:
    """Return every game in which a person has, had or is offered a seat."""
    mine = "SELECT game_id FROM seats WHERE user_id = ?1 OR offered_to = ?1"
    return _tables(sql, f"id IN ({mine} UNION SELECT game_id FROM ({FORMER_SEATS}))", user_id)


def closed_one_since(sql: Sql, guild_id: int, opener_id: int, since: float) -> bool:
    """Tell whether a table that this person opened has been abandoned since that time."""
    where = "opener_id = ? AND guild_id = ? AND status = 'abandoned' AND active_at > ?"
    return bool(column(sql, f"SELECT 1 FROM games WHERE {where}", opener_id, guild_id, since))


def opened_by(sql: Sql, user_id: int) -> list[Table]:
    return _tables(sql, "opener_id = ?", user_id)


def inviting(sql: Sql, user_id: int) -> list[Table]:
    """Return the lobbies that keep a seat for a person."""
    return _tables(sql, "invited != '[]' AND ? IN (SELECT value FROM json_each(invited))", user_id)


def live_named(sql: Sql, guild_id: int, name: str) -> list[Table]:
    where = f"guild_id = ? AND {_OCCUPIES_CHANNEL} AND name = ? COLLATE NOCASE"
    return _tables(sql, where, guild_id, name)


def lobbies_in_threads_of(sql: Sql, guild_id: int, channel_id: int) -> list[Table]:
    where = "guild_id = ? AND status = 'lobby' AND parent_id = ?"
    return _tables(sql, where, guild_id, channel_id)


def with_picks(sql: Sql, user_id: int) -> list[Table]:
    """Return the games after which a person has yet to pick an achievement, newest first."""
    mine = "SELECT game_id FROM seats WHERE user_id = ? AND picks != '[]'"
    return _tables(sql, f"id IN ({mine}) ORDER BY active_at DESC", user_id)


def daily_try(sql: Sql, guild_id: int, game: str, day: str, user_id: int) -> Table | None:
    """Return a person's daily solo of one day, if they began it."""
    mine = "EXISTS (SELECT 1 FROM seats WHERE game_id = id AND user_id = ?)"
    return _table(
        sql, f"guild_id = ? AND game = ? AND daily = ? AND {mine}", guild_id, game, day, user_id
    )


def daily_tries(sql: Sql, guild_id: int, game: str, day: str) -> list[Table]:
    """Return every daily solo begun on a server on one day."""
    return _tables(sql, "guild_id = ? AND game = ? AND daily = ?", guild_id, game, day)


def daily_seed(sql: Sql, guild_id: int, game: str, day: str, new_seed: int) -> int:
    """Return the day's seed, storing `new_seed` if the day has none yet."""
    sql.execute("INSERT OR IGNORE INTO deals VALUES (?, ?, ?, ?)", (guild_id, game, day, new_seed))
    query = "SELECT seed FROM deals WHERE guild_id = ? AND game = ? AND day = ?"
    return int(column(sql, query, guild_id, game, day)[0])


def _try_hash(table: Table, user_id: int) -> str:
    return sha256(f"{table.guild_id} {table.game} {table.daily} {user_id}".encode()).hexdigest()


def mark_try_used(sql: Sql, table: Table, user_id: int) -> None:
    """Keep a hash of a deleted daily try, so that deleting it gives no second try."""
    sql.execute("REPLACE INTO spent_tries VALUES (?, ?)", (table.daily, _try_hash(table, user_id)))


def is_try_used(sql: Sql, table: Table, user_id: int) -> bool:
    """Tell whether the person has played and then deleted this daily solo."""
    query = "SELECT 1 FROM spent_tries WHERE day = ? AND mark = ?"
    return bool(column(sql, query, table.daily, _try_hash(table, user_id)))


def forget_used_tries(sql: Sql, today: str) -> None:
    """Delete the hashes of tries before today."""
    sql.execute("DELETE FROM spent_tries WHERE day < ?", (today,))


def save(sql: Sql, table: Table) -> None:
    """Write a table and its seats. A new table gets its id here."""
    row = to_row(table, without=("id", "seats"))
    if table.id:
        changes = ", ".join(f"{name} = ?" for name in row)
        sql.execute(f"UPDATE games SET {changes} WHERE id = ?", [*row.values(), table.id])
        sql.execute("DELETE FROM seats WHERE game_id = ?", (table.id,))
    else:
        table.id = insert(sql, "games", row)
    mark_namesakes(table.seats, table.everyone)
    for seat in table.seats:
        seat_row = to_row(seat, without=("has_namesake",))
        insert(sql, "seats", seat_row | {"game_id": table.id, "game_status": table.status})


def delete(sql: Sql, table_id: int) -> None:
    """Delete a game, with its seats, log and unsent posts."""
    sql.execute("DELETE FROM games WHERE id = ?", (table_id,))


def save_setup(sql: Sql, table_id: int, setup: Setup) -> None:
    packed = zlib.compress(msgspec.json.encode(setup))
    sql.execute("INSERT INTO setups VALUES (?, ?)", (table_id, packed))


def setup_of(sql: Sql, table_id: int) -> Setup:
    [packed] = column(sql, "SELECT setup FROM setups WHERE game_id = ?", table_id)
    return msgspec.json.decode(zlib.decompress(packed), type=Setup)


def due(sql: Sql, timer: Timer, now: float, shards: Shards) -> list[int]:
    """Return the ids of the games whose timer is due, the longest overdue first."""
    query = f"SELECT id FROM games WHERE {timer} <= ? AND {served_by(shards)} ORDER BY {timer}"
    return column(sql, query, now)


def next_due(sql: Sql, timer: Timer, now: float, shards: Shards) -> list[float]:
    """Return the next time that this timer is due in any game, as a list of one or none."""
    where = f"{timer} > ? AND {served_by(shards)}"
    return column(sql, f"SELECT {timer} FROM games WHERE {where} ORDER BY {timer} LIMIT 1", now)


def postpone(sql: Sql, table_id: int, timer: Timer, until: float) -> None:
    """Set one timer without loading the game, which may be damaged."""
    sql.execute(f"UPDATE games SET {timer} = ? WHERE id = ?", (until, table_id))


def mark_posted(sql: Sql, table_id: int, channel_id: int, message_id: int | None) -> int | None:
    """Record that a post reached the channel. Return the previous `Table.message_id`.

    Pass a `message_id` only if the new message now holds the game's controls.
    """
    where = "WHERE id = ? AND channel_id = ?"
    before = column(sql, f"SELECT message_id FROM games {where}", table_id, channel_id)
    sql.execute(
        f"UPDATE games SET trouble = NULL, message_id = coalesce(?, message_id) {where}",
        (message_id, table_id, channel_id),
    )
    return before[0] if before else None
