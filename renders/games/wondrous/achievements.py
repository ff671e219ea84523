"""The achievements, with their slots and everyone's progress."""

from collections.abc import Sequence

from PIL import Image

from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.components.achievements import Goal
from engine.games.wondrous.components.constants import (
    VACANT,
)
from engine.games.wondrous.state import State
from engine.games.wondrous.turn.goals import progress
from engine.games.wondrous.turn.tingent import icons_towards
from renders.games.wondrous import art
from renders.kit.layout import Band, grid
from renders.kit.seats import seat_badge
from renders.kit.sprites import Box, Point, emoji, plate, stamp
from renders.kit.text import paragraph, write
from renders.kit.theme import (
    FAINT_INK,
    INK,
    PAPER,
    PAPER_SHADE,
    SEATS,
)


def _progress_by_seat(view: State) -> list[list[int | None]]:
    """Return each seat's progress by achievement. Tingent needs none for a Main."""
    catalogue = catalogue_of(view.values)
    goals = view.achievements
    rows: list[list[int | None]] = [
        list(progress(catalogue, goals, player)) for player in view.players
    ]
    if tingent := view.tingent:
        rows.append(
            [icons_towards(catalogue, tingent, goal) if goal.species else None for goal in goals]
        )
    return rows


def _goal_title(image: Image.Image, box: Box, goal: Goal, size: int) -> None:
    left, top, right, bottom = box
    if not goal.species:
        paragraph(image, box, goal.title, size // 2, weight="Bold", centred=True)
    for index, species in enumerate(goal.species):
        x = (left + right) / 2 + (index - (len(goal.species) - 1) / 2) * (size + 4)
        stamp(image, art.species_badge(species, size), (x, (top + bottom) / 2))


def _slot(
    image: Image.Image, at: Point, goal: Goal, slot: int, owner: int, name: str, size: int
) -> None:
    need, points = goal.slots[slot]
    if owner == VACANT:
        art.points_disc(image, at, points, size // 2 - 1)
    else:
        seat_badge(image, at, owner, name[:1].upper(), size)
    if goal.species and owner == VACANT:
        above = (at[0], at[1] - size / 2 - 3)
        write(image, above, f"{need}+", min(30, size * 2 // 3), weight="Bold", anchor="ms")


def small_goals(view: State, names: Sequence[str]) -> Band:
    """The seven achievements in a row: slots, and everyone's progress beneath."""
    goals, progress_rows = view.achievements, _progress_by_seat(view)

    def draw(image: Image.Image, box: Box, index: int) -> None:
        left, top, right, bottom = box
        goal, claims = goals[index], view.claims[index]
        plate(image, box, PAPER, 12, art.GOAL_COLOURS[goal.kind])
        title_foot, title_size = (top + 44, 40) if goal.species else (top + 62, 48)
        _goal_title(image, (left + 8, top + 7, right - 8, title_foot), goal, title_size)
        pitch = (right - left - 8) / len(claims)
        for slot, owner in enumerate(claims):
            at = (left + 4 + (slot + 0.5) * pitch, top + 88)
            _slot(image, at, goal, slot, owner, names[owner], 36)
        for seat, row in enumerate(progress_rows):
            if row[index] is not None and seat not in claims and VACANT in claims:
                at = ((left + right) / 2 + (seat - (len(progress_rows) - 1) / 2) * 37, bottom - 24)
                plate(
                    image,
                    (round(at[0]) - 17, bottom - 41, round(at[0]) + 17, bottom - 8),
                    SEATS[seat],
                    8,
                )
                write(image, at, str(row[index]), 26, weight="Bold", anchor="mm")
        if view.tingent and index in view.tingent.targets:
            stamp(image, emoji("🎯", 30), (right - 10, top + 10))

    return grid(range(len(goals)), 7, 150, draw)


def full_goals(view: State, names: Sequence[str]) -> Band:
    """Each achievement on a line, with a bar for each player."""
    goals, progress_rows = view.achievements, _progress_by_seat(view)
    height = max(130, 24 + 40 * len(progress_rows))

    def draw(image: Image.Image, box: Box, index: int) -> None:
        left, top, right, _ = box
        goal, claims, middle = goals[index], view.claims[index], top + height // 2
        plate(image, box, PAPER, 14, art.GOAL_COLOURS[goal.kind], 6)
        _goal_title(image, (left + 14, middle - 52, left + 264, middle + 24), goal, 68)
        caption = goal.title if goal.species else "Main"
        write(image, (left + 139, middle + 40), caption, 26, FAINT_INK, anchor="mm", width=250)
        for slot, owner in enumerate(claims):
            _slot(
                image, (left + 330 + slot * 100, middle + 12), goal, slot, owner, names[owner], 64
            )
        need, start, length = goal.slots[0].need, left + 820, 250
        for seat, row in enumerate(progress_rows):
            y, have = round(middle + (seat - (len(progress_rows) - 1) / 2) * 40), row[index]
            write(image, (start - 12, y), names[seat], 28, anchor="rm", width=200)
            plate(image, (start, y - 13, start + length, y + 13), PAPER_SHADE, 8)
            if filled := length if seat in claims else length * min(have or 0, need) // need:
                plate(image, (start, y - 13, start + filled, y + 13), SEATS[seat], 8, INK, 2)
            text = "done" if seat in claims else "–" if have is None else f"{have}/{need}"
            write(image, (right - 18, y), text, 30, weight="Bold", anchor="rm")

    return grid(range(len(goals)), 1, height, draw)
