"""Crustaceans, Mammals, Birds, Reptiles and Fish, with the rulebook's examples."""

from tests.engine.games.wondrous.abilities import cards, claim_birds, end_score, recharge, use
from tests.engine.games.wondrous.positions import (
    ALL_CREW_OUT,
    due_again,
    habitats,
    names,
    numbers,
    offered,
    play,
    score_lines,
    table,
    turn,
)


@cards(("applet", "F"), ("backactooth", "L"), ("pangshroam", "M"), ("shellmit", "C"), also="own")
def test_two_points_for_each_card_of_its_habitat(card, own):
    other = "C" if own == "F" else "F"
    assert play(card, reserve=habitats(**{own: 3, other: 1})) == {"vp": 8}
    assert play(card, reserve=habitats(**{own: 5})) == {"vp": 10}


@cards(
    ("bearmour", "c7", "F"),
    ("curechino", "h8", "L"),
    ("goatitan", "e10", "M"),
    ("sealocanth", "h2", "C"),
    also="hex,food",
)
def test_any_special_effect_of_its_habitat(card, hex, food):
    assert play(card, hex) == {"stock": food}
    others = {"c7", "h8", "e10", "h2", "h11"} - {hex}
    assert not others & set(offered(table(hand=card, stock="FFCCLLMM"), card))


@cards(("cavigator", "M"), ("sandraco", "L"), ("verieberree", "F"), ("watereo", "C"), also="own")
def test_cheaper_for_each_earlier_card_of_its_habitat(card, own):
    assert play(card, reserve=habitats(**{own: 3})) == {"vp": 3, "stock": own * 3}
    assert play(card, reserve=habitats(**{own: 5})) == {"vp": 3, "stock": own * 4}
    assert play(card) == {"vp": 3}


@cards("doground")
def test_doground(card):
    assert recharge(card, reserve=habitats(C=2)) == {"hand": "mernetid", "vp": 2}
    assert recharge(card, reserve=habitats(C=6))["vp"] == 5


@cards("edenborn")
def test_edenborn(card):
    assert play(card, reserve=habitats(F=6, C=3, L=4, M=4)) == {"vp": 6}
    assert play(card, reserve=habitats(M=2)) == {"vp": 3}


@cards("pharabog")
def test_pharabog(card):
    assert play(card) == {"vp": 2}
    assert play("nidmight", reserve=card) == {"vp": 2}
    assert play("cryodon", reserve=card) == {}
    assert play("watereo", reserve=f"{card} {habitats(C=2)}")["vp"] == 5


@cards("pinkroak")
def test_pinkroak(card):
    assert recharge(card, reserve=habitats(M=2)) == {"stock": "MM"}
    assert recharge(card, "flower", reserve=habitats(M=1)) == {"stock": "LL"}


@cards(
    ("sunarrow", "crustacean", "applet"),
    ("dracougar", "mammal", "cryodon"),
    ("skyrant", "bird", "owlean"),
    ("torterran", "reptile", "berrong"),
    ("sharkhon", "fish", "cucunet"),
    ("gemantis", "insect", "hofume"),
    ("newtyrant", "dragon", "rockin"),
    also="species,kin",
)
def test_one_point_for_each_icon_and_egg_of_its_species(card, species, kin):
    stranger = "fish" if species == "bird" else "bird"
    assert end_score(card, kin, eggs=f"{species} {stranger}", hatched=species) == 2 + 1 + 2


@cards(("cryodon", "C"), ("hamstore", "F"), ("magape", "M"), ("triumpithon", "L"), also="own")
def test_its_food_and_more_for_trophies(card, own):
    assert recharge(card, trophies=2) == {"stock": own}
    assert recharge(card, trophies=4) == {"stock": own * 2}


@cards("crystalama")
def test_crystalama(card):
    assert claim_birds(f"{card} cryodon") == {"vp": 3, "stock": "C"}
    assert claim_birds(card) == {"vp": 3}


@cards("elepharm")
def test_elepharm(card):
    assert use(card, "flower 3-fruit coral", stock="FFFFF") == {"stock": "FFCCCL"}
    assert use(card, "flower skip") == {"stock": "L"}


@cards("eucalord")
def test_eucalord(card):
    assert recharge(card, "coral", stock="LM", trophies=4) == {"stock": "CCLM"}
    assert offered(table(reserve=card, stock="LM", **ALL_CREW_OUT), "recharge") == [
        "fruit",
        "coral",
    ]


