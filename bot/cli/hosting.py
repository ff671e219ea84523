"""`canopy run`, `demo`, `doctor`, `backup` and `restore`."""

import asyncio
import logging
import os
import re
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.config import Config, load_config
from bot.storage import maintenance
from engine.errors import BadSetting, Refusal
from engine.game import BOARD
from engine.games import all_games, find_game
from engine.kit.phrases import counted
from engine.settings import make_setup
from renders import jobs

# An interaction's token is part of the URLs that discord.py and aiohttp may log.
_TOKEN_IN_URL = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")


class _TokenHidingFormatter(logging.Formatter):
    """Keeps the bot's token and interactions' tokens out of the log."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = _TOKEN_IN_URL.sub(r"\1<token>", super().format(record))
        return line.replace(self._token, "<token>") if self._token else line


def _start_logging(level: str, token: str = "") -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_TokenHidingFormatter(token))
    # Only our own loggers go down to DEBUG. At that level discord.py prints whole payloads.
    logging.basicConfig(level="INFO" if level == "DEBUG" else level, handlers=[handler])
    logging.getLogger("bot").setLevel(level)


def _check_token(config: Config) -> str:
    """Refuse a missing or malformed token. Return what `doctor` says of a plausible one."""
    if not config.token:
        raise BadSetting(
            "DISCORD_TOKEN is not set. Copy .env.example to .env and put your bot's token in it "
            "(see docs/hosting.md), or try `canopy demo`, which needs none."
        )
    if not re.fullmatch(r"[!-~]+", config.token):
        raise BadSetting("DISCORD_TOKEN holds a space or an odd character. Copy the token again.")
    return "set; --online asks Discord whether it is right"


def run(_: Namespace) -> None:
    from bot.chat.launch import run_bot

    config = load_config()
    _check_token(config)
    _start_logging(config.log_level, config.token)
    if warning := maintenance.wal_race_warning(config.shards):
        logging.getLogger(__name__).warning(warning)
    with maintenance.lock_shards(config.database, config.shards):
        asyncio.run(run_bot(config))


def demo(args: Namespace) -> None:
    if not find_spec("simcord"):
        raise Refusal('The demo needs its extra: run `pip install ".[demo]"` in the checkout.')
    from bot.chat.demo import run_demo

    if args.port is not None and not 0 <= args.port <= 65535:
        raise BadSetting("--port must be from 0 to 65535.")
    # Default to a game with a daily solo, since that is the quickest to learn alone.
    game = (
        find_game(args.game) if args.game else max(all_games(), key=lambda g: g.daily is not None)
    )
    _start_logging("WARNING")
    with TemporaryDirectory(prefix="canopy-demo-") as folder:
        asyncio.run(run_demo(Path(folder) / "demo.db", game.id, args.port))


def _check_pictures(config: Config) -> str:
    for game in all_games():
        players = game.players[-1]
        state = game.begin(make_setup(game, players, 0, {}, config.overrides.get(game.id)))
        try:
            jobs.sheet(game.id, game.view(state, None), [["Canopy"]] * players, BOARD, 0)
        except (OSError, ImportError) as error:
            raise Refusal(f"{game.title} can't be drawn ({error}). Reinstall Canopy.") from None
    return f"drew {', '.join(game.title for game in all_games())}"


def _checks(config: Config, *, online: bool) -> Iterator[tuple[str, Callable[[], str]]]:
    """Yield each check's name, and a function that says what it found or raises a refusal."""
    yield "database", lambda: maintenance.check_integrity(config.database)
    yield "fonts", lambda: _check_pictures(config)
    if not online:
        yield "token", lambda: _check_token(config)
        return
    from bot.chat.online_checks import Application, fetch_application

    application: Application | None = None

    def log_in() -> str:
        nonlocal application
        _check_token(config)
        application = asyncio.run(fetch_application(config.token))
        return f"Discord accepts it, for {application.info.name}"

    yield "token", log_in
    if application:
        yield "install settings", application.check_install_settings
        yield "commands", application.check_commands


def doctor(args: Namespace) -> None:
    config = load_config()
    print(f"ok    settings: read; values overridden for {', '.join(config.overrides) or 'no game'}")
    if warning := maintenance.wal_race_warning(config.shards):
        print(f"warn  shards: {warning}")
    failed = []
    for name, check in _checks(config, online=args.online):
        try:
            print(f"ok    {name}: {check()}")
        except Refusal as refusal:
            print(f"FAIL  {name}: {refusal}")
            failed.append(name)
    if failed:
        raise Refusal(f"Mend the {' and the '.join(failed)}, then run this again.")


def backup(args: Namespace) -> None:
    database = load_config().database
    dated = f"{database.name}.{datetime.now(UTC):%Y%m%dT%H%M%SZ}.backup"
    target = Path(args.file or database.parent)
    if args.file and args.file.endswith(("/", os.sep)) and not target.is_dir():
        raise Refusal(f"There is no folder {target}. Make it first, or name a file.")
    target = target / dated if target.is_dir() else target
    maintenance.back_up(database, target)
    print(target)


def restore(args: Namespace) -> None:
    from bot.tables.restoring import restore_backup

    games, replaced = restore_backup(load_config(), Path(args.file).expanduser(), time.time())
    print(f"Restored, with {counted(games, 'game')} going. Start the bot to post their boards.")
    if replaced:
        print(f"The database that was there is now {replaced}")
