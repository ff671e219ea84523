"""What lies around the island: the tracks, achievements and each player's holdings."""

from collections.abc import Iterable, Sequence

from PIL import Image

from engine.games.wondrous import scoring
from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.components.achievements import Goal
from engine.games.wondrous.components.constants import (
    EGG_SLOTS,
    NET_HABITAT,
    STORAGE,
    TINGENT_SEAT,
    VACANT,
)
from engine.games.wondrous.scoring import tingent_score
from engine.games.wondrous.state import Player, State
from engine.games.wondrous.turn.goals import progress
from engine.games.wondrous.turn.tingent import icons_towards, track_of
from renders.games.wondrous import art
from renders.games.wondrous.cards import BEAST_ART
from renders.kit.layout import GAP, WIDTH, Band, grid
from renders.kit.seats import seat_badge
from renders.kit.sprites import Box, Point, disc, emoji, plate, stamp
from renders.kit.text import paragraph, write
from renders.kit.theme import (
    CHALK,
    FAINT_CHALK,
    FAINT_INK,
    GOLD,
    INK,
    PANEL,
    PAPER,
    PAPER_SHADE,
    SEATS,
    TABLE,
)

_TOTAL, _TRACK, _HOLDINGS = 424, 502, (572, 628, 684, 740, 800, 884, 968, 1030)
_GOAL_COLOURS = {"Main": "#b07a45", "Multi": "#e3b93c", "Single": "#45b5aa"}


def _count(image: Image.Image, at: Point, icon: Image.Image, count: object) -> None:
    stamp(image, icon, at)
    write(image, (at[0] + icon.width / 2 + 4, at[1]), str(count), 34, CHALK, weight="Bold")


