"""What a player is told before choosing: open facts, and warnings."""

import pytest

from engine.game import BOARD, HAND
from engine.games.amazonia import GAME
from engine.games.amazonia.state import Deck
from engine.settings import make_setup
from tests.engine.games.amazonia.positions import MEADOW, offered, position, show, typed


def sheet(state, name):
    return GAME.describe(GAME.view(state, 0), name, 0)


def test_new_tiles_can_be_seen_before_buying_a_renew():
    run = typed(position(play="2l 2c"), "tile 2l t1 1 r1 refill |")
    assert "" not in run.state.decks["tile"].pool
    assert "renew" in offered(run)


def test_a_tile_that_takes_the_last_token_still_ends_the_turn():
    assert typed(position(play="2l"), "tile pay t1 1 r1").tokens[-1] == "end"


@pytest.mark.parametrize(
    ("play", "detail"),
    [
        ("", "This also ends your turn: you can afford no card"),
        ("1w", "This also ends your turn, unless you can buy one of them"),
        ("4c", "Otherwise the gaps are filled when your turn ends"),
    ],
)
def test_a_refill_says_when_it_also_ends_the_turn(play, detail):
    state = show(position("M..", play), "insect", "", "tarantula", "bullet-ant")
    assert typed(state).find("refill").detail == detail


@pytest.mark.parametrize(
    ("insect", "useless_in", "useful_in", "reason"),
    [
        ("monkey-grasshopper", MEADOW, "Fto+seed", "you have no Toucan"),
        ("monkey-grasshopper", "Fto", "Fto+seed", "no Toucan of yours would gain a bonus"),
        ("armed-spider", "Ftr+seed", "F..+seed", "no empty hex has a bonus"),
        ("cramers-88", "Ftr F..", "Ftr Ftr", "fewer than 2 Trees"),
        ("lycorea-halia", "Rfl R..", "Rfl Rfl", "fewer than 2 Flowers"),
        ("blushing-phantom", "Ftr", "Fta", "you have no Animal"),
        ("giant-stick-insect", "R..", "F..", "has a place"),
        ("tarantula", "M..", "M.. M..", "has a place"),
        ("treehopper", "Ftr R..", "Ftr F..", "no Life can move"),
    ],
)
def test_an_insect_that_would_do_nothing_warns(insect, useless_in, useful_in, reason):
    useless, useful = (
        typed(show(position(art, "4w 4w 4w"), "insect", insect)).find(insect)
        for art in (useless_in, useful_in)
    )
    assert (useless.warns, useful.warns) == (True, False)
    assert reason in useless.detail


def test_a_useless_insect_also_warns_as_a_second_purchase_and_after_it_is_bought():
    def start():
        return show(position(play="3w"), "insect", "bumblebee", "monkey-grasshopper")

    assert typed(start(), "bumblebee").find("and-monkey-grasshopper").warns
    assert "no Toucan" in typed(start(), "monkey grasshopper pay").story.private[0]


def test_a_dung_beetle_with_an_empty_boat_is_useless_only_when_it_is_free():
    state = position(play="4w", players=1, scenario="2", insects=("dung-beetle",))
    run = typed(show(state, "insect", "dung-beetle"))
    assert (run.find("dung-beetle").warns, run.find("use-dung-beetle").warns) == (False, True)


def test_held_insects_are_called_free():
    state = position(players=1, scenario="2", insects=("morpho",))
    assert "Morpho, free to play" in sheet(state, HAND)
    assert typed(state).find("use-morpho").label == "Play Morpho free"


@pytest.mark.parametrize(
    ("rival_step", "detail"),
    [(0, "3 Leaf · Gives 2 points and Seed"), (5, "3 Leaf · Gives 2 points")],
)
def test_a_track_step_shows_its_points_and_the_bonuses_still_to_be_had(rival_step, detail):
    state = position(play="3l", tracks={"tree": 4})
    state.players[1].tracks["tree"] = rival_step
    assert typed(state).find("tree").detail == detail


def test_a_solo_game_shows_its_medal_targets():
    assert "Gold 180, silver 130, bronze 100" in GAME.status(position(players=1, scenario="4"))


def test_the_tracks_say_what_each_automa_token_does():
    tracks = sheet(position(players=1), "tracks")
    assert "Takes 2 Tamarins, discards Scenery 2, and climbs the Tree track" in tracks
    assert tracks.count("Automa token in its bag") == 8


@pytest.mark.parametrize(
    ("turn", "gift", "source"),
    [(6, "compost", "the Automa card"), (5, "renew", "Black Comet's Automa token")],
)
def test_a_gift_names_its_source(turn, gift, source):
    state = position(play="1c", players=1)
    state.round, state.comet.gifts = turn, (gift,)
    assert typed(state).story.private == [f"{gift.title()} is a gift from {source}."]


def test_special_tiles_left_are_shown():
    state = position(play="4c")
    state.specials["R"] = 2
    assert "Special tiles left: 7 Forest, 2 River, 7 Marsh." in sheet(state, "market")
    assert typed(state, "special pay").find("river").detail == "2 left"


def test_a_unique_animals_terrain_is_shown_until_it_is_placed():
    assert "Sloth still to place, on Forest" in sheet(position(uniques=("sloth",)), BOARD)
    assert "still to place" not in sheet(position("Fsl", uniques=("sloth",)), BOARD)
    state = GAME.begin(make_setup(GAME, 2, 1))
    state.players[0].dealt = ("sloth", "turtle")
    assert typed(state).find("turtle").detail.endswith("On River, in a River of 6+ hexes")


def test_best_scene_says_that_cards_are_free_and_which_bring_a_seed():
    state = GAME.begin(make_setup(GAME, 1, 1, {"scenario": "4"}))
    state.decks["scenery"] = Deck(("verdant", "trio", "flora"), ())
    run = typed(state, f"{state.players[0].dealt[0]} |")
    assert "free" in run.prompt.question
    assert ["+1 Seed" in option.detail for option in run.prompt.options] == [True, False, True]
