"""Leagues on simcord: whole seasons, every command and button, and Discord's refusals."""

from collections import Counter
from contextlib import closing

import discord
import pytest

from bot.storage import maintenance
from bot.tables.time_text import DAY, HOUR
from tests.bot.driver import TableDriver
from tests.bot.league.club import newest_league, play_out
from tests.bot.server import controls, labels, text


def league_of(server):
    with server.sql() as sql:
        return newest_league(sql)


def in_play(server):
    return [server.table(m.game_id) for m in league_of(server).matches if m.status == "playing"]


def thread_of(server, table):
    return next(thread for thread in server.channel.threads if thread.id == table.channel_id)


def post_of(server):
    return next(post for post in server.posts() if post.id == league_of(server).message_id)


def said(server, words):
    return [post for post in server.posts() if words in post.content and not post.is_system()]


async def press(server, person, message, form, **fields):
    """Press the control of this listed form, which the message must have."""
    custom_id = form.format(league=league_of(server).id, **fields)
    [label] = [each["label"] for each in controls(message) if each["custom_id"] == custom_id]
    return await server.press(person, message, label)


async def gather(server, count, **terms):
    """Have Ada open a league that `count` people join. Return them."""
    people = [server.ada, server.ben, server.cleo]
    people += [server.add_person(f"Guest{number}") for number in range(count - 3)]
    await server.say(server.ada, "league new", **{"game": "thornberrys", "name": "Cup"} | terms)
    for person in people:
        await server.say(person, "league join")
    return people


async def started(server, count=3, **terms):
    people = await gather(server, count, **terms)
    await server.say(server.ada, "league start")
    return people


async def play(server, table):
    """Finish a game below the chat layer, and have the bot look for what that left it to do."""
    with closing(maintenance.connect(server.config.database)) as sql:
        driver = TableDriver(sql)
        driver.now = server.env.bot.tables.clock()
        driver.do(play_out, table.id)
    server.env.backend.emit("RESUMED", {"__shard_id__": 0})
    await server.env.settle()


