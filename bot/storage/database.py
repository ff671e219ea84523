"""The SQLite file, and transactions on it."""

import logging
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import aiosqlite

from bot.storage.rows import Sql
from bot.storage.upkeep import connect, prepare
from engine.errors import Refusal

T = TypeVar("T")
log = logging.getLogger(__name__)

_TROUBLES = {
    sqlite3.SQLITE_FULL: "The bot's disk is full",
    sqlite3.SQLITE_IOERR: "The bot's disk is full or failing",
    sqlite3.SQLITE_BUSY: "The bot's database is locked",
    sqlite3.SQLITE_LOCKED: "The bot's database is locked",
    sqlite3.SQLITE_READONLY: "The bot's database is read-only",
    sqlite3.SQLITE_CANTOPEN: "The bot's database can't be opened",
}


class StorageTrouble(Refusal):
    """The disk or another program got in the way. It may pass."""


class Database:
    """One connection that writes, and one that reads without waiting for the disk."""

    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer, self._reader = writer, reader

    @classmethod
    async def open(cls, path: Path) -> "Database":
        """Open the file, creating or migrating it as needed."""
        prepare(path)
        writer = await aiosqlite.Connection(lambda: connect(path), 64)
        reader = await aiosqlite.Connection(lambda: connect(path), 64)
        await reader.execute("PRAGMA query_only = ON")
        return cls(writer, reader)

    async def write(self, work: Callable[[Sql], T]) -> T:
        """Run `work` as one transaction, on disk by the time this returns."""
        return await _transact(self._writer, "BEGIN IMMEDIATE", work)

    async def read(self, work: Callable[[Sql], T]) -> T:
        """Run `work` on one consistent snapshot."""
        return await _transact(self._reader, "BEGIN", work)

    async def close(self) -> None:
        """Finish what is queued, and close."""
        await self._reader.close()
        await self._writer.close()


async def _transact(connection: aiosqlite.Connection, begin: str, work: Callable[[Sql], T]) -> T:
    def whole(sql: Sql) -> T:
        try:
            sql.execute(begin)
            result = work(sql)
            sql.execute("COMMIT")
            return result
        finally:
            if sql.in_transaction:
                sql.rollback()

    # The whole transaction is one job on aiosqlite's thread. Awaited a statement at a time, it
    # would hold the write lock across many turns of the event loop, and could be cancelled half
    # way. aiosqlite has no public call for this, so its version is pinned.
    try:
        result: T = await connection._execute(whole, connection._conn)  # type: ignore[no-untyped-call]
    except sqlite3.OperationalError as error:
        if cause := _TROUBLES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
            log.warning("%s: %s", cause, error)
            raise StorageTrouble(
                f"{cause}, so nothing was changed. Try again soon; if it lasts, tell its host."
            ) from error
        raise
    return result
