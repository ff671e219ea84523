"""Changes to the shared board. The caller yields a `Reveal` before any that draws or deals."""

from collections.abc import Iterable

from engine.games.wondrous.components.constants import (
    NEW_EGGS,
    NEW_WILDERNESS,
    NO_CARD,
    REMOVE_TROPHY,
    WILDERNESS_SLOTS,
)
from engine.games.wondrous.components.island import MARKS
from engine.games.wondrous.state import State
from engine.kit.phrases import counted
from engine.kit.tuples import added, without


def cards_left(state: State) -> bool:
    """Tell whether a card can be drawn."""
    return bool(state.deck or state.discards)


def top_cards(state: State, count: int) -> tuple[int, ...]:
    """Take up to `count` cards off the deck, shuffling the discards in when it runs out."""
    cards = state.deck[::-1][:count]
    state.deck = state.deck[: len(state.deck) - len(cards)]
    if len(cards) < count and state.discards:
        state.deck, state.discards = tuple(state.chance.shuffled(state.discards)), ()
        return cards + top_cards(state, count - len(cards))
    return cards


def refill(state: State, slots: Iterable[int] = range(WILDERNESS_SLOTS)) -> None:
    """Deal to the empty ones among these Wilderness slots."""
    row = list(state.wilderness)
    empty = [slot for slot in slots if not row[slot] and slot not in state.haze]
    for slot, card in zip(empty, top_cards(state, len(empty)), strict=False):
        row[slot] = card
    state.wilderness = tuple(row)


def sweep(state: State, slots: range) -> None:
    """Discard the cards in these slots, and deal to all of them."""
    row = state.wilderness
    state.discards += tuple(row[slot] for slot in slots if row[slot])
    state.wilderness = tuple(NO_CARD if slot in slots else card for slot, card in enumerate(row))
    refill(state, slots)


def leave_wilderness(state: State, card: int) -> None:
    """Empty a card's slot."""
    state.wilderness = tuple(NO_CARD if other == card else other for other in state.wilderness)


def pouch_egg(state: State) -> int | None:
    """Draw an egg from the pouch, if there is one."""
    eggs = [species for species, count in enumerate(state.pouch) for _ in range(count)]
    if not eggs:
        return None
    species = state.chance.pick(eggs)
    state.pouch = added(state.pouch, species, -1)
    return species


def lay_eggs(state: State, hexes: Iterable[str]) -> tuple[str, ...]:
    """Put a pouch egg on each hex, and return those that got one."""
    laid = {name: egg for name in hexes if (egg := pouch_egg(state)) is not None}
    state.eggs = state.eggs | laid
    return tuple(laid)


def remove_egg(state: State, name: str) -> int | None:
    """Take the egg off a hex, if it has one."""
    if name not in state.eggs:
        return None
    state.eggs = dict(state.eggs)
    return state.eggs.pop(name)


def vacant_egg_hexes(state: State, marks: str) -> list[str]:
    """Return the hexes with one of these marks and no egg, crew or tile."""
    terrain, occupied = state.terrain, state.occupied()
    return [
        name
        for name, hex in terrain.island.hexes.items()
        if hex.mark and hex.mark in marks and not hex.bit & occupied
        if name not in state.eggs and name not in terrain.habitats
    ]


def top_tile(state: State) -> str:
    """Draw from the tile stack, which must not be empty."""
    tile = state.chance.pick(state.stack)
    state.stack = without(state.stack, tile)
    return tile


def next_time_space(state: State) -> str:
    """Return what the time track does next. Its last space repeats."""
    track = state.count_values.time
    return track[min(state.time, len(track) - 1)]


def advance_time(state: State) -> str:
    """Advance the time track and return what happened, if anything. The caller gives the net."""
    track, space = state.count_values.time, next_time_space(state)
    state.time = min(state.time + 1, len(track))
    if space == NEW_EGGS:
        # The two tokens shown at set-up lie at the bottom of the pile.
        from_bottom = track[state.time :].count(NEW_EGGS) < len(state.first_marks)
        pile = [mark for mark in MARKS if (mark in state.first_marks) == from_bottom]
        mark = state.chance.pick([mark for mark in pile if mark not in state.marks_shown])
        state.marks_shown += mark
        laid = lay_eggs(state, vacant_egg_hexes(state, mark))
        state.marked += laid
        return f"{counted(len(laid), 'new egg')} on the island"
    if space == NEW_WILDERNESS:
        sweep(state, range(WILDERNESS_SLOTS))
        return "a new Wilderness"
    if space == REMOVE_TROPHY and state.trophies:
        state.trophies -= 1
        return "a trophy is removed"
    return ""
