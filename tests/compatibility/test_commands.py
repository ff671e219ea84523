"""Each released slash command and option does its job, on simcord."""

import json
import re

import discord

from engine.games import find_game
from tests.bot.server import text
from tests.compatibility.observe import (
    DAY,
    HOUR,
    column,
    draft,
    frames_in,
    menu_values,
    next_move,
    offered_tokens,
    seat_of,
    seated,
    sheet_in,
    tells_turn,
)


async def test_a_lobby_with_every_option(server):
    ada, ben = server.ada, server.ben
    await server.say(
        ada, "game new", game="hutan", options="variant=family", thread=True, reminder="12h",
        deadline="2d", hints=True,
    )  # fmt: skip
    [thread], table = server.channel.threads, server.table()
    assert (table.game, table.settings) == ("hutan", {"variant": "family"})
    assert (table.channel_id, table.hints) == (thread.id, True)
    assert (table.remind_every, table.deadline) == (12 * HOUR, 2 * DAY)

    await server.say(ben, "game join", thread)
    await server.say(ben, "game computer", thread, level="hard")
    assert seated(server) == [ada, ben, "hard"]
    await server.say(ben, "game computer", thread, level="remove")
    await server.say(ada, "game leave", thread)
    assert seated(server) == [ben]
    await server.say(ben, "game start", thread)
    assert server.table().status == "playing"


async def test_move_with_its_steering_words_then_undo(server):
    await server.start()
    mover, tokens = next_move(server)
    assert tokens[0] in offered_tokens(await server.say(mover, "move"))
    await server.say(mover, "move", move=" ".join(tokens[:2]))
    assert draft(server, mover) == tokens[:2]
    await server.say(mover, "move", move="back")
    assert draft(server, mover) == tokens[:1]
    await server.say(mover, "move", move=tokens[1])
    await server.say(mover, "move", move="restart")
    assert draft(server, mover) == []
    await server.say(mover, "move", move=" ".join([*tokens, "confirm"]))
    assert server.table().turn == 1
    await server.say(mover, "undo")
    assert server.table().turn == 0


async def test_a_move_may_be_typed_loosely(server):
    await server.start()
    mover, (card, space, *_) = next_move(server)
    await server.say(mover, "move", move=f"{card.upper()} (a label), {space[::-1]}")
    assert draft(server, mover) == [card, space]


async def test_undo_anyway(server):
    await server.start(server.ada)
    while not any(seen != "[]" for seen in column(server, "seen", "log")):
        await server.type_turn()
    turn = server.table().turn
    await server.say(server.ada, "undo")
    assert server.table().turn == turn
    await server.say(server.ada, "undo", anyway=True)
    assert (server.table().turn, server.table().counts) == (turn - 1, False)


async def test_hint(server):
    await server.start(hints=True)
    mover = server.due()
    cards = offered_tokens(await server.say(mover, "move"))
    assert offered_tokens(await server.say(mover, "hint")) & cards


async def test_board_and_hand(server):
    await server.start(game="amazonia")
    me = server.ada
    other = f"player #{seat_of(server, server.ben).number + 1}"
    replies = [
        ("board", await server.say(me, "board")),
        ("board text", await server.say(me, "board", text=True)),
        (other, await server.say(me, "board", player="Ben")),
        ("market", await server.say(me, "board", show="market")),
        ("hand", await server.say(me, "hand")),
        ("hand text", await server.say(me, "hand", text=True)),
    ]
    for sheet, message in replies:
        assert sheet_in(server, message, me) == sheet


async def test_rules_and_help(server):
    game = find_game("thornberrys")
    assert game.how_to_play[:80] in text(await server.say(server.ada, "rules", game=game.id))
    topic = game.topics(None)[0]
    assert topic.text[:80] in text(await server.say(server.ada, "rules", topic=topic.title))
    assert "game new" in text(await server.say(server.ada, "help"))


async def test_pause_resume_and_move(server):
    await server.start()
    await server.say(server.ada, "game pause")
    assert server.table().paused
    await server.say(server.ben, "game resume")
    assert not server.table().paused
    other = server.guild.create_text_channel("other")
    await server.say(server.ada, "game move", other, game="1")
    assert server.table().channel_id == other.id


async def test_revive(server):
    await server.start(reminder="off")
    for _ in range(2):  # A warning comes first.
        await server.env.advance_time(60 * DAY)
    assert server.table().status == "shelved"
    other = server.guild.create_text_channel("other")
    await server.say(server.ada, "game revive", other, game="1")
    assert (server.table().status, server.table().channel_id) == ("playing", other.id)


async def test_abandon_by_vote(server):
    await server.start()
    for answer, status in (("refuse", "playing"), ("agree", "abandoned")):
        await server.say(server.ada, "game abandon")
        assert server.table().vote
        await server.say(server.ben, "game vote", answer=answer)
        assert (server.table().status, server.table().vote) == (status, None)


async def test_abandon_by_force(server):
    role = server.guild.create_role(
        "Moderators", permissions=discord.Permissions(manage_messages=True)
    )
    moderator = server.add_person("Mo", roles=[role])
    await server.start(moderator, server.ben)
    await server.say(moderator, "game abandon", force=True)
    assert server.table().status == "abandoned"


