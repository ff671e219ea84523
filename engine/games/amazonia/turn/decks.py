"""Take from, discard to and refill the tile, Insect and Scenery decks."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.games.amazonia.state import Deck, State
from engine.turn import Reveal, Steps


def can_refill(deck: Deck) -> bool:
    """Tell whether the pool has a gap, and there is something to fill it with."""
    return "" in deck.pool and bool(deck.pile or deck.discards)


def refill(state: State, names: Iterable[str], *, closing: bool = False) -> Steps[None]:
    """Fill the gaps in some decks' pools. A pile that has run out is remade from its discards."""
    for name in names:
        deck = state.decks[name]
        if not can_refill(deck):
            continue
        yield Reveal("New tiles or cards are turned up", closing=closing)
        pile, pool, discards = list(deck.pile), list(deck.pool), deck.discards
        for place in [place for place, item in enumerate(pool) if not item]:
            if not pile:
                pile, discards = state.chance.shuffled(discards), ()
            if pile:
                pool[place] = pile.pop(0)
        state.decks[name] = Deck(tuple(pile), tuple(pool), discards)


def take(state: State, name: str, place: int) -> str:
    """Take a card or tile from a deck's pool, leaving a gap."""
    deck = state.decks[name]
    state.decks[name] = replace(deck, pool=(*deck.pool[:place], "", *deck.pool[place + 1 :]))
    return deck.pool[place]


def discard(state: State, name: str, *items: str) -> None:
    """Put cards on their discard pile, or tiles under their pile."""
    deck = state.decks[name]
    if name == "tile":
        state.decks[name] = replace(deck, pile=deck.pile + items)
    else:
        state.decks[name] = replace(deck, discards=deck.discards + items)
