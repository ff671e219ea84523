"""The daily solo: one secret deal a day for each server, and one try each."""

from dataclasses import dataclass, replace

from bot.storage import games
from bot.storage.models import Seat, Table
from bot.tables import lifecycle
from bot.tables.kinds import day_ends, day_of
from bot.tables.lobby import fresh_seed
from bot.tables.placeholders import relative_time
from bot.tables.time_text import DAY
from bot.tables.transaction import Caller, Transaction
from engine.errors import Refusal
from engine.game import AnyGame, placings
from engine.games import all_games, find_game
from engine.kit.phrases import counted, listed


@dataclass(frozen=True)
class Results:
    day: str
    ranked: list[tuple[int, Seat]]
    """Each placing and its seat, best first."""
    unfinished: int


def daily_game(name: str | None) -> AnyGame:
    """Return the named game, or the first that has a daily solo."""
    offered = [game for game in all_games() if game.daily is not None]
    game = find_game(name) if name else offered[0]
    if game not in offered:
        raise Refusal(f"{game.title} has no daily solo. Try {listed(g.title for g in offered)}.")
    return game


def current_try(tx: Transaction, caller: Caller, game: AnyGame) -> Table | None:
    """Return the caller's try of today, or of yesterday if they are still in the middle of it."""
    today, yesterday = day_of(tx.now), day_of(tx.now - DAY)
    if table := games.daily_try(tx.sql, caller.server, game.id, today, caller.user_id):
        return table
    table = games.daily_try(tx.sql, caller.server, game.id, yesterday, caller.user_id)
    return table if table and table.live else None


def resume_try(tx: Transaction, caller: Caller, game: AnyGame) -> Caller:
    """Return the caller with `table_id` set to their current try, refusing if they have none."""
    if table := current_try(tx, caller, game):
        return replace(caller, table_id=table.id)
    raise Refusal("Use /daily play alone first, to see today's deal.")


def begin_try(tx: Transaction, caller: Caller, game: AnyGame) -> Caller:
    """Return the caller with `table_id` set to today's try, dealing it if it is new."""
    day = day_of(tx.now)
    table = games.daily_try(tx.sql, caller.server, game.id, day, caller.user_id)
    if table is None:
        table = Table(
            guild_id=caller.server,
            channel_id=caller.channel_id,
            game=game.id,
            settings=dict(game.daily or {}),
            remind_every=0,
            kind="daily",
            daily=day,
            active_at=tx.now,
            seats=[Seat(0, caller.user_id, caller.name, caller.username)],
        )
        games.forget_used_tries(tx.sql, day)
        if games.is_try_used(tx.sql, table, caller.user_id):
            raise Refusal(
                f"You have had today's try. The next comes {relative_time(day_ends(day))}."
            )
        tx.save(table)
        lifecycle.begin(
            tx, table, games.daily_seed(tx.sql, caller.server, game.id, day, fresh_seed())
        )
    elif not table.live:
        raise Refusal(
            f"You have had today's try, and scored {counted(table.seats[0].score or 0, 'point')}. "
            f"See /daily results. The next deal comes {relative_time(day_ends(day))}."
        )
    return replace(caller, table_id=table.id)


def results(tx: Transaction, caller: Caller, game: AnyGame, days_ago: int = 0) -> Results:
    """Rank the tries that were finished within their day."""
    day = day_of(tx.now - days_ago * DAY)
    tries = games.daily_tries(tx.sql, caller.server, game.id, day)
    seats = [table.seats[0] for table in tries if table.status == "finished" and table.counts]
    seats.sort(key=lambda seat: -(seat.score or 0))
    ranked = list(zip(placings([seat.score for seat in seats]), seats, strict=True))
    return Results(day, ranked, len(tries) - len(seats))
