"""Making a move: by control or by typing, a step at a time or all at once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.storage import games, outbox, people, plans
from bot.storage.models import Seat, Table
from bot.tables import lesson_turns, lifecycle, planned_turns, stats
from bot.tables.kinds import kind_of
from bot.tables.panel import Panel, panel_of
from bot.tables.recap import Recap, recap_for
from bot.tables.transaction import Caller, Transaction, game_of, unpack
from engine.errors import IllegalMove, Refusal, UnreadableMove, quote
from engine.game import AnyGame
from engine.kit.phrases import listed
from engine.notation import split_words, type_line
from engine.run import Draft, Run
from engine.suggest import Suggestion, suggest
from engine.turn import CONFIRM, with_names

_MAX_UNSENT_POSTS = 30


class StalePanel(Refusal):
    """A control was pressed on a panel that shows an earlier step of the turn."""

    def __init__(self, table_id: int) -> None:
        super().__init__(
            "That button is out of date: your turn has moved on since it was shown. Nothing was "
            "changed. Press Take turn to see where it stands."
        )
        self.table_id = table_id


class TurnHasCome(Refusal):
    """Someone went on planning after their turn had come."""

    def __init__(self, table_id: int) -> None:
        super().__init__(
            "It is your turn now, so nothing was planned or played. Press Take turn or use /move: "
            "what you had planned is ready there."
        )
        self.table_id = table_id


class NotYourTurn(Refusal):
    """Someone tried to move while waiting."""

    def __init__(self, text: str, table_id: int) -> None:
        super().__init__(text)
        self.table_id = table_id


@dataclass(frozen=True)
class Played:
    """A turn that has been played and saved."""

    table: Table
    story: Sequence[str]
    next_panel: Panel | None
    """Set when the same seat is due again."""
    next_table: Table | None
    """Another game that is waiting for the same person."""


def resume(game: AnyGame, start: Any, seat: Seat) -> Run:
    """Replay a seat's draft, dropping any last tokens that a rules fix has made illegal."""
    tokens, sealed = seat.draft.tokens, seat.draft.sealed
    while True:
        try:
            return Run.resume(game, start, seat.number, Draft(tokens, sealed))
        except IllegalMove:
            tokens = tokens[:-1]


def my_turn(tx: Transaction, caller: Caller) -> tuple[Table, Seat, Any, Run]:
    """Return the caller's game, seat, starting state and draft, if they may move now."""
    table, seat = tx.find_seat(caller)
    if table.paused:
        raise Refusal("This game is paused. Use /game resume to play on.")
    if seat.wait is None:
        others = listed(other.label for other in table.seats if other.wait)
        done = "That turn has already been played. " if caller.revision is not None else ""
        raise NotYourTurn(
            f"{done}It is not your turn: the game is waiting for {others}. "
            "Use /plan to prepare your next one.",
            table.id,
        )
    if caller.revision not in (None, seat.revision):
        raise StalePanel(table.id)
    game = game_of(table)
    start = unpack(game, table.state)
    return table, seat, start, resume(game, start, seat)


def open_panel(tx: Transaction, caller: Caller) -> Panel:
    """Show the caller's turn where they left it, and what happened since their last."""
    table, seat, start, run = my_turn(tx, replace(caller, revision=None))
    run.skip_forced()
    planner = planned_turns.planner_of(tx, table, seat)
    ready, changes = planned_turns.part_that_holds(run.game, start, seat.number, planner)
    if ready.tokens and ready == seat.draft:
        changes.append(
            "What you planned is ready below, as far as it holds. Nothing is played yet."
        )
    return replace(
        panel_of(table, seat, start, run),
        recap=recap_for(tx, table, seat, start),
        notices=[*planned_turns.notices(planner), *changes],
    )


def has_unopened_plans(tx: Transaction, caller: Caller) -> bool:
    """Tell whether opening the panel needs `open_with_plans`, which writes."""
    planner = planned_turns.planner_of(tx, *tx.find_seat(caller))
    news = planner.plans or planner.draft or planner.played
    return bool((news and not planner.opened) or (planner.note and not planner.note_seen))


def open_with_plans(tx: Transaction, caller: Caller) -> Panel:
    """Open the panel with the part of the caller's plans that still holds already chosen.

    That waits until now so that a typed move never continues a draft that its player has not seen.
    """
    table, seat, start, run = my_turn(tx, replace(caller, revision=None))
    planner = planned_turns.planner_of(tx, table, seat)
    if planner.is_stored:
        if not planner.opened and not seat.draft.tokens:
            seat.draft, _ = planned_turns.part_that_holds(run.game, start, seat.number, planner)
            # A new revision would put the last player's Undo out of date, and so reveal the plan.
            games.save(tx.sql, table)
        planner.opened = planner.note_seen = True
        plans.save(tx.sql, planner)
    return open_panel(tx, caller)


def open_at(tx: Transaction, caller: Caller, tokens: Sequence[str]) -> Panel:
    """Begin the turn with the tokens of a button on the post. Nothing is revealed or played."""
    table, seat, start, run = my_turn(tx, replace(caller, revision=None))
    if seat.wait is None or caller.revision != seat.wait.first_revision:
        raise StalePanel(table.id)
    # Past a reveal the turn can't begin again, so the panel opens where it stands.
    if run.sealed is None:
        run = Run.resume(run.game, start, seat.number, Draft())
        run.follow_choice(tokens)
        save_draft(tx, table, seat, run)
    return open_with_plans(tx, caller)


