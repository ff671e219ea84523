"""A game's end: placings, ratings and achievements."""

from typing import Any

from openskill.models import PlackettLuce

from bot.storage import games, people
from bot.storage.models import Holder, Seat, Table
from bot.storage.people import Rating
from bot.tables import holders
from bot.tables.kinds import kind_of
from bot.tables.transaction import Caller, Transaction, game_of
from engine.errors import Refusal, quote
from engine.game import Achievement
from engine.games import GAME_IDS
from engine.kit.phrases import counted, listed
from engine.notation import spelling
from engine.turn import who

_MODEL = PlackettLuce()
_LAST_PLACE = 99.0
_MEDALS = {1: "🥇 1st", 2: "🥈 2nd", 3: "🥉 3rd"}


def displayed_rating(rating: Rating) -> int:
    """Return the rating that players see. It starts at 1000, and rises with skill and certainty."""
    return round(1000 + 20 * (rating.mu - 3 * rating.sigma))


def finish(tx: Transaction, table: Table, view: Any) -> str:
    """Record a finished game's results, and put them into words."""
    game = game_of(table)
    outcome = game.outcome(view)
    table.status, table.vote = "finished", None
    for seat, score, placing in zip(table.seats, game.scores(view), outcome.placings, strict=True):
        seat.score, seat.placing, seat.wait = score.total, placing, None
    if kind_of(table).is_too_late_to_count(tx.now):
        table.counts = False
    lines = ["The game is over."]
    for seat in sorted(table.seats, key=lambda seat: seat.placing or 0):
        place = _MEDALS.get(seat.placing or 0, f"{seat.placing}th")
        result = f"{who(seat.number)}: {counted(seat.score or 0, 'point')}"
        lines.append(f"{place} {result}" if len(table.seats) > 1 else result)
    if outcome.note:
        lines.append(outcome.note)
    if table.counts:
        _rate(tx, table)
        played_throughout = [
            seat for seat in table.humans if not seat.forfeited and not seat.substitute
        ]
        lines += filter(None, (_award(tx, table, seat, view) for seat in played_throughout))
    else:
        lines.append("It counts for no record or achievement.")
    tx.log_note(table, " ".join(lines))
    return "\n".join(lines)


def _rate(tx: Transaction, table: Table) -> None:
    """Rate those who began the game by how their seats did. A resigned seat comes last."""
    rated = [(starter, seat) for seat in table.seats if (starter := holders.starter(seat))]
    if not kind_of(table).rated or table.hints or len(rated) < 2:
        return
    before = [_rating_of(tx, table, starter) for starter, _ in rated]
    after = _MODEL.rate(
        [[_MODEL.rating(rating.mu, rating.sigma)] for rating in before],
        ranks=[
            float(seat.placing or 0) if seat.human and not seat.forfeited else _LAST_PLACE
            for _, seat in rated
        ],
    )
    for rating, [new], (starter, _) in zip(before, after, rated, strict=True):
        if starter.user_id is not None:
            rating.name, rating.mu, rating.sigma = starter.name, new.mu, new.sigma
            rating.games += 1
            people.save_rating(tx.sql, rating)


def _rating_of(tx: Transaction, table: Table, person: Holder) -> Rating:
    """Return a person's rating. Someone who deleted their data counts as a newcomer."""
    user_id = person.user_id or 0
    return people.rating(tx.sql, table.guild_id, table.game, user_id) or Rating(
        table.guild_id, table.game, user_id, person.name, _MODEL.mu, _MODEL.sigma, 0
    )


def _award(tx: Transaction, table: Table, seat: Seat, view: Any) -> str:
    """Grant a seat's new achievements, and return a sentence about them.

    Of the achievements marked `chosen`, a game gives only one. If it earned several, the player
    picks later.
    """
    game, user_id = game_of(table), seat.user_id or 0
    fresh = set(game.earned(view, seat.number)) - people.achieved(tx.sql, user_id, game.id)
    earned = [achievement for achievement in game.achievements if achievement.key in fresh]
    picks = [achievement for achievement in earned if achievement.chosen]
    granted = earned if len(picks) < 2 else [each for each in earned if not each.chosen]
    for achievement in granted:
        people.achieve(tx.sql, user_id, game.id, achievement.key, table.guild_id)
    phrases = [f"ticks off “{achievement.title}”" for achievement in granted]
    if len(picks) > 1:
        seat.picks = tuple(achievement.key for achievement in picks)
        phrases.append(f"may pick one of {len(picks)} {picks[0].kind}")
    return f"{who(seat.number)} {listed(phrases)}." if phrases else ""


def open_pick(tx: Transaction, caller: Caller) -> tuple[Table, list[Achievement]] | None:
    """Return the caller's newest game with an achievement still to pick, and the choices."""
    for table in games.with_picks(tx.sql, caller.user_id):
        seat = table.seat_of(caller.user_id)
        if seat and caller.table_id in (None, table.id) and table.game in GAME_IDS:
            left = set(seat.picks) - people.achieved(tx.sql, caller.user_id, table.game)
            if choices := [each for each in game_of(table).achievements if each.key in left]:
                return table, choices
    return None


def require_pick(tx: Transaction, caller: Caller) -> tuple[Table, list[Achievement]]:
    """Return what `open_pick` does, refusing if there is nothing to pick."""
    if found := open_pick(tx, caller):
        return found
    raise Refusal("You have no achievement to pick. See your progress with /achievements.")


def pick(tx: Transaction, caller: Caller, typed: str) -> tuple[str, Achievement]:
    """Tick off one of the achievements that a game earned. Return the game's id and the pick."""
    table, choices = require_pick(tx, caller)
    for choice in choices:
        if spelling(typed[:200]) in map(spelling, (choice.key, choice.mark, choice.title)):
            people.achieve(tx.sql, caller.user_id, table.game, choice.key, table.guild_id)
            for seat in table.seats:
                if seat.user_id == caller.user_id:
                    seat.picks = ()
            tx.save(table)
            return table.game, choice
    marks = listed((choice.mark for choice in choices), "or")
    raise Refusal(f"{quote(typed)} is not among those that you earned. Pick {marks}.")
