"""Draw pictures in worker processes, falling back to text if drawing fails."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bot.chat.markup import marked_up
from bot.chat.message import Attachment, Message
from bot.storage.models import Table
from bot.tables.moves import Panel
from bot.tables.transaction import game_of
from bot.tables.viewing import SheetView
from bot.workers.pool import Workers
from engine.game import PLAYER
from engine.games import GAME_IDS
from engine.kit.phrases import counted
from engine.turn import who, with_names
from renders import jobs

log = logging.getLogger(__name__)
# A lower priority than the bot's own process, so that drawing never delays a reply.
_NICENESS = 5
_MAX_QUEUED_REPLAYS = 6


def names_of(table: Table) -> jobs.Names:
    """Return each seat's names in order of preference. The first that the font can draw is used."""
    return [(seat.name, seat.username, f"Player {seat.number + 1}") for seat in table.seats]


def sheet_text(sheet_view: SheetView) -> str:
    """Describe a sheet in words, for alt text and for `/board text:True`."""
    return game_of(sheet_view.table).describe(sheet_view.view, sheet_view.sheet, sheet_view.seat)


def scores_text(table: Table, view: Any) -> str:
    """Give everyone's score in words, a line each."""
    return "\n".join(
        f"{who(seat)}: {counted(score.total, 'point')} ("
        + ", ".join(f"{name} {points}" for name, points in score.lines)
        + ")"
        for seat, score in enumerate(game_of(table).scores(view))
    )


class Pictures:
    """Each `with_` method returns a copy of a message with one more picture attached."""

    def __init__(self, painters: int) -> None:
        # Each game uses one pool of workers, so that its sprites are not cached in every process.
        pools = max(1, min(painters, len(GAME_IDS)))
        # The workers are shared among the pools as evenly as possible.
        self._sizes = [len(range(pool, painters, pools)) for pool in range(pools)]
        self._pools = [Workers(size, timeout=30, niceness=_NICENESS) for size in self._sizes]
        self.replay_workers = Workers(
            min(painters, 1), 300, 2 * _NICENESS, _MAX_QUEUED_REPLAYS, keep_alive=False
        )
        """For replays, which take seconds and much memory."""

    async def close(self) -> None:
        for workers in (*self._pools, self.replay_workers):
            await workers.close()

    async def warm_up(self) -> None:
        """Start the workers before anyone is waiting for a picture."""
        pools = zip(self._pools, self._sizes, strict=True)
        await asyncio.gather(*(pool.run(jobs.warm_up) for pool, size in pools for _ in range(size)))

    async def with_sheet(self, message: Message, sheet_view: SheetView) -> Message:
        table = sheet_view.table
        args = (table.game, sheet_view.view, names_of(table), sheet_view.sheet, sheet_view.seat)
        return await self.attach(message, table, sheet_text(sheet_view), jobs.sheet, *args)

    async def with_panel(self, message: Message, panel: Panel) -> Message:
        table, seat = panel.table, panel.seat.number
        alt_text = sheet_text(SheetView(table, panel.view, PLAYER, seat))
        args = (table.game, panel.view, names_of(table), seat, panel.prompt)
        return await self.attach(message, table, alt_text, jobs.panel, *args)

    async def with_score_pad(self, message: Message, table: Table, view: Any) -> Message:
        args = (table.game, view, names_of(table))
        return await self.attach(message, table, scores_text(table, view), jobs.score_pad, *args)

    async def attach(
        self,
        message: Message,
        table: Table | None,
        alt_text: str,
        job: Callable[..., bytes],
        game_id: str,
        *args: Any,
    ) -> Message:
        """Attach the picture that `job(game_id, *args)` draws. If that fails, add its alt text."""
        pool = self._pools[GAME_IDS.index(game_id) % len(self._pools)]
        try:
            data = await pool.run(job, game_id, *args)
        except Exception:
            log.exception("Could not draw a %s of %s", job.__name__, game_id)
            shown = filter(None, (message.long_text, marked_up(alt_text, table)))
            return replace(message, long_text="\n\n".join(shown))
        alt = with_names(alt_text, table.names if table else ())
        picture = Attachment(f"{job.__name__}.jpg", data, alt)
        return replace(message, attachments=[*message.attachments, picture])
