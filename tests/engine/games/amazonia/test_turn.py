"""Set-up, tiles, tracks, bonuses, clean-up, the end of the game, and how few taps a turn takes."""

import pytest

from bot.chat.option_layout import Form, choose_forms
from engine.agents import take_turn
from engine.chance import Chance
from engine.errors import BadSetting, IllegalMove
from engine.games.amazonia import GAME
from engine.games.amazonia.components.hexes import RING
from engine.games.amazonia.components.pieces import MAX_PAYMENTS, SMALL
from engine.games.amazonia.jungle.land import Land, with_tile
from engine.games.amazonia.state import Deck
from engine.kit.masks import bits
from engine.run import Run, play_turn
from engine.settings import make_setup
from engine.simulate import turns
from tests.engine.games.amazonia.positions import (
    jungle,
    lives,
    offered,
    position,
    score_lines,
    show,
    tokens_of,
    typed,
)

TILE = "F RRMMFF 1:seed 4:draw"


def begin(players, **settings):
    return GAME.begin(make_setup(GAME, players, 5, settings))


@pytest.mark.parametrize(
    ("players", "lightning", "stock"),
    [
        (1, "false", [6, 6, 6, 4, 4, 4, 3, 3]),
        (2, "false", [6, 6, 6, 4, 4, 4, 3, 3]),
        (3, "false", [9, 9, 9, 6, 5, 5, 4, 4]),
        (4, "false", [12, 12, 12, 8, 6, 6, 5, 5]),
        (2, "true", [5, 5, 5, 3, 3, 3, 3, 3]),
        (3, "true", [7, 7, 7, 5, 4, 4, 4, 3]),
        (4, "true", [9, 9, 9, 6, 5, 5, 4, 4]),
    ],
)
def test_the_refuge_is_stocked_for_the_table(players, lightning, stock):
    assert list(begin(players, lightning=lightning).stock.values()) == stock


def test_everyone_chooses_a_unique_animal_at_once_and_draws_five():
    state = begin(4)
    assert GAME.due(state) == (0, 1, 2, 3)
    first = state.first_player
    assert [state.players[(first + n) % 4].seeds for n in range(4)] == [0, 0, 1, 1]
    assert len({name for player in state.players for name in player.dealt}) == 8
    assert GAME.view(state, 1).players[0].dealt == ("", "")
    assert "Once a turn" not in GAME.describe(GAME.view(state, 1), "player", 0)
    for seat in (2, 0, 3, 1):
        me = state.players[seat]
        name, seeds = me.dealt[0], me.seeds
        play_turn(GAME, state, seat, [name])
        assert (me.uniques, len(me.play)) == ((name,), 5)
        assert me.seeds - seeds == (name in ("iguana", "armadillo", "turtle", "sloth"))
        assert tokens_of(" ".join(me.play + me.bag)) == tokens_of("1c 1c 1c 2c 2c 1l 1l 1w 1w 2f")
    assert GAME.due(state) == (first,)


def test_cards_come_from_a_set_or_one_by_one_or_at_random():
    assert begin(2).rules.sets == "AAAAAAAA"
    assert begin(2, animals="C", frog="B", jaguar="D").rules.sets == "CBCCCCCD"
    assert len(set(begin(2, animals="random").rules.sets)) > 1


@pytest.mark.parametrize(
    ("players", "settings"),
    [(1, {"lightning": "true"}), (2, {"scenario": "1"}), (1, {"scenario": "2", "frog": "A"})],
)
def test_settings_that_cannot_go_together_are_refused(players, settings):
    with pytest.raises(BadSetting):
        begin(players, **settings)


def test_a_tile_must_touch_two_hexes():
    # Of the 18 centres three steps from a lone tile, the 6 in a straight line touch only one hex.
    spots = with_tile(Land(), TILE, (0, 0), 0).masks.tile_spots
    assert len(spots) == 12
    assert (2, 1) in spots and (3, 0) not in spots and (2, 0) not in spots


@pytest.mark.parametrize("step", [(3, -1), (-3, 1), (1, -3), (-1, 3)])
def test_a_land_that_grows_in_one_direction_keeps_its_neighbours_and_spots(step):
    land = Land()
    for laid in range(10):
        land = with_tile(land, TILE, (laid * step[0], laid * step[1]), 0)
        cells = land.cells

        def beside(cell):
            return {(cell[0] + q, cell[1] + r) for q, r in RING}

        for cell, near in zip(cells, land.masks.neighbours, strict=True):
            assert {cells[index] for index in bits(near)} == beside(cell) & set(cells)
        shore = set().union(*map(beside, cells)) - set(cells)
        spots = [cell for cell in shore if len(beside(cell) & set(cells)) >= 2]
        assert list(land.masks.special_spots) == sorted(spots, key=lambda cell: cell[::-1])


