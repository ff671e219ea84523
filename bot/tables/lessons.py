"""A person's lessons: starting one, what to say at each step, and playing on afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.storage import games
from bot.storage.models import Table
from bot.tables import lesson_turns, lifecycle, moves, practice
from bot.tables.kinds import kind_of
from bot.tables.lobby import COMPUTER_NAMES, fresh_seed
from bot.tables.panel import Panel
from bot.tables.recap import Recap
from bot.tables.transaction import Caller, Transaction, game_of, pack
from engine.errors import Refusal
from engine.game import AnyGame
from engine.lesson import LEARNER, PLAYERS, Exercise, script_of
from engine.question import Choice
from engine.run import Run
from engine.settings import make_setup

_LEVEL = "easy"


@dataclass(frozen=True)
class Progress:
    """A lesson's panel, and how far the learner is through the current step."""

    panel: Panel
    exercise: Exercise
    just_done: Exercise | None
    """The step before, until the learner begins on this one."""
    following: bool
    """Whether the turn has so far kept to the lesson's move."""
    made_other_move: bool
    """Whether the learner has finished a different move from the lesson's."""
    next_choices: Sequence[Choice]
    """The controls to use next, while the learner is following."""


def lesson_of(tx: Transaction, caller: Caller, game: AnyGame) -> Table | None:
    """Return the caller's lesson in a game, finished or not, if they have begun it."""
    lessons = games.private_of(tx.sql, caller.user_id, "lesson")
    return next((table for table in lessons if table.game == game.id), None)


def open_lesson(tx: Transaction, caller: Caller, game: AnyGame) -> Table:
    """Return the caller's lesson where they left it, or else begin it."""
    table = lesson_of(tx, caller, game)
    if table and (not table.live or lesson_turns.is_current(table)):
        return table
    return restart(tx, caller, game)


def restart(tx: Transaction, caller: Caller, game: AnyGame) -> Table:
    """Begin a lesson, in place of the caller's earlier one in that game."""
    if old := lesson_of(tx, caller, game):
        games.delete(tx.sql, old.id)
    setup = script_of(game).setup
    table = practice.new_table(tx, caller, game, setup, "lesson", LEARNER, _LEVEL)
    # The opponent follows the script, so its name gives no level.
    table.seats[1].name = COMPUTER_NAMES[0]
    state = game.begin(setup)
    table.state = pack(game, state)
    lesson_turns.play_scripted_turns(tx, table, state)
    lifecycle.save_and_announce(tx, table, state, [])
    return table


def last_played(tx: Transaction, caller: Caller, game: AnyGame) -> Table:
    """Return the lesson or practice game that the caller played last, for a typed move."""
    mine = [lesson_of(tx, caller, game), *practice.unfinished(tx, caller)]
    going = [table for table in mine if table and table.live and table.game == game.id]
    if not going:
        raise Refusal(f"You have no lesson in {game.title} going. Use /learn without a move first.")
    return max(going, key=lambda table: (table.active_at, table.id))


def _my_step(tx: Transaction, caller: Caller) -> tuple[Table, Run, Exercise]:
    table, _, _, run = moves.my_turn(tx, caller)
    if not kind_of(table).scripted:
        raise Refusal("That game is not a lesson. Start one with /learn.")
    run.skip_forced()
    return table, run, lesson_turns.exercise_at(table, run)


def progress(tx: Transaction, caller: Caller) -> Progress:
    """Describe the step that the caller's lesson is at."""
    _, run, exercise = _my_step(tx, caller)
    script, panel = script_of(run.game), moves.open_panel(tx, caller)
    at_start = exercise.run(exercise.before)
    at_start.skip_forced()
    untouched = run.tokens == at_start.tokens
    earlier = script.exercises[: exercise.number - 1]
    # Show the opponent's last turn only at the start of the learner's, and not after a skip.
    if not (earlier and untouched) or exercise.before.tokens or script.skips_to(exercise):
        panel = replace(panel, recap=Recap())
    following, choices = exercise.is_followed_by(run), []
    if following and run.prompt:
        question = run.game.question(run.state, LEARNER, run.prompt)
        choices = exercise.next_choices(run, question)
    return Progress(
        panel=panel,
        exercise=exercise,
        just_done=earlier[-1] if earlier and untouched else None,
        following=following,
        made_other_move=exercise.is_other_move(run),
        next_choices=choices,
    )


def retry(tx: Transaction, caller: Caller) -> None:
    """Go back to the start of the step, even past a reveal."""
    table, _, exercise = _my_step(tx, caller)
    moves.save_draft(tx, table, table.seats[LEARNER], exercise.run(exercise.before))


def demonstrate(tx: Transaction, caller: Caller) -> Panel | moves.Played:
    """Make the step's move for the learner."""
    table, _, exercise = _my_step(tx, caller)
    moves.save_draft(tx, table, table.seats[LEARNER], exercise.run(exercise.after))
    caller = replace(caller, revision=None)
    return moves.confirm(tx, caller) if exercise.ends_turn else moves.open_panel(tx, caller)


def keep_own_move(tx: Transaction, caller: Caller) -> Table:
    """Begin a practice game from the learner's own move. The lesson stays at its step."""
    lesson, run, exercise = _my_step(tx, caller)
    retry(tx, caller)
    table = _practise_from(tx, caller, game_of(lesson), exercise.start)
    moves.save_draft(tx, table, table.seats[LEARNER], run)
    return table


def play_on(tx: Transaction, caller: Caller, game: AnyGame) -> Table:
    """Begin a practice game from the point at which the lesson first skipped ahead."""
    return _practise_from(tx, caller, game, script_of(game).state_before_skipping(game))


def _practise_from(tx: Transaction, caller: Caller, game: AnyGame, state: Any) -> Table:
    return practice.start(tx, caller, game, script_of(game).setup, state, level=_LEVEL)


def play_new_game(tx: Transaction, caller: Caller, game: AnyGame) -> Table:
    """Begin a practice game like the lesson's, on a new deal and with the host's values."""
    settings, overrides = script_of(game).lesson.settings, tx.config.overrides.get(game.id)
    setup = make_setup(game, PLAYERS, fresh_seed(), settings, overrides)
    return practice.start(tx, caller, game, setup, game.begin(setup), level=_LEVEL)
