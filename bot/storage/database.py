"""The SQLite file, and transactions on it."""

import logging
import sqlite3
from collections.abc import Callable
from pathlib import Path
from time import monotonic
from typing import TypeVar

import aiosqlite

from bot.storage.maintenance import connect, prepare
from bot.storage.rows import Sql
from engine.errors import Refusal

T = TypeVar("T")
log = logging.getLogger(__name__)

_CAUSES = {
    sqlite3.SQLITE_FULL: "The bot's disk is full",
    sqlite3.SQLITE_IOERR: "The bot's disk is full or failing",
    sqlite3.SQLITE_BUSY: "The bot's database is locked",
    sqlite3.SQLITE_LOCKED: "The bot's database is locked",
    sqlite3.SQLITE_READONLY: "The bot's database is read-only",
    sqlite3.SQLITE_CANTOPEN: "The bot's database can't be opened",
}


class StorageUnavailable(Refusal):
    """The disk is full or failing, or another program has the database. A retry may work."""


class Database:
    """The database, with separate connections so that reads never queue behind writes."""

    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer, self._reader = writer, reader
        self._last_lock_timeout = float("-inf")

    @classmethod
    async def open(cls, path: Path) -> "Database":
        """Open the file, creating or migrating it as needed."""
        prepare(path)
        writer = await aiosqlite.Connection(lambda: connect(path), iter_chunk_size=64)
        reader = await aiosqlite.Connection(lambda: connect(path), iter_chunk_size=64)
        await reader.execute("PRAGMA query_only = ON")
        return cls(writer, reader)

    async def write(self, work: Callable[[Sql], T]) -> T:
        """Run `work` as one transaction, on disk by the time this returns."""
        queued_at = monotonic()

        def begin(sql: Sql) -> None:
            # If a write ahead of this one timed out on the lock, fail now rather than wait again.
            if queued_at < self._last_lock_timeout:
                raise _unavailable(_CAUSES[sqlite3.SQLITE_BUSY])
            try:
                sql.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                if _primary_code(error) == sqlite3.SQLITE_BUSY:
                    self._last_lock_timeout = monotonic()
                raise

        return await _transact(self._writer, begin, work)

    async def read(self, work: Callable[[Sql], T]) -> T:
        """Run `work` on one consistent snapshot."""
        return await _transact(self._reader, lambda sql: sql.execute("BEGIN"), work)

    async def empty_wal(self) -> bool:
        """Overwrite the old pages that still hold deleted data. Return whether that worked.

        It fails while another program, such as a backup, is in the middle of a long read.
        """
        try:
            [(busy, _, _)] = await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.OperationalError as error:
            log.warning("Could not empty the write-ahead log: %s", error)
            return False
        return not busy

    async def close(self) -> None:
        """Finish the queued transactions, and close both connections."""
        await self._reader.close()
        await self._writer.close()


def _primary_code(error: sqlite3.Error) -> int:
    """Return SQLite's result code without its extended part."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _unavailable(cause: str) -> StorageUnavailable:
    return StorageUnavailable(
        f"{cause}, so nothing was changed. Try again soon; if it lasts, tell its host."
    )


async def _transact(
    connection: aiosqlite.Connection, begin: Callable[[Sql], object], work: Callable[[Sql], T]
) -> T:
    def run_transaction(sql: Sql) -> T:
        try:
            begin(sql)
            result = work(sql)
            sql.execute("COMMIT")
            return result
        finally:
            if sql.in_transaction:
                sql.rollback()

    # Run the whole transaction as one job on aiosqlite's thread. Awaiting each statement would
    # hold the write lock about ten times as long on a busy event loop, and a cancelled task could
    # stop half way. aiosqlite has no public call for this, so pyproject.toml caps its version.
    try:
        result: T = await connection._execute(run_transaction, connection._conn)  # type: ignore[no-untyped-call]
    except sqlite3.OperationalError as error:
        if cause := _CAUSES.get(_primary_code(error)):
            log.warning("%s: %s", cause, error)
            raise _unavailable(cause) from error
        raise
    return result
