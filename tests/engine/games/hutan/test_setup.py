from collections import Counter

import pytest

from engine.errors import BadSetting
from engine.games.hutan import GAME
from engine.games.hutan.components import DECK, LAYOUTS
from engine.games.hutan.grid import PLACES, QUARTERS, groups
from engine.games.hutan.layout import layout_of
from engine.settings import make_setup
from engine.simulate import turns
from tests.engine.games.hutan.positions import begin, offered, play, refusal


def test_the_first_layout_is_assembled_as_pictured():
    pictured = "~AABBB CDDEFF CDDEGG HHHIJJ ~HKI~J LLKMMM".split()  # noqa: SIM905
    regions = Counter()
    for space, (row, column) in PLACES.items():
        regions[pictured[row][column]] += space
    layout = layout_of(LAYOUTS["first"])
    assert layout.lakes == regions.pop("~")
    assert set(layout.areas) == set(regions.values())


def test_every_layout_has_each_board_once_three_lakes_and_whole_areas():
    drawn = [begin(seed=seed).rules.boards for seed in range(200)]
    for boards in [*LAYOUTS.values(), *drawn]:
        layout = layout_of(boards)
        assert sorted(board.split()[0] for board in boards) == ["blue", "pink", "red", "white"]
        assert (layout.lakes.bit_count(), layout.land.bit_count()) == (3, 33)
        for area in layout.areas:
            assert 2 <= area.bit_count() <= 5
            assert list(groups(area)) == [area]
            assert sum(bool(area & quarter) for quarter in QUARTERS) == 1
    assert len({board for boards in drawn for board in boards}) == 4 * 2 * 4


def test_the_deck_has_70_cards_and_treats_the_colours_alike():
    kinds = Counter("wild" if c == "wild" else (len(c), len(set(c))) for c in DECK)
    assert kinds == {"wild": 5, (2, 1): 15, (2, 2): 30, (3, 3): 20}
    assert Counter("".join(card for card in DECK if card != "wild")) == dict.fromkeys("rybgw", 30)


@pytest.mark.parametrize(
    ("players", "settings", "market", "rounds", "animals"),
    [
        (1, {}, 3, 18, 3),
        (2, {}, 3, 9, 2),
        (3, {}, 5, 9, 3),
        (4, {}, 7, 9, 3),
        (2, {"modification": "10"}, 5, 6, 2),
        (3, {"modification": "10"}, 8, 6, 3),
        (4, {"modification": "10"}, 11, 6, 3),
    ],
)
def test_a_game_has_the_rulebooks_cards_rounds_and_turn_order(
    players, settings, market, rounds, animals
):
    setup = make_setup(GAME, players, 5, settings)
    state = GAME.begin(setup)
    assert (len(state.market), state.supply) == (market, [animals] * 5)
    played, starter = list(turns(GAME, setup, ["random"] * players)), state.mover
    assert len(played) == 18 * players
    length = len(played) // rounds
    for start in range(0, len(played), length):
        runs = played[start : start + length]
        assert [run.seat for run in runs] == [(starter + n) % players for n in range(length)]
        assert [run.sealed is not None for run in runs[:-1]] == [False] * (length - 1)
        takers = [run.seat for run in runs if run.tokens[0] == "pangolin"]
        assert len(takers) == (players > 1)
        starter = takers[0] if takers else 0
    assert len(played[-1].state.discards) == market * rounds
    assert played[-1].state.round == rounds
    assert played[-1].sealed is None


def test_any_seat_may_start_and_holds_the_pangolin():
    states = [begin(4, seed) for seed in range(30)]
    assert {state.mover for state in states} == {0, 1, 2, 3}
    assert all(state.pangolin == state.mover for state in states)


def test_the_pangolin_joins_the_market_after_the_first_turn():
    state = begin(2, layout="first")
    state.market = ("rb", "yy", "gw")
    assert "only after the round's first turn" in refusal(state, "pangolin red c3")
    state = play(state, "rb c3 c4").state
    assert offered(state) == {"yy", "gw", "pangolin"}
    taken = play(state, "pangolin red c3").state
    assert "already been taken" in refusal(taken, "pangolin")
    state = play(state, "yy c3 c4").state
    assert offered(state) == {"gw", "pangolin"}
    assert offered(play(state, "gw d3 d4").state) == {"pangolin"}


def test_solo_has_no_pangolin_and_discards_the_other_two_cards():
    state = begin(1, layout="first")
    state.market, coming = ("rb", "yy", "gw"), state.deck[:3]
    assert "no Pangolin" in refusal(state, "pangolin")
    run = play(state, "yy c3 c4")
    assert run.gate.closing
    run.reveal()
    assert (sorted(run.state.discards), run.state.market) == (["gw", "rb", "yy"], coming)


@pytest.mark.parametrize(
    ("players", "settings", "cards"),
    [
        (2, {}, 0),
        (2, {"variant": "family"}, 0),
        (2, {"variant": "advanced"}, 5),
        (1, {}, 5),
        (1, {"variant": "core"}, 0),
        (1, GAME.daily, 5),
    ],
)
def test_ecosystem_cards_come_with_advanced_and_solo(players, settings, cards):
    assert len(set(begin(players, **settings).rules.ecosystems)) == cards


def test_all_24_ecosystem_cards_can_be_drawn():
    drawn = {card for seed in range(60) for card in begin(1, seed).rules.ecosystems}
    assert drawn == set(range(1, 25))


@pytest.mark.parametrize("players", [1, 3])
def test_a_scenario_fixes_the_cards_and_layout(players):
    rules = begin(players, scenario="N").rules
    assert rules.ecosystems == (12, 14, 18, 19, 23)
    assert rules.boards == ("blue circle NW", "pink square SE", "white circle SW", "red square NW")


@pytest.mark.parametrize(
    ("players", "settings", "reason"),
    [
        (2, {"scenario": "A", "layout": "first"}, "its own layout"),
        (2, {"scenario": "A", "layout": "random"}, "its own layout"),
        (2, {"scenario": "A", "variant": "core"}, "advanced variant"),
        (2, {"scenario": "A", "variant": "family"}, "advanced variant"),
        *((2, {"variant": "family", "modification": n}, "fertilizing") for n in (1, 2, 3)),
        (2, {"variant": "family", "modification": 6}, "minus points"),
        *((1, {"modification": n}, "two or more players") for n in (4, 5, 10)),
    ],
)
def test_options_that_clash_are_refused_with_the_reason(players, settings, reason):
    with pytest.raises(BadSetting, match=reason):
        begin(players, **settings)
