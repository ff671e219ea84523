"""A planned turn is played exactly once, wherever a `kill -9` falls."""

import asyncio
from contextlib import suppress

import pytest

from bot.storage import log
from bot.tables.transaction import game_of, unpack
from engine.plans import trial_state
from engine.run import Run
from tests.fake_discord.players import BotGone, Channel, pinged, text


def first_options(game, state, seat, card):
    """Return a whole turn of Hutan that takes the market's card in this place."""
    run = Run(game, game.copy(state), seat)
    run.pick(run.prompt.options[card])
    while run.prompt:
        run.pick(run.prompt.options[0])
    return " ".join(run.tokens)


@pytest.mark.parametrize("delay", [0, 0.02, 0.3])
async def test_a_plan_is_played_once_across_a_kill(bot, delay):
    channel = await Channel(bot, people=3).opened()
    table = channel.table()
    game = game_of(table)
    state = unpack(game, table.state)
    [number] = game.due(state)
    mover, owner, needed = (table.seats[(number + step) % 3] for step in range(3))
    plan = first_options(game, trial_state(game, state, owner.number), owner.number, card=1)
    assert "Queued" in text(await channel.say(owner.user_id, "plan", move=plan))

    async def move():
        with suppress(BotGone):
            await channel.say(mover.user_id, "move", move=first_options(game, state, number, 0))

    moving = asyncio.create_task(move())
    await asyncio.sleep(delay)
    await bot.kill()
    await moving
    await bot.start()
    # The player tries again, as they would if they had no answer.
    await move()
    await channel.settled()
    turns = channel.read(log.turns, table.id)
    assert [each.user_id for each in turns] == [mover.user_id, owner.user_id]
    assert turns[1].move == plan
    assert [pinged(post) for post in channel.boards()[1:]] == [[needed.user_id]]
