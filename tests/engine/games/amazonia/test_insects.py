"""Each Insect card's effect."""

import pytest

from engine.games.amazonia.components.pieces import INSECT_COPIES
from tests.engine.games.amazonia.positions import (
    MEADOW,
    lives,
    offered,
    position,
    show,
    tokens_of,
    typed,
)

# Every Insect at 1 Water, so that a case need not mind its price.
CHEAP = {"insects": dict.fromkeys(INSECT_COPIES, 1)}


def buy(card, line="", art=MEADOW, play="", change=None, **more):
    more.setdefault("bag", "4c 4c 4c")
    state = show(position(art, f"1w {play}", values=CHEAP, **more), "insect", card)
    if change:
        change(state)
    run = typed(state, f"{card} 1w {line}")
    return state.players[0], run


def test_there_are_48():
    assert sum(INSECT_COPIES.values()) == 48


@pytest.mark.parametrize(
    ("card", "art", "seeds"),
    [
        ("bumblebee", MEADOW, 1),
        ("orchid-bee", MEADOW, 2),
        ("blushing-phantom", "Fwo Fto Fig Ftr", 2),
        ("blushing-phantom", "Fwo Fta Rfr", 3),
        ("cramers-88", "Ftr " * 7 + "Rfl", 3),
        ("lycorea-halia", "Rfl " * 5 + "Ftr", 2),
        ("armed-spider", "F+seed Ftr+seed F..", 1),
    ],
)
def test_seeds_are_gained_and_the_card_discarded(card, art, seeds):
    me, run = buy(card, art=art)
    assert (me.seeds, run.state.decks["insect"].discards) == (seeds, (card,))


def test_wasp_gives_two_seeds_and_others_one_up_to_four():
    def fill(state):
        state.players[2].seeds = 4

    _, run = buy("wasp", players=3, change=fill)
    assert [player.seeds for player in run.state.players] == [2, 1, 4]


def test_armed_spider_gains_two_bonuses_from_empty_hexes():
    me, run = buy("armed-spider", "seed draw draw |", "F+seed F+draw F+compost")
    assert (me.seeds, me.play, run.prompt.kind) == (1, ("4c",), "action")


def test_giant_centipede_gains_two_different_bonuses():
    assert offered(buy("giant-centipede", "seed")[1]) == ["draw", "compost", "skip"]
    me, _ = buy("giant-centipede", "draw compost compost boat-1w draw |")
    assert (me.boat, me.play, me.seeds) == ((), ("4c",), 0)


@pytest.mark.parametrize(
    ("card", "line", "placed"),
    [
        ("assassin-bug", "flower b1 a2", {"b1": "flower", "a2": "tree"}),
        ("giant-stick-insect", "a2", {"a2": "tree"}),
        ("rainforest-bluewing", "b1", {"b1": "flower"}),
        ("harvest-spider", "toucan c1", {"c1": "toucan"}),
        ("tarantula", "jaguar c1 c2", {"c1+c2": "jaguar"}),
    ],
)
def test_lives_are_placed_free_and_off_the_tracks(card, line, placed):
    me, run = buy(card, line)
    assert (lives(run.state), sum(me.tracks.values())) == (placed, 0)
    assert sum(run.state.stock.values()) == 36 - ("spider" in card or card == "tarantula")


def test_harvest_spider_offers_only_small_base_animals_in_stock():
    _, run = buy("harvest-spider", uniques=("hoatzin",), change=lambda s: s.stock.update(frog=0))
    assert offered(run) == ["woodpecker", "tamarin", "toucan"]


def test_a_card_with_no_effect_can_still_be_bought():
    _, run = buy("giant-stick-insect", art="R.. M..")
    assert (lives(run.state), run.state.decks["insect"].discards) == ({}, ("giant-stick-insect",))


