"""The thirteen captains, and Morgan copying each of the other twelve."""

import pytest

from engine.games.wondrous import GAME
from engine.settings import make_setup
from tests.engine.games.wondrous.positions import (
    begin,
    due_again,
    give,
    names,
    numbers,
    offered,
    play,
    table,
    turn,
)

# Next to 1 Fruit and 2 Coral habitats, and in line with Coral's sweep on g4.
PLACE = "captain g2+g3"
BESIDE, FAR = "h3+h4", "f9+g9"
BIRDS = "bird bird bird"


def captain(name, **mine):
    return table(captain=name, unlocked=True, **mine)


def morgan(copied, **mine):
    """Put a plain crew member of a player with a locked captain next to g2+g3."""
    state = captain("morgan", **mine)
    give(state.players[1], captain=copied, crew_at=(BESIDE,), reserve="magape", eggs="fish dragon")
    return state


CASES = [
    ("cabot", {"reserve": "triumpithon"}, "", {"stock": "FCCL"}),
    ("freya", {"laid": {"f2": "bird"}}, "", {"eggs": "bird", "unhatched": 1, "vp": 1}),
    ("freya", {"hatched": "fish fish"}, "unhatch-fish unhatch-fish", {"unhatched": 2}),
    ("haoa", {"hand": "cryodon", "stock": "F"}, "cryodon", {"hand": "", "stock": "C"}),
    ("macus", {}, "g4 left hofume", {"hand": "hofume"}),
    ("marie", {}, "c-draw", {"hand": "mernetid hofume"}),
    ("octavia", {"hand": "eucalord"}, "eucalord", {"hand": "", "stock": "FFFCC"}),
    ("samuel", {"stock": "LLMMM", "trophies": 4}, "", {"stock": "FFFCCLLMMM"}),
]


@pytest.mark.parametrize("copying", [False, True], ids=["own", "morgan"])
@pytest.mark.parametrize(("name", "mine", "line", "changes"), CASES)
def test_an_ability_on_being_placed(name, mine, line, changes, copying):
    state = (morgan if copying else captain)(name, **mine)
    assert turn(state, f"{PLACE} gather {line}") == {"stock": "FCC", **changes}


def test_a_locked_captain_and_plain_crew_have_no_ability():
    assert turn(table(captain="cabot", reserve="magape"), f"{PLACE} gather") == {"stock": "FCC"}
    assert turn(captain("cabot", reserve="magape"), "crew g2+g3 gather") == {"stock": "FCC"}


def test_samuel_before_the_habitats():
    state = captain("samuel", stock="FCLLMMM", trophies=4)
    assert offered(state, f"{PLACE} ability") == ["fruit", "coral"]
    assert turn(state, f"{PLACE} ability coral gather") == {"stock": "FFCCCCCLLMMM"}


def test_haoa_plays_a_card_just_taken():
    state = captain("haoa", stock="FFFM")
    assert turn(state, f"{PLACE} applet gather applet") == {"stock": "CC", "vp": 2}


def test_helena_gains_a_net_and_climbs_free():
    assert turn(table(captain="helena", eggs=BIRDS), "bird-3 points")["nets"] == 1
    assert turn(captain("helena"), "captain d3+d4 gather") == {"stock": "FFM"}
    assert "d3+d4" not in offered(captain("helena"), "crew")
    assert "d3+d4" not in offered(table(captain="helena"), "captain")


def test_macus_needs_the_effect_in_line_and_may_net_it_again():
    assert turn(captain("macus"), "captain c5+c6 gather c7") == {"stock": "FFFF"}
    assert "d5" not in offered(captain("macus"), "captain c5+c6 gather")
    assert (
        turn(captain("macus", nets=1), "captain c5+c6 ability c7 net-c7 gather")["stock"] == "F" * 5
    )


@pytest.mark.parametrize("name", ["tingent", "ashe", "nathaniel"])
def test_energy_on_unlocking_and_placing_without_limit(name):
    state = table(captain=name, eggs=BIRDS)
    turn(state, "bird-3 energy")
    assert state.players[0].captain_energy == 1
    state.players[0].captain_energy = 9
    play("frogain", state=due_again(state))
    turn(due_again(state), f"{PLACE} gather")
    assert state.players[0].captain_energy == 10


def test_tingent_shares_energy_within_the_limits():
    state = captain("tingent", reserve="globeon pheoxi nutabi", captain_energy=5)
    state.players[0].energy = {23: 0, 29: 1, 28: 0}
    run = begin(state, f"{PLACE} gather move globeon pheoxi nutabi nutabi")
    assert run.prompt.kind == "more"
    assert (state.players[0].energy, state.players[0].captain_energy) == ({23: 1, 29: 2, 28: 2}, 1)


@pytest.mark.parametrize(
    ("token", "left", "food"), [("use-ashe", 2, {}), ("use-ashe-2", 1, {"stock": "M"})]
)
def test_ashe_takes_the_top_discard(token, left, food):
    state = captain("ashe", captain_energy=3)
    assert token not in offered(state)
    state.discards = numbers("applet vikey")
    assert not {"use-ashe", "use-ashe-2"} & set(offered(state, token))
    assert play("cryodon", token, state) == {"hand": "vikey", **food}
    assert (state.players[0].captain_energy, names(state.discards)) == (left, "applet")


