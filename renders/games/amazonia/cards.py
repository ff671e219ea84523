"""Draw the cards and tiles of the market.

`offered` says what the player can take now. It is None where nothing is being chosen.
"""

from collections.abc import Collection, Iterator

from PIL import Image

from engine.games.amazonia.cards import card_text
from engine.games.amazonia.cards.animals import Card
from engine.games.amazonia.components.parsing import Shape, TerrainRule, read_terrain_rule
from engine.games.amazonia.components.pieces import INSECT_COPIES, RESOURCES, TERRAINS
from engine.games.amazonia.components.values import Values
from engine.games.amazonia.state import State
from engine.games.amazonia.text.help import class_of
from renders.games.amazonia import pieces
from renders.games.amazonia.art import picture
from renders.games.amazonia.jungle import draw_tile, fit
from renders.kit.layout import GAP
from renders.kit.sprites import Box, disc, plate, stamp
from renders.kit.text import paragraph, write
from renders.kit.theme import CHALK, DANGER, FAINT_CHALK, GOLD, INK, PANEL, PAPER, PAPER_SHADE, mix


def grid(box: Box, columns: int, rows: int = 1) -> Iterator[Box]:
    """Cut a box into equal cells, in reading order."""
    left, top, right, bottom = box
    width, height = (right - left + GAP) // columns, (bottom - top + GAP) // rows
    for row in range(rows):
        for column in range(columns):
            x, y = left + column * width, top + row * height
            yield x, y, x + width - GAP, y + height - GAP


def _face(image: Image.Image, box: Box, paper: str, offered: bool | None) -> None:
    """Draw a blank card: outlined if on offer, dimmed if not, and plain where nothing is asked."""
    if offered:
        plate(image, box, paper, 14, GOLD, 7)
    else:
        plate(image, box, paper if offered is None else mix(paper, PANEL, 0.3), 14)


