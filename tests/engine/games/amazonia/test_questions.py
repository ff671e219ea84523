"""What the panel asks, the shortcuts that it offers, and what it says has happened."""

import pytest

from engine.games.amazonia import GAME
from engine.games.amazonia.cards.card_text import UNIQUE_TEXT
from engine.settings import make_setup
from tests.contract import walk
from tests.engine.games.amazonia.positions import position, show, typed


def asked(state, line=""):
    run = typed(state, line)
    run.skip_forced()
    return GAME.question(run.state, run.seat, run.prompt)


def by_tokens(question):
    return {" ".join(choice.tokens): choice for choice in question.choices}


def in_menus(question):
    return {" ".join(c.tokens) for group in question.groups if group.rare for c in group.choices}


def test_one_tap_on_the_post_buys_with_the_suggested_payment():
    question = asked(position(play="3f 2f 2c 1c"))
    tamarin = by_tokens(question)["tamarin 3f+2f"]
    assert (tamarin.label, tamarin.public) == ("Tamarin for 5🍎", True)
    assert tamarin.detail.startswith("Scores: Other Animals in its habitat")
    assert question.notes[0] == "You have: Currency 2🪙 1🪙 · Fruit 3🍎 2🍎"


def test_a_payment_is_spelled_out_only_if_it_is_not_just_the_price():
    assert by_tokens(asked(position(play="3f 3f")))["tamarin 3f+3f"].detail.startswith(
        "Pay 3🍎 3🍎."
    )
    token = by_tokens(asked(position(play="3c")))["buy-2c 3c"]
    assert (token.label, token.detail) == ("Reusable 2🪙 token for 3🪙", "")


def test_another_way_to_pay_is_in_a_menu_only_if_there_is_one():
    assert "tamarin" in in_menus(asked(position(play="3f 2f", seeds=2)))
    assert "tamarin" not in by_tokens(asked(position(play="3f 2f")))


def test_two_trees_are_one_menu_entry_with_their_payment():
    # The first two Trees cost 1 and 2 Leaf. Each adds a point, and the second a Seed.
    question = asked(position(play="3l"))
    two = by_tokens(question)["tree and-tree 3l"]
    assert two.label == "Tree, twice, for 3🍃"
    assert two.detail == "Pay 3🍃. Gives 2 points and Seed."
    assert "tree and-tree 3l" in in_menus(question)


@pytest.mark.parametrize(("in_stock", "offered"), [(2, True), (1, False)])
def test_two_of_an_animal_are_offered_only_while_two_are_left(in_stock, offered):
    state = position(play="4f 3f 3f")
    state.stock["tamarin"] = in_stock
    assert ("tamarin and-tamarin 4f+3f+3f" in by_tokens(asked(state))) is offered


def test_the_text_sheets_name_tokens_in_words():
    view = GAME.view(position(play="3f 2c 1c 1c", bag="1l 2w"), 0)
    assert "In play: Currency 1, 1, 2; Fruit 3." in GAME.describe(view, "board", 0)
    hand = GAME.describe(view, "hand", 0)
    assert "in no order: Leaf 1; Water 2." in hand and "In your boat: nothing." in hand


def test_only_the_best_token_of_a_resource_is_a_button():
    question = asked(position(play="3c 2c"))
    assert "buy-3l 3c+2c" in by_tokens(question).keys() - in_menus(question)
    assert {"buy-2l 3c", "more"} <= in_menus(question)


def test_with_more_choices_a_purchase_asks_how_to_pay():
    assert by_tokens(asked(position(play="3f 2f"), "more"))["tamarin"].label == "Tamarin for 5🍎"


def test_end_turn_keeps_the_best_token_and_warns_of_the_rest():
    question = asked(position(play="3f 1c 1l"))
    [group] = [group for group in question.groups if group.choices[0].ends_turn]
    assert group.title == "If you end now, 2 tokens will be wasted"
    assert all(each.warns for each in group.choices)
    assert (group.choices[0].tokens, group.choices[0].label) == (
        ("end", "3f"),
        "End turn, keep 3🍎",
    )


