import sqlite3
from contextlib import closing

import pytest

from bot.config import Config
from bot.storage import games, log, maintenance
from bot.storage.rows import column
from bot.tables.restoring import restore_backup
from engine.errors import BadFile
from tests.bot.driver import ADA, BEN, NOON


@pytest.fixture
def paths(driver, tmp_path):
    """A database that has used two game ids, and a backup from when it had used one."""
    database, backup = tmp_path / "canopy.db", tmp_path / "saved"
    driver.start()
    driver.play()
    maintenance.back_up(database, backup)
    driver.sql.execute("UPDATE sqlite_sequence SET seq = 2 WHERE name = 'games'")
    driver.sql.close()
    return database, backup


@pytest.mark.parametrize(("old_file", "new_id"), [("kept", 3), ("lost", 1062), ("junk", 1062)])
def test_games_come_back_whole_under_unused_ids(paths, old_file, new_id):
    database, backup = paths
    if old_file == "lost":
        database.unlink()
    elif old_file == "junk":
        database.write_text("not a database" * 100)
    before = backup.read_bytes()
    count, replaced = restore_backup(Config(database), backup, NOON + 60)
    assert count == 1 and (replaced is None) == (old_file == "lost")
    assert backup.read_bytes() == before
    with closing(maintenance.connect(database)) as sql:
        table = games.by_id(sql, new_id)
        assert {seat.user_id for seat in table.seats} == {ADA.user_id, BEN.user_id}
        assert [seat.wait.since for seat in table.seats if seat.wait] == [NOON + 60]
        assert len(log.turns(sql, new_id)) == 1 and games.setup_of(sql, new_id).players == 2
        assert column(sql, "SELECT game_id FROM outbox") == [new_id]
        assert not column(sql, "PRAGMA foreign_key_check")


def test_a_bad_backup_is_refused_and_changes_nothing(paths, tmp_path):
    database, backup = paths
    (tmp_path / "empty").touch()
    (tmp_path / "junk").write_text("not a database" * 100)
    (tmp_path / "cut").write_bytes(backup.read_bytes()[:10_000])
    with closing(sqlite3.connect(backup)) as sql:
        sql.execute("PRAGMA user_version = 999")
    before = database.read_bytes()
    for name, cause in {
        "missing": "no file",
        "canopy.db": "itself",
        "empty": "not Canopy's",
        "junk": "another backup",
        "cut": "another backup",
        "saved": "newer Canopy",
    }.items():
        with pytest.raises(BadFile, match=cause):
            restore_backup(Config(database), tmp_path / name, NOON)
    assert database.read_bytes() == before
