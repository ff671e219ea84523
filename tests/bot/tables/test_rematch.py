import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from bot.storage import games, maintenance
from bot.tables import opening, privacy, seats, votes
from tests.bot.driver import ADA, BEN, CLEO, MODERATOR, TableDriver

FORMAT_1 = Path(__file__).parents[2] / "fixtures" / "format-1" / "canopy.db"


def test_a_rematch_keeps_the_computer_players_but_not_those_that_replaced_people(driver):
    driver.start(ADA, BEN, CLEO, computers=["easy"])
    driver.do(seats.resign, BEN)
    driver.do(privacy.forget, CLEO)
    driver.sql.execute("UPDATE seats SET name = 'Any name' WHERE agent = 'easy'")
    driver.do(votes.abandon, MODERATOR)
    driver.do(opening.rematch, ADA)
    seated = [(seat.name, seat.agent) for seat in driver.table(2).seats]
    assert seated == [("Ada", None), ("Any name", "easy")]


def test_a_format_1_game_is_rematched_without_the_seat_of_a_deleted_player(tmp_path):
    path = Path(shutil.copy(FORMAT_1, tmp_path))
    with closing(maintenance.connect(path)) as sql:
        # Game 5 is finished. Give it each kind of computer seat, as format 1 stored them.
        sql.execute("DELETE FROM seats WHERE game_id = 5 AND number > 0")
        for row in ((1, "Former player", "normal"), (2, "Fern (hard bot)", "hard")):
            sql.execute(
                "INSERT INTO seats SELECT 5, ?, NULL, ?, '', ?, 0, 1, 0, NULL, 0, draft, NULL,"
                " 0, 2, '[]', game_status FROM seats WHERE game_id = 5 AND number = 0",
                row,
            )
    maintenance.prepare(path)
    with closing(maintenance.connect(path)) as sql:
        TableDriver(sql).do(opening.rematch, replace(ADA, channel_id=999, table_id=5))
        assert games.live_in(sql, 999).names == ["Ada", "Fern (hard bot)"]
