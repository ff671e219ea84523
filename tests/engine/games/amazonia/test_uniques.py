"""The eight Unique Animals: where each may go, and its power."""

import pytest

from engine.games.amazonia.turn.placement_rules import open_sites
from tests.engine.games.amazonia.positions import lives, offered, position, show, tokens_of, typed

SEEDY_TILE = "F FFFRRR 2:seed 5:compost"


@pytest.mark.parametrize(
    ("name", "art", "sites"),
    [
        ("dolphin", "Fwo R.. R.. Fta R.. R.. Ftr", ["a2+a3"]),
        ("dolphin", "R.. R.. \n Fot1 Fot1", []),
        ("anaconda", "Fwo R.. M.. Fta M.. F.. Fta", ["a2+a3"]),
        ("anteater", "Ftr Ftr Ftr Ftr Ftr F.. R.. Rfl F.. F.. F.. F.. F..", ["a6+a7"]),
        ("hoatzin", "Ftr M.. Rfl R.. Rfl", ["a2"]),
        ("iguana", "Ftr R.. Ftr F.. Rfl", ["a2"]),
        ("armadillo", "Mta " * 6 + "M.. " + "Rfl " * 5 + "R..", ["a7"]),
        ("turtle", "Rfl " * 5 + "R.. F.. R.. R.. R.. R.. R..", ["a6"]),
        ("sloth", "F.. Ftr Fma1 Rma1 F.. Ftr", ["a1"]),
    ],
)
def test_where_it_may_go(name, art, sites):
    state = position(art, uniques=(name,))
    grown = state.players[0].jungle
    assert [grown.name_of(site) for site in open_sites(grown, state.rules.card_set, name)] == sites


def test_it_is_free_and_its_power_starts_once_it_is_placed():
    state = position("Ftr M+seed Rfl F..", uniques=("hoatzin",))
    assert offered(typed(state)) == ["hoatzin", "more", "end"]
    typed(state, "hoatzin a2 tree free a4")
    assert (lives(state)["a2"], lives(state)["a4"], state.players[0].seeds) == (
        "hoatzin",
        "tree",
        1,
    )


def test_it_cannot_be_relocated():
    run = typed(position("Fho Fta F..", "4c", uniques=("hoatzin",)), "relocate pay")
    assert offered(run) == ["skip", "a2"]


def test_dolphin_sells_one_seed_a_turn():
    state = position("Rdo1 Rdo1", "2c 2c", uniques=("dolphin",))
    run = typed(state, "seed 2c")
    assert (state.players[0].seeds, state.players[0].boat) == (1, ("2c",))
    assert "seed" not in offered(run)


def test_anaconda_makes_one_toucan_cost_four_fruit():
    state = position("Ran1 Ran1 F.. F..", "4f 2w 4f 2w", uniques=("anaconda",))
    assert "toucan" not in offered(typed(state, "toucan 4f+2w a3"))
    assert lives(state)["a3"] == "toucan"


def test_anteater_makes_giants_world_cost_six_water():
    state = position("Fae1 Fae1", "4w 2w 4w", uniques=("anteater",))
    run = typed(show(state, "scenery", "giants-world", "flora"), "giants-world 4w+2w")
    assert state.players[0].scenery == ("giants-world",)
    assert "flora" not in offered(run)


def test_armadillo_gains_one_bonus_from_one_tile_a_turn():
    state = position("Far F..", "2l 2l", uniques=("armadillo",), tracks={"tile": 0})
    run = typed(show(state, "tile", SEEDY_TILE, SEEDY_TILE), "tile 2l t1 1 r1")
    assert offered(run) == ["seed", "compost", "skip"]
    run.follow(["seed", "tile", "2l", "t2", "1", "r1"])
    # One Seed from the first tile, and one from the track's second step.
    assert (state.players[0].seeds, run.prompt.kind) == (2, "action")


def test_hoatzin_discounts_the_one_plant_that_the_player_likes():
    def start():
        return position("Fho F.. R..", "1l 1w", uniques=("hoatzin",))

    run = typed(start(), "tree 1l a2 flower")
    assert offered(run) == ["free", "1w"]
    run = typed(start(), "tree free a2 flower")
    assert run.tokens[4] == "1w"


def test_hoatzin_does_not_discount_an_insect_that_plants():
    state = show(position("Fho F..", "2w", uniques=("hoatzin",)), "insect", "giant-stick-insect")
    assert "giant-stick-insect" not in offered(typed(state))


def test_iguana_makes_one_seed_a_turn_pay_two_fruit_of_a_macaw():
    state = position("Fig F.. F.. F..", "4f 2l 3f", uniques=("iguana",), seeds=2)
    run = typed(state, "macaw 4f+2l+s a2 a3")
    assert (lives(state)["a2+a3"], state.players[0].seeds) == ("macaw", 1)
    assert "tamarin" not in offered(run)


def test_iguana_does_not_split_a_seed_between_two_resources():
    assert "frog" not in offered(typed(position("Fig R..", "2f", uniques=("iguana",), seeds=1)))


def test_turtle_adds_a_seed_to_one_draw_a_turn():
    state = position("Rtu R+draw R..", "3w", uniques=("turtle",))
    typed(state, "flower and flower pay a2 draw | draw |")
    assert (state.players[0].seeds, state.players[0].play) == (1, tokens_of("1c 1c"))


def test_turtle_adds_nothing_to_an_insects_draw_or_to_the_draw_under_itself():
    state = position("Rtu Rto", "2w", uniques=("turtle",), animals="C")
    typed(show(state, "insect", "monkey-grasshopper"), "monkey-grasshopper pay draw |")
    assert (state.players[0].seeds, state.players[0].play) == (0, ("1c",))
    state = position("Rfl " * 5 + "R+draw", uniques=("turtle",))
    typed(state, "turtle a6 draw |")
    assert (state.players[0].seeds, state.players[0].play) == (0, ("1c",))


def test_sloth_doubles_one_of_the_last_flower_spaces_bonuses():
    state = position("Fsl R.. R..", "4w 2w", uniques=("sloth",), tracks={"flower": 9})
    typed(state, "flower pay seed draw |")
    assert (state.players[0].seeds, state.players[0].play) == (2, ("1c",))


def test_sloth_can_be_saved_for_a_later_bonus_and_works_once():
    state = position(
        "Fsl F.. R.. R..", "2l 2w", uniques=("sloth",), tracks={"tree": 1, "flower": 1}
    )
    typed(state, "tree 2l skip a2 flower 2w draw draw | draw |")
    assert (state.players[0].seeds, state.players[0].play) == (1, tokens_of("1c 1c"))
    state = position(
        "Fsl F.. R.. R..", "2l 2w", uniques=("sloth",), tracks={"tree": 1, "flower": 1}
    )
    run = typed(state, "tree 2l seed a2 flower 2w draw |")
    assert (state.players[0].seeds, run.prompt.kind) == (2, "place")
