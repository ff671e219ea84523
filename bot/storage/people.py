"""What belongs to a person: preferences, results, ratings and achievements."""

import msgspec

from bot.storage.games import FORMER_SEATS
from bot.storage.models import Person
from bot.storage.rows import Sql, column, insert, select, to_row


class Rating(msgspec.Struct):
    """A person's skill at one title on one server: OpenSkill's estimate and its uncertainty."""

    guild_id: int
    game: str
    user_id: int
    name: str
    mu: float
    sigma: float
    games: int


class Tally(msgspec.Struct):
    """A person's finished games of one title."""

    game: str
    games: int
    wins: int
    contested: int
    """How many they began against others."""
    best: int | None
    best_solo: int | None


class HighScore(msgspec.Struct):
    user_id: int
    name: str
    score: int
    solo: bool


class WinCount(msgspec.Struct):
    """A person's games against other people over some span of time."""

    user_id: int
    name: str
    games: int
    wins: int


_COUNTED = "games.id = game_id AND status = 'finished' AND counts"
_RESIGNED = "(agent IS NOT NULL OR forfeited)"
_MAY_BE_BEST = f"(NOT {_RESIGNED} AND NOT substitute AND NOT hints)"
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
    """Count a person's games on a server. A win or loss goes to whoever began the seat."""
    held = (
        "SELECT game_id AS held_in, number AS held, max(began) AS began FROM ("
        "SELECT game_id, number, NOT substitute AS began FROM seats WHERE user_id = ?1"
        f" UNION ALL {FORMER_SEATS}) GROUP BY game_id, number"
    )
    return select(
        sql,
        Tally,
        "SELECT game, count(*) AS games, sum(began AND contested) AS contested,"
        " sum(began AND contested AND won) AS wins,"
        " max(CASE WHEN may_be_best AND contested THEN score END) AS best,"
        " max(CASE WHEN may_be_best AND NOT contested THEN score END) AS best_solo"
        f" FROM (SELECT game, score, began, placing = 1 AND NOT {_RESIGNED} AS won,"
        f" {_MAY_BE_BEST} AS may_be_best, {_CONTESTED} AS contested"
        f" FROM ({held}) CROSS JOIN seats ON game_id = held_in AND number = held"
        f" CROSS JOIN games ON {_COUNTED} WHERE guild_id = ?2)"
        " GROUP BY game",
        user_id,
        guild_id,
    )


def most_wins(sql: Sql, guild_id: int, game: str, since: float, limit: int) -> list[WinCount]:
    """Count the rated games finished since a time, for whoever began each seat. Most wins first."""
    began = "CASE WHEN substitute THEN json_extract(former, '$[0].{0}') ELSE seats.{0} END"
    is_person = (
        "CASE WHEN substitute THEN json_extract(former, '$[0].began')"
        " ELSE user_id IS NOT NULL OR anonymised END"
    )
    results = (
        f"SELECT {began.format('user_id')} AS user_id, {began.format('name')} AS name, active_at,"
        f" placing = 1 AND NOT {_RESIGNED} AS won,"
        f" sum({is_person}) OVER (PARTITION BY game_id) AS people"
        f" FROM games CROSS JOIN seats ON {_COUNTED}"
        " WHERE guild_id = ? AND game = ? AND active_at >= ? AND NOT hints"
    )
    # With max(), SQLite takes `name` from the newest game.
    query = (
        "SELECT user_id, name, max(active_at), count(*) AS games, sum(won) AS wins"
        f" FROM ({results}) WHERE user_id IS NOT NULL AND people > 1"
        " GROUP BY user_id ORDER BY wins DESC, games LIMIT ?"
    )
    return select(sql, WinCount, query, guild_id, game, since, limit)


def high_scores(
    sql: Sql, guild_id: int, game: str, limit: int, *, solo: bool, since: float = 0
) -> list[HighScore]:
    """Return each person's best score in a server, alone or against others, highest first."""
    return select(
        sql,
        HighScore,
        f"SELECT user_id, seats.name, max(score) AS score, NOT {_CONTESTED} AS solo"
        f" FROM games CROSS JOIN seats ON {_COUNTED}"
        f" WHERE guild_id = ? AND game = ? AND {_MAY_BE_BEST} AND solo = ? AND active_at >= ?"
        " GROUP BY user_id ORDER BY score DESC LIMIT ?",
        guild_id,
        game,
        solo,
        since,
        limit,
    )


def username(sql: Sql, user_id: int) -> str:
    """Return the username in a person's newest seat, or nothing if they have none."""
    query = "SELECT username FROM seats WHERE user_id = ? ORDER BY game_id DESC LIMIT 1"
    return next(iter(column(sql, query, user_id)), "")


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
    for table in ("people", "ratings", "achievements", "late_pings", "verdicts"):
        sql.execute(f"DELETE FROM {table} WHERE user_id = ?", (user_id,))
    sql.execute("UPDATE log SET user_id = NULL WHERE user_id = ?", (user_id,))
    sql.execute("DELETE FROM outbox WHERE destination = ?", (user_id,))
    _forget_invitations(sql, user_id)


def _forget_invitations(sql: Sql, user_id: int) -> None:
    """Drop the unsent offers of a seat to a person, and take them out of other invitations."""
    invited = "EXISTS (SELECT 1 FROM json_each(post, '$.invite') WHERE value = ?1)"
    where = f"WHERE json_valid(post) AND {invited}"
    others = "SELECT json_group_array(value) FROM json_each(post, '$.invite') WHERE value != ?1"
    sql.execute(f"DELETE FROM outbox {where} AND json_extract(post, '$.kind') = 'offer'", [user_id])
    sql.execute(
        f"UPDATE outbox SET post = json_set(post, '$.invite', json(({others}))) {where}", [user_id]
    )