@pytest.mark.parametrize(("more", "tokens"), [("", "end"), ("more", "end 1c")])
def test_end_turn_names_a_token_only_if_the_rules_will_ask(more, tokens):
    state = show(position(play="1l 1c"), "insect", "")
    question = asked(state, f"{more} tree 1l a1")
    assert [" ".join(each.tokens) for each in question.choices if each.ends_turn] == [tokens]


def test_a_track_step_shows_its_points_and_bonus():
    tree = by_tokens(asked(position(play="2l", tracks={"tree": 1})))["tree 2l"]
    assert tree.detail == "Gives 1 point and Seed."


def test_a_useless_insect_is_marked_and_kept_off_the_post():
    state = show(position(play="2w"), "insect", "monkey-grasshopper")
    choice = by_tokens(asked(state))["monkey-grasshopper 2w"]
    assert "Does nothing now: you have no Toucan" in choice.detail and not choice.public


def test_an_unplaced_unique_animal_says_where_it_may_go():
    notes = asked(position(play="1l", uniques=("anaconda",))).notes
    assert "⭐ Your free Anaconda needs River and one more hex, next to 2 Animals." in notes


def test_a_unique_animals_text_is_whole():
    state = GAME.begin(make_setup(GAME, 2, 1))
    for choice in asked(state).choices:
        text = UNIQUE_TEXT[choice.tokens[0]]
        assert text.power in choice.detail and text.condition in choice.detail


def test_the_best_fit_lays_the_tile_in_one_tap():
    state = show(position("F.. F..", play="2l"), "tile", "R FFFFFF")
    best = asked(state, "tile 2l t1").choices[0]
    assert len(best.tokens) == 2 and best.label.endswith("3 of 3 edges match")


def test_a_special_tile_shows_the_habitat_that_it_makes():
    state = position("F.. R+seed F..", play="4c")
    choices = by_tokens(asked(state, "special 4c forest"))
    assert choices["a2"].label == "Cover a2 · Forest of 3, loses Seed"


def test_every_question_has_a_reason_and_a_topic():
    for _, run in walk(GAME, make_setup(GAME, 2, 5, {"lightning": "true"})):
        if run.prompt and len(run.prompt.options) > 1:
            question = GAME.question(run.state, run.seat, run.prompt)
            assert question.notes and question.topic, run.prompt.kind


def test_the_story_adds_up_seeds_and_tokens():
    state = position("F+seed R+seed", play="1l 1w", bag="1c 2c 1l 1l 3f")
    run = typed(state, "tree 1l flower 1w end |")
    assert run.story.public == [
        "{0} planted a Tree on a1.",
        "Gained 2 Seeds.",
        "Planted a Flower on a2.",
        "Drew 3 Currency, 2 Leaf and 3 Fruit for next turn.",
    ]


def told_to_seat_1(state, line):
    then = GAME.view(state, 1)
    typed(state, line)
    return GAME.highlights(then, GAME.view(state, 1), 1)


def test_the_last_turn_and_the_species_gone_are_highlighted():
    state = position(play="3f 2f")
    state.stock.update(tamarin=1, frog=0, toucan=0, macaw=0, otter=0)
    assert told_to_seat_1(state, "tamarin pay a1") == [
        "A fifth species is gone: this is your last turn.",
        "Now gone from the Refuge: Tamarin.",
    ]


def test_a_scenery_card_is_highlighted_only_if_it_would_have_scored():
    # Compact Jungle scores 3 for each of the 8 Terrain steps not taken.
    state = show(position(play="4w 3w"), "scenery", "compact-jungle")
    assert told_to_seat_1(state, "compact-jungle pay") == [
        "{0} bought Compact Jungle, which was worth 24 points to you."
    ]
    state = show(position(play="4w 1w"), "scenery", "froglets")
    assert told_to_seat_1(state, "froglets pay") == []


def test_a_limited_bonus_on_the_next_step_is_highlighted():
    state = position(play="3l", tracks={"tree": 4})
    state.players[1].tracks["tree"] = 4
    assert told_to_seat_1(state, "tree pay a1") == [
        "The Limited Seed on your next step of the Tree track was taken."
    ]