async def test_resign_and_replace(server):
    await server.start()
    stayer, leaver = server.due(), server.idle()
    number = seat_of(server, leaver).number
    await server.say(leaver, "game resign")
    assert server.table().seats[number].agent
    await server.say(stayer, "game replace", person=server.cleo, seat=f"#{number + 1}")
    await server.say(server.cleo, "game join")
    assert seated(server)[number] is server.cleo


async def test_overdue(server):
    await server.start(deadline="2d", reminder="off")
    late, other = server.due(), server.idle()
    await server.env.advance_time(2 * DAY + 1)
    await server.say(other, "game overdue", action="wait")
    assert seat_of(server, late).wait.counted_from > seat_of(server, late).wait.since + 2 * DAY
    await server.env.advance_time(2 * DAY + 1)
    await server.say(other, "game overdue", action="open")
    assert seat_of(server, late).open
    await server.say(other, "game overdue", action="computer")
    assert server.table().turn == 1


async def test_nudge_and_snooze(server):
    await server.start()
    await server.env.advance_time(2 * HOUR)
    posts = len(server.posts())
    await server.say(server.idle(), "nudge")
    assert len(server.posts()) == posts + 1 and server.pinged() == [server.due().id]
    await server.say(server.due(), "snooze", time="3h")
    wait = seat_of(server, server.due()).wait
    assert round((wait.snoozed_until - wait.since) / HOUR) == 2 + 3


async def test_reminders_vacation_and_privacy(server):
    ada = server.ada
    await server.say(ada, "reminders", every="90m", where="dm", timezone="Oslo", quiet="10pm-8am")
    with server.sql() as sql:
        saved = sql.execute("SELECT remind_every, dm, time_zone, quiet FROM people").fetchall()
    assert saved == [(90 * 60, True, "Europe/Oslo", f"[{22 * 60},{8 * 60}]")]
    await server.say(ada, "vacation", until="10d")
    [until] = column(server, "vacation_until", "people")
    assert round((until - discord.utils.utcnow().timestamp()) / DAY) == 10
    assert "Oslo" in text(await server.say(ada, "privacy"))
    await server.say(ada, "privacy", delete=True)
    assert column(server, "user_id", "people") == []


async def test_games(server):
    await server.start()
    link = f"/{server.channel.id}/"
    assert link in text(await server.say(server.ada, "games"))
    assert link not in text(await server.say(server.ada, "games", page=2))


async def test_the_daily_solo(server):
    ada = server.ada
    assert offered_tokens(await server.say(ada, "daily play", game="hutan"))
    assert (await server.say(ada, "daily board", game="hutan")).attachments
    assert sheet_in(server, await server.say(ada, "daily board", text=True), ada).endswith(" text")
    while (table := server.table()).live:
        for line in server.lines(table, ada, "random"):
            await server.say(ada, "daily play", move=line)
        assert server.table().turn > table.turn
    result = rf"Ada\W+{abs(table.seats[0].score)}\b"
    assert re.search(result, text(await server.say(server.ben, "daily results", game="hutan")))
    await server.env.advance_time(DAY)
    assert "Ada" not in text(await server.say(server.ben, "daily results"))
    assert re.search(result, text(await server.say(server.ben, "daily results", days_ago=1)))


async def test_score_stats_and_leaderboard(finished):
    cleo = finished.cleo
    assert "75" in text(await finished.say(cleo, "score"))
    assert "75" in text(await finished.say(cleo, "stats", player=finished.ada))
    assert "75" not in text(await finished.say(cleo, "stats"))
    assert "Ada" in text(await finished.say(cleo, "leaderboard", game="hutan"))
    assert "Ada" not in text(await finished.say(cleo, "leaderboard", game="wondrous"))


async def test_log_and_history(finished):
    cleo, other = finished.cleo, finished.guild.create_text_channel("other")
    assert tells_turn(finished, await finished.say(cleo, "log"), 36)
    older = await finished.say(cleo, "log", page=2)
    assert not tells_turn(finished, older, 36)
    assert any(tells_turn(finished, older, turn) for turn in range(1, 36))

    assert menu_values(await finished.say(cleo, "history")) == ["5"]
    assert menu_values(await finished.say(cleo, "history", page=2)) == []
    past = await finished.say(cleo, "history", other, game="5", turn=3)
    assert past.attachments and tells_turn(finished, past, 3)


async def test_replay_export_and_rematch(finished):
    cleo, other = finished.cleo, finished.guild.create_text_channel("other")
    assert await frames_in(await finished.say(cleo, "replay", other, game="5")) > 1
    [file] = (await finished.say(cleo, "game export", other, game="5")).attachments
    record = json.loads(await file.read())
    assert (record["game"], record["rules"], len(record["turns"])) == ("hutan", 1, 36)
    await finished.say(finished.ben, "game rematch")
    assert (finished.table(7).status, seated(finished, 7)) == ("lobby", [finished.ben])


async def test_achievements(finished):
    ada, cleo = finished.ada, finished.cleo
    await finished.say(ada, "achievements", pick="challenge-7")
    assert column(finished, "key", "achievements") == ["challenge-7"]
    hers = await finished.say(cleo, "achievements", player=ada, game="hutan")
    assert text(hers) != text(await finished.say(cleo, "achievements", game="hutan"))
    assert "Amazonia" in text(await finished.say(cleo, "achievements", game="amazonia"))
