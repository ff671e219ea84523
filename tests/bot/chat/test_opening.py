"""Opening a table: the guide, names, seats, invitations, and the lobby's notices."""

from unittest.mock import patch

import discord
import pytest

from bot.tables.time_text import DAY, HOUR
from engine.games import all_games
from tests.bot.server import controls, labels, reply, text
from tests.compatibility.observe import seated
from tests.compatibility.test_controls import press

ODD_NAME = "**x**: <@123456789012345678> @everyone {P0}"


async def choose(person, message, setting, value):
    [menu] = [each for each in controls(message) if f"set {setting} " in each["custom_id"]]
    return reply(await person.select(message, [value], custom_id=menu["custom_id"]))


def add_moderator(server):
    role = server.guild.create_role("Mods", permissions=discord.Permissions(manage_messages=True))
    return server.add_person("Mo", roles=[role])


async def test_the_guide_leads_from_the_games_through_variants_to_a_lobby(server):
    ada = server.ada
    guide = await server.say(ada, "game new")
    assert len(guide.attachments) == 1 and "1 to 4 players · about 18 turns each" in text(guide)
    assert all(game.blurb in text(guide) for game in all_games())
    variants = await server.press(ada, guide, "Hutan")
    variants = await choose(ada, variants, "variant", "family")
    variants = await choose(ada, variants, "layout", "first")
    variants = await choose(ada, variants, "layout", "-")
    assert server.table() is None
    await server.restart()
    assert "What time is it" in text(await server.press(ada, variants, "Open the lobby"))
    assert (server.table().settings, seated(server)) == ({"variant": "family"}, [ada])


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
async def test_the_guide_offers_every_variant(server, game):
    page, offered = await press(server, server.ada, "new:0::game {title}", title=game.id), set()
    while True:
        for menu in controls(page):
            for each in menu.get("options", []):
                offered.add((menu["custom_id"].split()[1], each["value"]))
        if "More variants" not in labels(page):
            break
        page = await server.press(server.ada, page, "More variants")
    assert offered >= {(each.name, value) for each in game.settings for value in each.choices}


async def test_the_guide_keeps_typed_options_and_refuses_variants_that_clash(server):
    ada = server.ada
    guide = await server.say(
        ada, "game new", name=ODD_NAME, deadline="2d", seats=3, invite=server.ben, stand_in=True
    )
    guide = await server.press(ada, await server.press(ada, guide, "Wondrous Creatures"), "Back")
    variants = await choose(ada, await server.press(ada, guide, "Hutan"), "variant", "family")
    assert not controls(await choose(ada, variants, "scenario", "A"))
    await server.press(ada, variants, "Open in a thread")
    table, [thread] = server.table(), server.channel.threads
    assert (table.channel_id, table.settings) == (thread.id, {"variant": "family"})
    assert (table.deadline, table.seat_count, table.auto_stand_in) == (2 * DAY, 3, True)
    assert table.invited == (server.ben.id,) and table.name.startswith("**x**: <@1234")
    for post in (server.last(), *server.posts(thread)):
        assert r"\*\*x\*\*: \<@" in post.content and "@everyone" not in post.content


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"name": "x" * 61}, "at most 60"),
        ({"seats": 5}, "1, 2, 3 or 4, not 5"),
        ({"seats": 1, "game": "thornberrys"}, "2, 3 or 4, not 1"),
        ({"seats": 1, "invite": "ben"}, "2 people for 1 seat"),
        ({"name": " LUNCH "}, "already called"),
    ],
)
async def test_wrong_terms_make_no_table_and_no_thread(server, options, cause):
    await server.say(server.cleo, "game new", game="hutan", name="Lunch")
    before, given = server.dump(), {"game": "hutan", "thread": True} | options
    if "invite" in given:
        given["invite"] = server.ben
    assert cause in text(await server.say(server.ada, "game new", **given))
    assert server.dump() == before and not server.channel.threads


async def test_threads_get_different_names(server):
    for name in ("", "", "Final"):
        await server.say(server.ada, "game new", game="hutan", thread=True, name=name)
    names = {thread.name for thread in server.channel.threads}
    assert names == {"Hutan with Ada", "Hutan with Ada 2", "Final"}


