"""Choose the picture for each sheet and each step of a turn."""

from collections.abc import Sequence

from PIL import Image

from engine.game import BOARD, HAND, PLAYER
from engine.games.amazonia.state import State
from engine.games.amazonia.text import describe
from engine.turn import Prompt
from renders.games.amazonia import panels, sheets
from renders.games.amazonia.board import draw_board
from renders.games.amazonia.cards import card_picture
from renders.games.amazonia.guide import draw_guide
from renders.games.amazonia.players import last_changed
from renders.games.amazonia.tracks import draw_tracks
from renders.painter import Painter

_ON_HEXES = ("place", "place-second", "move", "move-second", "relocate", "toucan")
# The kinds of prompt that have a picture made from their options.
_FROM_PROMPT = {
    **dict.fromkeys(_ON_HEXES, panels.hexes),
    "spot": panels.spots,
    "special-spot": panels.spots,
    "rotation": panels.rotations,
}
_ON_HAND = ("unique", "compost", "compost-bag", "fetch", "gain", "redraw")


class AmazoniaPainter(Painter[State]):
    def sheet(self, view: State, sheet: str, seat: int, names: Sequence[str]) -> Image.Image:
        if sheet == BOARD:
            return draw_board(view, names)
        if sheet == PLAYER:
            return sheets.close_up(view, seat, names[seat])
        if sheet == HAND:
            return sheets.hand(view, seat)
        if sheet == describe.TRACKS:
            return draw_tracks(view, names)
        return sheets.animals(view) if sheet == describe.ANIMALS else sheets.market(view)

    def panel(
        self, view: State, seat: int, prompt: Prompt | None, names: Sequence[str]
    ) -> Image.Image:
        kind = prompt.kind if prompt else ""
        if prompt and kind in _FROM_PROMPT:
            return _FROM_PROMPT[kind](view, seat, prompt)
        if kind in _ON_HAND:
            return sheets.hand(view, seat)
        if kind == "renew":
            return sheets.market(view)
        return panels.tiles(view, seat) if kind == "tile" else panels.overview(view, seat)

    def guide(self) -> Image.Image:
        return draw_guide()

    def card(self, view: State | None, name: str) -> Image.Image:
        return card_picture(view.rules if view else None, name)

    def panel_subject(self, view: State, seat: int, prompt: Prompt | None) -> object:
        kind, player = prompt.kind if prompt else "", view.players[seat]
        if kind in _FROM_PROMPT:
            return player.jungle, prompt
        if kind in _ON_HAND:
            return player
        if kind == "renew":
            return [deck.pool for deck in view.decks.values()], view.specials
        # The overview has no tokens or score in it, so paying does not redraw it.
        supply = view.stock, view.decks["tile"].pool, view.rules.sets
        return kind == "tile", player.jungle, last_changed(view, seat), supply
