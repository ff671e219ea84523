"""`canopy score`: a score pad for people at a real table."""

import json
from argparse import ArgumentParser, Namespace

from bot.files import read_text
from engine.errors import BadSetting
from engine.games import all_games, find_game


def score(args: Namespace) -> None:
    game = find_game(args.game)
    pad = game.score_pad
    if pad is None:
        with_pads = ", ".join(each.id for each in all_games() if each.score_pad)
        raise BadSetting(f"{game.title} has no score pad. These do: {with_pads}.")
    parser = ArgumentParser(f"canopy score {game.id}", description=pad.about)
    parser.add_argument("file", metavar="FILE", help="- for standard input")
    for name, about, required in pad.flags:
        parser.add_argument(f"--{name}", help=about, required=required)
    parser.add_argument("--json", action="store_true", help="print JSON")
    given = vars(parser.parse_args(args.rest))
    flags = {name: given[name] for name, _, _ in pad.flags if given[name] is not None}
    as_json, result = pad.score(read_text(given["file"]), flags)
    if given["json"]:
        print(json.dumps(as_json))
        return
    rows = [*result.lines, ("Total", result.total)]
    width = max(len(name) for name, _ in rows)
    for name, points in rows:
        print(f"{name:<{width}} {points:>4}")
