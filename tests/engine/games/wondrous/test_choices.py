"""The rulebooks' rarer choices, and the open facts that the text shows."""

import pytest

from engine.game import BOARD, PLAYER
from engine.games.wondrous import GAME
from engine.run import Run
from tests.engine.games.wondrous.positions import (
    ALL_CREW_OUT,
    CARDS,
    begin,
    give,
    names,
    offered,
    table,
    turn,
)

# Next to 1 Fruit and 2 Coral habitats, the lake on f2 and the plain on f3.
SPOT = "g2+g3"


def under(version, state):
    state.rules_version = version
    return state


@pytest.mark.parametrize(("version", "stock"), [(1, "FCC"), (2, "FCCL")])
def test_crew_gathers_from_a_tile_laid_before_it_gathers(version, stock):
    state = under(version, table(points=4, nets=1, laid={"f3": "bird"}))
    assert turn(state, f"crew {SPOT} net-f3 l-recharge f2 gather")["stock"] == stock


def test_a_tile_laid_after_gathering_gives_nothing():
    state = table(points=4, nets=1, laid={"f3": "bird"})
    assert turn(state, f"crew {SPOT} gather net-f3 l-recharge f2")["stock"] == "FCC"


@pytest.mark.parametrize(
    ("reserve", "old", "new"),
    [
        ("", "", "C"),
        ("magape", "M", "CM"),
        ("magape triumpithon", "LM", "CLM"),
    ],
)
def test_a_recharge_card_played_during_a_recharge_runs_once(reserve, old, new):
    for version, stock in ((1, old), (2, new)):
        state = under(version, table(reserve=f"globeon {reserve}", hand="cryodon", **ALL_CREW_OUT))
        order = "all" if " " in reserve else ""
        assert turn(state, f"recharge use-globeon cryodon {order}").get("stock", "") == stock


def test_a_free_action_before_the_only_recharge_card():
    # Fafkeen needs an empty hand, and Glimmerfin draws a card.
    state = table(reserve="fafkeen glimmerfin", **ALL_CREW_OUT)
    assert "use-fafkeen" not in offered(state, "recharge")
    assert offered(state, "more recharge") == ["continue", "use-fafkeen"]


@pytest.mark.parametrize(
    ("mine", "usual", "declining"),
    [
        ({"hand": "cavigator", "stock": "MMMM"}, "cavigator", "more cavigator skip"),
        (
            {"captain": "freya", "laid": {"f3": "bird"}},
            f"captain {SPOT} gather",
            f"captain {SPOT} more gather skip",
        ),
        (
            {"captain": "cabot", "reserve": "mentimidae", "hatched": "bird bird"},
            f"captain {SPOT} gather",
            f"captain {SPOT} more gather skip",
        ),
        (
            {"reserve": "mentimidae", "hatched": "bird bird", **ALL_CREW_OUT},
            "recharge",
            "more recharge skip",
        ),
    ],
    ids=["cavigator", "freya", "cabot", "a forced Recharge"],
)
def test_nobody_is_forced_to_take_the_last_trophy(mine, usual, declining):
    for line, left in ((usual, 0), (declining, 1)):
        state = table(points=29, unlocked=True, **mine)
        state.trophies = 1
        turn(state, line)
        assert state.trophies == left


def test_each_part_of_an_ability_and_a_continuous_card_can_be_declined():
    def centom(line):
        state = table(reserve="centom lunantula", eggs="bird", hand="cucunet", stock="FM")
        return turn(state, f"more use-centom {line} cucunet yes").get("vp", 0)

    assert centom("yes hatch-bird yes yes") == 3
    assert centom("yes hatch-bird skip yes") == 2
    assert centom("skip skip") == 0


def test_declining_drawantas_draw_does_not_force_its_discard():
    state = table(hand="drawanta applet", stock="CC")
    assert turn(state, "more drawanta skip skip")["hand"] == "applet"


def test_ghostopaz_uses_a_pool_tile_that_is_then_laid_and_netted():
    """The expansion's example, with Stridesert's VP for the Discovery."""
    state = table(reserve="stridesert", hand="ghostopaz", stock="FCLM" * 3, points=4, nets=1)
    state.players[0].crew_at = (SPOT,)
    turn(state, "more ghostopaz ghostopaz yes yes c-draw yes c-draw f2 net-f2")
    assert names(state.players[0].hand) == "mernetid hofume vikey swimmah"


def test_the_order_of_two_eggs_under_crew():
    state = table(laid={"g2": "bird", "g3": "fish"})
    assert turn(state, f"more crew {SPOT} g3 skip gather")["eggs"] == "fish bird"


def test_more_never_turns_a_forced_step_into_a_question():
    state = table(reserve="magape", **ALL_CREW_OUT)
    assert [option.token for option in Run(GAME, state, 0).prompt.options] == ["recharge"]
    assert begin(state, "recharge").done


def morgan_between(first, second, **mine):
    state = table(3, captain="morgan", unlocked=True, captain_energy=1, **mine)
    give(state.players[1], captain=first, crew_at=("h3+h4",))
    give(state.players[2], captain=second, crew_at=("e3+f3",))
    return state


def test_morgan_copies_one_captain_and_spends_energy_as_another():
    state = morgan_between("nathaniel", "cabot", reserve="magape")
    line = f"captain {SPOT} ability cabot use-nathaniel flower gather"
    assert turn(state, line) == {"stock": "FCCLM"}
    assert state.players[0].captain_energy == 0


def test_morgan_spends_energy_for_as_long_as_he_stands_next_to_such_a_player():
    for spot, may in ((SPOT, True), ("f9+g9", False)):
        state = morgan_between("nathaniel", "cabot", captain_at=spot, hand="cucunet", stock="FM")
        assert ("use-nathaniel" in offered(state)) == may


def test_morgan_moves_energy_on_being_placed_next_to_the_captain_tingent():
    state = morgan_between("tingent", "cabot", reserve="magape swonder")
    swonder = CARDS["swonder"].number
    state.players[0].energy = {swonder: 0}
    turn(state, f"captain {SPOT} ability cabot use-tingent swonder gather")
    assert (state.players[0].captain_energy, state.players[0].energy) == (0, {swonder: 1})


def test_the_egg_supply_is_shown_and_an_egg_lost_to_it_is_told():
    state = table(hand="magicadas waspike", stock="FFLMM")
    state.supply = (6, 6, 2, 6, 6, 0, 6)
    assert "2 Bird, 6 Reptile, 6 Fish, 0 Insect" in GAME.describe(state, BOARD, 0)
    run = begin(state, "magicadas waspike")
    assert "no Insect egg left in the supply" in run.story.public[0]
    assert run.find("bird").label == "Bird · 2 left"


def test_a_players_sheet_names_the_last_egg_and_the_next_reward():
    text = GAME.describe(table(eggs="fish bird", points=25), PLAYER, 0)
    assert "last Bird" in text
    assert "next reward: a trophy at 30" in text


def test_a_forced_placement_can_decline_the_vp_that_would_end_the_game():
    # The first egg slot pays 1 VP, so Stellaling's would be the thirtieth.
    for line, left in ((f"crew {SPOT} gather", 0), (f"more crew {SPOT} skip gather", 1)):
        state = table(points=28, reserve="stellaling", captain_at="c5+c6", laid={"g2": "fish"})
        state.trophies = 1
        turn(state, line)
        assert state.trophies == left
