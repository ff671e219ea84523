from collections import Counter
from itertools import combinations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.tables.league.pairing import round_robin, swiss_length, swiss_round, table_sizes
from engine.chance import Chance


def meetings(tables):
    return Counter(frozenset(pair) for table in tables for pair in combinations(table, 2))


def repeats(tables):
    return sum(times - 1 for times in meetings(tables).values())


def spread(counts, players):
    return max(counts[each] for each in players) - min(counts[each] for each in players)


@pytest.mark.parametrize(
    ("count", "size", "sizes"),
    [(10, 4, [4, 3, 3]), (5, 4, [3, 2]), (7, 3, [3, 2, 2]), (3, 4, [3]), (8, 4, [4, 4])],
)
def test_tables_are_as_full_and_even_as_they_can_be(count, size, sizes):
    assert table_sizes(count, size) == sizes


@pytest.mark.parametrize("size", [2, 3, 4])
@pytest.mark.parametrize("count", range(3, 9))
def test_a_round_robin_is_complete_and_even(count, size):
    rounds = round_robin(count, size)
    tables = [table for tables in rounds for table in tables]
    for each in rounds:
        seated = [player for table in each for player in table]
        assert len(set(seated)) == len(seated) >= count - (size == 2)
    assert all(2 <= len(table) <= size for table in tables)
    assert len(meetings(tables)) == count * (count - 1) // 2
    assert spread(Counter(player for table in tables for player in table), range(count)) == 0
    assert spread(Counter(table[0] for table in tables), range(count)) <= 1
    assert size > 2 or repeats(tables) == 0


@pytest.mark.parametrize(("count", "size", "rounds"), [(8, 4, 3), (8, 3, 4), (7, 3, 5), (5, 3, 3)])
def test_a_round_robin_of_larger_tables_has_the_fewest_rounds_possible(count, size, rounds):
    """Worked out as the pairs to cover, over the pairs that one round holds."""
    assert len(round_robin(count, size)) == rounds


@pytest.mark.parametrize(("count", "rounds"), [(9, 4), (16, 4), (17, 6), (18, 5), (64, 6)])
def test_swiss_rounds_find_one_winner_and_an_even_number_of_byes(count, rounds):
    assert swiss_length(count, 2) == rounds


@given(count=st.integers(9, 64), size=st.integers(2, 4), seed=st.integers(0, 2**32))
@example(count=64, size=2, seed=1)
@example(count=9, size=2, seed=1)
@settings(max_examples=60, deadline=None, derandomize=True)
def test_swiss_rounds_are_fair_whatever_the_results(count, size, seed):
    chance, points, history = Chance(seed), dict.fromkeys(range(count), 0.0), []
    for _ in range(swiss_length(count, size)):
        tables = swiss_round(points, history, size)
        assert sorted(player for table in tables for player in table) == list(range(count))
        assert sorted(map(len, tables), reverse=True) == table_sizes(count, size)
        history += tables
        for table in tables:
            for beaten, player in enumerate(chance.shuffled(table)):
                points[player] += 6 * beaten / (len(table) - 1) if table[1:] else 3
    byes = [table for table in history if len(table) == 1]
    assert len(set(byes)) == len(byes)
    # Fewer than 20 can't always fill four or five rounds at tables of 4 without a repeat.
    assert repeats(history) == 0 or (size == 4 and count < 20)
    for player in points:
        mine = [table for table in history if player in table and table[1:]]
        fair_share = sum(1 / len(table) for table in mine)
        assert abs(sum(table[0] == player for table in mine) - fair_share) <= 1.25


def every_pairing(players):
    if not players:
        yield []
    for other in players[1:]:
        for rest in every_pairing([each for each in players[1:] if each != other]):
            yield [(players[0], other), *rest]


@given(st.sets(st.sampled_from(list(combinations(range(8), 2))), min_size=14))
@settings(max_examples=40, deadline=None, derandomize=True)
def test_no_pairing_has_fewer_repeats(met):
    history, points = sorted(met), {player: 6.0 * (player % 3) for player in range(8)}
    fewest = min(repeats(history + each) for each in every_pairing(list(points)))
    assert repeats(history + swiss_round(points, history, 2)) == fewest


def test_winners_meet_winners_and_the_last_has_the_bye():
    tables = swiss_round({0: 12, 1: 6, 2: 12, 3: 0, 4: 6}, [], 2)
    assert [set(table) for table in tables] == [{0, 2}, {1, 4}, {3}]


def test_nobody_has_a_second_bye_before_the_others_have_one():
    assert (1,) in swiss_round({0: 12, 1: 6, 2: 0}, [(2,)], 2)
