"""What each player holds: the rows of scores and supplies, egg slots and icon counts."""

from collections.abc import Iterable, Sequence

from PIL import Image

from engine.games.wondrous import scoring
from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.components.constants import (
    EGG_SLOTS,
    SPECIES,
    STORAGE,
    TINGENT_SEAT,
)
from engine.games.wondrous.components.scenarios import level_rule
from engine.games.wondrous.scoring import tingent_score
from engine.games.wondrous.state import Player, State
from engine.games.wondrous.turn.tingent import track_of
from renders.games.wondrous import art
from renders.games.wondrous.cards import BEAST_ART
from renders.kit.layout import GAP, WIDTH, Band, grid, heading
from renders.kit.seats import seat_badge
from renders.kit.sprites import Box, disc, emoji, plate, stamp
from renders.kit.text import write
from renders.kit.theme import (
    CHALK,
    FAINT_CHALK,
    FAINT_INK,
    GOLD,
    INK,
    PANEL,
    TABLE,
)

# The x of each column: total score, score track, and then resources, nets, eggs, hand, trophies.
_TOTAL, _TRACK, _HOLDINGS = 424, 502, (572, 628, 684, 740, 800, 884, 968, 1030)


def _columns(image: Image.Image, top: int) -> None:
    """Draw the column headings."""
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
    cells: Sequence[object],
    *,
    due: bool,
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
    note = player.captain.title() + (", locked" if player.captain and not player.unlocked else "")
    eggs = f"{sum(player.unhatched)}/{len(player.eggs)}"
    cells = [scoring.score(view, seat).total, player.points, *player.stock, player.nets]

    def draw(image: Image.Image, top: int) -> None:
        due, y = seat == view.current and not view.over, top + 34
        _row(
            image, top, seat, name, note, [*cells, eggs, len(player.hand), player.trophies], due=due
        )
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


def tingent_collection(view: State) -> list[Band]:
    """The solo opponent's eggs and face-up cards, and the scenario, if it is playing."""
    if not (tingent := view.tingent):
        return []
    cards = catalogue_of(view.values).cards
    face_up = ", ".join(cards[number].name for number in tingent.face_up) or "none"

    def eggs(image: Image.Image, cell: Box, species: int) -> None:
        count = tingent.eggs.count(species)
        plate(image, cell, PANEL if count else TABLE, 12)
        art.icon_with_count(image, (cell[0] + 36, cell[1] + 32), art.egg(species, 52), count)

    bands = [grid(range(len(SPECIES)), len(SPECIES), 64, eggs), heading(f"Face up: {face_up}")]
    if view.scenario.title:
        bands.append(heading(f"{view.scenario.title}: {level_rule(view.scenario)}"))
    return bands


def tingent_rows(view: State) -> list[Band]:
    """The solo opponent's row of the holdings, and its track, if it is playing."""
    if not (tingent := view.tingent):
        return []
    track, early = track_of(view)
    cells = [tingent_score(view).total, tingent.points, *[""] * 5, len(tingent.eggs)]
    cells += [len(tingent.face_down), tingent.trophies]

    def row(image: Image.Image, top: int) -> None:
        _row(image, top, TINGENT_SEAT, "Tingent", tingent.level.title(), cells, due=False)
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
                disc(image, centre, pitch / 2 - 2, art.GOAL_COLOURS[kind])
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
            # The state counts unhatched eggs by species, so the oldest are shown as hatched.
            hatched = player.eggs[slot:].count(species) > player.unhatched[species]
            stamp(image, art.egg(species, 82, hatched=hatched), centre)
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
        art.icon_with_count(image, (cell[0] + 30, cell[1] + 32), *entry)

    return grid(counts, len(counts), 64, draw)
