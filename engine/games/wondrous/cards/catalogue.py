"""Build the cards and Beasts from their printed values and their abilities."""

from functools import lru_cache

import msgspec

from engine.games.wondrous.cards.creatures import ABILITIES
from engine.games.wondrous.cards.powers import POWERS
from engine.games.wondrous.components.constants import RESOURCES, SPECIES
from engine.games.wondrous.components.values import (
    VALUES,
    Values,
    read_beast,
    read_face,
)
from engine.games.wondrous.context import Beast, Card, Catalogue

_ABILITY_OF = {name: ability for names, ability in ABILITIES.items() for name in names.split()}


def _card(number: int, name: str, printed: str) -> Card:
    face, ability = read_face(name, printed), _ABILITY_OF[name]
    text = ability.text.replace("<habitat>", RESOURCES[face.habitat])
    text = text.replace("<species>", " or ".join(dict.fromkeys(SPECIES[s] for s in face.species)))
    return Card(
        number=number,
        name=name.title(),
        total_cost=sum(face.cost),
        ability=ability,
        ability_text=text,
        **face._asdict(),
    )


@lru_cache(maxsize=4)
def _build(key: bytes) -> Catalogue:
    """Build a catalogue. It takes the encoded values because `Values` cannot be a cache key."""
    values = msgspec.json.decode(key, type=Values)
    # A stored game's values may list the cards in any order, so the numbers come from our file.
    cards = {
        number: _card(number, name, values.creatures[name])
        for number, name in enumerate(VALUES.defaults.creatures, 1)
    }
    beasts = {
        name: Beast(name.title(), *read_beast(name, values.beasts[name]), power)
        for name, power in POWERS.items()
    }
    return Catalogue(cards, beasts)


def catalogue_of(values: Values) -> Catalogue:
    """Return the cards and Beasts as printed with these values."""
    return _build(values.key)
