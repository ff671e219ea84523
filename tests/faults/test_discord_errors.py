"""Discord misbehaves. The cases of a test run side by side, each in its own channel."""

import asyncio
from math import inf

from bot.storage import people
from bot.storage.models import Person
from bot.tables.time_text import DAY
from tests.fake_discord.players import Channel, pinged, played, text
from tests.fake_discord.process import until
from tests.fake_discord.seating import transaction_on


async def each_case(check, cases):
    async with asyncio.TaskGroup() as group:
        for case in cases:
            group.create_task(check(*case))


def check_one_board_a_turn(channel, turns):
    assert channel.table().turn == turns
    assert len(channel.boards()) == 1 + turns
    assert pinged(channel.posts[-1]) == channel.due()


async def test_temporary_errors_delay_a_post_and_never_repeat_it(new_bot, discord):
    bot = await new_bot("bot.chat.outbox_sender:_SEND_TIMEOUT_SECONDS=2").start()

    async def check(how, applied, code=0):
        channel = await Channel(bot).opened()
        fault = discord.fail(f"POST /channels/{channel.id}/", how, code, applied=applied)
        await channel.type_turn()
        await channel.type_turn()
        await channel.settled()
        assert fault.hits == 1
        check_one_board_a_turn(channel, 2)

    lost_answers = [(how, True) for how in (502, 503, "hang", "reset")]
    lost_requests = [(how, False) for how in (429, 500, 502, 503, "hang", "reset")]
    passing = [(403, False, code) for code in (0, 40333, 40004)] + [(400, False, 40004)]
    await each_case(check, lost_answers + lost_requests + passing)
    assert discord.repeats >= len(lost_answers)


async def test_a_move_counts_once_acknowledged_and_not_before(new_bot, discord):
    bot = await new_bot("bot.chat.request:_REPLY_TIMEOUT_SECONDS=4").start()
    cases = [
        # The acknowledgement fails: too late, a second time, or never answered.
        *(("/interactions/", *fault, 0) for fault in [(404, 10062), (400, 40060), ("hang", 0)]),
        # The private reply fails: the token has expired, or the connection is lost.
        *(("/webhooks/", *fault, 1) for fault in [(401, 50027), (404, 10015), ("reset", 0)]),
        ("/webhooks/", "hang", 0, 1),
    ]
    channels = await asyncio.gather(*(Channel(bot).opened() for _ in cases))

    async def check(channel, route, how, code, turns):
        person, [line] = channel.plan()
        move = channel.command(person, "move", move=line)
        fault = discord.fail(f"{route}.*{move['token']}", how, code, times=inf)
        await discord.send(move)
        await until(lambda: bot.log.count("Could not answer an interaction") >= len(cases))
        await channel.settled()
        assert fault.hits == 1
        check_one_board_a_turn(channel, turns)

    await each_case(
        check, [(channel, *case) for channel, case in zip(channels, cases, strict=True)]
    )


async def test_permanent_errors_are_not_retried_and_the_game_can_be_mended(bot, discord):
    async def refused(status, code, reason):
        channel = await Channel(bot).opened()
        fault = discord.fail(f"POST /channels/{channel.id}/", status, code, times=inf)
        await channel.type_turn()
        await channel.settled()
        assert fault.hits == 1

        def notices():
            posts = discord.messages[channel.guild]
            return [each["content"] for each in posts if f"<#{channel.id}>" in each["content"]]

        [notice] = await until(notices)
        assert reason in notice
        assert reason in text(await channel.say(channel.due()[0], "move"))
        fault.times = 0
        await channel.say(channel.people[0], "game resume")
        await channel.settled()
        check_one_board_a_turn(channel, 1)
        assert channel.table().trouble is None

    async def rejected(status, code):
        channel = await Channel(bot).opened()
        discord.fail(f"POST /channels/{channel.id}/", status, code)
        await channel.type_turn()
        await channel.settled()
        text_board = channel.posts[-1]
        assert text_board["embeds"] and not text_board["attachments"]
        assert pinged(text_board) == channel.due()

    async def uneditable(status, code):
        channel = Channel(bot)
        discord.fail(f"PATCH /channels/{channel.id}/", status, code, times=inf)
        await channel.opened()
        await channel.type_turn()
        await channel.settled()
        assert "The game has started" in channel.posts[-3]["content"]
        check_one_board_a_turn(channel, 1)

    refusals = [
        (404, 10003, "channel was deleted"),
        (404, 10004, "removed from the server"),
        (403, 50001, "View Channel"),
        (403, 50013, "Attach Files"),
        (400, 50083, "archived"),
        (403, 160005, "locked"),
    ]
    # Wait for start-up, which would try the "removed from the server" post a second time.
    await bot.ready()
    await asyncio.gather(
        each_case(refused, refusals),
        each_case(rejected, [(400, 50035), (413, 40005), (403, 400001)]),
        each_case(uneditable, [(404, 10008), (400, 30046), (400, 50083)]),
    )


async def test_reminders_after_downtime_keep_to_the_limit_and_get_round_closed_dms(
    new_bot, discord
):
    # Well under the fake's 50, since a stalled machine bunches requests up.
    bot = new_bot("bot.chat.limits:_REQUESTS_A_SECOND=20")
    crowd, by_dm = [Channel(bot) for _ in range(80)], {}
    with transaction_on(bot.database, ago=2 * DAY) as tx:
        for channel in crowd:
            channel.seat(tx)
        for status, code, times in [(403, 50007, inf), (403, 50278, inf), (400, 40003, 1)]:
            channel = Channel(bot)
            [person] = channel.due(channel.seat(tx))
            people.save(tx.sql, Person(person, dm=True))
            fault = discord.fail(f"POST /channels/{person}/", status, code, times)
            by_dm[code] = channel, person, fault
    await bot.start()

    await until(lambda: all(channel.posts for channel in crowd))
    assert all([pinged(post) for post in each.posts] == [each.due()] for each in crowd)
    assert discord.over_limit < 10
    for code in (50007, 50278):
        channel, person, fault = by_dm[code]
        [post] = await until(lambda channel=channel: channel.posts)
        assert "DMs are closed" in post["content"] and pinged(post) == [person]
        assert fault.hits == 1
    channel, person, _ = by_dm[40003]
    [digest] = await until(lambda: discord.messages[person])
    assert "It is your turn" in digest["content"] and not channel.posts


async def test_a_dropped_gateway_resumes_with_the_move_that_it_missed(bot, discord):
    channel = await Channel(bot).opened()
    person, [line] = channel.plan()
    discord.gateway.drop()
    assert played(await channel.say(person, "move", move=line))
    await channel.settled()
    assert (discord.gateway.logins, discord.gateway.resumes) == (1, 1)
    check_one_board_a_turn(channel, 1)

    # The token is reset while the bot runs.
    await discord.gateway.close(4004)
    assert await bot.ended() == 1
    assert "code 4004" in bot.lines[-1] and "DISCORD_TOKEN" in bot.lines[-1]