async def test_a_seat_is_kept_until_it_is_taken_or_declined(server):
    ada, ben, cleo, dev = server.ada, server.ben, server.cleo, server.add_person("Dev")
    await server.say(ada, "game new", game="hutan", seats=3, invite=ben, invite2=cleo)
    invitation = server.last()
    assert server.pinged() == [ben.id, cleo.id]
    assert "seats are kept" in text(await server.say(dev, "game join"))
    assert "seats are kept" in text(await server.say(ada, "game computer"))
    await ben.click(invitation, label="Join")
    await cleo.click(invitation, label="No thanks")
    await server.say(ben, "game invite", person=dev)
    assert server.pinged() == [dev.id]
    assert "seats are kept" in text(await server.say(cleo, "game join"))
    await server.say(dev, "game join")
    assert seated(server) == [ada, ben, dev]


async def test_a_full_lobby_tells_the_others_and_offers_start(server):
    await server.say(server.ada, "game new", game="hutan", seats=2)
    await server.say(server.ben, "game join")
    notice = server.last()
    assert "is full" in notice.content and server.pinged() == [server.ada.id]
    assert "it seats 2" in text(await server.say(server.cleo, "game join"))
    await server.ada.click(notice, label="Start")
    assert server.table().status == "playing" and not controls(server.posts()[1])


async def test_an_organisers_table_starts_by_itself_when_full(server):
    players = [server.ben, server.cleo, server.add_person("Dev"), server.add_person("Eve")]
    await server.say(
        server.ada, "game new", game="hutan", play=False, auto_start=True,
        invite=players[0], invite2=players[1], invite3=players[2], invite4=players[3],
    )  # fmt: skip
    assert "starts by itself" in server.posts()[0].content
    for person in players:
        assert server.table().status == "lobby"
        await server.say(person, "game join")
    assert (server.table().status, seated(server)) == ("playing", players)
    assert f"<@{server.ada.id}>" in server.posts()[-2].content


async def test_an_organisers_lobby_may_be_empty_and_is_theirs_to_start_or_close(server):
    ada, ben = server.ada, server.ben
    await server.say(ada, "game new", game="hutan", play=False)
    await server.say(ben, "game join")
    await server.say(ben, "game leave")
    await server.say(ben, "game join")
    await server.say(ben, "privacy", delete=True)
    assert "No person is seated" in text(await server.say(ada, "game start"))
    await server.say(ada, "game abandon")
    assert server.table().status == "abandoned"
    await server.say(ada, "game new", game="hutan", play=False)
    await server.say(ben, "game join")
    await server.say(ada, "game start")
    assert (server.table(2).status, seated(server, 2)) == ("playing", [ben])


async def test_only_the_opener_or_a_moderator_removes_someone(server):
    ada, ben, cleo, moderator = server.ada, server.ben, server.cleo, add_moderator(server)
    await server.say(ada, "game new", game="hutan", invite=moderator)
    for person in (ben, cleo):
        await server.say(person, "game join")
    assert "Only whoever opened" in text(await server.say(ben, "game remove", person=cleo))
    await press(server, ada, "seat:{game}:: -> remove {user}", user=cleo.id)
    assert server.pinged() == [cleo.id]
    await server.say(moderator, "game remove", person=ben)
    await server.say(ada, "game remove", person=moderator)
    assert (seated(server), server.table().invited) == ([ada], ())


async def test_a_lobby_warns_a_day_before_it_expires_and_can_be_kept_open(server):
    await server.say(server.ada, "game new", game="hutan")
    await server.env.advance_time(2 * DAY + 1)
    assert server.pinged() == [server.ada.id] and "Keep it open" in labels(server.last())
    await press(server, server.ada, "keep:{game}::")
    assert not any("closes" in post.content for post in server.posts())
    await server.env.advance_time(DAY + HOUR)
    await server.say(server.ada, "game resume")
    # However long the bot was down, the warning comes a whole day before the end.
    await server.restart(downtime=9 * DAY)
    await server.env.advance_time(DAY - HOUR)
    assert server.table().status == "lobby" and "closes" in server.last().content
    await server.env.advance_time(HOUR + 1)
    assert server.table().status == "abandoned"


async def test_the_button_says_play_solo_only_when_it_would(server):
    await server.say(server.ada, "game new", game="hutan")
    assert "Play solo" in labels(server.last()) and "Start" not in labels(server.last())
    await server.say(server.ben, "game join")
    assert "Start" in labels(server.last())
    other = server.guild.create_text_channel("other")
    await server.say(server.ada, "game new", other, game="thornberrys")
    assert "Play solo" not in labels(server.last(other))


