"""The reasons for a turn are true of its position."""

import pytest
from msgspec.structs import replace

from engine.agents.position import Position
from engine.chance import Chance
from engine.game import Prospect
from engine.games import all_games, find_game
from engine.games.hutan.components import BLUE, RED
from engine.games.hutan.forest import Forest
from engine.games.hutan.grid import NAMES
from engine.games.thornberrys.animals import ANIMALS
from engine.kit.masks import single_bits
from engine.review.reasons import Reason, advantages, explain, in_words, usual_reasons
from engine.review.verdicts import decisions
from engine.run import Draft
from engine.settings import make_setup
from engine.simulate import turns
from tests.contract import main_cases, walk, with_other_secrets


def begun(game_id, **settings):
    game = find_game(game_id)
    state = game.begin(make_setup(game, 2, 1, settings))
    return game, state, game.copy(state)


def test_hutan_names_the_area_that_is_completed_and_the_mixing_that_is_avoided():
    game, good, bad = begun("hutan")
    first, second = next(single_bits(a) for a in good.rules.layout.areas if a.bit_count() == 2)
    begun_red = Forest().with_flower(RED, first)
    good.forests[0] = begun_red.with_flower(RED, second)
    bad.forests[0] = begun_red.with_flower(BLUE, second)
    area = f"Area at {NAMES[first]}"
    assert in_words(advantages(game, 0, good, bad)) == (
        "Scores more at once: Unfinished or mixed +2, Completed Areas +2.",
        f"Completes: the red {area}.",
        f"Sets up: the red {area}, 2 Flowers from an Animal.",
        f"Avoids: mixing colours in the {area}, which costs 2 points.",
    )
    assert advantages(game, 0, bad, good) == advantages(game, 0, good, good) == []


def test_hutans_family_variant_warns_of_no_minus_points():
    game, empty, worse = begun("hutan", variant="family")
    first, second = next(single_bits(a) for a in empty.rules.layout.areas if a.bit_count() == 2)
    worse.forests[0] = Forest().with_flower(RED, first)
    assert advantages(game, 0, empty, worse) == []
    worse.forests[0] = worse.forests[0].with_flower(BLUE, second)
    assert in_words(advantages(game, 0, empty, worse)) == (
        f"Avoids: mixing colours in the Area at {NAMES[first]}, which then scores nothing.",
    )


def test_a_hint_names_the_risk_that_a_careless_turn_would_run(monkeypatch):
    game, start, _ = begun("thornberrys")
    seat = start.seat
    start.roll = 1
    position = Position(game, start, seat, Draft())
    prompt = position.imagine(Chance(1)).play().prompt
    safe, risky = prompt.options[0], prompt.options[-1]
    monkeypatch.setattr(game, "shortlist", lambda state, seat, prompt: prompt.options[-1:])

    def prospects(view, seat):
        return [Prospect("avoids", "a swamp")] if view.movers[seat] == risky.value else []

    monkeypatch.setattr(game, "prospects", prospects)
    assert explain(position, start, [safe.token], Chance(1)) == ("Avoids: a swamp.",)
    assert explain(position, start, [risky.token], Chance(1)) == ()


def test_thornberrys_names_the_photo_taken():
    game, good, bad = begun("thornberrys")
    good.albums[0] = (3,)
    assert in_words(advantages(game, 0, good, bad)) == (
        "Scores more at once: Photos +1.",
        f"Completes: the {ANIMALS[3].name} photo.",
    )


def test_amazonia_names_a_better_bag():
    game, good, bad = begun("amazonia")
    bad.players[0] = replace(bad.players[0], bag=("2f", "1c", "1c", "1l"), play=(), boat=())
    good.players[0] = replace(bad.players[0], bag=("2f", "1c", "1c", "4f"))
    assert in_words(advantages(game, 0, good, bad)) == (
        "Sets up: a bag with 6 Fruit.",
        "Avoids: keeping 3 tokens of value 1 in the bag.",
    )


def test_wondrous_names_an_achievement_and_an_empty_hand():
    game, good, bad = begun("wondrous")
    good.claims = ((0, *good.claims[0][1:]), *good.claims[1:])
    bad.players[0].hand = ()
    reasons = advantages(game, 0, good, bad)
    assert Reason("completes", f"the achievement “{good.achievements[0].title}”") in reasons
    assert Reason("avoids", "an empty hand") in reasons


def test_what_holds_in_only_some_guesses_is_no_reason():
    sure, lucky = Reason("sets up", "a"), Reason("completes", "b")
    assert usual_reasons([[sure, lucky], [sure], [sure, lucky], [sure]]) == [sure]


@pytest.mark.parametrize(("game", "setup"), main_cases())
def test_every_position_has_short_prospects(game, setup):
    views = [(game.view(r.state, r.seat), r.seat) for _, r in walk(game, setup) if r.done]
    texts = {each.text for view, seat in views for each in game.prospects(view, seat)}
    assert texts and all(len(text) < 90 and " -" not in text for text in texts)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_hints_have_varied_reasons_that_give_no_secret_away(game):
    setup = make_setup(game, 2, 2, {})
    start, found = game.begin(setup), []
    for run in turns(game, setup, ["greedy"] * 2):
        first = next(decisions(game, start, run.seat, run.tokens), None)
        if first and first.before.sealed is None:
            real, other = (
                explain(Position(game, state, run.seat, first.before), state, first.plan, Chance(1))
                for state in (start, with_other_secrets(game, start, run.seat))
            )
            assert real == other
            found.append(real)
        if len(found) == 8:
            break
        start = run.state
    assert len(set(filter(None, found))) >= 5, found
