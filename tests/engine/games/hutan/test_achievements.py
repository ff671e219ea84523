from collections import Counter

import pytest
from msgspec.structs import replace

from engine.games.hutan import GAME
from tests.engine.games.hutan.positions import begin, everywhere_but, forest, position

TWOS = ["b1,c1", "a2,a3", "d2,d3", "e2,f2", "e3,f3", "d4,d5", "c5,c6", "a6,b6"]
THREES, FOURS = ["d1,e1,f1", "e4,f4,f5", "d6,e6,f6"], ["b2,c2,b3,c3", "a4,b4,c4,b5"]
LAND = everywhere_but().split(",")
SHORES = "b1,a2,b2,a4,b4,b5,a6,b6,d4,e4,f4,d5,f5,d6,e6"


def flowers(areas, colours="r" * 13):
    return " ".join(f"{area}:{colour}" for area, colour in zip(areas, colours, strict=False))


def homes(areas, colours="r" * 13):
    """Perfect Habitats, with the Animal on each one's first space."""
    pairs = zip(areas, colours, strict=False)
    return " ".join(f"{area[:2]}:{colour}* {area[3:]}:{colour}+" for area, colour in pairs)


def trees(count):
    return f"{','.join(LAND[:count])}:r+"


def earned(pieces, rival="", cards=(), players=2, **settings):
    state = position(pieces, players=players, **settings)
    state.forests[1:] = [forest(rival)] * (players - 1)
    state.rules, state.mover, state.pangolin = replace(state.rules, ecosystems=cards), None, 0
    return GAME.earned(state, 0)


def test_there_are_50_and_only_challenges_are_chosen():
    kinds = Counter((each.kind, each.chosen) for each in GAME.achievements)
    assert kinds == {
        ("Scenarios", False): 14,
        ("Challenges", True): 26,
        ("Modifications", False): 10,
    }
    assert len({each.key for each in GAME.achievements}) == 50


@pytest.mark.parametrize(
    ("number", "enough", "short"),
    [
        (4, trees(15), trees(14)),
        (5, trees(20), trees(19)),
        (6, flowers(FOURS + THREES + TWOS[:1]), flowers(FOURS + THREES)),
        (7, flowers(FOURS + THREES + TWOS[:3]), flowers(FOURS + THREES + TWOS[:2])),
        (8, homes(FOURS + TWOS[:3]), homes(FOURS + TWOS[:2])),
        (9, homes(FOURS + TWOS[:4]), homes(FOURS + TWOS[:3])),
        (16, homes(TWOS[:5], "rybgw"), homes(TWOS[:5], "rybgg")),
        (17, homes(TWOS[:6]), homes(TWOS[:5])),
        (18, homes(["d2,d3", "e2,f2"], "rb"), homes(["d2,d3", "e3,f3"], "rb")),
        (19, homes(["d2,d3", "e2,f2"], "rr"), homes(["d2,d3", "e2,f2"], "rb")),
        (20, homes(["d2,d3", "e2,f2", "e3,f3"]), homes(["d2,d3", "e2,f2", "f3,e3"])),
        (21, "b2,c2,c3:r+", "b2,c3:r+ c2:r"),
        (21, "b2:r+", ""),
        (22, flowers(TWOS[:4]), flowers(TWOS[:4], "rrrb")),
        (23, flowers(TWOS + FOURS, "rybgw" * 2), flowers(TWOS + FOURS, "rybgwrybgg")),
        (24, f"{SHORES}:r f6:b+", f"{SHORES}:r"),
        (25, f"{SHORES}:r+ f6:r*", f"{SHORES}:r+ f6:r"),
        (26, f"{everywhere_but()}:r", f"{everywhere_but('c3')}:r"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_challenge_is_met_only_by_enough(number, enough, short):
    assert f"challenge-{number}" in earned(enough)
    assert f"challenge-{number}" not in earned(short)


def test_the_score_challenges():
    # All 13 Areas complete are 40. With card 6, each red Tree is 4.
    def met(count):
        keys = earned(f"{everywhere_but()}:r {trees(count)}", cards=(6,))
        return [number for number in (1, 2, 3) if f"challenge-{number}" in keys]

    counts = (14, 15, 22, 23, 29, 30)
    assert [met(count) for count in counts] == [[], [1], [1], [1, 2], [1, 2], [1, 2, 3]]


@pytest.mark.parametrize(("number", "count"), [(10, 10), (11, 15)])
def test_the_ecosystem_challenges_need_the_points_from_one_card(number, count):
    assert f"challenge-{number}" in earned(trees(count), cards=(6,))
    assert f"challenge-{number}" not in earned(trees(count - 1), cards=(6, 15))


@pytest.mark.parametrize(
    ("number", "rival", "met"),
    [
        (12, homes(TWOS[:2]), True),
        (12, homes(TWOS[:1]), True),
        (12, "", False),
        (13, "b1,c1:r+", True),
        (13, "b1:r+", True),
        (13, "", False),
        (14, "", True),
        (14, "b1:r", True),
        (14, "d1:r", False),
        *((number, homes(TWOS[:5]), False) for number in (12, 13, 14)),
    ],
)
def test_winning_with_the_fewest_or_most(number, rival, met):
    # One Animal, one Tree and −2, for 17 points.
    mine = f"{homes(TWOS[:1])} {flowers(FOURS)} a6:b"
    assert (f"challenge-{number}" in earned(mine, rival)) is met


def test_the_winning_challenges_are_not_for_solo_and_need_real_minus_points():
    winning = {"challenge-12", "challenge-13", "challenge-14"}
    assert not winning & set(earned("b1:r", players=1))
    assert winning - set(earned(flowers(FOURS))) == {"challenge-14"}


def test_an_animal_in_an_area_of_five():
    # Scenario J's top left board is the red square: A1 B1 C1 A2 A3 is one Area.
    state = begin(1, scenario="J")
    state.forests[0] = forest(homes(["a1,b1,c1,a2,a3"]))
    assert "challenge-15" in GAME.earned(state, 0)
    assert "challenge-15" not in earned(homes(FOURS))


def test_a_scenario_needs_its_target_but_not_a_win():
    # Scenario A's target is 75. Its cards are put aside, so 13 Areas are 40 and a Tree 2.
    def result(count):
        state = position(f"{everywhere_but()}:r {trees(count)}")
        state.rules, state.forests[1] = replace(state.rules, scenario="A"), forest(trees(33))
        return "scenario-a" in GAME.earned(state, 0), GAME.outcome(state).note

    assert result(18) == (True, "Scenario A's target of 75 was reached by {0}, {1}.")
    assert result(17) == (False, "Scenario A's target of 75 was reached by {1}.")


def test_playing_a_modification_earns_it():
    assert earned("", trees(33), modification=9) == ["modification-9"]
    assert earned("", trees(33)) == []
