"""Undoing and abandoning, which may need the other players' agreement."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from bot.storage import log
from bot.storage.models import Entry, Seat, Table, Vote, Wait
from bot.storage.post_models import Post
from bot.tables import lifecycle, moves, planned_turns, schedule, turn_clock
from bot.tables.kinds import kind_of
from bot.tables.placeholders import mention
from bot.tables.time_text import duration_text
from bot.tables.transaction import Caller, DamagedState, Transaction, game_of, require_seat, unpack
from engine.errors import Refusal
from engine.kit.phrases import counted, listed
from engine.turn import who


class WouldNotCount(Refusal):
    """The undo is possible, but only if the player accepts that the game then won't count."""

    def __init__(self, table: Table) -> None:
        super().__init__(
            "Someone has moved or something hidden was shown since, so after this undo the game "
            "counts for no record or achievement. To go ahead, use /undo anyway:True."
        )
        self.table = table


@dataclass(frozen=True)
class _UndoScope:
    """What an undo would take back."""

    turns: list[Entry]
    """The seat's last turn, and all since."""
    seen: list[str]
    """The hidden things that those turns, or any turn in progress, have revealed."""

    @property
    def harmless(self) -> bool:
        return len(self.turns) == 1 and not self.seen

    def consequences(self) -> str:
        later = len(self.turns) - 1
        text = f" That also takes back {counted(later, 'later turn')}." if later else ""
        return text + (f" Already seen: {'; '.join(self.seen[:8])}." if self.seen else "")


def _undo_scope(tx: Transaction, table: Table, seat: Seat) -> _UndoScope:
    turns = log.turns(tx.sql, table.id)
    mine = [index for index, turn in enumerate(turns) if turn.seat == seat.number]
    if not mine:
        raise Refusal("You have no turn to undo. To take back a step of this turn, use /move back.")
    turns = turns[mine[-1] :]
    seen = [f"{text} (in {who(turn.seat or 0)}'s turn)" for turn in turns for text in turn.seen]
    game = game_of(table)
    for other in table.seats:
        if other.draft.sealed is not None:
            run = moves.resume(game, unpack(game, table.state), other)
            seen += [f"{text} (in {who(other.number)}'s turn)" for text in run.seen]
    return _UndoScope(turns, list(dict.fromkeys(seen)))


def _yet_to_agree(table: Table, vote: Vote) -> list[Seat]:
    return [seat for seat in table.humans if seat.number not in (*vote.agreed, *vote.not_asked)]


def _not_asked(table: Table, asker: Seat, scope: _UndoScope) -> list[int]:
    """Return the seats that need not agree, because the table has friendly undo."""
    if not table.friendly_undo:
        return []
    others = [seat for seat in table.humans if seat is not asker]
    others.sort(key=lambda seat: (seat.number - asker.number) % len(table.seats))
    moved = [seat for seat in others if any(turn.seat == seat.number for turn in scope.turns)]
    asked = moved or [seat for seat in others if seat.wait] or others[:1]
    return [seat.number for seat in others if seat not in asked]


def undo(tx: Transaction, caller: Caller, *, anyway: bool = False) -> str:
    """Take back the caller's last turn, or ask the others to agree to that.

    `anyway` accepts the warning that `WouldNotCount` gives.
    """
    table, seat = tx.find_seat(caller)
    kind = kind_of(table)
    if not kind.allows_undo:
        raise Refusal(f"The {kind.name} is one try, with no undo.")
    if caller.revision not in (None, table.revision):
        raise Refusal("The game has moved on since that button was shown. Use /undo again.")
    scope = _undo_scope(tx, table, seat)
    # Taking back the stand-in's turn needs a new clock, or the computer would play it again.
    missed = table.auto_stand_in and scope.turns[0].user_id is None
    if (missed or not scope.harmless) and len(table.humans) > 1:
        request = f"undo their last turn.{scope.consequences()}"
        return _propose(tx, table, seat, "undo", request, _not_asked(table, seat, scope))
    note = ""
    if not scope.harmless and table.counts:
        if not anyway:
            raise WouldNotCount(table)
        table.counts, note = False, " This game now counts for no record or achievement."
    lifecycle.cancel_vote(tx, table, "a turn was taken back")
    _take_back(tx, table, seat, scope, note, clock=None if missed else seat.last_wait)
    return "Your last turn is taken back."


def _take_back(
    tx: Transaction,
    table: Table,
    seat: Seat,
    scope: _UndoScope,
    note: str,
    clock: Wait | None = None,
) -> None:
    """Undo the turns in `scope`. The seat's turn goes on with `clock`, or else with a new one."""
    first = scope.turns[0].turn or 1
    [table.state] = log.states_before(tx.sql, table.id, first, first)
    state = unpack(game_of(table), table.state)
    log.mark_undone_from(tx.sql, table.id, first)
    planned_turns.after_undo(tx, table, scope.turns)
    table.turn, table.vote = first - 1, None
    for each in table.seats:
        lifecycle.clear_turn(tx, table, each)
    if clock:
        seat.wait = replace(clock, since=tx.now, stand_in=False, overdue_told=False)
        turn_clock.restart(seat.wait, tx.now)
    later = len(scope.turns) - 1
    more = f" and the {counted(later, 'turn')} after it" if later else ""
    text = f"↩️ {who(seat.number)} took back turn {first}{more}.{note}"
    tx.log_note(table, text)
    lifecycle.save_and_announce(tx, table, state, [text], ping_again=[seat.number])


