"""Checks on all the text that played games print."""

import re
from functools import cache
from pathlib import Path

import pytest

from engine.game import BOARD, PLAYER
from engine.games import all_games
from engine.topics import find_topics, topics_named
from engine.turn import with_names
from tests.contract import cases_of, walk

# Plain English, which needs no help topic. A word with a meaning in a game does not belong there.
EVERYDAY_WORDS = set(Path(__file__).with_name("everyday_words.txt").read_text().split())
PYTHON_VALUE = re.compile(
    r"\b(True|False|nan|inf)\b|(?<=[\w:,] )None\b|^None$"  # constants
    r"|[\[(]['\"]|\(\)|\[\]|,\)|[{}]"  # containers, and fields left unformatted
    r"|<[\w.]+[ :].*>|\b[A-Z]\w+\(|\b[A-Z][a-z]+\.[A-Z_]{2,}"  # objects and enums
    r"|\b[a-z]+_[a-z]+\b|\d\.\d{3}"  # identifiers and unrounded floats
)
WORD = re.compile(r"\b[A-Za-z]{3,}\b(?!['’]t)")
# A game's own terms have a capital letter even in the middle of a sentence.
TERM = re.compile(r"(?<=[a-z\d] )[A-Z][A-Za-z]+\b")
# Shorthand such as 4F, and any character but letters, digits and ordinary punctuation.
SYMBOL = re.compile(
    r"\b\d[A-Z]\b"
    r"|[^\w\s.,:;!?'’\"“”()/+=&·…\N{VARIATION SELECTOR-16}-](?:\N{ZERO WIDTH JOINER}.)*"
)
TURNS_BETWEEN_SHEETS = 8


def question_texts(question):
    yield from (question.text, *question.notes)
    yield from (group.title for group in question.groups)
    for choice in question.choices:
        yield from (choice.label, choice.detail, choice.emoji)


def highlight_texts(game, start, run):
    """What each seat would be told about a finished turn."""
    for seat in range(len(game.scores(game.view(start, None)))):
        yield from game.highlights(game.view(start, seat), game.view(run.state, seat), seat)


def step_texts(run):
    if run.gate:
        yield run.gate.text
    elif run.prompt:
        yield run.prompt.question
        for option in run.prompt.options:
            yield from (option.label, option.detail, option.group, option.emoji)
        if len(run.prompt.options) > 1:
            yield from question_texts(run.game.question(run.state, run.seat, run.prompt))
    else:
        yield from run.story.public + run.story.private


def view_texts(game, run):
    view = game.view(run.state, run.seat)
    yield game.status(view)
    yield from (name for name, _ in game.scores(view)[run.seat].lines)
    for sheet in (BOARD, PLAYER, *(sheet.name for sheet in game.sheets)):
        yield from game.describe(view, sheet, run.seat).splitlines()
        yield from game.caption(view, sheet, run.seat).splitlines()
    if not game.due(run.state):
        yield game.outcome(view).note


@cache
def printed(game):
    """Every line that the game prints in random play of its main cases."""
    texts = set()
    for setup in cases_of(game):
        turns = 0
        for start, run in walk(game, setup):
            texts.update(step_texts(run))
            if run.done:
                texts.update(highlight_texts(game, start, run))
                if turns % TURNS_BETWEEN_SHEETS == 0 or not game.due(run.state):
                    texts.update(view_texts(game, run))
                turns += 1
    return sorted(with_names(text, ["someone"] * 4) for text in texts)


def found_in(game, pattern):
    return {found for text in printed(game) for found in pattern.findall(text)}


@pytest.mark.parametrize(
    "text", ["Gained True Seed.", "Took None.", "Drew ('1c',).", "Has []", "<Kind.EGG: 1>", "{x}"]
)
def test_python_values_are_recognised(text):
    assert PYTHON_VALUE.search(text)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_no_text_shows_a_python_value(game):
    help_texts = [game.how_to_play, *(topic.text for topic in game.topics(None))]
    assert [text for text in printed(game) + help_texts if PYTHON_VALUE.search(text)] == []


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_rules_finds_every_printed_word_and_symbol(game):
    topics = game.topics(None)
    names = found_in(game, TERM) | found_in(game, SYMBOL)
    words = {word.lower() for word in found_in(game, WORD)} - EVERYDAY_WORDS
    without_a_topic = sorted(name for name in names if not topics_named(topics, name))
    never_mentioned = sorted(word for word in words if not find_topics(topics, word))
    assert (without_a_topic, never_mentioned) == ([], [])
