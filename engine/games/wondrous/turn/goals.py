"""Achievements: progress towards them, and the basic action that claims one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.games.wondrous.cards.captains import unlock
from engine.games.wondrous.cards.powers import MARKER_OPTIONS, MARKERS
from engine.games.wondrous.components.achievements import Goal
from engine.games.wondrous.components.constants import SPECIES, VACANT, Event, counts_text
from engine.games.wondrous.context import Catalogue, TurnContext
from engine.games.wondrous.state import Player, State
from engine.games.wondrous.steps import abilities, eggs, gains
from engine.games.wondrous.steps.questions import choose
from engine.kit.tuples import without
from engine.turn import Option, Steps

_TWO_POINTS = Option("vp", "2 VP instead", "vp", aliases=("2vp",))
_TWO_STEPS = Option("beast", "Advance the Beast 2 instead", "beast")


class Claim(NamedTuple):
    """A slot of one achievement."""

    goal_index: int
    slot: int


def progress(catalogue: Catalogue, goals: Sequence[Goal], player: Player) -> list[int]:
    """Count what a player has towards each achievement."""
    tally = catalogue.tally(player.reserve)
    icons = list(catalogue.icons(player))
    for species, eggs_held in enumerate(player.unhatched):
        icons[species] += eggs_held
    counts = []
    for goal in goals:
        if goal.species:
            count = 0
            for species in goal.species:
                count += icons[species]
            counts.append(count)
        elif goal.key == "cards":
            counts.append(len(player.reserve))
        elif goal.key == "eggs":
            counts.append(sum(player.unhatched))
        elif goal.key == "habitat":
            counts.append(max(tally.habitats))
        elif goal.key == "species":
            counts.append(max(icons))
        else:  # Two of each card type.
            counts.append(sum([min(2, played) for played in tally.kinds]))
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


def _claim_option(goal: Goal, index: int, slot: int) -> Option:
    need, points = goal.slots[slot]
    token = f"{goal.key}-{need}" if goal.species else goal.key
    title = f"{need} {goal.title}" if goal.species else goal.title
    return Option(
        token,
        f"{title}: {points} VP",
        Claim(index, slot),
        aliases=(f"claim {token}", goal.key, f"claim {goal.key}"),
        emoji="🏆",
        group="Claim an achievement",
    )


def claim_options(turn: TurnContext) -> list[Option]:
    """Offer each slot that the player qualifies for."""
    if not turn.me.markers:
        return []
    goals = turn.state.achievements
    counts = progress(turn.catalogue, goals, turn.me)
    return [
        _claim_option(goal, index, slot)
        for index, goal in enumerate(goals)
        for slot in open_slots(goal, turn.state.claims[index], turn.seat)
        if counts[index] >= goal.slots[slot].need
    ]


def _egg_sets(turn: TurnContext, species: Sequence[int], need: int) -> Iterator[tuple[int, ...]]:
    """Yield each set of unhatched eggs of these species that, with card icons, meets a need."""
    unhatched, icons = turn.me.unhatched, turn.catalogue.icons(turn.me)
    first, last = species[0], species[-1]
    fewest = max(0, need - sum(icons[one] for one in species))
    last_available = unhatched[last] if last != first else 0
    for count in range(fewest, need + 1):
        for of_last in range(min(count, last_available) + 1):
            of_first = count - of_last
            if of_first <= unhatched[first]:
                yield (first,) * of_first + (last,) * of_last


def _egg_set_option(egg_set: tuple[int, ...]) -> Option:
    parts = [f"{egg_set.count(one)}{SPECIES[one].lower()}" for one in dict.fromkeys(egg_set)]
    counts = [egg_set.count(one) for one in range(len(SPECIES))]
    label = f"Hatch {counts_text(counts, SPECIES)}" if egg_set else "Use only cards"
    return Option("+".join(parts) or "none", label, egg_set)


def _hatch_for(turn: TurnContext, goal: Goal, need: int) -> Steps[None]:
    """Hatch the eggs that a claim uses."""
    if goal.key == "eggs":
        yield from eggs.hatch(turn, need, exactly=True)
    elif goal.species or goal.key == "species":
        groups = [goal.species] if goal.species else [(one,) for one in range(len(SPECIES))]
        egg_sets = dict.fromkeys(c for group in groups for c in _egg_sets(turn, group, need))
        options = [_egg_set_option(egg_set) for egg_set in sorted(egg_sets, key=len)]
        egg_set = yield from choose("clutch", "Which eggs do you use? They hatch.", options)
        yield from eggs.hatch_these(turn, egg_set)


def _marker_reward(turn: TurnContext) -> Steps[None]:
    """Place a marker, and take its reward or one of the alternatives."""
    me = turn.me
    markers = [MARKER_OPTIONS[name] for name in me.markers]
    instead = [_TWO_POINTS, _TWO_STEPS] if me.beast and not me.awake else [_TWO_POINTS]
    choice = yield from choose("marker", "Place which marker, for its reward?", markers + instead)
    if choice in MARKERS:
        me.markers = without(me.markers, choice)
        me.rewards += (choice,)
        yield from gains.apply_from(turn, "Your marker", MARKERS[choice])
        return
    given_up = yield from choose("forgo", "Place which marker, without its reward?", markers)
    me.markers = without(me.markers, given_up)
    if choice == _TWO_POINTS.value:
        yield from gains.gain_points(turn, 2)
    else:
        yield from gains.advance_beast(turn, 2)


def claim(turn: TurnContext, chosen: Claim) -> Steps[None]:
    """Claim an achievement, with all its rewards."""
    index, slot = chosen
    goal = turn.state.achievements[index]
    need, points = goal.slots[slot]
    mark_claim(turn.state, index, slot, turn.seat)
    turn.say(f"claimed {goal.title} for {points} VP")
    yield from _hatch_for(turn, goal, need)
    if not goal.species:
        yield from abilities.trigger(turn, Event.MAIN_CLAIM)
    yield from _marker_reward(turn)
    yield from gains.gain_trophy(turn)
    yield from unlock(turn)
