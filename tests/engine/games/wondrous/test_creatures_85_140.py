"""Insects, Dragons, cards of two species and the expansion's, with the rulebooks' examples."""

from importlib import import_module

from tests.engine.games.wondrous.abilities import (
    TESTED,
    cards,
    end_score,
    recharge,
    use,
)
from tests.engine.games.wondrous.positions import (
    ALL_CREW_OUT,
    CARDS,
    habitats,
    names,
    offered,
    play,
    table,
    turn,
)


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
    state = table(reserve=f"{card} draksid", hand=hand, **ALL_CREW_OUT)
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


def test_every_card_has_a_test():
    import_module("tests.engine.games.wondrous.test_creatures_1_84")
    assert set(CARDS) == TESTED
    assert len(TESTED) == 140
