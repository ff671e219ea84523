"""Small points of the rules, and of what players are told about them."""

import pytest

from tests.engine.games.amazonia.table import lives, position, typed


@pytest.mark.parametrize(
    ("play", "line"),
    [
        ("3f 2f 2w", "toucan 3f+2f+2w a1"),
        ("3f 2f 2w", "toucan 2f 3f 2w a1"),
        ("3f 2f 1w 1c 2c", "toucan 3f+2f+1w+2c+1c a1"),
        ("3f 2f 1w 1c 2c", "toucan 1c 2c 1w 2f 3f a1"),
    ],
)
def test_five_fruit_and_two_water_pay_for_a_toucan_in_any_natural_order(play, line):
    state = position(play=play)
    typed(state, line)
    assert (lives(state), state.players[0].play) == ({"a1": "toucan"}, ())
