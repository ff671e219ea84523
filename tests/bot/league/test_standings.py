import pytest

from bot.storage.league_models import Entrant, League, Match, Result
from bot.tables.league.standings import champions, names, points_for, standings


def league_of(count, *tables):
    """Each table lists (entrant, score), the winner first."""
    matches = [
        Match(
            number,
            1,
            tuple(entrant for entrant, _ in table),
            "played",
            results=tuple(Result(place, score) for place, (_, score) in enumerate(table, 1)),
        )
        for number, table in enumerate(tables, 1)
    ]
    return League(
        id=1, guild_id=1, channel_id=1, organiser_id=1, name="Cup", game="hutan", settings={},
        table_size=2, remind_every=0, deadline=1, created_at=0, matches=matches,
        entrants=[Entrant(n + 1, f"P{n}", f"p{n}") for n in range(count)],
    )  # fmt: skip


def beats(winner, loser, score=1):
    return [(winner, score), (loser, 0)]


def order(league):
    return [(row.place, row.entrant) for row in standings(league)]


@pytest.mark.parametrize(
    ("placings", "points"),
    [
        ([1, 2], [6, 0]),
        ([1, 1], [3, 3]),
        ([2, 1, 3], [3, 6, 0]),
        ([1, 1, 3], [4.5, 4.5, 0]),
        ([1, 2, 3, 4], [6, 4, 2, 0]),
        ([1, 2, 2, 4], [6, 3, 3, 0]),
        ([1], [6]),
    ],
)
def test_points(placings, points):
    results = [Result(placing) for placing in placings]
    assert [points_for(result, results) for result in results] == points


def test_head_to_head_comes_before_opponents_and_score():
    # 0 and 1 have two wins each. 0 has the stronger opponents and the higher score, but lost to 1.
    league = league_of(5, beats(1, 0), beats(0, 2, 50), beats(0, 2), beats(1, 3), beats(2, 4))
    assert order(league)[:2] == [(1, 1), (2, 0)]


def test_opponents_points_come_before_score():
    # 0 and 1 have two wins each and have not met. Only 1 beat someone who has a win.
    league = league_of(5, beats(0, 3, 50), beats(0, 4), beats(1, 2), beats(1, 4), beats(2, 3))
    assert order(league)[:2] == [(1, 1), (2, 0)]


def test_score_settles_a_circle_of_wins():
    league = league_of(3, beats(0, 1, 5), beats(1, 2, 9), beats(2, 0, 7))
    assert order(league) == [(1, 1), (2, 2), (3, 0)]


def test_those_level_on_everything_share_the_title():
    league = league_of(4, beats(0, 1), beats(2, 3))
    assert order(league) == [(1, 0), (1, 2), (3, 1), (3, 3)]
    assert [row.entrant for row in champions(league)] == [0, 2]


def test_someone_who_withdrew_comes_last_and_nobody_wins_without_a_point():
    league = league_of(3, beats(0, 1))
    league.entrants[0].withdrawn = True
    assert order(league)[-1] == (3, 0)
    assert champions(league) == []


def test_namesakes_are_told_apart():
    league = league_of(3)
    league.entrants[1].name = "P0"
    assert names(league) == ["P0 (p0)", "P0 (p1)", "P2"]
