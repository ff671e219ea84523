"""The Compass Cards. A card is its key: one of the three below, or a continent's."""

from engine.games.thornberrys.animals import CONTINENTS

STEAL, COLLECT, ROLL_AGAIN = "steal", "collect", "roll-again"
DECK_SIZE = 12

_REASONS_TO_GO = {
    "north-america": "Follow the wild geese!",
    "europe": "The storks are building nests!",
    "asia": "The bamboo is sprouting!",
    "south-america": "Take a boat up the Amazon!",
    "africa": "The zebras are on the move!",
    "australia": "Dive at the coral reef!",
    "antarctica": "Put on your warmest coat!",
}
CARD_TEXTS = {
    **{key: f"{_REASONS_TO_GO[key]} Go to the X in {name}." for key, name in CONTINENTS.items()},
    STEAL: "Cheeky monkey! Take one photo from the player who has the most.",
    COLLECT: "Lucky shot! Collect any photo that nobody has taken.",
    ROLL_AGAIN: "The wind is behind you! Roll again.",
}
_CARD_TITLES = {STEAL: "Cheeky monkey", COLLECT: "Lucky shot", ROLL_AGAIN: "Roll again"}


def card_title(card: str) -> str:
    """Name a Compass Card."""
    return _CARD_TITLES.get(card) or f"Go to {CONTINENTS[card]}"