def abandon(tx: Transaction, caller: Caller, *, force: bool = False) -> str:
    """Close a game without a result, or ask the others to."""
    table = tx.find(caller)
    if not table.live and table.status != "shelved":
        raise Refusal("This game has already ended. Start another with /game new.")
    if force and not caller.moderates(table):
        raise Refusal("Only a moderator (Manage Messages) can force it. Leave force out to ask.")
    if caller.moderates(table) and (force or not table.seat_of(caller.user_id)):
        lifecycle.close(tx, table, "A moderator closed this game.")
        return "The game is closed."
    if table.status == "lobby" and table.organised and caller.user_id == table.opener_id:
        lifecycle.close(tx, table, "Its organiser closed this lobby.")
        return "The lobby is closed."
    seat = require_seat(table, caller)
    text = f"{who(seat.number)} closed this game"
    if table.status == "playing" and len(table.humans) > 1 and _state_is_readable(table):
        # Only another player's silence counts. Otherwise a losing player could stall or pause
        # the game, and then close it alone.
        everyone = tx.people(table)
        clocks = [
            turn_clock.run_until(table, wait, everyone[other.number], tx.now)
            for other, wait in schedule.waiting(table)
            if other is not seat
        ]
        silence = max(map(turn_clock.time_used, clocks), default=0)
        if silence < max(turn_clock.LONG_SILENCE, turn_clock.time_allowed(table)):
            return _propose(tx, table, seat, "abandon", "abandon this game, with no result.")
        text += f" after {duration_text(silence)} of silence"
    lifecycle.close(tx, table, f"{text}.")
    return "The game is closed."


def _state_is_readable(table: Table) -> bool:
    try:
        unpack(game_of(table), table.state)
    except DamagedState:
        return False
    return True


def _propose(
    tx: Transaction,
    table: Table,
    seat: Seat,
    kind: Literal["undo", "abandon"],
    request: str,
    not_asked: Sequence[int] = (),
) -> str:
    if vote := table.vote:
        if vote.kind == kind == "abandon" and seat.number not in vote.agreed:
            return _agree(tx, table, seat, vote)
        asked = listed(voter.label for voter in _yet_to_agree(table, vote))
        raise Refusal(
            f"A request to {vote.kind} is open, and waits for {asked}. "
            "They or its asker can end it with /game vote answer:refuse."
        )
    text = f"{who(seat.number)} asks to {request}"
    table.vote = vote = Vote(
        kind, table.next_revision(), [seat.number], text, not_asked=list(not_asked)
    )
    vote.uncalled = [voter.number for voter in _yet_to_agree(table, vote)]
    tx.log_note(table, text)
    ping_voters(tx, table, vote)
    tx.save(table)
    asked = listed(voter.label for voter in _yet_to_agree(table, vote))
    return f"I have asked {asked}. The request lapses if someone moves."


def ping_voters(tx: Transaction, table: Table, vote: Vote) -> None:
    """Post the request, pinging each voter who has not been pinged and may be now."""
    ping = tx.reachable(table, (table.seats[number] for number in vote.uncalled))
    vote.uncalled = [number for number in vote.uncalled if number not in ping]
    asked = listed(mention(voter.number) for voter in _yet_to_agree(table, vote))
    text = f"{vote.text}\n{asked}: do you agree?"
    tx.post(table, Post("vote", text, ping=ping, silent=not ping, subject=vote.revision))


def answer(tx: Transaction, caller: Caller, *, agrees: bool) -> str:
    """Agree to the open request, or refuse it."""
    table, seat = tx.find_seat(caller)
    vote = table.vote
    if vote is None or caller.revision not in (None, vote.revision):
        raise Refusal("That request is no longer open: it was settled, or someone has moved since.")
    if seat.number in vote.not_asked:
        asked = listed(voter.label for voter in _yet_to_agree(table, vote))
        raise Refusal(f"This table has friendly undo, so that is for {asked} to answer.")
    if agrees:
        if seat.number in vote.agreed:
            raise Refusal("You have already agreed. The request waits for the others.")
        return _agree(tx, table, seat, vote)
    table.vote = None
    tx.save(table)
    verb = "withdrew" if seat.number == vote.agreed[0] else "turned down"
    tx.announce(table, f"{who(seat.number)} {verb} the request to {vote.kind}.")
    return "The game goes on."


def _agree(tx: Transaction, table: Table, seat: Seat, vote: Vote) -> str:
    vote.agreed.append(seat.number)
    vote.uncalled = [number for number in vote.uncalled if number != seat.number]
    if left := _yet_to_agree(table, vote):
        tx.save(table)
        return f"You agreed. Still to answer: {listed(voter.label for voter in left)}."
    if vote.kind == "abandon":
        lifecycle.close(tx, table, "The players agreed to abandon this game.")
        return "The game is closed."
    asker = table.seats[vote.agreed[0]]
    agreed = listed(map(who, vote.agreed[1:])) if vote.not_asked else "Everyone"
    _take_back(tx, table, asker, _undo_scope(tx, table, asker), f" {agreed} agreed.")
    return "The turn is taken back."
