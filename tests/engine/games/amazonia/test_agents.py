"""The computer players' weights and evaluation."""

import pytest

from engine.agents import take_turn
from engine.chance import Chance
from engine.games.amazonia import GAME
from engine.games.amazonia.ai.evaluation import bag_features, player_features, turns_left
from engine.games.amazonia.ai.jungle_value import jungle_features
from engine.games.amazonia.ai.set_d import planned_points
from engine.games.amazonia.ai.weights import WEIGHTS, Weights
from engine.kit.values import read_data
from tests.engine.games.amazonia.positions import lives, position, show, typed

TABLE = read_data("engine.games.amazonia.ai", "weights.toml")
GROUPS = ("jungle", "bag", "player")


def features_of(group):
    state = position("Fwo Ftr F.. \n Rfr R.. M..", bag="1c 2l 3w 4f 2f 1l", seeds=2)
    me = state.players[0]
    return {
        "jungle": jungle_features(me.jungle.masks, state.rules.card_set, (), 5)[1],
        "bag": bag_features(me.bag),
        "player": player_features(state, me),
    }[group]


@pytest.mark.parametrize("group", GROUPS)
def test_each_weight_belongs_to_the_feature_of_its_name_however_the_rows_are_ordered(group):
    rows, features, chance = list(TABLE[group].items()), features_of(group), Chance(1)
    orders = [rows, [rows[1], rows[0], *rows[2:]], *(chance.shuffled(rows) for _ in range(5))]
    for order in orders:
        weights = Weights({**TABLE, group: dict(order)})
        for name in features:
            only_this = dict.fromkeys(features, 0) | {name: 1}
            fitted = [weights.weigh(group, turns, only_this) for turns in TABLE["turns"]]
            assert fitted == pytest.approx(TABLE[group][name])
        assert weights.weigh(group, 9, features) == WEIGHTS.weigh(group, 9, features)


@pytest.mark.parametrize("group", GROUPS)
def test_a_missing_or_an_extra_row_of_weights_is_refused(group):
    (first, _), *others = TABLE[group].items()
    for rows, culprit in ((dict(others), first), (TABLE[group] | {"luck": [1] * 4}, "luck")):
        with pytest.raises(ValueError, match=culprit):
            Weights({**TABLE, group: rows}).weigh(group, 5, features_of(group))


def test_weights_run_in_a_straight_line_between_columns_and_to_nothing_at_the_end():
    weights = Weights({"turns": [2, 6], "bag": {"fruit": [1.0, 5.0]}})
    assert [weights.weigh("bag", turns, {"fruit": 2}) for turns in (0, 1, 3, 6)] == [0, 1, 4, 10]


def test_the_last_turn_is_spent_on_the_most_points():
    # A Jaguar among three Animals scores 9, and two Woodpeckers could score only 4.
    state = position("Mto Mto Mto Ftr \n M.. M.. M..", "4f 4f 2f", players=1)
    state.round = 20
    after = take_turn(GAME, state, 0, "greedy", Chance(1)).state
    assert "jaguar" in lives(after).values()


def test_a_players_own_turn_does_not_change_how_many_are_thought_to_be_left():
    for players in (1, 2):
        state = position(play="4f 4f 2f", players=players)
        state.round = 10
        before = turns_left(typed(GAME.copy(state)).state, 0)
        typed(state, "jaguar pay c1 c2 end |")
        assert turns_left(state, 0) == before > 0


def plans(art):
    state = position(art, animals="D")
    return planned_points(state.players[0].jungle.masks, state.rules.card_set, 6)


def test_jaguar_d_is_worth_more_as_its_neighbours_fill():
    ring = "--- {} \n {} Mja1 Mja1 Ftr \n {}"
    filled = "Ftr Ftr Ftr"
    at_the_edge = plans(ring.format("--- F.. F..", "F..", filled))
    four_empty = plans(ring.format("F.. F.. F..", "F..", filled))
    one_empty = plans(ring.format(filled, "F..", filled))
    assert 0 < at_the_edge < four_empty < one_empty < 15
    # Once it is surrounded, its points are in the score.
    assert plans(ring.format(filled, "Ftr", filled)) == 0


def test_tamarin_d_is_worth_more_beside_empty_hexes_of_other_habitats():
    assert plans("R.. Fta M..") > plans("F.. Fta M..") > plans("F.. Fta Mto") == 0


def test_a_lacking_species_is_a_greater_risk_as_it_runs_out():
    def risk(otters, art="M.. M.."):
        state = position(art, players=1, scenario="3")
        state.stock["otter"] = otters
        return player_features(state, state.players[0])["species-at-risk"]

    assert risk(1) > risk(3) > risk(1, "Mot1 Mot1")


def test_a_renew_replaces_the_scenery_that_would_score_least():
    state = position("Mto Mto Mto Mto \n Fwo Fwo Fwo Fwo", players=1)
    state.round, state.comet.gifts = 19, ("renew",)
    # These would score 8, 0 and 8.
    run = typed(show(state, "scenery", "baby-toucans", "froglets", "hatchlings"))
    assert [option.token for option in GAME.shortlist(state, 0, run.prompt)] == ["s2"]
