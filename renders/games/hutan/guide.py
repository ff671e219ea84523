"""The picture of how Hutan is played."""

from PIL import Image

from engine.games.hutan.components import (
    ANIMAL_POINTS,
    AREA_POINTS,
    BLUE,
    RED,
    YELLOW,
)
from engine.games.hutan.grid import space_at
from renders.games.hutan import art
from renders.games.hutan.forest import COMPLETED, GRASS, MIXED, land_tile
from renders.games.hutan.shared_pieces import card_face
from renders.kit.guide import Figure, figures, guide_page, side_by_side, stacked, title
from renders.kit.sprites import stamp
from renders.kit.theme import PAPER

_CELL = 92


def _area(ground: str, *pieces: Image.Image | None) -> Image.Image:
    """Draw an Area that is one row of spaces."""
    spaces = [space_at(0, column) for column in range(len(pieces))]
    tiles = [land_tile(sum(spaces), space, ground, _CELL).copy() for space in spaces]
    for tile, piece in zip(tiles, pieces, strict=True):
        if piece:
            stamp(tile, piece, (_CELL / 2, _CELL / 2))
    return side_by_side(*tiles, gap=0)


def draw_guide() -> Image.Image:
    red, blue, yellow = (art.flower(colour, 64) for colour in (RED, BLUE, YELLOW))
    tree, animal = art.tree(RED, 80), art.animal(RED, 82)
    least, most = AREA_POINTS[2], AREA_POINTS[5]
    planted = stacked(_area(GRASS, None, red, None), _area(GRASS, None, blue, None), gap=0)
    return guide_page(
        [
            title("Each turn"),
            figures(
                Figure(card_face("rb", 210, 130, PAPER), "Take one card"),
                Figure(planted, "Plant all its Flowers, side by side"),
                Figure(
                    side_by_side(red, "+", red, "→", tree, gap=2),
                    "One colour twice on a space: a Tree",
                ),
            ),
            title("What scores"),
            figures(
                Figure(
                    _area(COMPLETED, red, red, red),
                    "An Area filled with one colour",
                    f"+{least} to +{most}",
                ),
                Figure(art.tree(RED, 120), "Each Tree", "+2"),
                Figure(
                    _area(COMPLETED, tree, tree, animal),
                    "All Trees? The last may be an Animal",
                    f"+{ANIMAL_POINTS[2]} to +{ANIMAL_POINTS[5]}",
                ),
            ),
            title("Finish the Areas that you start"),
            figures(
                Figure(_area(GRASS, blue, blue, None), "Left unfinished", f"−{least} to −{most}"),
                Figure(_area(MIXED, blue, yellow, blue), "Mixed colours", f"−{least} to −{most}"),
                Figure(_area(GRASS, None, None, None), "Untouched", "0"),
            ),
        ]
    )
