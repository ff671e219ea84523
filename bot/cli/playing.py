"""`canopy simulate` and `canopy replay`."""

import json
import secrets
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image
from tqdm import tqdm

from bot.config import load_overrides
from bot.files import read_text
from engine import record as records
from engine.agents import check_agent
from engine.errors import BadFile, BadSetting
from engine.game import BOARD, AnyGame, Setup
from engine.games import find_game
from engine.settings import make_setup, player_counts, read_settings
from engine.simulate import turns
from renders import jobs


@contextmanager
def _writing(path: Path) -> Iterator[Path]:
    """Make a file's folder, and turn a failure to write it into a one-line refusal."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield path
    except (OSError, ValueError) as error:
        raise BadFile(f"Can't write {path}: {getattr(error, 'strerror', None) or error}.") from None


def _save_board(game: AnyGame, state: Any, players: int, path: Path) -> None:
    names = [[f"Player {seat + 1}"] for seat in range(players)]
    picture = jobs.sheet(game.id, game.view(state, None), names, BOARD, 0)
    with _writing(path):
        if path.suffix.lower() in ("", ".png"):
            path.write_bytes(picture)
        else:
            Image.open(BytesIO(picture)).convert("RGB").save(path)


def _result(game: AnyGame, setup: Setup, state: Any, turn_count: int, as_json: bool) -> str:
    view = game.view(state, None)
    scores, outcome = [score.total for score in game.scores(view)], game.outcome(view)
    result = {
        "seed": setup.seed,
        "scores": scores,
        "placings": outcome.placings,
        "turns": turn_count,
    }
    if as_json:
        return json.dumps(result)
    points, places = (" ".join(map(str, figures)) for figures in (scores, outcome.placings))
    return f"seed {setup.seed}: scores {points}, placings {places}, {turn_count} turns"


def simulate(args: Namespace) -> None:
    game = find_game(args.game)
    chosen = read_settings(game.settings, " ".join(args.set))
    agents = [check_agent(name) for name in args.agents.split(",")]
    players = args.players
    if players is None:
        counts = player_counts(game, chosen)
        usual = 2 if 2 in counts else counts[0]
        players = len(agents) if len(agents) > 1 else usual
    if len(agents) not in (1, players):
        raise BadSetting(f"{len(agents)} agents can't fill {players} seats. Name one, or one each.")
    if args.games < 1:
        raise BadSetting("--games must be 1 or more.")
    first = secrets.randbelow(10**9) if args.seed is None else args.seed
    if not 0 <= first <= records.MAX_SEED - args.games + 1:
        raise BadSetting(f"--seed must be from 0 to {records.MAX_SEED - args.games + 1}.")
    overrides = load_overrides(game, args.values) if args.values else None
    # Refuse a bad set-up before the progress bar appears.
    make_setup(game, players, first, chosen, overrides)
    for seed in tqdm(range(first, first + args.games), unit="game", leave=False, disable=None):
        setup = make_setup(game, players, seed, chosen, overrides)
        played = []
        for run in turns(game, setup, agents * (players // len(agents))):
            played.append(records.Turn(run.seat, " ".join(run.tokens)))
            if args.images:
                name = f"{game.id}-{seed}-{len(played):03}.png"
                _save_board(game, run.state, players, args.images / name)
        if args.records:
            with _writing(args.records / f"{game.id}-{seed}.json") as path:
                path.write_bytes(records.write_record(records.make_record(game, setup, played)))
        tqdm.write(_result(game, setup, run.state, len(played), args.json))


def replay(args: Namespace) -> None:
    record = records.read_record(read_text(args.record))
    game, setup = records.setup_of(record)
    *_, state = records.replay(record)
    records.require_over(game, state, record)
    if args.image:
        _save_board(game, state, setup.players, args.image)
    print(_result(game, setup, state, len(record.turns), args.json))
