"""Tingent, the solo opponent."""

import pytest

from engine.errors import BadSetting
from engine.games.wondrous import GAME
from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.components.island import island
from engine.games.wondrous.scoring import tingent_score
from engine.games.wondrous.turn.tingent import play_tingent
from engine.settings import make_setup
from engine.simulate import final_state
from engine.turn import Story
from tests.engine.games.wondrous.positions import names, numbers, offered, table, turn

# Indexes into Tingent's deck.
CAPTAIN_FRUIT, CAPTAIN_CORAL, CREW_FRUIT, CREW_FLOWER, SINGLE, MULTI = 0, 1, 4, 6, 9, 10
SINGLE_WITH_GEAR = 8
# Steps taken on Easygoing's track, just before each of these spaces.
DISCOVERY, TIME, CLAIM_MULTI, CLAIM_SINGLE, FIRST_LATE, CLAIM_MAIN = 1, 2, 5, 10, 11, 13


def act(state, card, step=0):
    state.tingent.deck, state.tingent.step = (card,), step
    play_tingent(state, catalogue_of(state.values), Story())
    return state.tingent


def test_the_captain_goes_by_the_most_habitats_and_scores_them():
    tingent = act(table(1, laid={"c6": "fish"}), CAPTAIN_FRUIT)
    assert (tingent.captain_at, tingent.points, tingent.eggs, tingent.step) == ("c5+c6", 3, (4,), 1)


def test_the_other_crew_scores_nothing():
    tingent = act(table(1), CREW_FLOWER)
    assert (tingent.crew_at, tingent.points) == ("h9+i9", 0)


def only(*spots, **kwargs):
    """Block every spot of plains that does not lie within these."""
    free = {hex for spot in spots for hex in spot.split("+")}
    state = table(1, **kwargs)
    state.players[0].crew_at = tuple(
        name for name, spot in island(large=False).spots.items() if not free & set(spot.hexes)
    )
    return state


def test_ties_go_to_other_habitats_then_effects_then_eggs():
    # None of these touches a Flower habitat. c5+c6 and g2+g3 touch 3 habitats with 2 effects.
    assert act(only("e3+f3", "h3+h4"), CREW_FLOWER).crew_at == "h3+h4"
    assert act(only("c5+c6", "g2+g3"), CREW_FLOWER).tie.spots == ("c5+c6", "g2+g3")
    assert act(only("c5+c6", "g2+g3", laid={"f2": "fish"}), CREW_FLOWER).crew_at == "g2+g3"
    # With this tile, e3+f3 touches 3 habitats with 3 effects, which outweighs an egg.
    state = only("c5+c6", "e3+f3", laid={"b5": "fish"})
    state.tiles = (("e4", "M-draw"),)
    assert act(state, CREW_FLOWER).crew_at == "e3+f3"


def test_tingent_avoids_mountains_and_with_no_spot_turns_up_another_card():
    plains = tuple(name for name, spot in island(large=False).spots.items() if not spot.on_mountain)
    tingent = act(table(1, crew_at=plains), CAPTAIN_FRUIT)
    assert tingent.spots == ()
    assert len(tingent.face_up) == 1


def test_it_takes_the_best_card_of_the_target_and_an_egg_of_that_species():
    state = table(1)
    state.wilderness = numbers("applet vikey cryodon magape cucunet owlean")
    tingent = act(state, MULTI)
    assert (names(tingent.face_up), tingent.eggs, tingent.step) == ("cryodon", (1,), 0)
    assert (state.supply[1], names(state.wilderness[2:3])) == (5, "mernetid")


def test_a_card_of_two_species_gives_the_targeted_egg():
    state = table(1)
    state.tingent.targets = (0, 3, 6)
    tingent = act(state, SINGLE)
    assert (names(tingent.face_up), tingent.eggs) == ("eggorgeous", (5,))


