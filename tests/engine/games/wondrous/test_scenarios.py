"""The three solo scenarios."""

import pytest

from engine.errors import BadSetting
from engine.games.wondrous import GAME
from engine.games.wondrous.steps import board, haze
from engine.settings import make_setup
from tests.engine.games.wondrous.positions import begin, names, numbers, offered, play, table
from tests.engine.games.wondrous.test_solo import CAPTAIN_FRUIT, SINGLE, act


@pytest.mark.parametrize(
    ("level", "nets", "cards"), [("easy", 3, 6), ("medium", 1, 5), ("hard", 0, 4)]
)
def test_a_poor_adventurer_has_no_resources_and_keeps_every_card(level, nets, cards):
    state = GAME.begin(make_setup(GAME, 1, 1, {"scenario": f"poor-{level}"}))
    assert begin(state, "freya").done
    me = state.players[0]
    assert (me.stock, me.nets, len(me.hand), state.discards) == ((0, 0, 0, 0), nets, cards, ())


def test_a_scenario_is_only_for_solo():
    with pytest.raises(BadSetting, match="1 player"):
        make_setup(GAME, 2, 1, {"scenario": "haze-easy"})


@pytest.mark.parametrize(("level", "drawn"), [("easy", 0), ("medium", 2)])
def test_an_outlaw_sends_home_each_crew_that_it_lands_on(level, drawn):
    # c5+c6 is the one spot next to three Fruit habitats.
    state = table(
        1, {"scenario": f"outlaws-{level}"}, crew_at=("c5+d4", "h3+h4"), captain_at="c6+d6"
    )
    tingent, me = act(state, CAPTAIN_FRUIT), state.players[0]
    assert (tingent.captain_at, me.spots, len(tingent.face_down)) == ("c5+c6", ("h3+h4",), drawn)


def test_crew_sent_home_is_highlighted_once():
    state = table(1, {"scenario": "outlaws-easy"}, crew_at=("c5+d4",))
    for told in (["Tingent sent your crew home from c5+d4."], []):
        then = GAME.view(state, 0)
        act(state, CAPTAIN_FRUIT)
        assert GAME.highlights(then, GAME.view(state, 0), 0) == told


def test_an_outlaw_is_still_blocked_by_its_own_piece():
    state = table(1, {"scenario": "outlaws-easy"})
    state.tingent.crew_at = "c5+c6"
    assert not {"c5", "c6"} & set(act(state, CAPTAIN_FRUIT).captain_at.split("+"))


def hazy(*slots, level="easy", **mine):
    """Return a game with these slots of the usual Wilderness face down."""
    state = table(1, {"scenario": f"haze-{level}"}, **mine)
    state.haze = {}
    for slot in slots:
        haze.lay_face_down(state, slot, state.wilderness[slot])
    return state


@pytest.mark.parametrize(("level", "slots"), [("easy", []), ("medium", [0, 1]), ("hard", [0, 1])])
def test_the_haze_begins_on_the_left_and_is_in_no_view(level, slots):
    state = GAME.begin(make_setup(GAME, 1, 1, {"scenario": f"haze-{level}"}))
    view = GAME.view(state, 0)
    assert view.haze == dict.fromkeys(slots, 0)
    assert [slot for slot, card in enumerate(view.wilderness) if not card] == slots


def test_in_the_haze_tingent_takes_the_best_card_whatever_its_target():
    state = hazy()
    tingent = act(state, SINGLE)
    assert (names(tingent.face_up), tingent.eggs) == ("cryodon", (1,))
    assert (state.haze, state.wilderness[1]) == ({1: numbers("mernetid")[0]}, 0)


@pytest.mark.parametrize(("level", "points"), [("easy", 4), ("medium", 7), ("hard", 10)])
def test_four_face_down_cards_are_turned_up_and_score(level, points):
    state = hazy(0, 1, 4, level=level)
    # Owlean is the leftmost of the three cards worth 2 VP.
    assert act(state, SINGLE).points == points
    assert names(state.wilderness) == "applet cryodon mernetid frogave eggorgeous nighthief"
    assert not state.haze


def test_a_new_wilderness_leaves_the_face_down_cards():
    state = hazy(0, 1)
    state.time = 1
    board.advance_time(state)
    assert names(state.haze.values()) == "applet cryodon"
    assert state.wilderness == (0, 0, *numbers("mernetid hofume vikey swimmah"))


@pytest.mark.parametrize(
    ("line", "turned_up"),
    [("all", {"applet", "cryodon"}), ("slot2 skip", {"cryodon"}), ("skip", set())],
)
def test_a_sweep_turns_up_the_chosen_cards_and_then_takes_one(line, turned_up):
    state = hazy(0, 1, hand="nightogue", stock="LM")
    face_up = {"owlean", "frogave", "eggorgeous", "nighthief", "skip"}
    assert set(offered(state, f"nightogue {line}")) == face_up | turned_up


def test_a_sweep_with_nothing_face_down_discards_nothing():
    state = hazy()
    state.tingent.deck = (CAPTAIN_FRUIT,)
    assert play("nightogue", "applet", state) == {"hand": "applet"}
    assert not state.discards
