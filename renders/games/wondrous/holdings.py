"""What one player holds: supplies, egg slots and icon counts."""

from collections.abc import Sequence

from PIL import Image

from engine.games.wondrous import scoring
from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.components.constants import EGG_SLOTS, STORAGE
from engine.games.wondrous.state import Player, State
from renders.games.wondrous import art
from renders.kit.layout import Band, grid
from renders.kit.seats import seat_badge
from renders.kit.sprites import Box, emoji, plate, stamp
from renders.kit.text import write
from renders.kit.theme import CHALK, FAINT_CHALK, FAINT_INK, GOLD, PANEL


def _counts(entries: Sequence[tuple[Image.Image, int]]) -> Band:
    """A row of icons, each with a number."""

    def draw(image: Image.Image, box: Box, entry: tuple[Image.Image, int]) -> None:
        (icon, count), x, y = entry, (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
        plate(image, box, PANEL, 12)
        stamp(image, icon, (x - 22, y))
        colour = CHALK if count else FAINT_INK
        write(image, (x + 28, y), str(count), 40, colour, weight="Bold", anchor="mm")

    return grid(entries, len(entries), 56, draw)


def title(view: State, seat: int, name: str) -> Band:
    """A player's name and score."""

    def draw(image: Image.Image, top: int) -> None:
        y, total = top + 34, scoring.score(view, seat).total
        seat_badge(image, (40, y), seat, name[:1].upper(), 54)
        write(image, (78, y), name, 44, CHALK, weight="Bold", width=400)
        track = f"{view.players[seat].points} on the track"
        write(image, (image.width - 190, y + 4), track, 28, FAINT_CHALK, anchor="rm")
        write(image, (image.width - 16, y), f"{total} VP", 46, GOLD, weight="Black", anchor="rm")

    return Band(60, draw)


def supplies(player: Player) -> Band:
    """Resources, nets, unhatched eggs and trophies."""
    foods = [(art.food(kind, 46), n) for kind, n in enumerate((*player.stock, player.nets))]
    eggs = (art.egg(None, 46), sum(player.unhatched))
    return _counts([*foods, eggs, (emoji("🏆", 46), player.trophies)])


def egg_supply(view: State) -> Band:
    """The eggs that are left to choose from."""
    return _counts([(art.egg(species, 48), left) for species, left in enumerate(view.supply)])


def icon_counts(view: State, player: Player) -> Band:
    """What counts for achievements: each species' icons and unhatched eggs."""
    icons = enumerate(catalogue_of(view.values).icons(player))
    return _counts([(art.species_badge(one, 48), n + player.unhatched[one]) for one, n in icons])


def egg_storage(player: Player, *, large: bool = False) -> Band:
    """The twelve egg slots, the empty ones showing their rewards."""
    height = 130 if large else 70

    def draw(image: Image.Image, box: Box, slot: int) -> None:
        centre = ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2)
        plate(image, box, PANEL, 14)
        reward = STORAGE[slot]
        if slot < len(player.eggs):
            species = player.eggs[slot]
            # The state counts unhatched eggs by species, so the oldest are shown as hatched.
            hatched = player.eggs[slot:].count(species) > player.unhatched[species]
            stamp(image, art.egg(species, height * 7 // 8, hatched=hatched), centre)
        elif large or isinstance(reward, int):
            text = f"{reward} VP" if isinstance(reward, int) else reward
            write(image, centre, text, 32 if large else 26, FAINT_CHALK, anchor="mm")
        else:
            stamp(image, art.card_back(36) if reward == "card" else emoji("🧺", 36), centre)

    return grid(range(EGG_SLOTS), EGG_SLOTS // 2 if large else EGG_SLOTS, height, draw)
