"""Every kind of picture that a game has, from the start of a `greedy` game to its end.

    python -m benchmarks.picture_samples hutan FOLDER

saves each one fitted into 360×360, the size at which a phone shows it.
"""

import argparse
import math
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from statistics import fmean

from PIL import Image, ImageChops, ImageOps, ImageStat

from engine.game import BOARD, PLAYER, AnyGame
from engine.games import find_game
from engine.run import Run
from engine.settings import make_setup, read_settings
from engine.simulate import turns
from renders import jobs
from renders.games import painter_of

PHONE_SIDE = 360
NAMES = ("Ana", "Benedict", "Chloe", "Dev")


def sample_pictures(
    game: AnyGame, players: int, seed: int, count: int, options: str = ""
) -> Iterator[tuple[str, Image.Image]]:
    """Yield named pictures: all those of `count` turns, and a panel of each kind of prompt."""
    setup = make_setup(game, players, seed, read_settings(game.settings, options))
    moves = [(run.seat, run.tokens) for run in turns(game, setup, ["greedy"] * players)]
    sampled = {(len(moves) - 1) * number // count for number in range(1, count + 1)}
    painter, names, state = painter_of(game.id), NAMES[:players], game.begin(setup)
    kinds: set[str] = set()
    for number, (seat, tokens) in enumerate(moves):
        run = Run(game, state, seat)
        for step, token in enumerate(tokens):
            run.reveal()
            prompt = run.prompt
            if (
                prompt
                and len(prompt.options) > 1
                and (number in sampled or prompt.kind not in kinds)
            ):
                kinds.add(prompt.kind)
                panel = painter.panel(game.view(state, seat), seat, prompt.bare(), names)
                yield f"{number:03}-panel-{step:02}-{prompt.kind}", panel
            run.follow([token])
        if number in sampled:
            yield (
                f"{number:03}-panel-confirm",
                painter.panel(game.view(state, seat), seat, None, names),
            )
        run.reveal()
        if number in sampled:
            private = {sheet.name for sheet in game.sheets if sheet.private}
            for sheet in (BOARD, PLAYER, *(sheet.name for sheet in game.sheets)):
                view = game.view(state, seat if sheet in private else None)
                yield f"{number:03}-{sheet}", painter.sheet(view, sheet, seat, names)
    yield "ending", jobs.ending_image(game.id, game.view(state, None), names)


def psnr(drawn: Image.Image, file: bytes) -> float:
    """Return the peak signal-to-noise ratio of a file against its image, in dB over RGB."""
    errors = ImageChops.difference(drawn, Image.open(BytesIO(file)).convert("RGB"))
    square = fmean(rms * rms for rms in ImageStat.Stat(errors).rms)
    return 10 * math.log10(255**2 / square) if square else math.inf


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", type=find_game)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--turns", type=int, default=2, help="how many turns to draw in full")
    parser.add_argument("--options", default="", help="lobby options, such as variant=advanced")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    for name, image in sample_pictures(
        args.game, args.players, args.seed, args.turns, args.options
    ):
        fitted = ImageOps.contain(image, (PHONE_SIDE, PHONE_SIDE), Image.Resampling.LANCZOS)
        fitted.save(args.folder / f"{name}.png")


if __name__ == "__main__":
    main()
