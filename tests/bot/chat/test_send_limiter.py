from asyncio import Semaphore
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest

from bot.chat import limits
from bot.config import Shards


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0)

    async def sleep(delay):
        clock.now += delay

    monkeypatch.setattr(limits, "asyncio", SimpleNamespace(sleep=sleep, Semaphore=Semaphore))
    monkeypatch.setattr(limits, "monotonic", lambda: clock.now)
    return clock


@pytest.mark.parametrize(
    ("shards", "seconds"), [(Shards(), 10), (Shards(3, 1, 1), 30), (Shards(96, 0, 0), 960)]
)
async def test_a_process_keeps_to_its_share_of_48_requests_a_second(clock, shards, seconds):
    limiter = limits.SendLimiter(shards)
    assert limiter.has_room()
    for _ in range(480):
        async with limiter.slot():
            pass
    assert not limiter.has_room()
    async with limiter.slot():
        assert clock.now == pytest.approx(seconds)


async def test_a_slot_is_free_a_second_after_its_request_ends(clock):
    limiter = limits.SendLimiter(Shards())
    async with AsyncExitStack() as held_up:
        for _ in range(48):
            await held_up.enter_async_context(limiter.slot())
        clock.now = 5
        assert not limiter.has_room()
    async with limiter.slot():
        assert clock.now == 6
