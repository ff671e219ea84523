"""The panel, typed moves, and input that must be refused in private and change nothing."""

import threading
from dataclasses import replace

import discord
import pytest

from bot.chat.limits import MAX_IN_FLIGHT, CommandLimiter
from bot.tables import moves
from engine.games import find_game
from renders import jobs
from tests.bot.server import controls, labels, reply, text


async def refused(server, person, command, /, **options):
    before, posts = server.dump(), len(server.posts())
    answer = await server.say(person, command, **options)
    assert (server.dump(), len(server.posts())) == (before, posts)
    return text(answer)


@pytest.fixture
async def playing(server):
    """A first-game forest, whose lakes are A1, A5 and E5, with red and blue on offer."""
    await server.start(options="layout=first")
    server.change_state(lambda state: setattr(state, "market", ("rb", "ry", "ww")))
    return server


@pytest.mark.parametrize(
    "line", ["rb c3 c4", "RB, C3,C4", "  rb   3c  4C ", "red blue c3 c4", "rb c3 (Red + Blue) c4"]
)
async def test_typing_is_forgiving(playing, line):
    answer = await playing.say(playing.due(), "move", move=line)
    assert "red on C3, blue on C4" in text(answer)
    assert "red on C3, blue on C4" in playing.last().content


async def test_bad_moves_name_their_cause(playing):
    mover, other = playing.due(), playing.idle()
    for line, cause in [
        ("rb a1", "lake"),
        ("rb c3 e3", "C3"),
        ("rb c3 c4 c5", "complete before “c5”"),
        ("banana", "Try: rb, ry, ww"),
        ("rb " * 200, "the most is 400"),
        ("?!", "holds no move"),
        ("back", "nothing to take back"),
        ("confirm", "not complete"),
    ]:
        assert cause in await refused(playing, mover, "move", move=line)
    assert "not your turn" in await refused(playing, other, "move", move="rb c3 c4")
    assert "not playing" in await refused(playing, playing.cleo, "move", move="rb c3 c4")
    empty = playing.guild.create_text_channel("empty")
    for command in ("move", "board", "score", "log", "undo", "game join", "game abandon"):
        assert "no game in this channel" in await refused(playing, mover, command, channel=empty)


async def test_a_part_of_a_line_opens_the_panel_and_survives_a_restart(playing):
    mover = playing.due()
    panel = await playing.say(mover, "move", move="rb c3")
    assert "Plant the blue Flower" in text(panel) and panel.attachments
    assert labels(panel)[:4] == ["C2", "B3", "D3", "C4"]
    await playing.restart()
    panel = await playing.press(mover, panel, "Back")
    assert "Plant the red Flower" in text(panel)
    await playing.say(mover, "move", move="b1")
    panel = await playing.press(mover, await playing.say(mover, "move"), "C1")
    # B1 and C1 are one Area of 2, now mixed.
    assert "Score -2" in text(panel)
    assert playing.table().turn == 0
    assert "Played" in text(await playing.say(mover, "move", move="confirm"))


async def test_a_whole_line_replaces_a_half_made_turn(playing):
    await playing.say(playing.due(), "move", move="ry b1")
    await playing.say(playing.due(), "move", move="rb c3 c4")
    assert "red on C3, blue on C4" in playing.last().content


async def test_an_old_panel_changes_nothing(playing):
    mover = playing.due()
    old, new = await playing.say(mover, "move"), await playing.say(mover, "move")
    await playing.press(mover, new, "Red + Blue")
    before = playing.dump()
    answer = await playing.press(mover, old, "Red + Yellow")
    assert "out of date" in text(answer)
    assert "Plant the red Flower" in text(await playing.press(mover, answer, "Take turn"))
    assert playing.dump() == before


