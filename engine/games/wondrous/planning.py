"""How a waiting seat's next turn may be tried."""

from collections import Counter

from engine.game import Planning
from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.components.constants import RESOURCES, SPECIES
from engine.games.wondrous.state import State
from engine.plans import CannotPlan


def _make_due(state: State, seat: int) -> None:
    if not state.turns and (state.choosing or state.drafters):
        raise CannotPlan("Turns can be planned once everyone has made their opening choices.")
    turns_before = (seat - state.current) % len(state.players)
    if state.turns_left is not None and turns_before >= state.turns_left:
        raise CannotPlan("You have played your last turn.")
    state.current = seat


def _pieces(state: State, seat: int) -> Counter[str]:
    me, cards = state.players[seat], catalogue_of(state.values).cards
    pieces = Counter(
        {
            **dict(zip(RESOURCES, me.stock, strict=True)),
            **{f"unhatched {name}": n for name, n in zip(SPECIES, me.unhatched, strict=True)},
            **{f"energy on {cards[number].name}": n for number, n in me.energy.items()},
            "nets": me.nets,
            "VP": me.points,
            "trophies": me.trophies,
            "captain's ability": int(me.unlocked),
            "captain's energy": me.captain_energy,
            "Beast's steps": me.beast_steps,
            "Beast's energy": me.beast_energy,
            f"Beast {me.beast}": int(bool(me.beast)),
        }
    )
    pieces.update(f"{cards[number].name} in hand" for number in me.hand)
    pieces.update(f"{cards[number].name} in reserve" for number in me.reserve)
    pieces.update(f"{SPECIES[species]} egg" for species in me.eggs)
    pieces.update(f"{SPECIES[species]} on {cards[number].name}" for number, species in me.grafts)
    pieces.update(f"crew on {spot}" for spot in me.spots)
    pieces.update(f"{marker} marker" for marker in me.markers)
    pieces.update(f"{tile} tile on {lake}" for lake, tile in state.tiles)
    for goal, holders in zip(state.achievements, state.claims, strict=True):
        for (_, points), holder in zip(goal.slots, holders, strict=False):
            if holder == seat:
                pieces[f"VP for {goal.title}"] += points
    return pieces


PLANNING = Planning(_make_due, _pieces)
