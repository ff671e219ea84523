"""A game's course: beginning, recording a turn, announcing who is next, and closing."""

from collections.abc import Collection, Sequence
from typing import Any

from bot.storage import games, log, outbox, people, plans
from bot.storage.models import Entry, Person, Seat, Table, Wait, numbers_of
from bot.storage.post_models import Post
from bot.tables import planned_turns, results, schedule, server_settings, turn_clock
from bot.tables.kinds import kind_of
from bot.tables.placeholders import local_time, mention, relative_time
from bot.tables.transaction import Transaction, game_of, pack
from engine.kit.phrases import listed
from engine.run import Draft, Run
from engine.settings import make_setup
from engine.turn import who


def begin(tx: Transaction, table: Table, seed: int) -> None:
    """Deal a saved lobby's game, and post its first board."""
    game = game_of(table)
    overrides = tx.config.overrides.get(game.id)
    setup = make_setup(game, len(table.seats), seed, table.settings, overrides)
    games.save_setup(tx.sql, table.id, setup)
    state = game.begin(setup)
    table.status, table.rules, table.state = "playing", setup.rules_version, pack(game, state)
    table.invited = ()
    text = f"{game.title} begins, with {listed(who(seat.number) for seat in table.seats)}."
    tx.log_note(table, text)
    save_and_announce(tx, table, state, [text])


def record_turn(tx: Transaction, table: Table, run: Run, user_id: int | None) -> str:
    """Log a finished turn and store its state in the table. Return the turn's narration.

    `user_id` is None if the computer played. Call `save_and_announce` afterwards.
    """
    seat = table.seats[run.seat]
    table.turn += 1
    update_clock(tx, table, seat, tx.now)
    seat.last_wait = seat.wait
    entry = Entry(
        game_id=table.id,
        at=tx.now,
        text=" ".join(run.story.public),
        turn=table.turn,
        seat=seat.number,
        user_id=user_id,
        move=" ".join(run.tokens),
        seen=tuple(run.seen),
        waited=turn_clock.time_used(seat.wait) if seat.wait else 0,
    )
    log.add(tx.sql, entry, before=table.state)
    table.state = pack(run.game, run.state)
    clear_turn(tx, table, seat)
    if seat.human:
        planned_turns.clear_after_turn(tx, table, seat)
    seat.offered_to = None
    if user_id is not None:
        seat.open, seat.misses = False, 0
    # A person's move ends any vote. A computer's ends only a vote to undo.
    if table.vote and (user_id is not None or table.vote.kind == "undo"):
        cancel_vote(tx, table, "a turn was played")
    return entry.text


def update_clock(tx: Transaction, table: Table, seat: Seat, until: float) -> None:
    """Bring a seat's clock up to a time, under its player's stored settings."""
    if seat.wait:
        person = people.get(tx.sql, seat.user_id or 0)
        seat.wait = turn_clock.run_until(table, seat.wait, person, until)


def cancel_vote(tx: Transaction, table: Table, reason: str) -> None:
    """End the open vote, if there is one, and tell the channel why."""
    if table.vote:
        text = f"The request to {table.vote.kind} has lapsed, because {reason}."
        table.vote = None
        tx.log_note(table, text)
        tx.post(table, Post("note", text, silent=True))


def clear_turn(tx: Transaction, table: Table, seat: Seat) -> None:
    """Drop a seat's draft, clock and unsent reminders, and invalidate its controls."""
    if seat.wait and not kind_of(table).renews_vacation_allowance:
        seat.vacation_used = seat.wait.vacation_used
    seat.wait, seat.draft, seat.revision = None, Draft(), table.next_revision()
    outbox.remove_reminders(tx.sql, table.id, seat.number)


