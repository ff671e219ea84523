"""Reminders, delivery and absence on simcord, whose clock starts at midnight UTC on 1 January."""

import discord
import pytest

from bot.tables.time_text import DAY, HOUR
from tests.bot.server import controls, labels, text

SILENT = discord.MessageFlags(suppress_notifications=True).value


def fail(server, channel, **error):
    server.env.inject_error("POST", f"/channels/{channel.id}/messages", **error)


async def test_a_reminder_has_take_turn_snooze_and_a_link(server):
    await server.start()
    board, due = server.last(), server.due()
    await server.env.advance_time(DAY - 600)
    assert server.last().id == board.id
    await server.restart()
    await server.env.advance_time(601)
    reminder = server.last()
    assert server.pinged() == [due.id]
    assert labels(reminder) == ["Take turn", "Snooze", "Board"]
    assert controls(reminder)[2]["url"].endswith(f"/{server.channel.id}/{board.id}")
    assert "Take a card" in text(await server.press(due, reminder, "Take turn"))
    assert "not your turn" in (await server.press(server.idle(), reminder, "Snooze")).content
    await server.press(due, reminder, "Snooze")
    await server.env.advance_time(8 * HOUR + 1)
    assert len(server.posts()) == 4


async def test_downtime_ends_in_one_reminder(server):
    await server.start(reminder="1h")
    await server.restart(downtime=10 * DAY)
    await server.env.advance_time(HOUR)
    assert [m.content.count("it is your turn") for m in server.posts()] == [0, 0, 1]


async def test_quiet_hours_post_silently_and_ping_later(server):
    await server.start()
    sleeper = server.idle()
    [zone] = await sleeper.autocomplete(server.channel, "reminders", "timezone", "paris")
    await server.say(sleeper, "reminders", every="off", timezone=zone["value"], quiet="10pm-8am")
    await server.type_turn()
    assert server.last().attachments and server.pinged() == []
    assert server.sends()[-1]["flags"] & SILENT
    await server.env.advance_time(7 * HOUR - 600)  # Paris is an hour ahead in January
    assert server.pinged() == []
    await server.env.advance_time(601)
    assert server.pinged() == [sleeper.id]


async def two_solos_with_dms(server):
    other = server.guild.create_text_channel("other")
    await server.say(server.ada, "reminders", where="dm")
    await server.start(server.ada)
    await server.env.advance_time(HOUR)
    await server.start(server.ada, channel=other)
    return other


async def test_dm_reminders_come_as_one_digest(server):
    other = await two_solos_with_dms(server)
    await server.env.advance_time(DAY + HOUR)
    [digest] = server.ada.user.dm_channel.history()
    assert f"/{server.channel.id}/" in digest.content and f"/{other.id}/" in digest.content
    assert len(server.posts()) == len(server.posts(other)) == 2
    assert "Take a card" in text(await server.press(server.ada.user, digest, "Take turn 2"))


async def test_closed_dms_fall_back_to_the_channel(server):
    other = await two_solos_with_dms(server)
    fail(server, server.ada.user.dm_channel, status=403, code=50007, times=None)
    await server.env.advance_time(DAY)
    assert server.pinged() == server.pinged(other) == [server.ada.id]


async def test_an_outage_and_a_restart_still_end_in_the_posts_in_order(server, monkeypatch):
    monkeypatch.setattr("bot.tables.delivery.FIRST_RETRY_SECONDS", 200)
    other = server.guild.create_text_channel("other")
    await server.start()
    await server.start(channel=other)
    fail(server, server.channel, status=503, times=2)
    movers = [await server.type_turn(), await server.type_turn()]
    await server.type_turn(2, other)
    assert (len(server.posts()), len(server.posts(other))) == (2, 3)
    await server.restart()
    await server.env.advance_time(600)
    names = [server.table().seat_of(mover.id).name for mover in movers]
    assert [post.content.split("**")[1] for post in server.posts()[2:]] == names
    assert len({sent["nonce"] for sent in server.sends()[2:5]}) == 1


@pytest.mark.parametrize(
    ("status", "code", "cause"),
    [
        (404, 10003, "deleted"),
        (403, 50001, "no access"),
        (403, 50013, "permission"),
        (403, 160005, "locked"),
    ],
)
async def test_a_permanent_error_stops_and_tells_and_the_game_can_move(server, status, code, cause):
    await server.say(server.ada, "game new", game="hutan", thread=True)
    [thread] = server.channel.threads
    await server.say(server.ben, "game join", thread)
    await server.say(server.ben, "game start", thread)
    fail(server, thread, status=status, code=code, times=None)
    await server.type_turn(channel=thread)
    tries = len(server.sends(thread))
    await server.env.advance_time(4 * DAY)
    assert len(server.sends(thread)) == tries
    assert cause in server.last().content and "/game move" in server.last().content
    assert cause in text(await server.say(server.ada, "games"))

    [found] = await server.ada.autocomplete(server.channel, "game move", "game", "")
    await server.say(server.ada, "game move", game=found["value"])
    assert server.last().attachments and server.pinged() == [server.due().id]
    await server.type_turn()


