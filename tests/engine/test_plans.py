"""Plans show no secret, and hold exactly while they do what their owner saw."""

from itertools import islice

import pytest
from msgspec.structs import replace

from engine import plans
from engine.agents import take_turn
from engine.chance import Chance
from engine.games import find_game
from engine.games.thornberrys.board import COMPASS
from engine.games.thornberrys.grid import NAMES, distances
from engine.games.thornberrys.turn.turn import MOVE
from engine.run import Run
from engine.settings import make_setup
from engine.simulate import turns
from tests.contract import with_other_secrets
from tests.engine.games.thornberrys.positions import KEYS, album, position

HUTAN, AMAZONIA, WONDROUS, THORNBERRYS = map(
    find_game, ("hutan", "amazonia", "wondrous", "thornberrys")
)


def trials(game):
    """Yield a state, a waiting seat and its trial state, through part of a random game."""
    for run in islice(turns(game, make_setup(game, 3, 7, {}), ["random"] * 3), 30):
        if run.seat not in game.due(run.state):
            try:
                yield run.state, run.seat, plans.trial_state(game, run.state, run.seat)
            except plans.CannotPlan:
                continue


def random_plan(game, start, seat, chance):
    run = Run(game, game.copy(start), seat)
    while run.prompt:
        run.pick(chance.pick(run.prompt.options))
    return run


def after_opening(game):
    """Return the first position of ordinary play, and the seat that moves second."""
    state = game.begin(make_setup(game, 2, 3, {}))
    while getattr(state, "phase", "") == "setup" or (
        game is WONDROUS and (state.choosing or state.drafters)
    ):
        state = take_turn(game, state, game.due(state)[0], "random", Chance(1)).state
    return state, 1 - game.due(state)[0]


@pytest.mark.parametrize("game", [HUTAN, AMAZONIA, WONDROUS], ids=lambda game: game.id)
def test_a_plan_is_the_same_whatever_is_hidden_and_passes_no_reveal(game):
    found = list(trials(game))
    assert len(found) > 5
    for number, (state, seat, start) in enumerate(found):
        other = with_other_secrets(game, state, seat)
        assert game.save(other) != game.save(state)
        # All that a plan shows is worked out from the trial state.
        assert game.save(plans.trial_state(game, other, seat)) == game.save(start)
        assert game.due(start) == (seat,)
        run = random_plan(game, start, seat, Chance(number))
        steps = plans.record_steps(game, start, seat, run.tokens)
        verdict = plans.check_whole(game, start, seat, steps)
        assert verdict.whole == run.complete and not verdict.run.seen
        if verdict.whole:
            verdict.run.reveal()
            assert verdict.run.done


def test_a_plan_outlives_changes_that_do_not_touch_it():
    state = HUTAN.begin(make_setup(HUTAN, 2, 1, {"layout": "first"}))
    state.market, mover = ("rb", "ry", "ww"), state.mover
    seat = 1 - mover
    steps = plans.record_steps(
        HUTAN, plans.trial_state(HUTAN, state, seat), seat, ["rb", "b1", "c1"]
    )
    assert steps[-1].effect == {"red Flower on B1": 1, "blue Flower on C1": 1}
    reworded = [replace(step, label="Other words") for step in steps]
    for card, holds in (("ry", True), ("rb", False)):
        run = Run(HUTAN, HUTAN.copy(state), mover)
        run.follow([card, "b1", "c1"])
        assert plans.check_whole(HUTAN, run.state, seat, reworded).whole == holds


def test_a_tile_is_known_by_its_face_and_not_its_place():
    state, seat = after_opening(AMAZONIA)
    state.players[seat].play = ("4c", "4c", "4w", "4l", "4f")
    start = plans.trial_state(AMAZONIA, state, seat)
    run = Run(AMAZONIA, AMAZONIA.copy(start), seat)
    run.pick(next(each for each in run.prompt.options if each.token in ("tile", "terrain")))
    while run.prompt.kind != "tile":
        run.pick(run.prompt.options[0])
    steps = plans.record_steps(AMAZONIA, start, seat, [*run.tokens, "t1"])
    deck = start.decks["tile"]
    new = next(tile for tile in deck.pile if tile not in deck.pool)

    start.decks["tile"] = replace(deck, pool=(deck.pool[0], new, *deck.pool[2:]))
    assert not plans.check(AMAZONIA, start, seat, steps).change
    start.decks["tile"] = replace(deck, pool=(new, *deck.pool[1:]))
    verdict = plans.check(AMAZONIA, start, seat, steps)
    assert "now does something else" in verdict.change and verdict.run.tokens == run.tokens


