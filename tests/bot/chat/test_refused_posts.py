"""A refusal's advice is followed, and must work."""

from types import SimpleNamespace

import discord
import pytest

from bot.chat.discord_errors import channel_for_notice
from tests.bot.server import labels, text


def refuse_once(server, channel, code):
    server.env.inject_error("POST", f"/channels/{channel.id}/messages", status=403, code=code)


async def test_a_refused_lobby_says_so_and_resume_posts_it(server):
    refuse_once(server, server.channel, 50013)
    answer = (await server.say(server.ada, "game new", game="hutan")).content
    assert "can't post the lobby" in answer and "/game resume" in answer
    assert "is open" not in answer and "/game move" not in answer
    refuse_once(server, server.channel, 50013)
    assert "can't post the lobby" in (await server.say(server.ada, "game resume")).content
    assert "can't post" not in (await server.say(server.ada, "game resume")).content
    assert "Join" in labels(server.last())


@pytest.mark.parametrize("mended_by", ["game resume", "game rematch"])
async def test_a_refused_result_is_kept_until_the_channel_takes_posts(server, mended_by):
    await server.start(server.ada)
    while server.table().live:
        posts = len(server.posts())
        refuse_once(server, server.channel, 50013)
        await server.type_turn()
    await server.restart()
    assert len(server.posts()) == posts
    await server.say(server.ada, mended_by)
    assert "Rematch" in labels(server.last()) and server.last().attachments
    assert server.table().trouble is None


async def test_a_thread_that_the_bot_cannot_see_advises_a_mention(server):
    await server.say(server.ada, "game new", game="hutan", thread=True)
    [thread] = server.channel.threads
    refuse_once(server, thread, 50001)
    await server.say(server.ada, "game start", thread)
    assert "mention me" in server.last().content


async def test_a_forum_takes_no_notice_so_the_system_channel_gets_it(server):
    forum = server.guild.create_forum_channel("forum")
    await server.env.settle()
    client, table = server.env.bot, SimpleNamespace(guild_id=server.guild.id, parent_id=forum.id)
    await client.get_guild(server.guild.id).edit(
        system_channel=client.get_channel(server.channel.id)
    )
    await server.env.settle()
    assert channel_for_notice(client, table) == server.channel.id


async def test_a_voice_channel_advises_connect(server):
    voice = server.guild.create_voice_channel("lounge")
    await server.env.settle()
    refuse_once(server, voice, 50001)
    assert "Connect" in (await server.say(server.ada, "game new", voice, game="hutan")).content


async def test_an_announcement_channel_gets_an_announcement_thread(server):
    news = server.guild.create_news_channel("news")
    await server.env.settle()
    # simcord cannot make this kind of thread, so only the request is checked.
    server.env.inject_error("POST", f"/channels/{news.id}/threads", status=400, code=160006)
    await server.say(server.ada, "game new", news, game="hutan", thread=True)
    [opened] = [each for each in server.env.http_requests if each.path.endswith("/threads")]
    assert opened.json["type"] == discord.ChannelType.news_thread.value


@pytest.mark.parametrize("command", ["board", "move"])
async def test_a_private_picture_becomes_words_when_uploads_are_limited(server, command):
    await server.start()
    server.env.inject_error("PATCH", "/webhooks/*", status=403, code=400001)
    answer = await server.say(server.due(), command)
    assert not answer.attachments and "went wrong" not in text(answer)
    assert len(text(answer)) > 200


@pytest.mark.parametrize("mended_by", ["resume", "move"])
@pytest.mark.parametrize("label", ["Agree", "Take the seat"])
async def test_a_refused_vote_or_offer_is_posted_again(server, label, mended_by):
    await server.start()
    refuse_once(server, server.channel, 50013)
    if label == "Agree":
        await server.say(server.ada, "game abandon")
    else:
        await server.say(server.ada, "game replace", person=server.cleo)
    assert label not in labels(server.last())
    if mended_by == "resume":
        channel, options = server.channel, {}
    else:
        channel, options = server.guild.create_text_channel("other"), {"game": "1"}
    await server.say(server.ada, f"game {mended_by}", channel, **options)
    asked = server.ben if label == "Agree" else server.cleo
    assert label in labels(server.last(channel)) and server.pinged(channel) == [asked.id]


async def test_a_refused_vote_that_has_lapsed_is_not_posted(server):
    await server.start()
    refuse_once(server, server.channel, 50013)
    await server.say(server.ada, "game abandon")
    await server.type_turn()
    assert not any("Agree" in labels(post) for post in server.posts())
