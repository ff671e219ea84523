"""The promises that every game keeps."""

import re
from itertools import product

import msgspec
import pytest

from engine.agents import take_turn
from engine.chance import Chance
from engine.game import BOARD, PLAYER
from engine.games import all_games
from engine.notation import match, spelling, split_words, type_words
from engine.record import Turn, make_record, read_record, replay, write_record
from engine.run import Draft, Run, play_turn
from engine.settings import make_setup
from engine.topics import TYPING
from engine.turn import BACK, CONFIRM, MAX_OPTIONS, RESTART, with_names
from tests.contract import (
    cases_of,
    every_case,
    main_cases,
    some_steps,
    terms,
    walk,
    with_other_secrets,
)

each_case = pytest.mark.parametrize(("game", "setup"), every_case())
each_main_case = pytest.mark.parametrize(("game", "setup"), main_cases())
each_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
LONG_NAMES = ["W" * 32] * 4
TOKEN = re.compile(r"[a-z0-9][a-z0-9+-]{0,23}")


def offer(run):
    """All that a player is shown of where a turn stands."""
    prompt = run.prompt
    options = prompt and [msgspec.structs.replace(o, value=None) for o in prompt.options]
    return prompt and (prompt.question, prompt.focus), options, run.gate, run.story.public


def disguised(game, state, seat, seed):
    other = game.copy(state)
    game.disguise(other, seat, Chance(seed))
    return other


def games_with(*, seats_due_together):
    return [g for g in all_games() if seats_due_together == terms(g).HAS_SEATS_DUE_TOGETHER]


def check_prompt(prompt):
    assert len(prompt.options) <= MAX_OPTIONS
    assert 0 < len(prompt.question) <= 300
    spellings = {spelling(option.token) for option in prompt.options}
    assert len(spellings) == len(prompt.options), "two tokens are typed alike"
    assert not spellings & {BACK, RESTART, CONFIRM}
    for option in prompt.options:
        assert TOKEN.fullmatch(option.token), option
        assert 0 < len(option.label) <= 80, option
        assert len(option.detail) <= 100, option
        assert len(option.group) <= 100, option


@each_case
def test_random_play_ends_conserves_components_and_replays(game, setup):
    census = terms(game).census
    components = census(game.begin(setup))
    turns = []
    for _, run in walk(game, setup):
        if run.prompt:
            check_prompt(run.prompt)
        elif run.done:
            turns.append(Turn(run.seat, " ".join(run.tokens)))
            assert census(run.state) == components
            assert run.story.public, "a turn must say what it did"
    view = game.view(run.state, None)
    scores, places = game.scores(view), game.outcome(view).placings
    assert len(scores) == len(places) == setup.players
    assert len({tuple(name for name, _ in score.lines) for score in scores}) == 1
    for score, place in zip(scores, places, strict=True):
        assert place > sum(other.total > score.total for other in scores)
    keys = {achievement.key for achievement in game.achievements}
    assert all(set(game.earned(view, seat)) <= keys for seat in range(setup.players))

    *_, replayed = replay(read_record(write_record(make_record(game, setup, turns)).decode()))
    assert game.save(replayed) == game.save(run.state)


@each_game
def test_a_game_keeps_the_rules_version_that_it_began_under(game, monkeypatch):
    old = make_setup(game, 2, seed=1)
    record = read_record(write_record(make_record(game, old, [])).decode())
    monkeypatch.setattr(game, "rules_version", old.rules_version + 1)

    assert next(replay(record)).rules_version == old.rules_version
    start = game.begin(make_setup(game, 2, seed=1))
    after_a_turn = take_turn(game, start, game.due(start)[0], "random", Chance(1))
    assert game.load(game.save(after_a_turn.state)).rules_version == old.rules_version + 1


@each_main_case
def test_saving_and_loading_at_any_step_changes_nothing(game, setup):
    for start, run in walk(game, setup):
        saved = game.save(start)
        loaded = game.load(saved)
        draft = msgspec.json.decode(msgspec.json.encode(run.draft), type=Draft)
        resumed = Run.resume(game, loaded, run.seat, draft)
        assert offer(resumed) == offer(run)
        assert game.save(resumed.state) == game.save(run.state)
        assert game.save(loaded) == saved, "copy shares something with the original"


@each_main_case
def test_no_option_is_a_dead_end_and_each_can_be_typed(game, setup):
    chance = Chance(1)
    for start, run in some_steps(game, setup, 25):
        for option in chance.shuffled(run.prompt.options if run.prompt else [])[:12]:
            assert match(run.prompt.options, split_words(option.token.upper())) == (option, 1)
            branch = Run.resume(game, start, run.seat, run.draft)
            branch.pick(branch.find(option.token))
            assert take_turn(game, start, run.seat, "random", chance, branch.draft).done


