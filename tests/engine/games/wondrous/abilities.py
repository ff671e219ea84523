"""Ways to set off a card's ability, and a register of the cards that have a test."""

import pytest

from tests.engine.games.wondrous.positions import (
    ALL_CREW_OUT,
    CARDS,
    play,
    score_lines,
    table,
    turn,
)

TESTED = set()
BIRDS = {"eggs": "bird bird bird"}


def cards(*rows, also=""):
    """Parametrize a test by card, and record those cards as tested.

    Pass either one string of card names, or rows of (card, ...) with the other columns named in
    `also`.
    """
    rows = rows if also else rows[0].split()
    TESTED.update(row[0] if also else row for row in rows)
    return pytest.mark.parametrize(f"card,{also}" if also else "card", rows)


def recharge(card, line="", reserve="", **mine):
    """Recharge with a card in the reserve, and return what changed besides the net gained."""
    changes = turn(table(reserve=f"{reserve} {card}", **ALL_CREW_OUT, **mine), f"recharge {line}")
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
    """Return what End cards score with this card in the reserve."""
    return score_lines(table(reserve=f"{card} {reserve}", **mine))["End cards"]


def claim_birds(card, line=""):
    """Gain a trophy, with 3 VP from the marker."""
    changes = turn(table(reserve=card, **BIRDS), f"bird-3 points {line}")
    assert (changes.pop("trophies"), changes.pop("unhatched")) == (1, 0)
    return changes
