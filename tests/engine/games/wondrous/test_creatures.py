"""The ability of each of the 140 cards. Figures in comments are the rulebooks' examples."""

import pytest

from tests.engine.games.wondrous.table import (
    CARDS,
    OUT,
    again,
    habitats,
    names,
    numbers,
    offered,
    pad,
    play,
    table,
    turn,
)

TESTED = set()
BIRDS = {"eggs": "bird bird bird"}


def cards(*rows, also=""):
    """Run a test for each card named, or for each row that begins with a card's name."""
    rows = rows if also else rows[0].split()
    TESTED.update(row[0] if also else row for row in rows)
    return pytest.mark.parametrize(f"card,{also}" if also else "card", rows)


def recharge(card, line="", reserve="", **mine):
    changes = turn(table(reserve=f"{reserve} {card}", **OUT, **mine), f"recharge {line}")
    assert changes.pop("nets") == 1
    return changes


def use(card, line="", reserve="", energy=2, **mine):
    """Spend a card's energy in a turn whose basic action is to play Cucunet for a net."""
    state = table(reserve=f"{reserve} {card}", **mine)
    changes = play("cucunet", f"use-{card} {line}", state)
    assert state.players[0].energy[CARDS[card].number] == energy - 1
    changes["nets"] -= 1
    return {key: value for key, value in changes.items() if (key, value) != ("nets", 0)}


def end_score(card, reserve="", **mine):
    return pad(table(reserve=f"{card} {reserve}", **mine))["End cards"]