async def test_a_lobby_in_an_archived_thread_is_posted_again(server):
    await server.say(server.ada, "game new", game="hutan")
    server.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=50083)
    await server.say(server.ben, "game join")
    assert [bool(post.components) for post in server.posts()] == [False, True]
    assert "**Ben**" in server.last().content


async def test_a_passed_deadline_waits_for_the_others_to_choose(server):
    await server.start(deadline="2d", reminder="off")
    late, other = server.due(), server.idle()
    await server.env.advance_time(2 * DAY + 1)
    notice = server.last()
    assert server.pinged() == [other.id] and server.table().turn == 0
    assert "other players" in (await server.press(late, notice, "Wait")).content
    await server.press(other, notice, "Computer plays this turn")
    assert server.table().turn == 1 and server.table().seat_of(late.id)
    assert "Nobody is overdue" in (await server.say(other, "game overdue", action="open")).content


async def test_a_seat_goes_only_to_a_willing_person(server):
    await server.start()
    leaver = server.due()
    await server.say(leaver, "game replace", person=server.cleo)
    offer = server.last()
    assert server.pinged() == [server.cleo.id] and server.due() is leaver
    stranger = server.add_person("Zed")
    assert "no open seat" in (await server.press(stranger, offer, "Take the seat")).content
    await server.cleo.click(offer, label="Take the seat")
    assert await server.type_turn() is server.cleo


async def test_an_undo_that_needs_agreement(server):
    await server.start()
    first, second = await server.type_turn(), await server.type_turn()
    await server.say(first, "undo")
    assert server.pinged() == [second.id] and "1 later turn" in server.last().content
    await server.restart()
    await server.press(second, server.last(), "Agree")
    assert server.table().turn == 0 and "took back turn 1" in server.last().content
    assert "Turn 2 (undone)" in text(await server.say(server.cleo, "log"))


async def test_games_lists_those_waiting_on_me_first_and_only_this_servers(server):
    other = server.guild.create_text_channel("other")
    await server.start()
    me = server.idle()
    await server.env.advance_time(2 * HOUR)
    await server.start(me, channel=other)
    await server.env.advance_time(HOUR)
    _, mine, theirs = text(await server.say(me, "games")).split("**Hutan**")
    assert "**Your turn** for 1 hour" in mine and f"/{other.id}/" in mine
    assert "Waiting 3 hours for" in theirs

    far = server.env.create_guild("Far away")
    visitor, channel = far.add_member(me.user), far.create_text_channel("general")
    assert "Hutan" not in text(await server.say(visitor, "games", channel))
    for command in ("history", "game export", "game move"):
        answer = await server.say(visitor, command, channel, game="1")
        assert "not on this server" in answer.content
    assert text((await me.user.slash("games")).response).count("Hutan") == 2


async def test_privacy_deletes_and_the_others_play_on(server):
    await server.start()
    leaver = server.due()
    name = server.table().seat_of(leaver.id).name
    await server.say(leaver, "reminders", timezone="Oslo")
    await server.type_turn()
    report = await server.say(leaver, "privacy")
    assert name in report.content and "Europe/Oslo" in report.content
    await server.press(leaver, report, "Delete it all")
    dump = "\n".join(server.dump())
    assert not any(trace in dump for trace in (str(leaver.id), f"'{name}'", "Oslo"))
    await server.type_turn()
    assert server.table().turn >= 3


async def test_computer_turns_share_one_post_and_one_ping(server):
    await server.say(server.ada, "game new", game="hutan", hints=True)
    for _ in range(3):
        await server.say(server.ada, "game computer", level="easy")
    await server.say(server.ada, "game start")
    hint = await server.say(server.ada, "hint")
    assert hint.attachments and "Score" in hint.content.title()
    before = len(server.sends())
    await server.press(server.ada, await server.press(server.ada, hint, "Use this"), "Confirm")
    mine, theirs = server.sends()[before:]
    assert mine["allowed_mentions"]["users"] == [] and "thinking" in mine["content"]
    assert theirs["content"].count("bot)** took") >= 3 and server.pinged() == [server.ada.id]


async def test_the_daily_solo_is_private_and_ends_in_a_pick(server):
    panel = await server.say(server.ada, "daily play")
    assert "Hint" not in labels(panel)
    while server.table().turn < 2:
        panel, _ = await server.tap_turn(server.ada, panel, lambda offers: offers[0])
    while (table := server.table()).live:
        for line in server.lines(table, server.ada, "normal"):
            ending = await server.say(server.ada, "daily play", move=line)
    assert len(ending.attachments) == 1 and not server.sends()
    score = table.seats[0].score
    assert f"**Ada** {score}" in text(await server.say(server.ben, "daily results"))
    assert "had today's try" in (await server.say(server.ada, "daily play")).content

    picker = await server.press(server.ada, ending, "Pick achievement")
    [menu] = controls(picker)
    done = await server.ada.select(
        picker, [menu["options"][0]["value"]], custom_id=menu["custom_id"]
    )
    assert done.response.attachments[0].description.startswith("1 of 50")
    assert (
        "no achievement to pick"
        in (await server.press(server.ada, ending, "Pick achievement")).content
    )
