"""What belongs to a person: preferences, results, ratings and achievements."""

import msgspec

from bot.storage.models import Person, Rating
from bot.storage.rows import Sql, column, insert, select, to_row


class Tally(msgspec.Struct):
    """A person's finished games of one title."""

    game: str
    games: int
    wins: int
    contested: int
    """How many were not solo games."""
    best: int | None
    best_solo: int | None


class HighScore(msgspec.Struct):
    name: str
    score: int


_COUNTED = "games.id = game_id AND status = 'finished' AND counts"
_PLAYED_THROUGHOUT = "(agent IS NULL AND NOT forfeited AND NOT substitute)"
_CONTESTED = (
    "EXISTS (SELECT 1 FROM seats other WHERE other.game_id = games.id AND other.number = 1)"
)


def get(sql: Sql, user_id: int) -> Person:
    """Return a person's preferences, or the defaults."""
    found = select(sql, Person, "SELECT * FROM people WHERE user_id = ?", user_id)
    return found[0] if found else Person(user_id)


def save(sql: Sql, person: Person) -> None:
    insert(sql, "people", to_row(person), replace=True)


def tallies(sql: Sql, guild_id: int, user_id: int) -> list[Tally]:
    """Count a person's games on a server. Wins and best scores need a seat played throughout."""
    return select(
        sql,
        Tally,
        "SELECT game, count(*) AS games, sum(contested) AS contested,"
        " sum(contested AND placing = 1 AND throughout) AS wins,"
        " max(CASE WHEN throughout AND contested THEN score END) AS best,"
        " max(CASE WHEN NOT contested THEN score END) AS best_solo"
        f" FROM (SELECT game, placing, score, {_PLAYED_THROUGHOUT} AS throughout,"
        f" {_CONTESTED} AS contested"
        f" FROM seats CROSS JOIN games ON {_COUNTED} WHERE user_id = ? AND guild_id = ?)"
        " GROUP BY game",
        user_id,
        guild_id,
    )


def high_scores(sql: Sql, guild_id: int, game: str, limit: int) -> list[HighScore]:
    """Return each person's best score in a server, highest first."""
    return select(
        sql,
        HighScore,
        f"SELECT name, max(score) AS score FROM games CROSS JOIN seats ON {_COUNTED}"
        f" WHERE guild_id = ? AND game = ? AND user_id IS NOT NULL AND {_PLAYED_THROUGHOUT}"
        " AND NOT hints GROUP BY user_id ORDER BY score DESC LIMIT ?",
        guild_id,
        game,
        limit,
    )


def rating(sql: Sql, guild_id: int, game: str, user_id: int) -> Rating | None:
    query = "SELECT * FROM ratings WHERE guild_id = ? AND game = ? AND user_id = ?"
    return next(iter(select(sql, Rating, query, guild_id, game, user_id)), None)


def ratings_in(sql: Sql, guild_id: int, game: str) -> list[Rating]:
    """Return everyone's rating at one title on a server."""
    return select(
        sql, Rating, "SELECT * FROM ratings WHERE guild_id = ? AND game = ?", guild_id, game
    )


def ratings_of(sql: Sql, user_id: int) -> list[Rating]:
    """Return a person's ratings at every title, on every server."""
    return select(sql, Rating, "SELECT * FROM ratings WHERE user_id = ?", user_id)


def save_rating(sql: Sql, new: Rating) -> None:
    insert(sql, "ratings", to_row(new), replace=True)


def achieved(sql: Sql, user_id: int, game: str, guild_id: int | None = None) -> set[str]:
    """Return the keys of a person's achievements, from every server or from one."""
    where = "user_id = ? AND game = ? AND guild_id = coalesce(?, guild_id)"
    return set(column(sql, f"SELECT key FROM achievements WHERE {where}", user_id, game, guild_id))


def achieve(sql: Sql, user_id: int, game: str, key: str, guild_id: int) -> None:
    """Record that a person has earned an achievement."""
    sql.execute("REPLACE INTO achievements VALUES (?, ?, ?, ?)", (user_id, game, key, guild_id))


def forget(sql: Sql, user_id: int) -> None:
    """Delete all that is kept about a person outside their seats."""
    for table in ("people", "ratings", "achievements"):
        sql.execute(f"DELETE FROM {table} WHERE user_id = ?", (user_id,))
    sql.execute("UPDATE log SET user_id = NULL WHERE user_id = ?", (user_id,))
    sql.execute("DELETE FROM outbox WHERE destination = ?", (user_id,))
