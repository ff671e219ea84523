"""The 42 Scenery cards, mostly on a jungle with the counts of the rulebook's example."""

import pytest

from engine.games.amazonia.components.values import VALUES
from tests.engine.games.amazonia.positions import offered, position, score_lines, show, typed

# 42 hexes with 13 empty; 6 Birds, 7 Mammals, 3 Herptiles; 5 Trees, 2 Flowers; habitats of
# 13 (Forest), 10 (Marsh), 5 (River), 4 and smaller.
EXAMPLE = """
    Fot1 Fot1 Ftr  Ftr  Ftr  Ftr  Ftr
      Fot2 Fot2 Fwo  Fwo  Fma1 Fma2 R..
        Mja1 Mja1 Mta  Mta  Mma1 Mma2 R..
          Mja2 Mja2 Mto  Mig  Rfr  Rfl  R..
            Rto  Rfr  Rfl  F..  F..  F..  M..
              Rta  M..  M..  M..  R..  R..  M..
"""
AS_PRINTED = {
    "a-flock": 7, "baby-tamarins": 6, "baby-toucans": 4, "bustling-jungle": 7, "cold-blooded": 5,
    "compact-jungle": 9, "dense-forest": 5, "diversity": 16, "feathered-friends": 6, "flora": 0,
    "follow-up": 10, "fragments": 7, "froglets": 4, "full-jungle": 10, "giants-world": 10,
    "hatchers": 6, "hatchlings": 4, "in-the-forest": 0, "just-within": 10, "mammalia": 8,
    "near-the-flower": 6, "paws-and-claws": 6, "small-world": 7, "stream-mates": 0,
    "the-grand-river": 0, "the-vast-forest": 6, "tree-mates": 6, "trio": 9, "verdant": 4,
    "warm-blooded": 12,
}  # fmt: skip
WORKED_OUT = {
    "baby-macaws": 5,  # five Trees in its Forest
    "otter-pups": 9,  # a habitat of thirteen
    "jaguar-cubs": 12,  # the lower Jaguar has four neighbours
    "in-the-marsh": 6,  # eight Animals
    "surroundings": 12,  # six kinds about the first Macaw
    "scenic-route": 2,
    "seeds": 6,
    "waterfall": 12,  # one lead and three ties
}
ELSEWHERE = [
    ("baby-caimans", 3, "Rca1 Rca1 Rfl Rfl Rfl F.. Rfl Rca2 Rca2"),
    ("near-the-tree", 8, "--- Ftr Fwo \n Fta Ftr Fot1 Fot1"),
    ("surroundings", 10, "--- Ftr Mwo \n Rfl Mta Mja1 Mja1 \n Rfr"),
    ("jaguar-cubs", 15, "--- Mta Mta Mta \n Mfr Mja1 Mja1 Mfr \n Mto"),
    ("a-flock", 7, "Fwo Fwo Fwo Fto Fto Fma1 Fma1 Fma2 Fma2"),
    ("a-flock", 9, "Fwo " * 8 + "Fho"),
    ("flora", 5, "Rfl " * 5),
    ("stream-mates", 3, "Rfr Rfr Rca1 Rca1"),
    ("in-the-forest", 6, "Fta " * 6 + "Fma1 Rma1"),
    ("in-the-river", 6, "Rfr " * 6 + "Rca1 Rca1"),
    ("the-grand-river", 6, "R.. " * 12),
    ("the-thick-marsh", 6, "M.. " * 12 + "F.. M.. M.. M.."),
    ("full-jungle", 7, "M.. " * 14),
]


@pytest.mark.parametrize(("card", "points"), (AS_PRINTED | WORKED_OUT).items())
def test_a_card_on_the_example_jungle(card, points):
    state = position(EXAMPLE, scenery=(card,), seeds=2, tracks={"tile": 5})
    assert score_lines(state)["Scenery"] == points


@pytest.mark.parametrize(("card", "points", "art"), ELSEWHERE)
def test_a_card_on_a_jungle_of_its_own(card, points, art):
    assert score_lines(position(art, scenery=(card,)))["Scenery"] == points


def test_every_card_has_a_case_that_scores():
    scoring = [card for card, points in (AS_PRINTED | WORKED_OUT).items() if points]
    assert {*scoring, *(card for card, _, _ in ELSEWHERE)} == set(VALUES.defaults.scenery)


def test_tracks_and_seeds_score_as_in_the_example():
    lines = score_lines(position(EXAMPLE, seeds=2, tracks={"tile": 5, "tree": 5, "flower": 2}))
    assert [lines[name] for name in ("Terrain track", "Tree track", "Flower track", "Seeds")] == [
        0,
        6,
        2,
        2,
    ]


def test_waterfall_counts_only_tracks_that_nobody_leads_you_on():
    state = position(scenery=("waterfall",), tracks={"tree": 2})
    state.players[1].tracks.update(tile=1, tree=2, flower=1)
    assert score_lines(state)["Scenery"] == 6


def test_waterfall_alone_counts_the_two_tracks_that_black_comet_is_not_on():
    state = position(players=1, scenery=("waterfall",))
    state.comet.tracks.update(tree=1, flower=1)
    assert score_lines(state)["Scenery"] == 6


def test_a_fifth_card_replaces_one_of_the_four():
    four = ("trio", "flora", "scenic-route", "verdant")
    run = typed(show(position(play="4w 1w", scenery=four), "scenery", "froglets"), "froglets pay")
    assert sorted(offered(run)) == sorted(four)
    run.pick(run.find("flora"))
    assert run.state.players[0].scenery == ("trio", "scenic-route", "verdant", "froglets")
    assert run.state.decks["scenery"].discards == ("flora",)
    assert score_lines(run.state)["Scenery"] == 8
