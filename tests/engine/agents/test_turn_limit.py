"""The limit on a whole turn's search, in the real games."""

import pytest
from msgspec.structs import replace

from engine.agents import take_turn
from engine.agents.search import finish_turn
from engine.chance import Chance
from engine.games import GAME_IDS, find_game
from engine.games.amazonia import GAME as AMAZONIA
from engine.run import Draft, Run
from engine.settings import make_setup
from tests.engine.games.amazonia.positions import position

# Each step scores so much that every level buys all it can, whatever its weights.
TILE_TRACK = {
    "costs": [1] * 10,
    "points": list(range(9, 99, 9)),
    "bonuses": ["draw draw draw"] * 10,
}
CHEAP_TILES_THAT_DRAW = {"tracks": {"tile": TILE_TRACK}}


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_turn_of_many_reveals_keeps_to_one_limit(level, monkeypatch):
    state = position(play="1c " * 5, bag="1c 2c 2l 2w 2f " * 12, values=CHEAP_TILES_THAT_DRAW)
    picks, pick = [], Run.pick
    monkeypatch.setattr(Run, "pick", lambda run, option: picks.append(pick(run, option)))
    run = take_turn(AMAZONIA, state, 0, level, Chance(1))
    assert run.done
    assert len(run.seen) > 10
    # The margin is for finishing the line in hand, and for steps with only one option.
    assert len(picks) < 1.25 * AMAZONIA.efforts[level].turn_steps


@pytest.mark.parametrize("game_id", GAME_IDS)
@pytest.mark.parametrize("turn_steps", [0, 30])
def test_turns_end_with_little_or_no_search(game_id, turn_steps):
    game, chance = find_game(game_id), Chance(1)
    effort = replace(game.efforts["hard"], turn_steps=turn_steps)
    state = game.begin(make_setup(game, 2, 1))
    for _ in range(40):
        if due := game.due(state):
            run = finish_turn(game, state, due[0], Draft(), effort, chance)
            assert run.done
            state = run.state
