"""The host's settings, from the environment and `.env`."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from io import StringIO
from ipaddress import ip_address
from pathlib import Path
from typing import Any

from dotenv.parser import parse_stream

from bot.files import read_text
from engine.errors import BadFile, BadSetting, quote
from engine.game import AnyGame
from engine.games import GAME_IDS, find_game
from engine.kit.values import read_overrides


@dataclass(frozen=True)
class Shards:
    """The gateway shards that this process serves: `first` to `last`, out of `count`.

    With no `count`, Discord chooses how many there are and this process serves them all.
    """

    count: int | None = None
    first: int = 0
    last: int = 0

    @property
    def split(self) -> bool:
        """Whether some shards are left to other processes."""
        return self.count is not None and self.last - self.first + 1 < self.count

    def overlaps(self, other: "Shards") -> bool:
        """Tell whether both could serve the same Discord server."""
        if self.count is None or self.count != other.count:
            return True
        return self.first <= other.last and other.first <= self.last


@dataclass(frozen=True)
class Config:
    """The settings. docs/hosting.md says what each means."""

    database: Path = Path("canopy.db")
    token: str = field(default="", repr=False)
    shards: Shards = Shards()
    painters: int = 2
    """Drawing processes. With 0, drawing and thinking use threads."""
    health_port: int | None = None
    log_level: str = "INFO"
    games_per_server: int = 500
    commands_per_minute: int = 120
    overrides: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """Component values by game id."""
    health_host: str = "127.0.0.1"


# Each whole-number variable's field in `Config`, and its lowest and highest values.
_NUMBERS = {
    "CANOPY_PAINTERS": ("painters", 0, 64),
    "CANOPY_HEALTH_PORT": ("health_port", 1, 65535),
    "CANOPY_GAMES_PER_SERVER": ("games_per_server", 1, 1_000_000),
    "CANOPY_COMMANDS_PER_MINUTE": ("commands_per_minute", 1, 1_000_000),
}
_OVERRIDE_FILES = {f"CANOPY_{game_id.upper()}_VALUES": game_id for game_id in GAME_IDS}
_NAMES = [
    *("DISCORD_TOKEN", "CANOPY_DATABASE", "CANOPY_LOG_LEVEL", "CANOPY_SHARD_COUNT"),
    *("CANOPY_SHARDS", "CANOPY_HEALTH_HOST", *_NUMBERS, *_OVERRIDE_FILES),
]
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")


def load_config(environ: Mapping[str, str] = os.environ, dotenv: Path = Path(".env")) -> Config:
    """Read and check the settings. The environment wins over `.env`; empty means unset."""
    given = _read_dotenv(dotenv) if dotenv.is_file() else {}
    given |= {name: environ[name].strip() for name in _NAMES if environ.get(name, "").strip()}
    level = given.get("CANOPY_LOG_LEVEL", "INFO").upper()
    if level not in _LOG_LEVELS:
        raise BadSetting(f"CANOPY_LOG_LEVEL must be one of {', '.join(_LOG_LEVELS)}.")
    numbers: dict[str, Any] = {
        key: _number(name, given[name], low, high)
        for name, (key, low, high) in _NUMBERS.items()
        if name in given
    }
    return Config(
        database=Path(os.path.expanduser(given.get("CANOPY_DATABASE", "canopy.db"))),  # noqa: PTH111
        token=given.get("DISCORD_TOKEN", "").strip("\"'“”‘’").removeprefix("Bot "),
        shards=_shards(given.get("CANOPY_SHARD_COUNT"), given.get("CANOPY_SHARDS")),
        health_host=_address(given.get("CANOPY_HEALTH_HOST", Config.health_host)),
        log_level=level,
        overrides={
            game_id: load_overrides(find_game(game_id), given[name])
            for name, game_id in _OVERRIDE_FILES.items()
            if name in given
        },
        **numbers,
    )


def load_overrides(game: AnyGame, path: str) -> dict[str, Any]:
    """Read and check a host's file of component values."""
    text = read_text(path)
    try:
        overrides = read_overrides(text)
        game.values(overrides)
    except BadFile as error:
        raise BadFile(f"{path}: {error}") from None
    return overrides


def _read_dotenv(path: Path) -> dict[str, str]:
    given = {}
    # Refusals give the line's number and never its text, which may be the token.
    for line in parse_stream(StringIO(read_text(path).replace("\xa0", " "))):
        text = line.original.string
        number = line.original.line + text[: len(text) - len(text.lstrip())].count("\n")
        if line.error or (line.key and line.value is None):
            raise BadFile(f"{path}, line {number}: write it as NAME=value, or start it with #.")
        name = (line.key or "").upper()
        if name.startswith("CANOPY_") and name not in _NAMES:
            guess = get_close_matches(name, _NAMES, 1, 0)[0]
            raise BadFile(f"{path}, line {number}: there is no such setting. Is it {guess}?")
        if line.value and line.value.strip():
            given[name] = line.value.strip()
    return given


def _number(name: str, text: str, low: int, high: int) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or not low <= int(text) <= high:
        raise BadSetting(
            f"{name} must be a whole number from {low} to {high}, not {quote(text, 9)}."
        )
    return int(text)


def _address(text: str) -> str:
    try:
        return str(ip_address(text))
    except ValueError:
        raise BadSetting(
            f"CANOPY_HEALTH_HOST must be an IP address, such as 127.0.0.1, not {quote(text)}."
        ) from None


def _shards(count_text: str | None, range_text: str | None) -> Shards:
    if count_text is None:
        if range_text:
            raise BadSetting("CANOPY_SHARDS needs CANOPY_SHARD_COUNT, the number of shards in all.")
        return Shards()
    count = _number("CANOPY_SHARD_COUNT", count_text, 1, 10_000)
    low, _, high = (range_text or f"0-{count - 1}").replace("–", "-").partition("-")
    first = _number("The start of CANOPY_SHARDS", low.strip(), 0, count - 1)
    last = _number("The end of CANOPY_SHARDS", (high or low).strip(), first, count - 1)
    return Shards(count, first, last)
