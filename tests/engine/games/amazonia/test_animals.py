"""The 32 Base Animal cards. Cases named "example" rebuild the rulebook's worked examples."""

import pytest

from engine.games.amazonia.cards.card_text import title
from engine.games.amazonia.components.pieces import SPECIES
from tests.engine.games.amazonia.positions import lives, offered, position, score_lines, typed

# The card, what the case shows, its points, and the jungle with `/` between rows.
CASES = [
    ("woodpecker A", "example: three birds, two Trees", 8, "Fwo Ftr Fwo F.. Fwo Ftr"),
    ("woodpecker A", "the first free Tree is the wrong one", 8, "Ftr Fwo / Fwo Ftr"),
    ("woodpecker A", "Flowers are no use", 0, "Fwo Rfl"),
    ("woodpecker B", "a row of three", 6, "Fwo Ftr Mwo"),
    ("woodpecker B", "no plant", 0, "Fwo Fwo Fwo"),
    ("woodpecker C", "example: a shared Tree", 4 + 5, "Ftr Fwo Ftr Fwo Ftr / --- --- --- Ftr"),
    ("woodpecker C", "one Tree", 3, "Fwo Ftr"),
    ("woodpecker D", "one of three Forests has both", 4, "Fwo Ftr Fwo R.. Fwo R.. Ftr Mwo"),
    ("frog A", "example: one pair", 4, "Rfr Rfl"),
    ("frog A", "example: one Flower, two Frogs", 4, "Rfr Rfl Rfr"),
    ("frog B", "example: the third shape", 9, "Rfl Rfr Rfr / --- --- Rfl"),
    ("frog B", "example: a Frog and three Flowers", 3, "Rfl Rfr Rfl / --- --- Rfl"),
    ("frog C", "four Flowers", 5, "--- Rfl / Rfl Rfr Rfl / Rfl"),
    ("frog D", "example: four Rivers", 16, "Rfr Rfl F.. Rfr Rfl M.. Rfl Rfr F.. Rfr Rfl Rfr Rfl"),
    ("tamarin A", "example: six others", 12, "Mta Mta Mta Mwo Mwo Mfr Mto Mto Mma1 Fma1 Fwo"),
    ("tamarin B", "example", 4 + 5, "--- Mwo Ftr Ftr / Mwo Mta Mta Rfl / Mca1 Rca1 Mto"),
    ("tamarin C", "example", 3 + 5, "--- --- Ftr Mfr / --- Mta Mta Mfr / Mca1 Rca1"),
    ("tamarin C", "two Animals", 4, "Mwo Mta Mfr"),
    ("tamarin D", "example: two troops", 12 + 20, "Mta Rta Fta F.. Fta Rta Mta Rta Rta"),
    ("tamarin D", "example: seven habitats", 42, "Mta Rta Fta Mta Rta Fta Mta"),
    ("tamarin D", "one, two and five", 2 + 6 + 30, "Mta M.. Mta Rta R.. Fta Rta Fta Rta Fta"),
    *((f"toucan {letter}", "example: two", 8, "Fto Rto") for letter in "ABCD"),
    ("macaw A", "example", 10, "Mma1 Fma1 Ftr Ftr Ftr Ftr Ftr Fma2 Rma2 Ftr"),
    ("macaw B", "example: the third shape", 10, "Ftr Fma1 Rma1 / --- --- Rfl / --- --- Ftr"),
    ("macaw B", "example: a shape not on the card", 0, "Fma1 Rma1 / Ftr"),
    ("macaw B", "one Tree for two", 5, "Fma1 Fma1 Ftr Fma2 Fma2"),
    ("macaw C", "three pairs", 6, "Ftr Ftr Ftr Ftr Fwo Fma1 Mma1 Mta Mfr Rfr"),
    ("macaw D", "example: four plants, and one", 7, "Ftr Ftr Fma1 Rma1 Rfl Ftr R.. Ftr Fma2 Fma2"),
    ("macaw D", "example: merged", 16, "Ftr Ftr Fma1 Rma1 Rfl Ftr Rfl Ftr Fma2 Fma2"),
    ("macaw D", "example: eight", 18, "Ftr Ftr Fma1 Rma1 Rfl Rfl Rfl Rfl Fma2 Fma2 Ftr Ftr"),
    ("caiman A", "only its own River", 2, "Rfl Rfl Rca1 Fca1 Rfl"),
    ("caiman B", "example: with a Frog", 5, "Rfr Rca1 Mca1"),
    ("caiman B", "example: with an Otter", 7, "Rca1 Mca1 Mot1 / --- --- Mot1"),
    ("caiman B", "example: the third shape", 10, "Rca1 Mca1 Mto / --- --- Fto / --- --- Fwo"),
    (
        "caiman B",
        "example: no Caiman in it",
        0,
        "Mot1 Mot1 Mwo / --- --- Mot2 / Rca1 --- Mot2 / Rca1",
    ),
    ("caiman B", "half an Otter is no use", 0, "Rca1 Mca1 Mot1 Mot1"),
    ("caiman C", "example", 7, "Rfl Rfl Rfl Rfl Rfr Rfr Rca1 Mca1 Mta Mwo Mma1 Fma1 Fwo"),
    ("caiman D", "four joined Animals", 7 + 7, "Rca1 Mca1 Mta Mot1 Mot1 Rca2 Rca2 Rfr Rto Rfl Rfr"),
    ("otter A", "example: thirteen hexes", 18, "Fot1 Fot1 Fot2 Fot2 " + "F.. " * 9 + "R.. F.."),
    ("otter B", "example", 12, "Fma1 Rma1 Rot1 Rot1 Rot2 Rot2 Rfl Rfl Rto Rca1 Rca1 Rca2 Mca2"),
    ("otter B", "at most 15", 15, "Rot1 Rot1 " + "Rfl " * 16),
    ("otter C", "example", 10, "Rot1 Rot1 Rfl Rta Rto Rto Rar Rca1 Mca1 Mwo"),
    (
        "otter D",
        "example: four of six",
        12,
        "F.. F.. F.. F.. R.. R.. R.. R.. F.. / Mot1 Mot1 M.. M.. M.. M.. M.. M.. M.. /"
        "F.. F.. F.. F.. R.. R.. R.. R.. F..",
    ),
    (
        "jaguar A",
        "example: three and six",
        9 + 15,
        "Fot1 Fot1 --- --- Mta Mta / Mwo Mja1 Mja1 Mja2 Mja2 Mfr / --- Fma1 Fma1 Mto Mto",
    ),
    (
        "jaguar B",
        "example",
        12 + 9,
        "--- Rca1 Mca1 Ftr Rfl / Mto Mja1 Mja1 Mja2 Mja2 Fma1 Fma1 / Mto Rfl",
    ),
    (
        "jaguar C",
        "example: three pairs, and one for its neighbour",
        12 + 4,
        "--- Ftr Ftr Rfl / Rfl Mja1 Mja1 Mja2 Mja2 / Mta Mta Mca1 / --- Rca1",
    ),
    ("jaguar D", "example: surrounded", 15, "--- Ftr Ftr Rfl / Rfl Mja1 Mja1 Mta / Mta Mot1 Mot1"),
    ("jaguar D", "example: at the edge", 0, "--- Ftr Ftr Rfl / Rfl Mja1 Mja1 --- / Mta Mot1 Mot1"),
    ("jaguar D", "an empty hex", 0, "--- Ftr Ftr Rfl / Rfl Mja1 Mja1 M.. / Mta Mot1 Mot1"),
    ("jaguar D", "example: by another", 0, "--- Ftr Ftr Rfl / Rfl Mja1 Mja1 Mta / Mta Mja2 Mja2"),
]


