"""Get pictures from the workers, and fall back to words when one fails."""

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
# Below the event loop, so that acknowledgements never wait for a picture.
_NICENESS = 5
_MOST_REPLAYS = 6


def names_of(table: Table) -> jobs.Names:
    return [(seat.name, seat.username, f"Player {seat.number + 1}") for seat in table.seats]


def in_words(sheet_view: SheetView) -> str:
    return game_of(sheet_view.table).describe(sheet_view.view, sheet_view.sheet, sheet_view.seat)


def scores_in_words(table: Table, view: Any) -> str:
    return "\n".join(
        f"{who(seat)}: {counted(score.total, 'point')} ("
        + ", ".join(f"{name} {points}" for name, points in score.lines)
        + ")"
        for seat, score in enumerate(game_of(table).scores(view))
    )


class Pictures:
    def __init__(self, painters: int) -> None:
        # Each game keeps to its own painters, so that its sprites are not cached in them all.
        teams = max(1, min(painters, len(GAME_IDS)))
        self._sizes = [len(range(team, painters, teams)) for team in range(teams)]
        self._teams = [Workers(size, timeout=30, niceness=_NICENESS) for size in self._sizes]
        self.animator = Workers(
            min(painters, 1), 300, 2 * _NICENESS, _MOST_REPLAYS, keep_alive=False
        )
        """For replays, which take seconds and much memory."""

    async def close(self) -> None:
        for workers in (*self._teams, self.animator):
            await workers.close()

    async def warm_up(self) -> None:
        """Start the workers before anyone is waiting for a picture."""
        teams = zip(self._teams, self._sizes, strict=True)
        await asyncio.gather(*(team.run(jobs.warm_up) for team, size in teams for _ in range(size)))

    async def with_sheet(self, message: Message, sheet_view: SheetView) -> Message:
        table = sheet_view.table
        args = (table.game, sheet_view.view, names_of(table), sheet_view.sheet, sheet_view.seat)
        return await self.attach(message, table, in_words(sheet_view), jobs.sheet, *args)

    async def with_panel(self, message: Message, panel: Panel) -> Message:
        table, seat = panel.table, panel.seat.number
        words = in_words(SheetView(table, panel.view, PLAYER, seat))
        args = (table.game, panel.view, names_of(table), seat, panel.prompt)
        return await self.attach(message, table, words, jobs.panel, *args)

    async def with_score_pad(self, message: Message, table: Table, view: Any) -> Message:
        args = (table.game, view, names_of(table))
        return await self.attach(
            message, table, scores_in_words(table, view), jobs.score_pad, *args
        )

    async def attach(
        self,
        message: Message,
        table: Table | None,
        words: str,
        job: Callable[..., bytes],
        game_id: str,
        *args: Any,
    ) -> Message:
        """Add a picture with the words as its alt text, or failing that the words alone."""
        team = self._teams[GAME_IDS.index(game_id) % len(self._teams)]
        try:
            data = await team.run(job, game_id, *args)
        except Exception:
            log.exception("Could not draw a %s of %s", job.__name__, game_id)
            shown = filter(None, (message.long_text, marked_up(words, table)))
            return replace(message, long_text="\n\n".join(shown))
        alt = with_names(words, table.names if table else ())
        picture = Attachment(f"{job.__name__}.jpg", data, alt)
        return replace(message, attachments=[*message.attachments, picture])
