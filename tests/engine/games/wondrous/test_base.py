"""The base game's set-up, actions, tracks and scoring."""

import pytest

from engine.errors import IllegalMove
from engine.games.wondrous import GAME
from engine.games.wondrous.components.island import island
from engine.notation import split_words, type_words
from engine.run import Run
from engine.settings import make_setup
from tests.engine.games.wondrous.positions import (
    ALL_CREW_OUT,
    CARDS,
    begin,
    due_again,
    give,
    habitats,
    letters,
    names,
    numbers,
    offered,
    play,
    score_lines,
    table,
    turn,
)

BIRDS = "bird bird bird"


@pytest.mark.parametrize(("players", "trophies"), [(1, 8), (2, 10), (3, 14), (4, 16)])
def test_set_up(players, trophies):
    for seed in range(8):
        state = GAME.begin(make_setup(GAME, players, seed))
        hexes = state.terrain.island.hexes
        assert state.trophies == trophies
        assert GAME.due(state) == tuple(range(players))
        assert len(set("+".join(state.goals[3:]).split("+"))) == 6
        assert (len(state.pool), len(state.stack) + len(state.tiles)) == (3, 11)
        assert sum(state.pouch) + len(state.eggs) == 35
        marked = {name for name, hex in hexes.items() if hex.mark and hex.mark in state.first_marks}
        assert set(state.eggs) == (marked - {"c13"} | {"e8", "f1"} if players == 4 else marked)
        assert ("d13" in hexes) == (players > 2)


def test_each_keeps_a_captain_and_four_cards_and_later_seats_gain_different_resources():
    state = GAME.begin(make_setup(GAME, 4, 2))
    state.first = state.current = 1
    for seat, extras in enumerate(["fruit coral flower", "", "coral", "mushroom fruit"]):
        player = state.players[seat]
        kept, line = player.hand[2:6], f"{player.offered[1]} {names(player.hand[2:6])}"
        if extras.count(" "):
            assert extras.split()[0] not in offered(state, f"{line} {extras.split()[0]}")
        assert begin(state, f"{line} {extras}").done
        assert (player.hand, player.nets, len(player.markers)) == (kept, 1, 6)
    stocks = [letters(player.stock) for player in state.players]
    assert stocks == ["FFCCLLM", "FCLM", "FCCLM", "FFCLMM"]
    assert (len(state.discards), GAME.due(state)) == (16, (1,))


@pytest.mark.parametrize(
    ("card", "cost", "points"),
    [("nidmight", "FFLL", 3), ("bearmour", "FF", 2), ("mernetid", "CCLMM", 4), ("rockin", "CM", 1)],
)
def test_printed_values(card, cost, points):
    assert (letters(CARDS[card].cost), CARDS[card].points) == (cost, points)


def test_each_habitat_gives_its_resource_or_a_card():
    state = table()
    assert offered(state, "crew g2+g3") == ["gather", "applet", "cryodon", "nighthief"]
    assert turn(state, "crew g2+g3 cryodon applet gather") == {
        "hand": "cryodon applet",
        "stock": "C",
    }
    assert names(state.wilderness[:2]) == "mernetid hofume"


def test_a_spots_label_says_what_it_gains():
    options = begin(table(laid={"g2": "fish"}), "crew").prompt.options
    assert options[0].label == "g2+g3: 1 Fruit, 2 Coral, Fish egg"


def test_every_menu_of_spots_fits():
    groups = [option.group for option in begin(table(4, stock="F"), "crew").prompt.options]
    assert len(groups) == len(island(large=True).spots)
    assert len(set(groups)) <= 3
    assert max(map(groups.count, groups)) <= 25


def test_resources_stop_at_six():
    assert turn(table(stock="FFFFF"), "crew c5+c6 gather") == {"stock": "F" * 6}


def test_a_free_action_can_make_room_between_habitats():
    state = table(stock="F" * 6, hand="cryodon", nets=1)
    state.tiles = (("f2", "F-play"),)
    changes = turn(state, "crew g2+g3 coral net-f2 cryodon gather")
    assert changes == {"hand": "", "nets": 0, "stock": "FFFFFFC"}