@each_main_case
def test_a_turn_typed_as_one_line_is_the_same_turn(game, setup):
    for start, run in some_steps(game, setup, 60):
        if run.sealed is None and not run.prompt and len(line := " ".join(run.tokens)) < 300:
            typed = Run(game, game.copy(start), run.seat)
            type_words(typed, split_words(line))
            assert typed.tokens == run.tokens


@each_game
def test_no_named_secret_is_left_in_a_view_or_a_disguise(game):
    secrets, tried = terms(game).SECRETS, set()
    for setup in cases_of(game):
        for _, run in some_steps(game, setup, 8):
            for seat, name in product((None, *range(setup.players)), secrets):
                other = game.copy(run.state)
                secrets[name](other, seat)
                if other != run.state:
                    tried.add(name)
                    assert game.view(other, seat) == game.view(run.state, seat), name
                    assert disguised(game, other, seat, 1) == disguised(game, run.state, seat, 1), (
                        name
                    )
    assert tried == set(secrets)


@each_main_case
def test_a_disguise_changes_only_what_the_seat_cannot_see(game, setup):
    for _, run in some_steps(game, setup, 25):
        for seat in (None, *range(setup.players)):
            other = disguised(game, run.state, seat, 1)
            assert game.view(other, seat) == game.view(run.state, seat)
            assert game.save(disguised(game, other, seat, 2)) == game.save(
                disguised(game, run.state, seat, 2)
            ), "a disguise must not depend on what it hides"
            assert game.save(other) != game.save(disguised(game, run.state, seat, 2))
            if run.done:
                assert terms(game).census(other) == terms(game).census(run.state)


@each_main_case
def test_nothing_hidden_shows_before_a_reveal(game, setup):
    for start, run in walk(game, setup):
        if run.sealed is None:
            other = Run.resume(game, with_other_secrets(game, start, run.seat), run.seat, run.draft)
            assert offer(other) == offer(run)
            assert game.view(other.state, run.seat) == game.view(run.state, run.seat)


def turns_with_another_seat_due(game):
    return [
        (start, run, seat)
        for setup in cases_of(game)
        for start, run in walk(game, setup)
        if run.done
        for seat in set(game.due(start)) - {run.seat}
    ]


@pytest.mark.parametrize("game", games_with(seats_due_together=False), ids=lambda game: game.id)
def test_only_one_seat_is_ever_due(game):
    assert not turns_with_another_seat_due(game)


@pytest.mark.parametrize("game", games_with(seats_due_together=True), ids=lambda game: game.id)
def test_seats_due_together_do_not_change_each_others_turns(game):
    turns = turns_with_another_seat_due(game)
    assert turns
    for start, run, seat in turns:
        planned = take_turn(game, start, seat, "random", Chance(4))
        assert play_turn(game, game.copy(run.state), seat, planned.tokens).done


@each_main_case
def test_text_fits_discord(game, setup):
    for _, run in some_steps(game, setup, 15):
        view = game.view(run.state, run.seat)
        assert 0 < len(with_names(game.status(view), LONG_NAMES)) <= 200
        for sheet in (BOARD, PLAYER, *(sheet.name for sheet in game.sheets)):
            assert 0 < len(game.describe(view, sheet, run.seat)) <= 3800
            assert len(game.caption(view, sheet, run.seat)) <= 3500


@each_game
def test_help_fits_discord(game):
    assert 0 < len(game.how_to_play) <= 3500
    topics = game.topics(None)
    assert TYPING in [topic.title for topic in topics]
    assert len({spelling(topic.title) for topic in topics}) == len(topics) > 0
    assert all(len(topic.title) <= 80 and 0 < len(topic.text) <= 1800 for topic in topics)
    assert len(game.sheets) <= 15
    assert sum(achievement.chosen for achievement in game.achievements) <= 50


@each_main_case
def test_an_agent_chooses_alike_whatever_is_hidden(game, setup):
    starts = [(start, run.seat) for start, run in walk(game, setup) if run.done]
    for start, seat in starts[:: max(1, len(starts) // 3)]:
        first, second = (
            take_turn(game, state, seat, "easy", Chance(5))
            for state in (start, with_other_secrets(game, start, seat))
        )
        blind = Run(game, game.copy(start), seat)
        while blind.prompt:
            blind.pick(blind.find(first.tokens[len(blind.picked)]))
        assert second.tokens[: len(blind.tokens)] == blind.tokens
