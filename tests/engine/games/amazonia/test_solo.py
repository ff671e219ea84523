"""Black Comet and the nine scenarios."""

import pytest

from engine.agents import take_turn
from engine.chance import Chance
from engine.games.amazonia import GAME
from engine.games.amazonia.components.pieces import SCENARIOS
from engine.games.amazonia.components.values import VALUES
from engine.games.amazonia.turn.solo import automa_card
from engine.settings import make_setup
from engine.simulate import turns
from tests.engine.games.amazonia.positions import lives, offered, position, score_lines, show, typed


def solo(art="F.. R..", play="", scenario=1, turn=1, **more):
    state = position(art, play, players=1, scenario=str(scenario), **more)
    state.round = turn
    return state


def after_setup(scenario, seed=1):
    return next(turns(GAME, make_setup(GAME, 1, seed, {"scenario": str(scenario)}), ["greedy"]))


@pytest.mark.parametrize(
    ("number", "animals", "automa", "medals"),
    [
        (1, "A", "A", (140, 100, 70)),
        (2, "C", "B", (160, 120, 90)),
        (3, "D", "A", (140, 100, 70)),
        (4, "A", "A", (180, 130, 100)),
        (5, "D", "B", (160, 120, 90)),
        (6, "B", "B", (160, 110, 80)),
        (7, "A", "A", (140, 100, 70)),
        (8, "C", "B", (150, 110, 80)),
        (9, "B", "B", (130, 90, 60)),
    ],
)
def test_each_scenario_has_its_set_card_and_targets(number, animals, automa, medals):
    state = solo(scenario=number)
    assert (state.rules.sets, SCENARIOS[number].medals) == (animals * 8, medals)
    assert automa_card(state) is state.rules.values.automa.cards[automa]


def test_the_game_is_twenty_turns_whatever_runs_out():
    assert len(list(turns(GAME, make_setup(GAME, 1, 1), ["random"]))) == 1 + 20
    state = solo(play="3f 2f")
    state.stock.update(tamarin=1, macaw=0, caiman=0, otter=0, jaguar=0)
    typed(state, "tamarin pay a1 end |")
    assert (GAME.due(state), state.final_player) == ((0,), None)


def test_the_tamarin_token_removes_two_discards_the_second_scenery_and_climbs_the_tree_track():
    state = solo(turn=4)
    state.comet.bag, before = ("tamarin",), state.decks["scenery"]
    typed(state, "end |")
    assert (state.stock["tamarin"], state.comet.tracks) == (4, {"tree": 1, "flower": 0})
    assert state.decks["scenery"].pool == (before.pool[0], before.pile[0], before.pool[2])
    assert (state.decks["scenery"].discards, state.comet.boat) == (before.pool[1:2], ("tamarin",))


def test_a_token_takes_what_is_left_and_a_third_sends_all_back_to_the_bag():
    state = solo(turn=4)
    state.comet.bag, state.comet.boat = ("tamarin",), ("frog", "otter")
    state.stock["tamarin"], state.comet.tracks["tree"] = 1, 10
    typed(state, "end |")
    assert (state.stock["tamarin"], state.comet.tracks["tree"]) == (0, 10)
    assert (state.comet.bag, state.comet.boat) == (("frog", "otter", "tamarin"), ())


def test_a_token_whose_animal_is_gone_leaves_the_game_and_another_is_drawn():
    state = solo(turn=4)
    state.comet.bag, state.comet.boat, state.stock["tamarin"] = ("tamarin",), ("macaw",), 0
    typed(state, "end |")
    assert (state.comet.bag, state.comet.boat, state.stock["macaw"]) == ((), ("macaw",), 3)


def test_with_no_usable_token_black_comet_does_nothing():
    state = solo(turn=4)
    state.stock.update(dict.fromkeys(state.stock, 0))
    assert typed(state, "end |").done
    assert (state.comet.bag, sum(state.comet.tracks.values())) == ((), 0)


def test_the_jaguar_token_offers_a_renew_and_the_card_gives_its_bonuses():
    state = solo(turn=4)
    state.comet.bag = ("jaguar",)
    typed(state, "end |")
    assert typed(GAME.copy(state)).prompt.kind == "renew"
    typed(state, "skip end 1c |")
    assert typed(state).prompt.kind == "compost"
    state = solo(turn=2)
    typed(state, "end |")
    assert state.players[0].seeds == 1


def test_black_comet_uses_up_a_limited_bonus():
    state = solo(play="3l", tracks={"tree": 4})
    state.comet.tracks["tree"] = 5
    typed(state, "tree pay a1")
    assert state.players[0].seeds == 0


def test_140_less_black_comets_8_and_8_is_silver_in_tiny_friends():
    state = solo("Fto " * 35, scenario=2)
    state.comet.tracks.update(tree=6, flower=6)
    assert GAME.scores(state)[0].total == 124
    assert (GAME.outcome(state).placings, GAME.outcome(state).note) == (
        (1,),
        "Silver medal in Tiny Friends.",
    )
    assert GAME.earned(state, 0) == ["silver-2", "bronze-2"]