@pytest.mark.parametrize(
    ("card", "_", "points", "art"), CASES, ids=[f"{c[0]}, {c[1]}" for c in CASES]
)
def test_a_card_scores(card, _, points, art):
    species, letter = card.split()
    assert score_lines(position(art.replace("/", "\n"), animals=letter))[title(species)] == points


def test_every_card_has_a_case_that_scores():
    assert {card for card, _, points, _ in CASES if points} == {
        f"{s} {c}" for s in SPECIES for c in "ABCD"
    }


def place_toucan(letter, art, line):
    state = position(art, "3f 2f 2w", animals=letter, bag="4c 4c 4c")
    return state.players[0], typed(state, f"toucan pay {line}")


def test_toucan_a_gains_its_hexs_bonus_twice():
    me, _ = place_toucan("A", "F+seed F..", "a1")
    assert me.seeds == 2


def test_toucan_b_gains_one_seed_for_two_trees_and_a_draw_for_a_flower():
    me, _ = place_toucan("B", "Ftr M.. Ftr \n Rfl", "a2 draw |")
    assert (me.seeds, me.play) == (1, ("4c",))


def test_toucan_c_gains_a_seed_in_a_forest_beside_its_hexs_draw():
    me, _ = place_toucan("C", "F+draw R..", "a1 draw |")
    assert (me.seeds, me.play) == (1, ("4c",))


def test_toucan_d_chooses_two_of_three_bonuses_on_empty_neighbours():
    art = "F+seed M.. F+draw R+seed \n R+compost Rfr+relocate"
    _, run = place_toucan("D", art, "a2")
    assert offered(run) == ["seed", "draw", "compost", "skip"]
    me, run = place_toucan("D", art, "a2 seed compost boat-2w")
    assert (me.seeds, me.boat, run.prompt.kind) == (1, ("2f", "3f"), "action")


def test_toucan_d_beside_one_bonus_gains_only_that():
    me, run = place_toucan("D", "F+seed M.. F..", "a2")
    assert (me.seeds, run.prompt.kind) == (1, "action")


def test_a_large_animal_lies_across_two_hexes_that_suit_it_and_gains_both_bonuses():
    art = "F.. R+seed M+seed M.. \n --- --- --- R.."
    assert set(offered(typed(position(art, "4f 4f 2f"), "jaguar pay"))) == {"a2", "a3", "a4", "b4"}
    assert set(offered(typed(position(art, "4f 4f 1w"), "otter pay"))) == {"a3", "a4"}
    state = position(art, "4f 4f 2f")
    typed(state, "jaguar pay a3 a2")
    assert (lives(state), state.players[0].seeds) == ({"a2+a3": "jaguar"}, 2)
    assert state.stock["jaguar"] == 2
