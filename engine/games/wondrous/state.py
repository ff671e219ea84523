"""The state of a game. A view is a state with `NO_CARD` for each card that may not be seen.

Cards are their printed numbers. Containers are replaced and never changed in place, so that a
shallow copy is a whole one.
"""

from copy import copy

import msgspec

from engine.chance import Chance
from engine.games.wondrous.components.achievements import Goal, goals_of
from engine.games.wondrous.components.constants import NO_CARD
from engine.games.wondrous.components.island import Terrain, terrain
from engine.games.wondrous.components.values import PlayerCountValues, Values
from engine.kit.masks import Mask


class Player(msgspec.Struct, gc=False):
    hand: tuple[int, ...] = ()
    offered: tuple[str, ...] = ()
    """The captains to choose from, until one is chosen."""
    captain: str = ""
    unlocked: bool = False
    captain_energy: int = 0
    captain_at: str = ""
    crew_at: tuple[str, ...] = ()
    stock: tuple[int, ...] = (1, 1, 1, 1)
    nets: int = 1
    points: int = 0
    trophies: int = 0
    reserve: tuple[int, ...] = ()
    energy: dict[int, int] = {}
    """By Energy card."""
    grafts: tuple[tuple[int, int], ...] = ()
    """(card, species) for each egg that has become an icon on a card."""
    eggs: tuple[int, ...] = ()
    """Their species, in the order stored."""
    unhatched: tuple[int, ...] = (0,) * 7
    """By species."""
    markers: tuple[str, ...] = ()
    rewards: tuple[str, ...] = ()
    """The markers whose own reward was taken."""
    beast: str = ""
    beast_steps: int = 0
    awake: bool = False
    beast_energy: int = 0

    @property
    def spots(self) -> tuple[str, ...]:
        """Where the crew stand, the captain included."""
        return (*self.crew_at, self.captain_at) if self.captain_at else self.crew_at


class Tingent(msgspec.Struct, gc=False):
    """The solo opponent. In achievement slots it is seat 1."""

    level: str
    deck: tuple[int, ...]
    """The Tingent cards not yet turned up, in no order."""
    step: int = 0
    captain_at: str = ""
    crew_at: str = ""
    points: int = 0
    trophies: int = 0
    markers: int = 6
    face_up: tuple[int, ...] = ()
    face_down: tuple[int, ...] = ()
    eggs: tuple[int, ...] = ()
    targets: tuple[int, ...] = (0, 3, 5)
    """Indexes into `State.goals`: a Main, a Multi and a Single."""
    boards: tuple[str, ...] = ()
    """The captains that Morgan may copy."""

    @property
    def spots(self) -> tuple[str, ...]:
        return tuple(spot for spot in (self.crew_at, self.captain_at) if spot)


class State(msgspec.Struct):
    values: Values
    chance: Chance
    players: list[Player]
    expansion: bool
    first: int
    current: int
    trophies: int
    deck: tuple[int, ...]
    """Drawn from the end."""
    goals: tuple[str, ...]
    """The achievements: 3 Main, 2 Multi, 2 Single."""
    claims: tuple[tuple[int, ...], ...]
    """By achievement and slot: a seat, or `VACANT`."""
    first_marks: str
    """The two time tokens shown at set-up, which come up last."""
    stack: tuple[str, ...]
    """The face-down tiles, in no order. They, the pouch and time tokens are drawn by chance."""
    pouch: tuple[int, ...] = (5,) * 7
    supply: tuple[int, ...] = (6, 6, 6, 6, 6, 7, 6)
    wilderness: tuple[int, ...] = (NO_CARD,) * 6
    discards: tuple[int, ...] = ()
    pool: tuple[str, ...] = ()
    tiles: tuple[tuple[str, str], ...] = ()
    """(hex, tile), in the order laid."""
    eggs: dict[str, int] = {}
    time: int = 0
    marks_shown: str = ""
    beasts: tuple[str, ...] = ()
    drafters: tuple[int, ...] = ()
    """The seats still to pick a Beast for the pool."""
    tingent: Tingent | None = None
    turns: int = 0
    turns_left: int | None = None
    """Counted down once the last trophy has gone."""
    trophies_before: int = 0
    """On the board as the last turn began."""
    to_act: bool = False
    """True within a turn, until its basic action begins."""
    marked: tuple[str, ...] = ()
    """The hexes that the last turn changed."""
    rules_version: int = 1

    @property
    def count_values(self) -> PlayerCountValues:
        return self.values.players[str(len(self.players))]

    @property
    def achievements(self) -> tuple[Goal, ...]:
        """The cards that `goals` names."""
        return goals_of(self.goals, self.count_values)

    @property
    def terrain(self) -> Terrain:
        return terrain(len(self.players) > 2, self.tiles)

    @property
    def over(self) -> bool:
        return self.turns_left == 0

    @property
    def choosing(self) -> tuple[int, ...]:
        """The seats that have yet to choose a captain and a hand."""
        return tuple([seat for seat, player in enumerate(self.players) if not player.captain])

    def occupied(self) -> Mask:
        """Return the hexes that have crew on them."""
        spots, mask = self.terrain.island.spots, 0
        for player in self.players:
            for name in player.spots:
                mask |= spots[name].mask
        for name in self.tingent.spots if self.tingent else ():
            mask |= spots[name].mask
        return mask

    def copy(self) -> "State":
        other = copy(self)
        other.players = [copy(player) for player in self.players]
        other.chance = Chance(self.chance.position)
        if self.tingent:
            other.tingent = copy(self.tingent)
        return other


def view_of(state: State, seat: int | None) -> State:
    """Blank what a seat, or the public, may not see."""
    view = state.copy()
    view.chance = Chance()
    view.deck = (NO_CARD,) * len(state.deck)
    view.eggs = dict(state.eggs)
    for other, player in enumerate(view.players):
        player.energy = dict(player.energy)
        if other != seat:
            player.hand = (NO_CARD,) * len(player.hand)
    if view.tingent:
        view.tingent.face_down = (NO_CARD,) * len(view.tingent.face_down)
    return view


def disguise(state: State, seat: int | None, chance: Chance) -> None:
    """Shuffle together all the cards that a seat cannot see, and deal them back."""
    others = [player for other, player in enumerate(state.players) if other != seat]
    hidden = [*state.deck, *(card for player in others for card in player.hand)]
    hidden += state.tingent.face_down if state.tingent else ()
    hidden.sort()
    chance.shuffle(hidden)
    for player in others:
        player.hand = tuple(hidden.pop() for _ in player.hand)
    if state.tingent:
        state.tingent.face_down = tuple(hidden.pop() for _ in state.tingent.face_down)
    state.deck = tuple(hidden)
    state.chance = chance.fork()
