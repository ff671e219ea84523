"""Captains and Beasts."""

from collections.abc import Sequence

from PIL import Image

from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.context import Beast
from engine.games.wondrous.state import Player, State
from renders.games.wondrous import art
from renders.games.wondrous.cards import marked_name
from renders.kit.layout import Band, grid, page
from renders.kit.seats import seat_badge
from renders.kit.sprites import Box, disc, emoji, paint, plate, stamp
from renders.kit.text import write
from renders.kit.theme import FAINT_INK, GOLD, LEAF, PAPER, PAPER_SHADE, mix

BEAST_ART = {
    "auravias": "🦚",
    "cuatlui": "🐉",
    "gaiaraknae": "🕷",
    "magnificondor": "🦅",
    "poseidosaur": "🦕",
    "volkhan": "🌋",
    "yetidle": "🦍",
}
_CAPTAIN_ART = {
    "cabot": "🤠",
    "freya": "🧚",
    "haoa": "🧝",
    "helena": "👵",
    "macus": "🧔",
    "marie": "👸",
    "octavia": "🥷",
    "samuel": "👴",
    "tingent": "🤖",
    "ashe": "👩",
    "morgan": "🧙",
    "nathaniel": "💂",
    "rabell": "🕵",
}
_HEIGHT = 140


def _character_card(
    image: Image.Image, box: Box, picture: str, title: str, colour: str, note: str
) -> None:
    """Draw what captains and Beasts share: background, portrait, title and a note."""
    left, top, right, _ = box
    plate(image, box, PAPER, 14, colour, 5)
    disc(image, (left + 70, top + 70), 56, mix(colour, PAPER, 0.65))
    stamp(image, emoji(picture, 88), (left + 70, top + 70))
    write(image, (left + 138, top + 32), title, 36, weight="Bold", width=right - left - 148)
    write(image, (left + 138, top + 70), note, 28, FAINT_INK)


def _captain(image: Image.Image, box: Box, name: str, owner: Player | None = None) -> None:
    energy = f" · {owner.captain_energy} energy" if owner and owner.captain_energy else ""
    _character_card(image, box, _CAPTAIN_ART[name], name.title(), "#c08a4b", f"Captain{energy}")
    if owner and not owner.unlocked:
        stamp(image, emoji("🔒", 34), (box[0] + 152, box[1] + 108))
        write(image, (box[0] + 176, box[1] + 108), "Locked", 28, FAINT_INK)


def _beast(image: Image.Image, box: Box, beast: Beast, owner: Player | None) -> None:
    """Draw a Beast with its species and its track."""
    left, top, right, _ = box
    if owner is None:
        note = f"{beast.steps} to wake"
    elif not owner.awake:
        note = f"{beast.steps - owner.beast_steps} to wake"
    else:
        note = f"Awake, {owner.beast_energy} energy" if beast.power.energy_effect else "Awake"
    colour = GOLD if owner and owner.awake else "#6f86b8"
    _character_card(image, box, BEAST_ART[beast.name.lower()], marked_name(beast), colour, note)
    for index, species in enumerate(reversed(beast.species)):
        stamp(image, art.species_badge(species, 46), (right - 36 - index * 48, top + 108))
    start, length, y = left + 150, right - left - 278, top + 108
    paint(image, PAPER_SHADE, (start, y - 3, start + length, y + 3))
    for step in range(beast.steps + 1):
        reached = owner is not None and step <= owner.beast_steps
        disc(image, (start + step * length / beast.steps, y), 10, LEAF if reached else PAPER_SHADE)


def card_picture(character: Beast | str) -> Image.Image:
    """Draw a Beast, or a captain by name, alone."""

    def draw(image: Image.Image, box: Box, each: Beast | str) -> None:
        if isinstance(each, str):
            _captain(image, box, each)
        else:
            _beast(image, box, each, None)

    return page([grid([character], 1, _HEIGHT, draw)], 460)


def captains(names: Sequence[str]) -> Band:
    """Captains to choose from."""
    return grid(names, 2 if len(names) <= 10 else 3, _HEIGHT, _captain)


def beasts(view: State, pool: Sequence[str], names: Sequence[str]) -> Band:
    """These Beasts, and then those that have owners, each with its owner's badge."""
    owners = {player.beast: seat for seat, player in enumerate(view.players) if player.beast}

    def draw(image: Image.Image, box: Box, name: str) -> None:
        seat = owners.get(name)
        owner = None if seat is None else view.players[seat]
        _beast(image, box, catalogue_of(view.values).beasts[name], owner)
        if seat is not None:
            seat_badge(image, (box[0] + 32, box[1] + 32), seat, names[seat][:1].upper(), 48)

    return grid([*pool, *owners], 2, _HEIGHT, draw)


def captain_and_beast(view: State, player: Player) -> Band:
    """A player's own two, as far as they have them."""

    def draw(image: Image.Image, box: Box, name: str) -> None:
        if name == player.captain:
            _captain(image, box, name, player)
        else:
            _beast(image, box, catalogue_of(view.values).beasts[name], player)

    return grid([name for name in (player.captain, player.beast) if name], 2, _HEIGHT, draw)