def save_and_announce(
    tx: Transaction,
    table: Table,
    state: Any,
    story: Sequence[str],
    ping_again: Collection[int] = (),
) -> None:
    """Save the table and post `story` with the board, finishing the game if it is over.

    Any plans and standing orders that now apply are played first, and told in the same post.
    Seats whose turn has just begun are pinged, as are any due seats in `ping_again`.
    """
    game = game_of(table)
    state, planned = _play_plans(tx, table, state)
    story = [*story, *planned]
    tx.mark_active(table)
    view, due = game.view(state, None), game.due(state)
    if not due:
        plans.remove_all_in(tx.sql, table.id)
        ending = results.finish(tx, table, view)
        tx.save(table)
        text = "\n".join([*story, ending, " ".join(mention(seat.number) for seat in table.humans)])
        tx.post(table, Post("end", text, ping=numbers_of(table.humans), news="result"))
        server_settings.post_result(tx, table, ending)
        return
    newly_due = []
    for seat in table.seats:
        if seat.number not in due and seat.wait:
            clear_turn(tx, table, seat)
        elif seat.number in due and (seat.wait is None or seat.number in ping_again):
            seat.wait = seat.wait or Wait(
                since=tx.now,
                counted_from=tx.now,
                updated_at=tx.now,
                vacation_used=seat.vacation_used,
            )
            seat.revision = seat.wait.first_revision = table.next_revision()
            newly_due.append(seat)
    # A solo player is already looking at the game, so gets no ping.
    newly_due = [seat for seat in newly_due if not seat.computer_due and len(table.seats) > 1]
    # During a pause the ping is owed, and comes when the game is resumed.
    reachable = () if table.paused else tx.reachable(table, newly_due)
    for seat in newly_due:
        if seat.wait:
            seat.wait.ping_owed = seat.number not in reachable
    tx.save(table)
    text = "\n".join([*story, game.status(view), _scores_line(table, view), whose_turn(tx, table)])
    tx.post(table, Post("board", text, ping=reachable, silent=not reachable))


def _play_plans(tx: Transaction, table: Table, state: Any) -> tuple[Any, list[str]]:
    """Play turns for people until one is needed. Return the new state, and each turn's story."""
    story: list[str] = []
    while len(story) < planned_turns.MAX_CHAIN and (
        found := planned_turns.next_turn(tx, table, state)
    ):
        run, plan = found
        story.append(f"📋 {record_turn(tx, table, run, table.seats[run.seat].user_id)}")
        planned_turns.remember_played(tx, table, run, plan)
        state = run.state
    return state, story


def _scores_line(table: Table, view: Any) -> str:
    game = game_of(table)
    totals = [f"{who(seat)} {score.total}" for seat, score in enumerate(game.scores(view))]
    if opponent := game.opponent(view):
        totals.append(f"{opponent.name} {opponent.score.total}")
    return f"Scores: {' · '.join(totals)}"


def whose_turn(tx: Transaction, table: Table) -> str:
    """Say whom the game is waiting for, with any vacation or deadline."""
    if table.paused:
        return "The game is paused. Any player can /game resume."
    everyone, waiting = tx.people(table), schedule.waiting(table)
    if not waiting:
        return f"{listed(who(s.number) for s in table.seats if s.computer_due)} is thinking…"
    text = f"Your turn, {listed(mention(seat.number) for seat, _ in waiting)}."
    for seat, wait in waiting:
        person = everyone[seat.number]
        if person.vacation_until > tx.now:
            text += f" {who(seat.number)} is on vacation until {local_time(person.vacation_until)}."
        if person.vacation_until > tx.now or seat is waiting[-1][0]:
            text += deadline_text(tx, table, wait, person)
    return text


def deadline_text(tx: Transaction, table: Table, wait: Wait, person: Person) -> str:
    """Name a turn's deadline, in a sentence to append. It is empty if the game has none."""
    if not table.deadline:
        return ""
    deadline = turn_clock.deadline_at(table, wait, person)
    return f" The deadline {'is' if deadline > tx.now else 'was'} {relative_time(deadline)}."


def close(tx: Transaction, table: Table, text: str) -> None:
    """End a game with no result. This never reads its state, which may be damaged."""
    was_lobby = table.status == "lobby"
    table.status, table.vote, table.invited = "abandoned", None, ()
    plans.remove_all_in(tx.sql, table.id)
    for seat in table.seats:
        clear_turn(tx, table, seat)
    tx.mark_active(table)
    tx.save(table)
    tx.log_note(table, text)
    tx.post(table, Post("lobby" if was_lobby else "closed", text))
