"""Move structs in and out of rows. Only field names, never values, become SQL text."""

import sqlite3
from collections.abc import Sequence
from typing import Any, TypeAlias, TypeVar

import msgspec

from bot.config import Shards

Sql: TypeAlias = sqlite3.Connection
T = TypeVar("T", bound=msgspec.Struct)

_JSON_COLUMNS = frozenset(
    {"settings", "vote", "draft", "wait", "last_wait", "picks", "former", "seen", "post", "quiet"}
    | {"seating", "results", "invited"}
)


def select(sql: Sql, into: type[T], query: str, *args: Any) -> list[T]:
    """Run a query, and read each row as a struct."""
    cursor = sql.execute(query, args)
    names = [column[0] for column in cursor.description]
    return [
        msgspec.convert(
            {
                name: msgspec.json.decode(value) if value and name in _JSON_COLUMNS else value
                for name, value in zip(names, row, strict=True)
            },
            into,
            strict=False,
        )
        for row in cursor.fetchall()
    ]


def column(sql: Sql, query: str, *args: Any) -> list[Any]:
    """Run a query, and return its first column."""
    return [row[0] for row in sql.execute(query, args)]


def to_row(struct: msgspec.Struct, without: Sequence[str] = ()) -> dict[str, Any]:
    """Return a struct's fields as column values, leaving out those named in `without`."""
    return {
        name: msgspec.json.encode(value).decode()
        if name in _JSON_COLUMNS and value is not None
        else value
        for name, value in msgspec.structs.asdict(struct).items()
        if name not in without
    }


def insert(sql: Sql, table: str, row: dict[str, Any], *, replace: bool = False) -> int:
    """Add a row, and return its id."""
    verb, placeholders = "REPLACE" if replace else "INSERT", ", ".join("?" * len(row))
    cursor = sql.execute(
        f"{verb} INTO {table} ({', '.join(row)}) VALUES ({placeholders})", [*row.values()]
    )
    return cursor.lastrowid or 0


def served_by(shards: Shards) -> str:
    """Return an SQL condition that is true for the rows whose server is on these shards."""
    if not shards.split:
        return "1"
    return f"(guild_id >> 22) % {shards.count:d} BETWEEN {shards.first:d} AND {shards.last:d}"
