"""The rulebook of Gargantuan Beasts: set-up, gaining and waking a Beast, and each Beast."""

import pytest

from engine.agents import take_turn
from engine.chance import Chance
from engine.errors import BadSetting
from engine.games.wondrous import GAME
from engine.settings import make_setup
from engine.simulate import turns
from tests.engine.games.wondrous.positions import (
    ALL_CREW_OUT,
    begin,
    due_again,
    habitats,
    names,
    offered,
    play,
    score_lines,
    table,
    turn,
)

NEW_CAPTAINS = {"ashe", "morgan", "nathaniel", "rabell"}
BIRDS = "bird bird bird"


def awake(beast, **mine):
    return table(beast=beast, awake=True, beast_steps=4, **mine)


@pytest.mark.parametrize(("beasts", "cards", "captains"), [("true", 140, 13), ("false", 126, 9)])
def test_the_expansion_adds_14_cards_and_4_captains(beasts, cards, captains):
    state = GAME.begin(make_setup(GAME, 1, 1, {"beasts": beasts}))
    player = state.players[0]
    assert sorted(state.deck + state.wilderness + player.hand) == list(range(1, cards + 1))
    assert len(player.offered) == captains
    assert bool(NEW_CAPTAINS & set(player.offered)) == (beasts == "true")


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize("beasts", ["true", "false"])
def test_the_pool_has_one_more_beast_than_players_and_follows_the_opening_picks(players, beasts):
    state = GAME.begin(make_setup(GAME, players, 1, {"beasts": beasts}))
    for seat in range(players):
        assert not state.beasts
        state = take_turn(GAME, state, seat, "random", Chance(1)).state
    assert len(set(state.beasts)) == (players + 1 if beasts == "true" else 0)


def test_anyone_may_read_a_pool_beast():
    state = table()
    state.beasts = ("yetidle",)
    assert "Mammal + Insect; 2 steps" in GAME.describe(GAME.view(state, None), "beasts", 0)


def test_the_draft_goes_in_reverse_order_and_chance_adds_one():
    setup = make_setup(GAME, 3, 5, {"beast_draft": "true"})
    runs = [run for run, _ in zip(turns(GAME, setup, ["random"] * 3), range(7), strict=False)]
    first = runs[0].state.first
    assert [(run.seat - first) % 3 for run in runs[3:]] == [2, 1, 0, 0]
    assert [len(set(run.state.beasts)) for run in runs[2:6]] == [0, 1, 2, 4]
    assert runs[5].state.beasts[:3] == tuple(run.tokens[0] for run in runs[3:6])


def test_the_draft_needs_the_expansion():
    with pytest.raises(BadSetting, match="needs the Beasts"):
        make_setup(GAME, 2, 1, {"beasts": "false", "beast_draft": "true"})


def test_gaining_a_beast_hatches_four_eggs_and_unlocks_the_captain():
    state = table(eggs="fish fish bird bird dragon", captain="helena")
    state.beasts = ("volkhan", "yetidle", "cuatlui")
    assert turn(state, "beast yetidle fish bird fish dragon") == {"unhatched": 1, "nets": 1}
    me = state.players[0]
    assert (me.beast, me.beast_steps, me.awake, me.unlocked) == ("yetidle", 0, False, True)
    assert me.unhatched[2] == 1
    assert state.beasts == ("volkhan", "cuatlui")


def test_gaining_a_beast_is_the_whole_basic_action():
    state = table(eggs="fish " * 4, hand="cucunet", stock="FM")
    assert begin(state, f"beast {state.beasts[0]}").done


def test_an_unlocked_captain_gives_no_second_reward():
    state = table(eggs="fish " * 4, captain="helena", unlocked=True)
    assert turn(state, f"beast {state.beasts[0]}") == {"unhatched": 0}


def test_a_beast_needs_four_unhatched_eggs_and_no_other_beast():
    assert "beast" in offered(table(eggs="fish " * 4))
    assert "beast" not in offered(table(eggs="fish " * 3, hatched="fish"))
    assert "beast" not in offered(table(eggs="fish " * 4, beast="volkhan"))
    assert "beast" not in offered(table(eggs="fish " * 4, settings={"beasts": "false"}))


@pytest.mark.parametrize(
    ("card", "line", "steps"),
    [
        ("cryodon", "", 1),
        ("stellaling", "", 1),
        ("chimeetah", "fruit", 2),
        ("dracougar", "", 1),
        ("swimmah", "", 1),
        ("cucunet", "", 0),
        ("owlite", "cryodon", 0),  # takes a Mammal card and gains a Mammal egg
    ],
)
def test_advancing_on_yetidles_track(card, line, steps):
    assert play(card, line, beast="yetidle").get("steps", 0) == steps