def test_one_or_two_mountains_cost_one_resource():
    assert turn(table(stock="CL"), "crew d3+d4 flower gather") == {"stock": "FFCM"}
    assert turn(table(stock="C"), "crew f10+g11 gather") == {"stock": "M", "nets": 1}
    assert "d3+d4" not in offered(table(), "crew")


def crowded(state, on_mountain):
    """Stand another seat's crew on every spot of plains, or on every spot."""
    spots = island(large=False).spots
    state.players[1].crew_at = tuple(
        name for name in spots if on_mountain or not spots[name].on_mountain
    )
    return state


def test_a_mountain_is_free_as_a_last_resort():
    assert turn(crowded(table(), on_mountain=False), "crew d3+d4 gather") == {"stock": "FFM"}


def test_with_no_action_left_a_player_recharges():
    assert offered(crowded(table(), on_mountain=True)) == ["recharge"]


def test_eggs_under_crew_are_gained_and_storage_pays_in_order():
    state = table(laid={"g2": "fish", "g3": "bird", "f2": "dragon"})
    changes = turn(state, "crew g2+g3 owlean gather")
    assert changes == {
        "eggs": "fish bird",
        "unhatched": 2,
        "vp": 1,
        "hand": "owlean",
        "stock": "FCC",
    }
    assert list(state.eggs) == ["f2"]


@pytest.mark.parametrize(
    ("slot", "reward"), list(enumerate([1, "applet", 1, "fruit"] * 2 + [1, 1, 2, 3, 2]))
)
def test_storage_rewards(slot, reward):
    changes = play("wizadas", reward if isinstance(reward, str) else "", hatched="fish " * slot)
    assert changes.pop("unhatched", 0) == bool(changes.pop("eggs", "")) == (slot < 12)
    assert changes == {"applet": {"hand": "applet"}, "fruit": {"stock": "F"}}.get(
        reward, {"vp": reward}
    )


def test_an_exhausted_species_gives_nothing():
    state = table()
    state.supply = (6, 6, 6, 6, 6, 0, 6)
    assert play("wizadas", state=state) == {}


def test_one_action_plays_two_cards_at_most():
    state = table(hand="cryodon magape hamstore", stock="FFFFFCLLM")
    assert offered(state, "cryodon") == ["done", "magape", "hamstore"]
    assert turn(state, "cryodon magape") == {"hand": "hamstore", "stock": "FLL"}


def test_the_discards_are_shuffled_in_when_the_deck_runs_out():
    state = table()
    state.deck, state.discards = numbers("vikey"), numbers("hofume")
    assert play("tidewaker", state=state) == {"hand": "vikey hofume"}
    assert play("kilphin", state=due_again(state)) == {}


@pytest.mark.parametrize(
    ("space", "reward"),
    [(n, "nets") for n in (10, 15, 20, 35, 45)] + [(30, "trophies"), (50, "trophies")],
)
def test_score_track_rewards(space, reward):
    assert (
        play("applet", points=space - 1) == play("applet", points=space - 2) == {"vp": 2, reward: 1}
    )
    assert play("applet", points=space) == play("applet", points=space + 49) == {"vp": 2}


@pytest.mark.parametrize("space", [5, 25, 40])
def test_discovery_lays_a_tile_gains_the_egg_and_refills_the_pool(space):
    state = table(points=space - 1, laid={"f2": "bird"})
    assert play("applet", "f-flip2 f2", state) == {"vp": 3, "eggs": "bird", "unhatched": 1}
    assert state.pool[:2] == ("C-draw", "L-recharge")
    assert len(state.pool) == 3
    assert turn(due_again(state), "crew g2+g3 gather") == {"stock": "FFCC"}


def test_a_claim_with_seven_bird_icons():
    state = table(reserve="skyrant owlean", eggs=BIRDS + " bird")
    assert offered(state, "bird-6") == ["3bird", "4bird"]
    assert turn(state, "bird-6 3bird net") == {"unhatched": 1, "nets": 1, "trophies": 1}
    assert (score_lines(state)["Achievements"], state.trophies, state.players[0].unlocked) == (
        12,
        9,
        True,
    )


