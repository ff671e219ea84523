"""Deal the same games in every run. `python -m tests.seeds COMMAND` runs `canopy` that way."""

from itertools import count
from types import SimpleNamespace

from bot.cli import main
from bot.tables import lobby


def restart_seeds():
    """Make the next seeds in this process 1, 2, 3 and so on."""
    seeds = count(1)
    lobby.secrets = SimpleNamespace(randbelow=lambda _: next(seeds))


if __name__ == "__main__":
    restart_seeds()
    raise SystemExit(main())
