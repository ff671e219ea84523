import os
import signal
import sys

import pytest

from tests.fake_discord.process import Bot
from tests.fake_discord.server import FakeDiscord


@pytest.fixture
async def discord():
    if sys.platform != "linux":
        pytest.skip("the fault tests need Linux's /proc")
    async with FakeDiscord() as fake:
        yield fake


@pytest.fixture
async def new_bot(discord, tmp_path):
    """Make bots that share a database. None may log a token or an error."""
    bots = []

    def make(*changes, **settings):
        """`changes` are `module:NAME=number`, and `settings` are environment variables."""
        defaults = {"CANOPY_PAINTERS": 1, "CANOPY_LOG_LEVEL": "DEBUG"}
        bots.append(Bot(discord, tmp_path, *changes, **defaults | settings))
        return bots[-1]

    yield make
    for bot in bots:
        if bot.process:
            for worker in bot.workers():
                os.kill(worker, signal.SIGCONT)
            await bot.kill()
        print(bot.log[-20_000:] if "Traceback" in bot.log else bot.log[-2000:])
    for bot in bots:
        assert "-secret" not in bot.log
        assert "Traceback" not in bot.log and " ERROR " not in bot.log


@pytest.fixture
async def bot(new_bot):
    return await new_bot().start()
