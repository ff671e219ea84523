"""Creature, Beast and captain cards."""

from collections.abc import Mapping, Sequence

from PIL import Image

from engine.games.wondrous.cards.captains import captain_text
from engine.games.wondrous.components.constants import KINDS
from engine.games.wondrous.context import Beast, Card, Catalogue
from engine.games.wondrous.state import Player, State
from renders.games.wondrous import art
from renders.kit.layout import Band, grid
from renders.kit.sprites import Box, disc, emoji, plate, stamp
from renders.kit.text import paragraph, write
from renders.kit.theme import CHALK, FAINT_INK, GOLD, INK, LEAF, PANEL, PAPER, PAPER_SHADE, mix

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
# By species, so that a card's portrait is always of its own kind.
_PORTRAITS = (
    "🦀🦞🦐",
    "🦊🐘🦙🐹🐿🦣🦝🦌🦦",
    "🦉🦢🦩🦜🐧🦤🦆",
    "🐢🐍🐊🦎",
    "🐟🐠🐡🦈",
    "🐝🐞🦋🪲🐛🦗",
    "🐲🦖",
)
_KIND_COLOURS = ("#2f7d46", "#1f6fa8", "#7a4bb0", "#b06a00", "#b5342a")


def _marked_name(component: Card | Beast) -> str:
    """Return a name, with a star if it has house values."""
    return f"{component.name}*" if component.house else component.name


def _portrait(card: Card, size: int) -> Image.Image:
    family = _PORTRAITS[card.species[0]]
    return emoji(family[card.number % len(family)], size)


def _card_base(image: Image.Image, box: Box, card: Card, head_height: int) -> None:
    """Draw a card's paper, and its name and habitat on a band of the habitat's colour."""
    left, top, right, bottom = box
    colour = art.HABITAT_COLOURS[card.habitat]
    plate(image, (left, top, right, top + head_height + 12), colour, 12)
    plate(image, (left, top + head_height + 1, right, bottom), PAPER, 12)
    image.paste(PAPER, (left, top + head_height, right, top + head_height + 14))
    name, room = _marked_name(card), right - left - head_height - 8
    write(
        image,
        (left + 8, top + head_height / 2),
        name,
        head_height * 2 // 3,
        weight="Bold",
        width=room,
    )
    stamp(
        image,
        art.food(card.habitat, head_height - 8),
        (right - head_height / 2 - 2, top + head_height / 2),
    )


def _cost(image: Image.Image, left: int, y: int, card: Card, size: int, room: int) -> None:
    foods = [kind for kind, count in enumerate(card.cost) for _ in range(count)]
    pitch = min(size + 2, room / max(1, len(foods)))
    for index, kind in enumerate(foods):
        stamp(image, art.food(kind, size), (left + size / 2 + index * pitch, y))


def _type_and_energy(
    image: Image.Image, at: tuple[int, int], card: Card, size: int, energy: int | None
) -> None:
    """Draw a card's type, and a disc for each energy. With `energy` None, all are full."""
    ability = card.ability
    width = write(image, at, KINDS[ability.kind], size, _KIND_COLOURS[ability.kind], weight="Bold")
    for index in range(ability.energy):
        centre = (at[0] + width + size * (0.65 + index), at[1])
        disc(
            image,
            centre,
            size / 2 - 1,
            PAPER_SHADE if energy is not None and index >= energy else INK,
        )
        if energy is None or index < energy:
            stamp(image, emoji("⚡", size - 4), centre)


def small_card(image: Image.Image, box: Box, card: Card | None, energy: int | None = None) -> None:
    """Draw all but a card's text, or an empty slot."""
    left, top, right, bottom = box
    if card is None:
        plate(image, box, PANEL, 12)
        return
    _card_base(image, box, card, 40)
    _cost(image, left + 7, top + 64, card, 36, right - left - 14)
    for index, species in enumerate(card.species):
        stamp(image, art.species_badge(species, 52), (left + 33 + index * 54, top + 112))
    _type_and_energy(image, (left + 8, bottom - 17), card, 24, energy)
    art.points_disc(image, (right - 29, top + 112), card.points, 22)