@cards("globeon")
def test_globeon(card):
    assert use(card, "eucalord", energy=1, hand="eucalord applet") == {"hand": "applet"}
    assert "use-globeon" not in offered(table(reserve=card, hand="applet"))


@cards("mammothog mommhog")
def test_run_a_recharge_card_for_an_egg_of_its_species(card):
    assert play(card, reserve="cryodon") == {
        "stock": "C",
        "eggs": "mammal",
        "unhatched": 1,
        "vp": 1,
    }
    assert play(card) == {}


@cards("nutabi")
def test_nutabi(card):
    assert use(card, "flower", trophies=6) == {"stock": "LLL"}


@cards("pheoxi")
def test_pheoxi(card):
    assert use(card, "magape", reserve="cryodon magape") == {"stock": "M"}


@cards("sugarider")
def test_sugarider(card):
    assert play(card, "magape hamstore", reserve="cryodon magape hamstore") == {"stock": "FM"}
    assert play(card, reserve="cryodon") == {"stock": "C"}


@cards("thunderilla")
def test_thunderilla(card):
    assert claim_birds(card) == {"vp": 3 + 2}


@cards("vikey")
def test_vikey(card):
    assert recharge(card, "all", reserve="cryodon magape hamstore") == {"stock": "FCM", "vp": 3}
    assert use("pheoxi", reserve=f"{card} cryodon") == {"stock": "C", "vp": 1}


@cards("wayfinder")
def test_wayfinder(card):
    assert recharge(card, "coral", stock="FFCCLLLMMM") == {"stock": "FFCCCLLLMMM", "vp": 3}
    assert recharge(card, stock="FCLM" * 6) == {"vp": 6}


@cards("arbokueen arboqing")
def test_play_a_wilderness_card_and_pay(card):
    assert play(card, "applet", stock="FFFM", reserve="") == {
        "stock": "",
        "vp": 4 if card == "arboqing" else 2,
    }
    assert play(card) == {}


@cards("florarzei floratzel")
def test_take_a_card_for_two_of_its_food(card):
    assert play(card, "eggorgeous") == {"hand": "eggorgeous", "stock": "LL"}
    assert play(card, "skip") == {}


@cards("gryffling gryphocean")
def test_score_an_end_card_now(card):
    assert play(card, reserve="sunarrow applet") == {"vp": 3}
    state = table(reserve="sunarrow", eggs="crustacean " * 9)
    assert play(card, state=state) == {"vp": 10}
    assert score_lines(state)["End cards"] == 11


@cards("hanguine")
def test_hanguine(card):
    assert use(card, "eggorgeous", energy=1) == {}
    assert offered(table(reserve=card, hand="skyrant applet"), "use-hanguine") == [
        "skyrant",
        "eggorgeous",
        "skip",
    ]


@cards("hawkwaka")
def test_hawkwaka(card):
    assert recharge(card, reserve="skyrant sunarrow applet") == {"vp": 2}
    assert recharge(card, reserve=names(range(120, 126))) == {"vp": 5}


@cards("jumperor jumpress")
def test_take_every_card_of_a_species(card):
    assert play(card, "reptile") == {"hand": "frogave eggorgeous", "vp": 2}


@cards("nighthief nightogue")
def test_sweep_then_take(card):
    state = table(hand=card, stock="FCLM")
    state.wilderness = (0, *numbers("cryodon owlean frogave"), 0, *numbers("applet"))
    wanted = "cryodon owlean mernetid hofume vikey skip"
    assert offered(state, f"{card} right") == wanted.split()
    assert turn(state, f"{card} right hofume")["hand"] == "hofume"
    assert names(state.discards) == "frogave applet"


@cards("owlean owlite")
def test_take_a_card_for_an_egg_of_its_species(card):
    changes = play(card, "eggorgeous insect")
    assert changes == {"hand": "eggorgeous", "eggs": "insect", "unhatched": 1, "vp": 1}


@cards("starbeak")
def test_starbeak(card):
    assert play(card, "applet") == {"vp": 4}


@cards("swonder")
def test_swonder(card):
    assert use(card, "frogave") == {"hand": "frogave"}


@cards("berrong blizard")
def test_repeat_the_previous_instant(card):
    assert play(card, reserve="cucunet mernetid cryodon") == {"nets": 2}
    assert play(card, reserve="pangshroam goatitan pangshroam") == {"vp": 6}
    assert play(card, reserve="mernetid " + ("berrong" if card == "blizard" else "blizard")) == {}
    assert play(card) == {}


@cards("chactiva")
def test_chactiva(card):
    assert claim_birds(card, "coral") == {"vp": 3, "stock": "C"}