def test_with_no_such_card_it_draws_face_down():
    state = table(1)
    state.wilderness = numbers(names(range(1, 7)))
    tingent = act(state, SINGLE)
    assert (tingent.face_up, names(tingent.face_down), tingent.eggs) == ((), "mernetid", ())


def test_discovery_takes_the_leftmost_then_topmost_lake_with_an_egg():
    state = table(1, laid={"i4": "fish", "e4": "bird", "f8": "dragon"})
    assert act(state, CREW_FLOWER, DISCOVERY).eggs == (2,)
    assert state.tiles[0][0] == "e4"
    act(state := table(1), CREW_FLOWER, DISCOVERY)
    assert (state.tiles[0][0], len(state.pool)) == ("e1", 3)


def test_time_advances_and_beyond_the_track_every_gear_does_so():
    state = table(1)
    act(state, CREW_FLOWER, TIME)
    act(state, CREW_FLOWER, 23)
    assert (state.time, state.players[0].nets) == (2, 0)


def test_the_late_half_begins_with_a_reshuffle():
    tingent = act(table(1), CAPTAIN_FRUIT, FIRST_LATE)
    assert (tingent.captain_at, tingent.face_down, len(tingent.deck)) == ("c5+c6", (), 12)
    tingent = act(table(1), CAPTAIN_FRUIT, FIRST_LATE + 1)
    assert (tingent.captain_at, len(tingent.face_down)) == ("h3+h4", 1)


@pytest.mark.parametrize(
    ("birds", "before", "after"),
    [
        (4, (-1, -1), (1, -1)),
        (3, (-1, -1), (-1, 1)),
        (4, (0, -1), (0, 1)),
        (0, (-1, 0), (-1, 0)),
        (4, (-1, 0), (1, 0)),
    ],
)
def test_a_species_claim(birds, before, after):
    state = table(1)
    state.claims = (*state.claims[:5], before, state.claims[6])
    state.tingent.eggs, state.tingent.face_up = (2,) * (birds - 1), numbers("owlean" * bool(birds))
    tingent = act(state, CREW_FLOWER, CLAIM_SINGLE)
    assert (state.claims[5], tingent.trophies, tingent.targets) == (after, 1 in after, (0, 3, 6))


def test_a_multi_and_a_main_claim():
    state = table(1)
    state.claims = ((0, -1), *state.claims[1:])
    act(state, CREW_FLOWER, CLAIM_MULTI)
    for _ in range(4):
        tingent = act(state, SINGLE_WITH_GEAR, CLAIM_MAIN)
    assert state.claims[:4] == ((0, 1), (1, -1), (1, -1), (-1, 1))
    assert (tingent.trophies, tingent.markers, tingent.targets) == (4, 2, (2, 4, 5))


def test_after_the_players_last_trophy_tingent_plays_once_more():
    state = table(1, eggs="bird bird bird")
    state.trophies = 1
    turn(state, "bird-3 net")
    assert (GAME.due(state), len(state.tingent.deck)) == ((), 11)


def test_tingents_last_trophy_ends_the_game_at_once():
    state = table(1)
    state.trophies, state.tingent.deck, state.tingent.step = 1, (CREW_FLOWER,), CLAIM_MULTI
    turn(state, "crew f9+g9 gather")
    assert GAME.due(state) == ()


@pytest.mark.parametrize(
    ("level", "each"), [("lazy", 1), ("easygoing", 2), ("wild", 3), ("terrifying", 3)]
)
def test_tingents_score(level, each):
    state = table(1, {"tingent": level})
    tingent = state.tingent
    tingent.points, tingent.trophies, tingent.eggs = 7, 2, (0,) * 13
    tingent.face_up, tingent.face_down = numbers("skyrant cryodon"), numbers("sunarrow mernetid")
    state.claims = ((1, -1), *state.claims[1:])
    assert [points for _, points in tingent_score(state).lines] == [7, 5, 3, 15, 6, 13, 2 * each]


