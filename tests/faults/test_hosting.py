"""Starting, watching and stopping the process."""

import asyncio
import os
import signal

from bot.storage import maintenance
from tests.fake_discord.payloads import APPLICATION
from tests.fake_discord.players import Channel, played
from tests.fake_discord.process import alive, free_port, until
from tests.fake_discord.seating import transaction_on
from tests.fake_discord.server import GUILDS


async def test_commands_are_synced_only_when_they_have_changed(new_bot, discord):
    bot = new_bot(CANOPY_PAINTERS=0)

    async def syncs_after_a_start():
        await bot.start()
        assert await bot.stop() == 0
        return discord.syncs

    assert await syncs_after_a_start() == 1
    assert f"authorize?client_id={APPLICATION}&scope=bot+applications.commands" in bot.log
    assert await syncs_after_a_start() == 1
    with transaction_on(bot.database) as tx:
        maintenance.set_meta(tx.sql, f"commands of {APPLICATION}", "those of an older version")
    discord.fail("PUT /applications/", 400, 30034)
    assert await syncs_after_a_start() == 1
    assert await syncs_after_a_start() == 2


async def test_a_refused_token_gets_one_line(new_bot):
    bot = new_bot(DISCORD_TOKEN="wrong-secret", CANOPY_LOG_LEVEL="WARNING")
    await bot.launch()
    assert await bot.ended() == 1
    [line] = bot.lines
    assert line.startswith("canopy: Discord refused DISCORD_TOKEN.")


async def test_health_metrics_and_a_clean_stop_in_mid_move(new_bot, discord):
    bot = await new_bot(
        "bot.chat.client:_SHUTDOWN_SECONDS=100", CANOPY_HEALTH_PORT=free_port()
    ).start()
    channel = await Channel(bot).opened()
    await channel.type_turn()
    await channel.settled()
    await until(lambda: "Connected as" in bot.log)
    assert await bot.get("/health") == (200, "ok\n")
    metrics = await bot.metrics()
    assert metrics["canopy_turns_total",] == 1
    assert metrics["canopy_interactions_total", "done"] == 4  # new, join, start and move
    assert metrics["canopy_outbox",] == 0
    assert metrics["canopy_lag_seconds_count",] > 0

    [painter] = bot.workers()
    os.kill(painter, signal.SIGSTOP)
    await channel.type_turn()
    board = await discord.send(channel.command(channel.people[0], "board"))
    await until(lambda: board.delay)
    bot.process.terminate()
    await until(lambda: "Stopping" in bot.log)
    assert "restarting" in (await channel.say(channel.people[0], "board"))["content"]
    assert await bot.get("/health") == (503, "Stopping\n")
    os.kill(painter, signal.SIGCONT)
    assert await bot.ended() == 0
    # What was under way was finished, and the database is one file again.
    assert board.reply.result()["attachments"] and len(channel.boards()) == 3
    assert not alive(painter) and not (bot.folder / "canopy.db-wal").exists()


async def test_processes_share_a_database_only_on_different_shards(new_bot, discord):
    first, second, again = (
        new_bot(CANOPY_SHARD_COUNT=2, CANOPY_SHARDS=shards, CANOPY_PAINTERS=0)
        for shards in ("0", "1", "0-1")
    )
    await asyncio.gather(first.launch(), second.launch())
    await until(lambda: discord.gateway.logins == 2)
    await again.launch()
    assert await again.ended() == 1
    [line] = again.lines
    assert "Another Canopy already serves these shards" in line

    here, there = await asyncio.gather(*(Channel(first, guild=each).opened() for each in GUILDS))
    await asyncio.gather(here.type_turn(), there.type_turn())
    await asyncio.gather(here.settled(), there.settled())
    assert (len(here.boards()), len(there.boards()), discord.repeats) == (2, 2, 0)

    first.process.kill()
    await first.ended()
    person, [line] = there.plan()
    assert played(await there.say(person, "move", move=line))
