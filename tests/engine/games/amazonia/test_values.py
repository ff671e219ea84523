"""A host's override file: what it changes, what is refused, and that none breaks a game."""

import pytest

from engine.chance import Chance
from engine.errors import BadFile
from engine.game import BOARD, PLAYER
from engine.games.amazonia import GAME
from engine.games.amazonia.components.pieces import LARGE
from engine.kit.values import read_overrides
from engine.settings import make_setup
from engine.simulate import turns
from tests.contract import walk
from tests.engine.games.amazonia.contract import census
from tests.engine.games.amazonia.positions import offered, position, score_lines, typed
from tests.engine.test_contract import check_prompt

MINE = """
[animals.jaguar]
A = { cost = "2F 1c", terrain = "River + river", points = "1:4, 3:9" }
[tracks.tree]
costs = [9]
points = [30]
bonuses = ["seed"]
"""


def test_overrides_change_costs_terrain_and_points():
    state = position("R.. R.. Fwo M.. M..", "2f 1c 4l", values=read_overrides(MINE))
    run = typed(GAME.copy(state), "jaguar 2f+1c")
    assert offered(run) == ["a1", "a2"]
    assert "tree" not in offered(typed(state, "jaguar 2f+1c a1 a2"))
    assert score_lines(state)["Jaguar"] == 4


def test_a_saved_game_keeps_its_values_and_a_whole_table_is_accepted_again():
    state = GAME.load(GAME.save(position(values=read_overrides(MINE))))
    assert state.rules.cards["jaguar"].cost == (1, 0, 0, 2)
    table = GAME.values(read_overrides(MINE))
    assert GAME.values(table) == table != GAME.values({})


def test_the_rules_name_house_values_and_show_the_games_own():
    def jaguar(view):
        return next(topic.text for topic in GAME.topics(view) if topic.title == "Jaguar")

    assert "9 Fruit" in jaguar(None) and "House values: cost, terrain" in jaguar(None)
    assert "2 Fruit + 1 Currency" in jaguar(position(values=read_overrides(MINE)))
    assert len(GAME.topics(None)) > 8 + 8 + 42 + 28 + 9


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("tokens.5f = 3", "no value “tokens.5f”"),
        ("tokens.2f = 0", "tokens.2f can't be “0”"),
        ('insects.wasp = "2"', "insects.wasp can't be “2”. It takes a whole number"),
        ("insects.wasp = true", "insects.wasp"),
        ("tracks = 3", "must be a table"),
        ("tracks.tree.costs = [1, 2]", "2 costs, 10 points"),
        ("tracks.tile.costs = [1]", "takes 2 to 10"),
        ("tracks.storage.points = [0, 3]", "never scores"),
        ('tracks.storage.bonuses = ["", "gold"]', "tracks.storage.bonuses can't be “gold”"),
        ('animals.frog.A.cost = "3 fish"', "animals.frog.A.cost"),
        ('animals.frog.A.cost = "0F"', "1 to 30"),
        ('animals.frog.A.cost = "1F 2F"', "once each"),
        ('animals.frog.A.terrain = "river+any"', "must name one hex"),
        ('animals.otter.A.terrain = "same"', "animals.otter.A.terrain"),
        ('animals.otter.A.points = "4:3 2:5"', "rising counts"),
        ('animals.frog.B.shapes = ["3: 0,0 2,0"]', "joined hexes"),
        ("animals.frog.B.shapes = []", "animals.frog.B.shapes"),
        ('tiles.deck = ["F FFFRRR", "F FFFRR", "F FFFRRR"]', "Tile 2 of tiles.deck"),
        ('tiles.start = ["F FFFRRR"]', "tiles.start"),
        ('toucan_c.river = "fish"', "toucan_c.river"),
        ('automa.tokens.frog.discards = "insect 4"', "automa.tokens.frog.discards"),
        ("automa.cards.A.token = [20]", "automa.cards.A.token"),
        ("automa.cards.A.seed = [2, 2]", "twice"),
    ],
)
def test_a_bad_value_is_refused_by_name(text, reason):
    with pytest.raises(BadFile, match=reason):
        GAME.values(read_overrides(text))


def extreme_values(chance):
    """Make a table that is valid, and far from any real box."""
    table = GAME.values({})
    price = chance.pick([lambda: 1, lambda: chance.pick([1, 1, 2, 30]), lambda: 30])
    scales = ["0 each", "99 each", "0:99 +99", " ".join(f"{n}:{99 - n}" for n in range(10, 22))]
    bonuses = ["", "draw draw !draw", "special relocate renew", "compost compost compost"]
    tiles = [
        "M MMMMMM",
        "F FFFFFF " + " ".join(f"{n}:draw" for n in range(7)),
        "R FMFMFM 0:special",
    ]
    for name in ("tokens", "bonuses", "insects"):
        table[name] = {key: price() for key in table[name]}
    table["scenery"] = {
        k: {"cost": price(), "points": chance.pick(scales)} for k in table["scenery"]
    }
    for name, track in table["tracks"].items():
        steps = range(2 if name == "storage" else chance.pick([2, 10]))
        track["costs"], track["points"] = [price() for _ in steps], [0 for _ in steps]
        track["bonuses"] = [chance.pick(bonuses) for _ in steps]
    for species, cards in table["animals"].items():
        for card in cards.values():
            card["cost"] = chance.pick(["1c", "1f", "1c 1l 1w 1f", "30f"])
            card["terrain"] = chance.pick(["any", "river/forest"]) + "+any" * (species in LARGE)
            if "shapes" in card:
                card["shapes"] = ["99: 0,0 1,0 2,0 3,0 4,0 5,0", "1: 0,0 0,1", "7: 0,0 1,0 0,1"]
            else:
                card["points"] = chance.pick(scales)
    for unique in table["uniques"].values():
        unique["terrain"] = chance.pick(["marsh", "any+same"])
    table["tiles"] = {
        "start": [chance.pick(tiles) for _ in range(4)],
        "deck": [chance.pick(tiles) for _ in range(chance.pick([3, 60]))],
    }
    for card in table["automa"]["cards"].values():
        card.update({event: list(range(1, 20)) * chance.below(2) for event in card})
    return table


@pytest.mark.parametrize("seed", range(12))
def test_no_valid_table_crashes_or_stalls_a_game(seed):
    solo = seed < 9
    settings = {"scenario": str(seed + 1)} if solo else {"animals": "random", "lightning": "true"}
    setup = make_setup(GAME, 1 if solo else seed - 7, seed, settings, extreme_values(Chance(seed)))
    components = census(GAME.begin(setup))
    for _, run in walk(GAME, setup):
        if run.prompt:
            check_prompt(run.prompt)
    assert census(run.state) == components
    view = GAME.view(run.state, 0)
    assert all(GAME.describe(view, s, 0) for s in (BOARD, PLAYER, *(s.name for s in GAME.sheets)))
    assert all(len(topic.text) <= 1800 for topic in GAME.topics(view))


def test_a_computer_player_finishes_under_extreme_values():
    setup = make_setup(GAME, 2, 1, {"lightning": "true"}, extreme_values(Chance(2)))
    *_, last = turns(GAME, setup, ["easy", "random"])
    assert not GAME.due(last.state)
