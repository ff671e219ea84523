"""Draw the four tracks, and Black Comet's Automa card."""

from collections.abc import Sequence

from PIL import Image

from engine.games.amazonia.cards.card_text import TRACK_TITLES, title
from engine.games.amazonia.components.pieces import BONUSES, RESOURCES, SOLO_TURNS, TRACKS
from engine.games.amazonia.market.payment import PRICED_IN
from engine.games.amazonia.state import State, bonuses_left
from engine.games.amazonia.turn.solo import automa_card
from renders.games.amazonia import pieces
from renders.games.amazonia.art import picture
from renders.games.amazonia.layout import LEFT, RIGHT, SIDE, canvas
from renders.kit.layout import split_box
from renders.kit.seats import seat_badge
from renders.kit.sprites import Box, Point, plate, stamp
from renders.kit.text import write
from renders.kit.theme import CHALK, GOLD, PANEL, PAPER, PAPER_SHADE, mix

_LONGEST_TRACK = 11


def draw_tracks(view: State, names: Sequence[str]) -> Image.Image:
    """Draw the tracks. Beside the last, short one goes the Automa card or a key to the bonuses."""
    image = canvas(SIDE)
    rows = list(split_box((LEFT, 4, RIGHT, SIDE - 6), 1, len(TRACKS)))
    for box, track in zip(rows, TRACKS, strict=True):
        _track(image, box, view, track, names)
    beside = (270, rows[-1][1], RIGHT, rows[-1][3])
    if view.comet:
        _automa_card(image, beside, view)
    else:
        _bonus_key(image, beside)
    return image


def _track(image: Image.Image, box: Box, view: State, name: str, names: Sequence[str]) -> None:
    """Draw a track's steps, each with its cost, points, bonuses and markers."""
    left, top, right, bottom = box
    track = view.rules.values.tracks[name]
    stamp(image, picture(name, 36), (left + 20, top + 20))
    write(image, (left + 46, top + 20), TRACK_TITLES[name], 34, CHALK, weight="Bold")
    steps = range(len(track.costs) + 1)
    spaces = split_box((left, top + 42, right + 6, bottom), max(_LONGEST_TRACK, len(steps)))
    for step, (x0, y0, x1, y1) in zip(steps, spaces, strict=False):
        x = (x0 + x1) / 2
        plate(image, (x0 - 2, y0, x1 + 2, y1), PAPER if step else PAPER_SHADE, 10)
        if step:
            cost, resource = track.costs[step - 1], RESOURCES[PRICED_IN[name]]
            pieces.amount(image, (x0 + 10, y0 + 22), cost, resource, 32)
            _bonuses(image, (x, y0 + 101), view, name, step)
        if name == "storage":
            pieces.amount(image, (x0 + 10, y0 + 58), step + 1, "storage", 30)
        elif points := track.points_at(step):
            pieces.amount(image, (x0 + (12 if points < 10 else 3), y0 + 58), points, "star", 30)
        _markers(image, (x, y1 - 24), view, name, step, names)


def _markers(
    image: Image.Image, at: Point, view: State, track: str, step: int, names: Sequence[str]
) -> None:
    """Draw the markers that are on a step, two to a row, upwards from `at`."""
    seats = [seat for seat, player in enumerate(view.players) if player.tracks[track] == step]
    has_comet = view.comet is not None and view.comet.tracks.get(track) == step
    count = len(seats) + 1 if has_comet else len(seats)
    centres = [
        (at[0] + (0 if count == 1 else (place % 2 - 0.5) * 37), at[1] - place // 2 * 40)
        for place in range(count)
    ]
    for seat, centre in zip(seats, centres, strict=False):
        seat_badge(image, centre, seat, names[seat][:1].upper(), 42)
    if has_comet:
        pieces.comet_marker(image, centres[-1], 20)


def _bonuses(image: Image.Image, at: Point, view: State, track: str, step: int) -> None:
    left = bonuses_left(view, track, step)
    size = 48 if len(left) == 1 else 38
    for place, (name, limited) in enumerate(left):
        aside = (place - (len(left) - 1) / 2) * 72 / len(left)
        stamp(image, pieces.bonus(name, size, limited=limited), (at[0] + aside, at[1]))


def _bonus_key(image: Image.Image, box: Box) -> None:
    left, top, right, bottom = box
    cells = split_box((left + 40, top + 42, right, bottom), 2, 3)
    for (x, y0, _, y1), name in zip(cells, BONUSES, strict=True):
        stamp(image, pieces.bonus(name, 50), (x + 26, (y0 + y1) / 2))
        write(image, (x + 62, (y0 + y1) / 2), title(name), 34, CHALK)


def _automa_card(image: Image.Image, box: Box, view: State) -> None:
    """Draw what follows each turn, with the current turn in gold."""
    left, top, right, bottom = box
    stamp(image, picture("comet", 36), (left + 20, top + 20))
    write(image, (left + 46, top + 20), "Automa card", 34, CHALK, weight="Bold")
    events, past = automa_card(view), mix(PAPER, PANEL, 0.55)
    spaces = split_box((left, top + 42, right, bottom), SOLO_TURNS // 2, 2)
    for turn, (x0, y0, x1, y1) in enumerate(spaces, 1):
        paper = GOLD if turn == view.round else PAPER if turn > view.round else past
        plate(image, (x0 - 3, y0, x1 + 3, y1), paper, 10)
        x = (x0 + x1) / 2
        write(image, (x, y0 + 17), str(turn), 28, weight="Bold", anchor="mm")
        here = [event for event, turns in events.items() if turn in turns]
        size = 42 if len(here) == 1 else 32
        for place, event in enumerate(here):
            sprite = picture("comet", size) if event == "token" else pieces.bonus(event, size)
            aside = (place - (len(here) - 1) / 2) * 54 / len(here)
            stamp(image, sprite, (x + aside, y1 - 25))
