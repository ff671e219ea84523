"""Running and typing a turn, on a game small enough to follow by eye."""

from types import SimpleNamespace

import pytest

from engine.chance import Chance
from engine.errors import AmbiguousMove, IllegalMove, UnreadableMove
from engine.notation import match, split_words, type_line
from engine.run import Draft, Run
from engine.suggest import suggest
from engine.turn import Option, Prompt, Reveal


def ask(*tokens):
    options = [Option(token, token.title()) for token in tokens]
    return Prompt("any", "Which?", options, lambda word: f"{word} is wet" if word == "z9" else None)


def turn(state, seat, story):
    action = yield ask("walk", "draw")
    yield ask("c3")
    if action.token == "draw":
        yield Reveal("A card is drawn")
        yield ask("secret", "keep")
    yield ask("c3", "c4")


GAME = SimpleNamespace(turn=turn, copy=lambda state: state)


def typed(line, tokens=(), sealed=None):
    draft = Run.resume(GAME, None, 0, Draft(tokens, sealed))
    return type_line(draft, None, split_words(line)).run


def test_the_stream_is_splitmix64():
    chance = Chance(1234567)  # the algorithm's published test vector
    assert [chance.next(), chance.next()] == [6457827717110365317, 3203168211198807973]


def test_a_forced_step_may_be_typed_or_left_out():
    assert typed("walk c3 c4").tokens == typed("walk c4").tokens == ("walk", "c3", "c4")
    assert typed("walk c3").prompt and typed("walk c3 c3").done


def test_the_errors_tell_unreadable_illegal_and_ambiguous_apart():
    with pytest.raises(UnreadableMove, match="Try: walk, draw"):
        typed("fly")
    with pytest.raises(IllegalMove, match="z9 is wet"):
        typed("walk 9z")
    with pytest.raises(AmbiguousMove, match="a, b"):
        match([Option("a", "Frog"), Option("b", "Frog")], ["frog"])


def test_numbers_are_not_run_together():
    one, twelve = Option("1", "One"), Option("12", "Twelve")
    assert match([one, twelve], ["1", "2"]) == (one, 1)


def test_nothing_behind_a_reveal_shows_until_it_is_passed():
    refusals = []
    for guess in ("secret", "wrong"):
        with pytest.raises(IllegalMove) as refusal:
            typed(f"draw {guess}")
        refusals.append(str(refusal.value).replace(guess, ""))
    assert refusals[0] == refusals[1]
    draft = Run(GAME, None, 0)
    assert [each.line for each in suggest(draft, None, "draw ")] == ["draw c3 confirm"]


def test_back_skips_forced_steps_and_stops_at_a_reveal():
    assert typed("back", ("walk", "c3")).tokens == ()
    drawn = ("draw", "c3", "keep")
    assert typed("back", drawn, 2).draft == typed("restart", drawn, 2).draft == Draft(drawn[:2], 2)
    assert typed("secret c4", drawn, 2).tokens == ("draw", "c3", "secret", "c4")
    for line in ("back back", "walk c4"):
        with pytest.raises((IllegalMove, UnreadableMove)):
            typed(line, drawn, 2)


def test_a_half_typed_forced_step_is_completed():
    forced = SimpleNamespace(turn=lambda *_: (ask(*t) for t in (["gather"], "xy")), copy=GAME.copy)
    assert [each.line for each in suggest(Run(forced, None, 0), None, "ga")] == [
        "x",
        "y",
    ]
