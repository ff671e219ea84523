"""The achievements: what each asks for, what its slots pay, and how near everyone is."""

from collections.abc import Sequence

from PIL import Image

from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.components.achievements import Goal
from engine.games.wondrous.components.constants import TINGENT_SEAT, VACANT
from engine.games.wondrous.state import State
from engine.games.wondrous.turn.goals import open_slots, progress
from engine.games.wondrous.turn.tingent import icons_towards
from renders.games.wondrous import art
from renders.kit.layout import Band, grid
from renders.kit.seats import seat_badge
from renders.kit.sprites import Box, Point, emoji, plate, stamp
from renders.kit.text import write
from renders.kit.theme import FAINT_INK, INK, LEAF, PAPER, PAPER_SHADE

_MAIN_TASKS = {
    "cards": "Play {} cards",
    "eggs": "Hold {} unhatched eggs",
    "habitat": "Play {} cards of one habitat",
    "species": "{} icons or eggs of one species",
    "types": "Play 2 cards of each of the 5 types",
}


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


def _task(image: Image.Image, start: Point, goal: Goal) -> None:
    x, y = start
    for species in goal.species:
        stamp(image, art.species_badge(species, 50), (x + 25, y))
        x += 54
    text = goal.title if goal.species else _MAIN_TASKS[goal.key].format(goal.slots[0].need)
    x += write(image, (x, y), text, 32, weight="Bold")
    if goal.species:
        write(image, (x + 10, y + 2), "icons, eggs", 26, FAINT_INK)


def _slot(
    image: Image.Image, at: Point, goal: Goal, slot: int, owner: int, names: Sequence[str]
) -> None:
    """Draw what a slot needs, over its VP. Once claimed, it shows its owner instead of the need."""
    (x, y), (need, points) = map(round, at), goal.slots[slot]
    if owner == VACANT:
        condition = f"Get {need}" if goal.species else ("1st", "2nd", "3rd")[slot]
        write(image, (x, y - 25), condition, 28, weight="Bold", anchor="mm")
    else:
        seat_badge(image, (x, y - 25), owner, names[owner][:1].upper(), 44)
    fill, ink = (art.POINTS_COLOUR, "#ffffff") if owner == VACANT else (PAPER_SHADE, FAINT_INK)
    plate(image, (x - 43, y + 2, x + 43, y + 44), fill, 12)
    write(image, (x, y + 23), f"{points} VP", 28, ink, weight="Bold", anchor="mm")


def _standing(goal: Goal, claims: tuple[int, ...], seat: int, have: int | None) -> tuple[str, str]:
    """Return the words and colour for a seat's progress towards the next slot that it lacks."""
    if seat in claims:
        return "done", FAINT_INK
    needs = [goal.slots[slot].need for slot in open_slots(goal, claims, seat)]
    if have is None or not needs:
        return "–", FAINT_INK
    need = min((need for need in needs if need > have), default=max(needs))
    return f"{have}/{need}", LEAF if have >= min(needs) else INK


def achievements(view: State, names: Sequence[str]) -> Band:
    """Each achievement on a line. A target marks those that Tingent tries for next."""
    goals, progress_rows = view.achievements, _progress_by_seat(view)

    def draw(image: Image.Image, box: Box, index: int) -> None:
        left, top, right, bottom = box
        goal, claims = goals[index], view.claims[index]
        plate(image, box, PAPER, 14, art.GOAL_COLOURS[goal.kind], 5)
        _task(image, (left + 16, top + 35), goal)
        for slot, owner in enumerate(claims):
            at = (right - 56 - (len(claims) - 1 - slot) * 92, (top + bottom) / 2)
            _slot(image, at, goal, slot, owner, names)
        for seat, row in enumerate(progress_rows):
            x, y = left + 38 + seat * 142, bottom - 32
            seat_badge(image, (x, y), seat, names[seat][:1].upper(), 42)
            text, colour = _standing(goal, claims, seat, row[index])
            if view.tingent and seat == TINGENT_SEAT:
                # The printed needs do not apply to Tingent.
                text, colour = text.partition("/")[0], FAINT_INK
            write(image, (x + 26, y), text, 32, colour, weight="Bold")
        if view.tingent and index in view.tingent.targets:
            stamp(image, emoji("🎯", 38), (left + 330, bottom - 32))
            write(image, (left + 356, bottom - 32), "Tingent’s target", 26, FAINT_INK)

    return grid(range(len(goals)), 1, 119, draw)
