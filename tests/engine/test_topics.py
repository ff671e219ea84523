"""Looking up help with `/rules`."""

import pytest

from engine.games import find_game
from engine.topics import find_topics


@pytest.mark.parametrize(
    ("game", "typed", "title"),
    [
        ("amazonia", "1C", "Resource tokens"),
        ("amazonia", " 4f ", "Resource tokens"),
        ("amazonia", "water", "Resource tokens"),
        ("amazonia", "waterf", "Waterfall"),
        ("amazonia", "medal", "Medals"),
        ("amazonia", "Automa", "Automa tokens"),
        ("amazonia", "jaguars", "Jaguar"),
        ("amazonia", "amphibian", "Class"),
        ("amazonia", "⚠", "Warnings"),
        ("hutan", "*", "Text board"),
        ("hutan", "tiger", "Animal"),
        ("thornberrys", "Eliza", "Movers"),
    ],
)
def test_the_best_topic_comes_first(game, typed, title):
    assert find_topics(find_game(game).topics(None), typed)[0].title == title


@pytest.mark.parametrize("typed", ["", " ", "(", ".*", "zebra", "x" * 5000])
def test_a_word_that_no_topic_has_finds_nothing(typed):
    assert find_topics(find_game("amazonia").topics(None), typed) == []
