"""Records that a release wrote play back to the results that it gave.

Each line of `fixtures/records-N/<game>.jsonl.xz` holds a `record` and its `result`. Together they
use every lobby option and player count of that release, and offer every listed token and alias.
"""

import json
import lzma
from collections import defaultdict
from pathlib import Path

import pytest

from engine.record import read_record, setup_of
from engine.run import Run
from tests.compatibility.promises import LISTS, assert_kept

FIXTURES = Path(__file__).parents[1] / "fixtures"
FIRST_RELEASE = LISTS[0]
GAMES = sorted({game for each in LISTS for game in each.get("moves", {})})


def records_of(game_id):
    for path in sorted(FIXTURES.glob(f"records-*/{game_id}.jsonl.xz")):
        for line in map(json.loads, lzma.decompress(path.read_bytes()).splitlines()):
            yield read_record(json.dumps(line["record"])), line["result"]


def play_back(record, offered):
    """Return a record's result, and note the aliases of each token on offer along the way."""
    game, setup = setup_of(record)
    state = game.begin(setup)
    for turn in record.turns:
        assert turn.seat in game.due(state)
        run = Run(game, state, turn.seat)
        run.reveal()
        for token in turn.move.split():
            chosen = run.find(token)
            for option in run.prompt.options:
                offered[option.token].update(option.aliases)
            run.pick(chosen)
            run.reveal()
        assert run.done, turn
    assert not game.due(state)
    view = game.view(state, None)
    return {
        "seed": setup.seed,
        "scores": [score.total for score in game.scores(view)],
        "placings": list(game.outcome(view).placings),
        "turns": len(record.turns),
    }


@pytest.mark.parametrize("game_id", GAMES)
def test_records_give_their_results_and_offer_every_listed_token_and_alias(game_id):
    offered = defaultdict(set)
    for record, result in records_of(game_id):
        assert play_back(record, offered) == result

    for each in LISTS:
        moves = each.get("moves", {}).get(game_id, {})
        assert_kept([token for token in moves.get("tokens", []) if token not in offered])
        for token, aliases in moves.get("aliases", {}).items():
            assert_kept([f"{alias}, for {token}" for alias in set(aliases) - offered[token]])


@pytest.mark.parametrize("game_id", FIRST_RELEASE["moves"])
def test_the_records_cover_every_mode_and_play_nearly_every_token(game_id):
    records = [record for record, _ in records_of(game_id)]
    used = {f"{game_id} {name}={value}" for r in records for name, value in r.settings.items()}
    assert used >= {line for line in FIRST_RELEASE["lobby_options"] if line.startswith(game_id)}
    fewest = 2 if game_id == "thornberrys" else 1
    assert {record.players for record in records} >= set(range(fewest, 5))

    tokens = set(FIRST_RELEASE["moves"][game_id]["tokens"])
    played = {token for record in records for turn in record.turns for token in turn.move.split()}
    assert len(tokens & played) >= 0.95 * len(tokens)
