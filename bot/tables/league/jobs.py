"""The database's side of a league's jobs: what to do next, and what to do with the outcome.

A thread is opened on the message that announces its table, whose id is stored first. Discord gives
such a thread the message's id and allows only one, so no crash can lead to a second.
"""

import logging
from dataclasses import dataclass

from msgspec.structs import replace

from bot.storage import games, leagues, outbox, servers
from bot.storage.league_models import Job, League, Match
from bot.storage.models import Seat, Table
from bot.storage.post_models import Post
from bot.tables import delivery, lifecycle, lobby
from bot.tables.league import organising, season, standings
from bot.tables.placeholders import mention
from bot.tables.refused_posts import CHANNEL_DELETED
from bot.tables.time_text import HOUR, duration_text
from bot.tables.transaction import Transaction, game_of, unpack
from engine.kit.phrases import listed
from engine.settings import make_setup

log = logging.getLogger(__name__)

RETRY_REFUSED_AFTER = HOUR


@dataclass(frozen=True)
class PendingJob:
    """A job, with the data needed to compose its message."""

    job: Job
    league: League
    destination: int | None
    """The channel to post in. None for a `result` job with no separate results channel."""
    threads: dict[int, int]
    """The channel of each match in play, by the match's number."""
    notified: tuple[int, ...]
    """The user ids to ping if it is sent now."""


def next_pending(tx: Transaction, league_id: int) -> PendingJob | None:
    job = leagues.next_job(tx.sql, league_id)
    league = leagues.by_id(tx.sql, league_id) if job else None
    if job is None or league is None:
        return None
    if job.not_before > tx.now + 2 * RETRY_REFUSED_AFTER:
        # No job is put off for so long, so the wall clock has been set back.
        job.not_before = tx.now
    champions = standings.champions(league) if job.kind == "champion" else []
    user_ids = [league.entrants[row.entrant].user_id for row in champions]
    notified = tuple(each for each in user_ids if each and delivery.is_reachable(tx, each))
    destination: int | None = league.channel_id
    if job.kind == "result":
        results_channel_id = servers.settings_of(tx.sql, league.guild_id).results_channel_id
        destination = None if results_channel_id == destination else results_channel_id
    return PendingJob(job, league, destination, threads_of(tx, league), notified)


def threads_of(tx: Transaction, league: League) -> dict[int, int]:
    """Return the channel of each match in play, by the match's number."""
    playing = [match for match in league.matches if match.status == "playing"]
    tables = {match.number: season.game_of_match(tx, match) for match in playing}
    return {number: table.channel_id for number, table in tables.items() if table}


def table_name(league: League, match: Match) -> str:
    return f"{league.name}, table {match.number}"


def advance(tx: Transaction, job: Job) -> None:
    """Collect a league's new results, and open its next tables."""
    if league := leagues.by_id(tx.sql, job.league_id):
        season.save(tx, league)
    leagues.remove_jobs(tx.sql, job.league_id, "advance")


def mark_sent(tx: Transaction, job: Job, message_id: int) -> None:
    """Record that a job's message is in the channel. A table's job goes on to open its thread."""
    if job.kind == "table":
        leagues.update_job(tx.sql, replace(job, message_id=message_id, attempts=0))
        return
    leagues.remove_job(tx.sql, job.id)
    if job.kind in ("champion", "post") and (league := leagues.by_id(tx.sql, job.league_id)):
        league.trouble = None
        if job.kind == "post":
            league.message_id = message_id
        leagues.save(tx.sql, league)


def skip(tx: Transaction, job: Job) -> None:
    leagues.remove_job(tx.sql, job.id)


def announce_again(tx: Transaction, job: Job) -> None:
    """Start a table's job afresh, because its message was deleted before it had a thread."""
    fresh = Job(id=job.id, league_id=job.league_id, kind=job.kind)
    leagues.update_job(tx.sql, fresh)


