"""What a player's reserve, hand and supplies promise, for explaining a turn."""

from collections.abc import Iterator

from engine.game import Prospect
from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.components.constants import END, INSTANT, VACANT
from engine.games.wondrous.state import Player, State
from engine.games.wondrous.turn.goals import progress
from engine.kit.phrases import counted

# An achievement that lacks more than this is too far off to mention.
_NEAR_CLAIM = 4


def prospects(view: State, seat: int) -> list[Prospect]:
    """List achievements, the Beast, cards and supplies. The view must be the seat's own."""
    me = view.players[seat]
    found = [*_achievements(view, seat), *_beast(view, me), *_cards(view, me), *_supplies(me)]
    return [each for each in found if each.kind == "completes"] if view.over else found


def _achievements(view: State, seat: int) -> Iterator[Prospect]:
    me = view.players[seat]
    counts = progress(catalogue_of(view.values), view.achievements, me)
    for goal, have, claims in zip(view.achievements, counts, view.claims, strict=True):
        name = f"the achievement “{goal.title}”"
        if seat in claims:
            yield Prospect("completes", name)
        elif VACANT in claims and me.markers:
            slots = zip(goal.slots, claims, strict=True)
            need = min(slot.need for slot, owner in slots if owner == VACANT)
            if have and need - have <= _NEAR_CLAIM:
                text = f"{name}, with {have} of the {need} needed"
                yield Prospect("sets up", text, goal.key, have)


def _beast(view: State, me: Player) -> Iterator[Prospect]:
    if not me.beast:
        return
    beast = catalogue_of(view.values).beasts[me.beast]
    if me.awake:
        yield Prospect("completes", f"waking {beast.name}")
    else:
        text = f"{beast.name}, {counted(beast.steps - me.beast_steps, 'step')} from waking"
        yield Prospect("sets up", text, beast.name, me.beast_steps)


def _cards(view: State, me: Player) -> Iterator[Prospect]:
    cards = catalogue_of(view.values).cards
    for card in (cards[number] for number in me.reserve):
        if card.ability.kind == INSTANT:
            yield Prospect("completes", f"playing {card.name}")
        elif card.ability.kind == END:
            yield Prospect("sets up", f"{card.name}, to score at the end")
        else:
            yield Prospect("sets up", f"{card.name}'s ability, for later turns")
    for card in (cards[number] for number in me.hand):
        if all(held >= need for held, need in zip(me.stock, card.cost, strict=True)):
            yield Prospect("sets up", f"{card.name}, in hand and affordable")
    if me.hand:
        yield Prospect("sets up", f"{counted(len(me.hand), 'card')} in hand", "hand", len(me.hand))
    else:
        yield Prospect("avoids", "an empty hand")


def _supplies(me: Player) -> Iterator[Prospect]:
    if me.captain:
        name = f"Captain {me.captain.title()}'s ability"
        yield (
            Prospect("completes", f"unlocking {name}") if me.unlocked else Prospect("sets up", name)
        )
    held = {"unhatched egg": sum(me.unhatched), "resource": sum(me.stock), "net": me.nets}
    for noun, count in held.items():
        if count:
            yield Prospect("sets up", f"{counted(count, noun)} to use", noun, count)
    if me.captain and not me.spots:
        yield Prospect("sets up", "the whole crew at home, ready to be placed")
    if not any(me.stock):
        yield Prospect("avoids", "running out of resources")