def test_ties_go_to_trophies_and_then_to_tingent():
    state = table(1, stock="FF")
    state.tingent.points = 50
    assert GAME.outcome(state).placings == (2,)
    state.players[0].points, state.players[0].trophies = 47, 1
    assert GAME.outcome(state).placings == (1,)


@pytest.mark.parametrize(
    ("settings", "stars"),
    [
        ({"tingent": "lazy", "beasts": "false"}, "Lazy Tingent (0 stars)"),
        ({"beasts": "false"}, "Easygoing Tingent (1 star)"),
        ({"tingent": "wild", "beasts": "false"}, "Wild Tingent (2½ stars)"),
        ({"tingent": "terrifying", "beasts": "false"}, "Terrifying Tingent (3½ stars)"),
        ({"tingent": "terrifying", "beasts": "false", "scenario": "haze-hard"}, "Haze (5 stars)"),
        ({"tingent": "wild"}, "(1½ stars with Beasts, by a house value)"),
        ({"tingent": "lazy"}, "(0 stars with Beasts"),
    ],
)
def test_the_result_names_the_stars(settings, stars):
    assert stars in GAME.outcome(table(1, settings)).note


def tied(**kwargs):
    """Stop Tingent between two spots that differ only in which egg is underneath."""
    state = only("c5+c6", "g2+g3", laid={"c6": "fish", "g2": "bird"})
    for field, value in kwargs.items():
        setattr(state, field, value)
    act(state, CREW_FLOWER, step=TIME)
    return state


def test_the_player_settles_a_last_tie_and_tingent_then_finishes_its_card():
    state = tied()
    assert (state.tingent.crew_at, state.time) == ("", 0)
    state = GAME.load(GAME.save(state))
    assert offered(state) == ["c5+c6", "g2+g3"]
    turn(state, "g2+g3")
    assert (state.tingent.crew_at, state.tingent.eggs, state.time) == ("g2+g3", (2,), 1)
    assert (state.tingent.tie, state.turns) == (None, 0)


def test_overlapping_spots_are_asked_about_only_if_their_eggs_differ():
    assert act(only("e3+f3", "f3+g3"), CREW_FLOWER).crew_at == "e3+f3"
    assert act(only("e3+f3", "f3+g3", laid={"e3": "fish"}), CREW_FLOWER).tie


def test_a_game_under_the_first_rules_takes_the_first_tied_spot():
    assert tied(rules_version=1).tingent.crew_at == "c5+c6"


def test_the_game_waits_for_a_tie_in_tingents_last_turn():
    state = only("c5+c6", "g2+g3", laid={"c6": "fish", "g2": "bird"}, hand="cryodon", stock="FFC")
    state.trophies, state.tingent.deck = 0, (CREW_FLOWER,)
    turn(state, "cryodon")
    assert not state.over
    turn(state, "c5+c6")
    assert state.over


def test_tingent_is_an_opponent_with_a_score_and_holdings():
    state = table(1)
    state.tingent.eggs, state.tingent.face_up = (2, 2, 4), numbers("cryodon")
    opponent = GAME.opponent(GAME.view(state, None))
    assert opponent.score.total == 3 + 3
    assert "Eggs: 2 Bird, 1 Fish. Face up: Cryodon (Mammal)." in opponent.holdings
    assert GAME.opponent(table(2)) is None


def test_the_rules_cover_tingent_as_opponent_and_as_captain():
    (text,) = [topic.text for topic in GAME.topics(None) if topic.title == "Tingent"]
    assert "solo opponent" in text
    assert "Also a captain" in text


def test_tingent_takes_no_beast():
    state = final_state(GAME, make_setup(GAME, 1, 3), ["random"])
    assert len(state.beasts) + bool(state.players[0].beast) == 2


def test_a_level_is_only_for_solo():
    with pytest.raises(BadSetting, match="1 player"):
        make_setup(GAME, 2, 1, {"tingent": "wild"})