def choose(tx: Transaction, caller: Caller, tokens: Sequence[str]) -> Panel | Played:
    """Play the tokens that a control carries. The last may be `confirm`."""
    table, _, start, run = my_turn(tx, caller)
    run.skip_forced()
    run.follow_choice([token for token in tokens if token != CONFIRM])
    skips_confirm = not people.get(tx.sql, caller.user_id).confirms and not run.warned
    confirmed = run.complete and (CONFIRM in tokens or skips_confirm)
    return _advance(tx, caller, table, start, run, confirmed=confirmed)


def confirm(tx: Transaction, caller: Caller) -> Panel | Played:
    """Agree to a reveal, or play a complete turn."""
    table, _, start, run = my_turn(tx, caller)
    run.skip_forced()
    if run.prompt:
        raise IllegalMove(f"Your turn is not complete. Next: {run.prompt.question}")
    return _advance(tx, caller, table, start, run, confirmed=True)


def back(tx: Transaction, caller: Caller) -> Panel | Played:
    """Take back the last choice of the turn in progress."""
    table, seat, start, run = my_turn(tx, caller)
    run = Run.resume(run.game, start, seat.number, run.draft_before_last_choice())
    return _advance(tx, caller, table, start, run, confirmed=False)


def type_move(tx: Transaction, caller: Caller, line: str) -> Panel | Played:
    """Play a typed line. A whole turn needs no Confirm; a part of one opens the panel."""
    words = split_words(line)
    if not words:
        raise UnreadableMove(f"{quote(line)} holds no move. Leave it out to see your choices.")
    table, _, start, run = my_turn(tx, caller)
    try:
        typed = type_line(run, start, words)
    except Refusal as refusal:
        raise type(refusal)(with_names(str(refusal), table.names)) from None
    return _advance(tx, caller, table, start, typed.run, confirmed=typed.confirmed or typed.whole)


def suggestions(tx: Transaction, caller: Caller, line: str) -> list[Suggestion]:
    """Suggest how a half-typed line could go on."""
    table, _, start, run = my_turn(tx, caller)
    return [
        Suggestion(each.line, with_names(each.label, table.names))
        for each in suggest(run, start, line)
    ]


def save_draft(tx: Transaction, table: Table, seat: Seat, run: Run) -> None:
    """Store a turn in progress, which puts the seat's older controls out of date."""
    seat.draft, seat.revision = run.draft, table.next_revision()
    if seat.wait:
        seat.wait.ping_owed = seat.wait.stand_in = False
    if table.vote and table.vote.kind == "undo" and run.seen:
        # The player has seen something new, which the voters were not told about.
        lifecycle.cancel_vote(tx, table, "a player has seen something new")
    tx.mark_active(table)
    tx.save(table)


def _advance(
    tx: Transaction, caller: Caller, table: Table, start: Any, run: Run, *, confirmed: bool
) -> Panel | Played:
    """Play the turn if it is complete and confirmed. Otherwise save it as a draft."""
    seat = table.seats[run.seat]
    seat.name, seat.username = caller.name, caller.username
    run.skip_forced()
    if run.gate and (confirmed or run.announced):
        run.reveal()
        run.skip_forced()
        # If the reveal ended the turn, it can't be taken back, so a Confirm would be pointless.
        confirmed = True
    if kind_of(table).scripted:
        run, allowed = lesson_turns.keep_to_script(table, run)
        confirmed = confirmed and allowed
    if not (run.done and confirmed):
        save_draft(tx, table, seat, run)
        return panel_of(table, seat, start, run)
    if (
        kind_of(table).posts_to_channel
        and outbox.count_for(tx.sql, table.channel_id) >= _MAX_UNSENT_POSTS
    ):
        raise Refusal("The bot is busy catching up on this channel's posts. Try again in a minute.")
    story = lifecycle.record_turn(tx, table, run, caller.user_id)
    if kind_of(table).scripted:
        lesson_turns.play_scripted_turns(tx, table, run.state)
    unseen, turn = planned_turns.take_unseen(tx, table, seat), table.turn
    lifecycle.save_and_announce(tx, table, run.state, [story])
    next_panel = None
    if table.status == "playing" and seat.wait:
        next_panel = open_with_plans(tx, replace(caller, table_id=table.id))
        if table.turn == turn:
            # No plans were played in between, so the log has only the turn just told.
            next_panel = replace(next_panel, recap=Recap(next_panel.recap.highlights))
    told = [story, *run.story.private, *unseen]
    return Played(table, told, next_panel, _next_table(tx, caller, table))


def _next_table(tx: Transaction, caller: Caller, played: Table) -> Table | None:
    """Return the game that has waited longest for the caller, apart from the one just played."""
    tables, _, _ = stats.my_games(tx, caller)
    waiting = (each for each in tables if stats.is_waiting_for(each, caller.user_id))
    return next((each for each in waiting if each.id != played.id), None)
