import asyncio

from bot.config import Config
from bot.storage import outbox
from bot.storage.database import Database
from bot.storage.post_models import Post
from bot.tables import clock_jumps, service
from bot.tables.time_text import DAY, HOUR
from bot.workers.keyed_queue import KeyedQueue
from tests.bot.driver import NOON
from tests.fake_discord.process import until


def test_reminders_go_on_after_a_clock_that_was_a_year_ahead_is_corrected(driver):
    driver.start()
    assert not driver.do(clock_jumps.has_future_times)
    driver.now = NOON + 365 * DAY
    driver.play()
    driver.posts()
    driver.now = NOON
    assert driver.do(clock_jumps.has_future_times)
    driver.do(clock_jumps.rewind)
    assert not driver.do(clock_jumps.has_future_times)
    assert [(hours, item.post.kind) for hours, item in driver.wait(25 * HOUR)] == [(24, "reminder")]


async def test_a_running_service_notices_jumps_both_ways(driver, tmp_path, monkeypatch):
    monkeypatch.setattr(service, "_CLOCK_CHECK_SECONDS", 0.01)
    driver.start(remind="12h")
    woken = []

    async def send(destination):
        woken.append(destination)

    database, posts = await Database.open(tmp_path / "canopy.db"), KeyedQueue(send, 1, print)
    tables = service.TableService(database, Config(painters=0), lambda: driver.now, posts)
    try:
        await tables.start()
        tables.watch_clock()
        await asyncio.sleep(0.1)
        driver.now += 13 * HOUR
        await until(lambda: woken, 20)
        assert [post.kind for post in driver.posts()] == ["reminder"]

        driver.now += 365 * DAY
        await until(lambda: driver.table().warned_at, 20)
        driver.do(lambda tx: tx.post(driver.table(), Post("note", "Held up")))
        driver.sql.execute("UPDATE outbox SET not_before = ?", (driver.now + 2,))
        driver.now = NOON + 13 * HOUR
        await until(lambda: driver.table().warned_at is None, 20)
        assert outbox.ready(driver.sql, driver.now, Config().shards)
        assert driver.table().wake_at <= driver.now + 2 * DAY
    finally:
        await tables.close()


def test_a_deadline_that_passed_only_by_the_wrong_clock_is_given_again(driver):
    driver.start(remind="off", deadline="24h")
    driver.now = NOON + 365 * DAY
    driver.wait(DAY)
    driver.now = NOON + HOUR
    driver.do(clock_jumps.rewind)
    assert [hours for hours, item in driver.wait(2 * DAY) if item.post.kind == "overdue"] == [24]
