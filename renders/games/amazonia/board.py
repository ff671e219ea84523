"""Draw the picture that is posted after each turn: the mover's jungle, under everyone's score."""

from collections.abc import Sequence

from PIL import Image

from engine.games.amazonia.components.pieces import MEDALS, SCENARIOS, SOLO_TURNS
from engine.games.amazonia.scoring import score
from engine.games.amazonia.state import State
from engine.games.amazonia.text.captions import featured_seat
from renders.games.amazonia import pieces, players
from renders.games.amazonia.layout import canvas
from renders.kit.layout import split_box
from renders.kit.seats import seat_badge
from renders.kit.sprites import Box, emoji, paint, plate, stamp
from renders.kit.text import write
from renders.kit.theme import CHALK, FAINT_CHALK, INK, PANEL, SEATS

_MEDAL_EMOJI = dict(zip(MEDALS, "🥇🥈🥉", strict=True))


def draw_board(view: State, names: Sequence[str]) -> Image.Image:
    image, shown = canvas(1140, 1200), featured_seat(view)
    plate(image, (10, 150, 1000, 1130), PANEL, 22, SEATS[shown], 6)
    tabs = list(split_box((10, 10, 1000, 140), 3 if view.comet else len(view.players)))
    for seat in range(len(view.players)):
        _score_tab(image, tabs[seat], view, seat, names[seat], selected=seat == shown)
    if view.comet:
        _medals(image, (tabs[1][0], 10, 1000, 140), view.rules.scenario)
    write(image, (1100, 40), "Turn" if view.comet else "Round", 40, FAINT_CHALK, anchor="mm")
    progress = f"{view.round}/{SOLO_TURNS}" if view.comet else str(view.round)
    write(image, (1100, 100), progress, 60, CHALK, weight="Black", anchor="mm")
    why = "" if view.comet or view.last_seat is None else "Just played: "
    whose = f"{why}{names[shown]}'s jungle"
    write(image, (505, 192), whose, 46, CHALK, weight="Bold", anchor="mm", width=940)
    players.jungle_in(image, (26, 226, 984, 1020), view, shown)
    players.holdings(image, (30, 1028, 984, 1112), view, shown)
    players.species_column(image, (1010, 150, 1190, 1134), view.stock)
    return image


def _score_tab(
    image: Image.Image, box: Box, view: State, seat: int, name: str, *, selected: bool
) -> None:
    """Draw a name and score. The selected tab joins the frame of the jungle below it."""
    left, top, right, bottom = box
    ink = INK if selected else CHALK
    plate(image, box, SEATS[seat] if selected else PANEL)
    if selected:
        paint(image, SEATS[seat], (left + 24, bottom, right - 24, bottom + 12))
    write(image, (left + 16, top + 34), name, 46, ink, weight="Bold", width=right - left - 28)
    seat_badge(image, (left + 44, top + 92), seat, name[:1].upper(), 56)
    pieces.amount(image, (left + 84, top + 92), score(view, seat).total, "star", 54, ink)


def _medals(image: Image.Image, box: Box, scenario: int) -> None:
    plate(image, box, PANEL)
    for (left, top, _, bottom), medal, target in zip(
        split_box(box, 3), MEDALS, SCENARIOS[scenario].medals, strict=True
    ):
        y = (top + bottom) / 2
        stamp(image, emoji(_MEDAL_EMOJI[medal], 90), (left + 54, y))
        write(image, (left + 100, y), str(target), 56, CHALK, weight="Bold")
