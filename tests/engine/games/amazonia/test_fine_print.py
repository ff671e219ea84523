"""Small points of the rules, and of what players are told about them."""

import re

import pytest

from engine.games.amazonia import GAME
from engine.games.amazonia.cards.card_text import animal_text
from engine.settings import make_setup
from engine.topics import TYPING, find_topics
from tests.engine.games.amazonia.positions import lives, offered, position, show, typed


@pytest.mark.parametrize(
    ("play", "line"),
    [
        ("3f 2f 2w", "toucan 3f+2f+2w a1"),
        ("3f 2f 2w", "toucan 2f 3f 2w a1"),
        ("3f 2f 1w 1c 2c", "toucan 3f+2f+1w+2c+1c a1"),
        ("3f 2f 1w 1c 2c", "toucan 1c 2c 1w 2f 3f a1"),
    ],
)
def test_five_fruit_and_two_water_pay_for_a_toucan_in_any_natural_order(play, line):
    state = position(play=play)
    typed(state, line)
    assert (lives(state), state.players[0].play) == ({"a1": "toucan"}, ())


def test_two_panacanthus_leave_the_third_tile_to_pay_in_full():
    # Tiles at 2, 2 and 3 Leaf: 3 off one and 3 off another leaves 2.
    steps = {"costs": [2, 2, 3], "points": [0, 0, 0], "bonuses": ["", "", ""]}
    values = {"tracks": {"tile": steps}, "insects": {"panacanthus": 1}}
    for leaf, enough in (("1l", False), ("2l", True)):
        state = position(play=f"2w {leaf}", values=values)
        show(state, "insect", "panacanthus", "panacanthus")
        run = typed(state, "panacanthus and panacanthus 2w tile and tile")
        assert ("and-tile" in offered(run)) == enough


@pytest.mark.parametrize(
    ("species", "letter", "words"),
    [
        ("macaw", "C", "Other Animal"),
        ("caiman", "C", "Other Animal"),
        ("jaguar", "C", "Other Animal"),
        ("frog", "B", "half Frogs"),
        ("woodpecker", "B", "half Woodpeckers"),
    ],
)
def test_a_card_says_which_animals_count(species, letter, words):
    rules = position(animals=letter).rules
    assert words in animal_text(rules.values, rules.cards[species])


def test_the_unspent_warning_is_still_true_once_the_turn_is_played():
    # Storage holds one of the three.
    (warning,) = typed(position(play="3f 2f 1c"), "end 3f |").story.private
    assert "2 tokens" in warning and "back" not in warning


def test_the_helps_example_of_one_payment_for_two_plays_through():
    (line,) = re.findall(r"`/move (\w+ and .*?)`", find_topics(GAME.topics(None), TYPING)[0].text)
    state = position(play="4l 4w")
    typed(state, line)
    assert len(lives(state)) == 2


@pytest.mark.parametrize(
    ("name", "fact"),
    [
        ("Tree", "Forest"),
        ("Flower", "River"),
        ("Storage", "up to 3"),
        ("Insect cards", "at once"),
        ("Unique Animal", "cannot be relocated"),
    ],
)
def test_the_rules_explain_each_thing_that_can_be_bought_or_placed(name, fact):
    assert fact in {topic.title: topic.text for topic in GAME.topics(None)}[name]


def test_a_solo_game_opens_with_its_scenarios_rule_and_targets():
    run = typed(GAME.begin(make_setup(GAME, 1, 1, {"scenario": "3"})))
    (told,) = run.story.private
    assert "Lose 20" in told and "Gold 140, silver 100, bronze 70" in told
