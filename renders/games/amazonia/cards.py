"""Draw cards and tiles. A card shows its art, name, price and terrain; its text is not drawn."""

from PIL import Image

from engine.games.amazonia import card_set
from engine.games.amazonia.cards.animals import Card
from engine.games.amazonia.cards.card_text import title
from engine.games.amazonia.components.parsing import Shape, read_terrain_rule
from engine.games.amazonia.components.pieces import INSECT_COPIES, RESOURCES, SPECIES, UNIQUES
from engine.games.amazonia.components.values import VALUES, Values
from engine.games.amazonia.state import Rules, State
from engine.games.amazonia.text.help import class_of
from renders.games.amazonia import pieces
from renders.games.amazonia.art import picture
from renders.games.amazonia.jungle import draw_tile, fit
from renders.games.amazonia.layout import canvas
from renders.games.amazonia.nature_cards import draw_nature_card
from renders.kit.layout import split_box
from renders.kit.sprites import Box, disc, plate, stamp
from renders.kit.text import wrap, write
from renders.kit.theme import GOLD, PANEL, PAPER, PAPER_SHADE


def card_picture(rules: Rules | None, name: str) -> Image.Image:
    """Draw a card alone. With no game's rules to choose one, draw all four of a species."""
    values = rules.values if rules else VALUES.defaults
    if name in UNIQUES:
        image = canvas(340, 456)
        unique_card(image, (10, 10, 446, 330), values, name)
        return image
    if name not in SPECIES:
        return draw_nature_card(values, name)
    cards = (
        [rules.cards[name]] if rules else [card_set.animal_card(values, name, c) for c in "ABCD"]
    )
    side = 1 if rules else 2
    image = canvas(12 + 220 * side, 12 + 444 * side)
    boxes = split_box((10, 10, image.width - 10, image.height - 10), side, side)
    for box, card in zip(boxes, cards, strict=True):
        animal_card(image, box, card)
    return image


def animal_card(image: Image.Image, box: Box, card: Card) -> None:
    left, top, right, bottom = box
    colour = pieces.class_colour(card.species)
    plate(image, box, PAPER, 16, colour, 5)
    art = 104 if card.shapes else 112
    stamp(image, picture(card.species, art), (left + 70, top + 16 + art / 2))
    x = left + 136
    write(image, (x, top + 34), f"{title(card.species)} {card.letter}", 34, colour, weight="Bold")
    y = top + (92 if card.shapes else 106)
    for count, resource in reversed(list(zip(card.cost, RESOURCES, strict=True))):
        if count:
            x += pieces.amount(image, (x, y), count, resource, 38) + 6
    if card.shapes:
        pieces.terrain_rule(image, (right - 72, y), card.terrain_rule, 33)
        _shapes(image, (left + 14, top + 134, right - 14, bottom - 12), card.shapes)
    else:
        pieces.terrain_rule(image, (right - 84, bottom - 48), card.terrain_rule, 36)
        write(image, (left + 74, bottom - 34), class_of(card.species), 30, colour, anchor="mm")


def _shapes(image: Image.Image, box: Box, shapes: tuple[Shape, ...]) -> None:
    """Draw each shape that a card scores, after its points."""
    for (left, top, right, bottom), shape in zip(split_box(box, len(shapes)), shapes, strict=True):
        plate(image, (left, top, right, bottom), PAPER_SHADE, 10)
        left += 8 + write(image, (left + 6, (top + bottom) / 2), str(shape.points), 32)
        frame = fit(shape.cells, (left, top + 2, right - 2, bottom - 2), largest=16)
        for cell in shape.cells:
            disc(image, frame.at(cell), frame.radius * 0.85, pieces.GROUND["F"])


def nature_card(image: Image.Image, box: Box, values: Values, name: str) -> None:
    left, top, right, _ = box
    kind = "insect" if name in INSECT_COPIES else "scenery"
    plate(image, box, pieces.INSECT_PAPER if kind == "insect" else pieces.SCENERY_PAPER)
    stamp(image, picture(kind, 80), (left + 58, top + 54))
    pieces.amount(image, (right - 112, top + 54), values.card_price(name), "w", 52)
    for row, line in enumerate(wrap(title(name), 36, right - left - 32, "Bold")):
        write(image, (left + 16, top + 126 + row * 40), line, 36, weight="Bold")


def unique_card(image: Image.Image, box: Box, values: Values, name: str) -> None:
    left, top, right, bottom = box
    card, x = values.uniques[name], (left + right) / 2
    plate(image, box, pieces.UNIQUE_PAPER, 16, pieces.class_colour(name), 5)
    write(image, (x, top + 44), title(name), 48, weight="Bold", anchor="mm")
    stamp(image, picture(name, 200), (left + 124, (top + bottom) / 2 + 34))
    pieces.terrain_rule(image, (right - 104, top + 150), read_terrain_rule(card.terrain), 46)
    if card.seed:
        stamp(image, pieces.bonus("seed", 76), (right - 104, bottom - 64))


def tile_pool(image: Image.Image, box: Box, view: State) -> None:
    """Draw the face-up Terrain tiles in a row, each with its number."""
    for number, (cell, tile) in enumerate(
        zip(split_box(box, 3), view.decks["tile"].pool, strict=True), 1
    ):
        left, top, right, bottom = cell
        plate(image, cell, PANEL)
        if tile:
            draw_tile(image, (left + 16, top + 4, right - 4, bottom - 4), tile)
            write(image, (left + 12, top + 28), str(number), 44, GOLD, weight="Black")
