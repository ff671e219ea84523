"""A solo opponent that has no seat."""

from engine.chance import Chance
from tests.bot.server import text


async def test_the_score_shows_the_opponent_and_what_it_holds(server):
    await server.start(server.ada, game="wondrous", options="scenario=haze-hard")
    for _ in range(2):
        panel = await server.say(server.ada, "move")
        await server.tap_turn(server.ada, panel, Chance(1).pick)
    score = text(await server.say(server.ada, "score"))
    assert "**Tingent**: " in score
    assert "Face up: " in score
