"""A league of 32 on the real process: 16 tables at once, under rate limits and `kill -9`."""

import asyncio

from bot.storage import games
from bot.storage.rows import column
from engine.chance import Chance
from tests.bot.league.club import newest_league
from tests.fake_discord.players import Channel
from tests.fake_discord.process import until


async def start_league(bot):
    club = Channel(bot, people=32)
    # The fake tells the bot of only one channel, which has its server's id.
    club.id = club.guild
    await club.say(club.people[0], "league new", game="thornberrys", name="Cup")
    for person in club.people:
        await club.say(person, "league join")
    await club.say(club.people[0], "league start")
    return club


async def opened(club, tables):
    """Wait until all is sent. Check that each table has one thread, announcement and game."""
    waiting = "SELECT 1 FROM outbox UNION ALL SELECT 1 FROM league_jobs"
    await until(lambda: not club.read(column, waiting))
    discord, matches = club.discord, club.read(newest_league).matches
    announcements = [int(post["id"]) for post in club.posts if ", table " in post["content"]]
    channels = club.read(column, "SELECT channel_id FROM games ORDER BY id")
    assert len(matches) == tables and list(discord.threads) == announcements == channels
    assert len(channels) == tables and discord.over_limit == 0
    for thread_id in channels:
        assert sum("begins, with" in post["content"] for post in discord.messages[thread_id]) == 1
    return matches


async def test_sixteen_tables_open_within_the_rate_limits(bot, discord):
    limit = discord.limit(r"POST .*/threads", "shared", seconds=1)
    await opened(await start_league(bot), 16)
    assert limit.hits == 1, "the bot did not wait as long as it was told to"


async def test_kills_make_no_second_thread_pairing_or_result(bot, discord):
    async def kill_when(condition):
        await until(condition)
        await bot.kill()

    made = discord.fail(r"POST .*/threads", "hang", applied=True)
    club, chance = await start_league(bot), Chance(1)
    await kill_when(lambda: made.hits and discord.threads)
    announced = discord.fail(rf"POST /channels/{club.id}/messages$", "hang", applied=True)
    await bot.start()
    await kill_when(lambda: announced.hits)
    await bot.start()
    await kill_when(lambda: len(discord.threads) >= 8)
    await bot.start()
    first_round = await opened(club, 16)

    for match in first_round:
        table, thread = club.read(games.by_id, match.game_id), Channel(bot)
        thread.id = table.channel_id
        await thread.say(table.seats[1].user_id, "game resign")
        if match.number % 8 == 0:
            await asyncio.sleep(chance.below(30) / 1000)
            await bot.kill()
            await bot.start()
    matches = await opened(club, 32)
    assert [[result.placing for result in m.results] for m in matches] == [[1, 2]] * 16 + [[]] * 16
    assert sorted(number for match in matches[16:] for number in match.seating) == list(range(32))
