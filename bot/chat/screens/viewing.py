"""Looking at a game: its sheets, score, log and past turns."""

from bot.chat.controls import Control, Item, Verb, back_to_turn, button
from bot.chat.markup import MAX_EMBED, bold, clip, fit, marked_up
from bot.chat.message import Attachment, Message
from bot.chat.option_layout import in_rows
from bot.chat.pictures import names_of, sheet_text
from bot.chat.request import Request
from bot.storage.models import Entry
from bot.tables import holders, viewing
from bot.tables.placeholders import relative_time
from bot.tables.transaction import game_of, title_of
from engine.game import BOARD, PLAYER
from engine.kit.phrases import counted
from renders import jobs


async def board(
    request: Request, show: str | None = None, player: str | None = None, *, text: bool = False
) -> Message:
    """Show a sheet as a picture or as text, with a button for each other sheet."""
    sheet_view = await request.read(viewing.look, show, player)
    table, mine = sheet_view.table, sheet_view.table.seat_of(request.caller.user_id)
    mode, other_mode = (" text", "") if text else ("", " text")
    sheets = {BOARD: "Board"}
    sheets |= {each.name: each.label for each in game_of(table).sheets if mine or not each.private}
    sheets |= {f"{PLAYER} #{seat.number + 1}": clip(seat.label, 20) for seat in table.seats}
    shown = f"{PLAYER} #{sheet_view.seat + 1}" if sheet_view.sheet == PLAYER else sheet_view.sheet

    def look(label: str, detail: str, *, disabled: bool = False) -> Item:
        control = Control(Verb.LOOK, table.id, redraw=True, detail=detail)
        return button(label, control, disabled=disabled)

    buttons = [look(label, name + mode, disabled=name == shown) for name, label in sheets.items()]
    last_row = [
        look("As a picture" if text else "As text", shown + other_mode),
        button("Score", Control(Verb.SCORE, table.id)),
        button("Log", Control(Verb.LOG, table.id, detail="1")),
    ]
    if mine and table.running:
        last_row.insert(0, back_to_turn(table.id))
    rows = [*in_rows(buttons), last_row]
    caption = marked_up(sheet_view.caption, table)
    if text:
        return Message(caption, rows, long_text=marked_up(sheet_text(sheet_view), table))
    words = game_of(table).caption(sheet_view.view, sheet_view.sheet, sheet_view.seat)
    message = Message(caption, rows, long_text=marked_up(words, table))
    return await request.pictures.with_sheet(message, sheet_view)


async def score(request: Request) -> Message:
    """Show everyone's score, line by line."""
    sheet_view = await request.read(viewing.look)
    table, game = sheet_view.table, game_of(sheet_view.table)
    lines = ["Final score" if table.status == "finished" else "The score if the game ended now"]
    labels = [seat.label for seat in table.seats]
    scores = list(zip(labels, game.scores(sheet_view.view), strict=True))
    if opponent := game.opponent(sheet_view.view):
        scores.append((opponent.name, opponent.score))
    for label, each in scores:
        parts = " · ".join(f"{name} {points}" for name, points in each.lines if points)
        lines.append(f"{bold(label)}: {counted(each.total, 'point')}")
        lines.append(f"> {marked_up(parts)}" if parts else "")
    if opponent:
        lines.append(f"> {marked_up(opponent.holdings)}")
    message = Message(long_text=fit(lines, MAX_EMBED))
    if table.status != "finished":
        return message
    return await request.pictures.with_score_pad(message, table, sheet_view.view)


def _log_line(entry: Entry) -> str:
    undone = " (undone)" if entry.undone else ""
    number = f"Turn {entry.turn}{undone}, " if entry.turn else ""
    return f"{number}{relative_time(entry.at)}: {entry.text}"


async def log(request: Request, page: int) -> Message:
    """Show a page of the log. Page 1 is the newest."""
    table, entries, older = await request.read(viewing.read_log, page)
    lines = [marked_up(_log_line(entry), holders.table_at(table, entry)) for entry in entries]
    row = [
        button(
            "Older",
            Control(Verb.LOG, table.id, redraw=True, detail=str(page + 1)),
            disabled=not older,
        ),
        button(
            "Newer",
            Control(Verb.LOG, table.id, redraw=True, detail=str(page - 1)),
            disabled=page == 1,
        ),
    ]
    return Message(rows=[row], long_text=fit(lines, MAX_EMBED))


async def past_turn(request: Request, turn: int | None) -> Message:
    """Show the board after a turn, with buttons to step through the game."""
    sheet_view, turn = await request.read(viewing.past_turn, turn)
    table = sheet_view.table
    steps = {"Start": 0, "Earlier": turn - 1, "Later": turn + 1, "End": table.turn}
    row = [
        button(
            label,
            Control(Verb.HISTORY, table.id, redraw=True, detail=f"{to} {label.lower()}"),
            disabled=to == turn or not 0 <= to <= table.turn,
        )
        for label, to in steps.items()
    ]
    if table.status == "finished":
        row.append(button("Replay", Control(Verb.REPLAY, table.id)))
    message = Message(fit(marked_up(sheet_view.caption, table).split("\n")), [row])
    return await request.pictures.with_sheet(message, sheet_view)


async def replay(request: Request) -> Message:
    """Show a finished game as an animation."""
    table, views = await request.read(viewing.all_views)
    data = await request.pictures.replay_workers.run(
        jobs.replay, table.game, views, names_of(table)
    )
    alt = f"An animation of all {table.turn} turns of this game of {title_of(table.game)}."
    return Message(attachments=[Attachment("replay.gif", data, alt)])


async def export(request: Request) -> Message:
    """Send a finished game's record as a file."""
    table, record = await request.read(viewing.export)
    name = f"{table.game}-{table.id}.json"
    text = f"Play it back with `canopy replay {name}`."
    return Message(text, attachments=[Attachment(name, record, "The game's record")])