def test_a_marker_may_give_two_points_or_two_steps_instead():
    state = table(beast="yetidle", eggs=BIRDS)
    assert turn(GAME.copy(state), "bird-3 vp net") == {"vp": 2, "trophies": 1, "unhatched": 0}
    assert turn(state, "bird-3 beast net") == {"steps": 2, "trophies": 1, "unhatched": 0}
    assert "net" not in state.players[0].markers
    assert state.players[0].rewards == ()
    assert "beast" not in offered(table(eggs=BIRDS), "bird-3")
    assert "beast" not in offered(awake("yetidle", eggs=BIRDS), "bird-3")


def test_a_dormant_beast_has_no_power_icons_or_score():
    state = table(beast="yetidle", beast_steps=3, eggs="insect", crew_at=ALL_CREW_OUT["crew_at"])
    state.players[0].reserve = (86,)
    assert not {"recharge", "insect-3"} & set(offered(state))
    assert score_lines(state)["Beast"] == 0


def test_a_beast_wakes_at_once_and_can_be_used_in_the_same_turn():
    state = table(beast="cuatlui", beast_steps=4)
    assert play("chactiva", "use-cuatlui fruit fruit fruit", state)["vp"] == 3
    assert state.players[0].awake


def test_an_awakened_beast_goes_no_further():
    assert play("chimeetah", "fruit", awake("yetidle")) == {"stock": "F"}
    assert play("rousewyrm", "applet fruit", awake("gaiaraknae", hand="applet", eggs="fish")) == {
        "hand": "",
        "stock": "F",
    }


def test_its_icons_count_for_achievements_and_cards():
    assert "insect-3" in offered(awake("yetidle", reserve="cocoroch", eggs="insect"))
    assert score_lines(awake("yetidle", reserve="dracougar"))["End cards"] == 3
    assert play("rockin", "cryodon", awake("yetidle", hand="cryodon"))["vp"] == 1


def test_a_beast_is_no_creature_card():
    assert "cards" not in offered(awake("yetidle", reserve=habitats(F=6, C=6, L=1)))
    assert score_lines(awake("cuatlui", reserve="yormovent swimmah duckaiser"))["End cards"] == 0
    state = awake("yetidle", nets=1, crew_at=("c5+c6",))
    state.tiles = (("b5", "L-recharge"),)
    assert "net-b5" not in offered(state)


@pytest.mark.parametrize(
    ("beast", "steps", "card"), [("auravias", 6, "skyrant"), ("cuatlui", 4, "chactiva")]
)
def test_energy_comes_on_waking_and_is_never_restored(beast, steps, card):
    state = table(beast=beast, beast_steps=steps)
    play(card, state=state)
    assert state.players[0].beast_energy == 2
    spent = awake(beast, beast_energy=1, eggs=BIRDS)
    play("frogain", state=spent)
    turn(due_again(spent), "bird-3 " + ("3bird " if beast == "cuatlui" else "2bird ") + "energy")
    assert spent.players[0].beast_energy == 1


def test_its_energy_works_once_a_turn():
    state = awake("auravias", beast_energy=2, nets=3)
    assert "use-auravias" not in offered(state, "use-auravias wilderness cryodon")


def test_auravias_scores_bird_and_fish_icons_and_all_their_eggs():
    state = awake("auravias", reserve="skyrant cucunet applet", eggs="bird dragon", hatched="fish")
    assert score_lines(state)["Beast"] == 3 + 2 + 2


def test_auravias_plays_a_wilderness_card_free_without_an_action():
    state = awake("auravias", beast_energy=2, nets=1)
    assert turn(state, "use-auravias wilderness applet crew f9+g9 gather") == {
        "nets": 0,
        "vp": 2,
        "stock": "LM",
    }
    assert (names(state.players[0].reserve), state.players[0].beast_energy) == ("applet", 1)


def test_auravias_plays_one_of_four_and_triggers_neither_fishorse_nor_draksid():
    state = awake("auravias", beast_energy=2, nets=1, reserve="fishorse draksid")
    assert play("cryodon", "use-auravias deck swimmah", state) == {"nets": 0}
    assert names(state.players[0].reserve[-1:]) == "swimmah"
    assert names(state.discards) == "mernetid hofume vikey"


def test_auravias_needs_a_net_and_an_energy():
    assert "use-auravias" not in offered(awake("auravias", beast_energy=2))
    assert "use-auravias" not in offered(awake("auravias", nets=1))


def test_cuatlui_discards_up_to_three():
    state = awake("cuatlui", beast_energy=2, hand="applet vikey owlean starbeak")
    changes = play("cryodon", "use-cuatlui applet vikey owlean fruit coral fruit", state)
    assert changes == {"hand": "starbeak", "stock": "FFC", "vp": 3}


