"""A person's review of their own turns in a finished game."""

from dataclasses import dataclass
from typing import Any

from bot.storage import games, log, verdicts
from bot.storage.models import Entry, Table
from bot.tables import holders, practice
from bot.tables.kinds import kind_of
from bot.tables.transaction import Caller, Transaction, game_of, require_deal_closed, unpack
from engine.errors import Refusal
from engine.kit.phrases import listed
from engine.review.verdicts import Verdict
from engine.run import Draft, Run

_PLAY_ON_LEVEL = "normal"


@dataclass(frozen=True)
class Review:
    table: Table
    turns: list[Entry]
    """The turns that the person played themselves."""
    verdicts: list[Verdict]
    """One for each turn that has been judged so far."""

    @property
    def unjudged(self) -> list[Entry]:
        judged = {verdict.turn for verdict in self.verdicts}
        return [entry for entry in self.turns if entry.turn not in judged]


@dataclass(frozen=True)
class TurnVersion:
    """One way to play a reviewed turn, up to the point where something hidden is shown."""

    labels: list[str]
    story: list[str]
    view: Any
    whole: bool
    """False if it stops at a reveal in the middle of the turn."""


@dataclass(frozen=True)
class ReviewedTurn:
    table: Table
    """Its seats name the people who held them at that turn."""
    seat: int
    status: str
    own: TurnVersion
    suggested: TurnVersion | None
    """What `hard` would have played. None unless that is clearly better."""


def reviewable(tx: Transaction, caller: Caller) -> list[Table]:
    """Return the caller's finished games here or in private, but no lessons, the latest first."""
    tables = [
        table
        for table in games.all_of(tx.sql, caller.user_id)
        if table.status == "finished"
        and not kind_of(table).scripted
        and caller.may_see(table)
        and any(seat.was_held_by(caller.user_id) for seat in table.seats)
    ]
    return sorted(tables, key=lambda table: (-table.active_at, -table.id))


def _find(tx: Transaction, caller: Caller) -> Table:
    """Return the game named, or else the caller's last in this channel, or else their last."""
    if caller.table_id is not None:
        return tx.find(caller)
    tables = reviewable(tx, caller)
    if not tables:
        raise Refusal("You have no finished game here to review. Start one with /game new.")

    def unsuitability(table: Table) -> tuple[bool, bool]:
        return kind_of(table).deal_is_open(tx.now), table.channel_id != caller.channel_id

    return min(tables, key=unsuitability)


def find(tx: Transaction, caller: Caller) -> Review:
    """Return the caller's review of a game, as far as it has been made."""
    table = _find(tx, caller)
    if table.status != "finished":
        raise Refusal("Only a game played to its end can be reviewed. /review lists yours.")
    require_deal_closed(table, tx.now)
    turns = [entry for entry in log.turns(tx.sql, table.id) if entry.user_id == caller.user_id]
    if not turns:
        raise Refusal(
            "A review is of your own turns, and you played none in that game. "
            "You can step through it with /history."
        )
    return Review(table, turns, verdicts.of_table(tx.sql, table.id, caller.user_id))


def own_turn(review: Review, turn: int) -> Entry:
    """Return one of the person's turns by its number in the game."""
    for entry in review.turns:
        if entry.turn == turn:
            return entry
    nearest = sorted((entry.turn or 0 for entry in review.turns), key=lambda n: abs(n - turn))[:2]
    raise Refusal(f"Turn {turn} was not yours. Try turn {listed(map(str, sorted(nearest)), 'or')}.")


def state_before(tx: Transaction, table: Table, entry: Entry) -> Any:
    [packed] = log.states_before(tx.sql, table.id, entry.turn or 0, entry.turn or 0)
    return unpack(game_of(table), packed)


def reviewed_turn(tx: Transaction, table: Table, entry: Entry, verdict: Verdict) -> ReviewedTurn:
    """Replay a turn as it was played, and as `hard` would have played it."""
    game, start, seat = game_of(table), state_before(tx, table, entry), entry.seat or 0
    own = Run.resume(game, start, seat, Draft(tuple(entry.move.split())))
    if not own.complete:
        # Its last choice led to a reveal, such as a card that then played itself.
        own.reveal()
    suggested = Run.resume(game, start, seat, Draft(verdict.better))
    return ReviewedTurn(
        table=holders.table_at(table, entry),
        seat=seat,
        status=game.status(game.view(start, seat)),
        own=_version_of(own),
        suggested=_version_of(suggested) if verdict.better else None,
    )


def _version_of(run: Run) -> TurnVersion:
    labels = [option.label for option in run.picked]
    return TurnVersion(labels, run.story.public, run.game.view(run.state, run.seat), run.complete)


def play_on(tx: Transaction, caller: Caller, turn: int) -> Table:
    """Begin a practice game from just before one of the caller's turns."""
    review = find(tx, caller)
    table, entry = review.table, own_turn(review, turn)
    setup, state = games.setup_of(tx.sql, table.id), state_before(tx, table, entry)
    return practice.start(
        tx, caller, game_of(table), setup, state, seat=entry.seat or 0, level=_PLAY_ON_LEVEL
    )
