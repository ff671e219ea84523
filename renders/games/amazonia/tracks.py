"""Draw the four tracks, and Black Comet's Automa card."""

from collections.abc import Sequence

from PIL import Image

from engine.games.amazonia.cards.card_text import TRACK_TITLES
from engine.games.amazonia.components.pieces import RESOURCES, SOLO_TURNS
from engine.games.amazonia.market.payment import PRICED_IN
from engine.games.amazonia.scoring import comet_points
from engine.games.amazonia.state import State, bonuses_left
from engine.games.amazonia.turn.solo import automa_card
from renders.games.amazonia import pieces
from renders.games.amazonia.art import picture
from renders.games.amazonia.cards import grid
from renders.kit.seats import seat_badge
from renders.kit.sprites import Box, Point, plate, stamp
from renders.kit.text import write
from renders.kit.theme import CHALK, FAINT_CHALK, GOLD, INK, PANEL, PAPER, mix


def step_cost(view: State, track: str, step: int) -> str:
    """Name the cost of the step after this one as a token would be: `3l`."""
    return f"{view.rules.values.tracks[track].costs[step]}{RESOURCES[PRICED_IN[track]]}"


def draw_track(image: Image.Image, box: Box, view: State, name: str, names: Sequence[str]) -> None:
    """Draw a track's steps, each with its cost, points, bonuses and markers."""
    left, top, right, bottom = box
    track = view.rules.values.tracks[name]
    stamp(image, picture(name, 46), (left + 28, top + 28))
    write(image, (left + 62, top + 28), f"{TRACK_TITLES[name]} track", 36, CHALK, weight="Bold")
    spaces = grid((left, top + 58, right, bottom), max(11, len(track.costs) + 1))
    for step, (x0, y0, x1, y1) in zip(range(len(track.costs) + 1), spaces, strict=False):
        x = (x0 + x1) / 2
        plate(image, (x0, y0, x1, y1), mix(PAPER, pieces.GROUND["R"], 0.3) if step else PAPER, 12)
        if step:
            stamp(image, pieces.token(step_cost(view, name, step - 1), 60), (x, y0 + 36))
            _bonuses(image, (x, y0 + 140), view, name, step)
        if name == "storage":
            text, text_x = f"keep {step + 1}", x
        else:
            stamp(image, picture("star", 28), (x - 20, y0 + 88))
            text, text_x = str(track.points_at(step)), x + 14
        write(image, (text_x, y0 + 88), text, 30, weight="Bold", anchor="mm", width=x1 - x0 - 6)
        _markers(image, (x, y1 - 26), view, name, step, names)


def _markers(
    image: Image.Image, at: Point, view: State, track: str, step: int, names: Sequence[str]
) -> None:
    """Draw the markers that are on a step, two to a row, upwards from `at`."""
    seats = [seat for seat, player in enumerate(view.players) if player.tracks[track] == step]
    has_comet = view.comet is not None and view.comet.tracks.get(track) == step
    count = len(seats) + 1 if has_comet else len(seats)
    centres = [
        (at[0] + (0 if count == 1 else (place % 2 - 0.5) * 44), at[1] - place // 2 * 44)
        for place in range(count)
    ]
    for seat, centre in zip(seats, centres, strict=False):
        seat_badge(image, centre, seat, names[seat][:1].upper(), 46)
    if has_comet:
        pieces.comet_marker(image, centres[-1], 22)


def _bonuses(
    image: Image.Image, at: tuple[float, float], view: State, track: str, step: int
) -> None:
    left = bonuses_left(view, track, step)
    size = 58 if len(left) == 1 else 46
    for place, (name, limited) in enumerate(left):
        aside = (place - (len(left) - 1) / 2) * 92 / len(left)
        stamp(image, pieces.bonus(name, size, limited=limited), (at[0] + aside, at[1]))


def draw_comet(image: Image.Image, box: Box, view: State) -> None:
    """Draw the Automa card: what follows each turn. Then the tokens in Black Comet's boat."""
    assert view.comet
    left, top, right, bottom = box
    plate(image, box, PANEL)
    write(
        image,
        (left + 18, top + 34),
        f"Black Comet: −{comet_points(view)}",
        36,
        CHALK,
        weight="Bold",
    )
    write(image, (right - 150, top + 34), "In its boat:", 28, FAINT_CHALK, anchor="rm")
    for place, species in enumerate(view.comet.boat):
        stamp(image, pieces.life(species, 36), (right - 110 + place * 62, top + 34))
    events = automa_card(view)
    spaces = grid((left + 12, top + 68, right - 12, bottom - 12), SOLO_TURNS // 2, 2)
    for turn, (x0, y0, x1, y1) in enumerate(spaces, 1):
        paper = (
            GOLD if turn == view.round else PAPER if turn > view.round else mix(PAPER, PANEL, 0.6)
        )
        plate(image, (x0, y0, x1, y1), paper, 10)
        write(image, (x0 + 7, y0 + 18), str(turn), 27, INK, weight="Bold")
        here = [event for event, turns in events.items() if turn in turns]
        for place, event in enumerate(here):
            sprite = picture("comet", 50) if event == "token" else pieces.bonus(event, 50)
            stamp(image, sprite, (x1 - 32 - place * 44 / max(1, len(here) - 1), y1 - 30))
