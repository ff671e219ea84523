"""Lay out the pictures of a turn's steps, each around the mover's jungle."""

from PIL import Image

from engine.games.amazonia.components.hexes import TILE
from engine.games.amazonia.jungle.jungle import Jungle
from engine.games.amazonia.jungle.land import with_tile
from engine.games.amazonia.state import State
from engine.turn import Prompt
from renders.games.amazonia import cards, pieces, players
from renders.games.amazonia.art import picture
from renders.games.amazonia.jungle import draw_jungle, draw_spots, draw_tile, fit, fit_offer
from renders.games.amazonia.layout import LEFT, RIGHT, SIDE, canvas
from renders.kit.layout import split_box
from renders.kit.sprites import plate, stamp
from renders.kit.text import write
from renders.kit.theme import CHALK, GOLD, PANEL, PAPER, mix


def overview(view: State, seat: int) -> Image.Image:
    """Show the jungle beside what could go in it: each Animal left with its terrain, and tiles."""
    image = canvas(860)
    players.jungle_in(image, (LEFT, 10, 670, 676), view, seat)
    cards.tile_pool(image, (LEFT, 684, 670, 850), view)
    cells = split_box((680, 10, RIGHT, 854), 1, len(view.rules.cards))
    for box, (species, card) in zip(cells, view.rules.cards.items(), strict=True):
        x, y, stock = box[0], (box[1] + box[3]) / 2, view.stock[species]
        plate(image, box, PAPER if stock else mix(PAPER, PANEL, 0.55), 14)
        stamp(image, picture(species, 80), (x + 48, y))
        write(image, (x + 150, y - 27), f"×{stock}", 34, weight="Bold", anchor="mm")
        pieces.terrain_rule(image, (x + 150, y + 18), card.terrain_rule, 26)
    return image


def tiles(view: State, seat: int) -> Image.Image:
    """Show the jungle above the tiles to choose from."""
    image = canvas(SIDE)
    players.jungle_in(image, (LEFT, 10, RIGHT, 600), view, seat)
    cards.tile_pool(image, (LEFT, 610, RIGHT, SIDE - 10), view)
    return image


def hexes(view: State, seat: int, prompt: Prompt) -> Image.Image:
    """Show the jungle with the hexes on offer bright, each with what it would score."""
    image, jungle = canvas(840), view.players[seat].jungle
    notes = {
        space: "" if option.score_change is None else f"{option.score_change:+}"
        for option in prompt.options
        for space in option.spaces
    }
    chosen = [jungle.land.names.index(first) for first in prompt.focus[1:]]
    notes |= dict.fromkeys(prompt.focus[1:], "")
    offer = [jungle.land.cells[jungle.land.names.index(name)] for name in notes]
    frame = fit_offer(jungle.land.cells, offer, (LEFT, 10, RIGHT, 830))
    draw_jungle(image, frame, jungle, chosen, offered=notes)
    return image


def spots(view: State, seat: int, prompt: Prompt) -> Image.Image:
    """Show the jungle with the numbered spots where a tile may go, and the tile below it."""
    image, jungle = canvas(SIDE), view.players[seat].jungle
    land, special = jungle.land, prompt.kind == "special-spot"
    all_spots = land.masks.special_spots if special else land.masks.tile_spots
    spaces = [space for option in prompt.options for space in option.spaces]
    numbered = {space: all_spots[int(space) - 1] for space in spaces if space.isdigit()}
    height = 90 if special else 150
    frame = fit([*land.cells, *all_spots], (LEFT, 6, RIGHT, SIDE - 6 - height))
    offered = dict.fromkeys(spaces, "") if special else None
    draw_jungle(image, frame, jungle, labels=False, offered=offered)
    draw_spots(image, frame, numbered)
    plate(image, (250, SIDE - height, 650, SIDE), PANEL)
    write(image, (280, SIDE - height / 2), "Your tile", 40, CHALK, weight="Bold")
    if special:
        stamp(image, pieces.ground(prompt.focus[0], 40), (550, SIDE - height / 2))
    else:
        draw_tile(image, (460, SIDE - height, 640, SIDE), prompt.focus[0])
    return image


def rotations(view: State, seat: int, prompt: Prompt) -> Image.Image:
    """Preview the tile at its spot in all six ways."""
    image, jungle = canvas(780), view.players[seat].jungle
    tile, centre = prompt.focus[0], jungle.land.masks.tile_spots[int(prompt.focus[1]) - 1]
    new = range(len(jungle.land.cells), len(jungle.land.cells) + len(TILE))
    # Frame the tile with the hexes two steps from its centre, which are those that it touches.
    near = [
        (q, r)
        for q, r in jungle.land.cells
        if max(abs(q - centre[0]), abs(r - centre[1]), abs(q + r - sum(centre))) == 2
    ]
    for turns, box in enumerate(split_box((LEFT, 10, RIGHT, 770), 3, 2)):
        left, top, right, bottom = box
        land = with_tile(jungle.land, tile, centre, turns)
        window = Image.new("RGB", (right - left - 12, bottom - top - 66), PANEL)
        frame = fit([*near, *land.cells[new[0] :]], (0, 0, *window.size))
        draw_jungle(window, frame, Jungle(land, jungle.lives), new, labels=False)
        plate(image, box, PANEL)
        image.paste(window, (left + 6, top + 58))
        middle = ((left + right) / 2, top + 30)
        write(image, middle, str(turns + 1), 52, GOLD, weight="Black", anchor="mm")
    return image
