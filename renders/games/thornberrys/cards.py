"""Cards alone, for `/rules`: the photos and the Compass Cards."""

from PIL import Image

from engine.games.thornberrys.animals import ANIMALS, CONTINENTS
from engine.games.thornberrys.board import Board
from engine.games.thornberrys.cards import COLLECT, ROLL_AGAIN, STEAL, card_title
from engine.games.thornberrys.grid import Space
from renders.games.thornberrys import albums, art
from renders.games.thornberrys.printed_map import centre, printed_map
from renders.kit.guide import side_by_side
from renders.kit.sprites import emoji, plate, stamp
from renders.kit.text import write
from renders.kit.theme import CHALK, DANGER, INK, PAPER, TABLE

_MAP_WIDTH, _MAP_HEIGHT = 540, 320


def draw_card(board: Board, card: str) -> Image.Image:
    """Draw an animal's photo, or a Compass Card, by its key."""
    animals = [animal.key for animal in ANIMALS]
    if card in animals:
        return albums.one_card(animals.index(card))
    image = Image.new("RGB", (600, 460), TABLE)
    plate(image, (10, 10, 590, 450), art.COMPASS_CARD, 24)
    stamp(image, art.compass(76), (66, 60))
    write(image, (116, 58), card_title(card), 46, CHALK, weight="Bold")
    plate(image, (30, 110, 570, 430), PAPER, 14)
    if card in CONTINENTS:
        image.paste(_map_around(board, board.mark(card)), (30, 110))
    else:
        stamp(image, _effect(card), (300, 270))
    return image


def _map_around(board: Board, space: Space) -> Image.Image:
    """Cut out the map around an X, with the X ringed."""
    whole, (x, y) = printed_map(board).copy(), centre(space)
    plate(whole, (int(x) - 40, int(y) - 40, int(x) + 40, int(y) + 40), art.WHITE, 40, DANGER, 7)
    stamp(whole, art.cross(INK, 48), (x, y))
    left = max(0, min(int(x) - _MAP_WIDTH // 2, whole.width - _MAP_WIDTH))
    top = max(0, min(int(y) - _MAP_HEIGHT // 2, whole.height - _MAP_HEIGHT))
    return whole.crop((left, top, left + _MAP_WIDTH, top + _MAP_HEIGHT))


def _effect(card: str) -> Image.Image:
    photo = art.photo(0, 170)
    effects = {
        STEAL: side_by_side(photo, "→", emoji("🐒", 200), gap=20),
        COLLECT: side_by_side(emoji("📷", 180), "→", photo, gap=20),
        ROLL_AGAIN: side_by_side(emoji("🔄", 150), art.die(5, 200), gap=30),
    }
    return effects[card]
