"""Puts the map, the players' rows and the cards together into whole pictures."""

from collections.abc import Sequence

from PIL import Image

from engine.game import PLAYER
from engine.games.thornberrys import grid
from engine.games.thornberrys.animals import ANIMALS
from engine.games.thornberrys.cards import STEAL
from engine.games.thornberrys.state import State
from engine.games.thornberrys.text.describe import ANIMALS_SHEET, progress
from engine.games.thornberrys.turn.moves import blocked_by
from engine.games.thornberrys.values import VALUES, make_board
from engine.kit.masks import bits
from engine.turn import Prompt
from renders.games.thornberrys import albums, art
from renders.games.thornberrys.albums import ROW_HEIGHT
from renders.games.thornberrys.cards import draw_card
from renders.games.thornberrys.guide import draw_guide
from renders.games.thornberrys.map_in_play import close_up, draw_map
from renders.games.thornberrys.printed_map import HEIGHT, WIDTH
from renders.kit.sprites import emoji, stamp
from renders.kit.text import write
from renders.kit.theme import CHALK, FAINT_CHALK, GOLD, TABLE
from renders.painter import Painter

_HEADER_HEIGHT, _FOOTER_HEIGHT = 104, 42
_BELOW_MAP = _HEADER_HEIGHT + HEIGHT + 12


class ThornberrysPainter(Painter[State]):
    """Draws a sheet for anyone to look at, and a panel for the player who is moving."""

    def sheet(self, view: State, sheet: str, seat: int, names: Sequence[str]) -> Image.Image:
        if sheet == PLAYER:
            return albums.album_page(view, seat, names)
        if sheet == ANIMALS_SHEET:
            return albums.cards_page(view, range(len(ANIMALS)), names)
        return _board(view, names)

    def panel(
        self, view: State, seat: int, prompt: Prompt | None, names: Sequence[str]
    ) -> Image.Image:
        if view.new_photo is not None and _shows_new_photo(view, seat, prompt):
            return albums.one_card(view.new_photo)
        if prompt and prompt.kind == STEAL:
            keys = [animal.key for animal in ANIMALS]
            photos = [keys.index(option.token) for option in prompt.options]
            return albums.cards_page(view, photos, names)
        options = prompt.options if prompt else ()
        offered = {grid.SPACES[space] for option in options for space in option.spaces}
        if not offered:
            return self.played_turn(view, seat, names)
        whole = draw_map(view, names, offered, labelled=True)
        return close_up(whole, [view.movers[seat], *offered])

    def played_turn(self, view: State, seat: int, names: Sequence[str]) -> Image.Image:
        came_from = [leg.start for leg in view.trails[seat]]
        return close_up(draw_map(view, names), [view.movers[seat], *came_from])

    def guide(self) -> Image.Image:
        return draw_guide()

    def card(self, view: State | None, name: str) -> Image.Image:
        return draw_card(view.board if view else make_board(VALUES.defaults), name)

    def panel_subject(self, view: State, seat: int, prompt: Prompt | None) -> object:
        if _shows_new_photo(view, seat, prompt):
            return view.new_photo
        offered = [option.token for option in prompt.options] if prompt else []
        return view.board, view.seat, view.latest, view.movers, view.trails, view.albums, offered


def _shows_new_photo(view: State, seat: int, prompt: Prompt | None) -> bool:
    return prompt is None and view.new_photo in view.albums[seat]


def _board(view: State, names: Sequence[str]) -> Image.Image:
    highlighted: set[int] = set()
    if not view.over:
        start = view.movers[view.seat]
        blocked = blocked_by(view.board, view.movers, start)
        highlighted.update(bits(grid.reach(start, view.roll, blocked, view.board.wraps)))
    height = _BELOW_MAP + ROW_HEIGHT * len(view.movers) + _FOOTER_HEIGHT
    image = Image.new("RGB", (WIDTH, height), TABLE)
    _header(image, view, names)
    image.paste(draw_map(view, names, highlighted), (0, _HEADER_HEIGHT))
    for seat in range(len(view.movers)):
        top = _BELOW_MAP + seat * ROW_HEIGHT
        albums.draw_row(image, top, view, seat, names[seat])
        albums.draw_row_photos(image, top, view, seat)
    foot = height - 26
    write(image, (WIDTH - 20, foot), "House map and animals", 34, FAINT_CHALK, anchor="rm")
    if view.board.wraps:
        write(image, (20, foot), "Advanced Play: the edges join", 34, GOLD)
    return image


def _header(image: Image.Image, view: State, names: Sequence[str]) -> None:
    middle = _HEADER_HEIGHT / 2
    if view.over:
        picture = art.commvee(84)
        winner = "" if view.reward is None else albums.short_name(names[view.reward])
        first = f"{winner} is first" if winner else "Nobody got"
        headline = f"{first} Home"
    else:
        picture = art.die(view.roll, 84)
        headline = f"{albums.short_name(names[view.seat])} to play"
    stamp(image, picture, (58, middle))
    progress_width = write(image, (WIDTH - 20, middle), progress(view), 44, GOLD, anchor="rm")
    if view.untaken:
        stamp(image, emoji("📷", 60), (WIDTH - 66 - progress_width, middle))
    write(
        image, (116, middle), headline, 56, CHALK, weight="Bold", width=WIDTH - 230 - progress_width
    )