def test_a_slot_holds_one_marker_and_an_achievement_is_claimed_once():
    state = table(reserve="skyrant owlean", eggs=BIRDS)
    give(state.players[1], eggs="bird " * 6)
    turn(state, "bird-3 none points")
    assert [token for token in offered(state) if "bird" in token] == ["bird-6"]
    assert not [token for token in offered(due_again(state)) if "bird" in token]


def test_hatched_eggs_and_a_lack_of_markers_stop_a_claim():
    assert "bird-3" not in offered(table(eggs="bird bird", hatched="bird"))
    assert "bird-3" not in offered(table(eggs=BIRDS, markers=()))


def test_a_multi_takes_either_species():
    state = table(reserve="dracougar", eggs="mammal mammal fish fish")
    assert offered(state, "mammal+fish-5") == ["2mammal+1fish", "1mammal+2fish", "2mammal+2fish"]


@pytest.mark.parametrize(
    ("goal", "enough", "short"),
    [
        ("cards", {"reserve": habitats(F=5, C=5, L=4)}, {"reserve": habitats(F=5, C=5, L=3)}),
        ("eggs", {"eggs": "fish bird " * 4}, {"eggs": "fish " * 7, "hatched": "fish"}),
        ("habitat", {"reserve": habitats(L=6)}, {"reserve": habitats(L=5, M=5)}),
        ("species", {"reserve": "skyrant", "eggs": "bird " * 8}, {"eggs": "bird " * 9 + "fish"}),
        (
            "types",
            {"reserve": names((1, 2, 18, 22, 31, 33, 21, 23, 15, 20))},
            {"reserve": names((1, 2, 3, 18, 22, 31, 33, 21, 23, 15))},
        ),
    ],
)
def test_main_achievements(goal, enough, short):
    goals = (goal, "mammal+fish", "insect")
    assert goal not in offered(table(goals=goals, **short))
    state = table(goals=goals, **enough)
    turn(state, f"{goal} net")
    assert (score_lines(state)["Achievements"], sum(state.players[0].unhatched)) == (15, 0)


@pytest.mark.parametrize(("players", "points"), [(2, [15, 9]), (4, [15, 12, 9, 0])])
def test_a_main_pays_by_arrival(players, points):
    state = table(players)
    for seat, expected in enumerate(points):
        give(state.players[seat], eggs="dragon " * 8)
        assert ("eggs" in offered(state)) == bool(expected)
        if expected:
            turn(state, "eggs net")
        assert score_lines(state, seat)["Achievements"] == expected


@pytest.mark.parametrize(
    ("line", "changes"),
    [
        ("resources fruit coral", {"stock": "FC"}),
        ("cards applet owlean", {"hand": "applet owlean"}),
        ("points", {"vp": 3}),
        ("net", {"nets": 1}),
        ("recharge all", {"stock": "CM"}),
        ("vp cards", {"vp": 2}),
    ],
)
def test_marker_rewards(line, changes):
    state = table(reserve="cryodon magape", eggs=BIRDS)
    assert turn(state, f"bird-3 {line}") == {"unhatched": 0, "trophies": 1, **changes}
    assert len(state.players[0].markers) == 5


def test_the_energy_marker():
    state = table(reserve="swonder", eggs="bird bird", energy={51: 0})
    turn(state, "bird-3 energy")
    assert state.players[0].energy == {51: 2}


def test_trophy_triggers_come_in_the_players_order():
    state = table(reserve="crystalama chactiva eucalord", eggs=BIRDS, stock="FCL")
    assert turn(GAME.copy(state), "bird-3 net chactiva mushroom fruit")["stock"] == "FFCLM"
    assert turn(state, "bird-3 net crystalama mushroom")["stock"] == "FCLMM"


def test_recharge_needs_all_three_crew_out():
    assert offered(table(**ALL_CREW_OUT)) == ["recharge"]
    assert offered(table(crew_at=ALL_CREW_OUT["crew_at"])) == ["captain"]


