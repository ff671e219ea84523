"""What an organiser does: open, start and end a league, and void or replay its tables."""

import secrets

from bot.storage import games, leagues
from bot.storage.league_models import League, Match
from bot.tables import lobby
from bot.tables.league import pairing, season
from bot.tables.league.entering import FEWEST_ENTRANTS, require_live
from bot.tables.league.finding import find_own, same_name
from bot.tables.terms import Terms
from bot.tables.time_text import DAY
from bot.tables.transaction import Caller, Transaction
from engine.chance import Chance
from engine.errors import Refusal
from engine.games import find_game
from engine.kit.phrases import listed
from engine.settings import player_counts

DEFAULT_DEADLINE = 2 * DAY
MOST_LIVE_LEAGUES = 25
# A control's id has room for 15 digits.
_ID_LIMIT = 10**15


def open_league(tx: Transaction, caller: Caller, terms: Terms, table_size: int) -> League:
    """Post a league for people to join. The caller organises it, and need not play."""
    if not terms.name:
        raise Refusal("A league needs a name, such as name:Spring Cup.")
    if not terms.deadline:
        raise Refusal(
            "A league needs a deadline, so that one slow table can't stop it. "
            "Give one, such as deadline:2d."
        )
    _require_playable_at(terms, table_size)
    others = leagues.in_guild(tx.sql, caller.server)
    if any(caller.is_in_channel_of(each) and same_name(each.name, terms.name) for each in others):
        raise Refusal(f"This channel already has a league called {terms.name}. Use another name.")
    if sum(each.live for each in others) >= MOST_LIVE_LEAGUES:
        raise Refusal(
            f"This server has {MOST_LIVE_LEAGUES} leagues going, which is the most. "
            "Finish one first, or use /league end."
        )
    league = League(
        id=1 + secrets.randbelow(_ID_LIMIT - 1),
        guild_id=caller.server,
        channel_id=caller.channel_id,
        organiser_id=caller.user_id,
        name=terms.name,
        game=terms.game,
        settings=terms.settings,
        table_size=table_size,
        remind_every=terms.remind_every,
        deadline=terms.deadline,
        created_at=tx.now,
    )
    season.save(tx, league)
    return league


def _require_playable_at(terms: Terms, table_size: int) -> None:
    """An uneven field or a withdrawal makes smaller tables, so the options must suit those too."""
    counts = player_counts(find_game(terms.game), terms.settings)
    if unfit := [str(count) for count in range(2, table_size + 1) if count not in counts]:
        raise Refusal(
            f"Those options can't be played by {listed(unfit, 'or')}, as this league's tables "
            "may be. Leave them out, or use fewer seats."
        )


def start(tx: Transaction, caller: Caller, typed: str | None) -> str:
    """Draw the pairings and open the first tables, or try again to open any that were refused."""
    league = find_own(tx, caller, typed)
    if league.trouble and league.status != "open":
        leagues.retry_jobs_now(tx.sql, league.id)
        season.save(tx, league)
        return "I am trying again."
    require_live(league)
    if league.status == "playing":
        raise Refusal(f"{league.name} has already started. See /league standings.")
    if len(league.entrants) < FEWEST_ENTRANTS:
        raise Refusal(
            f"A league needs {FEWEST_ENTRANTS} people, and {league.name} has "
            f"{len(league.entrants)}. Wait for more to join."
        )
    tables = len(pairing.table_sizes(len(league.entrants), league.table_size))
    if games.count_live(tx.sql, league.guild_id) + tables > tx.config.games_per_server:
        raise Refusal(
            f"This server may have {tx.config.games_per_server} games going, which leaves no room "
            f"for the league's {tables}. Finish or abandon some first."
        )
    Chance(lobby.fresh_seed()).shuffle(league.entrants)
    season.begin(league)
    season.save(tx, league)
    return f"{league.name} has started. I am opening its first tables."


def end(tx: Transaction, caller: Caller, typed: str | None) -> str:
    """Stop a league early. The standings as they are decide it."""
    league = find_own(tx, caller, typed)
    require_live(league)
    began = league.status == "playing"
    stop(tx, league)
    if began:
        season.announce_champion(tx, league)
    season.save(tx, league)
    return f"{league.name} is {'over' if began else 'cancelled'}."


def stop(tx: Transaction, league: League) -> None:
    """Close a league and its unfinished games. The caller saves it."""
    season.collect_results(tx, league)
    league.status = "cancelled" if league.status == "open" else "ended"
    for match in league.matches:
        if not match.settled:
            season.void(tx, league, match, "The league has ended, so this game is closed.")


def void(tx: Transaction, caller: Caller, typed: str | None, number: int | None) -> str:
    """Make a table count for nothing."""
    league, match = _find_match(tx, caller, typed, number)
    if match.status == "void":
        raise Refusal(f"Table {match.number} is already void. /league replay plays it again.")
    season.void(tx, league, match, "The league's organiser voided this game.")
    news = f"Table {match.number} is void, and earns no points."
    return _resume_and_announce(tx, league, news + _ratings_note(tx, match))


def replay(tx: Transaction, caller: Caller, typed: str | None, number: int | None) -> str:
    """Void a table, and have its players play it afresh once they are free."""
    league, match = _find_match(tx, caller, typed, number)
    if sum(not league.entrants[each].withdrawn for each in match.seating) < 2:
        raise Refusal(f"Table {match.number} no longer has two players, so it can't be replayed.")
    if match.game_id is None and not match.settled:
        raise Refusal(f"Table {match.number} has not begun, so there is nothing to replay.")
    season.void(tx, league, match, "The league's organiser is having this game played again.")
    news = f"Table {match.number} is played again once its players are free."
    news += _ratings_note(tx, match)
    match.status, match.game_id = "waiting", None
    return _resume_and_announce(tx, league, news)


def _ratings_note(tx: Transaction, match: Match) -> str:
    """A change of rating is never taken back, because later games may have been rated from it."""
    table = season.game_of_match(tx, match)
    if table and table.status == "finished" and table.counts:
        return " The finished game still counts for ratings and /stats."
    return ""


def _resume_and_announce(tx: Transaction, league: League, news: str) -> str:
    # This reopens a finished league, so that its champion is decided again.
    league.status = "playing"
    leagues.remove_jobs(tx.sql, league.id, "champion")
    leagues.remove_jobs(tx.sql, league.id, "result")
    season.queue(tx, league, "note", news)
    season.save(tx, league)
    return news


def _find_match(
    tx: Transaction, caller: Caller, typed: str | None, number: int | None
) -> tuple[League, Match]:
    """Return the match with this number or, if it is None, the one in the caller's thread."""
    league = find_own(tx, caller, typed)
    if league.status == "open":
        raise Refusal(f"{league.name} has not started, so it has no tables.")
    if league.status == "ended":
        raise Refusal(f"{league.name} was ended early, so its results are final.")
    here = games.latest_in(tx.sql, caller.channel_id)
    for match in league.matches:
        is_meant = match.number == number if number else here and here.id == match.game_id
        if is_meant and match.status == "bye":
            raise Refusal(f"Table {number} is a bye, and has no game. Pick another from the list.")
        if is_meant:
            return league, match
    raise Refusal(
        f"Pick a table from 1 to {len(league.matches)}, or use the command in the table's thread."
    )
