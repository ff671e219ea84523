"""Putting a backup in the database's place."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.config import Shards
from bot.storage import maintenance
from bot.storage.rows import Sql, column
from engine.errors import BadFile

_RETIRED_IDS = "last retired game id"
_LEAST_IDS_SKIPPED = 1000


@contextmanager
def replacing(path: Path, backup: Path, keep_as: Path, now: float) -> Iterator[Sql]:
    """Yield a transaction on a renumbered copy of the backup, and then move the copy to `path`.

    The file that was at `path` becomes `keep_as`. If the block raises, nothing has changed.
    """
    if not backup.is_file():
        raise BadFile(f"There is no file {backup}. Name one made by `canopy backup`.")
    if path.exists() and backup.samefile(path):
        raise BadFile(f"{backup} is the database itself. Name a file made by `canopy backup`.")
    with (
        maintenance.lock_shards(path, Shards(), migrate=False),
        TemporaryDirectory(dir=path.parent) as folder,
    ):
        copy = Path(folder) / backup.name
        _copy_checked(backup, copy)
        with closing(maintenance.connect(copy)) as sql:
            sql.execute("BEGIN")
            _renumber_games(sql, _highest_id_used(path, sql, now))
            sql.execute("DELETE FROM outbox")
            sql.execute("DELETE FROM late_pings")
            yield sql
            sql.execute("COMMIT")
        # A WAL file left behind would be applied to the restored database, and damage it.
        for suffix in ("", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{path}{suffix}").rename(f"{keep_as}{suffix}")
        copy.rename(path)


def _copy_checked(backup: Path, copy: Path) -> None:
    """Copy a backup and bring it to the current format, refusing one that is not sound."""
    try:
        maintenance.back_up(backup, copy)
    except BadFile as error:
        raise BadFile(f"Can't restore {backup}: {error.__context__}. Try another backup.") from None
    with closing(maintenance.connect(copy)) as sql:
        is_sound = maintenance.is_canopy(sql) and column(sql, "PRAGMA quick_check(1)") == ["ok"]
        if not is_sound:
            raise BadFile(f"{backup} is damaged, or is not Canopy's. Try another backup.")
        maintenance.check_version(sql, backup)
    maintenance.prepare(copy)


def _last_id(sql: Sql) -> int:
    return max(column(sql, "SELECT seq FROM sqlite_sequence WHERE name = 'games'"), default=0)


def _highest_id_used(path: Path, backup: Sql, now: float) -> int:
    """Return a number no lower than any game's id, even of games begun after the backup."""
    if path.exists():
        with suppress(sqlite3.Error), closing(maintenance.connect(path)) as sql:
            # A database with no more games than the backup may be a new file or a copy of it.
            if _last_id(sql) > _last_id(backup):
                return _last_id(sql)
            if _last_id(sql) == _last_id(backup) and _last_activity(sql) > _last_activity(backup):
                return _last_id(sql)
    # There is no telling how many games were begun since, so allow for one a second.
    seconds_since = now - (_last_activity(backup) or now)
    return _last_id(backup) + _LEAST_IDS_SKIPPED + max(0, int(seconds_since))


def _last_activity(sql: Sql) -> float:
    return float(column(sql, "SELECT coalesce(max(active_at), 0) FROM games")[0])


def _renumber_games(sql: Sql, offset: int) -> None:
    """Add `offset` to every game's id. A control names its game, so all older ones go stale."""
    last_id = _last_id(sql) + offset
    sql.execute("PRAGMA defer_foreign_keys = ON")
    references = sql.execute(
        'SELECT name, "from" FROM sqlite_master, pragma_foreign_key_list(name)'
        " WHERE type = 'table' AND \"table\" = 'games'"
    ).fetchall()
    for table, key in [("games", "id"), *references]:
        sql.execute(f'UPDATE "{table}" SET "{key}" = "{key}" + ?', (offset,))
    sql.execute("DELETE FROM sqlite_sequence WHERE name = 'games'")
    sql.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", (last_id,))
    maintenance.set_meta(sql, _RETIRED_IDS, str(offset))


def last_retired_id(sql: Sql) -> int:
    """Return the highest game id from before the last restore, or 0 if there has been none."""
    return int(maintenance.get_meta(sql, _RETIRED_IDS) or 0)
