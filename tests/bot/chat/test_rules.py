"""`/rules`, and the buttons that lead to it."""

import pytest

from engine.games import GAME_IDS, all_games, find_game
from renders.games import painter_of
from renders.painter import Painter
from tests.bot.server import labels, text
from tests.compatibility.test_controls import press


def pictures(message):
    return [each.filename for each in message.attachments]


@pytest.mark.parametrize("game", all_games(), ids=GAME_IDS)
async def test_with_no_game_here_each_is_a_tap_away_and_typing_is_another(server, game):
    games = await server.say(server.ada, "rules")
    assert len(labels(games)) == len(GAME_IDS)
    page = await server.press(server.ada, games, f"{game.emoji} {game.title}")
    assert pictures(page) == ["guide.png"]
    assert game.how_to_play.strip() in text(page) and "/move" not in text(page)
    typing = await server.press(server.ada, page, "Typing a move")
    assert typing.id == games.id and "/move" in text(typing) and not pictures(typing)
    assert pictures(await server.press(server.ada, typing, "How to play")) == ["guide.png"]


async def test_the_lobby_and_the_post_lead_anyone_to_the_rules(server):
    await server.say(server.ada, "game new", game="hutan")
    assert "Pangolin" in text(await server.press(server.cleo, server.posts()[-1], "Rules"))
    await server.say(server.ada, "game start")
    post = server.posts()[-1]
    assert labels(await server.press(server.cleo, post, "Rules")) == ["Typing a move"]
    page = await server.press(server.ada, post, "Rules")
    assert "Take a card" in text(await server.press(server.ada, page, "Back to my turn"))
    assert "Pangolin" in text(
        await press(server, server.ada, "rules:{game}::{title}", title="hutan")
    )
    typing = await press(server, server.ada, "rules:{game}::{title} typing", title="hutan")
    assert "/move rb c3 c4" in text(typing)


@pytest.mark.parametrize(
    ("game_id", "card"),
    [
        ("hutan", "Ecosystem 19"),
        ("thornberrys", "Cheeky monkey"),
        ("amazonia", "Jaguar"),
        ("wondrous", "Cuatlui"),
    ],
)
async def test_a_cards_topic_shows_the_card_with_or_without_a_game(server, game_id, card):
    assert pictures(await server.say(server.ada, "rules", topic=card, game=game_id)) == ["card.png"]
    await server.start(game=game_id)
    assert pictures(await server.say(server.cleo, "rules", topic=card)) == ["card.png"]


async def test_a_painter_need_not_draw_a_guide(server, monkeypatch):
    monkeypatch.setattr(type(painter_of("hutan")), "guide", Painter.guide)
    page = await server.say(server.ada, "rules", game="hutan")
    assert find_game("hutan").how_to_play in text(page) and not pictures(page)
