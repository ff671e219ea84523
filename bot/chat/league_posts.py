"""What a league's messages look like: its post, its tables' announcements and its standings."""

from collections.abc import Mapping
from math import ceil

from discord import ButtonStyle

from bot.chat.controls import Control, Item, Verb, button
from bot.chat.markup import MAX_EMBED, bold, clip, escape, fit, marked_up
from bot.chat.message import Message
from bot.chat.pictures import Pictures
from bot.storage.league_models import League, Match
from bot.tables.kinds import MISSES_TO_LOSE_SEAT
from bot.tables.league import pairing, standings
from bot.tables.league.entering import FEWEST_ENTRANTS, MOST_ENTRANTS
from bot.tables.league.jobs import PendingJob, table_name, trouble_notice
from bot.tables.time_text import duration_text
from bot.tables.transaction import emoji_of, title_of
from engine.errors import Refusal
from engine.kit.phrases import counted, listed
from engine.turn import with_names
from renders import jobs
from renders.standings import Line

_PAGE, _LEADERS_ON_POST, _TABLES_ON_POST = 16, 5, 16
_MAX_THREAD_NAME = 100


def league_button(
    label: str, league: League, action: str, style: ButtonStyle = ButtonStyle.secondary
) -> Item:
    return button(label, Control(Verb.LEAGUE, detail=f"{league.id} {action}"), style)


async def compose(pending: PendingJob, pictures: Pictures) -> Message:
    """Build the message for a league's job."""
    job, league = pending.job, pending.league
    match job.kind:
        case "post":
            return _league_post(league, pending.threads)
        case "table":
            match = league.match(job.match_number)
            players = _players(league, match, in_bold=True)
            return Message(f"{bold(table_name(league, match))}, round {match.round}: {players}")
        case "champion" | "result":
            return await standings_page(pictures, league, 1, _champion_text(league))
    text = with_names(job.text, standings.names(league))
    return Message(f"{bold(league.name)}: {marked_up(text)}")


def _players(league: League, match: Match, *, in_bold: bool = False) -> str:
    names = standings.names(league)
    return " v ".join(bold(names[each]) if in_bold else names[each] for each in match.seating)


def thread_name(league: League, match: Match) -> str:
    return clip(f"{table_name(league, match)}: {_players(league, match)}", _MAX_THREAD_NAME)


def match_summary(league: League, match: Match) -> str:
    """Describe a match in one line of plain text, for a suggestion."""
    return f"{match.number} · {match.status} · {_players(league, match)}"


def _heading(league: League) -> str:
    return f"## {emoji_of(league.game)} {escape(league.name)}"


def _league_post(league: League, threads: Mapping[int, int]) -> Message:
    if league.status == "cancelled":
        return Message(f"{_heading(league)}\nThis league was cancelled.")
    options = "".join(f", {name}={value}" for name, value in league.settings.items())
    organiser = f", organised by <@{league.organiser_id}>" if league.organiser_id else ""
    lines = [
        _heading(league),
        f"A league of {escape(title_of(league.game) + options)}{organiser}.",
        _format_text(league),
        f"⏰ {duration_text(league.deadline)} a turn, and then the computer plays it. "
        f"{MISSES_TO_LOSE_SEAT} misses in a row lose the game. No hints.",
        _scoring_text(league),
    ]
    leave, end = league_button("Leave", league, "leave"), league_button("End", league, "end")
    if league.status == "open":
        join = league_button("Join", league, "join", ButtonStyle.primary)
        row = [join, leave, league_button("Start", league, "start", ButtonStyle.success), end]
        names = ", ".join(bold(clip(name, 28)) for name in standings.names(league))
        count = f"{len(league.entrants)}, of {FEWEST_ENTRANTS} to {MOST_ENTRANTS}"
        return Message(fit(lines), [row], long_text=f"Players ({count}): {names or 'none yet'}")
    row = [league_button("Standings", league, "standings", ButtonStyle.primary)]
    return Message(
        fit(lines),
        [[*row, leave, end] if league.live else row],
        long_text=fit(_progress_lines(league, threads), MAX_EMBED),
    )


