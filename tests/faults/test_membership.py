"""The bot is not a member of a server: it was removed, or installed without its user."""

from math import inf

import pytest

from tests.fake_discord import payloads
from tests.fake_discord.players import Channel, pinged
from tests.fake_discord.process import until


@pytest.mark.parametrize("while_offline", [False, True])
async def test_games_are_posted_again_when_the_bot_is_added_back(bot, discord, while_offline):
    channel = await Channel(bot).opened()
    await bot.ready()
    session = discord.gateway.session_of(channel.guild)
    await session.dispatch("GUILD_DELETE", {"id": str(channel.guild)})
    fault = discord.fail("POST /channels/", 403, 50001, times=inf)
    await channel.type_turn()
    await channel.settled()
    assert channel.table().trouble == "I was removed from the server"

    other = Channel(bot)
    refusal = await other.say(other.people[0], "game new", game="hutan")
    [button] = refusal["components"][0]["components"]
    assert "not a member" in refusal["content"] and "scope=bot" in button["url"]
    assert other.table() is None

    fault.times = 0
    if while_offline:
        await bot.stop()
        await bot.start()
    else:
        # Discord leaves `unavailable` out for a server that the bot has just joined.
        joined = payloads.guild(channel.guild)
        del joined["unavailable"]
        await session.dispatch("GUILD_CREATE", joined)
    await until(lambda: channel.table().trouble is None)
    assert len(channel.boards()) == 2 and pinged(channel.posts[-1]) == channel.due()
