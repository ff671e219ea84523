"""A full disk, a locked database, repeated presses and backups during play."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.storage import maintenance
from tests.fake_discord.players import Channel, pinged, played
from tests.fake_discord.process import until

resource = pytest.importorskip("resource")


def limit_files(bot, size):
    """With 0, every write to a file fails, as on a full disk."""
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


async def test_a_full_disk_refuses_the_move_and_recovers(new_bot, discord):
    bot = await new_bot("bot.tables.service:_RETRY_SECONDS=1").start()
    channel = await Channel(bot).opened()
    # The disk fills after a move, and before its post can be marked as sent.
    held = discord.fail(f"POST /channels/{channel.id}/", 429, times=4)
    await channel.type_turn()
    limit_files(bot, 0)
    held.times = 0
    await until(lambda: len(channel.boards()) == 2)
    before, (person, [line]) = channel.table(), channel.plan()

    reply = await channel.say(person, "move", move=line)
    assert "disk is full" in reply["content"] and "nothing was changed" in reply["content"]
    assert channel.table() == before
    assert (await channel.say(person, "board"))["attachments"]

    limit_files(bot, resource.RLIM_INFINITY)
    await channel.settled()
    assert played(await channel.say(person, "move", move=line))
    await channel.settled()
    assert (len(channel.boards()), discord.repeats) == (3, 0)


async def test_a_locked_database_refuses_every_waiting_move_at_once_and_recovers(bot):
    channel = await Channel(bot).opened()
    before, (person, [line]) = channel.table(), channel.plan()
    with closing(sqlite3.connect(bot.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        replies = await asyncio.gather(*(channel.say(person, "move", move=line) for _ in range(30)))
        assert all("locked, so nothing was changed" in each["content"] for each in replies)
        # Each logged refusal waited two seconds for the lock.
        assert bot.log.count("database is locked: ") < 10
        assert (await channel.say(person, "board"))["attachments"]
    assert channel.table() == before
    assert played(await channel.say(person, "move", move=line))


async def test_fifty_presses_of_one_confirm_make_one_turn(bot):
    channel = await Channel(bot).opened()
    press = await channel.up_to_confirm()
    replies = await asyncio.gather(*(channel.press(*press) for _ in range(50)))
    await channel.settled()
    assert sum(map(played, replies)) == 1
    assert sum("already been played" in each["content"] for each in replies) == 49
    assert (channel.table().turn, len(channel.boards())) == (1, 2)


async def test_a_backup_taken_during_play_can_be_restored(bot):
    idle, busy = await asyncio.gather(Channel(bot).opened(), Channel(bot).opened())
    await idle.type_turn()
    await idle.settled()
    saved = idle.table()
    backup = asyncio.create_task(bot.command("backup", "saved.db"))
    while not backup.done():
        await busy.begin()
        await busy.type_turn()
        await busy.settled()
    assert backup.result() == (0, "saved.db\n")
    await idle.type_turn()

    await bot.kill()
    for leftover in ("canopy.db-wal", "canopy.db-shm"):
        (bot.folder / leftover).unlink()
    shutil.copy(bot.folder / "saved.db", bot.database)
    await bot.start()
    assert idle.table() == saved
    await idle.type_turn()
    await busy.begin()
    await busy.type_turn()
    await idle.settled()
    assert pinged(idle.posts[-1]) == idle.due()
    assert "is sound" in maintenance.check_integrity(bot.database)
