"""Lay out each sheet and each panel."""

from collections.abc import Collection, Sequence

from PIL import Image

from engine.game import BOARD, HAND, PLAYER
from engine.games.amazonia.cards import card_text
from engine.games.amazonia.components.hexes import TILE
from engine.games.amazonia.components.pieces import BONUSES, TRACKS
from engine.games.amazonia.jungle.jungle import Jungle
from engine.games.amazonia.jungle.land import with_tile
from engine.games.amazonia.scoring import score
from engine.games.amazonia.state import State
from engine.games.amazonia.text import describe
from engine.turn import Prompt
from renders.games.amazonia import cards, pieces, players, tracks
from renders.games.amazonia.art import picture
from renders.games.amazonia.cards import grid
from renders.games.amazonia.jungle import draw_jungle, draw_spots, draw_tile, fit
from renders.kit.layout import WIDTH
from renders.kit.sprites import plate, stamp
from renders.kit.text import paragraph, write
from renders.kit.theme import CHALK, FAINT_CHALK, GOLD, PANEL, TABLE
from renders.painter import Painter

_LEFT, _RIGHT = 12, WIDTH - 12
# The kinds of prompt that choose a hex, and those that choose a token.
_ON_HEXES = ("place", "place-second", "move", "move-second", "relocate", "toucan")
_ON_TOKENS = ("compost", "compost-bag", "fetch", "gain", "redraw")


def _canvas(height: int) -> Image.Image:
    return Image.new("RGB", (WIDTH, height), TABLE)


class AmazoniaPainter(Painter[State]):
    def sheet(self, view: State, sheet: str, seat: int, names: Sequence[str]) -> Image.Image:
        if sheet == BOARD:
            return _board(view, names)
        if sheet == PLAYER:
            return _close_up(view, seat, names[seat])
        if sheet == HAND:
            return _hand(view, seat, names[seat])
        if sheet == describe.TRACKS:
            return _tracks(view, names)
        return _animals(view) if sheet == describe.ANIMALS else _market(view)

    def panel(
        self, view: State, seat: int, prompt: Prompt | None, names: Sequence[str]
    ) -> Image.Image:
        name = names[seat]
        if prompt is None:
            return _close_up(view, seat, name)
        if prompt.kind in ("action", "life"):
            return _overview(view, seat, name, {option.token for option in prompt.options})
        if prompt.kind in ("pay", "count-out"):
            return _overview(view, seat, name, set(prompt.focus))
        if prompt.kind in _ON_HEXES:
            return _hexes(view, seat, name, prompt)
        if prompt.kind in ("spot", "special-spot"):
            return _spots(view, seat, name, prompt)
        if prompt.kind == "rotation":
            return _rotations(view, seat, prompt)
        if prompt.kind in ("tile", "draft", "discard"):
            return _choice(view, seat, name, prompt)
        if prompt.kind == "renew":
            return _market(view)
        if prompt.kind == "unique" or prompt.kind in _ON_TOKENS:
            return _hand(view, seat, name)
        return _close_up(view, seat, name)


def _board(view: State, names: Sequence[str]) -> Image.Image:
    """Show the last player's area large, and the other players or Black Comet below it."""
    image = _canvas(1290 if view.comet else 1440)
    shown = view.last_seat or 0
    write(
        image, (_LEFT + 10, 38), describe.status(view), 42, CHALK, weight="Bold", width=WIDTH - 44
    )
    players.player_area(image, (_LEFT, 76, _RIGHT, 920), view, shown, names[shown])
    players.stock_strip(image, (_LEFT, 930, _RIGHT, 1018), view)
    below = (_LEFT, 1028, _RIGHT, image.height - 12)
    if view.comet:
        tracks.draw_comet(image, below, view)
        return image
    others = [(shown + step) % len(view.players) for step in range(1, len(view.players))]
    for box, seat in zip(grid(below, len(others)), others, strict=True):
        players.small_player_area(image, box, view, seat, names[seat])
    return image


def _close_up(view: State, seat: int, name: str) -> Image.Image:
    """Show one player's area and score pad."""
    image = _canvas(1200)
    players.player_area(image, (_LEFT, 12, _RIGHT, 940), view, seat, name)
    lines = score(view, seat).lines
    for (left, top, right, bottom), (line, points) in zip(
        grid((_LEFT, 950, _RIGHT, 1130), 5, 3), lines, strict=False
    ):
        plate(image, (left, top, right, bottom), PANEL, 12)
        y = (top + bottom) / 2
        write(
            image,
            (left + 14, y),
            line,
            28,
            CHALK if points else FAINT_CHALK,
            width=right - left - 74,
        )
        write(
            image,
            (right - 12, y),
            str(points),
            32,
            GOLD if points else FAINT_CHALK,
            weight="Bold",
            anchor="rm",
        )
    _legend(image, 1164)
    return image


