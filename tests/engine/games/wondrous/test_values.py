"""A host's overrides, and how house values are shown."""

import pytest

from engine.chance import Chance
from engine.errors import BadFile
from engine.games.wondrous import GAME
from engine.kit.values import read_overrides
from engine.settings import make_setup
from tests.contract import walk
from tests.engine.games.wondrous.contract import census
from tests.engine.games.wondrous.positions import CARDS, SPECIES

EXAMPLE = """
[creatures]
curechino = "crustacean M LLM 3"
[beasts]
yetidle = "mammal+insect 6"
[players.2]
time = "TSTSTSTTE"
"""


def topic(state, title):
    return next(topic.text for topic in GAME.topics(state) if topic.title == title)


def test_an_override_changes_a_card_its_text_and_its_mark():
    state = GAME.begin(make_setup(GAME, 2, 1, overrides=read_overrides(EXAMPLE)))
    state = GAME.load(GAME.save(state))
    assert "Costs 2 Flower, 1 Mushroom" in topic(state, "Curechino")
    assert "any Mushroom habitat" in topic(state, "Curechino")
    assert "5 steps" in topic(state, "Yetidle")
    for title, mark in (
        ("Curechino", "House"),
        ("Yetidle", "House"),
        ("House values", "time track"),
    ):
        assert mark in topic(None, title)
        assert mark not in topic(state, title)


def test_a_no_break_space_is_a_space():
    assert read_overrides('[beasts]\nyetidle\xa0=\xa0"mammal+insect\xa06"') == {
        "beasts": {"yetidle": "mammal+insect 6"}
    }


def test_every_card_beast_and_captain_has_a_topic():
    titles = {topic.title.lower() for topic in GAME.topics(None)}
    assert titles >= {*CARDS, "auravias", "yetidle", "cabot", "tingent", "rabell"}
    assert "stand-in" in topic(None, "Echogecko")
    assert "House" not in topic(None, "Applet")
    assert not any("<" in topic.text for topic in GAME.topics(None))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('[creatures]\naplet = "bird F FF 1"', "no value"),
        ('[creatures]\napplet = "bird F FFX 1"', "creatures.applet"),
        ('[creatures]\napplet = "bird F FFFFFFF 1"', "up to 6 letters"),
        ("[creatures]\napplet = 3", "Expected str"),
        ('[beasts]\nyetidle = "mammal 1"', "2-9 spaces"),
        ('[players.2]\ntime = "TSTS"', "then one E"),
        ('[players.2]\ntime = "TTTTTTE"', "2 to 5 T"),
        ("[players.2]\ntrophies = 0", ">= 1"),
        ("[players.2]\nsingle = [[3, 6], [3, 12]]", "fewer icons"),
        ("[players.2]\nmain = []", "length >= 1"),
        ('multis = ["bird+fish", "bird+dragon"]', "no species in common"),
        ('multis = ["bird+bird", "fish+dragon"]', "pairs such as"),
        ('tiles = ["N-draw"]', "a habitat and one of"),
        ('[tingent.tracks]\nlazy = "DTT"', "each side of one"),
        ('[tingent]\ncards = [{early = "fly", late = "draw", gear = true}]', "tingent.cards"),
    ],
)
def test_a_bad_override_is_refused_with_the_reason(text, reason):
    with pytest.raises(BadFile, match=reason):
        GAME.values(read_overrides(text))


def extreme_values(chance):
    """Make legal values at the edges of what is allowed."""
    pick = chance.pick
    icons = [*SPECIES, "bird+bird", "fish+dragon"]
    costs = pick([["-"], ["FFFFFF"], ["-", "F", "CL", "FCLMMM"]])
    table = {
        "trophies": pick([1, 12]),
        "time": pick(["TTE", "SS-TTTTTE"]),
        "main": pick([[0], [50, 1, 1]]),
        "single": pick([[[1, 0]], [[20, 50], [2, 1], [1, 1]]]),
        "multi": pick([[[1, 50]], [[20, 1], [12, 1]]]),
    }
    half = pick(["egg", "captain-F crew-F", "draw draw draw draw", "multi multi single egg"])
    return {
        "creatures": {
            name: f"{pick(icons)} {pick('FCLM')} {pick(costs)} {pick('09')}" for name in CARDS
        },
        "beasts": {name: f"{pick(icons)} {pick('29')}" for name in GAME.values({})["beasts"]},
        "players": dict.fromkeys("1234", table),
        "tiles": pick([[], ["F-play"] * 30, ["C-sweep", "M-points", "L-food", "L-pouch"] * 4]),
        "tingent": {
            "cards": [{"early": half, "late": half, "gear": pick([True, False])}],
            "tracks": {"easygoing": pick(["-|-", "DDDDDDDDDDDDDDDDDDDD|ASUASUASUASU"])},
        },
    }


@pytest.mark.parametrize("seed", range(12))
def test_no_legal_override_crashes_or_stalls_a_game(seed):
    setup = make_setup(GAME, 1 + seed % 4, seed, overrides=extreme_values(Chance(seed)))
    *_, (_, last) = walk(GAME, setup)
    assert not GAME.due(last.state)
    assert census(last.state) == census(GAME.begin(setup))
