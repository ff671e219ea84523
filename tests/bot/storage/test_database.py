"""What `Database` needs from aiosqlite's undocumented `_execute`."""

import asyncio
import threading

import pytest

from bot.storage.database import Database
from bot.storage.maintenance import get_meta, set_meta


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "a.db")
    yield database
    await database.close()


async def test_a_transaction_runs_off_the_event_loop_and_finishes_even_if_cancelled(database):
    begun, cancelled = threading.Event(), threading.Event()

    def work(sql):
        set_meta(sql, "first", "1")
        begun.set()
        assert cancelled.wait(30)
        set_meta(sql, "second", "2")

    task = asyncio.create_task(database.write(work))
    await asyncio.to_thread(begun.wait, 30)
    task.cancel()
    await asyncio.wait([task])
    cancelled.set()
    stored = await database.write(lambda sql: (get_meta(sql, "first"), get_meta(sql, "second")))
    assert stored == ("1", "2")


async def test_a_transaction_that_raises_changes_nothing(database):
    def work(sql):
        set_meta(sql, "first", "1")
        raise KeyError

    with pytest.raises(KeyError):
        await database.write(work)
    assert await database.write(lambda sql: get_meta(sql, "first")) is None