@pytest.mark.parametrize(("card", "value"), [("bullet-ant", 4), ("leafcutter-ant", 3)])
def test_ants_put_a_new_token_in_the_boat(card, value):
    _, run = buy(card, change=lambda state: state.vault.update({f"{value}c": 0}))
    assert sorted(offered(run)) == [f"{value}f", f"{value}l", f"{value}w"]
    assert buy(card, f"{value}f")[0].boat == ("1w", f"{value}f")


def test_dung_beetle_takes_a_token_back_from_the_boat():
    me, _ = buy("dung-beetle", "3f", boat="3f 1c")
    assert (me.play, me.boat) == (("3f",), tokens_of("1c 1w"))


def test_flannel_moth_draws_two_and_morpho_one_with_a_seed():
    assert buy("flannel-moth", "draw | draw |")[0].play == ("4c", "4c")
    me, _ = buy("morpho", "draw |")
    assert (me.play, me.seeds) == (("4c",), 1)


def test_hercules_beetle_composts():
    me, _ = buy("hercules-beetle", "play-1l", play="1l")
    assert (me.play, me.boat) == ((), ("1w",))


def test_jewel_caterpillar_trades_a_token_up_but_only_composts_a_four():
    assert buy("jewel-caterpillar", "2w", boat="2w")[0].boat == ("1w", "3w")
    assert buy("jewel-caterpillar", "4f", boat="4f")[0].boat == ("1w",)


def test_leaf_footed_bug_takes_two_fruit_off_one_animal_this_turn():
    _, run = buy("leaf-footed-bug", "tamarin 3f a1", play="3f 3f")
    assert "tamarin" not in offered(run)
    _, run = buy("leaf-footed-bug", "end |", play="3f", players=1, bag="", boat="")
    assert run.state.players[0].play == ("1w", "3f")
    assert "tamarin" not in offered(typed(run.state))


def test_panacanthus_takes_three_leaf_off_one_tile():
    me, run = buy("panacanthus", "tile 1l skip t1 1 r1", play="1l 2l", tracks={"tile": 3})
    assert (me.tracks["tile"], me.play) == (4, ("2l",))
    assert "tile" not in offered(run)


def test_katydid_places_a_special_tile():
    me, _ = buy("leaf-mimic-katydid", "marsh a1")
    assert me.jungle.land.terrain[0] == "M"


def test_monkey_grasshopper_uses_a_toucan_as_it_now_stands_without_its_hexs_bonus():
    me, run = buy("monkey-grasshopper", "a2", "Ftr Mto+draw M.. Mto", animals="B")
    assert (me.seeds, me.play, run.prompt.kind) == (1, (), "action")


def test_praying_mantis_draws_as_many_as_it_discards():
    me, _ = buy("praying-mantis", "1c 1l done |", play="1c 1l 2f")
    assert (me.play, me.boat) == (tokens_of("2f 4c 4c"), tokens_of("1c 1l 1w"))


def test_treehopper_gains_the_bonus_under_a_moved_animal_but_no_toucan_effect():
    me, run = buy("treehopper", "a1 a2", "Fto F+seed Ftr F..")
    assert (me.seeds, lives(run.state)["a2"]) == (1, "toucan")
    assert buy("treehopper", "a3 a2", "Fto F+seed Ftr F..")[0].seeds == 0
    assert buy("treehopper", "a1 a2 a3", "Mja1 Mja1+seed M.. M..")[0].seeds == 0


def test_cicada_takes_a_chosen_token_and_resets_an_empty_bag_first():
    me, _ = buy("turquoise-cicada", "3f", bag="1c 3f")
    assert (me.play, me.bag) == (("3f",), ("1c",))
    me, _ = buy("turquoise-cicada", "3f", bag="", boat="3f")
    assert (me.play, me.bag, me.boat) == (("3f",), ("1w",), ())


def test_warty_leaf_beetle_composts_from_the_bag_and_never_resets_it():
    assert buy("warty-leaf-beetle", "1c", bag="1c 3f")[0].bag == ("3f",)
    me, _ = buy("warty-leaf-beetle", bag="", boat="1c")
    assert (me.bag, me.boat) == ((), tokens_of("1c 1w"))