async def test_a_second_confirm_is_refused(playing):
    mover = playing.due()
    panel = await playing.say(mover, "move", move="rb c3")
    first = await playing.press(mover, panel, "C4")
    second = await playing.say(mover, "move")
    await playing.press(mover, first, "Confirm")
    assert "already been played" in text(await playing.press(mover, second, "Confirm"))
    assert playing.table().turn == 1


async def test_autocomplete_follows_each_token(playing):
    async def offered(typed, person=None):
        choices = await (person or playing.due()).autocomplete(
            playing.channel, "move", "move", typed
        )
        return {choice["value"]: choice["name"] for choice in choices}

    assert list(await offered("")) == ["rb", "ry", "ww"]
    assert list(await offered("r")) == ["rb", "ry"]
    assert list(await offered("Red Blue 3c")) == ["rb c3 c2", "rb c3 b3", "rb c3 d3", "rb c3 c4"]
    assert list(await offered("rb c3 c")) == ["rb c3 c2", "rb c3 c4"]
    assert await offered("rb c3 c4") == {"rb c3 c4": "rb c3 c4 (play this turn)"}
    assert "lake" in (await offered("rb a1"))["rb a1"]
    assert "not your turn" in (await offered("", playing.idle()))["?"]


async def test_a_returning_player_is_told_what_happened(playing):
    await playing.say(playing.due(), "move", move="rb c3 c4")
    panel = await playing.say(playing.due(), "move")
    assert "Before your first turn" in text(panel) and "red on C3" in text(panel)


async def test_spectators_can_look(playing):
    name = playing.table().seat_of(playing.due().id).name
    await playing.say(playing.due(), "move", move="rb c3 c4")
    cleo = playing.cleo
    board = await playing.say(cleo, "board", player=name.lower())
    assert name in board.attachments[0].description
    words = await playing.press(cleo, board, "As text")
    assert not words.attachments and f"**{name}**" in text(words)
    # C3 and C4 each begin an Area of 4, which costs 6 while unfinished.
    assert f"**{name}**: -12 points" in text(await playing.say(cleo, "score"))
    assert "Turn 1" in text(await playing.say(cleo, "log"))
    assert "Pangolin" in text(await playing.say(cleo, "rules"))
    [topic, *_] = await cleo.autocomplete(playing.channel, "rules", "topic", "fertil")
    assert topic["name"] in text(await playing.say(cleo, "rules", topic=topic["value"]))
    assert "no card or term" in await refused(playing, cleo, "rules", topic="qqq")
    assert "not one player" in await refused(playing, cleo, "board", player="Zed")
    assert "/game new" in text(await playing.say(cleo, "help"))


async def test_our_own_error_is_acknowledged_and_changes_nothing(playing, monkeypatch):
    playing.expects_errors = True
    monkeypatch.setattr(moves.lifecycle, "save_and_announce", lambda *_: 1 / 0)
    assert "went wrong" in await refused(playing, playing.due(), "move", move="rb c3 c4")


async def test_a_failed_picture_falls_back_to_the_text_board(playing, monkeypatch):
    playing.expects_errors = True
    monkeypatch.setattr(jobs, "encode", lambda *_: 1 / 0)
    await playing.say(playing.due(), "move", move="rb c3 c4")
    assert not playing.last().attachments and "Market" in text(playing.last())
    assert playing.pinged() == [playing.due().id]


async def test_drawing_is_off_the_event_loop(playing, monkeypatch):
    threads, encode = [], jobs.encode
    monkeypatch.setattr(
        jobs, "encode", lambda *args: threads.append(threading.current_thread()) or encode(*args)
    )
    await playing.say(playing.due(), "move")
    assert threads and threading.current_thread() not in threads


async def test_a_damaged_game_spoils_no_other_and_can_be_abandoned(playing):
    other = playing.guild.create_text_channel("other")
    await playing.start(channel=other)
    with playing.sql() as sql:
        sql.execute("UPDATE games SET state = x'00' WHERE id = 1")
    assert "damaged" in await refused(playing, playing.due(), "move")
    await playing.type_turn(2, other)
    await playing.say(playing.ada, "game abandon")
    assert playing.table().status == "abandoned"