def test_the_hand_limit_comes_before_recharge_cards():
    state = table(hand=names(range(1, 7)), reserve="aromalli", **ALL_CREW_OUT)
    assert turn(state, "recharge applet")["hand"] == names(range(2, 7)) + " mernetid"


def test_a_time_token_lays_eggs_only_on_empty_hexes():
    state = table(laid={"e1": "fish"}, **ALL_CREW_OUT)
    state.players[1].crew_at = ("e3+f3",)
    state.tiles, state.first_marks, state.marks_shown = (("f8", "C-draw"),), "ox", "vs"
    turn(state, "recharge")
    assert (set(state.eggs), state.eggs["e1"], state.marks_shown) == ({"e1", "g10"}, 4, "vst")


@pytest.mark.parametrize(("players", "spaces", "tokens"), [(2, 10, 5), (3, 11, 4), (4, 13, 5)])
def test_the_time_track_ends_with_the_first_tokens_and_then_removes_trophies(
    players, spaces, tokens
):
    state = table(players)
    trophies = state.trophies
    for count in range(1, spaces + 3):
        give(due_again(state).players[0], nets=0, **ALL_CREW_OUT)
        assert turn(state, "recharge") == {"nets": 1}
        assert state.trophies == trophies - max(0, count - spaces + 1)
    assert len(set(state.marks_shown)) == tokens
    assert set(state.marks_shown[-2:]) == set(state.first_marks)


def test_a_full_sweep():
    state = table(**ALL_CREW_OUT)
    state.time, before = 1, state.wilderness
    turn(state, "recharge")
    assert (state.discards, names(state.wilderness[:2])) == (before, "mernetid hofume")


def test_a_net_reaches_what_is_next_to_any_crew():
    state = table(nets=2, laid={"f2": "fish", "e1": "bird"}, crew_at=("g2+g3",))
    assert {token for token in offered(state) if "net" in token} == {"net-f2", "net-g4", "net-h2"}
    changes = play("cryodon", "net-f2 net-h2", state)
    assert changes == {"nets": 0, "eggs": "fish", "unhatched": 1, "vp": 1, "stock": "C"}


def test_an_effect_is_netted_once_a_turn_but_cards_may_use_it_too():
    state = table(nets=3, crew_at=("g2+g3", "h3+h4"), hand="sealocanth", stock="CC")
    assert offered(state).count("net-h2") == 1
    assert "net-h2" not in offered(state, "sealocanth h2 net-h2")
    assert turn(state, "sealocanth h2 net-h2") == {"hand": "", "nets": 2}
    assert "net-h2" in offered(due_again(state))


@pytest.mark.parametrize(
    ("tile", "line", "changes"),
    [
        ("C-draw", "", {"hand": "vikey mernetid hofume"}),
        ("C-take", "owlean", {"hand": "vikey owlean", "stock": "LLMM"}),
        ("L-recharge", "", {"stock": "CLMM"}),
        ("F-discard", "vikey", {"hand": "", "stock": "LMMMM"}),
        ("F-flip2", "unhatch-fish unhatch-fish", {"unhatched": 2}),
        ("F-flip1", "unhatch-fish", {"unhatched": 1}),
        ("F-play", "vikey", {"hand": "", "stock": ""}),
        ("F-points", "", {"vp": 3}),
        ("L-pouch", "", {"eggs": "fish fish dragon", "unhatched": 1, "vp": 1}),
    ],
)
def test_special_effects(tile, line, changes):
    mine = {"hand": "vikey", "reserve": "cryodon", "stock": "LMM", "hatched": "fish fish"}
    state = table(nets=1, crew_at=("c5+c6",), **mine)
    state.tiles, state.pouch = (("b5", tile),), (0, 0, 0, 0, 0, 0, 1)
    assert play("chactiva", f"net-b5 {line}", state) == {"nets": 0, **changes}