def test_a_legal_step_with_another_gain_does_not_hold():
    state, seat = after_opening(WONDROUS)
    start = plans.trial_state(WONDROUS, state, seat)
    run = Run(WONDROUS, WONDROUS.copy(start), seat)
    run.follow(["crew"])
    spot = next(
        each
        for each in run.prompt.options
        if not each.value.on_mountain and set(each.value.hexes) & set(start.eggs)
    )
    steps = plans.record_steps(WONDROUS, start, seat, ["crew", spot.token])
    start.eggs = {name: egg for name, egg in start.eggs.items() if name not in spot.value.hexes}
    verdict = plans.check(WONDROUS, start, seat, steps)
    assert "egg +0 (planned: +" in verdict.change and verdict.run.tokens == ("crew",)


def test_a_turn_that_begins_with_something_hidden_cannot_be_planned():
    with pytest.raises(plans.CannotPlan):
        plans.trial_state(THORNBERRYS, position("a9 p1", roll=3), 1)
    state = HUTAN.begin(make_setup(HUTAN, 2, 1, {}))
    for _ in range(3):
        run = take_turn(HUTAN, state, state.mover, "random", Chance(1))
        state = run.state
    with pytest.raises(plans.CannotPlan, match="face down"):
        plans.trial_state(HUTAN, state, run.seat)


def test_the_standing_order_takes_a_lone_photo_or_nears_the_nearest_and_else_stops():
    met = set()
    for seed in range(3):
        for played in turns(THORNBERRYS, make_setup(THORNBERRYS, 2, seed, {}), ["greedy"] * 2):
            state = played.state
            if state.over or state.roll == COMPASS or not state.untaken:
                continue
            seat, board = state.seat, state.board
            prompt = Run(THORNBERRYS, state.copy(), seat).prompt
            if prompt.kind != MOVE or len(prompt.options) == 1:
                continue
            assert not plans.follow_orders(THORNBERRYS, state, seat, obvious=False).picked
            run = plans.follow_orders(THORNBERRYS, state, seat, obvious=True)
            photos = {board.photos[animal] for animal in state.untaken_photos()}
            in_reach = photos & {option.value for option in prompt.options}
            met.add((min(len(in_reach), 2), run.done))
            if len(in_reach) == 1:
                assert {run.state.movers[seat]} == in_reach
            elif run.done:
                steps_to = distances(state.movers[seat], board.wraps)
                nearest = min(photos, key=steps_to.__getitem__)
                assert distances(run.state.movers[seat], board.wraps)[nearest] < steps_to[nearest]
    assert met == {(0, True), (0, False), (1, True), (2, False)}


def test_orders_draw_a_forced_card_and_stop_at_its_choice():
    run = plans.follow_orders(THORNBERRYS, position("a9 p1", card="collect"), 0, obvious=True)
    assert run.prompt.kind == "collect" and run.sealed == 1 and not album(run.state, 0)
    state = position("a9 p1", card="africa")
    run = plans.follow_orders(THORNBERRYS, state, 0, obvious=False)
    assert run.done and run.state.movers[0] == state.board.mark("africa")


def test_in_the_race_the_order_goes_home():
    state = position("a9 p1", roll=1, albums=[KEYS[:10], KEYS[10:]])
    steps_to = distances(state.board.home, state.board.wraps)
    state.movers[0] = next(space for space in range(len(NAMES)) if steps_to[space] == 1)
    assert plans.follow_orders(THORNBERRYS, state, 0, obvious=True).state.reward == 0
