"""What one seat receives does not change when everything hidden from it does."""

import pytest

from engine.games import GAME_IDS, find_game
from tests.bot.server import controls, text
from tests.contract import change_secrets


async def all_that_is_shown(server, person, game):
    shown = []
    asks = [("board", {}), ("score", {}), ("log", {}), ("history", {"turn": server.table().turn})]
    asks += [("move", {}), ("move", {"move": "nonsense"}), ("game export", {})]
    for sheet in ("player", *(sheet.name for sheet in game.sheets)):
        asks += [
            ("board", {"show": sheet, "player": "#1"}),
            ("board", {"show": sheet, "player": "#2", "text": True}),
        ]
    for command, options in asks:
        message = await server.say(person, command, **options)
        files = [(await each.read(), each.description) for each in message.attachments]
        shown.append((text(message), controls(message), files))
    for command, option in (("move", "move"), ("rules", "topic")):
        shown.append(await person.autocomplete(server.channel, command, option, ""))
    return shown


@pytest.mark.parametrize("game_id", GAME_IDS)
async def test_another_seats_secrets_reach_nobody(server, game_id):
    game = find_game(game_id)
    await server.start(game=game_id)
    for _ in range(5):
        await server.type_turn(agent="greedy")
    for person in (server.due(), server.cleo):
        seat, state = server.table().seat_of(person.id), server.table().state
        before = await all_that_is_shown(server, person, game)
        server.change_state(
            lambda state, seat=seat: change_secrets(game, state, seat and seat.number)
        )
        assert server.table().state != state
        assert await all_that_is_shown(server, person, game) == before
