"""Judging turns in the background, in a process of their own, so that no computer turn waits."""

import asyncio
from typing import Any

from bot.storage import verdicts
from bot.storage.models import Entry
from bot.tables.review import Review, state_before
from bot.tables.service import TableService
from bot.workers.pool import Workers
from engine.errors import Refusal
from engine.games import find_game
from engine.review.verdicts import Verdict, judge

# The lowest priority that there is. A turn may therefore take long on a busy machine.
_NICENESS, _TURN_TIMEOUT_SECONDS = 19, 600
MAX_REVIEWS = 6


def judge_entry(game_id: str, start: Any, entry: Entry, own_turns: int) -> Verdict:
    """Judge a logged turn. This runs in the worker process, with no database."""
    tokens = entry.move.split()
    return judge(find_game(game_id), start, entry.seat or 0, tokens, entry.turn or 0, own_turns)


class Reviewer:
    """Judges each turn once, however often its review is asked for, and stores the verdict."""

    def __init__(self, tables: TableService) -> None:
        self._tables = tables
        self.workers = Workers(
            min(tables.config.painters, 1), _TURN_TIMEOUT_SECONDS, _NICENESS, keep_alive=False
        )
        self._tasks: dict[tuple[int, int], list[asyncio.Task[None]]] = {}
        """By game and person, a task for each turn of a review that is being made."""

    def start(self, review: Review, user_id: int) -> list[asyncio.Task[None]]:
        """Begin a review unless it is under way. Return a task for each unjudged turn."""
        key = (review.table.id, user_id)
        if key not in self._tasks:
            if len(self._tasks) >= MAX_REVIEWS:
                raise Refusal("Several reviews are being made now. Try again in a few minutes.")
            self._tasks[key] = [
                asyncio.create_task(self._judge(review, entry, user_id))
                for entry in review.unjudged
            ]
            # This also collects the errors of tasks that nobody is waiting for any more.
            finished = asyncio.gather(*self._tasks[key], return_exceptions=True)
            finished.add_done_callback(lambda _: self._tasks.pop(key))
        return self._tasks[key]

    async def _judge(self, review: Review, entry: Entry, user_id: int) -> None:
        table = review.table
        start = await self._tables.read(state_before, table, entry)
        verdict = await self.workers.run(judge_entry, table.game, start, entry, len(review.turns))
        await self._tables.write(lambda tx: verdicts.add(tx.sql, table.id, user_id, verdict))

    async def close(self) -> None:
        """Stop at once. A review goes on from its stored verdicts when it is next asked for."""
        tasks = [task for tasks in self._tasks.values() for task in tasks]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self.workers.close()
