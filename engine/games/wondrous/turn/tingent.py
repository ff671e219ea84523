"""The solo opponent. It plays at the end of the player's turn, after that turn's last `Reveal`.

If the player must choose between equal spots for it, it stops, and that choice is a turn.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from engine.games.wondrous.components.achievements import Goal
from engine.games.wondrous.components.constants import LETTERS, SPECIES, TINGENT_SEAT
from engine.games.wondrous.components.island import Spot, habitat_of
from engine.games.wondrous.components.scenarios import FULL_HAZE, HAZE, OUTLAWS
from engine.games.wondrous.context import Catalogue, TurnContext
from engine.games.wondrous.state import State, Tie, Tingent
from engine.games.wondrous.steps import board, haze
from engine.games.wondrous.steps.questions import choose
from engine.games.wondrous.turn.goals import mark_claim, open_slots
from engine.kit.narration import Narrator
from engine.kit.phrases import clipped, listed
from engine.kit.tuples import added, without
from engine.turn import Option, Reveal, Steps, Story, who

_MAIN, _MULTI, _SINGLE = range(3)
# Spaces of its track. The rest do nothing.
_DISCOVERY, _TIME = "D", "T"
_TRACK_CLAIMS = {"A": _MAIN, "U": _MULTI, "S": _SINGLE}
# The index in `State.goals` of the last Main, Multi and Single.
_LAST_TARGETS = (2, 4, 6)


class Track(NamedTuple):
    """Tingent's own track. values.toml explains its letters."""

    spaces: str
    early_spaces: int
    """How many spaces come before the late half."""


def track_of(state: State) -> Track:
    """Return the track for this game's level."""
    assert state.tingent
    early, late = state.values.tingent.tracks[state.tingent.level].split("|")
    return Track(early + late, len(early))


def steps_to_claims(track: str, step: int, targets: tuple[int, ...]) -> dict[int, int]:
    """Map the index of each achievement that Tingent will try for to the steps until it does."""
    steps: dict[int, int] = {}
    for ahead, space in enumerate(track[step:], 1):
        if (goal_kind := _TRACK_CLAIMS.get(space)) is not None:
            steps.setdefault(targets[goal_kind], ahead)
            targets = _next_targets(targets, goal_kind)
    return steps


def _next_targets(targets: tuple[int, ...], goal_kind: int) -> tuple[int, ...]:
    """Move the target of one kind to the next achievement of that kind, if there is one."""
    return (
        targets if targets[goal_kind] == _LAST_TARGETS[goal_kind] else added(targets, goal_kind, 1)
    )


def icons_towards(catalogue: Catalogue, tingent: Tingent, goal: Goal) -> int:
    """Count Tingent's face-up icons and eggs for a species achievement."""
    icons = catalogue.tally(tingent.face_up).icons
    return sum(icons[species] + tingent.eggs.count(species) for species in goal.species)


def play_tingent(state: State, catalogue: Catalogue, story: Story) -> None:
    """Turn up a Tingent card and do what it says."""
    _TingentTurn(state, catalogue, story).play()
    board.refill(state)


def settle_tie(turn: TurnContext) -> Steps[None]:
    """Let the player choose between Tingent's equal spots, and then finish its card."""
    state, tingent = turn.state, _TingentTurn(turn.state, turn.catalogue, turn.story)
    tie = tingent.me.tie
    assert tie
    spots = [state.terrain.island.spots[name] for name in tie.spots]
    piece, _, _ = tie.icons[0].partition("-")
    question = f"These spots are equally good for Tingent's {piece}. Where does it go?"
    spot = yield from choose("tie", question, [_tie_option(state, spot) for spot in spots])
    yield Reveal("Tingent finishes its turn", closing=True)
    tingent.me.tie, tingent.taken_species = None, tie.taken_species
    tingent.move_piece(tie.icons[0], spot)
    if not tingent.do_card(tie.icons[1:], gear=tie.gear):
        tingent.play()
    board.refill(state)


def _read_move(icon: str) -> tuple[bool, int]:
    """Read an icon such as `crew-F`: whether the captain moves, and towards which habitat."""
    piece, letter = icon.split("-")
    return piece == "captain", LETTERS.index(letter)


def _crew_under(state: State, spot: Spot) -> tuple[str, ...]:
    """Return where the player's crew stand that share a hex with this spot."""
    spots = state.terrain.island.spots
    return tuple(name for name in state.players[0].spots if spots[name].mask & spot.mask)


