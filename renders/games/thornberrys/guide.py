"""The picture of how The Wild Thornberrys Game is played."""

from PIL import Image

from engine.games.thornberrys.animals import ANIMALS
from engine.games.thornberrys.board import COMPASS, REWARD_POINTS
from renders.games.thornberrys import art
from renders.games.thornberrys.printed_map import SEA
from renders.kit.guide import Figure, figures, guide_page, side_by_side, stacked, title
from renders.kit.sprites import emoji, plate, stamp
from renders.kit.theme import INK, mix

_CELL = 86
_LION = [animal.key for animal in ANIMALS].index("lion")


def _three_steps() -> Image.Image:
    """Draw a mover's path to an animal, round a corner."""
    image = Image.new("RGBA", (3 * _CELL, 2 * _CELL))
    for left in range(0, image.width, _CELL):
        for top in range(0, image.height, _CELL):
            box = (left, top, left + _CELL, top + _CELL)
            plate(image, box, SEA, 6, mix(SEA, INK, 0.3), 2)
    for across, down in ((1.1, 1.5), (1.5, 1.5), (1.5, 1), (1.5, 0.5), (1.85, 0.5)):
        art.footprint(image, (across * _CELL, down * _CELL), 9, 0)
    stamp(image, art.mover(0, "A", 76), (_CELL / 2, _CELL * 1.5))
    stamp(image, art.photo(_LION, 78), (_CELL * 2.5, _CELL / 2))
    return image


def draw_guide() -> Image.Image:
    mover, compass_card = art.mover(0, "A", 84), art.compass_card(130)
    album = stacked(
        *(side_by_side(*(art.photo(n, 80) for n in row)) for row in ((0, 4, 8), (12, 15, 18)))
    )
    return guide_page(
        [
            title("Each turn"),
            figures(
                Figure(art.die(3, 140), "The die is rolled for you"),
                Figure(_three_steps(), "Move up to that many steps"),
                Figure(
                    side_by_side(art.die(COMPASS, 100), "→", compass_card),
                    "Rolled a compass? Draw a card",
                ),
            ),
            title("Where you stop"),
            figures(
                Figure(
                    side_by_side(emoji("📷", 90), "→", art.photo(_LION, 110)),
                    "On an animal: take its photo",
                    "+1",
                ),
                Figure(
                    side_by_side(art.compass(100), "→", compass_card), "On a compass: draw a card"
                ),
                Figure(
                    side_by_side(mover, emoji("🚫", 64), art.mover(1, "B", 84)),
                    "Go around other movers",
                ),
            ),
            title("The end"),
            figures(
                Figure(album, f"When all {len(ANIMALS)} photos are taken…"),
                Figure(
                    side_by_side(mover, "→", art.home(110)),
                    "…race to be first Home",
                    f"+{REWARD_POINTS}",
                ),
                Figure(emoji("🏆", 130), "The most points wins"),
            ),
        ]
    )
