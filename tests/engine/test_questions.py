"""The promises that every game's questions keep."""

import pytest

from engine.notation import spelling
from engine.run import Run
from tests.contract import main_cases, some_steps, with_other_secrets

each_main_case = pytest.mark.parametrize(("game", "setup"), main_cases())


def real_choices(game, setup, count):
    """Yield (start, run, question) at prompts that a person is asked."""
    for start, run in some_steps(game, setup, count):
        if run.prompt and len(run.prompt.options) > 1:
            yield start, run, game.question(run.state, run.seat, run.prompt)


def after(start, run, tokens):
    branch = Run.resume(run.game, start, run.seat, run.draft)
    branch.follow_choice(tokens)
    return branch


def assert_every_option_is_reached(start, run, reached):
    """`reached` holds the whole turn's tokens after each choice."""
    for option in run.prompt.options:
        branch = after(start, run, [option.token])
        if branch.tokens not in reached:
            further = {each for each in reached if each[: len(branch.tokens)] == branch.tokens}
            assert further, f"no control plays {branch.tokens[-3:]} at: {run.prompt.question}"
            assert_every_option_is_reached(start, branch, further)


@each_main_case
def test_choices_can_be_played_and_leave_out_no_option(game, setup):
    for start, run, question in real_choices(game, setup, 12):
        reached = set()
        for choice in question.choices:
            branch = after(start, run, choice.tokens)
            reached.add(branch.tokens)
            assert 0 < len(choice.label) <= 80 and len(" ".join(choice.tokens)) <= 60
            if branch.gate and branch.announced:
                assert choice.reveals or choice.ends_turn, f"{choice.label} has no lock"
        assert len({choice.tokens for choice in question.choices}) == len(question.choices)
        assert_every_option_is_reached(start, run, reached)


@each_main_case
def test_a_question_shows_no_secret(game, setup):
    for start, run, question in real_choices(game, setup, 30):
        if run.sealed is None:
            other = Run.resume(game, with_other_secrets(game, start, run.seat), run.seat, run.draft)
            assert game.question(other.state, other.seat, other.prompt) == question


@each_main_case
def test_the_choices_on_a_post_are_the_same_whatever_the_mover_hides(game, setup):
    def on_post(start, seat):
        run = Run(game, game.copy(start), seat)
        run.skip_forced()
        choices = game.question(run.state, seat, run.prompt).choices if run.prompt else []
        return [(choice.tokens, choice.label) for choice in choices if choice.public]

    for start, run in some_steps(game, setup, 30):
        assert on_post(with_other_secrets(game, start, None), run.seat) == on_post(start, run.seat)


@each_main_case
def test_a_questions_help_topic_exists(game, setup):
    for _, run, question in real_choices(game, setup, 30):
        titles = {spelling(topic.title) for topic in game.topics(game.view(run.state, None))}
        assert not question.topic or spelling(question.topic) in titles
