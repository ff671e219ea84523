"""A host's overrides of the house values."""

import pytest

from engine.errors import BadFile
from engine.games.thornberrys import GAME
from engine.settings import make_setup
from engine.simulate import final_state
from tests.engine.games.thornberrys.positions import album, movers, play


def test_a_game_is_played_with_its_overrides():
    overrides = {
        "die": [2, 3, 4, 5, 6, "compass"],
        "home": "m3",
        "photos": {"lion": "G3"},
        "cards": {"steal": 0, "collect": 4},
    }
    setup = make_setup(GAME, 2, 1, overrides=overrides)
    state = GAME.load(GAME.save(GAME.begin(setup)))
    assert (movers(state), state.deck.count("collect")) == ("m3 m3", 4)
    assert any("on G3" in topic.text for topic in GAME.topics(state) if topic.title == "Lion")
    state.seat, state.roll = 0, 6
    play(state, "g3")
    assert album(state, 0) == ["lion"]
    assert final_state(GAME, setup, ["greedy"] * 2).untaken == 0


@pytest.mark.parametrize(
    ("overrides", "reason"),
    [
        ({"die": [1, 2, 3]}, "die"),
        ({"die": [1, 2, 3, 5, 9, "compass"]}, "die"),
        ({"die": [5, 5, 5, 5, 5, "compass"]}, "one other number"),
        ({"race_rounds": 0}, "race_rounds"),
        ({"home": "Z9"}, "home must be a space"),
        ({"photos": {"lion": 4}}, "photos.lion must be a space"),
        ({"photos": {"lion": "I5"}}, "marks.africa and photos.lion are both on I5"),
        ({"photos": {"yeti": "K2"}}, "no value"),
        ({"cards": {"steal": 3}}, "add up to 12, not 13"),
        ({"cards": {"steal": "two"}}, "cards.steal must be a whole number"),
        ({"cards": {"north-america": 0, "steal": 3}}, "cards.north-america"),
    ],
)
def test_a_bad_override_is_named(overrides, reason):
    with pytest.raises(BadFile, match=reason):
        GAME.values(overrides)
