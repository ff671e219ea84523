"""Killed workers, and overload. SIGSTOP makes a worker hold its job for as long as a test needs."""

import asyncio
import os
import signal

from tests.fake_discord.players import Channel, pinged, played
from tests.fake_discord.process import alive, free_port, until


async def test_killed_workers_and_a_restart_during_a_computer_turn_stall_nothing(bot):
    channel = await Channel(bot, people=1, computers=["easy"]).opened()

    async def reach_the_computers_turn():
        while channel.table().think_at is None:
            await channel.type_turn()
        return channel.table().turn

    async def check_it_played(after):
        await channel.settled()
        assert channel.table().turn > after
        assert channel.posts[-1]["attachments"] and pinged(channel.posts[-1]) == channel.people

    # The thinker starts with the first computer turn.
    while len(bot.workers()) < 2:
        await channel.type_turn()
        await channel.settled()
    workers = bot.workers()
    for worker in workers:
        os.kill(worker, signal.SIGSTOP)
    stalled = asyncio.create_task(reach_the_computers_turn())
    await until(lambda: not channel.is_settled())
    os.kill(workers[0], signal.SIGKILL)
    turn = await stalled
    os.kill(workers[1], signal.SIGKILL)
    await check_it_played(turn)
    assert bot.log.count("A worker died") == 2

    # The two were replaced in either order, but the thinker always has the lower priority.
    workers = bot.workers()
    thinker = max(workers, key=lambda pid: os.getpriority(os.PRIO_PROCESS, pid))
    os.kill(thinker, signal.SIGSTOP)
    turn = await reach_the_computers_turn()
    assert await bot.stop() == 0
    assert not any(map(alive, workers))
    assert channel.table().turn == turn
    await bot.start()
    await check_it_played(turn)


async def test_past_capacity_people_are_told_and_nothing_is_half_done(new_bot):
    limits = ["limits:MAX_IN_FLIGHT=5", "limits:MAX_BACKLOG=3", "outbox_sender:_MAX_DESTINATIONS=1"]
    changes = [f"bot.chat.{each}" for each in limits]
    bot = await new_bot(*changes, CANOPY_HEALTH_PORT=free_port()).start()
    channels = [await Channel(bot).opened() for _ in range(4)]
    *others, last = channels
    before, (person, [line]) = last.table(), last.plan()
    [painter] = bot.workers()

    async def check_busy():
        assert "The bot is busy" in (await last.say(person, "move", move=line))["content"]
        assert last.table() == before

    async def is_idle():
        return (await bot.metrics())["canopy_in_flight",] == 0

    # Too many people are waiting for answers.
    await until(is_idle)
    os.kill(painter, signal.SIGSTOP)
    looks = [await bot.discord.send(last.command(person, "board")) for _ in range(5)]
    await check_busy()
    os.kill(painter, signal.SIGCONT)
    assert all([(await look.reply)["attachments"] for look in looks])

    # Too many channels are waiting for boards: one is being served, and is queued again.
    await until(is_idle)
    os.kill(painter, signal.SIGSTOP)
    await others[0].type_turn()
    await others[0].say(others[0].people[0], "game pause")
    for channel in others[1:]:
        await channel.type_turn()
    await check_busy()
    os.kill(painter, signal.SIGCONT)
    for channel in others:
        await channel.settled()
        assert len(channel.boards()) == 2
    assert played(await last.say(person, "move", move=line))
