"""Joining and leaving a league, and what is kept about its people."""

from bot.storage import leagues
from bot.storage.league_models import Entrant, League
from bot.tables import seats
from bot.tables.league import season
from bot.tables.league.finding import find, find_own
from bot.tables.transaction import Caller, Transaction
from engine.errors import Refusal
from engine.kit.phrases import counted, listed
from engine.turn import who

FEWEST_ENTRANTS, MOST_ENTRANTS = 3, 64
_NAMELESS_LEAGUE = "Unnamed league"


def require_live(league: League) -> None:
    if not league.live:
        raise Refusal(f"{league.name} is over. See /league standings, or open another.")


def join(tx: Transaction, caller: Caller, typed: str | None) -> str:
    league = find(tx, caller, typed)
    require_live(league)
    if league.status == "playing":
        raise Refusal(f"{league.name} has started. You can follow it with /league standings.")
    if league.number_of(caller.user_id) is not None:
        raise Refusal(f"You are already in {league.name}. It begins when its organiser starts it.")
    if len(league.entrants) >= MOST_ENTRANTS:
        raise Refusal(f"{league.name} is full, with {MOST_ENTRANTS}. Open another: /league new.")
    league.entrants.append(Entrant(caller.user_id, caller.name, caller.username))
    season.save(tx, league)
    return f"You are in {league.name}. I will call you to each of your games."


def leave(tx: Transaction, caller: Caller, typed: str | None, user_id: int | None = None) -> str:
    """Take the caller out of a league or, for its organiser, the person `user_id`."""
    themselves = user_id in (None, caller.user_id)
    league = (find if themselves else find_own)(tx, caller, typed)
    require_live(league)
    number = league.number_of(user_id or caller.user_id)
    if number is None or league.entrants[number].withdrawn:
        raise Refusal(f"{'You are' if themselves else 'They are'} not playing in {league.name}.")
    subject = "You are" if themselves else f"{league.entrants[number].name} is"
    _withdraw(tx, league, number)
    season.save(tx, league)
    return f"{subject} out of {league.name}."


def _withdraw(tx: Transaction, league: League, number: int) -> None:
    """Remove an entrant or, once the league has started, withdraw them and resign their game."""
    if league.status in ("open", "cancelled"):
        del league.entrants[number]
        return
    entrant = league.entrants[number]
    if league.status != "playing" or entrant.withdrawn:
        return
    entrant.withdrawn = True
    for match in league.matches:
        table = season.game_of_match(tx, match) if match.under_way else None
        if table and table.live and (seat := table.seat_of(entrant.user_id or 0)):
            seats.hand_to_computer(tx, table, seat)
    season.queue(tx, league, "note", f"{who(number)} has withdrawn.")


def _leagues_of(tx: Transaction, user_id: int) -> list[League]:
    found = (leagues.by_id(tx.sql, league_id) for league_id in leagues.ids_of(tx.sql, user_id))
    return [league for league in found if league]


def privacy_report(tx: Transaction, user_id: int) -> list[str]:
    """Return the lines of `/privacy` that say what leagues keep about a person."""
    lines, mine = [], _leagues_of(tx, user_id)
    if entered := [league.name for league in mine if league.number_of(user_id) is not None]:
        lines.append(f"Your name, pairings and results in {_counted_names(entered)}")
    if organised := [league.name for league in mine if league.organiser_id == user_id]:
        lines.append(f"That you organise, and named, {_counted_names(organised)}")
    return lines


def _counted_names(names: list[str]) -> str:
    return f"{counted(len(names), 'league')}: {listed(names[:3])}{'…' if names[3:] else ''}"


def forget(tx: Transaction, user_id: int, anonymous_name: str) -> None:
    """Withdraw a person from their leagues, and erase their name and any that they chose."""
    for league in _leagues_of(tx, user_id):
        if league.organiser_id == user_id:
            league.organiser_id, league.name = None, _NAMELESS_LEAGUE
            leagues.rename_games(tx.sql, league.id, _NAMELESS_LEAGUE)
        if (number := league.number_of(user_id)) is not None:
            entrant = league.entrants[number]
            _withdraw(tx, league, number)
            entrant.user_id, entrant.name, entrant.username = None, anonymous_name, ""
        if league.live:
            season.save(tx, league)
        else:
            leagues.save(tx.sql, league)
