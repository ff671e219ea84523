"""Hatching and flipping. Eggs of one species and side are alike, so only those are asked for."""

from collections.abc import Sequence

from engine.games.wondrous.components.constants import SPECIES, SPECIES_EMOJI, Event
from engine.games.wondrous.context import TurnContext
from engine.games.wondrous.steps.gains import trigger
from engine.games.wondrous.steps.questions import SKIP, SPECIES_OPTIONS, choose
from engine.kit.phrases import counted
from engine.kit.tuples import added
from engine.turn import Option, Steps

# The value is (species, change in the unhatched count).
_FLIPS = {
    (species, change): Option(
        f"{verb}-{name.lower()}",
        f"{verb.title()} {name}",
        (species, change),
        emoji=SPECIES_EMOJI[species],
    )
    for verb, change in (("unhatch", 1), ("hatch", -1))
    for species, name in enumerate(SPECIES)
}


def hatch_these(turn: TurnContext, eggs: Sequence[int]) -> Steps[None]:
    """Hatch eggs of these species, as one occasion."""
    for species in eggs:
        turn.me.unhatched = added(turn.me.unhatched, species, -1)
    if eggs:
        turn.add_result(f"hatched {counted(len(eggs), 'egg')}")
        yield from trigger(turn, Event.EGGS_TURNED)


def hatch(turn: TurnContext, count: int, exactly: bool = False) -> Steps[int]:
    """Hatch up to `count` eggs of the player's choice, and return how many."""
    left = [species for species, eggs in enumerate(turn.me.unhatched) for _ in range(eggs)]
    chosen: list[int] = []
    while left and len(chosen) < count:
        if exactly and (len(left) == count - len(chosen) or left[0] == left[-1]):
            chosen += left[: count - len(chosen)]
            break
        options = [SPECIES_OPTIONS[species] for species in dict.fromkeys(left)]
        question = f"Hatch which egg? ({len(chosen) + 1} of {'' if exactly else 'up to '}{count})"
        species = yield from choose("hatch", question, options if exactly else [*options, SKIP])
        if species is None:
            break
        left.remove(species)
        chosen.append(species)
    yield from hatch_these(turn, chosen)
    return len(chosen)


def flip(turn: TurnContext, count: int) -> Steps[int]:
    """Flip up to `count` different eggs, and return how many."""
    me = turn.me
    left = {(s, 1): me.eggs.count(s) - unhatched for s, unhatched in enumerate(me.unhatched)}
    left |= {(s, -1): unhatched for s, unhatched in enumerate(me.unhatched)}
    flipped = 0
    while flipped < count and (options := [_FLIPS[way] for way, eggs in left.items() if eggs]):
        question = f"Flip which egg? ({flipped + 1} of up to {count})"
        if not (way := (yield from choose("flip", question, [*options, SKIP]))):
            break
        left[way] -= 1
        me.unhatched = added(me.unhatched, *way)
        flipped += 1
    if flipped:
        turn.add_result(f"flipped {counted(flipped, 'egg')}")
        yield from trigger(turn, Event.EGGS_TURNED)
    return flipped
