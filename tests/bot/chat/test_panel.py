"""The panel saves taps, and shows the mover their own steps."""

from itertools import count

import pytest
from discord import ButtonStyle

from bot.chat.option_layout import in_rows
from engine.games import find_game
from engine.games.hutan.turn.options import ASK_CARD
from engine.question import Choice, Group, Question
from renders import jobs
from renders.games import painter_of
from tests.bot.server import controls, labels, reply, text
from tests.compatibility.test_controls import press

HUTAN = type(find_game("hutan"))


@pytest.fixture
async def playing(server):
    """A first-game forest, with red and blue on offer."""
    await server.start(options="layout=first")
    server.change_state(lambda state: setattr(state, "market", ("rb", "ry", "ww")))
    return server


def ask_with(monkeypatch, kind, *groups):
    """Have Hutan ask one kind of prompt with these groups."""
    usual = HUTAN.question

    def question(game, state, seat, prompt):
        return (
            Question("Well?", groups) if prompt.kind == kind else usual(game, state, seat, prompt)
        )

    monkeypatch.setattr(HUTAN, "question", question)


async def test_a_button_on_the_post_opens_the_panel_at_that_step(playing):
    mover, form = playing.due(), "open:{game}:{revision}:{token}"
    revision = playing.table().seat_of(mover.id).wait.first_revision
    before = playing.dump()
    answer = await press(playing, playing.idle(), form, revision=revision, token="rb")
    assert answer.ephemeral and "not your turn" in text(answer) and playing.dump() == before

    await playing.say(mover, "move", move="ry b1")
    panel = await press(playing, mover, form, revision=revision, token="rb")
    assert panel.ephemeral and "red Flower" in text(panel)
    assert playing.table().seat_of(mover.id).draft.tokens == ("rb",)
    assert "out of date" in text(await press(playing, mover, form, revision=9999, token="ry"))


async def test_a_name_in_a_groups_title_does_not_break_its_bold(playing, monkeypatch):
    ask_with(monkeypatch, "card", Group([Choice(("rb",), "Take")], title="From {0} or {1}"))
    first, second = playing.table().names
    assert f"**From {first} or {second}**" in text(await playing.say(playing.due(), "move"))


async def test_ending_a_turn_is_one_tap_that_shows_the_score(playing, monkeypatch):
    ask_with(monkeypatch, "card", Group([Choice(("rb", "b1", "c1"), "Finish", ends_turn=True)]))
    mover = playing.due()
    # B1 and C1 are one Area of 2, now mixed.
    played = await playing.press(mover, await playing.say(mover, "move"), "Finish · score -2")
    assert "✅ Played" in text(played) and playing.table().turn == 1
    assert "Scores: " in playing.last().content and "** -2" in playing.last().content


async def test_the_parts_of_a_long_menu_are_numbered_first(playing, monkeypatch):
    choices = [Choice(("rb", f"x{number}"), f"Entry {number}") for number in range(1, 27)]
    ask_with(monkeypatch, "card", Group(choices, "Others", rare=True))
    panel = await playing.say(playing.due(), "move")
    assert [each["placeholder"] for each in controls(panel) if "options" in each] == [
        "(1/2) Others Entry 1 … Entry 25",
        "(2/2) Others Entry 26 … Entry 26",
    ]


async def test_several_entries_are_picked_in_one_menu(playing, monkeypatch):
    spaces = [Choice((space,), space) for space in ("b1", "c1", "c3")]
    ask_with(monkeypatch, "space", Group(spaces, pick=2))
    mover = playing.due()
    panel = await playing.say(mover, "move", move="rb")
    await mover.select(panel, ["b1", "c1"], custom_id=controls(panel)[0]["custom_id"])
    assert playing.table().seat_of(mover.id).draft.tokens == ("rb", "b1", "c1")


async def test_confirm_can_be_switched_off_and_on(playing):
    for ask, turns in ((True, 0), (False, 1)):
        mover = playing.due()
        await playing.say(mover, "confirm", ask=ask)
        await playing.press(mover, await playing.say(mover, "move", move="restart rb c3"), "C4")
        assert playing.table().turn == turns
    assert "only after a warning" in text(await playing.say(mover, "privacy"))


