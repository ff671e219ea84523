"""What follows any change of position: clocks start and stop, and the channel is told."""

from collections.abc import Collection, Sequence
from typing import Any

from bot.storage import games, log, outbox
from bot.storage.models import Entry, Post, Seat, Table, Wait
from bot.tables import results, schedule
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
    text = f"{game.title} begins, with {listed(who(seat.number) for seat in table.seats)}."
    tx.note(table, text)
    save_and_announce(tx, table, state, [text])


def record_turn(tx: Transaction, table: Table, run: Run, user_id: int | None) -> str:
    """Log a finished turn and make its state the table's. Return what it did."""
    seat = table.seats[run.seat]
    table.turn += 1
    entry = Entry(
        game_id=table.id,
        at=tx.now,
        text=" ".join(run.story.public),
        turn=table.turn,
        seat=seat.number,
        user_id=user_id,
        move=" ".join(run.tokens),
        seen=tuple(run.seen),
        waited=tx.now - seat.wait.counted_from if seat.wait else 0,
    )
    log.add(tx.sql, entry, before=table.state)
    table.state = pack(run.game, run.state)
    clear_turn(tx, table, seat)
    if user_id is not None:
        seat.open, seat.offered_to = False, None
    elif not seat.human:
        seat.forfeited = True
    if table.vote and (user_id is not None or table.vote.kind == "undo"):
        table.vote = None
    return entry.text


def clear_turn(tx: Transaction, table: Table, seat: Seat) -> None:
    """Forget a seat's draft, clock and unsent reminders, and outdate its controls."""
    seat.wait, seat.draft, seat.revision = None, Draft(), table.next_revision()
    outbox.remove_reminders(tx.sql, table.id, seat.number)


def save_and_announce(
    tx: Transaction,
    table: Table,
    state: Any,
    story: Sequence[str],
    call_again: Collection[int] = (),
) -> None:
    """Save the table and post its board, calling whoever has newly become due."""
    game = game_of(table)
    tx.touch(table)
    view, due = game.view(state, None), game.due(state)
    if not due:
        ending = results.finish(tx, table, view)
        tx.save(table)
        text = "\n".join([*story, ending, " ".join(mention(seat.number) for seat in table.humans)])
        tx.post(table, Post("end", text, ping=tx.awake(table, table.humans)))
        return
    called = []
    for seat in table.seats:
        if seat.number not in due and seat.wait:
            clear_turn(tx, table, seat)
        elif seat.number in due and (seat.wait is None or seat.number in call_again):
            seat.wait = seat.wait or Wait(tx.now, tx.now)
            seat.revision = table.next_revision()
            called.append(seat)
    # Someone playing alone is already looking at the game.
    called = [seat for seat in called if not seat.computer_due and len(table.seats) > 1]
    awake = tx.awake(table, called)
    for seat in called:
        if seat.wait:
            seat.wait.ping_owed = seat.number not in awake
    tx.save(table)
    text = "\n".join([*story, game.status(view), whose_turn(tx, table)])
    tx.post(table, Post("board", text, ping=awake, silent=not awake))


def whose_turn(tx: Transaction, table: Table) -> str:
    """Say whom the game is waiting for, and why if they are away."""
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
        elif table.deadline and seat is waiting[-1][0]:
            text += f" The deadline is {relative_time(schedule.deadline_at(table, wait, person))}."
    return text


def close(tx: Transaction, table: Table, text: str) -> None:
    """End a game with no result. This never reads its state, which may be damaged."""
    was_lobby = table.status == "lobby"
    table.status, table.vote = "abandoned", None
    for seat in table.seats:
        clear_turn(tx, table, seat)
    tx.touch(table)
    tx.save(table)
    tx.note(table, text)
    tx.post(table, Post("lobby" if was_lobby else "closed", text))
