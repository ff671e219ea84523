"""The picture of how Wondrous Creatures is played."""

from PIL import Image

from engine.games.wondrous.components.constants import NET_HABITAT
from renders.games.wondrous import art
from renders.games.wondrous.characters import BEAST_ART
from renders.kit.guide import Figure, figures, guide_page, side_by_side, stacked, title
from renders.kit.sprites import emoji, plate, stamp, trimmed
from renders.kit.theme import INK

_HEX = 84
_FRUIT, _CORAL, _FLOWER = range(3)
_BIRD = 2


def _habitat(kind: int) -> Image.Image:
    ground = trimmed(art.hexagon(_HEX, art.HABITAT_COLOURS[kind]))
    stamp(ground, art.food(kind, _HEX * 2 // 3), (ground.width / 2, ground.height / 2))
    return ground


def _placed_crew() -> Image.Image:
    """Draw a crew member on two hexes, below three habitats."""
    habitats = side_by_side(*map(_habitat, (_FRUIT, _CORAL, _FLOWER)), gap=0)
    image = stacked(habitats, art.crew_base(_HEX, 0, 0), gap=-6)
    stamp(image, art.explorer(70, 0, captain=False), (image.width / 2, image.height - 38))
    return image


def _creature() -> Image.Image:
    """Draw a card with a species and its VP."""
    image = Image.new("RGBA", (110, 140))
    plate(image, (0, 0, 110, 140), art.HABITAT_COLOURS[_FRUIT], 12, INK, 3)
    stamp(image, emoji("🦊", 78), (55, 88))
    art.points_disc(image, (80, 29), 3, 21)
    return image


def draw_guide() -> Image.Image:
    crew, net = art.explorer(76, 0, captain=False), art.food(NET_HABITAT, 96)
    egg, icon, beast = art.egg(_BIRD, 62), art.species_badge(_BIRD, 62), BEAST_ART["cuatlui"]
    cost = stacked(art.food(_FRUIT, 60), art.food(_CORAL, 60))
    trophy = emoji("🏆", 100)
    eggs = stacked(side_by_side(egg, egg, gap=0), side_by_side(egg, egg, gap=0))
    return guide_page(
        [
            title("Each turn, take one of five actions"),
            figures(
                Figure(_placed_crew(), "Place crew for eggs, resources and cards"),
                Figure(side_by_side(cost, "→", _creature()), "Pay resources to play 1 or 2 cards"),
                Figure(
                    side_by_side(stacked(side_by_side(icon, icon), egg), "→", trophy),
                    "Claim an achievement with icons and eggs",
                ),
            ),
            figures(
                Figure(
                    stacked(side_by_side(crew, crew, crew), emoji("⛺", 90)),
                    "All 3 crew out? Recharge them",
                ),
                Figure(side_by_side(eggs, "→", emoji(beast, 110)), "Hatch 4 eggs to gain a Beast"),
                Figure(side_by_side(net, emoji("⚡", 90)), "Nets and energy are free extras"),
            ),
            title("What scores, when the trophies have run out"),
            figures(
                Figure(_creature(), "Cards, and VP won in play"),
                Figure(emoji("🏅", 120), "Achievements claimed"),
                Figure(trophy, "Each trophy", "+3"),
                Figure(emoji(beast, 120), "Awake Beast: its species", "+1 each"),
            ),
        ]
    )
