"""Drawing a Compass Card, and doing what it says."""

from functools import partial

from engine.games.thornberrys.animals import ANIMALS
from engine.games.thornberrys.cards import CARD_TEXTS, COLLECT, ROLL_AGAIN, STEAL
from engine.games.thornberrys.grid import NAMES, Space
from engine.games.thornberrys.state import Leg, State
from engine.games.thornberrys.turn.context import TurnContext
from engine.games.thornberrys.turn.refusals import why_not_collect, why_not_steal
from engine.kit.tuples import without
from engine.turn import Option, Prompt, Reveal, Steps, who


def draw_card(turn: TurnContext) -> Steps[bool]:
    """Draw a card and obey it. Return whether the player rolls again."""
    state = turn.state
    yield Reveal("A Compass Card is drawn")
    if not state.deck:
        state.deck += state.chance.shuffled(sorted(state.discards))
        state.discards = ()
    state.new_card = card = state.deck.pop()
    state.discards += (card,)
    turn.story.say(f"🧭 “{CARD_TEXTS[card]}”")

    if card == ROLL_AGAIN:
        return True
    if reason := _why_impossible(turn, card):
        turn.story.say(f"{reason}, so {turn.player} rolls again.")
        return True
    if card == STEAL:
        yield from _steal(turn)
    elif card == COLLECT:
        yield from _collect(turn)
    else:
        _travel(turn, state.board.mark(card))
    return False


def _why_impossible(turn: TurnContext, card: str) -> str | None:
    """Say why the player cannot do what a card says. Return None if they can."""
    state = turn.state
    if card == STEAL:
        return (
            f"Nobody has more photos than {turn.player}" if turn.seat in _leaders(state) else None
        )
    if card == COLLECT:
        return None if state.untaken else "All the photos are taken"
    already_there = state.movers[turn.seat] == state.board.mark(card)
    return "The mover is there already" if already_there else None


def _travel(turn: TurnContext, mark: Space) -> None:
    """Go to a continent's X, swapping places with any mover that is there."""
    state, start = turn.state, turn.state.movers[turn.seat]
    turn.story.say(f"{turn.player} went to {NAMES[mark]}.")
    if mark in state.movers:
        bumped = state.movers.index(mark)
        state.movers[bumped] = start
        state.trails[bumped] = (Leg(mark, start),)
        turn.story.say(f"{who(bumped)} was there, and is sent to {NAMES[start]}.")
    state.movers[turn.seat] = mark
    state.trails[turn.seat] += (Leg(start, mark),)


def _leaders(state: State) -> list[int]:
    """List the seats that have the most photos."""
    most = max(len(album) for album in state.albums)
    return [seat for seat, album in enumerate(state.albums) if len(album) == most]


def _steal(turn: TurnContext) -> Steps[None]:
    state = turn.state
    holders = {animal: leader for leader in _leaders(state) for animal in state.albums[leader]}
    chosen = yield Prompt(
        STEAL,
        "Which photo do you take from the player who has the most?",
        [_photo_option(state, animal, holder) for animal, holder in holders.items()],
        explain=partial(why_not_steal, state, turn.seat),
    )
    animal, holder = chosen.value, holders[chosen.value]
    state.albums[holder] = without(state.albums[holder], animal)
    turn.add_to_album(animal)
    turn.story.say(f"{turn.player} took the {ANIMALS[animal].name} photo from {who(holder)}.")


def _collect(turn: TurnContext) -> Steps[None]:
    state = turn.state
    chosen = yield Prompt(
        COLLECT,
        "Which photo do you collect? Your mover stays where it is.",
        [_photo_option(state, animal, holder=None) for animal in state.untaken_photos()],
        explain=partial(why_not_collect, state),
    )
    turn.take_photo(chosen.value)


def _photo_option(state: State, index: int, holder: int | None) -> Option:
    """Offer a photo that is in a player's album or, with no holder, on the map."""
    animal, space = ANIMALS[index], NAMES[state.board.photos[index]]
    return Option(
        token=animal.key,
        label=animal.title,
        value=index,
        spaces=(space.lower(),) if holder is None else (),
        detail=f"On {space}" if holder is None else f"From {who(holder)}",
        aliases=(*animal.typed_as, space),
        emoji=animal.emoji,
        group="Photos to collect" if holder is None else f"Photos of {who(holder)}",
        priority=1,
    )
