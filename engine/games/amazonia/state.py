"""A game's state. A view has the same type, with the secrets removed by `view_of`."""

from functools import cached_property
from typing import Literal

import msgspec
from msgspec.structs import replace

from engine.chance import Chance
from engine.games.amazonia.card_set import CardSet, card_set_of
from engine.games.amazonia.cards.animals import Card
from engine.games.amazonia.components.parsing import TrackBonus, read_track_bonuses
from engine.games.amazonia.components.pieces import UNIQUES, Tokens
from engine.games.amazonia.components.values import Values
from engine.games.amazonia.jungle.jungle import Jungle


class Rules(msgspec.Struct, frozen=True, dict=True):
    """What is fixed when a game begins."""

    values: Values
    sets: str
    """The letter of each species' card, in the order of `SPECIES`."""
    scenario: int = 0
    """The solo scenario, or 0 with several players."""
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
    """Face up, from the left. A place that waits to be refilled holds ""."""
    discards: tuple[str, ...] = ()


class Player(msgspec.Struct):
    jungle: Jungle
    bag: Tokens
    tracks: dict[str, int]
    """The step of each marker, from 0."""
    play: Tokens = ()
    """The play area: the tokens that can be spent now."""
    boat: Tokens = ()
    """Spent and new tokens, which refill the bag when it runs out."""
    stored: Tokens = ()
    """The part of the play area that was kept at the last clean-up."""
    seeds: int = 0
    dealt: tuple[str, ...] = ()
    """The Unique Animals to choose from. Secret."""
    uniques: tuple[str, ...] = ()
    scenery: tuple[str, ...] = ()
    free_scenery: tuple[str, ...] = ()
    """Cards from Best Scene's opening, which do not count towards the limit of four."""
    insects: tuple[str, ...] = ()
    """Cards from Tiny Friends' opening, not yet played."""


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
    """How many of each species are left in the Refuge."""
    vault: dict[str, int]
    """The tokens that nobody owns. Those of value 1 are never sold."""
    specials: dict[str, int]
    """How many Special tiles of each terrain are left."""
    decks: dict[str, Deck]
    """`tile`, `insect` and `scenery`."""
    waiting: tuple[int, ...]
    """The seats that have yet to choose in `setup` or `finish`, or the seat due in `play`."""
    phase: Literal["setup", "play", "finish", "over"] = "setup"
    round: int = 1
    final_player: int | None = None
    """The seat that emptied the fifth species, and so began the last round."""
    comet: Comet | None = None
    boons: tuple[str, ...] | None = None
    """The powers and Insect discounts not yet used this turn. None between turns."""
    last_seat: int | None = None
    """The seat that played last, or is playing."""
    marked: tuple[int, ...] = ()
    """The hexes that the last turn changed."""
    rules_version: int = 1
    first_player: int = 0
    """The seat that begins each round."""

    def copy(self) -> "State":
        """Return a copy that shares only immutable parts with this state."""
        comet = self.comet
        return replace(
            self,
            chance=Chance(self.chance.position),
            players=[replace(player, tracks=player.tracks.copy()) for player in self.players],
            stock=self.stock.copy(),
            vault=self.vault.copy(),
            specials=self.specials.copy(),
            decks=self.decks.copy(),
            comet=replace(comet, tracks=comet.tracks.copy()) if comet else None,
        )


def view_of(state: State, seat: int | None) -> State:
    """Return what a seat may know. Bags are shown: every token that enters or leaves is public."""
    view = state.copy()
    view.chance = Chance()
    for name, deck in view.decks.items():
        view.decks[name] = replace(deck, pile=tuple(sorted(deck.pile)))
    for other, player in enumerate(view.players):
        if other != seat:
            player.dealt = ("",) * len(player.dealt)
    return view


def disguise(state: State, seat: int | None, chance: Chance) -> None:
    """Replace what a seat cannot see with a guess: the piles, and the others' Unique Animals."""
    state.chance = chance.fork()
    for name, deck in state.decks.items():
        state.decks[name] = replace(deck, pile=tuple(chance.shuffled(sorted(deck.pile))))
    if state.phase == "setup":
        known = [name for player in state.players for name in player.uniques]
        known += () if seat is None else state.players[seat].dealt
        unseen = chance.shuffled([name for name in UNIQUES if name not in known])
        for other, player in enumerate(state.players):
            if other != seat:
                player.dealt = tuple(sorted(unseen.pop() for _ in player.dealt))


def place_in_round(state: State, seat: int) -> int:
    """Count the seats that play before this one in each round."""
    return (seat - state.first_player) % len(state.players)


def markers(state: State, track: str) -> list[int]:
    """Return every marker's step on a track, Black Comet's included."""
    steps = [player.tracks[track] for player in state.players]
    if state.comet and track in state.comet.tracks:
        steps.append(state.comet.tracks[track])
    return steps


def bonuses_left(state: State, track: str, step: int) -> list[TrackBonus]:
    """List the bonuses that a marker would gain on reaching a step."""
    printed = read_track_bonuses(state.rules.values.tracks[track].bonuses[step - 1])
    # Markers never move back, so each one at or past the step has used a claim.
    claims_used = sum(marker >= step for marker in markers(state, track))
    claims = 2 if len(state.players) == 4 else 1
    return [bonus for bonus in printed if not bonus.limited or claims_used < claims]


def species_gone(state: State) -> int:
    """Count the species that have run out."""
    return list(state.stock.values()).count(0)