@cards("frogain frogave")
def test_refill_an_energy_card(card):
    state = table(reserve="pheoxi globeon", captain="ashe", captain_energy=0)
    state.players[0].energy = {29: 0, 23: 0}
    assert play(card, "pheoxi", state) == {}
    assert (state.players[0].energy, state.players[0].captain_energy) == ({29: 2, 23: 0}, 0)


@cards("lilizard nimfizard")
def test_the_next_card_this_turn_is_cheaper(card):
    assert play(card, "cryodon", hand="cryodon", stock="FF") == {"hand": "", "stock": ""}
    state = table(hand="cryodon", stock="FF")
    play(card, state=state)
    assert "cryodon" not in offered(due_again(state))


@cards("metaforma metamorpha")
def test_an_egg_of_the_previous_instant(card):
    assert play(card, reserve="applet cucunet cryodon") == {"eggs": "fish", "unhatched": 1, "vp": 1}
    assert play(card) == {}


@cards("mushmid mushmidol")
def test_play_a_cheap_card_free(card):
    assert play(card, "cucunet", hand="cucunet") == {"hand": "", "nets": 1}
    state = table(hand=f"{card} cucunet cavigator cryodon", reserve=habitats(M=3), stock="FFCLMM")
    assert offered(state, card) == ["cucunet", "skip"]


@cards("plataurora platazul")
def test_an_egg_becomes_an_icon(card):
    state = table(reserve=f"{card} stellaling skyrant")
    assert play("cryodon", f"use-{card} bird", state) == {}
    assert (state.supply[2], score_lines(state)["End cards"]) == (5, 3)
    assert offered(due_again(state), f"use-{card}") == [
        "crustacean",
        "mammal",
        "fish",
        "insect",
        "dragon",
    ]


@cards("rewardino")
def test_rewardino(card):
    assert play(card, "net", rewards=("points", "net")) == {"nets": 1}
    assert play(card) == {}


@cards("stridesert")
def test_stridesert(card):
    assert play("cucunet", reserve=card) == {"nets": 1, "vp": 1}
    assert play("cryodon", reserve=card) == {}


@cards("aromalli")
def test_aromalli(card):
    assert recharge(card) == {"hand": "mernetid", "stock": "C"}


@cards("caprieel caregaroo clairgaroo")
def test_draw_for_an_egg_of_its_species(card):
    changes = recharge(card) if card == "caprieel" else play(card)
    assert changes == {"hand": "mernetid", "eggs": "fish", "unhatched": 1, "vp": 1}


@cards(("cucunet", 1), ("mernetid", 2), also="nets")
def test_nets(card, nets):
    assert play(card) == {"nets": nets}
    assert play(card, nets=3) == {"vp": nets}


@cards("deepus swampus")
def test_look_at_three_for_the_points_of_one(card):
    state = table(reserve="fishorse draksid")
    assert play(card, "hofume", state) == {"hand": "hofume", "vp": 3}
    assert names(state.discards) == "mernetid vikey"


@cards("drawanta drawight")
def test_draw_three_and_discard_one(card):
    assert play(card, "applet", hand="applet") == {"hand": "mernetid hofume vikey"}
    assert "skip" not in offered(table(hand=card, stock="CCLL"), card)


@cards("fishorse")
def test_fishorse(card):
    assert play("drawanta", "vikey", reserve=card) == {"hand": "mernetid hofume", "vp": 3}


@cards("gluminor")
def test_gluminor(card):
    assert play(card, hand="applet starbeak") == {"hand": "applet starbeak mernetid", "vp": 3}
    assert play(card, hand=names(range(1, 12)))["vp"] == 10


@cards("kilphin kilpink")
def test_draw_and_a_net_for_a_full_hand(card):
    assert play(card, hand=names(range(1, 5)))["nets"] == 1
    assert play(card, hand=names(range(1, 4))) == {"hand": "applet backactooth bearmour mernetid"}


@cards("lavarp")
def test_lavarp(card):
    assert use(card, "food+points") == {"hand": "mernetid", "stock": "C", "vp": 4}
    with_egg = {"hand": "mernetid", "eggs": "fish", "unhatched": 1}
    assert use(card, "egg+food") == {**with_egg, "stock": "C", "vp": 1}
    assert use(card, "egg+points") == {**with_egg, "vp": 1 + 4}


@cards("pondire")
def test_pondire(card):
    assert use(card, "vikey", reserve="fishorse draksid") == {"hand": "vikey", "stock": "M"}
