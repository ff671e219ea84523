"""Achievements: progress towards them, and the basic action that claims one."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import add

from engine.games.wondrous.card_types import Event, Goal
from engine.games.wondrous.cards.captains import unlock
from engine.games.wondrous.cards.catalogue import Box
from engine.games.wondrous.cards.powers import MARKER_OPTIONS, MARKERS
from engine.games.wondrous.components.constants import SPECIES, VACANT, amounts, without
from engine.games.wondrous.state import Player, State
from engine.games.wondrous.steps import eggs, gains
from engine.games.wondrous.steps.context import Move, choose
from engine.turn import Option, Steps

_TWO_POINTS = Option("vp", "2 VP instead", "vp", aliases=("2vp",))
_TWO_STEPS = Option("beast", "Advance the Beast 2 instead", "beast")


def progress(box: Box, goals: Sequence[Goal], player: Player) -> list[int]:
    """Count what a player has towards each achievement."""
    tally = box.tally(player.reserve)
    icons = list(map(add, box.icons(player), player.unhatched))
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


def claim_options(move: Move) -> list[Option]:
    """Offer each slot that the player qualifies for."""
    if not move.me.markers:
        return []
    goals = move.box.goals(move.state)
    return [
        _claim_option(goal, index, slot)
        for index, have in enumerate(progress(move.box, goals, move.me))
        if have >= (goal := goals[index]).slots[-1][0]
        for slot in open_slots(goal, move.state.claims[index], move.seat)
        if have >= goal.slots[slot][0]
    ]


def _clutches(move: Move, species: Sequence[int], need: int) -> Iterator[tuple[int, ...]]:
    """Yield each set of eggs that makes up a need, with as many card icons as it takes."""
    fresh, icons = move.me.unhatched, move.box.icons(move.me)
    first, last = species[0], species[-1]
    for count in range(max(0, need - sum(icons[one] for one in species)), need + 1):
        for others in range(min(count, fresh[last] if last != first else 0) + 1):
            if count - others <= fresh[first]:
                yield (first,) * (count - others) + (last,) * others


def _clutch_option(clutch: tuple[int, ...]) -> Option:
    parts = [f"{clutch.count(one)}{SPECIES[one].lower()}" for one in dict.fromkeys(clutch)]
    counts = [clutch.count(one) for one in range(len(SPECIES))]
    label = f"Hatch {amounts(counts, SPECIES)}" if clutch else "Use only cards"
    return Option("+".join(parts) or "none", label, clutch)


def _hatch_for(move: Move, goal: Goal, need: int) -> Steps[None]:
    if goal.key == "eggs":
        yield from eggs.hatch(move, need, exactly=True)
    elif goal.species or goal.key == "species":
        groups = [goal.species] if goal.species else [(one,) for one in range(len(SPECIES))]
        clutches = dict.fromkeys(c for group in groups for c in _clutches(move, group, need))
        options = [_clutch_option(clutch) for clutch in sorted(clutches, key=len)]
        clutch = yield from choose("clutch", "Which eggs do you use? They hatch.", options)
        yield from eggs.hatch_these(move, clutch)


def _marker_reward(move: Move) -> Steps[None]:
    me = move.me
    markers = [MARKER_OPTIONS[name] for name in me.markers]
    instead = [_TWO_POINTS, _TWO_STEPS] if me.beast and not me.awake else [_TWO_POINTS]
    choice = yield from choose("marker", "Place which marker, for its reward?", markers + instead)
    if choice in MARKERS:
        me.markers = without(me.markers, choice)
        me.rewards += (choice,)
        yield from gains.apply(move, MARKERS[choice])
        return
    given_up = yield from choose("forgo", "Place which marker, without its reward?", markers)
    me.markers = without(me.markers, given_up)
    yield from gains.gain_points(move, 2) if choice == "vp" else gains.advance_beast(move, 2)


def claim(move: Move, index: int, slot: int) -> Steps[None]:
    """Complete an achievement."""
    goal = move.box.goals(move.state)[index]
    need, points = goal.slots[slot]
    mark_claim(move.state, index, slot, move.seat)
    move.say(f"claimed {goal.title} for {points} VP")
    yield from _hatch_for(move, goal, need)
    if not goal.species:
        yield from gains.fire(move, Event.MAIN_CLAIM)
    yield from _marker_reward(move)
    yield from gains.gain_trophy(move)
    yield from unlock(move)
