"""Lists of games, statistics, leaderboards and achievements."""

from discord import ButtonStyle

from bot.chat.controls import MENU_SIZE, Control, Verb, button, choice, menu
from bot.chat.markup import MAX_EMBED, bold, clean_name, clip, escape, fit, marked_up
from bot.chat.message import Message
from bot.chat.request import Request
from bot.storage.models import Seat, Table, mark_namesakes
from bot.tables import daily, results, stats, viewing
from bot.tables.kinds import CHANNEL_GAME, kind_of
from bot.tables.placeholders import relative_time
from bot.tables.time_text import duration_text
from bot.tables.transaction import emoji_of, game_of, name_of, title_of
from engine.errors import Refusal
from engine.game import AnyGame
from engine.games import all_games, find_game
from engine.kit.phrases import counted, listed
from renders import jobs


def summary(table: Table) -> str:
    """Describe a game in one line, for a menu or a suggestion."""
    kind = kind_of(table)
    which = f"{kind.name} of {kind.day}" if kind.day else listed(table.names)
    return f"{table.id} · {name_of(table)} · {which}"


async def player_stats(request: Request, user_id: int, name: str) -> Message:
    """Show a person's results on this server, a line for each title."""
    lines = [f"{bold(clean_name(name))} on this server"]
    for standing in await request.read(stats.standings, user_id):
        tally = standing.tally
        facts = [counted(tally.games, "game")]
        if tally.contested:
            facts.append(f"{counted(tally.wins, 'win')} in {tally.contested} against others")
        figures = {"best": tally.best, "best solo": tally.best_solo, "rating": standing.rating}
        facts += [f"{label} {value}" for label, value in figures.items() if value is not None]
        if standing.usual_wait is not None:
            facts.append(f"usually moves in {duration_text(standing.usual_wait)}")
        lines.append(f"{emoji_of(tally.game)} **{title_of(tally.game)}**: {' · '.join(facts)}")
    return Message(fit(lines if len(lines) > 1 else [*lines, "No finished games yet."]))


async def _games_meant(request: Request, name: str | None, offered: list[AnyGame]) -> list[AnyGame]:
    """Return the named game, or else this channel's if it is on offer, or else all on offer."""
    if name:
        return [find_game(name)]
    here = await request.read(viewing.current_view)
    return [game_of(here[0])] if here and game_of(here[0]) in offered else offered


async def leaderboard(request: Request, name: str | None, last: str | None = None) -> Message:
    """Show this server's ratings and best scores, or with `last` its recent wins and scores."""
    seconds = stats.read_span(last, request.caller.locale) if last else None
    lines = [f"In the last {duration_text(seconds)}:"] if seconds else []
    for game in await _games_meant(request, name, all_games()):
        if seconds:
            winners, best = await request.read(stats.recent_leaderboard, game.id, seconds)
            figures = [f"{bold(e.name)} {counted(e.wins, 'win')} in {e.games}" for e in winners]
        else:
            ratings, best = await request.read(stats.leaderboard, game.id)
            figures = [
                f"{bold(e.name)} {results.displayed_rating(e)} ({counted(e.games, 'game')})"
                for e in ratings
            ]
        lines.append(f"### {game.emoji} {game.title}")
        lines += [f"{place}. {figure}" for place, figure in enumerate(figures, 1)]
        if not figures:
            lines.append("No rated game yet: that takes two people, and no hints.")
        for heading, solo in (("Best scores", False), ("Best solo", True)):
            if scores := [f"{bold(each.name)} {each.score}" for each in best if each.solo == solo]:
                lines.append(f"{heading}: {', '.join(scores)}")
    return Message(long_text=fit(lines, MAX_EMBED))


def _holders_text(seat: Seat) -> str:
    """Name all who held a seat, in order."""
    return " → ".join(map(bold, [*(holder.name for holder in seat.former), seat.label]))