def _format_text(league: League) -> str:
    tables = f"at tables of {'up to ' if league.table_size > 2 else ''}{league.table_size}"
    if league.status == "open":
        return (
            f"A round robin {tables}, or Swiss rounds if more than "
            f"{pairing.LARGEST_ROUND_ROBIN} join."
        )
    if league.swiss_rounds:
        return f"{league.swiss_rounds} Swiss rounds {tables}."
    return f"A round robin {tables}."


def _scoring_text(league: League) -> str:
    return f"-# {standings.points_rule(league.table_size)} {standings.TIE_BREAKS}"


def _progress_lines(league: League, threads: Mapping[int, int]) -> list[str]:
    names = standings.names(league)
    played = sum(match.status == "played" for match in league.matches)
    lines = [f"{counted(played, 'table')} played." if league.live else _champion_text(league)]
    leaders = [row for row in standings.standings(league) if row.points and not row.withdrawn]
    lines += [
        f"{row.place}\\. {bold(names[row.entrant])} {row.points:g}"
        for row in leaders[:_LEADERS_ON_POST]
    ]
    links = [f"<#{thread_id}>" for thread_id in threads.values()]
    more = [f"{len(links) - _TABLES_ON_POST} more"] if links[_TABLES_ON_POST:] else []
    return [*lines, f"In play: {listed(links[:_TABLES_ON_POST] + more)}" if links else ""]


def _champion_text(league: League) -> str:
    champions, names = standings.champions(league), standings.names(league)
    if not champions:
        return f"{bold(league.name)} is over, with no champion."
    user_ids = {row.entrant: league.entrants[row.entrant].user_id for row in champions}
    winners = listed(f"<@{each}>" if each else bold(names[n]) for n, each in user_ids.items())
    verb = "is the champion" if len(champions) == 1 else "share the title"
    return f"🏆 {winners} {verb} of {bold(league.name)}, with {champions[0].points:g} points!"


def own_games_text(league: League, user_id: int, threads: Mapping[int, int]) -> str:
    """Tell an entrant where they are playing, or what they are waiting for."""
    me = league.number_of(user_id)
    if league.status != "playing" or me is None or league.entrants[me].withdrawn:
        return ""
    mine = [match for match in league.matches if me in match.seating]
    if here := [threads[match.number] for match in mine if match.number in threads]:
        return f"Your game is in <#{here[0]}>."
    owed_games = sum(match.status != "bye" for match in mine) < league.swiss_rounds
    if owed_games or not all(match.settled for match in mine):
        return "Your next game begins when its players are free."
    return "You have played all your games."


async def standings_page(pictures: Pictures, league: League, page: int, lead: str = "") -> Message:
    """Show a page of the standings as a picture and as text, under `lead`, which is markup."""
    everyone, names = standings.standings(league), standings.names(league)
    pages = ceil(len(everyone) / _PAGE)
    if page > pages:
        raise Refusal(f"There is no page {page}: the standings have {counted(pages, 'page')}.")
    rows = everyone[(page - 1) * _PAGE : page * _PAGE]
    lines = [_row_text(row, names[row.entrant], everyone) for row in rows]
    buttons = [
        league_button(f"From {(other - 1) * _PAGE + 1}", league, f"standings {other}")
        for other in range(1, pages + 1)
        if other != page
    ]
    message = Message(
        fit([lead, marked_up(trouble_notice(league))]),
        [buttons],
        long_text=fit([*lines, _scoring_text(league)], MAX_EMBED),
    )
    drawn = [
        Line(
            None if row.withdrawn else row.place,
            (names[row.entrant], league.entrants[row.entrant].username),
            row.games,
            row.points,
        )
        for row in rows
    ]
    words = ", ".join(f"{names[row.entrant]} {row.points:g}" for row in rows)
    alt_text = f"Points in {league.name}: {words}"
    args = (league.game, league.name, drawn, not league.live)
    return await pictures.attach(message, None, alt_text, jobs.standings, *args)


def _row_text(row: standings.Row, name: str, everyone: list[standings.Row]) -> str:
    text = f"{bold(name)}: {row.points:g} points from {counted(row.games, 'game')}"
    if row.withdrawn:
        return f"Withdrawn: {text}"
    is_tied = sum(other.points == row.points and not other.withdrawn for other in everyone) > 1
    if is_tied and row.games:
        text += (
            f" (head-to-head {row.head_to_head:+d}, opponents {row.opponents_points:.3g}, "
            f"score {row.score})"
        )
    return f"{row.place}\\. {text}"