def test_nathaniel_buys_a_resource_or_a_free_card():
    state = captain("nathaniel", captain_energy=4, hand="mernetid")
    assert play("cryodon", "use-nathaniel flower", state) == {"stock": "L"}
    changes = turn(due_again(state), f"use-nathaniel-3 mernetid crew {FAR} gather")
    assert changes == {"hand": "", "nets": 2, "stock": "LLM"}
    assert state.players[0].captain_energy == 0
    assert "use-nathaniel-3" not in offered(captain("nathaniel", captain_energy=2, hand="applet"))


def test_rabell_gains_a_neighbours_last_egg():
    state = captain("rabell", players=4)
    give(state.players[1], crew_at=(BESIDE,), eggs="fish dragon")
    give(state.players[2], captain_at="e3+f3", hatched="mammal")
    give(state.players[3], crew_at=(FAR,), eggs="insect")
    assert offered(state, f"{PLACE} gather") == ["mammal", "dragon"]
    assert turn(state, f"{PLACE} gather dragon")["eggs"] == "dragon"
    assert (state.supply[6], len(state.players[1].eggs)) == (5, 2)


def test_rabell_in_solo_picks_any_of_tingents_eggs():
    state = captain("rabell", players=1)
    state.tingent.crew_at = BESIDE
    assert turn(GAME.copy(state), f"{PLACE} gather") == {"stock": "FCC"}
    state.tingent.eggs = (4, 6)
    assert turn(state, f"{PLACE} gather fish")["eggs"] == "fish"


def test_morgan_needs_a_neighbour_and_chooses_among_several():
    state = morgan("samuel", players=3)
    give(state.players[2], captain="marie", captain_at="e3+f3")
    assert offered(state, f"{PLACE} gather") == ["samuel", "marie"]
    assert turn(GAME.copy(state), f"{PLACE} gather marie c-draw") == {
        "stock": "FCC",
        "hand": "mernetid hofume",
    }
    assert turn(state, f"captain {FAR} gather") == {"stock": "LM"}


def test_morgan_never_uses_the_neighbours_things():
    assert turn(morgan("cabot"), f"{PLACE} gather") == {"stock": "FCC"}
    assert turn(morgan("freya", laid={"i4": "bird"}), f"{PLACE} gather") == {"stock": "FCC"}


def test_morgan_copies_helena_only_on_a_mountain_beside_her_crew():
    assert turn(morgan("helena"), f"{PLACE} gather") == {"stock": "FCC"}
    assert turn(morgan("helena"), "captain g5+g6 gather") == {"stock": "CCL"}
    assert "d3+d4" not in offered(morgan("helena"), "captain")
    assert "g5+g6" not in offered(morgan("cabot"), "captain")


def test_morgan_copying_helena_copies_nobody_else():
    state = morgan("helena", players=3, stock="F")
    give(state.players[2], captain="samuel", crew_at=("e6+f6",))
    assert turn(GAME.copy(state), "captain g5+g6 helena gather") == {"stock": "FCCL"}
    assert turn(state, "captain g5+g6 fruit gather mushroom") == {"stock": "CCLM"}


@pytest.mark.parametrize("name", ["tingent", "ashe", "nathaniel"])
def test_morgan_stores_one_energy_and_no_unlock_reward(name):
    state = morgan(name)
    state.players[1].captain_energy = 3
    turn(state, f"{PLACE} gather")
    assert [player.captain_energy for player in state.players] == [1, 3]


def test_morgan_spends_energy_only_when_placed_by_a_captain_who_can():
    state = morgan("nathaniel", captain_energy=1)
    assert "use-nathaniel" not in offered(state)
    assert turn(state, f"{PLACE} gather use-nathaniel flower") == {"stock": "FCCL"}
    assert "use-nathaniel" not in offered(due_again(state))

    state = morgan("ashe")
    state.discards = numbers("vikey")
    assert turn(state, f"{PLACE} gather use-ashe")["hand"] == "vikey"

    state = morgan("tingent", reserve="globeon", captain_energy=1, energy={23: 0})
    turn(state, f"{PLACE} gather move globeon")
    assert state.players[0].energy == {23: 1}


def test_morgan_copying_rabell_reads_his_own_neighbours():
    state = morgan("rabell", players=4)
    give(state.players[2], captain="cabot", crew_at=("e3+f3",), eggs="mammal")
    give(state.players[3], captain="cabot", crew_at=("g5+g6",), eggs="insect")
    assert offered(state, f"{PLACE} gather") == ["mammal", "dragon"]


def test_morgan_in_solo_copies_one_of_two_drawn_captains():
    state = GAME.begin(make_setup(GAME, 1, 1))
    begin(state, "morgan " + names(state.players[0].hand[:4]))
    assert len(set(state.tingent.boards) - {"morgan"}) == 2

    state = captain("morgan", players=1)
    state.tingent.captain_at, state.tingent.boards = BESIDE, ("marie", "samuel")
    assert offered(state, f"{PLACE} gather") == ["marie", "samuel"]
