"""Limits as long as Discord's own. The tests move the bot's clocks on rather than wait."""

import asyncio

import pytest

from tests.fake_discord.players import Channel, pinged
from tests.fake_discord.process import free_port, until


@pytest.mark.parametrize(
    ("method", "scope"), [("POST", "global"), ("PATCH", "global"), ("POST", "cloudflare")]
)
async def test_posts_wait_out_a_global_limit_and_then_all_go(bot, discord, method, scope):
    first, second = await asyncio.gather(Channel(bot).opened(), Channel(bot).opened())
    await until(lambda: not first.posts[0]["components"] and not second.posts[0]["components"])
    limit = discord.limit(f"{method} /channels/{first.id}/", scope)
    await first.type_turn()
    await until(lambda: "Discord takes no posts for 65 s" in bot.log)
    if method == "POST":
        await first.postponed()
    await second.type_turn()
    assert len(second.boards()) == 1

    bot.skip_time()
    for channel in (first, second):
        await channel.settled()
        assert len(channel.boards()) == 2 and pinged(channel.posts[-1]) == channel.due()
    assert limit.hits == 1


async def test_a_limit_on_one_channel_holds_up_only_that_channel(bot, discord):
    free, *limited = await asyncio.gather(*(Channel(bot).opened() for _ in range(3)))
    limits = [
        discord.limit(f"POST /channels/{channel.id}/", scope)
        for channel, scope in zip(limited, ("user", "shared"), strict=True)
    ]
    for channel in limited:
        await channel.type_turn()
        await channel.postponed()
    await free.type_turn()
    await free.settled()
    assert [len(channel.boards()) for channel in (free, *limited)] == [2, 1, 1]

    bot.skip_time()
    for channel in limited:
        await channel.settled()
        assert len(channel.boards()) == 2
    assert [limit.hits for limit in limits] == [1, 1]


async def test_a_lobby_that_may_not_be_edited_for_an_hour_does_not_hold_up_the_board(bot, discord):
    channel = Channel(bot)
    limit = discord.limit(f"PATCH /channels/{channel.id}/", "shared", seconds=3600, code=30046)
    await channel.opened()
    assert limit.hits and pinged(channel.boards()[0]) == channel.due()


async def test_health_fails_while_the_outbox_does_not_drain(new_bot, discord):
    stalls_sooner = "bot.chat.health:_STALLED_AFTER_SECONDS=60"
    bot = await new_bot(stalls_sooner, CANOPY_HEALTH_PORT=free_port()).start()

    async def health_becomes(wanted):
        async def matches():
            return (await bot.get("/health"))[1] == wanted

        await until(matches, 60)

    channel = await Channel(bot).opened()
    discord.limit(f"POST /channels/{channel.id}/", "shared", seconds=135)
    await channel.type_turn()
    await channel.postponed()
    await health_becomes("ok\n")
    bot.skip_time()
    await health_becomes("Posts are not going out: 1 waiting\n")
    assert (await bot.get("/health"))[0] == 503
    bot.skip_time()
    await health_becomes("ok\n")
    assert len(channel.boards()) == 2
