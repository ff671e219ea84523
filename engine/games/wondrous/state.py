"""The state of a game. A view is a state with `NO_CARD` for each card that may not be seen.

Cards are held as their printed numbers. Tuples and dicts are replaced, never changed in place, so
copies of a state can share them. Field names are stored, and must not change.
"""

from copy import copy

import msgspec

from engine.chance import Chance
from engine.games.wondrous.components.achievements import Goal, goals_of
from engine.games.wondrous.components.constants import NO_CARD, WILDERNESS_SLOTS
from engine.games.wondrous.components.island import Terrain, terrain
from engine.games.wondrous.components.scenarios import NO_SCENARIO, SCENARIOS, Scenario
from engine.games.wondrous.components.values import PlayerCountValues, Values
from engine.kit.masks import Mask


class Player(msgspec.Struct, gc=False):
    """One seat's cards, pieces and supplies."""

    hand: tuple[int, ...] = ()
    offered: tuple[str, ...] = ()
    """The captains to choose from, until one is chosen."""
    captain: str = ""
    unlocked: bool = False
    """Whether the captain's ability may be used."""
    captain_energy: int = 0
    captain_at: str = ""
    """A spot such as `g2+g3`, or empty while the captain is at home."""
    crew_at: tuple[str, ...] = ()
    stock: tuple[int, ...] = (1, 1, 1, 1)
    """By resource."""
    nets: int = 1
    points: int = 0
    """VP on the score track."""
    trophies: int = 0
    reserve: tuple[int, ...] = ()
    """The cards played, oldest first."""
    energy: dict[int, int] = {}
    """The energy left on each Energy card."""
    grafts: tuple[tuple[int, int], ...] = ()
    """(card, species) for each egg that has become an icon on a card."""
    eggs: tuple[int, ...] = ()
    """Their species, in the order stored."""
    unhatched: tuple[int, ...] = (0,) * 7
    """How many of `eggs` are unhatched, by species."""
    markers: tuple[str, ...] = ()
    """The achievement markers not yet placed, named by their rewards."""
    rewards: tuple[str, ...] = ()
    """The placed markers whose reward was taken. Some abilities give one again."""
    beast: str = ""
    beast_steps: int = 0
    awake: bool = False
    beast_energy: int = 0

    @property
    def spots(self) -> tuple[str, ...]:
        """Where the crew stand, the captain included."""
        return (*self.crew_at, self.captain_at) if self.captain_at else self.crew_at


class Tie(msgspec.Struct, frozen=True):
    """A Tingent card that is half done, while the player chooses between equal spots."""

    spots: tuple[str, ...]
    icons: tuple[str, ...]
    """What is left of the card, beginning with the tied move."""
    gear: bool
    taken_species: int | None


class Tingent(msgspec.Struct, gc=False):
    """The solo opponent. In achievement slots it is seat 1."""

    level: str
    deck: tuple[int, ...]
    """The Tingent cards not yet turned up, in no order."""
    step: int = 0
    """Spaces advanced on its own track."""
    captain_at: str = ""
    crew_at: str = ""
    points: int = 0
    trophies: int = 0
    markers: int = 6
    face_up: tuple[int, ...] = ()
    """Cards taken from the Wilderness."""
    face_down: tuple[int, ...] = ()
    """Cards drawn from the deck."""
    eggs: tuple[int, ...] = ()
    targets: tuple[int, ...] = (0, 3, 5)
    """The Main, Multi and Single that it tries for next, as indexes into `State.goals`."""
    boards: tuple[str, ...] = ()
    """The captains that Morgan may copy."""
    scenario: str = NO_SCENARIO
    tie: Tie | None = None
    sent_home: tuple[str, ...] = ()
    """The spots from which its latest move sent the player's crew home."""

    @property
    def spots(self) -> tuple[str, ...]:
        return tuple(spot for spot in (self.crew_at, self.captain_at) if spot)


