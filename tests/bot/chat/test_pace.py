from types import SimpleNamespace

import pytest

from bot.chat import limits
from bot.config import Shards


@pytest.mark.parametrize(
    ("shards", "seconds"), [(Shards(), 10), (Shards(3, 1, 1), 30), (Shards(90, 0, 0), 900)]
)
async def test_a_process_keeps_to_its_share_of_45_requests_a_second(monkeypatch, shards, seconds):
    clock = SimpleNamespace(now=0)

    async def sleep(delay):
        clock.now += delay

    monkeypatch.setattr(limits, "asyncio", SimpleNamespace(sleep=sleep))
    monkeypatch.setattr(limits, "monotonic", lambda: clock.now)
    pace = limits.Pace(shards)
    assert pace.has_room()
    for _ in range(450):
        await pace.take()
    assert not pace.has_room()
    await pace.take()
    assert clock.now == pytest.approx(seconds)