def _full_card(image: Image.Image, box: Box, card: Card, energy: int | None) -> None:
    left, top, right, bottom = box
    _card_base(image, box, card, 54)
    disc(image, (left + 62, top + 114), 52, mix(art.HABITAT_COLOURS[card.habitat], PAPER, 0.55))
    stamp(image, _portrait(card, 84), (left + 62, top + 114))
    _cost(image, left + 124, top + 84, card, 46, right - left - 132)
    for index, species in enumerate(card.species):
        stamp(image, art.species_badge(species, 52), (left + 150 + index * 54, top + 138))
    if len(card.species) == 1:
        write(image, (left + 182, top + 138), card.icons, 26, FAINT_INK, width=132)
    art.points_disc(image, (right - 36, top + 138), card.points, 26)
    _type_and_energy(image, (left + 12, top + 186), card, 30, energy)
    write(image, (right - 12, top + 186), f"#{card.number}", 22, FAINT_INK, anchor="rm")
    text = card.ability_text
    paragraph(image, (left + 12, top + 204, right - 10, bottom - 6), text, 30, weight="Semibold")


def small_cards(catalogue: Catalogue, numbers: Sequence[int]) -> Band:
    """Cards without their text, six across."""
    return grid([catalogue.cards.get(number) for number in numbers], 6, 174, small_card)


def wilderness_row(catalogue: Catalogue, view: State) -> Band:
    """The six Wilderness slots, with a card back on each that is face down."""

    def draw(image: Image.Image, box: Box, slot: int) -> None:
        small_card(image, box, catalogue.cards.get(view.wilderness[slot]))
        if slot in view.haze:
            left, top, right, bottom = box
            stamp(image, art.card_back(120), ((left + right) / 2, (top + bottom) / 2))

    return grid(range(len(view.wilderness)), 6, 174, draw)


def full_cards(
    catalogue: Catalogue, numbers: Sequence[int], energy: Mapping[int, int] | None = None
) -> list[Band]:
    """Cards with their text, three across. Past a dozen, the rest are small."""
    cards, left = [catalogue.cards[number] for number in numbers if number], energy or {}
    return [
        grid(
            cards[:12], 3, 312, lambda im, at, card: _full_card(im, at, card, left.get(card.number))
        ),
        grid(
            cards[12:], 6, 174, lambda im, at, card: small_card(im, at, card, left.get(card.number))
        ),
    ]


def _large_card_base(
    image: Image.Image, box: Box, picture: str, title: str, colour: str, note: str
) -> None:
    """Draw what captain and Beast cards share: paper, portrait, title and a note."""
    left, top, right, _ = box
    plate(image, box, PAPER, 14, colour, 5)
    disc(image, (left + 72, top + 72), 58, mix(colour, PAPER, 0.65))
    stamp(image, emoji(picture, 88), (left + 72, top + 72))
    write(image, (left + 144, top + 38), title, 38, weight="Bold", width=290)
    write(image, (left + 144, top + 74), note, 26, FAINT_INK, width=right - left - 160)


def captain_card(image: Image.Image, box: Box, name: str, owner: Player | None = None) -> None:
    """Draw a captain's board, with its lock and energy if it has an owner."""
    left, top, right, bottom = box
    note = "Captain" + (
        f" · {owner.captain_energy} energy" if owner and owner.captain_energy else ""
    )
    _large_card_base(image, box, _CAPTAIN_ART[name], name.title(), "#c08a4b", note)
    if owner and not owner.unlocked:
        stamp(image, emoji("🔒", 52), (right - 46, top + 46))
    paragraph(image, (left + 144, top + 94, right - 14, bottom - 10), captain_text(name), 28)


def beast_card(image: Image.Image, box: Box, beast: Beast, owner: Player | None, note: str) -> None:
    """Draw a Beast with its track."""
    left, top, right, bottom = box
    awake = bool(owner and owner.awake)
    if owner:
        note += "awake" if awake else "dormant"
        note += f" · {owner.beast_energy} energy" if awake and beast.power.energy_effect else ""
    picture, title = BEAST_ART[beast.name.lower()], _marked_name(beast)
    _large_card_base(image, box, picture, title, GOLD if awake else "#6f86b8", note)
    for index, species in enumerate(reversed(beast.species)):
        stamp(image, art.species_badge(species, 52), (right - 40 - index * 56, top + 40))
    paragraph(image, (left + 144, top + 94, right - 14, bottom - 60), beast.power.text, 28)
    pitch = (right - left - 100) / beast.steps
    image.paste(PAPER_SHADE, (left + 50, bottom - 38, right - 50, bottom - 30))
    for step in range(beast.steps + 1):
        centre = (left + 50 + step * pitch, bottom - 34)
        reached = owner is not None and step <= owner.beast_steps
        disc(image, centre, 21, LEAF if reached else PAPER_SHADE)
        if step == beast.steps:
            stamp(image, emoji("⭐", 34), centre)
        else:
            write(image, centre, str(step), 26, CHALK if reached else FAINT_INK, anchor="mm")