async def test_a_busy_channel_offers_a_thread_and_a_way_to_leave(server):
    await server.say(server.ada, "game new", game="hutan")
    busy = await server.say(server.ada, "game new", game="amazonia", name="Second", hints=True)
    assert "/game leave" in text(busy) and "Leave that lobby" in labels(busy)
    await server.press(server.ada, busy, "Open in a thread")
    [thread], table = server.channel.threads, server.table(2)
    assert (table.channel_id, table.game, table.name) == (thread.id, "amazonia", "Second")
    assert table.hints


@pytest.mark.parametrize("label", ["Open in a thread", "Open the lobby"])
async def test_a_double_tap_opens_one_lobby(server, label):
    ada = server.ada
    variants = await server.press(ada, await server.say(ada, "game new"), "Hutan")
    # The second tap is made before the first one's answer has replaced the buttons.
    with patch("bot.chat.replies.edit_answer"):
        await ada.click(variants, label=label)
    assert "already pressed" in text(await server.press(ada, variants, label))
    assert server.table(1) and not server.table(2)
    assert len(server.channel.threads) == (label == "Open in a thread")


async def test_the_guide_can_go_on_to_a_thread_from_a_busy_channel(server):
    ada = server.ada
    await server.say(server.ben, "game new", game="hutan")
    variants = await server.press(ada, await server.say(ada, "game new"), "Hutan")
    await server.press(ada, await server.press(ada, variants, "Open the lobby"), "Open in a thread")
    assert seated(server, 2) == [ada]


async def test_a_lobby_in_a_thread_is_joined_from_its_parent(server):
    await server.say(server.ada, "game new", game="hutan", thread=True, friendly_undo=True)
    [thread], advert = server.channel.threads, server.last()
    assert "Friendly undo" in advert.content
    assert f"<#{thread.id}>" in text(await server.press(server.ben, advert, "Join"))
    await server.say(server.cleo, "game join")
    assert seated(server) == [server.ada, server.ben, server.cleo]
    await server.say(server.ada, "game start", thread)
    assert not any("lobby open" in post.content for post in server.posts())
    for _ in range(2):
        await server.say(server.ada, "game new", game="hutan", thread=True)
    assert "/tables" in text(await server.say(server.ben, "game join"))


async def test_hints_for_one_seat_make_the_game_unrated(server):
    ada, ben = server.ada, server.ben
    await server.say(ada, "game new", game="thornberrys")
    await server.say(ben, "game join")
    await press(server, ada, "seat:{game}:: -> hints {user}", user=ben.id)
    assert "Hints for Ben, unrated" in server.posts()[0].content
    await server.say(ada, "game start")
    assert "already started" in text(await server.say(ada, "game hints", person=ada))
    for _ in range(2):
        mover = server.due()
        assert ("Hint" in labels(await server.say(mover, "move"))) == (mover is ben)
        assert ("only for Ben" in text(await server.say(mover, "hint"))) == (mover is ada)
        await server.type_turn()
    while server.table().live:
        await server.type_turn(agent="greedy")
    assert "No rated game yet" in text(await server.say(ada, "leaderboard"))


async def test_a_lobby_is_rated_again_once_nobody_has_hints(server):
    ada, ben = server.ada, server.ben
    await server.say(ada, "game new", game="hutan", hints=True)
    await server.say(ben, "game join")
    await press(server, ada, "seat:{game}:: -> nohints {user}", user=ada.id)
    assert "Hints for Ben" in server.posts()[0].content
    await server.say(ben, "game leave")
    assert "Rated between people" in server.posts()[0].content
    await server.say(ada, "game hints", person=ada)
    assert "is rated" in text(await server.say(ada, "game hints", person=ada, allow=False))


async def test_privacy_shows_and_deletes_names_and_invitations(server):
    ada, ben = server.ada, server.ben
    await server.say(ada, "game new", game="hutan", name="Birthday", play=False, invite=ben)
    await server.say(server.cleo, "game join")
    assert "Birthday" in text(await server.say(ada, "privacy"))
    assert "invited to 1 table" in text(await server.say(ben, "privacy"))
    for person in (ada, ben):
        await server.say(person, "privacy", delete=True)
    stored = "\n".join(server.dump())
    assert not any(each in stored for each in ("Birthday", str(ada.id), str(ben.id)))
    assert seated(server) == [server.cleo]


async def test_someone_in_quiet_hours_hears_of_a_full_lobby_when_they_end(server):
    await server.say(server.ada, "reminders", timezone="UTC", quiet="10pm-8am")
    await server.say(server.ada, "game new", game="hutan", seats=2)
    await server.say(server.ben, "game join")
    assert server.pinged() == []
    await server.env.advance_time(8 * HOUR + 1)
    assert server.pinged() == [server.ada.id]