def test_energy_enters_full_and_works_once_a_card_each_turn():
    state = table(reserve="nutabi")
    assert play("swonder", "use-swonder applet use-nutabi fruit", state) == {
        "hand": "applet",
        "stock": "F",
    }
    assert state.players[0].energy == {28: 1, 51: 1}
    assert "use-nutabi" not in offered(due_again(state), "use-nutabi fruit")


def test_everyone_else_has_one_turn_after_the_last_trophy():
    state = table(3)
    state.trophies, state.current = 1, 1
    give(state.players[1], eggs=BIRDS)
    give(state.players[2], eggs="insect " * 3)
    turn(state, "bird-3 net")
    assert GAME.due(state) == (2,)
    assert "trophies" not in turn(state, "insect-3 net")
    assert GAME.due(state) == (0,)
    turn(state, "crew f9+g9 gather")
    assert GAME.due(state) == ()


def test_the_rulebooks_final_count():
    """27 in play, 8 from an End card, 25 printed, 51 for achievements, 5 trophies, 6 resources."""
    crustaceans = "sunarrow applet bearmour cavigator"
    others = "cryodon eucalord vikey floratzel owlean berrong cocoroch finhead drawanta nighthief"
    state = table(
        settings={"beasts": "false"},
        reserve=f"{crustaceans} {others}",
        eggs="crustacean crustacean",
        hatched="crustacean",
        stock="FFCCCC",
        points=27,
        trophies=5,
    )
    state.claims = ((0, -1), (-1, -1), (-1, -1), (0, -1), (-1, 0), (0, -1), (-1, 0))
    assert list(score_lines(state).values()) == [27, 8, 25, 51, 15, 1]
    assert GAME.scores(state)[0].total == 127


@pytest.mark.parametrize(
    ("mine", "placings", "note"),
    [
        ({"points": 47, "trophies": 1}, (1, 2), "trophies"),
        ({"stock": "F"}, (1, 2), "resources"),
        ({"nets": 1}, (1, 1), ""),
        ({"points": 49, "stock": "FFF"}, (2, 1), ""),
    ],
)
def test_ties(mine, placings, note):
    outcome = GAME.outcome(table(**mine))
    assert (outcome.placings, outcome.note) == (placings, note and f"The tie is broken by {note}.")


@pytest.mark.parametrize(
    ("line", "tokens"),
    [
        ("crew e3 f3 gather done", "crew e3+f3 gather done"),
        ("beast yetidle mammal insect", "beast yetidle mammal insect"),
        ("Place 3f, 3e all end", "crew e3+f3 gather done"),
        ("captain g2 g3 applet gather net g4", "captain g2+g3 applet gather net-g4"),
        ("play Applet use pheoxi cryodon done", "applet use-pheoxi cryodon done"),
    ],
)
def test_typed_turns(line, tokens):
    eggs = "mammal insect fish bird dragon"
    state = table(nets=1, hand="applet", stock="FFFM", reserve="pheoxi cryodon", eggs=eggs)
    state.beasts = ("yetidle", "volkhan")
    run = Run(GAME, state, 0)
    type_words(run, split_words(line))
    assert " ".join(run.tokens) == tokens


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("recharge", "needs 3 crew on the island, and you have 1"),
        ("applet", "costs 3 Fruit, 1 Mushroom, and you have nothing"),
        ("vikey", "not in your hand"),
        ("beast", "4 unhatched eggs, and you have 0"),
        ("pass", "no passing"),
        ("claim bird", "vacant slot"),
        ("net g4", "A net buys"),
        ("crew f2 f3", "f2, which is a lake"),
        ("crew g4 g3", "g4, which is a habitat"),
        ("crew c5 c6", "c5 already has crew"),
        ("crew d3 d4", "mountain"),
        ("crew e3 h9", "two adjoining"),
        ("crew d13 d12", "not on the island"),
        ("crew g2 g3 owlean", "one Wilderness card of that habitat"),
        ("crew g2 g3 gather crew", "one basic action"),
    ],
)
def test_a_refusal_names_the_rule(line, reason):
    with pytest.raises(IllegalMove, match=reason):
        type_words(Run(GAME, table(hand="applet", crew_at=("c5+c6",)), 0), split_words(line))
