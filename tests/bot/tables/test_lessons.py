"""A lesson has a way on from any move, and is the same on every host."""

from dataclasses import replace

import pytest

from bot.storage import games
from bot.tables import lessons, moves
from engine.chance import Chance
from engine.games import GAME_IDS, find_game
from engine.lesson import read_lesson, script_of
from tests.bot.driver import ADA


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_random_moves_never_leave_the_script_or_reach_a_dead_end(driver, game_id):
    game, chance, answered = find_game(game_id), Chance(1), 0
    ada = replace(ADA, table_id=driver.do(lessons.open_lesson, ADA, game).id)
    while driver.table().live:
        progress = driver.do(lessons.progress, ada)
        if progress.made_other_move:
            answered += 1
            driver.do(lessons.retry, ada)
            again = driver.do(lessons.progress, ada)
            assert again.following and again.exercise is progress.exercise
            driver.do(lessons.demonstrate, ada)
        elif progress.panel.question:
            driver.do(moves.choose, ada, [chance.pick(progress.panel.prompt.options).token])
        else:
            driver.do(moves.confirm, ada)
    script = script_of(game)
    assert answered >= len(script.exercises) // 2
    assert driver.table().seats[0].score == script.exercises[-1].step.points


def test_a_hosts_values_change_a_new_game_but_not_the_lesson(driver):
    game = find_game("thornberrys")
    driver.config = replace(driver.config, overrides={game.id: {"race_rounds": 3}})
    lesson = driver.do(lessons.open_lesson, ADA, game)
    new = driver.do(lessons.play_new_game, ADA, game)
    rounds = [games.setup_of(driver.sql, t.id).values["race_rounds"] for t in (lesson, new)]
    assert rounds == [10, 3]


def test_a_person_has_one_lesson_in_each_game(driver):
    for _ in range(2):
        for game_id in GAME_IDS:
            driver.do(lessons.restart, ADA, find_game(game_id))
    assert len(games.all_of(driver.sql, ADA.user_id)) == len(GAME_IDS)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_lesson_can_be_read_and_tapped_through_in_its_time(game_id):
    """Allow 200 words a minute, and four seconds for each token."""
    lesson = read_lesson(find_game(game_id))
    texts = [lesson.ending, *(f"{s.teach} {s.task} {s.earned}" for s in lesson.steps)]
    tokens = sum(len(step.move.split()) for step in lesson.steps)
    assert len(" ".join(texts).split()) / 200 + tokens * 4 / 60 <= lesson.minutes
