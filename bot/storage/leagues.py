"""Queries on leagues, their entrants and matches, and the jobs that they wait for."""

from typing import Any

from bot.config import Shards
from bot.storage.league_models import Entrant, Job, JobKind, League, Match
from bot.storage.rows import Sql, column, insert, select, served_by, to_row


def _leagues(sql: Sql, condition: str, *args: Any) -> list[League]:
    query = f"SELECT * FROM leagues WHERE {condition} ORDER BY created_at DESC"
    return select(sql, League, query, *args)


def _filled(sql: Sql, league: League) -> League:
    its_rows = "WHERE league_id = ? ORDER BY number"
    league.entrants = select(sql, Entrant, f"SELECT * FROM league_entrants {its_rows}", league.id)
    league.matches = select(sql, Match, f"SELECT * FROM league_matches {its_rows}", league.id)
    return league


def by_id(sql: Sql, league_id: int) -> League | None:
    return next((_filled(sql, each) for each in _leagues(sql, "id = ?", league_id)), None)


def in_guild(sql: Sql, guild_id: int) -> list[League]:
    """Return a server's leagues, newest first, without their entrants and matches."""
    return _leagues(sql, "guild_id = ? AND status != 'cancelled'", guild_id)


def ids_of(sql: Sql, user_id: int) -> list[int]:
    """Return the ids of the leagues that a person entered or organises."""
    entered = "SELECT league_id FROM league_entrants WHERE user_id = ?1"
    return column(sql, f"{entered} UNION SELECT id FROM leagues WHERE organiser_id = ?1", user_id)


def live_ids(sql: Sql) -> list[int]:
    return column(sql, "SELECT id FROM leagues WHERE status IN ('open', 'playing')")


def save(sql: Sql, league: League) -> None:
    """Write a league, with its entrants and matches."""
    row = to_row(league, without=("entrants", "matches"))
    changes = ", ".join(f"{name} = ?" for name in row)
    query = f"UPDATE leagues SET {changes} WHERE id = ?"
    if not sql.execute(query, [*row.values(), league.id]).rowcount:
        insert(sql, "leagues", row)
    sql.execute("DELETE FROM league_entrants WHERE league_id = ?", (league.id,))
    for number, entrant in enumerate(league.entrants):
        insert(sql, "league_entrants", to_row(entrant) | {"league_id": league.id, "number": number})
    for match in league.matches:
        insert(sql, "league_matches", to_row(match) | {"league_id": league.id}, replace=True)


def rename_games(sql: Sql, league_id: int, name: str) -> None:
    sql.execute("UPDATE games SET name = ? WHERE league_id = ?", (name, league_id))


def awaits_result_of(sql: Sql, game_id: int) -> bool:
    query = "SELECT 1 FROM league_matches WHERE game_id = ? AND status IN ('opening', 'playing')"
    return bool(column(sql, query, game_id))


def add_job(sql: Sql, job: Job) -> None:
    """Queue a job. One that is already queued moves to the end, so that it is done afresh."""
    same = "league_id = ? AND kind = ? AND match_number = ? AND text = ?"
    key = (job.league_id, job.kind, job.match_number, job.text)
    # The earlier job may be half done, so its nonce, message and retry time are kept.
    job = next(iter(select(sql, Job, f"SELECT * FROM league_jobs WHERE {same}", *key)), job)
    remove_job(sql, job.id)
    insert(sql, "league_jobs", to_row(job, without=("id",)))


def next_job(sql: Sql, league_id: int) -> Job | None:
    """Return the next job: `advance`, then notes, then the others by age, and `post` last."""
    order = "kind != 'advance', kind = 'post', kind != 'note', id"
    query = f"SELECT * FROM league_jobs WHERE league_id = ? ORDER BY {order} LIMIT 1"
    return next(iter(select(sql, Job, query, league_id)), None)


def update_job(sql: Sql, job: Job) -> None:
    """Store a job's progress, unless it has been removed meanwhile."""
    sql.execute(
        "UPDATE league_jobs SET nonce = ?, message_id = ?, attempts = ?, not_before = ?"
        " WHERE id = ?",
        (job.nonce, job.message_id, job.attempts, job.not_before, job.id),
    )


def remove_job(sql: Sql, job_id: int) -> bool:
    """Remove a job, and return whether it was still queued."""
    return sql.execute("DELETE FROM league_jobs WHERE id = ?", (job_id,)).rowcount > 0


def remove_jobs(sql: Sql, league_id: int, kind: JobKind | None = None, match: int = 0) -> None:
    """Drop all of a league's jobs, or those of one kind about one match."""
    where = "league_id = ?1 AND (?2 IS NULL OR kind = ?2 AND match_number = ?3)"
    sql.execute(f"DELETE FROM league_jobs WHERE {where}", (league_id, kind, match))


def retry_jobs_now(sql: Sql, league_id: int) -> None:
    sql.execute("UPDATE league_jobs SET not_before = 0 WHERE league_id = ?", (league_id,))


def with_jobs(sql: Sql, shards: Shards) -> list[int]:
    """Return the ids of the leagues on these shards that have work queued."""
    queued = "id IN (SELECT league_id FROM league_jobs)"
    return column(sql, f"SELECT id FROM leagues WHERE {queued} AND {served_by(shards)}")
