"""Draw a player's area, large or small, their bag and boat, and the Refuge's stock."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from PIL import Image

from engine.games.amazonia.cards import card_text
from engine.games.amazonia.scoring import scenery_points, score
from engine.games.amazonia.state import State
from engine.kit.phrases import counted
from renders.games.amazonia import pieces
from renders.games.amazonia.art import picture
from renders.games.amazonia.cards import grid
from renders.games.amazonia.jungle import draw_jungle, fit
from renders.games.amazonia.tracks import step_cost
from renders.kit.sprites import Box, plate, stamp
from renders.kit.text import paragraph, write
from renders.kit.theme import CHALK, FAINT_CHALK, GOLD, INK, PANEL, PAPER, SEATS, TABLE, mix

BANNER_HEIGHT = 104
_SIDE_WIDTH = 272


class _HeldCard(NamedTuple):
    name: str
    about: str
    paper: str
    points: str = ""


def banner(image: Image.Image, box: Box, view: State, seat: int, name: str) -> None:
    """Draw a player's name, score, play area and Seeds along the top of their area."""
    left, top, right, _ = box
    player, y = view.players[seat], top + BANNER_HEIGHT / 2
    plate(image, box, PANEL, 20)
    plate(image, (left + 10, top + 14, left + 440, top + BANNER_HEIGHT - 14), SEATS[seat], 18)
    write(image, (left + 28, y), name, 44, weight="Bold", width=250)
    width = write(
        image, (left + 424, y), str(score(view, seat).total), 48, weight="Black", anchor="rm"
    )
    stamp(image, picture("star", 42), (left + 398 - width, y))
    pieces.token_row(image, left + 456, y, right - left - 590, player.play, 84)
    stamp(image, pieces.bonus("seed", 64), (right - 92, y))
    write(image, (right - 52, y), str(player.seeds), 48, CHALK, weight="Black")


def side_column(
    image: Image.Image, box: Box, view: State, seat: int, offered: Collection[str] = ()
) -> None:
    """Draw a player's next step on each track, and then their cards."""
    left, top, right, bottom = box
    player, values = view.players[seat], view.rules.values
    for (x0, y0, x1, y1), (name, step) in zip(
        grid((left, top, right, top + 138), 2, 2), player.tracks.items(), strict=True
    ):
        plate(image, (x0, y0, x1, y1), TABLE, 12, GOLD if name in offered else "")
        stamp(image, picture(name, 46), (x0 + 32, (y0 + y1) / 2))
        if step < len(values.tracks[name].costs):
            stamp(image, pieces.token(step_cost(view, name, step), 52), (x1 - 34, (y0 + y1) / 2))
        else:
            write(image, (x1 - 34, (y0 + y1) / 2), "max", 24, FAINT_CHALK, anchor="mm")
    held = []
    for name in player.uniques:
        condition, power = card_text.UNIQUE_TEXT[name]
        about = power if name in player.jungle.masks.hexes_of else f"To place: {condition}"
        held.append(_HeldCard(name, about, pieces.UNIQUE_PAPER))
    for name, points in scenery_points(view, player).items():
        about = card_text.scenery_text(values, name)
        held.append(_HeldCard(name, about, pieces.SCENERY_PAPER, str(points)))
    for name in player.insects:
        held.append(_HeldCard(name, card_text.INSECT_TEXT[name], pieces.INSECT_PAPER))
    height = min(116, (bottom - top - 140) // max(1, len(held)))
    for place, (name, about, paper, worth) in enumerate(held):
        y = top + 148 + place * height
        plate(
            image, (left, y, right, y + height - 8), paper, 12, GOLD if name in offered else "", 5
        )
        write(
            image,
            (left + 12, y + 21),
            card_text.title(name),
            26,
            weight="Bold",
            width=right - left - 66,
        )
        if name in player.uniques:
            stamp(image, picture(name, 42), (right - 30, y + 25))
        elif worth:
            write(image, (right - 12, y + 21), worth, 30, weight="Black", anchor="rm")
        if height > 80:
            paragraph(image, (left + 12, y + 42, right - 8, y + height - 12), about, 22)


def player_area(
    image: Image.Image, box: Box, view: State, seat: int, name: str, offered: Collection[str] = ()
) -> None:
    """Draw a player's whole area, with the last move marked."""
    left, top, right, bottom = box
    jungle = view.players[seat].jungle
    banner(image, box, view, seat, name)
    frame = fit(
        jungle.land.cells, (left + 8, top + BANNER_HEIGHT, right - _SIDE_WIDTH - 20, bottom - 10)
    )
    draw_jungle(image, frame, jungle, view.marked if view.last_seat == seat else ())
    side_column(
        image,
        (right - _SIDE_WIDTH - 12, top + BANNER_HEIGHT + 4, right - 12, bottom - 4),
        view,
        seat,
        offered,
    )


def small_player_area(image: Image.Image, box: Box, view: State, seat: int, name: str) -> None:
    left, top, right, bottom = box
    player = view.players[seat]
    plate(image, box, PANEL, 18, GOLD if seat in view.waiting else "", 4)
    plate(image, (left + 10, top + 10, right - 10, top + 62), SEATS[seat], 12)
    write(image, (left + 22, top + 36), name, 36, weight="Bold", width=right - left - 150)
    width = write(
        image, (right - 22, top + 36), str(score(view, seat).total), 38, weight="Black", anchor="rm"
    )
    stamp(image, picture("star", 32), (right - 44 - width, top + 36))
    frame = fit(player.jungle.land.cells, (left + 10, top + 68, right - 10, bottom - 64))
    draw_jungle(image, frame, player.jungle, labels=False)
    pieces.token_row(image, left + 12, bottom - 34, right - left - 100, player.play, 46)
    stamp(image, pieces.bonus("seed", 40), (right - 58, bottom - 34))
    write(image, (right - 33, bottom - 34), str(player.seeds), 32, CHALK, weight="Black")


def stock_strip(image: Image.Image, box: Box, view: State) -> None:
    """Draw how many of each species the Refuge has left."""
    for (left, top, right, bottom), (name, count) in zip(
        grid(box, 8), view.stock.items(), strict=True
    ):
        y = (top + bottom) / 2
        plate(image, (left, top, right, bottom), PAPER if count else mix(PAPER, PANEL, 0.65), 14)
        stamp(image, picture(name, 72), (left + 44, y))
        write(
            image,
            (right - 30, y),
            str(count) if count else "–",
            44,
            INK,
            weight="Black",
            anchor="mm",
        )


def token_counts(
    image: Image.Image, box: Box, symbol: str, heading: str, tokens: Sequence[str]
) -> None:
    """Draw a bag or a boat: each kind of token, and how many there are."""
    left, top, right, bottom = box
    plate(image, box, PANEL, 20)
    stamp(image, picture(symbol, 72), (left + 56, top + 50))
    write(
        image,
        (left + 108, top + 50),
        f"{heading}: {counted(len(tokens), 'token')}",
        42,
        CHALK,
        weight="Bold",
    )
    kinds = pieces.by_resource(set(tokens))
    for (x0, y0, _, y1), name in zip(
        grid((left + 20, top + 96, right - 10, bottom - 10), 8, 2), kinds, strict=False
    ):
        stamp(image, pieces.token(name, 84), (x0 + 42, (y0 + y1) / 2))
        write(
            image,
            (x0 + 88, (y0 + y1) / 2),
            f"×{tokens.count(name)}",
            36,
            CHALK,
            weight="Bold",
            width=52,
        )
