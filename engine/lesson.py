"""A game's lesson: one scripted game on a fixed deal, in which the learner makes some moves.

It is read from `lesson.toml` in the game's package. Moves are exact tokens, as in a record.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import msgspec

from engine.game import AnyGame, Score, Setup
from engine.kit.values import convert, read_data
from engine.question import Choice, Question
from engine.run import Draft, Run, play_turn
from engine.settings import make_setup

LEARNER, PLAYERS = 0, 2
Turn = tuple[int, tuple[str, ...]]
"""A seat, and the tokens of its whole turn."""


class Step(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One idea, and the move that shows it. `{1}` in a text is the opponent's name."""

    title: str
    teach: str
    task: str
    move: str
    """A whole turn, or the next part of one."""
    earned: str
    """Says what the move earned, once it is made."""
    points: int
    """The learner's score after the move. A test fails if it changes: then mend the texts."""
    otherwise: str
    """Why the lesson wants this move. Said after any other."""
    puzzle: bool = False
    """The learner is not told which control to use."""
    any_order: bool = False
    """The move's tokens count in any order, even though the state records their order."""
    turns_before: tuple[str, ...] = ()
    """Turns played automatically first, each as `seat: tokens`. The learner's may be too."""


class Lesson(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    minutes: int
    seed: int
    steps: tuple[Step, ...]
    ending: str
    """Said with the final scores."""
    settings: dict[str, str] = {}
    last_turns: tuple[str, ...] = ()
    """Any turns between the last step and the end of the game."""


@dataclass(frozen=True)
class Exercise:
    """A `Step`, with the position in the scripted game at which it is played."""

    game: AnyGame
    step: Step
    number: int
    """Counted from 1."""
    turn: int
    """How many turns come before the one that it is in."""
    start: Any
    """The state at the start of that turn. It is shared, so never change it."""
    before: Draft
    after: Draft
    """The turn's draft before the step's move, and after it."""
    ends_turn: bool

    def run(self, draft: Draft) -> Run:
        return Run.resume(self.game, self.start, LEARNER, draft)

    def score(self, draft: Draft) -> Score:
        """Return the learner's score after a draft of this turn."""
        return self.game.scores(self.game.view(self.run(draft).state, LEARNER))[LEARNER]

    def is_followed_by(self, run: Run) -> bool:
        """Tell whether a turn has so far kept to this move."""
        return self.after.tokens[: len(run.picked)] == run.tokens

    def is_matched_by(self, run: Run) -> bool:
        """Tell whether a turn has the same result as this move, even with other tokens."""
        if self.step.any_order and sorted(run.tokens) == sorted(self.after.tokens):
            return True
        tried, taught = self.run(run.draft), self.run(self.after)
        tried.hurry()
        return bool(tried.state == taught.state) and _on_offer(tried) == _on_offer(taught)

    def is_other_move(self, run: Run) -> bool:
        """Tell whether a turn has finished a different move, which can be compared with this."""
        if self.is_followed_by(run):
            return False
        long_enough = len(run.picked) >= len(self.after.tokens)
        return run.prompt is None or (run.prompt.settled and long_enough)

    def next_choices(self, run: Run, question: Question) -> list[Choice]:
        """Return the control that takes this move furthest, or the entries to tick in a menu."""
        left = self.after.tokens[len(run.picked) :]
        for group in question.groups:
            ticked = [each for each in group.choices if each.tokens[0] in left[: group.pick]]
            if 1 < group.pick == len(ticked):
                return ticked
        fitting = [
            (len(after.picked), choice)
            for choice in question.choices
            if choice.tokens[0] == left[0] and self.is_followed_by(after := self._try(run, choice))
        ]
        return [max(fitting, key=lambda each: each[0])[1]] if fitting else []

    def _try(self, run: Run, choice: Choice) -> Run:
        after = self.run(run.draft)
        after.follow_choice(choice.tokens)
        return after


def _on_offer(run: Run) -> list[str]:
    return [option.token for option in run.prompt.options] if run.prompt else []


@dataclass(frozen=True)
class Script:
    """A lesson, played through."""

    lesson: Lesson
    setup: Setup
    turns: Sequence[Turn]
    exercises: Sequence[Exercise]

    def exercise_at(self, turn: int, run: Run) -> Exercise:
        """Return the exercise that the learner's turn has reached."""
        reached, *later = [each for each in self.exercises if each.turn == turn]
        for each in later:
            tokens = each.before.tokens
            waits_for_reveal = run.gate is not None and run.tokens == tokens
            if run.tokens[: len(tokens)] == tokens and not waits_for_reveal:
                reached = each
        return reached

    def turns_played_from(self, turn: int) -> Sequence[Turn]:
        """Return the turns that play themselves after `turn` turns, up to the next exercise."""
        upcoming = (each.turn for each in self.exercises if each.turn >= turn)
        return self.turns[turn : next(upcoming, None)]

    def skips_to(self, exercise: Exercise) -> bool:
        """Tell whether some of the learner's turns are skipped just before an exercise."""
        return any(seat == LEARNER for seat, _ in map(_read_turn, exercise.step.turns_before))

    def state_before_skipping(self, game: AnyGame) -> Any:
        """Return the game at the first of the learner's turns that the lesson skips."""
        state, taught = game.begin(self.setup), {each.turn for each in self.exercises}
        for number, (seat, tokens) in enumerate(self.turns):
            if seat == LEARNER and number not in taught:
                break
            play_turn(game, state, seat, tokens)
        return state


def _read_turn(line: str) -> Turn:
    seat, _, tokens = line.partition(":")
    return int(seat), tuple(tokens.split())


@cache
def read_lesson(game: AnyGame) -> Lesson:
    return convert(read_data(f"engine.games.{game.id}", "lesson.toml"), Lesson)


@cache
def script_of(game: AnyGame) -> Script:
    """Play a game's lesson through, with the component values that Canopy ships."""
    lesson = read_lesson(game)
    setup = make_setup(game, PLAYERS, lesson.seed, lesson.settings)
    state = game.begin(setup)
    turns: list[Turn] = []
    exercises: list[Exercise] = []

    def play(turn: Turn) -> None:
        play_turn(game, state, *turn)
        turns.append(turn)

    draft = Draft()
    for number, step in enumerate(lesson.steps, 1):
        for line in step.turns_before:
            play(_read_turn(line))
        run = Run.resume(game, state, LEARNER, draft)
        run.follow(step.move.split())
        run.hurry()
        start = game.copy(state)
        exercises.append(
            Exercise(game, step, number, len(turns), start, draft, run.draft, run.done)
        )
        draft = Draft() if run.done else run.draft
        if run.done:
            play((LEARNER, run.tokens))
    for line in lesson.last_turns:
        play(_read_turn(line))
    return Script(lesson, setup, turns, exercises)
