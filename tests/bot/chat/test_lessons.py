"""Lessons, played through the chat controls."""

import re

import pytest

from bot.chat.markup import bold, marked_up
from bot.tables import computer
from bot.tables.transaction import game_of, unpack
from engine.games import GAME_IDS, find_game
from engine.games.amazonia.text.symbols import RESOURCE_EMOJI
from engine.lesson import script_of
from tests.bot.server import controls, labels, offers, reply, text

HUTAN = script_of(find_game("hutan"))


def step_of(message):
    """Return the number of the step that a message shows, or None at the lesson's end."""
    found = re.search(r"🎓 (\d+) of \d+", text(message))
    return int(found[1]) if found else None


async def tap(person, message, tokens):
    """Press the button that plays these tokens."""
    ids = [id_ for id_, _ in offers(controls(message), "pick") if id_.endswith(f":{tokens}")]
    return await use(person, message, ids[0])


async def use(person, message, custom_id, values=()):
    if values:
        return reply(await person.select(message, values, custom_id=custom_id))
    return reply(await person.click(message, custom_id=custom_id))


async def do_as_told(person, message):
    """Use the control that the lesson names, going only by the words on the screen."""
    told = re.search(r"Next, choose (.*?)(?: in the menu “(.*)”)?\.$", text(message), re.MULTILINE)
    if told is None:
        return await use(person, message, *offers(controls(message), "confirm")[0])

    def is_named(label):
        return bold(re.sub(r" · score [+-]\d+$| 🔒$", "", label)) in told[1]

    if told[2]:
        [menu] = [each for each in controls(message) if each.get("placeholder") == told[2]]
        values = [each["value"] for each in menu["options"] if is_named(each["label"])]
        return await use(person, message, menu["custom_id"], values)
    [button] = [each for each in controls(message) if is_named(each.get("label", ""))]
    return await use(person, message, button["custom_id"])


async def solve(server, message, exercise):
    """Make a puzzle's move, a token at a time."""
    while step_of(message) == exercise.number:
        left = exercise.after.tokens[len(server.table().seats[0].draft.tokens) :]
        ways = offers(controls(message), "confirm") or [
            (custom_id, values)
            for custom_id, values in offers(controls(message), "pick")
            if (values[0] if values else custom_id.split(":")[3]).split()[0] == left[0]
        ]
        message = await use(server.ada, message, *ways[0])
    return message


@pytest.mark.parametrize("game_id", GAME_IDS)
async def test_a_lesson_is_played_to_its_end_and_then_on_against_easy(server, game_id):
    script, ada = script_of(find_game(game_id)), server.ada
    message = await server.say(ada, "learn", game=game_id)
    for exercise in script.exercises:
        step, table = exercise.step, server.table()
        assert step_of(message) == exercise.number
        assert marked_up(step.teach, table) in text(message)
        assert marked_up(step.task, table) in text(message)
        if step.puzzle:
            assert "Next, choose" not in text(message)
            message = await solve(server, message, exercise)
        for _ in range(len(step.move.split()) + 2):
            if step_of(message) == exercise.number:
                message = await do_as_told(ada, message)
        assert marked_up(step.earned, table) in text(message)
        assert re.search(rf"(goes to|stays at) {step.points}\b", text(message))
    table = server.table()
    assert "Lesson complete" in text(message) and message.attachments
    assert [seat.placing for seat in table.seats] == [1, 2]
    assert "{} to {}".format(*(seat.score for seat in table.seats)) in text(message)
    assert server.posts() == []

    message = await server.press(ada, message, "Play on against easy")
    before = server.table(2)
    assert before.names == ["Ada", "Fern (easy bot)"] and before.live
    assert "Hint" in labels(message) and step_of(message) is None
    first_skipped = next(each for each in script.exercises if script.skips_to(each))
    kept = script.exercises[first_skipped.number - 2].step.points
    game = game_of(before)
    assert game.scores(game.view(unpack(game, before.state), 0))[0].total == kept


async def test_another_move_is_answered_and_can_be_tried_again(server):
    message = await server.say(server.ada, "learn", game="hutan")
    message = await tap(server.ada, await tap(server.ada, message, "rr"), "c2")
    assert "not the lesson's move" in text(message) and "Back" in labels(message)
    message = await tap(server.ada, message, "d2")
    # It begins an Area of 4 spaces and one of 2, where the lesson completes one of 2.
    assert "With your move: Your score goes to -8 " in text(message)
    assert "With the lesson's: Your score goes to 2 " in text(message)
    assert HUTAN.exercises[0].step.otherwise in text(message)
    assert server.table().turn == 0
    message = await server.press(server.ada, message, "Try again")
    assert "Next, choose" in text(message) and server.table().seats[0].draft.tokens == ()


async def test_the_same_move_in_another_order_is_accepted(server):
    await server.say(server.ada, "learn", game="hutan")
    assert step_of(await server.say(server.ada, "learn", game="hutan", move="rr d3 d2")) == 2


async def test_another_move_can_be_kept_and_the_computer_answers_in_the_reply(server):
    ada = server.ada
    await server.say(ada, "learn", game="hutan")
    message = await server.say(ada, "learn", game="hutan", move="rr b1 c1")
    assert "Yours scores no less" in text(message)
    message = await server.press(ada, message, "Keep it, and play easy")
    assert server.table(2).seats[0].draft.tokens == ("rr", "b1", "c1")
    message = await server.press(ada, message, "Confirm")
    assert "✅ Played" in text(message) and "**Fern (easy bot)** took" in text(message)
    assert offers(controls(message), "pick") and server.table(2).turn == 2
    assert server.table(1).turn == 0 and server.posts() == []

    listing = await server.say(ada, "learn")
    assert "about 10 minutes · begun" in text(listing)
    message = await server.press(ada, listing, "Practice: Hutan (#2)")
    while "The game is over" not in text(message):
        for line in server.lines(server.table(2), ada, "random"):
            message = await server.say(ada, "learn", game="hutan", move=line)
    assert "counts for no record" in text(message) and "Rematch" not in labels(message)


