"""Lists and figures: a person's games, stats, leaderboards and achievements."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import median

from bot.storage import games, log, people
from bot.storage.models import Seat, Status, Table, mark_namesakes
from bot.storage.people import HighScore, Rating, Tally, WinCount
from bot.tables import schedule
from bot.tables.kinds import kind_of
from bot.tables.results import displayed_rating
from bot.tables.time_text import DAY, HOUR, read_duration
from bot.tables.transaction import Caller, Transaction

PAGE = 10
_LEADERS = 15


@dataclass(frozen=True)
class Standing:
    """How a person has done at one title."""

    tally: Tally
    usual_wait: float | None
    """The median seconds that their turns take."""
    rating: int | None


def is_waiting_for(table: Table, user_id: int) -> bool:
    """Tell whether a game is waiting for this person."""
    return any(seat.user_id == user_id for seat, _ in schedule.waiting(table))


def waiting_since(table: Table) -> float:
    """Return when the oldest unplayed turn began, or for a lobby when it last changed."""
    return min((seat.wait.since for seat in table.seats if seat.wait), default=table.active_at)


def my_games(tx: Transaction, caller: Caller) -> tuple[list[Table], int, int]:
    """Return the caller's games here, and counts of those on other servers and those shelved.

    Games that are waiting for the caller come first.
    """
    tables = games.live_of(tx.sql, caller.user_id)
    here = [table for table in tables if caller.guild_id in (None, table.guild_id)]
    here.sort(key=lambda table: (not is_waiting_for(table, caller.user_id), waiting_since(table)))
    shelved = games.shelved_of(tx.sql, caller.user_id)
    shelved = [table for table in shelved if caller.guild_id in (None, table.guild_id)]
    return here, len(tables) - len(here), len(shelved)


def visible_tables(tx: Transaction, caller: Caller) -> tuple[list[Table], list[Table]]:
    """Return the lobbies that the caller may see, and the games in play, longest waiting first."""

    def visible(status: Status) -> list[Table]:
        found = games.each_in_guild(tx.sql, caller.server, status)
        return [each for each in found if kind_of(each).posts_to_channel and caller.may_see(each)]

    playing = sorted(visible("playing"), key=lambda table: (table.paused, waiting_since(table)))
    return visible("lobby"), playing


def standings(tx: Transaction, caller: Caller, user_id: int) -> list[Standing]:
    """Sum up a person's finished games on this server."""
    standings = []
    for tally in people.tallies(tx.sql, caller.server, user_id):
        waits = log.waits(tx.sql, caller.server, user_id, tally.game)
        rating = people.rating(tx.sql, caller.server, tally.game, user_id)
        usual = median(waits) if waits else None
        standings.append(Standing(tally, usual, displayed_rating(rating) if rating else None))
    return standings


def leaderboard(tx: Transaction, caller: Caller, game: str) -> tuple[list[Rating], list[HighScore]]:
    """Return a server's best ratings at one title, and its best scores with others and alone."""
    worst_first = sorted(people.ratings_in(tx.sql, caller.server, game), key=displayed_rating)
    ratings = worst_first[::-1][:_LEADERS]
    best = _best_scores(tx, caller, game)
    _tell_namesakes_apart(tx, [*ratings, *best])
    return ratings, best


def read_span(text: str, locale: str) -> int:
    """Read how far back a leaderboard goes, such as `30d` or `last month`, as seconds."""
    length = re.sub(r"^\s*(the )?(last|past) ", "", text, flags=re.IGNORECASE)
    return read_duration(length, HOUR, 3650 * DAY, locale)


def recent_leaderboard(
    tx: Transaction, caller: Caller, game: str, seconds: int
) -> tuple[list[WinCount], list[HighScore]]:
    """Return who has won most at one title in the last `seconds`, and that time's best scores."""
    winners = people.most_wins(tx.sql, caller.server, game, tx.now - seconds, _LEADERS)
    best = _best_scores(tx, caller, game, tx.now - seconds)
    _tell_namesakes_apart(tx, [*winners, *best])
    return winners, best


def _best_scores(tx: Transaction, caller: Caller, game: str, since: float = 0) -> list[HighScore]:
    return [
        score
        for solo in (False, True)
        for score in people.high_scores(tx.sql, caller.server, game, 5, solo=solo, since=since)
    ]


def _tell_namesakes_apart(tx: Transaction, rows: Sequence[Rating | WinCount | HighScore]) -> None:
    seats = [Seat(0, row.user_id, row.name) for row in rows]
    mark_namesakes(seats, seats)
    for row, seat in zip(rows, seats, strict=True):
        if seat.has_namesake and (username := people.username(tx.sql, row.user_id)):
            seat.username = username
            row.name = seat.distinct_name


def history(tx: Transaction, caller: Caller, page: int = 1, size: int = PAGE) -> list[Table]:
    """Return the server's finished games that the caller may see, newest first."""
    visible = filter(caller.may_see, games.each_in_guild(tx.sql, caller.server, "finished"))
    return list(islice(visible, (page - 1) * size, page * size))


def achieved(tx: Transaction, caller: Caller, user_id: int, game: str) -> set[str]:
    """Return all the caller's own achievements, or those that another earned on this server."""
    return people.achieved(
        tx.sql, user_id, game, None if user_id == caller.user_id else caller.server
    )