def points_from_games(server):
    """Work out two-player results from the games themselves, and not from the league's records."""
    points = Counter()
    for match in league_of(server).matches:
        if match.game_id and (table := server.table(match.game_id)).status == "finished":
            winners = [seat.user_id for seat in table.seats if seat.placing == 1]
            points.update(dict.fromkeys(winners, 6 // len(winners)))
    return points


def assert_champion_has_most(server, points):
    [announcement] = said(server, "🏆")
    assert f"with {max(points.values())} points" in announcement.content
    assert announcement.attachments and server.pinged()
    assert all(points[each] == max(points.values()) for each in server.pinged())


async def test_a_season_of_five_on_the_defaults(server):
    people = [server.ada, server.ben, server.cleo, *map(server.add_person, ("Dev", "Eve"))]
    await server.say(server.ada, "league new", game="thornberrys", name="Spring Cup")
    assert "2 days a turn" in text(post_of(server)) and "6 and 0 points" in text(post_of(server))
    for person in people:
        await press(server, person, post_of(server), "league:0::{league} join")
    assert "Players (5, of 3 to 64)" in text(post_of(server))
    await press(server, server.ada, post_of(server), "league:0::{league} start")

    first, second = in_play(server)
    thread = thread_of(server, first)
    assert thread.name == f"Spring Cup, table 1: {first.seats[0].name} v {first.seats[1].name}"
    called = [sent["allowed_mentions"]["users"] for sent in server.sends(thread)]
    assert [[int(each) for each in users] for users in called] == [
        [seat.user_id] for seat in reversed(first.seats)
    ]
    mover = await server.type_turn(first.id, thread)
    assert f"Your game is in <#{thread.id}>" in text(await server.say(mover, "league standings"))
    await server.env.advance_time(2 * DAY + HOUR)
    assert server.table(second.id).turn >= 1, "the computer did not stand in"

    while tables := in_play(server):
        await play(server, tables[-1])
        await server.env.advance_time(3 * HOUR)
    games = [server.table(number) for number in range(1, 11)]
    assert len(server.channel.threads) == len({game.channel_id for game in games}) == 10
    assert len({frozenset(game.names) for game in games}) == 10
    assert set(Counter(game.seats[0].name for game in games).values()) == {2}
    points = points_from_games(server)
    assert_champion_has_most(server, points)
    assert labels(post_of(server)) == ["Standings"]
    assert "Rematch" not in labels(server.last(thread))
    final = await press(server, server.ben, post_of(server), "league:0::{league} standings")
    for seat in {seat.user_id: seat for game in games for seat in game.seats}.values():
        assert f"**{seat.name}**: {points[seat.user_id]} points from 4 games" in text(final)
    assert final.attachments and "Ties go to head-to-head" in text(final)
    assert text(await server.say(server.ben, "leaderboard", season="spring cup")) == text(final)


async def test_a_season_of_sixteen_with_a_dropout_a_vacation_and_a_restart(server):
    await started(server, 16)
    slow, left, *others = in_play(server)
    assert len(others) == 6
    away, dropout, lucky = (server.people[s.user_id] for s in (slow.seats[0], *left.seats))
    await server.say(away, "vacation", until="5d")
    question = await press(server, dropout, post_of(server), "league:0::{league} leave")
    assert not said(server, "has withdrawn")
    await press(server, dropout, question, "league:0::{league} leave sure")
    assert said(server, f"{left.seats[0].name} has withdrawn")
    for table in others:
        await play(server, table)
    # Of the 13 who are free, two are kept for the slow table's players, and one for the bye.
    assert len(in_play(server)) == 1 + 5

    before = league_of(server).matches, len(server.channel.threads)
    await server.restart(HOUR)
    assert (league_of(server).matches, len(server.channel.threads)) == before
    await server.env.advance_time(2 * DAY)
    assert server.table(slow.id).turn == 0, "the vacation did not stop the clock"
    while tables := in_play(server):
        await play(server, tables[-1])
        await server.env.advance_time(HOUR)

    league = league_of(server)
    pairs = [match.seating for match in league.matches if match.game_id]
    assert len(server.channel.threads) == len(set(map(frozenset, pairs))) == len(pairs) == 30
    points = points_from_games(server) + Counter({lucky.id: 6})
    # Fifteen are left for three rounds. Of the three with a bye, two meet and one gets a win.
    [walkover] = [m for m in league.matches if m.status == "played" and not m.game_id]
    points[league.entrants[walkover.seating[0]].user_id] += 6
    assert_champion_has_most(server, points)
    final = text(await server.say(away, "league standings"))
    assert final.count("from 4 games") == 15
    assert f"Withdrawn: **{left.seats[0].name}**: 0 points from 1 game" in final


async def test_every_term_and_a_channel_with_two_leagues(server):
    ada, ben = server.ada, server.ben
    await server.say(ada, "league new", game="thornberrys", name="Plate")
    await server.env.advance_time(1)
    await server.say(
        ada, "league new", game="hutan", name="Cup", options="variant=family", seats=3,
        deadline="12h", reminder="3h",
    )  # fmt: skip
    assert "more than one league" in text(await server.say(ben, "league join"))
    [suggestion] = await ben.autocomplete(server.channel, "league join", "league", "cu")
    for person in (ada, ben, server.cleo, dev := server.add_person("Dev")):
        await server.say(person, "league join", league=suggestion["value"])
    await server.say(ada, "league leave", league=suggestion["name"], player=dev)
    assert "has not started" in text(await server.say(ben, "league standings", league="Cup"))
    await server.say(ada, "league start", league="Cup")
    [table] = in_play(server)
    assert (table.settings, len(table.seats)) == ({"variant": "family"}, 3)
    assert (table.deadline, table.remind_every) == (12 * HOUR, 3 * HOUR)
    assert "### Cup" in text(await server.say(ben, "league standings", thread_of(server, table)))

    assert "not a table's" in text(await server.say(ada, "league void", table="x", league="Cup"))
    await server.say(ada, "league replay", table="Table 1", league="Cup")
    assert server.table(table.id).status == "abandoned" and len(server.channel.threads) == 2
    await server.say(ada, "league end", league="Plate")
    assert "cancelled" in text(server.posts()[0]) and not labels(server.posts()[0])
    suggestion, *_ = await ada.autocomplete(server.channel, "league void", "table", "")
    assert suggestion["name"].startswith("1 · playing")
    await server.say(ada, "league void", table=suggestion["value"])
    assert said(server, "Table 1 is void")

    assert "Only the organiser" in text(await server.press(ben, post_of(server), "End"))
    question = await press(server, ada, post_of(server), "league:0::{league} end")
    assert league_of(server).live
    await press(server, ada, question, "league:0::{league} end sure")
    assert "no champion" in server.last().content and not in_play(server)


@pytest.mark.parametrize("hidden", [False, True])
async def test_a_league_follows_the_servers_settings(server, hidden):
    role = server.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
    manager, lounge = server.add_person("Mia", roles=[role]), server.channel
    server.channel, results = map(server.guild.create_text_channel, ("tables", "results"))
    await server.env.settle()
    await server.say(
        manager, "settings", deadline="1d", reminder="6h", tables=server.channel, results=results
    )
    await server.say(server.ada, "league new", lounge, game="thornberrys", name="Cup")
    for person in (server.ada, server.ben, server.cleo):
        await server.say(person, "league join", lounge)
    await server.say(server.ada, "league start", lounge)
    [table] = in_play(server)
    assert (table.parent_id, table.deadline, table.remind_every) == (
        server.channel.id, DAY, 6 * HOUR,
    )  # fmt: skip
    if hidden:
        channel = server.env.bot.get_channel(server.channel.id)
        await channel.set_permissions(channel.guild.me, view_channel=True)
        await channel.set_permissions(channel.guild.default_role, view_channel=False)
    await play(server, table)
    await server.say(server.ada, "league end", lounge)
    copied = [post.content for post in server.posts(results)]
    assert said(server, "🏆") and not server.posts(lounge)
    assert copied == [] if hidden else ("Cup, table 1" in copied[0] and "🏆" in copied[1])


async def test_long_standings_have_pages(server):
    await started(server, 17, seats=4)
    first = await server.say(server.ada, "league standings")
    second = await press(server, server.ada, first, "league:0::{league} standings {page}", page=2)
    assert (text(first).count("points from"), text(second).count("points from")) == (16, 1)
    assert "have 2 pages" in text(await server.say(server.ada, "league standings", page=3))


async def test_names_stay_text(server):
    name = "@everyone **{0}** <#1> '); --"
    await started(server, name=name)
    await server.say(server.ben, "league leave")
    shown = [
        *said(server, ""),
        await server.say(server.ada, "league standings"),
    ]
    for message in shown:
        assert "@\u200beveryone \\*\\*(0)\\*\\* \\<#1> '); --" in message.content


def deny(server, **permissions):
    overwrite = discord.PermissionOverwrite(**permissions)
    channel = server.env.bot.get_channel(server.channel.id)
    return channel.set_permissions(channel.guild.me, overwrite=overwrite)


async def test_missing_permissions_are_named_before_the_start(server):
    await gather(server, 3)
    await deny(server, create_public_threads=False, send_messages_in_threads=False)
    await server.env.settle()
    before = server.dump()
    for refusal in (
        await server.say(server.ada, "league start"),
        await server.say(server.ada, "league new", game="hutan", name="Plate"),
    ):
        assert "Create Public Threads and Send Messages in Threads" in text(refusal)
    assert server.dump() == before


async def test_a_permission_lost_in_a_season_is_named_and_can_be_given_back(server):
    await started(server)
    await deny(server, create_public_threads=False)
    await play(server, in_play(server)[0])
    await server.env.advance_time(3 * HOUR)
    assert len(said(server, "I need Create Public Threads")) == 1 and not in_play(server)
    assert "Create Public Threads" in text(await server.say(server.ben, "league standings"))
    await deny(server, create_public_threads=True)
    await server.env.settle()
    await server.say(server.ada, "league start")
    assert len(in_play(server)) == len(said(server, "table 2")) == 1
    assert "⚠️" not in text(await server.say(server.ben, "league standings"))


@pytest.mark.parametrize("seen", [True, False])
async def test_a_game_whose_thread_is_deleted_goes_on_in_a_new_one(server, seen):
    await started(server)
    [table] = in_play(server)
    await server.type_turn(table.id, thread_of(server, table))
    if seen:
        await server.env.bot.get_channel(table.channel_id).delete()
        await server.env.settle()
    else:
        path = f"/channels/{table.channel_id}/messages"
        server.env.inject_error("POST", path, status=404, code=10003, times=None)
        await server.env.advance_time(DAY + HOUR)
    [moved] = in_play(server)
    assert (moved.id, moved.turn, moved.trouble) == (table.id, 1, None)
    assert moved.channel_id != table.channel_id and len(said(server, "table 1**")) == 2
    await server.type_turn(table.id, thread_of(server, moved))


async def test_a_league_whose_channel_is_deleted_ends(server):
    await started(server)
    server.env.inject_error("*", f"/channels/{server.channel.id}/*", status=404, code=10003)
    await play(server, in_play(server)[0])
    await server.env.advance_time(DAY)
    assert league_of(server).status == "ended" and len(server.channel.threads) == 1


async def test_deleted_messages_are_sent_again(server):
    await gather(server, 3)
    channel = server.env.bot.get_channel(server.channel.id)
    await channel.get_partial_message(post_of(server).id).delete()
    server.env.inject_error("POST", "/channels/*/threads", status=404, code=10008)
    await server.say(server.ada, "league start")
    assert "Standings" in labels(post_of(server))
    assert len(in_play(server)) == len(server.channel.threads) == 1


async def test_the_leaderboard_for_a_span_of_time(server):
    await server.start(game="thornberrys")
    await play(server, server.table(1))
    await server.env.advance_time(10 * DAY)
    await server.start(server.ada, server.cleo, game="thornberrys")
    await server.say(server.ada, "game resign")
    await play(server, server.table(2))
    week = text(await server.say(server.ada, "leaderboard", last="last week"))
    assert "**Ada** 0 wins in 1" in week and "Cleo" in week and "Ben" not in week
    month = text(await server.say(server.ada, "leaderboard", last="30d"))
    wins = int(server.table(1).seats[0].placing == 1)
    assert f"**Ada** {wins} win{'' if wins else 's'} in 2" in month and "Ben" in month
    assert "not a length of time" in text(await server.say(server.ada, "leaderboard", last="soon"))
    assert "not both" in text(await server.say(server.ada, "leaderboard", last="1d", season="x"))