def _legend(image: Image.Image, y: int) -> None:
    """Name the six bonus symbols."""
    for (left, _, _, _), name in zip(grid((_LEFT + 10, 0, _RIGHT, 10), 6), BONUSES, strict=True):
        stamp(image, pieces.bonus(name, 46), (left + 24, y))
        write(image, (left + 54, y), card_text.title(name), 26, FAINT_CHALK)


def _overview(view: State, seat: int, name: str, offered: Collection[str]) -> Image.Image:
    """Show the jungle and all that is for sale, with what is on offer highlighted."""
    image = _canvas(1660)
    players.player_area(image, (_LEFT, 12, _RIGHT, 790), view, seat, name, offered)
    cards.animal_cards(image, (_LEFT, 800, _RIGHT, 1230), view, 4, offered)
    cards.nature_cards(image, (_LEFT, 1240, 990, 1616), view, offered)
    cards.tile_pool(image, (1000, 1240, _RIGHT, 1616), view, 1)
    cards.house_note(image)
    return image


def _hexes(view: State, seat: int, name: str, prompt: Prompt) -> Image.Image:
    """Show the jungle with the hexes on offer bright, each with what it would score."""
    image, jungle = _canvas(1240), view.players[seat].jungle
    players.banner(image, (_LEFT, 12, _RIGHT, 1060), view, seat, name)
    notes = {
        space: "" if option.score_change is None else f"{option.score_change:+}"
        for option in prompt.options
        for space in option.spaces
    }
    chosen = [jungle.land.names.index(first) for first in prompt.focus[1:]]
    notes |= dict.fromkeys(prompt.focus[1:], "")
    frame = fit(jungle.land.cells, (_LEFT + 10, 12 + players.BANNER_HEIGHT, _RIGHT - 10, 1050))
    draw_jungle(image, frame, jungle, chosen, offered=notes)
    if prompt.focus:
        kind, values = prompt.focus[0], view.rules.values
        about = "Gold numbers are what each place would add to your score."
        if kind in view.rules.cards:
            about = f"{card_text.animal_text(values, view.rules.cards[kind])}. {about}"
        stamp(image, pieces.life(kind, 66), (_LEFT + 60, 1122))
        paragraph(image, (_LEFT + 130, 1074, _RIGHT, 1176), about, 34, CHALK)
    _legend(image, 1206)
    return image


def _spots(view: State, seat: int, name: str, prompt: Prompt) -> Image.Image:
    """Show the jungle with the numbered spots where a tile may go."""
    image, jungle = _canvas(1300), view.players[seat].jungle
    land_masks, special = jungle.land.masks, prompt.kind == "special-spot"
    all_spots = land_masks.special_spots if special else land_masks.tile_spots
    spaces = [space for option in prompt.options for space in option.spaces]
    spots = {space: all_spots[int(space) - 1] for space in spaces if space.isdigit()}
    players.banner(image, (_LEFT, 12, _RIGHT, 1090), view, seat, name)
    frame = fit(
        [*jungle.land.cells, *all_spots], (_LEFT + 6, 12 + players.BANNER_HEIGHT, _RIGHT - 6, 1084)
    )
    draw_jungle(image, frame, jungle, offered=dict.fromkeys(spaces, "") if special else None)
    draw_spots(image, frame, spots)
    if special:
        stamp(image, pieces.ground(prompt.focus[0], 74), (130, 1196))
        about = "Cover a bright hex, or add it on a numbered spot."
    else:
        draw_tile(image, (20, 1098, 240, 1294), prompt.focus[0])
        about = "Each number is a place for the middle of this tile. You turn it next."
    paragraph(image, (260, 1150, _RIGHT, 1280), about, 40, CHALK)
    return image


