"""What the computer players must see."""

from engine.agents import take_turn
from engine.chance import Chance
from engine.games.amazonia import GAME
from engine.games.amazonia.ai.evaluation import bag_features, player_features, turns_left
from engine.games.amazonia.ai.jungle_value import jungle_features
from engine.kit.values import read_data
from tests.engine.games.amazonia.positions import lives, position, typed


def test_every_sign_has_a_weight():
    state, weights = position(), read_data("engine.games.amazonia.ai", "weights.toml")
    me = state.players[0]
    features = {
        "jungle": jungle_features(me.jungle.masks, state.rules.card_set, (), 5)[1],
        "bag": bag_features(me.bag),
        "player": player_features(me),
    }
    assert {group: len(weights[group]) for group in features} == {
        g: len(s) for g, s in features.items()
    }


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
