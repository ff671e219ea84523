"""The games. Each package here is one game: its name is the id, and it exports `GAME`."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from engine.errors import BadSetting, quote
from engine.game import AnyGame
from engine.notation import spelling

GAME_IDS = tuple(module.name for module in iter_modules(__path__) if module.ispkg)


@cache
def _load(game_id: str) -> AnyGame:
    game: AnyGame = import_module(f"{__name__}.{game_id}").GAME
    return game


def all_games() -> list[AnyGame]:
    """Return every game."""
    return [_load(game_id) for game_id in GAME_IDS]


def find_game(name: str) -> AnyGame:
    """Return the game with this id or title."""
    if name in GAME_IDS:
        return _load(name)
    for game in all_games():
        if spelling(name[:100]) in (game.id, spelling(game.title)):
            return game
    raise BadSetting(f"There is no game {quote(name)}. The games are: {', '.join(GAME_IDS)}.")
