"""Lay out the sheets that are a tap away: a close-up, the bag and boat, the Animals, the market."""

from PIL import Image

from engine.games.amazonia.cards.card_text import title
from engine.games.amazonia.components.pieces import SPECIES
from engine.games.amazonia.scoring import score
from engine.games.amazonia.state import State
from renders.games.amazonia import cards, pieces, players
from renders.games.amazonia.layout import LEFT, RIGHT, SIDE, canvas
from renders.kit.layout import split_box
from renders.kit.sprites import plate, stamp
from renders.kit.text import write
from renders.kit.theme import CHALK, PANEL


def close_up(view: State, seat: int, name: str) -> Image.Image:
    """Show one player's jungle, with what each species scores in it."""
    image, lines = canvas(800), dict(score(view, seat).lines)
    players.banner(image, (LEFT, 10, 720, 80), view, seat, name)
    players.jungle_in(image, (LEFT, 88, 720, 710), view, seat)
    points = {species: lines[title(species)] for species in SPECIES}
    players.species_column(image, (730, 10, RIGHT, 710), points, "star")
    players.holdings(image, (LEFT, 718, RIGHT, 790), view, seat)
    return image


def hand(view: State, seat: int) -> Image.Image:
    """Show the tokens in play, in the bag and in the boat; or at first, the Animals dealt."""
    player = view.players[seat]
    if dealt := [unique for unique in player.dealt if unique]:
        rows = (len(dealt) + 1) // 2
        image = canvas(rows * 330 + 10)
        cells = split_box((LEFT, 10, RIGHT, rows * 330), 2, rows)
        for box, unique in zip(cells, dealt, strict=False):
            cards.unique_card(image, box, view.rules.values, unique)
        return image
    image = canvas(820)
    players.holdings(image, (LEFT, 12, RIGHT, 100), view, seat)
    bag, boat = split_box((LEFT, 112, RIGHT, 810), 1, 2)
    players.token_counts(image, bag, "bag", player.bag)
    players.token_counts(image, boat, "boat", player.boat)
    return image


def animals(view: State) -> Image.Image:
    image = canvas(SIDE)
    cells = split_box((LEFT, 10, RIGHT, SIDE - 10), 2, 4)
    for box, card in zip(cells, view.rules.cards.values(), strict=True):
        cards.animal_card(image, box, card)
        stock = f"×{view.stock[card.species]}"
        write(image, (box[2] - 14, box[1] + 34), stock, 34, weight="Black", anchor="rm")
    return image


def market(view: State) -> Image.Image:
    """Show the face-up tiles and Nature cards, and the Special tiles left."""
    image = canvas(830)
    cards.tile_pool(image, (LEFT, 10, RIGHT, 290), view)
    shown = view.decks["scenery"].pool + view.decks["insect"].pool
    for box, name in zip(split_box((LEFT, 300, RIGHT, 710), 3, 2), shown, strict=True):
        if name:
            cards.nature_card(image, box, view.rules.values, name)
        else:
            plate(image, box, PANEL)
    write(image, (LEFT + 12, 770), "Special tiles", 40, CHALK, weight="Bold")
    cells = split_box((300, 720, RIGHT, 820), len(view.specials))
    for (x, *_), (terrain, left) in zip(cells, view.specials.items(), strict=True):
        stamp(image, pieces.ground(terrain, 44), (x + 44, 770))
        pieces.label(image, (x + 44, 770), terrain, 40)
        write(image, (x + 94, 770), f"×{left}", 44, CHALK, weight="Bold")
    return image
