"""Which league someone means, which they may see, and who may run it."""

from bot.storage import games, leagues
from bot.storage.league_models import League
from bot.tables.terms import one_line
from bot.tables.transaction import Caller, Transaction, title_of
from engine.errors import Refusal, quote
from engine.kit.phrases import listed

_MAX_NAMES_LISTED = 10


def visible(tx: Transaction, caller: Caller) -> list[League]:
    """Return the leagues that the caller may know of: this channel's first, then the newest."""
    mine = leagues.ids_of(tx.sql, caller.user_id)
    found = [
        league
        for league in leagues.in_guild(tx.sql, caller.server)
        if caller.is_in_channel_of(league)
        or league.id in mine
        or caller.can_view(league.channel_id)
    ]
    return sorted(found, key=lambda league: not caller.is_in_channel_of(league))


def find(tx: Transaction, caller: Caller, typed: str | None) -> League:
    """Return the league with this name or id, or else the channel's, or else the only one going."""
    known = visible(tx, caller)
    meant = _named(known, caller, typed) if typed else _in_channel(tx, known, caller)
    if len(meant) == 1 and (league := leagues.by_id(tx.sql, meant[0].id)):
        return league
    if not known:
        raise Refusal("There is no such league here. Open one with /league new.")
    choices = listed(
        (f"{each.name} in {{#{each.channel_id}}}" for each in (meant or known)[:_MAX_NAMES_LISTED]),
        "or",
    )
    if meant:
        problem = "That could be more than one league."
    elif typed:
        problem = f"There is no league {quote(typed)}."
    else:
        problem = "This channel has no league."
    raise Refusal(f"{problem} Pick one from the command's list: {choices}.")


def label(league: League) -> str:
    """Describe a league for a suggestion. Discord may send this back in place of the id."""
    return f"{league.name} · {title_of(league.game)}"


def same_name(one: str, other: str) -> bool:
    return one_line(one).casefold() == one_line(other).casefold()


def _named(known: list[League], caller: Caller, typed: str) -> list[League]:
    named = [
        each
        for each in known
        if any(same_name(typed, name) for name in (str(each.id), each.name, label(each)))
    ]
    return [each for each in named if caller.is_in_channel_of(each)] or named


def _in_channel(tx: Transaction, known: list[League], caller: Caller) -> list[League]:
    table = games.latest_in(tx.sql, caller.channel_id)
    of_table = [each for each in known if table and each.id == table.league_id]
    here = [each for each in known if caller.is_in_channel_of(each)]
    live = [each for each in here or known if each.live]
    return of_table or live or here[:1]


def find_own(tx: Transaction, caller: Caller, typed: str | None) -> League:
    """Return what `find` does, refusing anyone but the league's organiser or a moderator."""
    league = find(tx, caller, typed)
    if not caller.organises(league):
        raise Refusal(f"Only the organiser of {league.name}, or a moderator, can do that.")
    return league