def _rotations(view: State, seat: int, prompt: Prompt) -> Image.Image:
    """Preview the tile at its spot in all six ways."""
    image, jungle = _canvas(1000), view.players[seat].jungle
    tile, centre = prompt.focus[0], jungle.land.masks.tile_spots[int(prompt.focus[1]) - 1]
    new = range(len(jungle.land.cells), len(jungle.land.cells) + len(TILE))
    # Frame the tile with the hexes two steps from its centre, which are those that it touches.
    near = [
        (q, r)
        for q, r in jungle.land.cells
        if max(abs(q - centre[0]), abs(r - centre[1]), abs(q + r - sum(centre))) == 2
    ]
    for turns, (left, top, right, bottom) in enumerate(grid((_LEFT, 12, _RIGHT, 988), 3, 2)):
        land = with_tile(jungle.land, tile, centre, turns)
        window = Image.new("RGB", (right - left - 12, bottom - top - 76), PANEL)
        frame = fit([*near, *land.cells[new[0] :]], (16, 30, window.width - 16, window.height - 30))
        draw_jungle(window, frame, Jungle(land, jungle.lives), new, labels=False)
        plate(image, (left, top, right, bottom), PANEL)
        image.paste(window, (left + 6, top + 66))
        write(
            image,
            ((left + right) / 2, top + 34),
            f"Rotation {turns + 1}",
            44,
            GOLD,
            weight="Bold",
            anchor="mm",
        )
    return image


def _choice(view: State, seat: int, name: str, prompt: Prompt) -> Image.Image:
    """Show the jungle above the tiles or cards to choose from."""
    image, box = _canvas(1200), (_LEFT, 860, _RIGHT, 1188)
    players.player_area(image, (_LEFT, 12, _RIGHT, 850), view, seat, name)
    if prompt.kind == "tile":
        cards.tile_pool(image, box, view, 3)
    for cell, card in zip(grid(box, 3), prompt.focus, strict=False):
        cards.nature_card(image, cell, view.rules.values, card, offered=None)
    return image


def _hand(view: State, seat: int, name: str) -> Image.Image:
    player = view.players[seat]
    # In the opening, the hand is the Unique Animals to choose from.
    if dealt := [unique for unique in player.dealt if unique]:
        rows = (len(dealt) + 1) // 2
        image = _canvas(rows * 340 + 920)
        for box, unique in zip(grid((_LEFT, 12, _RIGHT, rows * 340), 2, rows), dealt, strict=False):
            cards.unique_card(image, box, view.rules.values, unique)
        players.player_area(
            image, (_LEFT, rows * 340 + 10, _RIGHT, rows * 340 + 430), view, seat, name
        )
        cards.animal_cards(
            image, (_LEFT, rows * 340 + 440, _RIGHT, rows * 340 + 876), view, 4, offered=None
        )
        cards.house_note(image)
        return image
    image = _canvas(760)
    players.banner(image, (_LEFT, 12, _RIGHT, 12 + players.BANNER_HEIGHT), view, seat, name)
    bag, boat = grid((_LEFT, 22 + players.BANNER_HEIGHT, _RIGHT, 748), 1, 2)
    players.token_counts(image, bag, "bag", "Bag", player.bag)
    players.token_counts(image, boat, "boat", "Boat", player.boat)
    return image


def _animals(view: State) -> Image.Image:
    image = _canvas(1340)
    cards.animal_cards(image, (_LEFT, 12, _RIGHT, 1294), view, 2, offered=None)
    cards.house_note(image)
    return image


def _market(view: State) -> Image.Image:
    image = _canvas(1300)
    cards.tile_pool(image, (_LEFT, 12, _RIGHT, 320), view, 3)
    cards.nature_cards(image, (_LEFT, 330, _RIGHT, 830), view, offered=None)
    cards.shop(image, (_LEFT, 840, _RIGHT, 1254), view)
    cards.house_note(image)
    return image


def _tracks(view: State, names: Sequence[str]) -> Image.Image:
    image = _canvas(1660 if view.comet else 1400)
    for box, track in zip(grid((_LEFT, 6, _RIGHT, 1290), 1, 4), TRACKS, strict=True):
        tracks.draw_track(image, box, view, track, names)
    stamp(image, pieces.bonus("draw", 58, limited=True), (440, 1100))
    first = "first two markers" if len(view.players) == 4 else "first marker"
    write(image, (482, 1100), f"A gold ring is for the {first} only.", 34, CHALK)
    stamp(image, picture("star", 44), (440, 1180))
    write(image, (482, 1180), "You score the space that you end on.", 34, CHALK)
    _legend(image, 1326)
    if view.comet:
        tracks.draw_comet(image, (_LEFT, 1366, _RIGHT, 1616), view)
    cards.house_note(image)
    return image
