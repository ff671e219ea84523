"""Starting, watching and stopping the process."""

import asyncio
import os
import signal
from copy import deepcopy

import pytest

from tests.fake_discord.payloads import APPLICATION
from tests.fake_discord.players import Channel, offers, pinged, played
from tests.fake_discord.process import alive, free_port, until
from tests.fake_discord.seating import transaction_on
from tests.fake_discord.server import GUILDS


async def test_commands_are_synced_only_when_discords_copy_differs(new_bot, discord):
    bot = await new_bot(CANOPY_PAINTERS=0).start()
    await until(lambda: "Synced" in bot.log)
    assert f"authorize?client_id={APPLICATION}&scope=bot+applications.commands" in bot.log
    by_name = {command["name"]: command for command in discord.commands}
    assert (by_name["game"]["contexts"], by_name["games"]["contexts"]) == ([0], [0, 1])
    assert all(command["integration_types"] == [0] for command in discord.commands)
    await bot.stop()

    await bot.start()
    channel = Channel(bot)

    async def help_links_to_commands():
        return f"</game new:{by_name['game']['id']}>" in str(await channel.say(1, "help"))

    # The bot may still be fetching its command ids.
    await until(help_links_to_commands)
    assert discord.syncs == 1

    # Another version overwrites the commands, and someone uses one that this one lacks.
    discord.commands[0]["options"].pop()
    await channel.say(1, "unknown")
    await until(lambda: discord.syncs == 2)


@pytest.mark.parametrize("how", [429, "hang"])
async def test_a_held_up_sync_does_not_keep_the_bot_offline(new_bot, discord, how):
    fault = discord.fail("PUT /applications/", how, times=10**6)
    bot = await new_bot("bot.chat.command_sync:_RETRY_SECONDS=1", CANOPY_PAINTERS=0).start()
    await until(lambda: fault.hits)
    assert "/game new opens" in str(await Channel(bot).say(1, "help"))
    if how == 429:
        await until(lambda: "will be tried again" in bot.log)
        fault.times = 0
        await until(lambda: discord.syncs == 1)
    assert await bot.stop() == 0


async def test_doctor_online_names_what_to_mend(new_bot, discord):
    bot = new_bot(CANOPY_PAINTERS=0)
    defaults = {"scopes": ["applications.commands"], "permissions": str(309237763072 - 2**15)}
    installs = {"0": {"oauth2_install_params": defaults}, "1": {}}
    discord.application["integration_types_config"] = installs
    await bot.start()
    await until(lambda: discord.syncs)
    removed = discord.commands.pop(0)
    code, output = await bot.command("doctor", "--online")
    assert code == 1 and "ok    token: Discord accepts it" in output
    assert "turn User Install off; add the scope bot" in output
    assert "add the permissions Attach Files." in output and "differs in /game." in output

    discord.commands.append(removed)
    del installs["1"]
    defaults.update(scopes=["applications.commands", "bot"], permissions="309237763072")
    code, output = await bot.command("doctor", "--online")
    assert code == 0 and "ok    commands: Discord has all" in output
    assert (discord.syncs, discord.gateway.logins) == (1, 1)

    code, output = await new_bot(DISCORD_TOKEN="wrong-secret").command("doctor", "--online")
    assert code == 1 and "FAIL  token: Discord refused" in output and "-secret" not in output


async def test_a_crash_loop_cannot_use_up_the_days_logins(new_bot, discord):
    # Ten logins are left above the reserve of 50, for ten hours.
    discord.logins_left.update(remaining=60, reset_after=10 * 3600 * 1000)
    bot = new_bot(CANOPY_PAINTERS=0)
    await bot.launch()
    await until(lambda: "connecting waits 3600 s" in bot.log)
    assert await bot.stop() == 0 and discord.gateway.logins == 0


async def test_painters_that_die_at_start_up_do_not_stop_the_bot(new_bot, discord):
    bot, killed = new_bot(), set()
    await bot.launch()
    for _ in range(2):
        [painter] = await until(lambda: set(bot.workers()) - killed)
        os.kill(painter, signal.SIGKILL)
        killed.add(painter)
    await until(lambda: discord.gateway.logins)
    assert "A painter did not start" in bot.log
    assert (await Channel(bot).opened()).boards()


async def test_a_stop_during_a_replay_is_clean(new_bot, discord):
    bot = new_bot("bot.chat.client:_SHUTDOWN_SECONDS=1")
    channel = Channel(bot)
    with transaction_on(bot.database) as tx:
        channel.seat(tx, turns=1000)
    await bot.start()
    painters = set(bot.workers())
    replay = await discord.send(channel.command(channel.people[0], "replay"))
    [worker] = await until(lambda: set(bot.workers()) - painters)
    os.kill(worker, signal.SIGSTOP)
    assert await bot.stop() == 0
    assert "restarting" in str(replay.reply.result())


async def test_after_a_restore_boards_are_posted_and_old_controls_are_stale(new_bot, discord):
    bot = await new_bot(CANOPY_PAINTERS=0).start()
    game, waiting, later = await Channel(bot).opened(), Channel(bot), Channel(bot)
    await waiting.say(waiting.people[0], "game new", game="hutan")
    await game.say(game.people[0], "game abandon")
    await asyncio.gather(game.settled(), waiting.settled())
    assert (await bot.command("backup", "saved"))[0] == 0
    await later.say(later.people[0], "game new", game="hutan")
    await later.settled()
    # Copies, since the bot takes the buttons off the lapsed vote, and a phone may still show them.
    vote, lobby, lost_lobby = (deepcopy(each.posts[-1]) for each in (game, waiting, later))
    code, output = await bot.command("restore", "saved")
    assert code == 1 and "Stop it first" in output
    await bot.kill()

    code, output = await bot.command("restore", "saved")
    assert code == 0 and "2 games going" in output
    await bot.start()
    await asyncio.gather(game.settled(), waiting.settled())
    assert len(game.boards()) == 2 and pinged(game.posts[-1]) == game.due()
    assert len(waiting.posts) == 2
    await game.say(game.people[0], "game abandon")
    await later.say(later.people[0], "game new", game="hutan")
    for channel, person, post, verb in (
        (game, game.people[1], vote, "vote"),
        (waiting, waiting.people[0], lobby, "leave"),
        (later, later.people[0], lost_lobby, "leave"),
    ):
        assert "restored" in str(await channel.press(person, post, offers(post, verb)[0]))
        assert channel.table().live
    await game.type_turn()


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
    await bot.ready()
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
