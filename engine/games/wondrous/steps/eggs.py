"""Hatching and flipping. Eggs of one species are alike, so a player chooses only the species."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.games.wondrous.components.constants import SPECIES, SPECIES_EMOJI, Event
from engine.games.wondrous.context import TurnContext
from engine.games.wondrous.steps.abilities import trigger
from engine.games.wondrous.steps.questions import SKIP, SPECIES_OPTIONS, choose
from engine.kit.phrases import counted
from engine.kit.tuples import added
from engine.turn import Option, Steps


class Flip(NamedTuple):
    """Turning one egg over."""

    species: int
    unhatched_change: int
    """1 to unhatch it, -1 to hatch it."""


def _flip_option(flip: Flip) -> Option:
    verb, name = "unhatch" if flip.unhatched_change > 0 else "hatch", SPECIES[flip.species]
    return Option(
        f"{verb}-{name.lower()}", f"{verb.title()} {name}", flip, emoji=SPECIES_EMOJI[flip.species]
    )


def _progress_text(done: int, count: int, *, exactly: bool) -> str:
    """Return " (2 of up to 3)", or nothing if there is only one."""
    return f" ({done + 1} of {'' if exactly else 'up to '}{count})" if count > 1 else ""


def hatch_these(turn: TurnContext, eggs: Sequence[int]) -> Steps[None]:
    """Hatch eggs of these species. However many there are, abilities are set off once."""
    for species in eggs:
        turn.me.unhatched = added(turn.me.unhatched, species, -1)
    if eggs:
        turn.add_result(f"hatched {counted(len(eggs), 'egg')}")
        yield from trigger(turn, Event.EGGS_TURNED)


def hatch(turn: TurnContext, count: int, *, exactly: bool = False) -> Steps[int]:
    """Hatch up to `count` eggs of the player's choice, and return how many."""
    left = [species for species, eggs in enumerate(turn.me.unhatched) for _ in range(eggs)]
    chosen: list[int] = []
    while left and len(chosen) < count:
        no_choice = len(left) == count - len(chosen) or len(set(left)) == 1
        if exactly and no_choice:
            chosen += left[: count - len(chosen)]
            break
        options = [SPECIES_OPTIONS[species] for species in dict.fromkeys(left)]
        question = "Hatch which egg?" + _progress_text(len(chosen), count, exactly=exactly)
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
    # How many eggs each flip can still be made with. No egg is flipped twice.
    left = {Flip(one, 1): me.eggs.count(one) - eggs for one, eggs in enumerate(me.unhatched)}
    left |= {Flip(one, -1): eggs for one, eggs in enumerate(me.unhatched)}
    flipped = 0
    while flipped < count and any(left.values()):
        options = [_flip_option(possible) for possible, eggs in left.items() if eggs]
        question = "Flip which egg?" + _progress_text(flipped, count, exactly=False)
        chosen: Flip | None = yield from choose("flip", question, [*options, SKIP])
        if chosen is None:
            break
        left[chosen] -= 1
        me.unhatched = added(me.unhatched, chosen.species, chosen.unhatched_change)
        flipped += 1
    if flipped:
        turn.add_result(f"flipped {counted(flipped, 'egg')}")
        yield from trigger(turn, Event.EGGS_TURNED)
    return flipped