def header(view: State) -> Band:
    """The round, the trophies left and the time track."""

    def draw(image: Image.Image, top: int) -> None:
        y, track = top + 34, view.count_values.time
        title = "Last turns" if view.turns_left else f"Round {view.turns // len(view.players) + 1}"
        write(image, (16, y), "Game over" if view.over else title, 38, CHALK, weight="Bold")
        _count(image, (240, y), emoji("🏆", 46), f"{view.trophies} left")
        icons = {
            "T": art.egg(None, 32),
            "S": art.card_back(32),
            "E": emoji("🏆", 32),
            "-": art.food(NET_HABITAT, 32),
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


def _standings(view: State) -> list[list[int | None]]:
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
        art.seal(image, at, points, size // 2 - 1)
    else:
        seat_badge(image, at, owner, name[:1].upper(), size)
    if goal.species and owner == VACANT:
        above = (at[0], at[1] - size / 2 - 3)
        write(image, above, f"{need}+", min(30, size * 2 // 3), weight="Bold", anchor="ms")


def small_goals(view: State, names: Sequence[str]) -> Band:
    """The seven achievements in a row: slots, and everyone's progress beneath."""
    goals, standings = view.achievements, _standings(view)

    def draw(image: Image.Image, box: Box, index: int) -> None:
        left, top, right, bottom = box
        goal, claims = goals[index], view.claims[index]
        plate(image, box, PAPER, 12, _GOAL_COLOURS[goal.kind])
        title_foot, title_size = (top + 44, 40) if goal.species else (top + 62, 48)
        _goal_title(image, (left + 8, top + 7, right - 8, title_foot), goal, title_size)
        pitch = (right - left - 8) / len(claims)
        for slot, owner in enumerate(claims):
            at = (left + 4 + (slot + 0.5) * pitch, top + 88)
            _slot(image, at, goal, slot, owner, names[owner], 36)
        for seat, row in enumerate(standings):
            if row[index] is not None and seat not in claims and VACANT in claims:
                at = ((left + right) / 2 + (seat - (len(standings) - 1) / 2) * 37, bottom - 24)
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
    goals, standings = view.achievements, _standings(view)
    height = max(130, 24 + 40 * len(standings))

    def draw(image: Image.Image, box: Box, index: int) -> None:
        left, top, right, _ = box
        goal, claims, middle = goals[index], view.claims[index], top + height // 2
        plate(image, box, PAPER, 14, _GOAL_COLOURS[goal.kind], 6)
        _goal_title(image, (left + 14, middle - 52, left + 264, middle + 24), goal, 68)
        caption = goal.title if goal.species else "Main"
        write(image, (left + 139, middle + 40), caption, 26, FAINT_INK, anchor="mm", width=250)
        for slot, owner in enumerate(claims):
            _slot(
                image, (left + 330 + slot * 100, middle + 12), goal, slot, owner, names[owner], 64
            )
        need, start, length = goal.slots[0].need, left + 820, 250
        for seat, row in enumerate(standings):
            y, have = round(middle + (seat - (len(standings) - 1) / 2) * 40), row[index]
            write(image, (start - 12, y), names[seat], 28, anchor="rm", width=200)
            plate(image, (start, y - 13, start + length, y + 13), PAPER_SHADE, 8)
            if filled := length if seat in claims else length * min(have or 0, need) // need:
                plate(image, (start, y - 13, start + filled, y + 13), SEATS[seat], 8, INK, 2)
            text = "done" if seat in claims else "–" if have is None else f"{have}/{need}"
            write(image, (right - 18, y), text, 30, weight="Bold", anchor="rm")

    return grid(range(len(goals)), 1, height, draw)


def _columns(image: Image.Image, top: int) -> None:
    y = top + 32
    write(image, (_TOTAL, y), "Score", 26, FAINT_CHALK, anchor="mm")
    write(image, (_TRACK, y), "Track", 26, FAINT_CHALK, anchor="mm")
    icons = [art.food(kind, 40) for kind in range(5)]
    icons += [art.egg(None, 40), art.card_back(40), emoji("🏆", 40)]
    for x, icon in zip(_HOLDINGS, icons, strict=True):
        stamp(image, icon, (x, y))


def _row(
    image: Image.Image,
    top: int,
    seat: int,
    name: str,
    note: str,
    due: bool,
    cells: Sequence[object],
) -> None:
    y = top + 34
    plate(image, (GAP, top + 4, WIDTH - GAP, top + 64), PANEL, 12, GOLD if due else "", 3)
    seat_badge(image, (44, y), seat, name[:1].upper(), 44)
    used = write(image, (74, y), name, 30, CHALK, weight="Bold", width=160)
    write(image, (86 + used, y + 2), note, 24, FAINT_CHALK, width=300 - used)
    for x, cell in zip((_TOTAL, _TRACK, *_HOLDINGS), cells, strict=True):
        colour = GOLD if x == _TOTAL else CHALK if cell else FAINT_INK
        write(image, (x, y), str(cell), 34, colour, weight="Bold", anchor="mm")


def _player_row(view: State, seat: int, name: str) -> Band:
    player = view.players[seat]
    note = player.captain.title() + ", locked" * bool(player.captain and not player.unlocked)
    eggs = f"{sum(player.unhatched)}/{len(player.eggs)}"
    cells = [scoring.score(view, seat).total, player.points, *player.stock, player.nets]

    def draw(image: Image.Image, top: int) -> None:
        due, y = seat == view.current and not view.over, top + 34
        _row(image, top, seat, name, note, due, [*cells, eggs, len(player.hand), player.trophies])
        if player.beast:
            disc(image, (1094, y), 25, GOLD if player.awake else "#d9ecf2")
            stamp(image, emoji(BEAST_ART[player.beast], 40), (1094, y))
            steps = catalogue_of(view.values).beasts[player.beast].steps
            text = "awake" if player.awake else f"{player.beast_steps}/{steps}"
            write(image, (1124, y), text, 28, CHALK, width=60)

    return Band(64, draw)


def holdings(view: State, seats: Iterable[int], names: Sequence[str]) -> list[Band]:
    """Players' scores, resources, nets, unhatched and all eggs, cards in hand and trophies."""
    return [Band(52, _columns), *(_player_row(view, seat, names[seat]) for seat in seats)]


def tingent_rows(view: State) -> list[Band]:
    """The solo opponent's row of the holdings, and its track, if it is playing."""
    if not (tingent := view.tingent):
        return []
    track, early = track_of(view)
    cells = [tingent_score(view).total, tingent.points, *[""] * 5, len(tingent.eggs)]
    cells += [len(tingent.face_down), tingent.trophies]

    def row(image: Image.Image, top: int) -> None:
        _row(image, top, TINGENT_SEAT, "Tingent", tingent.level.title(), False, cells)
        if tingent.boards:
            copies = "Morgan: " + ", ".join(map(str.title, tingent.boards))
            write(image, (550, top + 34), copies, 26, FAINT_CHALK, width=290)
        write(image, (1070, top + 34), f"{len(tingent.face_up)} face up", 26, CHALK, width=114)

    def spaces(image: Image.Image, top: int) -> None:
        pitch = min(52, (WIDTH - 2 * GAP) / len(track))
        for index, space in enumerate(track):
            centre = (GAP + (index + 0.5) * pitch, top + 34)
            ahead = "#7a5a34" if index >= early else "#8f8a3a"
            disc(image, centre, pitch / 2 - 2, PANEL if index < tingent.step else ahead)
            if index >= tingent.step and space in "DT":
                stamp(image, emoji("🗺" if space == "D" else "⏳", 30), centre)
            elif index >= tingent.step and space != "-":
                kind = {"A": "Main", "U": "Multi", "S": "Single"}[space]
                disc(image, centre, pitch / 2 - 2, _GOAL_COLOURS[kind])
                write(image, centre, kind, 16, INK, weight="Bold", anchor="mm", width=44)

    return [Band(64, row), Band(60, spaces)]


def egg_storage(player: Player) -> Band:
    """The twelve egg slots, the empty ones showing their rewards."""

    def draw(image: Image.Image, box: Box, slot: int) -> None:
        centre = ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2)
        plate(image, box, PANEL, 14)
        reward = STORAGE[slot]
        if slot < len(player.eggs):
            species = player.eggs[slot]
            hatched = player.eggs[slot:].count(species) > player.unhatched[species]
            stamp(image, art.egg(species, 82, hatched), centre)
        else:
            text = f"{reward} VP" if isinstance(reward, int) else reward
            write(image, centre, text, 26, FAINT_CHALK, anchor="mm", width=82)

    return grid(range(EGG_SLOTS), EGG_SLOTS, 96, draw)


def icon_counts(view: State, player: Player) -> Band:
    """What counts for achievements: species icons with unhatched eggs, and habitats."""
    catalogue = catalogue_of(view.values)
    counts = [
        (art.species_badge(one, 52), icons + player.unhatched[one])
        for one, icons in enumerate(catalogue.icons(player))
    ]
    counts += [
        (art.food(kind, 46), n) for kind, n in enumerate(catalogue.tally(player.reserve).habitats)
    ]

    def draw(image: Image.Image, cell: Box, entry: tuple[Image.Image, int]) -> None:
        plate(image, cell, PANEL if entry[1] else TABLE, 12)
        _count(image, (cell[0] + 30, cell[1] + 32), *entry)

    return grid(counts, len(counts), 64, draw)
