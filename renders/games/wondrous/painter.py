"""Which bands make up each sheet, and each question's panel."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from PIL import Image

from engine.game import BOARD, HAND, PLAYER
from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.components.values import VALUES
from engine.games.wondrous.context import Card
from engine.games.wondrous.state import State
from engine.games.wondrous.text.describe import ACHIEVEMENTS, WILDERNESS
from engine.turn import Prompt
from renders.games.wondrous import characters, holdings
from renders.games.wondrous.achievements import achievements
from renders.games.wondrous.cards import (
    card_picture,
    hand_row,
    large_cards,
    small_cards,
    wilderness,
)
from renders.games.wondrous.guide import draw_guide
from renders.games.wondrous.header import header
from renders.games.wondrous.island import island_band
from renders.games.wondrous.standings import standings
from renders.kit.layout import Band, heading, page
from renders.painter import Painter

_BOARD_WIDTH, _WIDTH = 1200, 900
_CARD_QUESTIONS = ("keep", "discard", "play", "pay", "rescue", "run", "refill")


class _Scene(NamedTuple):
    """What a panel is a picture of. Many questions share one, so that it is seldom redrawn."""

    kind: Literal["table", "captains", "beasts", "wilderness", "eggs", "cards"]
    shown: tuple[str, ...] = ()
    """The hexes to ring, or the names of the captains or Beasts."""
    cards: tuple[int, ...] = ()


def _scene(view: State, prompt: Prompt | None) -> _Scene:
    if prompt is None or prompt.kind in ("spot", "captain-spot"):
        return _Scene("table")
    tokens = tuple(option.token for option in prompt.options)
    if prompt.kind in ("captain", "copy"):
        return _Scene("captains", tokens)
    if prompt.kind == "beast":
        return _Scene("beasts", tokens)
    if prompt.kind in ("take", "sweep", "herd"):
        return _Scene("wilderness")
    if prompt.kind in ("egg", "hatch", "flip", "clutch"):
        return _Scene("eggs")
    if prompt.kind in _CARD_QUESTIONS:
        cards = catalogue_of(view.values).cards
        offered = [number for number, card in cards.items() if card.name.lower() in tokens]
        if numbers := (*map(int, prompt.focus), *offered):
            return _Scene("cards", cards=numbers)
    if prompt.kind == "nest":
        return _Scene("table", tuple(token for token in tokens if token in view.eggs))
    return _Scene("table", tuple(space for option in prompt.options for space in option.spaces))


def _cards(view: State, numbers: Iterable[int]) -> list[Card]:
    """Look up the cards that are not hidden."""
    return [catalogue_of(view.values).cards[number] for number in numbers if number]


def _with_tingent(view: State, names: Sequence[str]) -> list[str]:
    return [*names[: len(view.players)], *(["Tingent"] if view.tingent else [])]


def _panel_bands(view: State, seat: int, scene: _Scene, names: Sequence[str]) -> list[Band]:
    me = view.players[seat]
    hand = _cards(view, me.hand)
    in_hand = [heading("Your hand"), hand_row(hand)] if hand else []
    match scene.kind:
        case "captains":
            return [characters.captains(scene.shown), *in_hand]
        case "beasts":
            icons = holdings.icon_counts(view, me)
            beasts = characters.beasts(view, scene.shown, names)
            return [beasts, heading("Your icons and unhatched eggs"), icons]
        case "wilderness":
            return [wilderness(view, large=True), *in_hand, holdings.supplies(me)]
        case "eggs":
            return [
                heading("Your eggs (grey ones have hatched)"),
                holdings.egg_storage(me, large=True),
                heading("Your icons and unhatched eggs"),
                holdings.icon_counts(view, me),
                heading("Egg supply"),
                holdings.egg_supply(view),
            ]
        case "cards":
            return [large_cards(_cards(view, scene.cards)), holdings.supplies(me)]
        case "table":
            island = island_band(view, names, _WIDTH, scene.shown)
            return [
                island,
                heading("Wilderness"),
                wilderness(view),
                *in_hand,
                holdings.supplies(me),
            ]


def _sheet_bands(view: State, sheet: str, seat: int, names: Sequence[str]) -> list[Band]:
    player = view.players[seat]
    if sheet == PLAYER:
        return [
            holdings.title(view, seat, names[seat]),
            holdings.supplies(player),
            characters.captain_and_beast(view, player),
            holdings.egg_storage(player),
            holdings.icon_counts(view, player),
            small_cards(_cards(view, player.reserve), player.energy),
        ]
    if sheet == HAND:
        cards = large_cards(_cards(view, player.hand))
        return [cards if cards.height else heading("No cards in hand"), holdings.supplies(player)]
    if sheet == WILDERNESS:
        return [wilderness(view, large=True)]
    if sheet == ACHIEVEMENTS:
        return [achievements(view, names)]
    beasts = characters.beasts(view, view.beasts, names)
    return [beasts if beasts.height else heading("No Beasts")]


class WondrousPainter(Painter[State]):
    def sheet(self, view: State, sheet: str, seat: int, names: Sequence[str]) -> Image.Image:
        names = _with_tingent(view, names)
        if sheet != BOARD:
            return page(_sheet_bands(view, sheet, seat, names), _WIDTH)
        island = island_band(view, names, _BOARD_WIDTH)
        bands = [header(view), island, wilderness(view, height=104), *standings(view, names)]
        return page(bands, _BOARD_WIDTH)

    def panel(
        self, view: State, seat: int, prompt: Prompt | None, names: Sequence[str]
    ) -> Image.Image:
        scene = _scene(view, prompt)
        return page(_panel_bands(view, seat, scene, _with_tingent(view, names)), _WIDTH)

    def guide(self) -> Image.Image:
        return draw_guide()

    def card(self, view: State | None, name: str) -> Image.Image:
        catalogue = catalogue_of(view.values if view else VALUES.defaults)
        if name.isdigit():
            return card_picture(catalogue.cards[int(name)])
        return characters.card_picture(catalogue.beasts.get(name, name))

    def panel_subject(self, view: State, seat: int, prompt: Prompt | None) -> object:
        scene, me = _scene(view, prompt), view.players[seat]
        if scene.kind in ("beasts", "eggs"):
            return scene, view.players, view.supply
        held = (me.hand, me.stock, me.nets, sum(me.unhatched), me.trophies)
        crew = [(one.spots, one.captain_at) for one in (*view.players, view.tingent) if one]
        island = (view.tiles, view.eggs, view.marked, view.pool, view.beasts, crew)
        return scene, held, view.wilderness, view.haze, island
