"""The `canopy` command. Workers import this too, so each subcommand imports what it needs."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from engine.errors import Refusal
from engine.games import GAME_IDS


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("canopy", description="Nature board games on Discord.")
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, module: str, about: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=about, description=about)
        added.set_defaults(module=module)
        return added

    game_help = f"one of {', '.join(GAME_IDS)}"
    command("run", "hosting", "connect to Discord with DISCORD_TOKEN and serve")
    demo = command("demo", "hosting", "try the bot in a browser, with no Discord account")
    demo.add_argument("--game", help=f"the first lobby's game: {game_help}")
    demo.add_argument("--port", type=int, help="the port on 127.0.0.1 (default: a free one)")
    command("doctor", "hosting", "check the configuration, database and fonts, offline")
    backup = command("backup", "hosting", "copy the database; safe while the bot runs")
    backup.add_argument("file", nargs="?", help="default: a dated file beside it")

    simulate = command("simulate", "playing", "play whole games between computer players")
    simulate.add_argument("game", metavar="GAME", help=game_help)
    simulate.add_argument("--players", type=int, metavar="N", help="default: one an agent, or 2")
    simulate.add_argument(
        "--agents",
        default="random",
        metavar="A,B,...",
        help="random, greedy, easy, normal or hard, in seat order; one name fills every seat",
    )
    simulate.add_argument("--games", type=int, default=1, metavar="K")
    simulate.add_argument("--seed", type=int, metavar="S", help="game k, from 0, uses S + k")
    simulate.add_argument("--set", action="append", default=[], metavar="OPTION=VALUE")
    simulate.add_argument("--values", metavar="FILE", help="override component values")
    simulate.add_argument("--records", type=Path, metavar="DIR", help="save each game's record")
    simulate.add_argument("--images", type=Path, metavar="DIR", help="save each turn's board")
    replay = command("replay", "playing", "play a game's record back")
    replay.add_argument("record", metavar="RECORD", help="a JSON record, or - for standard input")
    replay.add_argument("--image", type=Path, metavar="FILE", help="save the final board")
    for each in (simulate, replay):
        each.add_argument("--json", action="store_true", help="print a line of JSON a game")

    score = command("score", "scoring", "score a game played at a real table")
    score.add_argument("game", metavar="GAME")
    score.add_argument("rest", nargs=argparse.REMAINDER, help="see canopy score GAME --help")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(arguments)
    try:
        getattr(import_module(f"bot.cli.{args.module}"), args.command)(args)
        sys.stdout.flush()
    except Refusal as refusal:
        print(f"canopy: {refusal}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0
