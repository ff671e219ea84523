"""The top of the board: the round, the trophies left and what the next Recharges bring."""

from PIL import Image

from engine.games.wondrous.components.constants import (
    NET_HABITAT,
    NET_ONLY,
    NEW_EGGS,
    NEW_WILDERNESS,
    REMOVE_TROPHY,
)
from engine.games.wondrous.state import State
from renders.games.wondrous import art
from renders.kit.layout import Band
from renders.kit.sprites import disc, emoji, stamp
from renders.kit.text import write
from renders.kit.theme import CHALK, FAINT_CHALK, GOLD, PANEL

_TIME_SPACES_SHOWN = 5


def header(view: State) -> Band:
    """The round, the trophies left and the next spaces of the time track."""

    def draw(image: Image.Image, top: int) -> None:
        y, track = top + 30, view.count_values.time
        title = "Last turns" if view.turns_left else f"Round {view.turns // len(view.players) + 1}"
        write(image, (16, y), "Game over" if view.over else title, 42, CHALK, weight="Bold")
        stamp(image, emoji("🏆", 46), (290, y))
        write(image, (320, y), f"{view.trophies} left", 42, CHALK, weight="Bold")
        icons = {
            NEW_EGGS: art.egg(None, 40),
            NEW_WILDERNESS: art.card_back(40),
            REMOVE_TROPHY: emoji("🏆", 40),
            NET_ONLY: art.food(NET_HABITAT, 40),
        }
        ahead = track[min(view.time, len(track) - 1) :][:_TIME_SPACES_SHOWN]
        left = image.width + 20 - 58 * len(ahead)
        write(image, (left - 40, y), "Next Recharge", 34, FAINT_CHALK, anchor="rm")
        for index, space in enumerate(ahead):
            disc(image, (left + index * 58, y), 27, PANEL if index else GOLD)
            stamp(image, icons[space], (left + index * 58, y))

    return Band(60, draw)
