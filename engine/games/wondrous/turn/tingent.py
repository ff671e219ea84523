"""The solo opponent. It plays at the end of the player's turn, behind that turn's reveal."""

from functools import lru_cache

from engine.games.wondrous.components.achievements import Goal
from engine.games.wondrous.components.constants import LETTERS, SPECIES, TINGENT_SEAT
from engine.games.wondrous.components.island import Spot, habitat_of
from engine.games.wondrous.context import Catalogue
from engine.games.wondrous.state import State, Tingent
from engine.games.wondrous.steps import board
from engine.games.wondrous.turn.goals import mark_claim, open_slots
from engine.kit.narration import Narrator
from engine.kit.tuples import added, without
from engine.turn import Story

_MAIN, _MULTI, _SINGLE = range(3)
_TRACK_CLAIMS = {"A": _MAIN, "U": _MULTI, "S": _SINGLE}
_LAST_TARGETS = (2, 4, 6)


def track_of(state: State) -> tuple[str, int]:
    """Return Tingent's spaces, and how many of them come before the late half."""
    assert state.tingent
    track = state.values.tingent.tracks[state.tingent.level]
    return track.replace("|", ""), track.index("|")


@lru_cache(maxsize=256)
def steps_to_claims(track: str, step: int, targets: tuple[int, ...]) -> dict[int, int]:
    """Return how many steps Tingent is from trying for each achievement that it will try for."""
    steps: dict[int, int] = {}
    for ahead, space in enumerate(track[step:], 1):
        if (kind := _TRACK_CLAIMS.get(space)) is not None:
            steps.setdefault(targets[kind], ahead)
            targets = _next_targets(targets, kind)
    return steps


def _next_targets(targets: tuple[int, ...], kind: int) -> tuple[int, ...]:
    return added(targets, kind, targets[kind] < _LAST_TARGETS[kind])


def icons_towards(catalogue: Catalogue, tingent: Tingent, goal: Goal) -> int:
    """Count Tingent's face-up icons and eggs for a species achievement."""
    icons = catalogue.tally(tingent.face_up).icons
    return sum(icons[species] + tingent.eggs.count(species) for species in goal.species)


def play_tingent(state: State, catalogue: Catalogue, story: Story) -> None:
    """Turn up a Tingent card and do what it says."""
    _TingentTurn(state, catalogue, story).play()
    board.refill(state)


class _TingentTurn(Narrator):
    def __init__(self, state: State, catalogue: Catalogue, story: Story) -> None:
        super().__init__(story, "Tingent")
        assert state.tingent
        self.state, self.catalogue, self.me = state, catalogue, state.tingent
        self.taken: int | None = None
        """The targeted species of the card just taken."""

    def play(self) -> None:
        me, cards = self.me, self.state.values.tingent.cards
        track, early = track_of(self.state)
        # Twice through the deck meets every card, so a deck that cannot move does not loop.
        for _ in range(2 * len(cards)):
            me.deck = me.deck or tuple(range(len(cards)))
            index = self.state.chance.pick(me.deck)
            me.deck = without(me.deck, index)
            half = cards[index].late if me.step > early else cards[index].early
            if all(self.follow(step) for step in half.split()):
                if cards[index].gear:
                    self.advance(track, early)
                return

    def follow(self, step: str) -> bool:
        """Do one icon of a card. Return False if it is a move with nowhere to go."""
        if "-" in step:
            return self.walk(step.startswith("captain"), LETTERS.index(step[-1]))
        if step == "draw":
            self.draw()
        elif step != "egg":
            self.take(_SINGLE if step == "single" else _MULTI)
        elif self.taken is not None and self.state.supply[self.taken]:
            self.state.supply = added(self.state.supply, self.taken, -1)
            self.keep_egg(self.taken)
        return True

    def keep_egg(self, species: int | None) -> None:
        if species is not None:
            self.me.eggs += (species,)
            self.add_result(f"+1 {SPECIES[species]} egg")

    def walk(self, captain: bool, habitat: int) -> bool:
        state, me, terrain = self.state, self.me, self.state.terrain
        spots, here = terrain.island.spots, me.captain_at if captain else me.crew_at
        blocked = state.occupied() & ~(spots[here].mask if here else 0)
        vacant = [
            s for s in spots.values() if not (s.on_mountain or s.mask & blocked or s.name == here)
        ]
        if not vacant:
            return False
        egg_mask = terrain.island.mask_of(state.eggs)

        def preference(spot: Spot) -> tuple[int, ...]:
            habitats, specials = terrain.near[spot.name]
            eggs = ((spot.mask | spot.around_mask) & egg_mask).bit_count()
            return habitats.count(habitat), len(habitats), len(specials), eggs

        spot = max(vacant, key=preference)
        state.marked += spot.hexes
        self.say(f"moved its {'captain' if captain else 'crew'} to {spot.name}")
        if captain:
            me.captain_at = spot.name
            if points := preference(spot)[0]:
                me.points += points
                self.add_result(f"+{points} VP")
        else:
            me.crew_at = spot.name
        for name in spot.hexes:
            self.keep_egg(board.remove_egg(state, name))
        return True

    def draw(self) -> None:
        if cards := board.top_cards(self.state, 1):
            self.me.face_down += cards
            self.say("drew a card face down")

    def take(self, kind: int) -> None:
        wanted = self.state.achievements[self.me.targets[kind]].species
        row = [self.catalogue.cards[number] for number in self.state.wilderness if number]
        fitting = [card for card in row if any(one in wanted for one in card.species)]
        self.taken = None
        if not fitting:
            self.draw()
            return
        card = max(fitting, key=lambda card: card.points)
        board.leave_wilderness(self.state, card.number)
        self.me.face_up += (card.number,)
        self.taken = next(one for one in card.species if one in wanted)
        self.say(f"took {card.name}")

    def advance(self, track: str, early: int) -> None:
        me = self.me
        space = track[me.step] if me.step < len(track) else "T"
        if me.step == early:
            me.deck = tuple(range(len(self.state.values.tingent.cards)))
        me.step = min(me.step + 1, len(track))
        if space == "D":
            self.discover()
        elif space == "T":
            self.say("advanced time")
            if result := board.advance_time(self.state):
                self.add_result(result)
        elif space in _TRACK_CLAIMS:
            self.claim(_TRACK_CLAIMS[space])

    def discover(self) -> None:
        state = self.state
        hexes, lakes = state.terrain.island.hexes, state.terrain.lakes
        if lakes and state.stack:
            lake = min(lakes, key=lambda n: (n not in state.eggs, hexes[n].column, hexes[n].row))
            tile = board.top_tile(state)
            state.tiles += ((lake, tile),)
            state.marked += (lake,)
            self.say(f"discovered a {habitat_of(tile).title} habitat on {lake}")
            self.keep_egg(board.remove_egg(state, lake))

    def claim(self, kind: int) -> None:
        state, me = self.state, self.me
        index = me.targets[kind]
        goal = state.achievements[index]
        me.targets = _next_targets(me.targets, kind)
        slots = open_slots(goal, state.claims[index], TINGENT_SEAT)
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
