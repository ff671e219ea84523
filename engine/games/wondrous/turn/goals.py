"""Achievements: progress towards them, and the basic action that claims one."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import add

from engine.games.wondrous.cards.captains import unlock
from engine.games.wondrous.cards.powers import MARKER_OPTIONS, MARKERS
from engine.games.wondrous.components.achievements import Goal
from engine.games.wondrous.components.constants import SPECIES, VACANT, Event, counts_text
from engine.games.wondrous.context import Catalogue, TurnContext
from engine.games.wondrous.state import Player, State
from engine.games.wondrous.steps import eggs, gains
from engine.games.wondrous.steps.questions import choose
from engine.kit.tuples import without
from engine.turn import Option, Steps

_TWO_POINTS = Option("vp", "2 VP instead", "vp", aliases=("2vp",))
_TWO_STEPS = Option("beast", "Advance the Beast 2 instead", "beast")


def progress(catalogue: Catalogue, goals: Sequence[Goal], player: Player) -> list[int]:
    """Count what a player has towards each achievement."""
    tally = catalogue.tally(player.reserve)
    icons = list(map(add, catalogue.icons(player), player.unhatched))
    counts = []
    for goal in goals:
        if species := goal.species:
            counts.append(icons[species[0]] + (icons[species[1]] if len(species) > 1 else 0))
        elif goal.key == "cards":
            counts.append(len(player.reserve))
        elif goal.key == "eggs":
            counts.append(sum(player.unhatched))
        elif goal.key == "habitat":
            counts.append(max(tally.habitats))
        elif goal.key == "species":
            counts.append(max(icons))
        else:
            counts.append(10 - 2 * tally.kinds.count(0) - tally.kinds.count(1))
    return counts


def open_slots(goal: Goal, claims: tuple[int, ...], seat: int) -> list[int]:
    """Return the slots of an achievement that a seat could still fill, best first."""
    if seat in claims:
        return []
    vacant = [slot for slot, owner in enumerate(claims) if owner == VACANT]
    return vacant if goal.species else vacant[:1]


def mark_claim(state: State, index: int, slot: int, seat: int) -> None:
    """Put a seat's marker in a slot."""
    row = (*state.claims[index][:slot], seat, *state.claims[index][slot + 1 :])
    state.claims = (*state.claims[:index], row, *state.claims[index + 1 :])


@lru_cache(maxsize=512)
def _claim_option(goal: Goal, index: int, slot: int) -> Option:
    need, points = goal.slots[slot]
    token = f"{goal.key}-{need}" if goal.species else goal.key
    title = f"{need} {goal.title}" if goal.species else goal.title
    return Option(
        token,
        f"{title}: {points} VP",
        (index, slot),
        aliases=(f"claim {token}", goal.key, f"claim {goal.key}"),
        emoji="🏆",
        group="Claim an achievement",
    )


def claim_options(turn: TurnContext) -> list[Option]:
    """Offer each slot that the player qualifies for."""
    if not turn.me.markers:
        return []
    goals = turn.state.achievements
    return [
        _claim_option(goal, index, slot)
        for index, have in enumerate(progress(turn.catalogue, goals, turn.me))
        if have >= (goal := goals[index]).slots[-1].need
        for slot in open_slots(goal, turn.state.claims[index], turn.seat)
        if have >= goal.slots[slot].need
    ]


def _egg_sets(turn: TurnContext, species: Sequence[int], need: int) -> Iterator[tuple[int, ...]]:
    """Yield each set of eggs that makes up a need, with as many card icons as it takes."""
    unhatched, icons = turn.me.unhatched, turn.catalogue.icons(turn.me)
    first, last = species[0], species[-1]
    for count in range(max(0, need - sum(icons[one] for one in species)), need + 1):
        for others in range(min(count, unhatched[last] if last != first else 0) + 1):
            if count - others <= unhatched[first]:
                yield (first,) * (count - others) + (last,) * others


def _egg_set_option(egg_set: tuple[int, ...]) -> Option:
    parts = [f"{egg_set.count(one)}{SPECIES[one].lower()}" for one in dict.fromkeys(egg_set)]
    counts = [egg_set.count(one) for one in range(len(SPECIES))]
    label = f"Hatch {counts_text(counts, SPECIES)}" if egg_set else "Use only cards"
    return Option("+".join(parts) or "none", label, egg_set)


def _hatch_for(turn: TurnContext, goal: Goal, need: int) -> Steps[None]:
    if goal.key == "eggs":
        yield from eggs.hatch(turn, need, exactly=True)
    elif goal.species or goal.key == "species":
        groups = [goal.species] if goal.species else [(one,) for one in range(len(SPECIES))]
        egg_sets = dict.fromkeys(c for group in groups for c in _egg_sets(turn, group, need))
        options = [_egg_set_option(egg_set) for egg_set in sorted(egg_sets, key=len)]
        egg_set = yield from choose("clutch", "Which eggs do you use? They hatch.", options)
        yield from eggs.hatch_these(turn, egg_set)


def _marker_reward(turn: TurnContext) -> Steps[None]:
    me = turn.me
    markers = [MARKER_OPTIONS[name] for name in me.markers]
    instead = [_TWO_POINTS, _TWO_STEPS] if me.beast and not me.awake else [_TWO_POINTS]
    choice = yield from choose("marker", "Place which marker, for its reward?", markers + instead)
    if choice in MARKERS:
        me.markers = without(me.markers, choice)
        me.rewards += (choice,)
        yield from gains.apply(turn, MARKERS[choice])
        return
    given_up = yield from choose("forgo", "Place which marker, without its reward?", markers)
    me.markers = without(me.markers, given_up)
    yield from gains.gain_points(turn, 2) if choice == "vp" else gains.advance_beast(turn, 2)


def claim(turn: TurnContext, index: int, slot: int) -> Steps[None]:
    """Complete an achievement."""
    goal = turn.state.achievements[index]
    need, points = goal.slots[slot]
    mark_claim(turn.state, index, slot, turn.seat)
    turn.say(f"claimed {goal.title} for {points} VP")
    yield from _hatch_for(turn, goal, need)
    if not goal.species:
        yield from gains.trigger(turn, Event.MAIN_CLAIM)
    yield from _marker_reward(turn)
    yield from gains.gain_trophy(turn)
    yield from unlock(turn)
