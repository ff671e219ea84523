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
from bot.storage import games, maintenance, people
from bot.tables import lobby, moves, stats, viewing
from bot.tables.transaction import game_of, unpack
from engine.record import read_record, replay
from tests.bot.driver import ADA, CLEO, TableDriver

FOLDER = Path(__file__).parents[1] / "fixtures" / "format-1"
EXPECTED = json.loads((FOLDER / "expected.json").read_text())


@pytest.fixture
def driver(tmp_path):
    path = Path(shutil.copy(FOLDER / "canopy.db", tmp_path))
    maintenance.prepare(path)
    with closing(maintenance.connect(path)) as sql:
        yield TableDriver(sql)


@pytest.mark.parametrize("game", EXPECTED["results"])
def test_a_record_replays_to_the_same_result(game, capsys):
    assert main(["replay", str(FOLDER / f"{game}-1.json"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == EXPECTED["results"][game]


@pytest.mark.parametrize(("table_id", "draft"), list(enumerate(EXPECTED["drafts"].values(), 1)))
def test_a_game_in_mid_turn_plays_to_its_end(driver, table_id, draft):
    mover, turn = replace(driver.due(table_id), table_id=table_id), driver.table(table_id).turn
    panel = driver.do(moves.open_panel, mover)
    assert list(panel.seat.draft.tokens) == draft
    assert "turn 1 of" in driver.do(viewing.past_turn, mover, 1)[0].caption

    table = driver.finish(table_id)
    record = read_record(driver.do(viewing.export, mover)[1].decode())
    assert record.turns[turn].move.split()[: len(draft)] == draft
    *_, state = replay(record)
    assert state == unpack(game_of(table), table.state)


@pytest.mark.parametrize("table_id", range(1, 5))
def test_a_released_game_keeps_rules_version_1_under_newer_rules(driver, table_id, monkeypatch):
    table = driver.table(table_id)
    game = game_of(table)
    monkeypatch.setattr(game, "rules_version", game.rules_version + 1)
    assert games.setup_of(driver.sql, table_id).rules_version == 1
    assert unpack(game, table.state).rules_version == 1
    record = read_record((FOLDER / f"{game.id}-1.json").read_text())
    assert next(replay(record)).rules_version == 1


def test_results_preferences_lobbies_and_unsent_posts_survive(driver):
    assert {post.kind for post in driver.posts()} == {"end", "lobby"}
    [standing] = driver.do(stats.standings, ADA, ADA.user_id)
    assert standing.tally.wins == 1 and standing.rating > 1000
    assert people.get(driver.sql, ADA.user_id).quiet == (22 * 60, 8 * 60)
    driver.do(lobby.start, replace(CLEO, channel_id=20))
    assert (driver.table(6).status, driver.table(6).settings) == ("playing", {"variant": "family"})