async def test_a_lesson_is_picked_up_after_a_restart_and_in_a_dm(server):
    ada = server.ada
    message = await server.say(ada, "learn", game="hutan")
    await tap(ada, await server.press(ada, message, "Show me"), "rw")
    await server.restart(downtime=86_400)
    message = reply(await ada.user.slash("learn", game="hutan"))
    assert step_of(message) == 2 and "Next, choose **E2**" in text(message)
    assert "Next, choose **E3**" in text(await tap(ada.user, message, "e2"))
    assert step_of(await server.say(server.ben, "learn", game="hutan")) == 1


async def test_looking_away_leads_back_to_the_lesson(server):
    message = await server.say(server.ada, "learn", game="hutan")
    for label in ("Board", "Rules"):
        message = await server.press(server.ada, message, label)
        message = await server.press(server.ada, message, "Back to my turn")
        assert step_of(message) == 1


async def test_the_lobby_and_the_first_posts_lead_to_the_lesson(server):
    await server.say(server.ada, "game new", game="thornberrys")
    assert "Take a photo" in text(await server.press(server.cleo, server.last(), "Learn"))
    await server.say(server.ben, "game join")
    await server.say(server.ada, "game start")
    for _ in range(2):
        assert "Take a photo" in text(await server.press(server.ben, server.last(), "Learn"))
        await server.type_turn()
    assert "Learn" not in labels(server.last())


async def test_a_lesson_that_an_upgrade_has_changed_starts_again(server):
    message = await server.say(server.ada, "learn", game="hutan")
    server.change_state(lambda state: setattr(state, "deck", state.deck[::-1]))
    assert "Use /learn to start it again" in text(await tap(server.ada, message, "rr"))
    assert step_of(await server.say(server.ada, "learn", game="hutan")) == 1
    assert server.table(1) is None


async def test_a_typed_move_needs_a_lesson(server):
    assert "Choose the game" in text(await server.say(server.ada, "learn", move="rr"))
    answer = await server.say(server.ada, "learn", game="hutan", move="rr")
    assert "Use /learn without a move" in text(answer)


async def test_help_names_the_command(server):
    assert "/learn" in text(await server.say(server.ada, "help"))


async def test_a_practice_game_is_in_no_list_of_the_servers(server):
    await server.say(server.ada, "learn", game="hutan")
    message = await server.say(server.ada, "learn", game="hutan", move="rr b1 c1")
    await server.press(server.ada, message, "Keep it, and play easy")
    for command in ("games", "tables", "history", "stats"):
        assert "Hutan" not in text(await server.say(server.ada, command))


async def test_a_slow_computer_leaves_a_way_back_to_the_turn(server, monkeypatch):
    await server.say(server.ada, "learn", game="hutan")
    message = await server.say(server.ada, "learn", game="hutan", move="rr b1 c1")
    message = await server.press(server.ada, message, "Keep it, and play easy")
    with monkeypatch.context() as patch:
        patch.setattr(computer, "table_if_due", lambda *_: None)
        message = await server.press(server.ada, message, "Confirm")
    assert "still thinking" in text(message)
    await server.restart()
    message = await server.press(server.ada, message, "Back to my turn")
    assert "**Fern (easy bot)** took" in text(message)


async def test_a_practice_games_hint_is_typed_there_and_not_in_the_channels_game(server):
    ada = server.ada
    await server.say(ada, "learn", game="hutan")
    message = await server.say(ada, "learn", game="hutan", move="rr b1 c1")
    message = await server.press(ada, message, "Keep it, and play easy")
    hint = await server.press(ada, await server.press(ada, message, "Confirm"), "Hint")
    [line] = re.findall(r"To type it: /learn game:hutan move:(.*)", text(hint))
    assert "✅ Played" in text(await server.say(ada, "learn", game="hutan", move=line))


async def test_a_lessons_refusals_do_not_lead_to_the_channels_game(server):
    ada = server.ada
    old = await server.say(ada, "learn", game="hutan")
    empty = await server.say(ada, "learn", game="hutan", move="?!")
    assert "holds no move" in text(empty) and "/move" not in text(empty)
    await server.say(ada, "learn", game="hutan", move="rr d2 d3")
    stale = await tap(ada, old, "rr")
    assert "out of date" in text(stale) and "/move" not in text(stale)
    assert step_of(await server.press(ada, stale, "Take turn")) == 2


async def test_a_finished_lesson_is_not_the_game_to_review(server):
    message = await server.say(server.ada, "learn", game="thornberrys")
    while step_of(message):
        message = await server.press(server.ada, message, "Show me")
    assert "no finished game" in text(await server.say(server.ada, "review"))


def test_amazonias_lesson_writes_amounts_with_the_panels_symbols():
    steps = [each.step for each in script_of(find_game("amazonia")).exercises]
    words = " ".join(f"{each.teach} {each.task} {each.earned} {each.otherwise}" for each in steps)
    assert set(re.findall(r"\d([^\x00-\x7f])", words)) == set(RESOURCE_EMOJI)
