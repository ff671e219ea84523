import pytest

from tests.seeds import restart_seeds


@pytest.fixture(autouse=True)
def fixed_seeds():
    restart_seeds()


def pytest_addoption(parser):
    parser.addoption(
        "--whole-games", action="store_true", help="play the long games to their end on simcord"
    )
    parser.addoption("--kills", type=int, default=3, help="how often to kill -9 the bot in play")