def begin_in_thread(tx: Transaction, job: Job, thread_id: int) -> None:
    """Deal a match's game in its new thread, or bring it there if its old one was deleted."""
    league = leagues.by_id(tx.sql, job.league_id)
    # The job is gone if the match was settled while its thread was being made.
    if league is None or not leagues.remove_job(tx.sql, job.id):
        return
    match, league.trouble = league.match(job.match_number), None
    if games.live_in(tx.sql, thread_id):
        # Someone began a game of their own there while the bot was down.
        season.queue(tx, league, "table", match=match.number)
        return
    table = season.game_of_match(tx, match)
    if table is None:
        match.game_id = _begin_game(tx, league, match, thread_id).id
    elif table.live:
        outbox.remove_for(tx.sql, table.channel_id, table.id)
        table.channel_id, table.parent_id = thread_id, league.channel_id
        table.message_id = table.trouble = None
        table.private_thread = False
        _post_introduction(tx, league, table)
        story = ["This game's thread was deleted, so it goes on here."]
        state = unpack(game_of(table), table.state)
        lifecycle.save_and_announce(tx, table, state, story, ping_again=range(len(table.seats)))
    match.status = "playing"
    season.save(tx, league)


def _begin_game(tx: Transaction, league: League, match: Match, thread_id: int) -> Table:
    entrants = [league.entrants[number] for number in match.seating]
    table = Table(
        guild_id=league.guild_id,
        channel_id=thread_id,
        parent_id=league.channel_id,
        league_id=league.id,
        game=league.game,
        name=table_name(league, match),
        settings=league.settings,
        remind_every=league.remind_every,
        deadline=league.deadline,
        auto_stand_in=True,
        active_at=tx.now,
        seats=[Seat(n, each.user_id, each.name, each.username) for n, each in enumerate(entrants)],
    )
    tx.save(table)
    _post_introduction(tx, league, table)
    lifecycle.begin(tx, table, _seed_where_seat_zero_starts(tx, table))
    return table


def _seed_where_seat_zero_starts(tx: Transaction, table: Table) -> int:
    """Find a seed that has seat 0 go first, since a league's pairing sets the turn order."""
    game = game_of(table)
    overrides = tx.config.overrides.get(game.id)
    while True:
        seed = lobby.fresh_seed()
        setup = make_setup(game, len(table.seats), seed, table.settings, overrides)
        if game.first_player(game.begin(setup)) == 0:
            return seed


def _post_introduction(tx: Transaction, league: League, table: Table) -> None:
    text = (
        f"{listed(mention(seat.number) for seat in table.humans)}: this is your league game. "
        f"You have {duration_text(league.deadline)} for each turn, and then the computer plays it."
    )
    # The board that follows pings whoever is due.
    due = [seat for seat in table.seats if seat.wait] or table.seats[:1]
    ping = tx.reachable(table, (seat for seat in table.humans if seat not in due))
    tx.post(table, Post("note", text, ping=ping, silent=not ping))


def thread_deleted(tx: Transaction, thread_id: int) -> None:
    """Have a league's game moved to a new thread, without waiting for a post to be refused."""
    if (table := games.live_in(tx.sql, thread_id)) and table.league_id:
        table.trouble = CHANNEL_DELETED
        tx.save(table)


def back_off(tx: Transaction, job: Job, retry_after: float | None) -> None:
    """Put a job off after a temporary failure."""
    _postpone(tx, job, delivery.retry_at(tx.now, job.attempts, retry_after))


def retry_later(tx: Transaction, job: Job) -> None:
    """Put a job off after a failure that someone has to mend."""
    _postpone(tx, job, tx.now + RETRY_REFUSED_AFTER)


def _postpone(tx: Transaction, job: Job, until: float) -> None:
    leagues.update_job(tx.sql, replace(job, attempts=job.attempts + 1, not_before=until))


def mark_refused(tx: Transaction, job: Job, reason: str) -> None:
    """Deal with a job that Discord refuses. A league whose channel has gone is ended."""
    league = leagues.by_id(tx.sql, job.league_id)
    if league is None or job.kind == "result":
        skip(tx, job)
        return
    log.warning("League %d can't post in channel %d: %s", league.id, league.channel_id, reason)
    is_news, league.trouble = league.trouble != reason, reason
    if reason == CHANNEL_DELETED:
        if league.live:
            organising.stop(tx, league)
        leagues.remove_jobs(tx.sql, league.id)
    elif job.kind == "note" or (job.kind == "post" and not league.live):
        leagues.remove_job(tx.sql, job.id)
    else:
        retry_later(tx, job)
        if is_news and job.kind == "table":
            season.queue(tx, league, "note", trouble_notice(league))
    leagues.save(tx.sql, league)


def trouble_notice(league: League) -> str:
    """Say why a league is held up, or nothing if it is not."""
    if league.trouble in (None, CHANNEL_DELETED):
        return ""
    return (
        f"⚠️ I can't post or open tables in {{#{league.channel_id}}}: {league.trouble}. "
        "I try again every hour, or when the organiser uses /league start."
    )
