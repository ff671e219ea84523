"""The cards that a game is played with. Games with the same cards and values share one copy."""

from functools import lru_cache

import msgspec

from engine.games.amazonia.cards.animals import Card
from engine.games.amazonia.components.parsing import (
    read_cost,
    read_scale,
    read_shape,
    read_terrain_rule,
)
from engine.games.amazonia.components.pieces import FLOWER, SPECIES, TREE
from engine.games.amazonia.components.values import Values


class CardSet:
    """A game's eight Base Animal cards, and the terrain that each kind of Life needs."""

    def __init__(self, values: Values, sets: str, scenario: int) -> None:
        self.values, self.scenario = values, scenario
        self.cards = tuple(
            animal_card(values, species, letter)
            for species, letter in zip(SPECIES, sets, strict=True)
        )
        self.terrain_rules = {
            TREE: read_terrain_rule("forest"),
            FLOWER: read_terrain_rule("river"),
            **{card.species: card.terrain_rule for card in self.cards},
            **{name: read_terrain_rule(card.terrain) for name, card in values.uniques.items()},
        }


def card_set_of(values: Values, sets: str, scenario: int) -> CardSet:
    """Return the shared card set, so that caches keyed on it work across loaded states."""
    return _build(msgspec.json.encode(values), sets, scenario)


@lru_cache(maxsize=64)
def _build(values: bytes, sets: str, scenario: int) -> CardSet:
    return CardSet(msgspec.json.decode(values, type=Values), sets, scenario)


def animal_card(values: Values, species: str, letter: str) -> Card:
    """Read one of the 32 Base Animal cards."""
    card = values.animals[species][letter]
    return Card(
        species,
        letter,
        read_cost(card.cost),
        read_terrain_rule(card.terrain),
        read_scale(card.points or "0 each"),
        tuple(map(read_shape, card.shapes or ())),
    )
