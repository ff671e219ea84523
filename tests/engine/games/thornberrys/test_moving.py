"""The opening roll, moving, and taking photos."""

from collections import Counter

import pytest

from bot.chat.option_layout import choose_forms, components_in
from engine.chance import Chance
from engine.errors import IllegalMove
from engine.games.thornberrys import GAME
from engine.games.thornberrys.animals import ANIMALS
from engine.games.thornberrys.board import COMPASS
from engine.games.thornberrys.grid import NAMES, SPACES, route
from engine.games.thornberrys.setup import opening_roll
from engine.games.thornberrys.turn.moves import is_suggested
from engine.kit.masks import mask_of
from engine.notation import type_words
from engine.run import Run
from engine.settings import make_setup
from tests.engine.games.thornberrys.positions import (
    KEYS,
    album,
    movers,
    offered,
    play,
    position,
    totals,
)


def test_everyone_starts_at_home_with_20_photos_and_12_cards_to_play_for():
    state = GAME.begin(make_setup(GAME, 4, 3))
    assert movers(state) == "l3 l3 l3 l3"
    assert len(state.untaken_photos()) == len({animal.fact for animal in ANIMALS}) == 20
    assert sorted(Counter(state.deck).values()) == [1] * 8 + [2, 2]


def test_the_opening_roll_repeats_compasses_and_ties_for_the_highest():
    state = position("l3 l3 l3", next_rolls=[4, COMPASS, 2, 4])
    chance = Chance(state.chance.position)
    first, rolls = opening_roll(state.board, 3, chance)
    assert [faces[0] for faces in rolls] == [4, 2, 4]
    assert len(rolls[1]) == 1 < len(rolls[0]) == len(rolls[2])
    assert rolls[first][-1] > rolls[2 - first][-1]


def test_the_opening_rolls_winner_moves_first_and_play_passes_round():
    state = GAME.begin(make_setup(GAME, 3, 8))
    assert state.opening[state.seat] == max(state.opening)
    state = position("a5 c8 p9", roll=1, next_rolls=[1, 1, 4])
    for seat, space in enumerate(["a4", "c7", "p8"]):
        assert GAME.due(state) == (seat,)
        assert play(state, space).done
    assert GAME.due(state) == (0,)
    assert GAME.status(state) == "20 photos left · {0} rolled 4"


def test_a_move_is_up_to_the_roll_and_may_turn_but_not_stand_still():
    assert offered(position("a9 p1", roll=2)) == {"a8", "a7", "b9", "c9", "b8"}


def test_movers_are_gone_around_and_not_through():
    assert offered(position("a9 b9", roll=3)) == {"a8", "a7", "a6", "b8", "b7", "c8"}
    assert "c9" in offered(position("a9 b9", roll=4))


def test_home_holds_everyone_and_never_blocks():
    assert {"l3", "m3"} <= offered(position("k3 l3 l3", roll=2))


def test_a_boxed_in_mover_passes():
    state = position("a9 a8 b9", roll=5)
    assert offered(state) == {"pass"}
    assert play(state, "pass").done
    assert (movers(state), state.seat) == ("a9 a8 b9", 1)


def test_advanced_play_crosses_each_edge_in_one_step():
    assert offered(position("a1 h5", roll=1, advanced=True)) == {"b1", "a2", "p1", "a9"}
    assert offered(position("p9 h5", roll=1, advanced=True)) == {"o9", "p8", "a9", "p1"}
    assert offered(position("p4 h5", roll=1)) == {"p3", "p5", "o4"}


def walkable(start, steps, closed, wraps):
    """Every space that can be walked to, by trying every walk."""
    found = {start}
    for _ in range(steps):
        for x, y in list(found):
            for x2, y2 in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                step = (x2 % 16, y2 % 9)
                if (wraps or step == (x2, y2)) and step not in closed:
                    found.add(step)
    return found - {start}


@pytest.mark.parametrize("wraps", [False, True])
def test_the_options_are_the_spaces_that_can_be_walked_to_and_fit_a_panel(wraps):
    def name(x, y):
        return f"{'abcdefghijklmnop'[x]}{y + 1}"

    home, room = (11, 2), 32
    chance = Chance(2)
    for _ in range(400):
        start, roll = (chance.below(16), chance.below(9)), 1 + chance.below(5)
        near = chance.shuffled(sorted(walkable(start, 3, set(), True)))[:3]
        taken = chance.shuffled(KEYS)[: chance.below(21)]
        state = position(
            " ".join(name(*at) for at in [start, *near]), roll, [taken], advanced=wraps
        )
        expected = {name(*at) for at in walkable(start, roll, set(near) - {home}, wraps)}
        prompt = play(state).prompt
        assert sorted(option.token for option in prompt.options) == sorted(expected or {"pass"})
        groups = GAME.question(state, 0, prompt).groups
        assert sum(map(components_in, groups, choose_forms(groups, room))) <= room


def test_a_route_goes_around_a_mover():
    walk = route(SPACES["a9"], SPACES["c9"], mask_of([SPACES["b9"]]), wraps=False)
    assert [NAMES[space] for space in walk] == ["A9", "A8", "B8", "C8", "C9"]


def test_the_rulebooks_roll_of_5_stops_at_a_photo_2_away_and_its_fact_is_posted():
    state = position("l5 a9", roll=5)
    run = play(state, "lion")
    assert (run.tokens, album(state, 0), totals(state)) == (("j5",), ["lion"], [1, 0])
    assert "A lion's roar" in " ".join(run.story.public)


def test_a_photo_is_taken_only_once():
    state = position("k5 a9", roll=1, albums=[[], ["lion"]])
    play(state, "j5")
    assert totals(state) == [0, 1]


def test_passing_over_a_photo_or_compass_square_does_nothing():
    state = position("k3 a9", roll=4)
    play(state, "g3")
    assert (totals(state), len(state.deck)) == ([0, 0], 12)


def test_photos_in_reach_are_the_first_buttons_and_one_confirm_ends_the_turn():
    run = Run(GAME, position("l5 a9", roll=2), 0)
    buttons = filter(is_suggested, run.prompt.options)
    assert [button.label for button in buttons] == ["Orangutan M5", "Lion J5", "Compass K6"]
    type_words(run, ["m5"])
    assert run.gate.closing


def test_with_no_photo_in_reach_the_first_button_heads_for_the_nearest():
    first = play(position("a9 p1", roll=2, albums=[[], ["llama"]])).prompt.options[0]
    assert (first.label, first.detail) == ("C9, nearer the emperor penguin", "3 steps still to go")


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("a5", "A5 is 4 steps away, and you rolled 3"),
        ("c9", "4 steps away around the other movers"),
        ("b9", "can't share a space"),
        ("a9", "at least 1 step"),
        ("pass", "unless you are boxed in"),
        ("p9", "Only Advanced Play"),
        ("q3", "columns A to P"),
        ("lion", "already taken"),
        ("polar bear", "F1 is 13 steps away"),
        ("home", "L3 is 17 steps away"),
    ],
)
def test_a_wrong_move_names_its_rule(typed, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(position("a9 b9", roll=3, albums=[[], ["lion"]]), typed)