async def test_past_the_limits_a_person_is_told_so(playing):
    bot = playing.env.bot
    bot.limiter = CommandLimiter(2, clock=lambda: 0)
    await playing.say(playing.ada, "score")
    await playing.say(playing.ada, "score")
    assert "too many commands" in await refused(playing, playing.ada, "score")
    bot.limiter.in_flight = MAX_IN_FLIGHT
    assert "busy" in await refused(playing, playing.ben, "move", move="rb c3 c4")
    bot.limiter.in_flight = 0
    bot.tables.config = replace(bot.config, games_per_server=1)
    elsewhere = playing.guild.create_text_channel("elsewhere")
    assert "the most" in await refused(
        playing, playing.ben, "game new", channel=elsewhere, game="hutan"
    )


async def test_names_stay_text(server):
    names = ["@everyone <@1> {P0}", "**x** [a](https://b.c) `", "שלום \u202e😀", "山田太郎"]
    people = [server.add_person(name, f"user{number}") for number, name in enumerate(names)]
    await server.start(*people)
    await server.type_turn()
    [opening] = [post.content for post in server.posts() if "begins" in post.content]
    assert "@everyone" not in opening and "\u202e" not in opening and "https://" not in opening
    assert r"\<@" in opening and r"\*\*x\*\* \[a\]" in opening and "山田太郎" in opening
    assert server.pinged() == [server.due().id]
    assert server.last().attachments


async def test_the_lobby_needs_no_host(server):
    await server.say(server.ada, "game new", game="thornberrys")
    lobby = server.last()
    assert "2 to 4 players" in await refused(server, server.ada, "game start")
    assert "already has a game" in await refused(server, server.ben, "game new", game="hutan")
    assert "not in this lobby" in reply(await server.ben.click(lobby, label="Start")).content
    await server.ben.click(lobby, label="Join")
    assert "already in" in reply(await server.ben.click(lobby, label="Join")).content
    await server.ada.click(lobby, label="Leave")
    await server.ben.select(lobby, ["easy"], custom_id=controls(lobby)[-1]["custom_id"])
    assert "**Ben**, **Fern (easy bot)**" in server.last().content and len(server.posts()) == 1
    await server.ben.click(lobby, label="Start")
    assert server.table().status == "playing"


async def test_options_are_completed_and_checked(server):
    async def offered(typed):
        found = await server.ada.autocomplete(
            server.channel, "game new", "options", typed, game="hutan"
        )
        return [choice["value"] for choice in found]

    assert {value.split("=")[0] for value in await offered("")} == {
        setting.name for setting in find_game("hutan").settings
    }
    assert await offered("layout=first fam") == ["layout=first variant=family"]
    assert "variant=family scenario=A" not in await offered("family ")
    for options, cause in [
        ({"options": "variant=huge"}, "core, family, advanced"),
        ({"options": "colour=red"}, "no option"),
        ({"options": "family modification=1"}, "amily"),
        ({"deadline": "soon"}, "not a length of time"),
    ]:
        assert cause in await refused(server, server.ada, "game new", game="hutan", **options)


async def test_a_game_in_a_new_thread(server):
    await server.say(server.ada, "game new", game="hutan", thread=True)
    [thread] = server.channel.threads
    await server.say(server.ben, "game join", thread)
    await server.say(server.ben, "game start", thread)
    await server.type_turn(channel=thread)
    assert server.table().parent_id == server.channel.id
    assert server.last(thread).attachments and len(server.sends()) == 1  # the Join button


async def test_a_missing_permission_is_named_before_a_game_starts(server):
    denied = {server.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    bare = server.guild.create_text_channel("bare", overwrites=denied)
    assert "Attach Files" in await refused(
        server, server.ada, "game new", channel=bare, game="hutan"
    )
