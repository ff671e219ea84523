"""Which process draws each picture."""

import asyncio
import os

import pytest

from bot.workers.painters import RECENT_PICTURES, Painters
from engine.games import GAME_IDS


def process_id(game_id):
    return os.getpid()


@pytest.fixture
async def painters():
    painters = Painters(2, timeout=120, niceness=0)
    yield painters
    await painters.close()


async def drawn_by(painters, game_ids):
    return await asyncio.gather(*(painters.run(process_id, game_id) for game_id in game_ids))


async def test_while_every_title_is_played_each_keeps_to_one_painter(painters):
    game_ids = [*GAME_IDS, "hutan", "hutan", "hutan"] * 10
    pids = await drawn_by(painters, game_ids)
    assert len(set(pids)) == 2
    assert len(set(zip(game_ids, pids, strict=True))) == len(GAME_IDS)


async def test_every_painter_serves_a_host_that_plays_one_title(painters):
    await drawn_by(painters, ["hutan"] * RECENT_PICTURES)
    first, second = await drawn_by(painters, ["hutan"] * 2)
    assert first != second


async def test_a_spare_painter_is_not_used_while_the_titles_own_is_free(painters):
    pids = {await painters.run(process_id, "hutan") for _ in range(2 * RECENT_PICTURES)}
    assert len(pids) == 1
