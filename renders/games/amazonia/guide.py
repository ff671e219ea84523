"""The picture of how Life of the Amazonia is played."""

from PIL import Image

from renders.games.amazonia import pieces
from renders.games.amazonia.art import picture
from renders.kit.guide import Figure, figures, guide_page, side_by_side, stacked, title
from renders.kit.sprites import stamp

_RADIUS = 56


def _tokens(names: str, size: int = 76) -> Image.Image:
    return side_by_side(*(pieces.token(name, size) for name in names.split()))


def _pictures(names: str, size: int = 88) -> Image.Image:
    return side_by_side(*(picture(name, size) for name in names.split()))


def _buys(token: str, goods: Image.Image) -> Image.Image:
    return stacked(side_by_side(_tokens(token), "↓"), goods)


def _on(terrain: str, life: str) -> Image.Image:
    """Draw a Life on its hex."""
    ground = pieces.ground(terrain, _RADIUS, textured=False).copy()
    stamp(ground, pieces.life(life, _RADIUS), (ground.width / 2, ground.height / 2))
    return ground


def draw_guide() -> Image.Image:
    bag = picture("bag", 100)
    hand = stacked(_tokens("1c 1l 1w", 58), _tokens("2c 2f", 58))
    jungle = stacked(
        _on("F", "tree"), side_by_side(_on("F", "woodpecker"), _on("R", "flower"), gap=-2), gap=-32
    )
    return guide_page(
        [
            title("Each turn, buy as much as your tokens pay for"),
            figures(
                Figure(_buys("2c", _tokens("3f 3l", 84)), "Currency buys better tokens"),
                Figure(_buys("2l", _pictures("tile tree")), "Leaf buys tiles and Trees"),
                Figure(_buys("2w", _pictures("flower scenery")), "Water buys Flowers, cards"),
                Figure(_buys("2f", _pictures("frog jaguar")), "Fruit buys Animals"),
            ),
            title("Then"),
            figures(
                Figure(jungle, "Place each on its own terrain"),
                Figure(
                    side_by_side(picture("boat", 110), "→", bag),
                    "Spent and new tokens come round again",
                ),
                Figure(side_by_side(picture("bag", 76), hand), "Draw 5 tokens for your next turn"),
            ),
            title("What scores, when five species have run out"),
            figures(
                Figure(
                    side_by_side(_on("R", "frog"), _on("R", "flower"), gap=-2),
                    "Animals, as their cards say",
                ),
                Figure(picture("scenery", 130), "Up to four Scenery cards"),
                Figure(
                    stacked(_pictures("tile tree", 80), _pictures("flower storage", 80)),
                    "Your steps up the tracks",
                ),
                Figure(picture("seed", 110), "Each unspent Seed", "+1"),
            ),
        ]
    )
