"""Corners of the rules, and help that must hold true."""

from tests.engine.games.wondrous.table import offered, table, turn

# Next to 1 Fruit and 2 Coral habitats.
GATHER = "captain g2+g3 gather"


def test_haoa_plays_a_card_paid_for_by_trading_the_habitats_resources():
    state = table(captain="haoa", unlocked=True, hand="bearmour", reserve="elepharm")
    assert "ability" not in offered(state, GATHER)
    line = f"{GATHER} use-elepharm flower 2-coral fruit ability bearmour skip"
    assert turn(state, line) == {"hand": "", "stock": "FL"}


def test_octavia_discards_a_card_from_a_later_free_action_but_only_one():
    state = table(captain="octavia", unlocked=True, reserve="swonder pondire")
    line = f"{GATHER} use-swonder applet ability applet use-pondire vikey"
    assert "ability" not in offered(state, line)
    assert turn(state, line) == {"hand": "vikey", "stock": "FFFCCM"}
