"""Planning through commands and controls."""

import pytest

from engine.chance import Chance
from engine.games import find_game
from engine.question import Choice, Group
from tests.bot.chat.test_panel import ask_with
from tests.bot.server import controls, labels, offers, reply, text
from tests.compatibility.test_controls import press
from tests.contract import change_secrets

BANNER = "📋 Plan\n"


@pytest.fixture
async def playing(server):
    await server.start(options="layout=first")
    server.change_state(lambda state: setattr(state, "market", ("rb", "ry", "ww")))
    return server


async def test_every_way_in_opens_a_panel_marked_as_a_plan(playing):
    idle, post, before = playing.idle(), playing.last(), playing.dump()
    for panel in (
        await playing.say(idle, "plan"),
        await playing.press(idle, post, "Plan"),
        await playing.press(idle, post, "Take turn"),
        await press(playing, idle, "plan:{game}::"),
        await press(playing, idle, "plan:{game}:0:"),
    ):
        assert BANNER in text(panel) and panel.ephemeral and panel.attachments
    assert "/plan" in text(await playing.say(idle, "move", move="rb b1 c1"))
    assert playing.dump() == before
    mover = playing.due()
    assert BANNER not in text(await playing.say(mover, "plan"))
    played = await playing.say(mover, "move", move="ry b1 c1")
    assert BANNER in text(await playing.press(mover, played, "Plan"))


@pytest.mark.parametrize("look", ["Board", "Rules"])
async def test_looking_something_up_leads_back_to_the_plan(playing, look):
    idle = playing.idle()
    looking = await playing.press(idle, await playing.say(idle, "plan", move="rb"), look)
    assert "red Flower" in text(await playing.press(idle, looking, "Back to my turn"))


async def test_undo_is_offered_when_a_plan_hands_the_turn_straight_back(playing):
    mover, idle = playing.due(), playing.idle()
    await playing.say(idle, "plan", move="rb b1 c1")
    next_panel = await playing.say(mover, "move", move="ry b1 c1")
    await playing.press(mover, next_panel, "Undo my last turn")
    await playing.press(idle, playing.last(), "Agree")
    assert playing.table().turn == 0 and playing.due() == mover
    assert "Undo my last turn" not in labels(await playing.say(mover, "move"))


async def test_queueing_takes_a_tap_of_its_own(playing, monkeypatch):
    ask_with(monkeypatch, "card", Group([Choice(("rb", "b1", "c1"), "Finish", ends_turn=True)]))
    mover, idle = playing.due(), playing.idle()
    await playing.say(idle, "confirm", ask=False)
    panel = await playing.press(idle, await playing.say(idle, "plan"), "Finish")
    assert "Queue this plan?" in text(panel) and "Confirm" not in labels(panel)
    assert "Queued" not in text(await playing.say(idle, "plans"))
    assert "1. Queued" in text(await playing.press(idle, panel, "Queue"))
    monkeypatch.undo()
    posts = len(playing.posts())
    played = await playing.say(mover, "move", move="ry b1 c1")
    assert playing.table().turn == 2 and len(playing.posts()) == posts + 1
    assert playing.pinged() == [mover.id] and "Since your last turn" in text(played)
    assert "Played for you in turn 2" in text(await playing.say(idle, "plan"))


async def test_typed_plans_are_completed_queued_and_managed(playing):
    idle = playing.idle()
    found = await idle.autocomplete(playing.channel, "plan", "move", "rb b1 c1")
    assert "queue this plan" in str(found)
    assert "1. Queued" in text(await playing.say(idle, "plan", move="RB, b1 1c"))
    listing = await playing.say(idle, "plan", move="ry b1 c1", note="@everyone **blue**")
    assert "2. Queued" in text(listing) and r"\*\*blue" in text(listing)
    assert "2. Kept" in text(await playing.say(idle, "plans", keep=2))
    assert "1. Kept" in text(await playing.say(idle, "plans", first=2))
    assert "Kept" not in text(await playing.say(idle, "plans", queue=1))
    assert "one change" in text(await playing.say(idle, "plans", drop=1, first=2))
    assert "out of date" in text(await playing.press(idle, listing, "Drop 1"))
    listing = await playing.say(idle, "plans", drop=1)
    assert "2. " not in text(listing) and "yellow" not in text(listing).lower()
    assert "Your note" not in text(await playing.press(idle, listing, "Remove note"))


async def test_a_plans_controls(playing):
    idle = playing.idle()
    await press(playing, idle, "try:{game}:{revision}:{token}", revision=0, token="rb")
    menu = "try:{game}:{revision}:menu {number} -> {token}"
    assert "2 of 2" in text(await press(playing, idle, menu, revision=1, number=0, token="b1"))
    form = "plans:{game}:{revision}:{action}"
    assert "1 of 2" in text(await press(playing, idle, form, revision=2, action="back"))
    assert "not a whole turn" in text(await press(playing, idle, form, revision=3, action="queue"))
    assert "1. Kept" in text(await press(playing, idle, form, revision=3, action="keep"))
    form = "plans:{game}:{revision}:{action} {which}"
    answer = await press(playing, idle, form, revision=4, action="queue", which=1)
    assert "only be kept" in text(answer)
    await playing.say(playing.due(), "move", move="ry b1 c1")
    panel = await playing.press(idle, playing.last(), "Take turn")
    assert "is ready below" in text(panel) and "red Flower" in text(panel)


async def test_thornberrys_offers_its_standing_order(server):
    await server.start(game="thornberrys")
    idle = server.idle()
    listing = await server.say(idle, "plan")
    assert "can't be planned" in text(listing) and "**on**" not in text(listing)
    assert "standing orders with /plans" in text(await server.say(idle, "plan", move="a1"))
    listing = await server.press(idle, listing, "Play obvious turns")
    assert "Home): **on**" in text(listing)
    listing = await server.press(idle, listing, "Only turns with no choice")
    assert "choice: **on**" in text(listing) and "Home): off" in text(listing)
    assert "**on**" not in text(await server.say(idle, "plans", orders="off"))


@pytest.mark.parametrize("game", ["amazonia", "wondrous"])
async def test_a_plan_is_tapped_out_and_shows_no_secret(server, game):
    await server.start(game=game)
    for _ in range(7):
        await server.type_turn()
    idle, chance = server.idle(), Chance(1)
    seat = server.table().seat_of(idle.id).number
    panel = await server.say(idle, "plan")
    while found := offers(controls(panel), "try"):
        custom_id, values = chance.pick(found)
        if values:
            panel = reply(await idle.select(panel, values, custom_id=custom_id))
        else:
            panel = reply(await idle.click(panel, custom_id=custom_id))
    assert "Keep" in labels(panel) and BANNER in text(panel)
    first = await server.say(idle, "plan")
    server.change_state(lambda state: change_secrets(find_game(game), state, seat))
    second = await server.say(idle, "plan")
    assert (text(first), labels(first)) == (text(second), labels(second))
    assert first.attachments[0].filename == second.attachments[0].filename
