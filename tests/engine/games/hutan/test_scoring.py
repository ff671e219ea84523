import json
from pathlib import Path

import pytest

from engine.errors import BadFile, BadSetting
from engine.games.hutan import GAME
from tests.engine.games.hutan.positions import begin, forest, position

# Scored by the Board Game Arena adaptation.
REFERENCE = Path(__file__).with_name("reference_scores.jsonl").read_text().splitlines()
ALL_CARDS = ",".join(map(str, range(1, 25)))
# The rulebook gives only the subtotals of its example; this forest has them.
KIM = """
~  r+ y+ b+ b+ b*
.  w+ w+ r+ y+ y*
.  w+ w* .  g+ g
r+ r+ r+ b  y+ y
~  r* w+ b  ~  y
w  .  .  .  .  .
"""


def pad(text, layout="first", **flags):
    return GAME.score_pad.score(text, {"layout": layout, **flags})


def lines(pieces, **settings):
    return [points for _, points in GAME.scores(position(pieces, **settings))[0].lines]


@pytest.mark.parametrize("number", range(30))
def test_every_line_agrees_with_an_independent_scorer(number):
    expected = json.loads(REFERENCE[number])
    rows, layout = expected.pop("rows"), expected.pop("layout")
    core = sum(expected[line] for line in ("trees", "animals", "completed", "penalty"))
    total = core + sum(expected["ecosystems"].values())
    found, score = pad("\n".join(rows), layout, ecosystems=ALL_CARDS)
    assert found == {**expected, "total": total}
    assert score.total == total


def test_the_rulebooks_example_scores_75():
    assert pad(KIM)[0] == {
        "trees": 30,
        "animals": 27,
        "completed": 26,
        "penalty": -8,
        "ecosystems": {},
        "total": 75,
    }


def test_example_4_a_completed_area_of_three_scores_4():
    assert lines("d1,e1,f1:g") == [0, 0, 4, 0]


@pytest.mark.parametrize("pieces", ["d1:g", "d1,e1:g f1:r", "d1:g e1:r"])
def test_an_unfinished_or_mixed_area_costs_its_points_once(pieces):
    assert lines(pieces) == [0, 0, 0, -4]
    assert lines(pieces, variant="family") == [0, 0, 0, 0]
    assert lines(pieces, modification=6) == [0, 0, 0, -8]


def test_trees_score_in_a_spoiled_area_and_an_animal_is_not_a_tree():
    assert lines("d1:g+ e1:r+") == [4, 0, 0, -4]
    assert lines("d1,e1:g+ f1:g*") == [4, 6, 4, 0]


@pytest.mark.parametrize(
    ("pangolin", "placings"), [(0, (1, 4, 2, 3)), (1, (3, 4, 1, 2)), (3, (2, 4, 3, 1))]
)
def test_ties_go_by_the_order_of_one_more_round(pangolin, placings):
    state = position(players=4)
    state.forests[1], state.pangolin, state.mover = forest("d1:g"), pangolin, None
    assert GAME.outcome(state).placings == placings
    assert f"{{{pangolin}}}, who took the Pangolin last" in GAME.outcome(state).note


def test_solo_ranks_are_higher_with_ecosystem_cards():
    state = position(players=1, variant="core")
    assert GAME.outcome(state).note == "The first solo rank is at 50 points."
    assert GAME.outcome(begin(1)).note == "The first solo rank is at 80 points."
    # Areas of 4, 4, 3 and 3, each with an Animal: 20 + 30 + 20.
    state.forests[0] = forest("b2,c2,b3,a4,b4,c4,d1,e1,d6,e6:r+ c3,b5,f1,f6:r*")
    assert GAME.outcome(state).note == "Solo rank 3 of 5: Outstanding! The next is at 80 points."


@pytest.mark.parametrize(
    "rewrite",
    [
        str.upper,
        lambda text: text.replace(" ", ""),
        lambda text: text.replace("\n", "\r\n\r\n"),
        lambda text: text.replace(" ", "\t"),
        lambda text: "\n".join(", ".join(line.split()) for line in text.splitlines()),
        lambda text: "\ufeff" + text.replace("+", " +").replace(" ", "\u00a0"),
    ],
)
def test_the_score_pad_forgives_case_and_spacing(rewrite):
    assert pad(rewrite(KIM), " FIRST")[0] == pad(KIM)[0]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("y+ y*", "x+ y*", r"Row 2, space 5 \(E2\): “x\+” is not a space"),
        ("w  .  .", "w  .+ .", r"Row 6, space 2 \(B6\)"),
        ("w  .  .", "w++ .  .", r"Row 6, space 2 \(B6\)"),
        ("~  r+", ".  r+", r"Row 1, space 1 \(A1\): this layout has a lake"),
        ("w  .  .", "w  ~  .", r"Row 6, space 2 \(B6\): this layout's lakes are at A1 A5 E5"),
        ("w  .  .", "w  .", "Row 6, space 6 is missing"),
        ("w  .  .", "w  . . .", "Row 6, space 7 is one too many"),
        ("w  .  .  .  .  .", "", "Row 6 is missing"),
        ("w  .  .  .  .  .", "......\n......", "Row 7 is one too many"),
        ("b+ b+ b*", "b* b+ b*", r"Row 1, space 6 \(F1\): the Area D1 E1 F1 already has"),
        ("b+ b+ b*", "b  b+ b*", r"Row 1, space 6 \(F1\): an Animal needs"),
        ("b+ b+ b*", "r+ b+ b*", r"Row 1, space 6 \(F1\): an Animal needs"),
        (KIM, "", "Row 1 is missing"),
        pytest.param(KIM, "." * 20_000, "20000 characters", id="huge"),
    ],
)
def test_a_wrong_forest_names_the_row_and_space(old, new, fault):
    with pytest.raises(BadFile, match=fault):
        pad(KIM.replace(old, new, 1))


@pytest.mark.parametrize(
    ("flags", "fault"),
    [
        ({"layout": "random"}, "no layout"),
        ({"ecosystems": "25"}, "from 1 to 24"),
        ({"ecosystems": "0"}, "from 1 to 24"),
        ({"ecosystems": "1,two"}, "“two”"),
        ({"ecosystems": "3,3"}, "twice"),
    ],
)
def test_the_score_pad_refuses_unknown_layouts_and_cards(flags, fault):
    with pytest.raises(BadSetting, match=fault):
        pad(KIM, **flags)