def test_a_tile_is_turned_clockwise_and_no_hex_changes_its_name():
    state = show(position(play="2l"), "tile", TILE)
    me = state.players[0]
    me.jungle = type(me.jungle)(first := with_tile(Land(), TILE, (0, 0), 0))
    assert (first.terrain, first.bonuses[1]) == ("FRFFRMM", "seed")
    typed(state, "tile pay t1 1 r2")
    land = me.jungle.land
    assert land.names == (*first.names, "b1", "b2", "b3", "b4", "b5", "b6", "b7")
    assert (land.terrain[7:], land.bonuses[11], land.bonuses[9]) == ("FFMFRMR", "seed", "draw")


def test_habitats_are_the_joined_hexes_of_one_terrain():
    land = jungle("F.. F.. F.. R.. R.. M.. R.. \n F.. F.. R.. M.. M.. F.. R..").land.masks
    assert sorted(habitat.bit_count() for habitat in land.habitats) == [1, 2, 3, 3, 5]


def test_pools_are_refilled_when_asked_or_needed_and_always_by_the_end_of_the_turn():
    state = show(position(play="1w 1w 2l 2l"), "insect", "bumblebee")
    top = state.decks["insect"].pile[0], state.decks["tile"].pile[0]
    run = typed(state, "bumblebee 1w tile 2l t1 1 r1")
    assert (run.sealed, state.decks["insect"].pool[0]) == (None, "")
    run.follow(["refill", "tile", "2l"])
    run.reveal()
    assert (state.decks["insect"].pool[0], state.decks["tile"].pool[0]) == top
    run.follow(["t3", "1", "r1", "end"])
    run.reveal()
    assert run.done and all(state.decks["tile"].pool)


def test_an_empty_deck_is_remade_from_its_discards():
    state = position(play="1w")
    state.decks["insect"] = Deck((), ("bumblebee", "wasp", "morpho"))
    typed(state, "bumblebee pay end |")
    assert state.decks["insect"] == Deck((), ("bumblebee", "wasp", "morpho"))


@pytest.mark.parametrize(
    ("players", "ahead", "seeds"), [(2, 0, 1), (3, 1, 0), (4, 1, 1), (4, 2, 0)]
)
def test_a_limited_bonus_is_for_the_first_or_with_four_players_the_first_two(players, ahead, seeds):
    state = position(play="3l", players=players, tracks={"tree": 4})
    for other in state.players[1 : 1 + ahead]:
        other.tracks["tree"] = 6
    typed(state, "tree pay a1")
    assert state.players[0].seeds == seeds


def test_an_action_needs_a_space_on_its_track_and_a_hex():
    assert {"tree", "flower"} <= set(offered(typed(position(play="4l 4l 4w"))))
    run = typed(position("F.. M..", "4l 4l 4w", tracks={"tree": 10}))
    assert not {"tree", "flower"} & set(offered(run))


def test_several_bonuses_come_in_the_order_chosen_or_are_declined():
    def start():
        return position("M+draw M+compost", "4f 4f 2f", bag="1l")

    state = start()
    typed(state, "jaguar pay a1 a2 draw | play-1l")
    assert (state.players[0].play, state.players[0].bag) == ((), ())
    state = start()
    typed(state, "jaguar pay a1 a2 compost boat-2f skip")
    assert (state.players[0].boat, state.players[0].bag) == (("4f", "4f"), ("1l",))


def test_a_fifth_seed_is_lost():
    state = position("F+seed", "1l", seeds=4)
    typed(state, "tree 1l a1")
    assert state.players[0].seeds == 4


def test_relocating_gains_nothing_but_uncovers_the_old_bonus():
    state = position("Ftr+seed F+seed R..", "4c 1l")
    run = typed(state, "relocate 4c a1")
    assert (run.tokens[-1], state.players[0].seeds) == ("a2", 0)
    run.follow(["tree", "1l", "a1"])
    assert state.players[0].seeds == 1


def test_compost_returns_a_token_to_the_vault_and_never_takes_from_the_bag():
    state = position("F+compost", "1l 3w", bag="4f", boat="2c")
    run = typed(state, "tree 1l a1")
    assert offered(run) == ["boat-1l", "boat-2c", "play-3w", "skip"]
    run.follow(["play-3w"])
    assert state.vault["3w"] == 13


def test_a_special_tile_covers_an_empty_hex_and_its_bonus_or_touches_two_hexes():
    state = position("Ftr F+seed", "4c")
    run = typed(state, "special 4c river")
    assert offered(run) == ["a2", "1", "2"]
    run.follow(["a2"])
    land = state.players[0].jungle.land
    assert (land.terrain, land.bonuses, state.players[0].seeds) == ("FR", ("", ""), 0)
    state.players[0].play = ("4c",)
    typed(state, "special 4c marsh a2")
    assert state.specials == {"F": 7, "R": 7, "M": 6}
    state.players[0].play = ("4c",)
    state.specials["F"] = 0
    run = typed(state, "special 4c")
    assert offered(run) == ["river", "marsh", "skip"]
    run.follow(["river", "2"])
    assert state.players[0].jungle.land.names[2] == "x1"


