"""Pictures are most of what the bot's own process holds, so none is kept for longer than needed."""

import asyncio
import gc
from io import BytesIO
from types import SimpleNamespace

import discord

from bot.chat import limits, outbox_sender, posts, request
from bot.chat.message import Message
from bot.config import Shards
from bot.tables.delivery import PendingPost


async def test_a_turn_by_buttons_leaves_no_picture_or_view_to_the_garbage_collector(server):
    await server.start()
    gc.collect()
    gc.disable()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        person = server.due()
        await server.tap_turn(person, await server.say(person, "move"), lambda offers: offers[0])
        gc.collect()
        kinds = {type(each) for each in gc.garbage}
        open_buffers = [each for each in gc.garbage if type(each) is BytesIO and not each.closed]
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
        gc.enable()
    assert server.last().attachments
    assert not kinds & {discord.ui.View, discord.ui.LayoutView, discord.Interaction}
    assert not open_buffers


async def test_few_boards_are_drawn_while_posts_wait_for_their_turn_to_go_out(monkeypatch):
    drawn = []

    async def compose(pending, pictures, dm_buttons):
        drawn.append(pending.item.destination)
        return Message("A board")

    async def read(_, destination):
        post = SimpleNamespace(kind="board")
        item = SimpleNamespace(id=1, destination=destination, not_before=0, post=post, state=b"")
        return PendingPost(item, table=None, waiting_games=[], notified=(), held_back=())

    monkeypatch.setattr(posts, "compose", compose)
    monkeypatch.setattr(limits.SendLimiter, "slot", lambda _: asyncio.Semaphore(0))
    tables, config = SimpleNamespace(read=read, clock=lambda: 0), SimpleNamespace(shards=Shards(1))
    client = SimpleNamespace(
        tables=tables, config=config, pictures=None, get_partial_messageable=int
    )
    queue = outbox_sender.OutboxSender(client).queue
    for destination in range(100):
        queue.wake(destination)
    await asyncio.sleep(0)
    await queue.close()
    assert drawn == list(range(16))


async def test_serving_a_command_never_makes_the_cached_response(server, monkeypatch):
    """`interaction.response` refers back to its interaction, so only the collector frees them."""
    served = []
    original = request.make_request
    monkeypatch.setattr(request, "make_request", lambda each: served.append(each) or original(each))
    await server.say(server.ada, "games")
    [interaction] = served
    holders = gc.get_referents(interaction)
    assert not [each for each in holders if isinstance(each, discord.InteractionResponse)]
