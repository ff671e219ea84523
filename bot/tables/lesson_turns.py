"""Keeping a lesson's game to its script. Its step is worked out from the turn and the draft."""

from typing import Any

from bot.storage.models import Table
from bot.tables import lifecycle
from bot.tables.transaction import Transaction, game_of, unpack
from engine.errors import Refusal
from engine.lesson import Exercise, script_of
from engine.run import Draft, Run, play_turn


def is_current(table: Table) -> bool:
    """Tell whether an unfinished lesson still fits its script, which an upgrade may change."""
    game = game_of(table)
    state = unpack(game, table.state)
    exercises = script_of(game).exercises
    return any(each.turn == table.turn and each.start == state for each in exercises)


def exercise_at(table: Table, run: Run) -> Exercise:
    if not is_current(table):
        raise Refusal("This lesson has changed since you began it. Use /learn to start it again.")
    return script_of(run.game).exercise_at(table.turn, run)


def keep_to_script(table: Table, run: Run) -> tuple[Run, bool]:
    """Return the turn to save, and whether it may be played.

    A move with the same result as the script's is replaced by it. Any other stays a draft.
    """
    exercise = exercise_at(table, run)
    if exercise.is_followed_by(run):
        return run, True
    if not exercise.is_matched_by(run):
        return run, False
    unrevealed = Draft(exercise.after.tokens, exercise.before.sealed)
    return exercise.run(unrevealed if run.gate else exercise.after), True


def play_scripted_turns(tx: Transaction, table: Table, state: Any) -> None:
    """Play and log every turn up to the learner's next step, changing `state`."""
    game = game_of(table)
    for seat, tokens in script_of(game).turns_played_from(table.turn):
        lifecycle.record_turn(tx, table, play_turn(game, state, seat, tokens), None)
