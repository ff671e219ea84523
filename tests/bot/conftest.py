import logging

import pytest
import simcord

from bot.chat.client import Canopy
from bot.config import Config, Shards
from bot.storage import maintenance
from engine.game import Effort
from engine.games import find_game
from tests.bot.driver import TableDriver
from tests.bot.server import Server


@pytest.fixture
def quick_hutan(monkeypatch):
    """Make Hutan's `hard` search little, so that a review takes a moment."""
    game = find_game("hutan")
    quick = Effort(steps=300, breadth=3, turn_steps=1_000)
    monkeypatch.setattr(game, "efforts", {**game.efforts, "hard": quick})


@pytest.fixture
def driver(tmp_path):
    maintenance.prepare(tmp_path / "canopy.db")
    driver = TableDriver(maintenance.connect(tmp_path / "canopy.db"))
    yield driver
    driver.sql.close()


@pytest.fixture
def config(tmp_path):
    return Config(tmp_path / "canopy.db", shards=Shards(1), painters=0, commands_per_minute=10**6)


@pytest.fixture
async def env(config):
    env = simcord.Env(Canopy(config), settle_timeout=120)
    await env.start()
    yield env
    await env.bot.close()
    await env.shutdown()
    env.raise_errors()


@pytest.fixture
async def server(env, config, caplog):
    server = Server(env, config)
    await env.settle()
    yield server
    server.check_discords_limits()
    errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert bool(errors) == server.expects_errors, [each.getMessage() for each in errors]
