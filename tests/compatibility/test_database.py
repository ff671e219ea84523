"""What a release wrote opens whole and plays on. The fixtures are never regenerated.

The database holds games 1-4, one of each title in mid-turn; 5, finished; and 6, a lobby.
`expected.json` is what that release said of them.
"""

import json
import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from bot.cli import main
from bot.storage import maintenance, people
from bot.tables import lobby, moves, stats, viewing
from bot.tables.transaction import game_of, unpack
from engine.record import read_record, replay
from tests.bot.driver import ADA, CLEO, Club

FOLDER = Path(__file__).parents[1] / "fixtures" / "format-1"
EXPECTED = json.loads((FOLDER / "expected.json").read_text())


@pytest.fixture
def club(tmp_path):
    path = Path(shutil.copy(FOLDER / "canopy.db", tmp_path))
    maintenance.prepare(path)
    with closing(maintenance.connect(path)) as sql:
        yield Club(sql)


@pytest.mark.parametrize("game", EXPECTED["results"])
def test_a_record_replays_to_the_same_result(game, capsys):
    assert main(["replay", str(FOLDER / f"{game}-1.json"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == EXPECTED["results"][game]


@pytest.mark.parametrize(("table_id", "draft"), list(enumerate(EXPECTED["drafts"].values(), 1)))
def test_a_game_in_mid_turn_plays_to_its_end(club, table_id, draft):
    mover, turn = replace(club.due(table_id), table_id=table_id), club.table(table_id).turn
    panel = club.do(moves.open_panel, mover)
    assert list(panel.seat.draft.tokens) == draft and len(panel.so_far) >= len(draft)
    assert "turn 1 of" in club.do(viewing.look_back, mover, 1)[0].caption

    table = club.finish(table_id)
    record = read_record(club.do(viewing.export, mover)[1].decode())
    assert record.turns[turn].move.split()[: len(draft)] == draft
    *_, state = replay(record)
    assert state == unpack(game_of(table), table.state)


def test_results_preferences_lobbies_and_unsent_posts_survive(club):
    assert {post.kind for post in club.posts()} == {"end", "lobby"}
    [standing] = club.do(stats.standings, ADA, ADA.user_id)
    assert standing.tally.wins == 1 and standing.rating > 1000
    assert people.get(club.sql, ADA.user_id).quiet == (22 * 60, 8 * 60)
    club.do(lobby.start, replace(CLEO, channel_id=20))
    assert (club.table(6).status, club.table(6).settings) == ("playing", {"variant": "family"})
