"""Draw pictures in worker processes, falling back to text if drawing fails."""

import logging
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bot.chat.markup import marked_up
from bot.chat.message import Attachment, Message
from bot.storage.models import Table
from bot.tables.panel import Panel
from bot.tables.transaction import game_of
from bot.tables.viewing import SheetView
from bot.workers.painters import Painters
from bot.workers.pool import Workers
from engine.game import PLAYER
from engine.kit.phrases import counted
from engine.turn import who, with_names
from renders import jobs

log = logging.getLogger(__name__)
# A lower priority than the bot's own process, so that drawing never delays a reply.
_NICENESS = 5
_MAX_QUEUED_REPLAYS = 6


def names_of(table: Table) -> jobs.Names:
    """Return each seat's names in order of preference. The first that the font can draw is used."""
    names = []
    for seat in table.seats:
        # A picture has little room, so namesakes go by their usernames alone.
        first = seat.username if seat.has_namesake and not seat.added_as_computer else seat.name
        names.append((first, seat.username, f"Player {seat.number + 1}"))
    return names


def sheet_text(sheet_view: SheetView) -> str:
    """Describe a sheet in words, for alt text and for `/board text:True`."""
    return game_of(sheet_view.table).describe(sheet_view.view, sheet_view.sheet, sheet_view.seat)


def scores_text(table: Table, view: Any) -> str:
    """Give everyone's score in words, a line each."""
    game = game_of(table)
    scores = [(who(seat), score) for seat, score in enumerate(game.scores(view))]
    opponent = game.opponent(view)
    if opponent:
        scores.append((opponent.name, opponent.score))
    lines = [
        f"{name}: {counted(score.total, 'point')} ("
        + ", ".join(f"{line} {points}" for line, points in score.lines)
        + ")"
        for name, score in scores
    ]
    return "\n".join([*lines, opponent.holdings] if opponent else lines)


class Pictures:
    """Each `with_` method returns a copy of a message with its one picture attached."""

    def __init__(self, painters: int) -> None:
        self._painters = Painters(painters, timeout=30, niceness=_NICENESS)
        self.replay_workers = Workers(
            min(painters, 1), 300, 2 * _NICENESS, _MAX_QUEUED_REPLAYS, keep_alive=False
        )
        """For replays, which take seconds and much memory."""

    async def close(self) -> None:
        await self._painters.close()
        await self.replay_workers.close()

    async def warm_up(self) -> None:
        """Start the workers before anyone is waiting for a picture."""
        await self._painters.run_on_each(jobs.warm_up)

    async def with_sheet(self, message: Message, sheet_view: SheetView) -> Message:
        table = sheet_view.table
        args = (table.game, sheet_view.view, names_of(table), sheet_view.sheet, sheet_view.seat)
        return await self.attach(message, table, sheet_text(sheet_view), jobs.sheet, *args)

    async def with_panel(self, message: Message, panel: Panel, shown: str = "") -> Message:
        """`shown` names the picture already on screen. If it is this one, nothing is drawn."""
        table, seat = panel.table, panel.seat.number
        alt_text = sheet_text(SheetView(table, panel.view, PLAYER, seat))
        args = (table.game, panel.view, names_of(table), seat, panel.prompt)
        name = f"panel-{jobs.panel_key(*args)}.png"
        if name == shown:
            kept = Attachment(name, None, with_names(alt_text, table.names))
            return replace(message, attachments=[kept])
        return await self.attach(message, table, alt_text, jobs.panel, *args, name=name)

    async def with_ending(self, message: Message, table: Table, view: Any) -> Message:
        args = (table.game, view, names_of(table))
        return await self.attach(message, table, scores_text(table, view), jobs.ending, *args)

    async def with_score_pad(self, message: Message, table: Table, view: Any) -> Message:
        args = (table.game, view, names_of(table))
        return await self.attach(message, table, scores_text(table, view), jobs.score_pad, *args)

    async def attach(
        self,
        message: Message,
        table: Table | None,
        alt_text: str,
        job: Callable[..., bytes | None],
        game_id: str,
        *args: Any,
        name: str = "",
    ) -> Message:
        """Attach the picture that `job(game_id, *args)` draws. If that fails, add its alt text."""
        try:
            data = await self._painters.run(job, game_id, *args)
        except Exception:
            log.exception("Could not draw a %s of %s", job.__name__, game_id)
            shown = filter(None, (message.long_text, marked_up(alt_text, table)))
            return replace(message, long_text="\n\n".join(shown))
        if data is None:
            return message
        alt = with_names(alt_text, table.names if table else ())
        picture = Attachment(name or f"{job.__name__}.png", data, alt)
        return replace(message, attachments=[picture])