def claim_birds(card, line=""):
    """Gain a trophy, with 3 VP from the marker."""
    changes = turn(table(reserve=card, **BIRDS), f"bird-3 points {line}")
    assert (changes.pop("trophies"), changes.pop("unhatched")) == (1, 0)
    return changes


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
    assert offered(table(reserve=card, stock="LM", **OUT), "recharge") == ["fruit", "coral"]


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
    assert pad(state)["End cards"] == 11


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
    assert "cryodon" not in offered(again(state))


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
    assert (state.supply[2], pad(state)["End cards"]) == (5, 3)
    assert offered(again(state), f"use-{card}") == [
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


@cards("centom")
def test_centom(card):
    assert use(card, "unhatch-fish unhatch-fish", hatched="fish fish") == {"unhatched": 2, "vp": 2}
    assert use(card, "skip", eggs="fish") == {"vp": 2}


@cards("cocoroch rosaroch")
def test_two_points_for_each_egg_flipped(card):
    assert play(card, "hatch-bird unhatch-fish", eggs="bird", hatched="fish") == {"vp": 4}
    assert play(card, "hatch-bird", eggs="bird") == {"vp": 2, "unhatched": 0}


@cards("finhead flareetle")
def test_hatch_for_any_egg(card):
    changes = play(card, "bird dragon", eggs="bird", hatched="fish")
    assert changes == {"eggs": "fish bird dragon", "vp": 1}
    assert play(card, hatched="fish") == play(card, "skip", eggs="fish") == {}


@cards("glowyrm wallowyrm")
def test_two_points_for_each_egg_hatched(card):
    assert play(card, "fish " * 5, eggs="fish " * 6) == {"vp": 10, "unhatched": 1}
    assert play(card, "fish skip", eggs="fish fish") == {"vp": 2, "unhatched": 1}


@cards("hoflora hofume")
def test_hatch_for_two_of_a_resource(card):
    assert play(card, "fish mushroom", eggs="fish") == {"stock": "MM", "unhatched": 0}
    assert play(card) == {}


@cards("housilk")
def test_housilk(card):
    changes = recharge(card, "fruit unhatch-fish unhatch-bird", hatched="fish bird")
    assert changes == {"stock": "F", "unhatched": 2}


@cards("lunantula")
def test_lunantula(card):
    line = "fruit unhatch-fish unhatch-bird"
    assert recharge("housilk", line, reserve=card, hatched="fish bird")["vp"] == 1
    assert turn(table(reserve=card, eggs="dragon " * 8), "eggs net")["vp"] == 1
    assert "vp" not in recharge("housilk", "fruit skip", reserve=card, hatched="fish")


@cards("magicadas wizadas")
def test_an_insect_egg(card):
    assert play(card) == {"eggs": "insect", "unhatched": 1, "vp": 1}


@cards("mentimidae")
def test_mentimidae(card):
    assert recharge(card, hatched="fish " * 5, eggs="bird") == {"vp": 2}


@cards("stellaling")
def test_stellaling(card):
    assert play("wizadas", reserve=card)["vp"] == 1 + 1
    assert play("wizadas", reserve=card, eggs="fish " * 12) == {"vp": 3}


@cards("waspike")
def test_waspike(card):
    assert play(card, "dragon") == {"eggs": "dragon", "unhatched": 1, "vp": 1}


@cards("behewant")
def test_behewant(card):
    assert play(card, "applet vikey", hand="applet vikey owlean") == {"hand": "owlean", "vp": 4}
    assert play(card, "applet skip", hand="applet vikey") == {"hand": "vikey", "vp": 2}


@cards("blankin rockin")
def test_discard_for_the_icons_of_its_species(card):
    mine = {"reserve": "skyrant owlite", "eggs": "bird insect", "hatched": "bird"}
    assert play(card, "owlean", hand="owlean", **mine) == {"hand": "", "vp": 5}
    assert play(card, "eggorgeous", hand="eggorgeous", **mine) == {"hand": "", "vp": 1}


@cards(("cyaniu", "m", "CCCM"), ("goldeniu", "f", "FLLL"), also="paid,saved")
def test_five_points_paid_for_in_cards(card, paid, saved):
    line = "applet vikey owlean starbeak"
    assert play(card, f"{line} {paid}", hand=line) == {"hand": "", "stock": saved, "vp": 5}
    assert card in offered(table(hand=f"{card} {line} hofume"))
    assert card not in offered(table(hand=f"{card} {line}"))


@cards("doublagon duplagon wyfin")
def test_discard_for_two_of_its_food(card):
    changes = (use if card == "wyfin" else play)(card, "vikey", hand="vikey")
    assert changes == {"hand": "", "stock": "MM"}


@cards("draksid")
def test_draksid(card):
    line = "applet vikey owlean starbeak"
    assert play("cyaniu", f"{line} c", hand=line, reserve=card)["vp"] == 5 + 4
    assert recharge(card, "applet edenborn", hand=names(range(1, 8)))["vp"] == 2


@cards("fafkeen")
def test_fafkeen(card):
    assert use(card, energy=1) == {"hand": "mernetid hofume vikey swimmah", "stock": "FCCM"}
    assert "use-fafkeen" not in offered(table(reserve=card, hand="applet"))


@cards(("healathan", "C"), ("revivathan", "M"), also="own")
def test_a_net_paid_for_in_cards(card, own):
    changes = play(card, "applet vikey", hand="applet vikey")
    assert changes == {"hand": "", "stock": own * 2, "nets": 1}
    assert "skip" not in offered(table(hand=f"{card} applet vikey", stock=own), card)


@cards("nidknight nidmight")
def test_discard_for_two_eggs(card):
    changes = play(card, "swimmah insect applet", hand="swimmah")
    assert changes == {"hand": "applet", "eggs": "insect insect", "unhatched": 2, "vp": 1}


@cards("platinodon")
def test_platinodon(card):
    assert play(card, "vikey applet owlean", hand="vikey") == {"hand": "applet owlean"}


@cards("throboros throiamet")
def test_play_a_card_instead_of_discarding_it(card):
    hand = "cavigator applet backactooth pharabog starbeak cryodon"
    state = table(reserve=f"{card} draksid", hand=hand, **OUT)
    assert offered(state, "recharge cavigator") == []
    changes = turn(state, f"recharge cryodon use-{card}")
    assert changes == {"hand": hand.removesuffix(" cryodon"), "nets": 1, "stock": "C"}
    assert (state.discards, state.players[0].energy) == ((), {CARDS[card].number: 0})


@cards("bustosaur")
def test_bustosaur(card):
    assert end_score(card, f"duckaiser skyrant {habitats(F=6, C=6)}") == 12 + 12 + 5
    assert end_score(card) == 0


@cards(
    ("duckaiser", 1, habitats(F=6, C=6, L=1)),
    ("swimmah", 3, "cryodon magape hamstore eucalord housilk"),
    ("yormovent", 3, "pheoxi globeon nutabi wyfin centom"),
    ("elderdrake", 2, "vikey pharabog chactiva fishorse draksid lunantula stellaling"),
    also="each,many",
)
def test_points_for_each_card_of_a_type(card, each, many):
    assert end_score(card, " ".join(many.split()[:2])) == 2 * each
    assert end_score(card, many) == 12


def test_elderdrake_adds_four_for_an_awakened_beast():
    assert end_score("elderdrake", "vikey", beast="volkhan", awake=True) == 2 + 4
    assert end_score("elderdrake", "vikey", beast="volkhan") == 2


@cards("eggorgeous")
def test_eggorgeous(card):
    assert end_score(card, eggs="fish bird", hatched="dragon") == 3


@cards("solaroller")
def test_solaroller(card):
    assert end_score(card, habitats(F=3, C=3, L=5, M=6)) == 12
    assert end_score(card, habitats(F=4, C=4, L=4, M=4)) == 12
    assert end_score(card, habitats(C=1, L=2, M=2)) == 4


@cards("wolture")
def test_wolture(card):
    assert end_score(card, stock="FFFCMMM", nets=1) == 8
    assert end_score(card, stock="FCLM" * 4) == 12


# A Bird and Fish Beast, which the cards of other species move only by their abilities.
DORMANT = {"beast": "auravias"}


@cards("ghostopaz")
def test_ghostopaz(card):
    assert play(card, "c-draw", **DORMANT) == {"hand": "mernetid hofume", "steps": 1}
    assert play(card, "l-recharge", reserve="magape") == {"stock": "M"}


@cards("tombastion")
def test_tombastion(card):
    changes = play(card, "m", reserve=habitats(F=1, C=4, L=4, M=2), **DORMANT)
    assert changes == {"stock": "CLMM", "vp": 3, "steps": 1}
    assert play(card, reserve=habitats(F=6)) == {"stock": "CLMMM", "vp": 3}
    assert play(card, "cmm", reserve=habitats(M=2)) == {"stock": "LM", "vp": 3}


@cards("chimeetah")
def test_chimeetah(card):
    assert play(card, "coral", **DORMANT) == {"stock": "C", "steps": 1}
    assert play(card, "coral") == {"stock": "C"}


@cards("kangigan")
def test_kangigan(card):
    changes = play(card, "eucalord coral", reserve="cryodon eucalord", stock="FL")
    assert changes == {"stock": "FCCL", "vp": 2}


@cards("duossarie")
def test_duossarie(card):
    assert play("skyrant", reserve=card) == {"stock": "M"}
    assert play("cryodon", reserve=card) == {}


@cards("watparet")
def test_watparet(card):
    assert play(card, "eggorgeous", beast="yetidle") == {"hand": "eggorgeous", "steps": 1}
    assert play(card, "applet", beast="yetidle") == {"hand": "applet"}


@cards("alarmomba")
def test_alarmomba(card):
    assert play(card, **DORMANT) == {"steps": 1}
    assert play(card, awake=True, **DORMANT) == {"stock": "FFM"}
    assert play(card) == {}
    assert card not in offered(table(hand=card, **DORMANT))


@cards("echogecko")
def test_echogecko(card):
    assert play(card, **DORMANT) == {"vp": 2, "steps": 1}


@cards("tidewaker")
def test_tidewaker(card):
    assert play(card, beast="yetidle") == {"hand": "mernetid hofume", "steps": 1}


@cards("glimmerfin")
def test_glimmerfin(card):
    assert recharge(card) == {"hand": "mernetid", "vp": 1}


@cards("stirmoth")
def test_stirmoth(card):
    assert play(card, "unhatch-fish", hatched="fish", **DORMANT) == {"unhatched": 1, "steps": 1}


@cards("broodbeetle")
def test_broodbeetle(card):
    assert use(card, "fish", eggs="fish") == {"unhatched": 0, "nets": 1}


@cards("rousewyrm")
def test_rousewyrm(card):
    changes = play(card, "applet flower", hand="applet", **DORMANT)
    assert changes == {"hand": "", "stock": "L", "steps": 1}
    assert play(card, **DORMANT) == {}


def test_every_card_has_a_test_above():
    assert set(CARDS) == TESTED
    assert len(TESTED) == 140
