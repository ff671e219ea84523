"""Whole games through the real bot, with a restart in the middle."""

import json
from io import BytesIO

import pytest
from PIL import Image

from bot.cli import main
from engine.chance import Chance
from engine.games import GAME_IDS
from tests.bot.server import labels, text


def check_turn_post(server, posts_before):
    """A turn makes one post: a picture, one ping for whoever is next, and the only controls."""
    *older, post = server.posts()
    assert len(older) == posts_before
    assert not any(message.components for message in older)
    assert post.attachments and not post.embeds
    table = server.table()
    if table.live:
        assert "Take turn" in labels(post)
        assert set(server.pinged()) <= {seat.user_id for seat in table.seats if seat.wait}


async def test_hutan_by_typing(server, tmp_path, capsys):
    await server.start(server.ada, server.ben, options="layout=first")
    for turn in range(36):  # 9 rounds of two turns each
        assert server.pinged() == [server.due().id]
        before = len(server.posts())
        await server.type_turn(agent="greedy")
        check_turn_post(server, before)
        if turn == 17:
            await server.restart()

    ending, table = server.last(), server.table()
    assert table.status == "finished"
    assert [each.filename for each in ending.attachments] == ["ending.png"]
    [pad] = (await server.press(server.cleo, ending, "Score pad")).attachments
    assert pad.filename == "score_pad.png"
    winner = max(table.seats, key=lambda seat: (seat.score, -seat.placing))
    assert f"1st **{winner.name}**: {winner.score} points" in ending.content

    record = tmp_path / "record.json"
    record.write_bytes(await (await server.say(server.cleo, "game export")).attachments[0].read())
    assert main(["replay", str(record), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["scores"] == [seat.score for seat in table.seats]

    animation = await (await server.press(server.cleo, ending, "Replay")).attachments[0].read()
    assert Image.open(BytesIO(animation)).n_frames == 37
    assert "1 win in 1" in text(await server.say(server.people[winner.user_id], "stats"))
    assert f"1. **{winner.name}**" in text(await server.say(server.cleo, "leaderboard"))
    assert "Game 1 · Hutan" in text(await server.say(server.cleo, "history"))
    past = await server.say(server.cleo, "history", game="1", turn=5)
    assert "turn 6 of 36" in (await server.press(server.cleo, past, "Later")).content

    await server.ben.click(ending, label="Rematch")
    assert server.pinged() == [server.ada.id]
    await server.ada.click(server.last(), label="Join")
    await server.ada.click(server.last(), label="Start")
    assert (server.table(2).status, server.table(2).settings) == ("playing", {"layout": "first"})


async def test_hutan_by_buttons_alone(server):
    await server.say(server.ada, "game new", game="hutan")
    await server.restart()
    await server.ben.click(server.last(), label="Join")
    await server.ben.click(server.last(), label="Start")
    chance, all_taps = Chance(1), []
    for turn in range(36):
        person, before = server.due(), len(server.posts())
        panel = await server.press(person, server.last(), "Take turn")
        if turn == 18:
            await server.restart()
        _, taps = await server.tap_turn(person, panel, chance.pick)
        all_taps.append(1 + taps)
        check_turn_post(server, before)
    assert server.table().status == "finished"
    assert sorted(all_taps)[-4] <= 6


@pytest.mark.parametrize("game", sorted(set(GAME_IDS) - {"hutan"}))
async def test_the_other_games_by_turns_typed_and_tapped(server, game, request):
    """The first dozen turns, or with --whole-games all of them."""
    await server.start(game=game)
    chance, whole = Chance(2), request.config.getoption("--whole-games")
    while (table := server.table()).live and (whole or table.turn < 12):
        person, before = server.due(), len(server.posts())
        if table.turn == 6:
            await server.restart()
        if table.turn % 4 < 2:
            await server.type_turn(agent="greedy")
        else:
            panel = await server.press(person, server.last(), "Take turn")
            await server.tap_turn(person, panel, chance.pick)
        check_turn_post(server, before)
    assert table.status == ("finished" if whole else "playing")
