"""What others did since a player's last turn that affects that player."""

from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.components.constants import SPECIES, VACANT
from engine.games.wondrous.state import State
from engine.games.wondrous.steps.cardplay import shortfall
from engine.games.wondrous.text.describe import seat_name
from engine.games.wondrous.turn.goals import progress
from engine.kit.phrases import counted, listed
from engine.turn import who

# Players are warned of the end when at most this many trophies are left.
_FEW_TROPHIES = 2
# A player is told of a lost achievement slot if they were at most this far from claiming it.
_NEAR_MISS = 2


def _ending(then: State, now: State) -> list[str]:
    if now.turns_left:
        return ["The last trophy has gone: this is your last turn."]
    if 0 < now.trophies < then.trophies and now.trophies <= _FEW_TROPHIES:
        return [f"Only {counted(now.trophies, 'trophy')} left before the game ends."]
    return []


def _sent_home(now: State) -> list[str]:
    spots = now.tingent.sent_home if now.tingent else ()
    return [f"Tingent sent your crew home from {listed(spots)}."] if spots else []


def _lost_slots(then: State, now: State, seat: int) -> list[str]:
    goals = now.achievements
    counts = progress(catalogue_of(now.values), goals, now.players[seat])
    return [
        f"{seat_name(now, owner)} claimed {goal.title} for {slot.points} VP. "
        f"You have {have} of the {slot.need} that it needed."
        for goal, have, before, after in zip(goals, counts, then.claims, now.claims, strict=True)
        for slot, old_owner, owner in zip(goal.slots, before, after, strict=True)
        if old_owner == VACANT != owner and seat not in after and have >= slot.need - _NEAR_MISS
    ]


def _lost_beasts(then: State, now: State, seat: int) -> list[str]:
    if now.players[seat].beast:
        return []
    return [
        f"{who(other)} gained {player.beast.title()} from the Beast pool."
        for other, player in enumerate(now.players)
        if player.beast in then.beasts
    ]


def _lost_eggs(then: State, now: State, seat: int) -> list[str]:
    me, spots = now.players[seat], now.terrain.island.spots
    # A solo player's own turn lies between the two views, and may have taken the egg.
    if now.tingent or not me.nets:
        return []
    in_reach = {name for spot in me.spots for name in spots[spot].around}
    return [
        f"The {SPECIES[egg]} egg on {name}, next to your crew, has gone."
        for name, egg in then.eggs.items()
        if name in in_reach and name not in now.eggs
    ]


def _lost_cards(then: State, now: State, seat: int) -> list[str]:
    gone = [number for number in then.wilderness if number and number not in now.wilderness]
    if now.tingent:
        gone = [number for number in gone if number in now.tingent.face_up]
    cards, stock = catalogue_of(now.values).cards, now.players[seat].stock
    names = [cards[number].name for number in gone if not shortfall(cards[number].cost, stock)]
    return [f"{listed(names)}, which you could pay for, left the Wilderness."] if names else []


def highlights(then: State, now: State, seat: int) -> list[str]:
    """Compare two of a seat's views, the most pressing change first."""
    return [
        *_ending(then, now),
        *_sent_home(now),
        *_lost_slots(then, now, seat),
        *_lost_beasts(then, now, seat),
        *_lost_eggs(then, now, seat),
        *_lost_cards(then, now, seat),
    ]
