"""Choose the 255 colours of a game's pictures, and save them beside its painter.

Run it after changing a painter's colours or art. It draws other games than the tests do.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from PIL import Image

from benchmarks.picture_samples import sample_pictures
from engine.games import GAME_IDS, find_game
from renders.games import PALETTE_FILE

_SEED = 1_000_003
_COLOURS = 255
# This many are kept exactly, since a large flat area shows even a small error.
_EXACT_COLOURS = 80
# Taking every third pixel keeps true colours, which averaging would blend.
_PIXEL_STEP = 3


def _flat_colours(samples: Sequence[Image.Image]) -> list[int]:
    """Return the colours that fill most of any one picture, as r, g, b, r, g, b and so on."""
    shares: dict[bytes, float] = {}
    for sample in samples:
        pixels, area = sample.tobytes(), sample.width * sample.height
        counts = Counter(pixels[index : index + 3] for index in range(0, len(pixels), 3))
        for colour, count in counts.most_common(_EXACT_COLOURS):
            shares[colour] = max(shares.get(colour, 0), count / area)
    return list(b"".join(sorted(shares, key=shares.__getitem__, reverse=True)[:_EXACT_COLOURS]))


def make_palette(game_id: str, turns: int) -> Image.Image:
    """Return a one-pixel image whose palette suits a game's pictures."""
    game = find_game(game_id)
    samples = [
        picture.resize(
            (picture.width // _PIXEL_STEP, picture.height // _PIXEL_STEP), Image.Resampling.NEAREST
        )
        for players in (game.players[0], game.players[-1])
        for _, picture in sample_pictures(game, players, _SEED + players, turns)
    ]
    pixels = b"".join(sample.tobytes() for sample in samples)
    strip = Image.frombytes("RGB", (len(pixels) // 3, 1), pixels)
    blends = strip.quantize(_COLOURS - _EXACT_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=100)
    palette = Image.new("P", (1, 1))
    palette.putpalette([*_flat_colours(samples), *(blends.getpalette() or [])])
    return palette


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAME_IDS)
    parser.add_argument("--turns", type=int, default=6, help="how many turns of a game to draw")
    parser.add_argument("--into", type=Path, help="a folder to save in, instead of the package")
    args = parser.parse_args()
    for game_id in args.games:
        path = (args.into or Path(str(files(f"renders.games.{game_id}")))) / PALETTE_FILE
        make_palette(game_id, args.turns).save(path)
        print(path)


if __name__ == "__main__":
    main()