def test_renew_discards_a_card_and_puts_a_tile_under_its_deck():
    state = position(play="2c")
    insects, tiles = state.decks["insect"], state.decks["tile"]
    typed(state, "renew 2c i1 t3 |")
    assert state.decks["insect"] == Deck(
        insects.pile[1:], (insects.pile[0], *insects.pool[1:]), insects.pool[:1]
    )
    assert state.decks["tile"] == Deck(
        (*tiles.pile[1:], tiles.pool[2]), (*tiles.pool[:2], tiles.pile[0])
    )


def test_with_storage_for_two_one_of_three_is_discarded_and_seven_are_in_play():
    state = position(play="1l 2f 3w", tracks={"storage": 1})
    typed(state, "end 3w 2f |")
    assert (state.players[0].play, state.players[0].boat) == (
        tokens_of("2f 3w" + " 1c" * 5),
        ("1l",),
    )


def test_storage_grows_twice():
    state = position(play="4c 4c 4c 4c")
    assert "storage" not in offered(typed(state, "storage and storage 4c+4c"))
    assert state.players[0].tracks["storage"] == 2


@pytest.mark.parametrize(
    ("bag", "boat", "after"),
    [
        ("1c 1c 1c 1c 1c", "2f", ("1c 1c 1c 1c 1c", "", "2f")),
        ("1c 1c", "2f 2f 2f 2f", ("1c 1c 2f 2f 2f", "2f", "")),
        ("1c", "2f", ("1c 2f", "", "")),
    ],
)
def test_the_bag_is_reset_only_when_a_token_is_needed(bag, boat, after):
    state = position(bag=bag, boat=boat)
    typed(state, "end |")
    me = state.players[0]
    assert (me.play, me.bag, me.boat) == tuple(map(tokens_of, after))


def nearly_over(players, seat, **settings):
    state = position(players=players, **settings)
    state.stock.update(tamarin=1, macaw=0, caiman=0, otter=0, jaguar=0)
    state.waiting = (seat,)
    state.players[seat].jungle, state.players[seat].play = (
        jungle("F.. F.. R.. R.."),
        tokens_of("3f 2f 1l"),
    )
    return state


def play_out(state, agent="random"):
    order = []
    while state.phase == "play":
        order += GAME.due(state)
        state = take_turn(GAME, state, order[-1], agent, Chance(1)).state
    return order, state


def test_the_final_player_plays_on_scores_five_and_everyone_else_has_one_turn():
    state = nearly_over(3, 1)
    typed(state, "tamarin 3f+2f a1 tree 1l a2 end")
    order, state = play_out(state)
    assert (order, GAME.due(state), len(lives(state, 1))) == ([2, 0], (), 2)
    assert [score_lines(state, seat)["End bonus"] for seat in range(3)] == [0, 5, 0]


def test_a_sixth_species_does_not_change_the_final_player():
    state = nearly_over(2, 1)
    state.stock["frog"] = 1
    state.players[0].play = tokens_of("3f 1w")
    typed(state, "tamarin 3f+2f a1 end")
    typed(state, "frog pay b1 end")
    assert (GAME.due(state), state.final_player) == ((), 1)


def test_the_game_ends_after_round_forty_with_no_bonus():
    state = position()
    state.round = 40
    order, state = play_out(state)
    assert (order, state.final_player) == ([0, 1], None)


def test_a_tie_goes_to_the_most_animals_and_is_then_shared():
    state = position("Fto Ftr Ftr", players=3, seeds=0)
    for seat in (1, 2):
        state.players[seat].jungle, state.players[seat].seeds = jungle("Fto Fho"), 0
    assert GAME.outcome(state).placings == (3, 1, 1)
    assert "most Animals" in GAME.outcome(state).note


def test_lightning_ends_with_three_placements_that_earn_nothing():
    state = nearly_over(2, 1, lightning="true")
    state.players[0].jungle = jungle("F+seed M.. M..")
    typed(state, "tamarin 3f+2f a1 end")
    typed(state, "end")
    assert GAME.due(state) == (0, 1)
    assert offered(typed(GAME.copy(state))) == ["tree", "special"]
    assert typed(state, "tree a1 special river a2 flower a2").done
    me = state.players[0]
    assert (lives(state), me.seeds, sum(me.tracks.values())) == (
        {"a1": "tree", "a2": "flower"},
        0,
        0,
    )
    assert GAME.due(state) == (1,)