def _consequences(state: State, spot: Spot) -> tuple[str, ...]:
    """Say which eggs Tingent would gain on a spot, and which crew it would send home."""
    eggs = [f"gains the {SPECIES[state.eggs[n]]} egg on {n}" for n in spot.hexes if n in state.eggs]
    return (*eggs, *(f"sends your crew on {name} home" for name in _crew_under(state, spot)))


def _tie_option(state: State, spot: Spot) -> Option:
    label = f"{spot.name}: {', '.join(_consequences(state, spot)) or 'gains no egg'}"
    aliases = (" ".join(reversed(spot.hexes)),)
    return Option(spot.name, clipped(label, 80), spot, spaces=spot.hexes, aliases=aliases)


class _TingentTurn(Narrator):
    def __init__(self, state: State, catalogue: Catalogue, story: Story) -> None:
        super().__init__(story, "Tingent")
        assert state.tingent
        self.state, self.catalogue, self.me = state, catalogue, state.tingent
        self.me.sent_home = ()
        self.taken_species: int | None = None
        """The targeted species of the card just taken."""

    def play(self) -> None:
        me, cards = self.me, self.state.values.tingent.cards
        early_spaces = track_of(self.state).early_spaces
        # A card whose move is blocked is replaced by the next. Going through the deck twice tries
        # every card, so Tingent then gives up.
        for _ in range(2 * len(cards)):
            me.deck = me.deck or tuple(range(len(cards)))
            index = self.state.chance.pick(me.deck)
            me.deck = without(me.deck, index)
            half = cards[index].late if me.step > early_spaces else cards[index].early
            if self.do_card(tuple(half.split()), gear=cards[index].gear):
                return

    def do_card(self, icons: tuple[str, ...], *, gear: bool) -> bool:
        """Do a card's icons, or stop at a tie. Return False for a move with nowhere to go."""
        for position, icon in enumerate(icons):
            if not icon.startswith(("captain", "crew")):
                self.do_action(icon)
                continue
            spots = self.best_spots(icon)
            if not spots:
                return False
            if self.tie_matters(spots):
                names = tuple(spot.name for spot in spots)
                self.me.tie = Tie(names, icons[position:], gear, self.taken_species)
                self.say(f"could move to {listed(names, 'or')}, so {who(0)} chooses")
                return True
            self.move_piece(icon, spots[0])
        if gear:
            self.advance(*track_of(self.state))
        return True

    def do_action(self, action: str) -> None:
        """Do an icon that is not a move."""
        if action == "draw":
            self.draw()
        elif action in ("single", "multi"):
            self.take(_SINGLE if action == "single" else _MULTI)
        elif self.taken_species is not None and self.state.supply[self.taken_species]:
            self.state.supply = added(self.state.supply, self.taken_species, -1)
            self.keep_egg(self.taken_species)

    def keep_egg(self, species: int | None) -> None:
        if species is not None:
            self.me.eggs += (species,)
            self.add_result(f"+1 {SPECIES[species]} egg")

    def best_spots(self, icon: str) -> list[Spot]:
        """Return the equally best plains for a move such as `crew-F`, in reading order."""
        state, me, terrain = self.state, self.me, self.state.terrain
        captain, habitat = _read_move(icon)
        spots = terrain.island.spots
        here, other = (me.captain_at, me.crew_at) if captain else (me.crew_at, me.captain_at)
        if state.scenario.title == OUTLAWS:
            blocked = spots[other].mask if other else 0
        else:
            blocked = state.occupied() & ~(spots[here].mask if here else 0)
        vacant = [
            s for s in spots.values() if not (s.on_mountain or s.mask & blocked or s.name == here)
        ]
        egg_mask = terrain.island.mask_of(state.eggs)

        def preference(spot: Spot) -> tuple[int, ...]:
            habitats, specials = terrain.near[spot.name]
            eggs = ((spot.mask | spot.around_mask) & egg_mask).bit_count()
            return habitats.count(habitat), len(habitats), len(specials), eggs

        preferences = [preference(spot) for spot in vacant]
        best = max(preferences, default=None)
        return [spot for spot, one in zip(vacant, preferences, strict=True) if one == best]

    def tie_matters(self, spots: Sequence[Spot]) -> bool:
        """Tell whether these spots lie apart, or differ in the eggs gained or crew sent home."""
        if self.state.is_version_1:
            return False
        apart = any(not one.mask & other.mask for one, other in combinations(spots, 2))
        return apart or len({_consequences(self.state, spot) for spot in spots}) > 1

    def move_piece(self, icon: str, spot: Spot) -> None:
        state, me, terrain = self.state, self.me, self.state.terrain
        captain, habitat = _read_move(icon)
        state.marked += spot.hexes
        self.say(f"moved its {'captain' if captain else 'crew'} to {spot.name}")
        if captain:
            me.captain_at = spot.name
            if points := terrain.near[spot.name].habitats.count(habitat):
                me.points += points
                self.add_result(f"+{points} VP")
        else:
            me.crew_at = spot.name
        for name in spot.hexes:
            self.keep_egg(board.remove_egg(state, name))
        if state.scenario.title == OUTLAWS:
            for name in _crew_under(state, spot):
                self.send_home(name)

    def send_home(self, spot: str) -> None:
        player = self.state.players[0]
        if spot == player.captain_at:
            player.captain_at, piece = "", "captain"
        else:
            player.crew_at, piece = without(player.crew_at, spot), "crew"
        self.me.sent_home += (spot,)
        self.say(f"sent {who(0)}'s {piece} home from {spot}")
        if self.state.scenario.draws_for_crew:
            self.draw()

    def draw(self) -> None:
        if cards := board.top_cards(self.state, 1):
            self.me.face_down += cards
            self.say("drew a card face down")

    def take(self, goal_kind: int) -> None:
        """Take the Wilderness card with most VP that fits a target, or else draw one."""
        wanted = self.state.achievements[self.me.targets[goal_kind]].species
        row = [self.catalogue.cards[number] for number in self.state.wilderness if number]
        hazy = self.state.scenario.title == HAZE
        fitting = [card for card in row if hazy or any(one in wanted for one in card.species)]
        self.taken_species = None
        if not fitting:
            self.draw()
            return
        card = max(fitting, key=lambda card: card.points)
        slot = self.state.wilderness.index(card.number)
        board.leave_wilderness(self.state, card.number)
        self.me.face_up += (card.number,)
        self.taken_species = next((one for one in card.species if one in wanted), card.species[0])
        self.say(f"took {card.name}")
        if hazy:
            self.refill_face_down(slot)

    def refill_face_down(self, slot: int) -> None:
        state = self.state
        for card in board.top_cards(state, 1):
            haze.lay_face_down(state, slot, card)
            self.add_result(f"slot {slot + 1} is now face down")
        if len(state.haze) == FULL_HAZE:
            haze.turn_up(state, tuple(state.haze))
            self.me.points += state.scenario.haze_points
            self.add_result(f"all {FULL_HAZE} are turned up, +{state.scenario.haze_points} VP")

    def advance(self, track: str, early_spaces: int) -> None:
        """Advance on Tingent's track. Past its end, every step advances time."""
        me = self.me
        space = track[me.step] if me.step < len(track) else _TIME
        if me.step == early_spaces:
            # The late half begins with a full deck.
            me.deck = tuple(range(len(self.state.values.tingent.cards)))
        me.step = min(me.step + 1, len(track))
        if space == _DISCOVERY:
            self.discover()
        elif space == _TIME:
            self.say("advanced time")
            if result := board.advance_time(self.state):
                self.add_result(result)
        elif space in _TRACK_CLAIMS:
            self.claim(_TRACK_CLAIMS[space])

    def discover(self) -> None:
        """Lay a tile on the leftmost, then topmost lake, preferring one with an egg."""
        state = self.state
        hexes, lakes = state.terrain.island.hexes, state.terrain.lakes
        if lakes and state.stack:
            lake = min(lakes, key=lambda n: (n not in state.eggs, hexes[n].column, hexes[n].row))
            tile = board.top_tile(state)
            state.tiles += ((lake, tile),)
            state.marked += (lake,)
            self.say(f"discovered a {habitat_of(tile).title} habitat on {lake}")
            self.keep_egg(board.remove_egg(state, lake))

    def claim(self, goal_kind: int) -> None:
        """Try for the target of one kind, and move on to the next target either way."""
        state, me = self.state, self.me
        index = me.targets[goal_kind]
        goal = state.achievements[index]
        me.targets = _next_targets(me.targets, goal_kind)
        slots = open_slots(goal, state.claims[index], TINGENT_SEAT)
        # With no more icons than the lowest slot needs, it may take only that slot.
        if goal.species and icons_towards(self.catalogue, me, goal) <= goal.slots[-1].need:
            slots = [slot for slot in slots if slot == len(goal.slots) - 1]
        if not slots or not me.markers:
            self.say(f"could not claim {goal.title}")
            return
        me.markers -= 1
        mark_claim(state, index, slots[0], TINGENT_SEAT)
        self.say(f"claimed {goal.title} for {goal.slots[slots[0]].points} VP")
        if state.trophies:
            state.trophies -= 1
            me.trophies += 1
            self.add_result("a trophy")
