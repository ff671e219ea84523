"""Which bands make up each sheet, and each question's panel."""

from collections.abc import Sequence

from PIL import Image

from engine.game import HAND, PLAYER
from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.components.constants import INSTANT
from engine.games.wondrous.context import Catalogue
from engine.games.wondrous.state import State
from engine.games.wondrous.text.describe import ACHIEVEMENTS, BEASTS, WILDERNESS
from engine.games.wondrous.text.solo import haze_lines
from engine.kit.phrases import counted
from engine.turn import Prompt
from renders.games.wondrous.achievements import full_goals, small_goals
from renders.games.wondrous.cards import (
    beast_card,
    captain_card,
    full_cards,
    small_cards,
    wilderness_row,
)
from renders.games.wondrous.header import header
from renders.games.wondrous.holdings import (
    egg_storage,
    holdings,
    icon_counts,
    tingent_collection,
    tingent_rows,
)
from renders.games.wondrous.island import island_band
from renders.kit.layout import Band, grid, heading, page
from renders.kit.sprites import Box
from renders.painter import Painter

_HOUSE_NOTE = heading("* has house values")
_LARGE_CARD_HEIGHT = 280
# A panel shows the hand with its text only if the rest is shorter than this, and the hand small.
_ROOM_FOR_FULL_HAND, _MOST_FULL_CARDS = 700, 9


def _board(view: State, catalogue: Catalogue, names: Sequence[str]) -> list[Band]:
    return [
        header(view),
        island_band(view, names),
        wilderness_row(catalogue, view),
        small_goals(view, names),
        *holdings(view, range(len(view.players)), names),
        *tingent_rows(view),
        *tingent_collection(view),
    ]


def _close_up(view: State, catalogue: Catalogue, seat: int, names: Sequence[str]) -> list[Band]:
    player = view.players[seat]

    def draw(image: Image.Image, cell: Box, name: str) -> None:
        if name in catalogue.beasts:
            beast_card(image, cell, catalogue.beasts[name], player, "")
        else:
            captain_card(image, cell, name, player)

    instants = [n for n in player.reserve if catalogue.cards[n].ability.kind == INSTANT]
    lasting = [n for n in player.reserve if n not in instants]
    return [
        *holdings(view, [seat], names),
        grid(
            [name for name in (player.captain, player.beast) if name], 2, _LARGE_CARD_HEIGHT, draw
        ),
        egg_storage(player),
        heading("Species icons with unhatched eggs, and habitats"),
        icon_counts(view, player),
        heading(f"Markers left: {', '.join(player.markers) or 'none'}"),
        *full_cards(catalogue, lasting, player.energy),
        *(
            [heading("Instants, oldest first"), small_cards(catalogue, instants)]
            if instants
            else []
        ),
    ]


def _beasts(view: State, catalogue: Catalogue, names: Sequence[str], pool: Sequence[str]) -> Band:
    owners = {player.beast: seat for seat, player in enumerate(view.players) if player.beast}

    def draw(image: Image.Image, cell: Box, name: str) -> None:
        seat = owners.get(name)
        if seat is None:
            beast_card(image, cell, catalogue.beasts[name], None, "Hatch 4 eggs to gain it")
        else:
            beast_card(
                image, cell, catalogue.beasts[name], view.players[seat], f"{names[seat][:16]} · "
            )

    return grid([*pool, *owners], 2, _LARGE_CARD_HEIGHT, draw)


def _question(
    view: State, catalogue: Catalogue, prompt: Prompt, names: Sequence[str]
) -> list[Band]:
    """Return the bands that a question is about, when it is not about the whole table."""
    tokens = [option.token for option in prompt.options]
    if prompt.kind == "beast":
        return [_beasts(view, catalogue, names, tokens)]
    if prompt.kind in ("captain", "copy"):
        return [grid(tokens, 2, 200, captain_card)]
    if prompt.kind in ("sweep", "herd"):
        return [heading("The Wilderness"), wilderness_row(catalogue, view)]
    numbers = {card.name.lower(): number for number, card in catalogue.cards.items()}
    cards = [*map(int, prompt.focus), *(numbers[token] for token in tokens if token in numbers)]
    return full_cards(catalogue, cards) if cards else []


class WondrousPainter(Painter[State]):
    def sheet(self, view: State, sheet: str, seat: int, names: Sequence[str]) -> Image.Image:
        catalogue, names = catalogue_of(view.values), [*names[: len(view.players)], "Tingent"]
        if sheet == PLAYER:
            return page(_close_up(view, catalogue, seat, names))
        if sheet == HAND:
            hand = view.players[seat].hand
            cards = (
                [*full_cards(catalogue, hand), _HOUSE_NOTE]
                if hand
                else [heading("No cards in hand")]
            )
            return page([*holdings(view, [seat], names), *cards])
        if sheet == WILDERNESS:
            piles = f"Deck: {counted(len(view.deck), 'card')}. Discards: {len(view.discards)}"
            top = [heading(f"{piles}, with this on top" if view.discards else piles)]
            top += full_cards(catalogue, view.discards[-1:])
            top += map(heading, haze_lines(view))
            return page([*full_cards(catalogue, view.wilderness), *top, _HOUSE_NOTE])
        if sheet == ACHIEVEMENTS:
            return page([full_goals(view, names)])
        if sheet == BEASTS:
            beasts = _beasts(view, catalogue, names, view.beasts)
            none = "The pool comes after the opening picks" if view.expansion else "No Beasts here"
            return page([beasts, _HOUSE_NOTE if beasts.height else heading(none)])
        return page(_board(view, catalogue, names))

    def panel(
        self, view: State, seat: int, prompt: Prompt | None, names: Sequence[str]
    ) -> Image.Image:
        catalogue, names = catalogue_of(view.values), [*names[: len(view.players)], "Tingent"]
        me, kind = view.players[seat], prompt.kind if prompt else "action"
        spaces = (
            dict.fromkeys(s for option in prompt.options for s in option.spaces) if prompt else {}
        )
        whole_table = kind in ("action", "spot", "captain-spot")
        about = _question(view, catalogue, prompt, names) if prompt and not whole_table else []
        bands = [header(view)] if kind == "action" else []
        if whole_table or kind == "tile" or spaces:
            bands.append(island_band(view, names, spaces))
        bands += [wilderness_row(catalogue, view)] if whole_table else about
        bands += [small_goals(view, names), *holdings(view, [seat], names)]
        if kind in ("action", "tie"):
            bands += [*tingent_rows(view), *tingent_collection(view)]
        if kind in ("egg", "hatch", "flip", "clutch"):
            bands += [egg_storage(me), icon_counts(view, me)]
        question_shows_hand = kind == "discard" or (kind == "keep" and not me.captain)
        if me.hand and not question_shows_hand:
            height = sum(band.height for band in bands)
            roomy = height < _ROOM_FOR_FULL_HAND and len(me.hand) <= _MOST_FULL_CARDS
            bands.append(heading("Your hand"))
            bands += full_cards(catalogue, me.hand) if roomy else [small_cards(catalogue, me.hand)]
        return page(bands)