def test_last_placements_go_in_order_when_special_tiles_are_scarce():
    state = position(lightning="true")
    state.phase, state.waiting, state.specials["R"] = "finish", (0, 1), 1
    assert GAME.due(state) == (0,)


def test_two_animals_in_one_payment_must_both_fit():
    assert "and-frog" not in offered(typed(position("R.. F..", "4f 2f 2w", seeds=1), "frog"))
    run = typed(position("R.. F.. F..", "4f 4f 1w"), "tamarin and frog pay")
    assert offered(run) == ["a2", "a3"]


def test_hexes_show_what_they_would_score_best_first():
    run = typed(position("M.. M+seed M.. Ftr", "3f 1l"), "woodpecker pay")
    assert [o.label for o in run.prompt.options] == ["a3 · +4", "a2 · +0 · Seed", "a1 · +0"]


def test_ending_with_tokens_to_lose_warns_only_while_something_is_affordable():
    run = typed(position(play="3f 2f 1c"), "end")
    assert "losing 2 tokens" in run.picked[0].label and "Tamarin" in run.story.private[0]
    run = typed(position(play="4l"), "end")
    assert (run.picked[0].label, run.story.private) == ("End turn", [])
    state = position("M..", "2f 2f", tracks={"tile": 8})
    state.decks["insect"] = Deck((), ("tarantula",) * 3)
    assert typed(state, "end").story.private == []


# Of a message's 40 components, a panel keeps 4 for itself and up to 5 for navigation.
ROOM_FOR_OPTIONS = 31


def taps(run, option):
    """As the panel lays a prompt out, a button is one tap and a menu two."""
    if len(run.prompt.options) == 1:
        return 0
    groups = GAME.question(run.state, run.seat, run.prompt).groups
    return min(
        2 if form is Form.MENU else 1
        for group, form in zip(groups, choose_forms(groups, ROOM_FOR_OPTIONS), strict=True)
        if any(choice.tokens[0] == option.token for choice in group.choices)
    )


def test_a_small_animal_takes_at_most_four_taps_from_the_open_panel():
    rich = position(
        play="4f 4f 4f 4l 4l 4w 4w 4c", seeds=4, uniques=("anteater",), art="F.. " * 6 + "R.. M.."
    )
    states = [rich, *(run.state for run in turns(GAME, make_setup(GAME, 2, 3), ["random"] * 2))]
    counted = 0
    for state in (state for state in states if state.phase == "play"):
        for species in set(SMALL) & set(offered(typed(GAME.copy(state)))):
            run, spent = Run(GAME, GAME.copy(state), GAME.due(state)[0]), 0
            for token in (species, None):
                option = run.find(token) if token else run.prompt.options[0]
                spent += taps(run, option)
                run.pick(option)
            assert run.prompt.kind == "place"
            assert spent + max(taps(run, hex_) for hex_ in run.prompt.options) <= 4
            counted += 1
    assert counted > 20


def test_a_turn_that_could_go_on_for_ever_is_cut_off():
    state = position(play="1w")
    state.decks["insect"] = Deck((), ("bumblebee", "", ""))
    run = typed(state, "bumblebee pay")
    for _ in range(MAX_PAYMENTS - 1):
        run.follow(["refill", "bumblebee", "s"])
    run.follow(["refill"])
    run.reveal()
    assert offered(run) == ["end"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("jaguar", "costs 9 Fruit"),
        ("toucan", "no Toucan left"),
        ("flower", "no place for a Flower"),
        ("sloth", "no Sloth left"),
        ("bullet ant", "must be face up"),
        ("woodpecker pay a1", "holds a Tree"),
        ("woodpecker pay 9z", "no hex z9"),
        ("tree pay a3", r"cannot go on a3 \(Marsh\). It needs Forest"),
    ],
)
def test_a_refusal_names_the_rule(line, reason):
    state = position("Ftr F.. M.. F..", "3f 1l 1w")
    state.stock["toucan"] = 0
    with pytest.raises(IllegalMove, match=reason):
        typed(state, line)


def test_a_straggling_jungle_offers_its_spots_a_page_at_a_time():
    run = typed(position("F.. " * 60, "2l"), "tile pay t1")
    assert (len(offered(run)), offered(run)[-1]) == (100, "more")
    run.follow(["more", "101", "r1"])
    assert len(run.state.players[0].jungle.land.cells) == 67


def test_the_next_tile_can_be_seen_before_paying_for_a_second():
    assert "refill" in offered(typed(position(play="2l 2l"), "tile 2l t1 1 r1"))
    state = position(play="4l")
    top = state.decks["tile"].pile[0]
    typed(state, "tile and tile 4l t1 1 r1 |")
    assert state.decks["tile"].pool[0] == top