async def history(request: Request, page: int) -> Message:
    """List this server's finished games, with a menu that opens one."""
    tables = await request.read(stats.history, page)
    if not tables:
        raise Refusal(
            f"There is no page {page}." if page > 1 else "No game has been finished here."
        )
    lines = []
    for table in tables:
        seats = sorted(table.seats, key=lambda seat: seat.placing or 0)
        scores = ", ".join(f"{_holders_text(seat)} {seat.score}" for seat in seats)
        title, kind = escape(name_of(table)), kind_of(table)
        if kind is not CHANNEL_GAME:
            title += f" {kind.name}"
        lines.append(
            f"Game {table.id} · {title} · {marked_up(relative_time(table.active_at))}: {scores}"
        )
    if len(tables) == stats.PAGE:
        lines.append(f"Older ones are on /history page:{page + 1}.")
    picks = menu(
        "Open a game…",
        Control(Verb.HISTORY, redraw=True),
        [choice(str(t.id), summary(t)) for t in tables],
    )
    return Message(rows=[[picks]], long_text=fit(lines, MAX_EMBED))


async def achievements(
    request: Request, user_id: int, names: tuple[str, ...], name: str | None, lead: str = ""
) -> Message:
    """Show a person's achievements in the game called `name`, with `lead` as the first line.

    `names` are the person's names for the picture, in order of preference.
    """
    offered = [game for game in all_games() if game.achievements]
    meant = await _games_meant(request, name, offered)
    ticked = {each.id: await request.read(stats.achieved, user_id, each.id) for each in meant}
    # Of several games, show the one in which the person has the most achievements.
    game = max(meant, key=lambda each: (len(ticked[each.id]), len(each.achievements)))
    if not game.achievements:
        raise Refusal(f"{game.title} has no achievements. Try {listed(g.title for g in offered)}.")
    done, lines, kind = ticked[game.id], [f"### {game.emoji} {game.title}"], ""
    for each in game.achievements:
        if each.kind != kind:
            kind = each.kind
            lines.append(f"**{kind}**")
        lines.append(
            f"{'✅' if each.key in done else '▫️'} {each.mark}: {escape(clip(each.text, 70))}"
        )
    row = []
    pick = await request.for_table(None).read(results.open_pick)
    if pick and user_id == request.caller.user_id:
        row.append(button("Pick achievement", Control(Verb.ACHIEVE), ButtonStyle.primary))
    message = Message(marked_up(lead), [row], long_text="\n".join(lines))
    words = f"{len(done)} of {len(game.achievements)} achievements in {game.title}."
    return await request.pictures.attach(message, None, words, jobs.progress, game.id, names, done)


async def pick_achievement(request: Request, typed: str) -> Message:
    """Grant the achievement that was named. If none was, offer a menu of those earned."""
    caller = request.caller
    if typed:
        game, picked = await request.write(results.pick, typed)
        names = (caller.name, caller.username)
        return await achievements(
            request, caller.user_id, names, game, f"Ticked off: {picked.title}"
        )
    table, earned = await request.read(results.require_pick)
    choices = [choice(each.key, each.title) for each in earned]
    rows = [
        [
            menu(
                "Pick one",
                Control(Verb.ACHIEVE, table.id, menu_offset=first),
                choices[first : first + MENU_SIZE],
            )
        ]
        for first in range(0, len(choices), MENU_SIZE)
    ]
    return Message(f"That game earned these {earned[0].kind}. You may tick off one.", rows)


async def daily_results(request: Request, game: AnyGame, days_ago: int) -> Message:
    """Show one day's ranking in the daily solo."""
    day = await request.read(daily.results, game, days_ago)
    lines = [f"### {game.emoji} {game.title} daily solo, {day.day}"]
    shown = day.ranked[:40]
    seats = [seat for _, seat in shown]
    mark_namesakes(seats, seats)
    lines += [f"{place}\\. {bold(seat.label)} {seat.score}" for place, seat in shown]
    if not day.ranked:
        lines.append("Nobody has finished it. Play with /daily play.")
    if day.unfinished:
        lines.append(f"{day.unfinished} more began it.")
    return Message(long_text=fit(lines, MAX_EMBED))
