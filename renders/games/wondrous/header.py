"""The top of the board: the round, the trophies left and the time track."""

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
from renders.kit.layout import WIDTH, Band
from renders.kit.sprites import disc, emoji, stamp
from renders.kit.text import write
from renders.kit.theme import (
    CHALK,
    GOLD,
    PANEL,
)


def header(view: State) -> Band:
    """The round, the trophies left and the time track."""

    def draw(image: Image.Image, top: int) -> None:
        y, track = top + 34, view.count_values.time
        title = "Last turns" if view.turns_left else f"Round {view.turns // len(view.players) + 1}"
        write(image, (16, y), "Game over" if view.over else title, 38, CHALK, weight="Bold")
        art.icon_with_count(image, (240, y), emoji("🏆", 46), f"{view.trophies} left")
        icons = {
            NEW_EGGS: art.egg(None, 32),
            NEW_WILDERNESS: art.card_back(32),
            REMOVE_TROPHY: emoji("🏆", 32),
            NET_ONLY: art.food(NET_HABITAT, 32),
        }
        left = WIDTH + 16 - 48 * len(track)
        stamp(image, emoji("⏳", 40), (left - 46, y))
        for index, space in enumerate(track):
            centre, upcoming = (left + index * 48, y), min(view.time, len(track) - 1)
            disc(
                image, centre, 22 if index >= upcoming else 6, GOLD if index == upcoming else PANEL
            )
            if index >= upcoming:
                stamp(image, icons[space], centre)

    return Band(68, draw)
