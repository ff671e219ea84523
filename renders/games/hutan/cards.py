"""Cards alone, for `/rules`. An Ecosystem card is drawn with a forest in which it scores."""

from PIL import Image

from engine.games.hutan import GAME
from engine.games.hutan.components import BLUE, GREY, RED, WHITE, YELLOW
from engine.games.hutan.ecosystems import AREA_CARDS, ECOSYSTEMS, TREE_CARDS
from engine.games.hutan.forest import Forest
from engine.games.hutan.grid import SPACES
from engine.kit.masks import Mask
from engine.kit.phrases import counted
from engine.settings import make_setup
from renders.games.hutan.forest import ForestPicture
from renders.games.hutan.shared_pieces import card_face
from renders.kit.sprites import plate
from renders.kit.text import write
from renders.kit.theme import PAPER, TABLE

# By card, each colour's Flowers on the first game's layout. `+` is a Tree and `*` an Animal.
# The spaces in capitals are those that the card counts.
_EXAMPLES = {
    **{card: {colour: "B1 C1 D2 D3 c3"} for colour, card in enumerate(AREA_CARDS)},
    **{card: {colour: "B2+ C2+ c3 D3+"} for colour, card in enumerate(TREE_CARDS)},
    11: {RED: "B1+ C1+ c2+", BLUE: "e2+ F2+ F3+"},
    12: {BLUE: "B1* c1+", RED: "e3+ F3*"},
    13: {RED: "D2* d3+", YELLOW: "c5+ C6*"},
    14: {YELLOW: "B2* c2+ b3+ c3+"},
    15: {RED: "B2+ C2+ C3+", BLUE: "D3+", WHITE: "f4+ f5+"},
    16: {RED: "B2+ C2+ B3+", BLUE: "E4+ F4+ F5+", YELLOW: "e2+ f2+"},
    17: {YELLOW: "D4+ D5+", BLUE: "E4+ e3+"},
    18: {GREY: "D4* d5+", RED: "B1* c1+"},
    19: {RED: "d2+ D3*", BLUE: "C2+", YELLOW: "E2+ E4+"},
    20: {RED: "B1* c1+", BLUE: "D2* d3+", WHITE: "d4+ D5*"},
    21: {RED: "B1* c1+ C5* c6+", BLUE: "E2* f2+"},
    22: {BLUE: "B1 C1 D2 D3 D4 D5", RED: "c5 c6"},
    23: {WHITE: "D4+ D5+", RED: "E4* F4+ F5+", BLUE: "D6+ E6+ F6+"},
    24: {YELLOW: "A2+", RED: "B2+ C2+", BLUE: "D2+", WHITE: "E2+ F2*"},
}


def draw_card(card: str) -> Image.Image:
    """Draw an Ecosystem card by its number, or else a card of the market."""
    if card.isdigit():
        return _ecosystem(int(card))
    image = Image.new("RGB", (440, 260), TABLE)
    image.paste(card_face(card, 420, 240), (10, 10))
    return image


def _example(number: int) -> tuple[Forest, Mask]:
    """Return a card's example, and the spaces in it that count."""
    forest, counting = Forest(), 0
    for colour, pieces in _EXAMPLES[number].items():
        for piece in pieces.split():
            space = SPACES[piece[:2].lower()]
            forest = forest.with_flower(colour, space)
            if piece.endswith(("+", "*")):
                forest = forest.with_flower(colour, space)
            if piece.endswith("*"):
                forest = forest.with_animal(space)
            if piece.isupper():
                counting |= space
    return forest, counting


def _ecosystem(number: int) -> Image.Image:
    card, (forest, counting) = ECOSYSTEMS[number], _example(number)
    rules = GAME.begin(make_setup(GAME, 2, 0, {"layout": "first"})).rules
    image = Image.new("RGB", (660, 700), TABLE)
    plate(image, (10, 10, 650, 690), PAPER, 24)
    write(image, (330, 50), f"#{number} {card.name}", 48, weight="Bold", anchor="mm")
    ForestPicture(image, (72, 96), 86).draw(forest, rules, counting)
    points = counted(card.score(forest, rules.layout), "point")
    write(image, (330, 652), f"Here the card scores {points}", 36, anchor="mm")
    return image