def _terrain_rule(
    image: Image.Image, left: float, y: float, terrain_rule: TerrainRule, radius: int
) -> None:
    """Show a terrain rule as hexes. A hex that allows two terrains is half of each."""
    for place, allowed in enumerate(terrain_rule.hexes):
        x = left + radius * (1 + place * pieces.ROOT3)
        if len(allowed) == len(TERRAINS):
            stamp(image, picture("special", 2 * radius), (x, y))
        else:
            stamp(image, pieces.ground(allowed[0], radius), (x, y))
            if allowed[1:]:
                other = pieces.ground(allowed[1], radius)
                half = other.crop((other.width // 2, 0, other.width, other.height))
                stamp(image, half, (x + other.width / 4, y))
            write(
                image,
                (x, y),
                "/".join(allowed),
                round(radius * 0.9),
                CHALK,
                weight="Bold",
                anchor="mm",
                halo=INK,
            )
    if terrain_rule.same:
        write(
            image,
            (left + radius * 1.87, y),
            "=",
            round(radius * 1.6),
            CHALK,
            weight="Black",
            anchor="mm",
            halo=INK,
        )


def _shapes(image: Image.Image, box: Box, shapes: tuple[Shape, ...]) -> None:
    size = 22 if box[3] - box[1] < 60 else 34
    for (left, top, right, bottom), shape in zip(grid(box, len(shapes)), shapes, strict=True):
        write(image, (left, (top + bottom) / 2), f"{shape.points}:", size, weight="Bold")
        left += round(size * 0.55 * len(f"{shape.points}:")) - 2
        width = min(right - left + GAP, round(size * 0.82 * len(shape.cells)))
        frame = fit(shape.cells, (left, top, left + width, bottom))
        for cell in shape.cells:
            disc(image, frame.at(cell), frame.radius * 0.85, pieces.GROUND["F"])


def animal_card(
    image: Image.Image, box: Box, view: State, card: Card, offered: bool | None
) -> None:
    left, top, right, bottom = box
    wide = right - left > 400
    art, chip, text = (128, 62, 34) if wide else (72, 46, 24)
    _face(image, box, PAPER, offered)
    stamp(image, picture(card.species, art), (left + 12 + art / 2, top + 12 + art / 2))
    x, stock = left + art + 20, view.stock[card.species]
    name = f"{card_text.title(card.species)} {card.letter}"
    write(
        image,
        (x, top + art * 0.32),
        name,
        text + 3,
        pieces.class_colour(card.species),
        weight="Bold",
        width=right - x - round(text * (2.8 if stock > 9 else 2.1)),
    )
    write(
        image,
        (right - 12, top + art * 0.32),
        f"×{stock}",
        text + 3,
        INK if stock else DANGER,
        weight="Black",
        anchor="rm",
    )
    costs = [f"{n}{resource}" for n, resource in zip(card.cost, RESOURCES, strict=True) if n]
    y, radius = top + art * 0.88, chip // 2 - 2
    step = min(chip + 2, (right - x - 4 * radius - 14 - chip) / max(1, len(costs) - 1))
    for place, cost in enumerate(reversed(costs)):
        stamp(image, pieces.token(cost, chip), (x + chip / 2 + place * step, y))
    _terrain_rule(
        image,
        right - 10 - radius * (0.3 + 1.75 * len(card.terrain_rule.hexes)),
        y,
        card.terrain_rule,
        radius,
    )
    if wide:
        colour = pieces.class_colour(card.species)
        write(image, (x + len(costs) * step + 10, y), class_of(card.species), 28, colour)
    about = card_text.animal_text(view.rules.values, card)
    below = (left + 14, top + art + 26, right - 12, bottom - 8)
    if card.shapes:
        strip = 84 if wide else 42
        _shapes(image, (below[0], below[3] - strip, below[2], below[3]), card.shapes)
        about, below = card_text.counted_by(card), (*below[:3], below[3] - strip)
    paragraph(image, below, about, text)


def animal_cards(
    image: Image.Image, box: Box, view: State, columns: int, offered: Collection[str] | None
) -> None:
    for cell, card in zip(grid(box, columns, 8 // columns), view.rules.cards.values(), strict=True):
        animal_card(image, cell, view, card, None if offered is None else card.species in offered)


def nature_card(
    image: Image.Image, box: Box, values: Values, name: str, offered: bool | None
) -> None:
    left, top, right, bottom = box
    if not name:
        plate(image, box, PANEL, 14)
        return
    kind = "insect" if name in INSECT_COPIES else "scenery"
    chip, text = (62, 30) if right - left > 340 else (48, 23)
    _face(image, box, pieces.INSECT_PAPER if kind == "insect" else pieces.SCENERY_PAPER, offered)
    y = top + 10 + chip / 2
    stamp(image, pieces.token(f"{values.card_price(name)}w", chip), (left + 12 + chip / 2, y))
    write(
        image,
        (left + chip + 20, y),
        card_text.title(name),
        text + 2,
        weight="Bold",
        width=right - left - chip - 30,
    )
    stamp(image, picture(kind, chip - 12), (right - chip / 2 - 6, bottom - chip / 2 - 4))
    paragraph(
        image,
        (left + 14, top + chip + 16, right - chip, bottom - 10),
        card_text.card_text(values, name),
        text,
    )


def nature_cards(
    image: Image.Image, box: Box, view: State, offered: Collection[str] | None
) -> None:
    shown = view.decks["scenery"].pool + view.decks["insect"].pool
    for cell, name in zip(grid(box, 3, 2), shown, strict=True):
        nature_card(
            image, cell, view.rules.values, name, None if offered is None else name in offered
        )


def tile_pool(image: Image.Image, box: Box, view: State, columns: int) -> None:
    pool = view.decks["tile"].pool
    for number, (cell, tile) in enumerate(
        zip(grid(box, columns, 3 // columns), pool, strict=True), 1
    ):
        left, top, right, bottom = cell
        plate(image, cell, PANEL, 14)
        if tile:
            draw_tile(image, (left + 24, top + 6, right - 4, bottom - 6), tile)
            write(image, (left + 12, top + 26), f"t{number}", 34, GOLD, weight="Bold")


def unique_card(image: Image.Image, box: Box, values: Values, name: str) -> None:
    left, top, right, bottom = box
    card, (condition, power) = values.uniques[name], card_text.UNIQUE_TEXT[name]
    plate(image, box, pieces.UNIQUE_PAPER, 14)
    stamp(image, picture(name, 150), (left + 92, top + 92))
    write(image, (left + 184, top + 46), card_text.title(name), 44, weight="Bold")
    _terrain_rule(image, left + 180, top + 122, read_terrain_rule(card.terrain), 34)
    write(image, (right - 16, top + 122), f"Difficulty {card.difficulty}", 28, anchor="rm")
    if card.seed:
        stamp(image, pieces.bonus("seed", 60), (right - 46, top + 46))
    plate(image, (left + 12, top + 182, right - 12, bottom - 12), PAPER_SHADE, 10)
    text = f"Place it {condition}. Then, once a turn: {power}."
    paragraph(image, (left + 26, top + 192, right - 24, bottom - 20), text, 34)


def shop(image: Image.Image, box: Box, view: State) -> None:
    """Draw what Currency buys: tokens, and then bonuses."""
    values = view.rules.values
    prices = [*values.tokens.items(), *values.bonuses.items()]
    for (left, top, right, bottom), (name, price) in zip(
        grid(box, 4, 4), _by_column(prices), strict=True
    ):
        plate(image, (left, top, right, bottom), PANEL, 14)
        y, is_token = (top + bottom) / 2, name in values.tokens
        stamp(image, pieces.token(name, 76) if is_token else pieces.bonus(name, 70), (left + 50, y))
        write(image, (left + 100, y - 17), f"{price} Currency", 32, CHALK, weight="Bold")
        about = f"{view.vault[name]} left" if is_token else card_text.title(name)
        write(image, (left + 100, y + 19), about, 27, FAINT_CHALK)


def _by_column(prices: list[tuple[str, int]]) -> list[tuple[str, int]]:
    """Give each resource a column, and the bonuses the last row."""
    return [prices[column * 3 + row] for row in range(3) for column in range(4)] + prices[12:]


def house_note(image: Image.Image) -> None:
    write(
        image,
        (image.width / 2, image.height - 24),
        card_text.HOUSE_NOTE,
        24,
        FAINT_CHALK,
        anchor="mm",
    )