class State(msgspec.Struct):
    """A whole game."""

    values: Values
    chance: Chance
    players: list[Player]
    expansion: bool
    first: int
    """The seat that plays first."""
    current: int
    trophies: int
    """Those left on the board."""
    deck: tuple[int, ...]
    """Drawn from the end."""
    goals: tuple[str, ...]
    """The achievements: 3 Main, 2 Multi, 2 Single."""
    claims: tuple[tuple[int, ...], ...]
    """By achievement and slot: a seat, or `VACANT`."""
    first_marks: str
    """The marks of the two time tokens shown at set-up. They come up again last."""
    stack: tuple[str, ...]
    """The face-down habitat tiles, in no order: each draw picks one at random."""
    pouch: tuple[int, ...] = (5,) * 7
    """The eggs to be drawn at random, counted by species."""
    supply: tuple[int, ...] = (6, 6, 6, 6, 6, 7, 6)
    """The eggs that players choose from, counted by species."""
    wilderness: tuple[int, ...] = (NO_CARD,) * WILDERNESS_SLOTS
    discards: tuple[int, ...] = ()
    pool: tuple[str, ...] = ()
    """The face-up habitat tiles, for a Discovery."""
    tiles: tuple[tuple[str, str], ...] = ()
    """(hex, tile), in the order laid."""
    eggs: dict[str, int] = {}
    """The species of the egg on each hex that has one."""
    time: int = 0
    """Spaces advanced on the time track."""
    marks_shown: str = ""
    """The marks of the time tokens turned up in play."""
    beasts: tuple[str, ...] = ()
    """The Beast pool."""
    drafters: tuple[int, ...] = ()
    """The seats still to pick a Beast for the pool."""
    tingent: Tingent | None = None
    turns: int = 0
    turns_left: int | None = None
    """Counted down once the last trophy has gone."""
    trophies_before: int = 0
    """The trophies that were on the board when the latest turn began."""
    to_act: bool = False
    """True within a turn, until its basic action begins."""
    marked: tuple[str, ...] = ()
    """The hexes that the last turn changed."""
    rules_version: int = 1
    haze: dict[int, int] = {}
    """The face-down card in each Wilderness slot that has one. Only a solo scenario lays them."""
    cause: str = ""
    """Within a turn, the ability or reward being resolved. Questions give it as their reason."""

    @property
    def is_version_1(self) -> bool:
        """Whether the game began under rules version 1, and so keeps that version's rules."""
        return self.rules_version == 1

    @property
    def count_values(self) -> PlayerCountValues:
        """The values for this number of players."""
        return self.values.players[str(len(self.players))]

    @property
    def achievements(self) -> tuple[Goal, ...]:
        """The cards that `goals` names."""
        return goals_of(self.goals, self.count_values)

    @property
    def scenario(self) -> Scenario:
        """The solo scenario, or one that changes nothing."""
        return SCENARIOS[self.tingent.scenario if self.tingent else NO_SCENARIO]

    @property
    def large_island(self) -> bool:
        return len(self.players) > 2

    @property
    def terrain(self) -> Terrain:
        """The island with the tiles laid so far."""
        return terrain(large=self.large_island, tiles=self.tiles)

    @property
    def over(self) -> bool:
        return self.turns_left == 0

    @property
    def choosing(self) -> tuple[int, ...]:
        """The seats that have yet to choose a captain and a hand."""
        return tuple(seat for seat, player in enumerate(self.players) if not player.captain)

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
        """Return a copy that can be played on without changing this state."""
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
    view.haze = dict.fromkeys(state.haze, NO_CARD)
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
    hidden = [
        *state.deck,
        *state.haze.values(),
        *(card for player in others for card in player.hand),
    ]
    hidden += state.tingent.face_down if state.tingent else ()
    hidden.sort()
    chance.shuffle(hidden)
    for player in others:
        player.hand = tuple(hidden.pop() for _ in player.hand)
    if state.tingent:
        state.tingent.face_down = tuple(hidden.pop() for _ in state.tingent.face_down)
    state.haze = {slot: hidden.pop() for slot in sorted(state.haze)}
    state.deck = tuple(hidden)
    state.chance = chance.fork()
