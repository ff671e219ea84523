"""The `canopy` command. A subcommand's module is imported only when it runs, to start quickly."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from bot import __version__
from engine.errors import Refusal
from engine.games import GAME_IDS


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("canopy", description="Nature board games on Discord.")
    parser.add_argument("--version", action="version", version=f"canopy {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, module: str, about: str) -> argparse.ArgumentParser:
        """Add a subcommand, which runs the function `name` in `bot.cli.<module>`."""
        added = commands.add_parser(name, help=about, description=about)
        added.set_defaults(module=module)
        return added

    game_help = f"one of {', '.join(GAME_IDS)}"
    command("run", "hosting", "connect to Discord with DISCORD_TOKEN and serve")
    demo = command("demo", "hosting", "try the bot in a browser, with no Discord account")
    demo.add_argument("--game", help=f"the first lobby's game: {game_help}")
    demo.add_argument("--port", type=int, help="the port on 127.0.0.1 (default: a free one)")
    doctor = command("doctor", "hosting", "check the configuration, database and fonts")
    doctor.add_argument(
        "--online",
        action="store_true",
        help="also ask Discord about the token, the install settings and the commands",
    )
    backup = command("backup", "hosting", "copy the database; safe while the bot runs")
    backup.add_argument("file", nargs="?", help="default: a dated file beside it")
    restore = command(
        "restore", "hosting", "replace the database with a backup; stop the bot first"
    )
    restore.add_argument("file", help="a file made by canopy backup")

    simulate = command("simulate", "playing", "play whole games between computer players")
    simulate.add_argument("game", metavar="GAME", help=game_help)
    simulate.add_argument(
        "--players", type=int, metavar="N", help="default: one for each agent, or 2"
    )
    simulate.add_argument(
        "--agents",
        default="random",
        metavar="A,B,...",
        help="random, greedy, easy, normal or hard, in seat order; one name fills every seat",
    )
    simulate.add_argument("--games", type=int, default=1, metavar="K")
    simulate.add_argument(
        "--seed", type=int, metavar="S", help="the first game's seed; then S + 1, ..."
    )
    simulate.add_argument("--set", action="append", default=[], metavar="OPTION=VALUE")
    simulate.add_argument("--values", metavar="FILE", help="override component values")
    simulate.add_argument("--records", type=Path, metavar="DIR", help="save each game's record")
    simulate.add_argument("--images", type=Path, metavar="DIR", help="save each turn's board")
    replay = command("replay", "playing", "play a game's record back")
    review = command("review", "reviewing", "find each seat's costliest turns in a game's record")
    for each in (replay, review):
        each.add_argument("record", metavar="RECORD", help="a JSON record, or - for standard input")
    replay.add_argument("--image", type=Path, metavar="FILE", help="save the final board")
    for each in (simulate, replay, review):
        each.add_argument("--json", action="store_true", help="print a line of JSON for each game")

    score = command("score", "scoring", "score a game played at a real table")
    score.add_argument("game", metavar="GAME")
    score.add_argument("rest", nargs=argparse.REMAINDER, help="see canopy score GAME --help")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a `canopy` command, by default from `sys.argv`, and return its exit code."""
    args = _parser().parse_args(arguments)
    try:
        getattr(import_module(f"bot.cli.{args.module}"), args.command)(args)
        sys.stdout.flush()
    except Refusal as refusal:
        print(f"canopy: {refusal}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The output was piped to a program that stopped reading, such as `head`. Discard the
        # rest, or Python would raise the same error when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0