def test_cuatlui_draws_up_to_three():
    state = awake("cuatlui", beast_energy=2, hand="applet")
    changes = play("cryodon", "use-cuatlui draw flower coral", state)
    assert changes == {"hand": "applet mernetid hofume", "stock": "CL", "vp": 2}


def test_gaiaraknae_scores_every_egg_on_waking():
    changes = play("stellaling", beast="gaiaraknae", beast_steps=6, eggs=BIRDS, hatched="fish fish")
    assert changes == {"vp": 5, "steps": 7}


def test_gaiaraknae_doubles_storage_rewards():
    assert play("wizadas", "fruit coral", awake("gaiaraknae", eggs=BIRDS))["stock"] == "FC"
    assert play("wizadas", state=awake("gaiaraknae", eggs=BIRDS + " fish" * 9)) == {"vp": 4}


def test_magnificondor_repeats_a_reward_even_this_turns():
    assert turn(awake("magnificondor", eggs=BIRDS), "bird-3 2bird points")["vp"] == 6
    state = awake("magnificondor", eggs=BIRDS, rewards=("net",))
    changes = turn(state, "bird-3 2bird points net")
    assert (changes["vp"], changes["nets"]) == (3, 1)


def test_magnificondor_on_a_score_track_trophy():
    assert play("applet", state=awake("magnificondor", points=29)) == {"vp": 2, "trophies": 1}
    changes = play("applet", state=awake("magnificondor", points=29, rewards=("net",)))
    assert changes == {"vp": 2, "trophies": 1, "nets": 1}


def test_poseidosaur_discounts_and_scores_cards_costing_four():
    assert play("eucalord", "fff", awake("poseidosaur")) == {"stock": "C", "vp": 1}
    assert play("cryodon", state=awake("poseidosaur")) == {}


@pytest.mark.parametrize("flowers", [3, 5])
def test_poseidosaur_with_sandraco(flowers):
    state = awake("poseidosaur", hand="sandraco", reserve=habitats(L=flowers))
    assert turn(state, "sandraco") == {"hand": "", "vp": 1 + 3}


def test_volkhan_scores_the_commonest_habitat_for_a_main():
    state = awake("volkhan", reserve=habitats(F=1, C=2, L=3, M=5), eggs="dragon " * 8)
    assert turn(state, "eggs net")["vp"] == 5
    assert (
        turn(awake("volkhan", reserve=habitats(F=2, C=2), eggs="dragon " * 8), "eggs net")["vp"]
        == 2
    )


@pytest.mark.parametrize("claim", ["bird-3", "reptile+dragon-5"])
def test_volkhan_ignores_species_achievements(claim):
    state = awake("volkhan", reserve=habitats(F=2), eggs=BIRDS + " dragon" * 5)
    assert "vp" not in turn(state, f"{claim} net")


@pytest.mark.parametrize(
    "out",
    [
        {"crew_at": ALL_CREW_OUT["crew_at"]},
        {"crew_at": ("f6+f7",), "captain_at": "f9+g9"},
        ALL_CREW_OUT,
    ],
)
def test_yetidle_recharges_with_two_or_three_crew_out(out):
    state = awake("yetidle", reserve="cryodon", **out)
    assert turn(state, "recharge") == {"nets": 1, "stock": "CC"}
    assert state.players[0].spots == ()


def test_yetidle_needs_two_crew_out():
    assert "recharge" not in offered(awake("yetidle", crew_at=("f6+f7",)))


def test_yetidle_runs_each_card_twice_before_the_next():
    state = awake("yetidle", reserve="cryodon magape vikey", **ALL_CREW_OUT)
    told = begin(state, "recharge magape").story.public[0]
    assert [part[4:] for part in told.rstrip(".").split(", ") if part.startswith("ran ")] == [
        *["Magape"] * 2,
        *["Cryodon"] * 2,
    ]
    assert state.players[0].points == 50 + 4


def test_yetidle_does_not_double_other_activations():
    assert play("sugarider", state=awake("yetidle", reserve="cryodon")) == {"stock": "C"}
    state = awake("yetidle", reserve="cryodon", captain="cabot", unlocked=True, nets=1)
    state.tiles = (("f8", "L-recharge"),)
    assert turn(state, "captain f9+g9 gather ability net-f8")["stock"] == "CCLLM"


def test_ghostopaz_leaves_a_tile_to_be_netted_in_the_same_turn():
    state = table(points=4, nets=1, reserve="magape vikey", crew_at=("c5+c6",))
    changes = play("ghostopaz", "l-recharge l-recharge b5 net-b5", state)
    assert changes == {"stock": "MM", "vp": 2, "nets": 0}
