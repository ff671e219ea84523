import sqlite3
from contextlib import closing

import pytest

from bot.config import Shards
from bot.storage import maintenance
from bot.storage.database import Database
from bot.storage.rows import column
from engine.errors import BadFile


def ask(path, query):
    with closing(sqlite3.connect(path)) as sql:
        return column(sql, query)


async def test_the_database_is_wal_with_full_sync(tmp_path):
    database = await Database.open(tmp_path / "a.db")
    modes = await database.write(
        lambda sql: column(sql, "PRAGMA journal_mode") + column(sql, "PRAGMA synchronous")
    )
    await database.close()
    assert modes == ["wal", 2]


@pytest.mark.parametrize("sound", [True, False])
def test_a_migration_is_backed_up_first_and_is_all_or_nothing(tmp_path, monkeypatch, sound):
    path, scripts = tmp_path / "a.db", maintenance.migrations()
    maintenance.prepare(path)
    script = "CREATE TABLE later (x);" if sound else "CREATE TABLE later (x); nonsense;"
    monkeypatch.setattr(maintenance, "migrations", lambda: [*scripts, script])
    if sound:
        maintenance.prepare(path)
    else:
        with pytest.raises(BadFile):
            maintenance.prepare(path)
    assert ask(path, "PRAGMA user_version") == [len(scripts) + 1 if sound else len(scripts)]
    assert ("later" in ask(path, "SELECT name FROM sqlite_master")) == sound
    [backup] = tmp_path.glob("*.backup")
    assert ask(backup, "PRAGMA user_version") == [len(scripts)]


def test_newer_foreign_and_broken_files_are_refused_untouched(tmp_path):
    newer, foreign, junk = (tmp_path / name for name in ("newer", "foreign", "junk"))
    maintenance.prepare(newer)
    ask(newer, "PRAGMA user_version = 999")
    ask(foreign, "CREATE TABLE recipes (x)")
    junk.write_text("not a database" * 100)
    for path, cause in ((newer, "newer Canopy"), (foreign, "another program"), (junk, "Can't use")):
        before = path.read_bytes()
        for check in (maintenance.prepare, maintenance.check_integrity):
            with pytest.raises(BadFile, match=cause):
                check(path)
        assert path.read_bytes() == before


def test_commits_reach_the_disk_on_macos(tmp_path):
    with closing(maintenance.connect(tmp_path / "a.db")) as sql:
        assert column(sql, "PRAGMA fullfsync") == [1]


def test_only_split_shards_on_an_unfixed_sqlite_get_a_warning():
    for version in ((3, 40, 1), (3, 44, 5), (3, 45, 0), (3, 50, 6), (3, 51, 2)):
        assert "3.51.3" in maintenance.wal_race_warning(Shards(2, 0, 0), version)
        assert not maintenance.wal_race_warning(Shards(2, 0, 1), version)
    for version in ((3, 44, 6), (3, 50, 7), (3, 51, 3), (3, 53, 0)):
        assert not maintenance.wal_race_warning(Shards(2, 0, 0), version)