def test_a_score_below_bronze_fails():
    assert GAME.outcome(solo("Fto " * 17, seeds=1)).placings == (2,)
    assert GAME.outcome(solo("Fto " * 17, seeds=2)).placings == (1,)


def test_tiny_friends_drafts_four_cheap_insects():
    discarded = set()
    for seed in range(4):
        state = after_setup(2, seed).state
        prices = [state.rules.values.insects[name] for name in state.players[0].insects]
        assert len(prices) == 4 and max(prices) < 5
        dear = [n for n in state.decks["insect"].discards if state.rules.values.insects[n] >= 5]
        assert len(state.decks["insect"].discards) == 8 + len(dear)
        discarded.update(dear)
    assert discarded


def test_tiny_friends_plays_one_held_insect_a_turn_free():
    state = solo(scenario=2, insects=("orchid-bee", "bumblebee"))
    run = typed(state, "use orchid bee")
    assert (state.players[0].seeds, state.decks["insect"].discards) == (2, ("orchid-bee",))
    assert "use-bumblebee" not in offered(run)


def test_best_scene_drafts_three_cards_with_a_seed_for_each_cheap_one():
    state = after_setup(4).state
    me, values = state.players[0], state.rules.values
    cheap = sum(values.scenery[name].cost <= 6 for name in me.free_scenery)
    assert (len(me.free_scenery), len(state.decks["scenery"].discards)) == (3, 6)
    assert me.seeds == cheap + values.uniques[me.uniques[0]].seed


def test_best_scenes_cards_are_outside_the_limit():
    held = {
        "free_scenery": ("trio", "flora", "verdant"),
        "scenery": ("hatchers", "froglets", "seeds"),
    }
    state = show(solo(play="4w", scenario=4, **held), "scenery", "scenic-route")
    typed(state, "scenic-route pay")
    assert score_lines(state)["Scenery"] == 14


def test_stranded_animals_chooses_two_of_five():
    state = GAME.begin(make_setup(GAME, 1, 1, {"scenario": "5"}))
    assert len(state.players[0].dealt) == 5
    state.players[0].dealt = ("dolphin", "hoatzin", "iguana", "sloth", "turtle")
    typed(state, "iguana sloth |")
    assert (state.players[0].uniques, state.players[0].seeds) == (("iguana", "sloth"), 2)


def test_close_connection_starts_with_a_fourth_jaguar_that_earns_nothing():
    for seed in range(6):
        state = GAME.begin(make_setup(GAME, 1, seed, {"scenario": "6"}))
        state = take_turn(GAME, state, 0, "random", Chance(seed)).state
        me = state.players[0]
        assert (list(lives(state).values()), state.stock["jaguar"]) == (["jaguar"], 3)
        assert (me.seeds, len(me.bag + me.play)) == (
            state.rules.values.uniques[me.uniques[0]].seed,
            10,
        )


def test_close_connection_keeps_the_animals_joined():
    art = "F.. F.. Fwo Fto Fwo F.. F.."
    assert set(offered(typed(solo(art, "3f 2f", 6), "tamarin pay"))) == {"a2", "a6"}
    assert len(offered(typed(solo(art, "1l", 6), "tree pay"))) == 4
    # The middle animal could not move without parting the other two.
    assert offered(typed(solo(art, "4c", 6), "relocate pay")) == ["skip", "a3", "a5"]
    assert typed(solo(art, "4c", 6), "relocate pay a3").tokens[3] == "a6"


@pytest.mark.parametrize(
    ("scenario", "art", "points"),
    [
        (3, "Fwo Fta Fta Fho", -120),
        (7, "Rfl Rfl Rfl Ftr Rfl", -15),
        (7, "Fot1 Fot1 Fwo Fta Fta", -10),
        (8, "--- Fwo F.. \n Ftr Fta Fot1 \n F.. Fot1", 6),
        (8, "--- F.. F.. F.. \n F.. Fta --- F.. \n F.. F.. F..", 3),
        (9, "F.. Ftr R.. M..", -3),
    ],
)
def test_a_scenarios_own_points(scenario, art, points):
    assert score_lines(solo(art, scenario=scenario))["Scenario"] == points


def test_exhausted_budget_starts_on_the_third_space_with_one_tile():
    me = GAME.begin(make_setup(GAME, 1, 1, {"scenario": "9"})).players[0]
    assert (me.tracks["tile"], len(me.jungle.land.cells), me.seeds) == (2, 7, 0)


def test_best_scene_says_how_many_seeds_a_cheap_card_gives():
    cheap = {"scenery": {name: {"cost": 6} for name in VALUES.defaults.scenery}}
    state = GAME.begin(make_setup(GAME, 1, 1, {"scenario": "4"}, cheap))
    story = take_turn(GAME, state, 0, "random", Chance(1)).story.public
    assert story.count("Gained 1 Seed from that card.") == 3
