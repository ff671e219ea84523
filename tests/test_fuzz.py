"""Whatever they are given, our parsers give a result or a clear refusal, and nothing else."""

import copy
import json
from contextlib import suppress
from datetime import UTC
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.controls import Control, Verb
from bot.tables import date_text, quiet_text, time_text, zone_text
from engine.errors import Refusal
from engine.games import GAME_IDS, find_game
from engine.kit.values import read_overrides
from engine.notation import split_words, type_line
from engine.record import Turn, make_record, read_record, replay, write_record
from engine.run import Run
from engine.settings import make_setup, player_counts, read_settings
from engine.simulate import turns
from engine.suggest import suggest
from tests.contract import some_steps

fuzz = settings(derandomize=True, deadline=None, database=None, max_examples=120)
each_game = pytest.mark.parametrize("game_id", GAME_IDS)
ODD = ["", " ", ",", "-", "=", ":", "(", ")", "{0}", "²", "٣", "\0", "\n", "😀", "9" * 40]
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 120) | st.integers() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=4,
)


def soup(words):
    """Text made of near misses, which get deeper than noise does."""
    piece = st.sampled_from([*words, *ODD]) | st.text(max_size=3)
    return st.builds(str.join, st.sampled_from(["", " "]), st.lists(piece, max_size=7))


def outcome(parse, *args):
    """Return the result, or None for a refusal that is fit to show."""
    try:
        return parse(*args)
    except Refusal as refusal:
        assert 10 < len(str(refusal)) < 1500 and "\n" not in str(refusal)
        return None


def mutate(data, tree):
    """Replace one value somewhere in a tree of JSON."""
    tree = node = copy.deepcopy(tree)
    while True:
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if isinstance(node[key], dict | list) and node[key] and data.draw(st.integers(0, 5)):
            node = node[key]
        else:
            node[key] = data.draw(ANY_JSON)
            return tree


@cache
def moments(game_id):
    game = find_game(game_id)
    steps = some_steps(game, make_setup(game, 2, 1), 30)
    return [(start, Run.resume(game, start, run.seat, run.draft)) for start, run in steps]


@each_game
@fuzz
@given(st.data())
def test_moves(game_id, data):
    start, run = moments(game_id)[data.draw(st.integers(0, len(moments(game_id)) - 1))]
    tokens = {
        o.token for _, each in moments(game_id) if each.prompt for o in each.prompt.options[:4]
    }
    here = [option.token for option in run.prompt.options] if run.prompt else []
    line = data.draw(soup([*here * 3, *sorted(tokens), "back", "restart", "confirm", "a0", "z99"]))
    before = run.game.save(start), run.draft
    typed = outcome(lambda: type_line(run, start, split_words(line)))
    assert typed is None or typed.run.sealed == run.sealed
    for suggestion in (outcome(suggest, run, start, line) or [])[:3]:
        type_line(run, start, split_words(suggestion.line))
    assert (run.game.save(start), run.draft) == before


@each_game
@fuzz
@given(st.data())
def test_options(game_id, data):
    game = find_game(game_id)
    words = [w for s in game.settings for c in s.choices for w in (s.name, c, f"{s.name}={c} ")]
    chosen = outcome(read_settings, game.settings, data.draw(soup(words)))
    for players in (outcome(player_counts, game, chosen) or []) if chosen else []:
        assert game.due(game.begin(make_setup(game, players, 1, chosen)))


@fuzz
@given(
    soup(
        [
            "1",
            "12",
            "30",
            "2027",
            "d",
            "h",
            "m",
            "y",
            "mo",
            "pm",
            "am",
            ".",
            "/",
            "jan",
            "to",
            "utc",
        ]
    )
)
def test_durations_times_and_dates(text):
    assert 60 <= (outcome(time_text.read_duration, text, 60, 9999) or 60) <= 9999
    assert all(0 <= minute < 1440 for minute in outcome(quiet_text.read_quiet_hours, text) or ())
    now = 1_800_000_000
    assert (
        now
        < (outcome(date_text.read_return, text, now, UTC) or now + 1)
        <= now + 90 * time_text.DAY
    )
    assert time_text.zone_of(outcome(zone_text.read_zone, text, now))


@fuzz
@given(st.lists(soup([*Verb, "1", "42"]), min_size=3, max_size=5).map(":".join))
def test_control_ids(custom_id):
    if control := outcome(Control.read, custom_id):
        assert Control.read(str(control)) == control


@cache
def a_record(game_id):
    game = find_game(game_id)
    setup = make_setup(game, 2, 1)
    played = [Turn(run.seat, " ".join(run.tokens)) for run in turns(game, setup, ["random"] * 2)]
    return json.loads(write_record(make_record(game, setup, played[:6])))


@each_game
@settings(fuzz, max_examples=60)
@given(st.data())
def test_records(game_id, data):
    text = json.dumps(mutate(data, a_record(game_id)))
    text = text[: data.draw(st.just(len(text)) | st.integers(0, len(text)))]
    assert len(outcome(lambda: list(replay(read_record(text)))) or []) <= 7


@fuzz
@given(
    st.lists(soup(["r", "y+", "b*", ".", "~", ". . . . . .", "|"]), max_size=8),
    soup(["1", "24", "25"]),
)
def test_forests(rows, cards):
    pad = find_game("hutan").score_pad
    rows = [
        *rows,
        *["~ . . . . .", *[". . . . . ."] * 3, "~ . . . ~ .", ". . . . . ."][len(rows) :],
    ]
    if scored := outcome(pad.score, "\n".join(rows), {"layout": "first", "ecosystems": cards}):
        assert scored[0]["total"] == scored[1].total


@pytest.mark.parametrize("game_id", [each for each in GAME_IDS if find_game(each).values({})])
@settings(fuzz, max_examples=60)
@given(st.data())
def test_override_files(game_id, data):
    game = find_game(game_id)
    table = game.values({})
    text = data.draw(soup([*(f"[{name}]\n" for name in table), *table, "1", "[", "]", '"']))
    outcome(lambda: game.values(read_overrides(text)))
    with suppress(Refusal):
        setup = make_setup(game, 2, 1, {}, mutate(data, table))
        assert any(
            not game.due(run.state)
            for _, run in zip(range(5000), turns(game, setup, ["random"] * 2), strict=False)
        )
