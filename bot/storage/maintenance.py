"""The database file itself: migrations, backups, integrity checks and shard locks."""

import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path

from filelock import FileLock, Timeout

from bot.config import Shards
from bot.storage.rows import Sql, column
from engine.errors import BadFile

log = logging.getLogger(__name__)
_APPLICATION_ID = 0x434E5059  # "CNPY"


def migrations() -> list[str]:
    """Return the scripts in order. The file's `user_version` is how many have run."""
    scripts = sorted(files("bot.storage").joinpath("migrations").iterdir(), key=lambda f: f.name)
    return [script.read_text("utf-8") for script in scripts if script.name.endswith(".sql")]


def connect(path: Path) -> Sql:
    """Connect, with every commit synced to disk and deleted data overwritten."""
    sql = sqlite3.connect(path, timeout=2, isolation_level=None)
    # On macOS a plain sync stops at the drive's cache. Elsewhere `fullfsync` does nothing.
    for pragma in (
        "synchronous = FULL",
        "fullfsync = ON",
        "foreign_keys = ON",
        "secure_delete = ON",
    ):
        sql.execute(f"PRAGMA {pragma}")
    return sql


@contextmanager
def _explain_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise BadFile(
            f"Can't use the database {path} ({getattr(error, 'strerror', None) or error}). "
            "Set CANOPY_DATABASE to a file in a folder that this user can write to."
        ) from None


def is_canopy(sql: Sql) -> bool:
    return column(sql, "PRAGMA application_id") == [_APPLICATION_ID]


def check_version(sql: Sql, path: Path) -> int:
    """Return the file's format, refusing another program's file or a newer Canopy's."""
    version: int = column(sql, "PRAGMA user_version")[0]
    if not is_canopy(sql) and column(sql, "SELECT name FROM sqlite_master LIMIT 1"):
        raise BadFile(f"{path} is another program's database. Set CANOPY_DATABASE to a new file.")
    if version > len(migrations()):
        raise BadFile(
            f"{path} is from a newer Canopy (format {version}; this one reads up to "
            f"{len(migrations())}). Upgrade Canopy, or restore a backup."
        )
    return version


def prepare(path: Path) -> None:
    """Create the database or bring it up to date, backing it up first."""
    with _explain_errors(path), closing(connect(path)) as sql:
        version, scripts = check_version(sql, path), migrations()
        sql.execute("PRAGMA journal_mode = WAL")
        if 0 < version < len(scripts):
            copy = path.with_name(f"{path.name}.format-{version}.backup")
            _copy(sql, copy)
            log.info("Backed the database up to %s before migrating it", copy)
        # With no migration due, this still proves that the file can be written.
        stamp = f"PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {len(scripts)};"
        sql.executescript("\n".join(["BEGIN IMMEDIATE;", *scripts[version:], stamp, "COMMIT;"]))


def back_up(path: Path, target: Path) -> None:
    """Copy a consistent snapshot, even while the bot runs."""
    if not path.is_file():
        raise BadFile(f"There is no database at {path}. Set CANOPY_DATABASE to the bot's file.")
    if target.exists():
        raise BadFile(f"{target} already exists. Name a new file.")
    try:
        with closing(connect(path)) as sql:
            _copy(sql, target)
    except (sqlite3.Error, OSError) as error:
        raise BadFile(f"Can't back {path} up to {target}: {error}.") from None


def _copy(sql: Sql, target: Path) -> None:
    """Back up through a temporary file, so that a failure leaves no partial `target`."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        with closing(connect(partial)) as copy:
            sql.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def check_integrity(path: Path) -> str:
    """Check the database without changing it, and say what it holds."""
    with _explain_errors(path):
        for place in (path.parent, path) if path.exists() else (path.parent,):
            if not os.access(place, os.W_OK):
                raise OSError(f"{place} is missing or read-only")
        if not path.exists():
            return f"{path} will be created"
        with closing(connect(path)) as sql:
            version = check_version(sql, path)
            if (verdict := column(sql, "PRAGMA integrity_check(1)")[0]) != "ok":
                raise BadFile(f"{path} is damaged ({' '.join(verdict.split())}). Restore a backup.")
            games = column(sql, "SELECT count(*) FROM games")[0] if version else 0
            return f"{path} is sound: format {version}, {games} games"


def wal_race_warning(
    shards: Shards, version: tuple[int, int, int] = sqlite3.sqlite_version_info
) -> str | None:
    """Warn of SQLite's "WAL-reset bug", which needs two connections that write to one file."""
    first_fixed = {(3, 44): (3, 44, 6), (3, 50): (3, 50, 7)}.get(version[:2], (3, 51, 3))
    if not shards.split or version >= first_fixed:
        return None
    return (
        f"SQLite {'.'.join(map(str, version))} can, rarely, damage a database that several "
        "processes write to. Use a Python with SQLite 3.51.3 or later, or unset CANOPY_SHARDS."
    )


@contextmanager
def lock_shards(path: Path, shards: Shards, *, migrate: bool = True) -> Iterator[None]:
    """Lock these shards of the database, so that no second process sends the same posts.

    `migrate` runs `prepare` here, because processes that start together must take turns at it.
    """
    folder = path.resolve().with_name(f"{path.resolve().name}.locks")
    with _explain_errors(path):
        folder.mkdir(exist_ok=True)
        mine = FileLock(folder / f"{shards.count or 0}-{shards.first}-{shards.last}.shards")
        # Only one starting process at a time may compare the shard locks and take its own.
        with FileLock(folder / "door"):
            for other in folder.glob("*.shards"):
                count, first, last = map(int, other.stem.split("-"))
                if shards.overlaps(Shards(count or None, first, last)) and _is_locked(other):
                    raise BadFile(
                        f"Another Canopy already serves these shards from {path}. "
                        "Stop it first. To run several, give each its own CANOPY_SHARDS."
                    )
            if migrate:
                prepare(path)
            mine.acquire()
    try:
        yield
    finally:
        mine.release()


def _is_locked(lock: Path) -> bool:
    try:
        with FileLock(lock, timeout=0):
            return False
    except Timeout:
        return True


def get_meta(sql: Sql, key: str) -> str | None:
    """Return a value that the bot stored about itself, such as the last restore's game ids."""
    return next(iter(column(sql, "SELECT value FROM meta WHERE key = ?", key)), None)


def set_meta(sql: Sql, key: str, value: str) -> None:
    """Store a value for `get_meta`."""
    sql.execute("REPLACE INTO meta VALUES (?, ?)", (key, value))
