"""Puts the map, the players' rows and the cards together into whole pictures."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from engine.game import PLAYER
from engine.games.thornberrys import grid
from engine.games.thornberrys.animals import ANIMALS
from engine.games.thornberrys.cards import CARD_TEXTS, STEAL
from engine.games.thornberrys.state import State
from engine.games.thornberrys.text.describe import ANIMALS_SHEET, progress, roll_text
from engine.games.thornberrys.turn.moves import blocked_by
from engine.kit.masks import bits
from engine.turn import Prompt, with_names
from renders.games.thornberrys import albums, art
from renders.games.thornberrys.albums import CARD_HEIGHT, CARDS_ACROSS, FACT_HEIGHT, ROW_HEIGHT
from renders.games.thornberrys.map_in_play import draw_map
from renders.games.thornberrys.printed_map import HEIGHT, WIDTH
from renders.kit.sprites import emoji, plate, stamp
from renders.kit.text import write
from renders.kit.theme import CHALK, FAINT_CHALK, GOLD, PAPER, TABLE
from renders.painter import Painter

_HEADER_HEIGHT = 104
_BELOW_MAP = _HEADER_HEIGHT + HEIGHT + 12
_BANNER_HEIGHT = 100


class ThornberrysPainter(Painter[State]):
    """Draws a sheet for anyone to look at, and a panel for the player who is moving."""

    def sheet(self, view: State, sheet: str, seat: int, names: Sequence[str]) -> Image.Image:
        if sheet == PLAYER:
            return _album(view, seat, names)
        if sheet == ANIMALS_SHEET:
            return _photo_cards(
                view, range(len(ANIMALS)), "Who has each photo, or where it is", names
            )
        return _board(view, names)

    def panel(
        self, view: State, seat: int, prompt: Prompt | None, names: Sequence[str]
    ) -> Image.Image:
        options = prompt.options if prompt else ()
        if prompt and prompt.kind == STEAL:
            keys = [animal.key for animal in ANIMALS]
            photos = [keys.index(option.token) for option in options]
            return _photo_cards(view, photos, "Take one photo from the player with the most", names)
        highlighted = {grid.SPACES[space] for option in options for space in option.spaces}
        height = _BELOW_MAP
        if view.new_card:
            height += _BANNER_HEIGHT
        if view.new_photo is not None:
            height += FACT_HEIGHT
        image = _page(height)
        _header(image, view, names)
        image.paste(
            draw_map(view, names, highlighted, labelled=bool(highlighted)), (0, _HEADER_HEIGHT)
        )
        if view.new_card:
            _card_banner(image, _BELOW_MAP, view.new_card)
        if view.new_photo is not None:
            albums.draw_fact(image, 12, image.height - FACT_HEIGHT, WIDTH - 24, view.new_photo)
        return image


def _page(height: int) -> Image.Image:
    return Image.new("RGB", (WIDTH, height), TABLE)


def _board(view: State, names: Sequence[str]) -> Image.Image:
    highlighted: set[int] = set()
    if not view.over:
        start = view.movers[view.seat]
        blocked = blocked_by(view.board, view.movers, start)
        highlighted.update(bits(grid.reach(start, view.roll, blocked, view.board.wraps)))
    image = _page(_BELOW_MAP + ROW_HEIGHT * len(view.movers) + 28)
    _header(image, view, names)
    image.paste(draw_map(view, names, highlighted), (0, _HEADER_HEIGHT))
    for seat in range(len(view.movers)):
        albums.draw_row(image, _BELOW_MAP + seat * ROW_HEIGHT, view, seat, names[seat])
    foot = image.height - 19
    write(image, (WIDTH - 20, foot), "House map and animals", 24, FAINT_CHALK, anchor="rm")
    if view.board.wraps:
        write(image, (20, foot), "Advanced Play: you may cross the edges", 26, GOLD)
    return image


def _header(image: Image.Image, view: State, names: Sequence[str]) -> None:
    middle = _HEADER_HEIGHT / 2
    if view.over:
        picture = art.commvee(84)
        first = (
            "Nobody got" if view.reward is None else f"{_short_name(names[view.reward])} is first"
        )
        headline = f"{first} Home"
    else:
        picture = art.die(view.roll, 84)
        headline = with_names(roll_text(view), [_short_name(name) for name in names])
    stamp(image, picture, (58, middle))
    progress_width = write(image, (WIDTH - 20, middle), progress(view), 44, GOLD, anchor="rm")
    if view.untaken:
        stamp(image, emoji("📷", 60), (WIDTH - 66 - progress_width, middle))
    write(
        image, (116, middle), headline, 56, CHALK, weight="Bold", width=WIDTH - 230 - progress_width
    )


def _short_name(name: str) -> str:
    """Cut a long name here, so that fitting the line never cuts what follows it."""
    return name if len(name) <= 13 else f"{name[:12].rstrip()}…"


def _card_banner(image: Image.Image, top: int, card: str) -> None:
    plate(image, (12, top, WIDTH - 12, top + _BANNER_HEIGHT - 12), PAPER, 20, GOLD, 6)
    middle = top + _BANNER_HEIGHT / 2 - 6
    stamp(image, art.compass(68), (62, middle))
    write(image, (108, middle), CARD_TEXTS[card], 44, width=WIDTH - 140)


def _album(view: State, seat: int, names: Sequence[str]) -> Image.Image:
    album, top = view.albums[seat], ROW_HEIGHT + 16
    image = _page(top + FACT_HEIGHT * max(1, ceil(len(album) / 2)))
    albums.draw_row(image, 12, view, seat, names[seat])
    albums.draw_facts(image, top, album)
    if not album:
        hint = "No photos yet. Stop on an animal to take one!"
        write(image, (WIDTH / 2, top + FACT_HEIGHT / 2 - 8), hint, 50, CHALK, anchor="mm")
    return image


def _photo_cards(
    view: State, animals: Sequence[int], title: str, names: Sequence[str]
) -> Image.Image:
    image = _page(_HEADER_HEIGHT + CARD_HEIGHT * ceil(len(animals) / CARDS_ACROSS))
    write(image, (20, _HEADER_HEIGHT / 2), title, 56, CHALK, weight="Bold")
    albums.draw_cards(image, _HEADER_HEIGHT, view, animals, names)
    return image