async def test_played_offers_undo_and_the_next_game(playing):
    mover, other = playing.due(), playing.guild.create_text_channel("other")
    await playing.start(mover, channel=other)
    played = await playing.say(mover, "move", move="rb c3 c4")
    assert labels(played) == ["Next game: Hutan", "Plan", "Undo"]
    panel = await playing.press(mover, played, "Next game: Hutan")
    assert controls(panel)[0]["custom_id"].startswith("pick:2:")
    await press(playing, mover, "undo:{game}:{revision}:ask", revision=playing.table().revision)
    assert playing.table().turn == 0


async def test_sheets_and_scores_follow_the_draft_for_the_mover_alone(playing):
    mover, other = playing.due(), playing.idle()
    board = text(await playing.say(other, "board", text=True))
    await playing.say(mover, "move", move="rb c3")
    # C3 begins an Area of 4, which costs 6 while unfinished.
    assert "-6 points" in text(await playing.say(mover, "score"))
    assert "-6" not in text(await playing.say(other, "score"))
    assert text(await playing.say(mover, "board", text=True)) != board
    assert text(await playing.say(other, "board", text=True)) == board


async def test_sheets_and_rules_lead_back_to_the_turn(playing):
    mover = playing.due()
    panel = await playing.say(mover, "move", move="rb c3")
    for label in ("Board", "Rules"):
        away = await playing.press(mover, panel, label)
        assert away.id == panel.id and "C4" not in labels(away)
        panel = await playing.press(mover, away, "Back to my turn")
        assert "C4" in labels(panel)
    assert "Flower" in text(await press(playing, mover, "rules:{game}::"))
    assert "C4" in labels(await press(playing, mover, "turn:{game}:0:"))


async def test_an_unchanged_picture_is_not_drawn_or_sent_again(playing, monkeypatch):
    monkeypatch.setattr(type(painter_of("hutan")), "panel_subject", lambda *_: "always the same")
    mover, drawn, encode = playing.due(), count(), jobs.encode
    panel = await playing.say(mover, "move", move="rb c3")
    [picture] = panel.attachments
    monkeypatch.setattr(jobs, "encode", lambda *args: (next(drawn), encode(*args))[1])
    panel = reply(await mover.click(panel, label="C4"))
    assert "Play this turn?" in text(panel)
    assert [each.id for each in panel.attachments] == [picture.id] and next(drawn) == 0


async def test_a_solo_player_is_told_their_last_turn(server):
    await server.start(server.ada)
    await server.type_turn()
    await server.type_turn()
    assert "Since your last turn:\n> **Ada** took" in text(await server.say(server.ada, "move"))


async def test_a_recap_puts_highlights_first_and_says_what_it_leaves_out(playing, monkeypatch):
    monkeypatch.setattr(HUTAN, "highlights", lambda _, then, now, seat: [f"Gone: {then.market[0]}"])
    await playing.say(playing.due(), "move", move="rb c3 c4")
    with playing.sql() as sql:
        for number in range(10):
            sql.execute(
                "INSERT INTO log (game_id, at, text, move, seen, waited, undone)"
                " VALUES (1, 0, ?, '', '[]', 0, 0)",
                (f"Note {number} " + "x" * 190,),
            )
    shown = text(await playing.say(playing.due(), "move"))
    # Four lines of 200 fit in 900. Left out are the start, the turn and six notes.
    assert "turn:\n> ❗ Gone: rb\n> …8 earlier entries: see /log.\n> Note 6" in shown


async def test_a_solo_opponents_score_is_on_the_post(server):
    await server.start(server.ada, game="wondrous")
    # The four starting resources are worth 1 VP.
    assert "Scores: **Ada** 1 · Tingent 0" in server.last().content


def test_six_buttons_are_two_rows_of_three():
    assert in_rows("abcdef") == [list("abc"), list("def")]
    assert (in_rows("abcde"), in_rows("")) == ([list("abcde")], [])


async def test_a_choice_that_warns_is_grey(playing, monkeypatch):
    choices = [Choice(("rb",), "Wise"), Choice(("ry",), "Rash", warns=True)]
    ask_with(monkeypatch, ASK_CARD, Group(choices))
    panel = await playing.say(playing.due(), "move")
    styles = {each["label"]: each["style"] for each in controls(panel)}
    assert (styles["Wise"], styles["Rash"]) == (
        ButtonStyle.primary.value,
        ButtonStyle.secondary.value,
    )


async def test_a_resignation_names_the_person_and_not_the_computer(playing):
    await playing.say(playing.ada, "game resign")
    assert any(text(post).startswith("**Ada** resigned") for post in playing.posts())
