"""A game's state. A view is the same type, with the piles sorted and others' offers blank."""

from functools import cached_property
from typing import Literal

import msgspec

from engine.chance import Chance
from engine.games.amazonia.card_set import CardSet, card_set_of
from engine.games.amazonia.cards.animals import Card
from engine.games.amazonia.components.pieces import Tokens
from engine.games.amazonia.components.values import Values
from engine.games.amazonia.jungle.jungle import Jungle


class Rules(msgspec.Struct, frozen=True, dict=True):
    """What is fixed when a game begins."""

    values: Values
    sets: str
    """The letter of each species' card, in the order of `SPECIES`."""
    scenario: int = 0
    lightning: bool = False

    @cached_property
    def card_set(self) -> CardSet:
        return card_set_of(self.values, self.sets, self.scenario)

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {card.species: card for card in self.card_set.cards}


class Deck(msgspec.Struct, frozen=True):
    pile: tuple[str, ...]
    """Face down, top first."""
    pool: tuple[str, ...]
    """Face up, from the left. A place that waits to be refilled is empty."""
    discards: tuple[str, ...] = ()


class Player(msgspec.Struct):
    jungle: Jungle
    bag: Tokens
    tracks: dict[str, int]
    play: Tokens = ()
    boat: Tokens = ()
    stored: Tokens = ()
    """The part of the play area that was kept at the last clean-up."""
    seeds: int = 0
    dealt: tuple[str, ...] = ()
    """The Unique Animals to choose from. Secret."""
    uniques: tuple[str, ...] = ()
    scenery: tuple[str, ...] = ()
    free_scenery: tuple[str, ...] = ()
    """From the set-up of Best Scene, and outside the limit."""
    insects: tuple[str, ...] = ()
    """From the set-up of Tiny Friends."""


class Comet(msgspec.Struct):
    """The solo opponent. Its tokens are named by the animal on their front."""

    bag: tuple[str, ...]
    tracks: dict[str, int]
    boat: tuple[str, ...] = ()
    gifts: tuple[str, ...] = ()
    """Bonuses that the player collects as the next turn opens."""


class State(msgspec.Struct):
    rules: Rules
    chance: Chance
    players: list[Player]
    stock: dict[str, int]
    vault: dict[str, int]
    """Tokens of value 1 are counted here too, but never sold."""
    specials: dict[str, int]
    decks: dict[str, Deck]
    """`tile`, `insect` and `scenery`."""
    waiting: tuple[int, ...]
    """The seats that have yet to choose in `setup` or `finish`, or the seat due in `play`."""
    phase: Literal["setup", "play", "finish", "over"] = "setup"
    round: int = 1
    final_player: int | None = None
    comet: Comet | None = None
    boons: tuple[str, ...] | None = None
    """During an Action Phase, the powers and Insect discounts not yet used."""
    last_seat: int | None = None
    marked: tuple[int, ...] = ()
    """The hexes that the last turn changed."""
    rules_version: int = 1


def copy_state(state: State) -> State:
    replace = msgspec.structs.replace
    comet = state.comet
    return replace(
        state,
        chance=Chance(state.chance.position),
        players=[replace(player, tracks=player.tracks.copy()) for player in state.players],
        stock=state.stock.copy(),
        vault=state.vault.copy(),
        specials=state.specials.copy(),
        decks=state.decks.copy(),
        comet=comet and replace(comet, tracks=comet.tracks.copy()),
    )


def markers(state: State, track: str) -> list[int]:
    """Return every marker's step on a track, Black Comet's included."""
    steps = [player.tracks[track] for player in state.players]
    if state.comet and track in state.comet.tracks:
        steps.append(state.comet.tracks[track])
    return steps


def limited_left(state: State, track: str, step: int) -> int:
    """Count the claims left on a Limited bonus. Markers never go back, so they tell."""
    claims = 2 if len(state.players) == 4 else 1
    return max(0, claims - sum(marker >= step for marker in markers(state, track)))


def species_gone(state: State) -> int:
    return list(state.stock.values()).count(0)
