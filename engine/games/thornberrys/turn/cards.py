"""The Compass Cards, and taking photos."""

from collections.abc import Sequence
from functools import lru_cache, partial

from engine.games.thornberrys.animals import ANIMALS
from engine.games.thornberrys.cards import CARD_TEXTS, COLLECT, ROLL_AGAIN, STEAL
from engine.games.thornberrys.grid import NAMES
from engine.games.thornberrys.state import Leg, State
from engine.games.thornberrys.turn.moves import BUTTONS, animal_named
from engine.turn import Option, Prompt, Reveal, Steps, Story, who

_READ_OUT = {card: f"🧭 “{text}”" for card, text in CARD_TEXTS.items()}
_DRAW = Reveal("A Compass Card is drawn")


def take_photo(state: State, seat: int, animal: int, story: Story) -> None:
    """Give a seat an untaken photo, and read out its fact."""
    state.untaken ^= 1 << animal
    state.albums[seat] += (animal,)
    state.new_photo = animal
    story.say(f"📷 {who(seat)} got the {ANIMALS[animal].name} photo! {ANIMALS[animal].fact}")
    if not state.untaken:
        story.say(f"That was the last photo. Now race Home to {NAMES[state.board.home]}!")


def draw_card(state: State, seat: int, story: Story) -> Steps[bool]:
    """Draw a card and obey it. Return whether the player rolls again."""
    yield _DRAW
    if not state.deck:
        state.deck += state.chance.shuffled(sorted(state.discards))
        state.discards = ()
    state.new_card = card = state.deck.pop()
    state.discards += (card,)
    story.say(_READ_OUT[card])
    if card == ROLL_AGAIN:
        return True
    if card == STEAL:
        obstacle = yield from _steal(state, seat, story)
    elif card == COLLECT:
        obstacle = yield from _collect(state, seat, story)
    else:
        obstacle = _travel(state, seat, state.board.mark(card), story)
    if obstacle:
        story.say(f"{obstacle}, so {who(seat)} rolls again.")
    return bool(obstacle)


# Each effect returns what kept it from being obeyed, if anything did.


def _travel(state: State, seat: int, mark: int, story: Story) -> str | None:
    start = state.movers[seat]
    if start == mark:
        return "The mover is there already"
    story.say(f"{who(seat)} went to {NAMES[mark]}.")
    if mark in state.movers:
        bumped = state.movers.index(mark)
        state.movers[bumped] = start
        state.trails[bumped] = (Leg(mark, start),)
        story.say(f"{who(bumped)} was there, and is sent to {NAMES[start]}.")
    state.movers[seat] = mark
    state.trails[seat] += (Leg(start, mark),)
    return None


def _steal(state: State, seat: int, story: Story) -> Steps[str | None]:
    most = max(map(len, state.albums))
    if len(state.albums[seat]) == most:
        return f"Nobody has more photos than {who(seat)}"
    leaders = [each for each, album in enumerate(state.albums) if len(album) == most]
    held = [(animal, leader) for leader in leaders for animal in state.albums[leader]]
    options = _photo_options(state, held)
    question = "Which photo do you take from the player who has the most?"
    animal = (yield Prompt(STEAL, question, options, partial(_why_not_steal, state, seat))).value
    leader = dict(held)[animal]
    state.albums[leader] = tuple(kept for kept in state.albums[leader] if kept != animal)
    state.albums[seat] += (animal,)
    state.new_photo = animal
    story.say(f"{who(seat)} took the {ANIMALS[animal].name} photo from {who(leader)}.")
    return None


def _collect(state: State, seat: int, story: Story) -> Steps[str | None]:
    if not state.untaken:
        return "All the photos are taken"
    options = _photo_options(state, [(animal, None) for animal in state.untaken_photos()])
    question = "Which photo do you collect? Your mover stays where it is."
    animal = (yield Prompt(COLLECT, question, options, partial(_why_not_collect, state))).value
    take_photo(state, seat, animal, story)
    return None


def _photo_options(state: State, photos: Sequence[tuple[int, int | None]]) -> list[Option]:
    """Offer photos, each given with its holder."""
    spaces, many = state.board.photos, len(photos) > BUTTONS
    return [_photo_option(animal, spaces[animal], holder, many) for animal, holder in photos]


@lru_cache(maxsize=512)
def _photo_option(index: int, space: int, holder: int | None, many: bool) -> Option:
    animal, name = ANIMALS[index], NAMES[space]
    menu = "Photos to collect" if holder is None else f"Photos of {who(holder)}"
    return Option(
        animal.key,
        animal.title,
        index,
        spaces=(name.lower(),) if holder is None else (),
        detail=f"On {name}" if holder is None else f"From {who(holder)}",
        aliases=(*animal.typed_as, name),
        emoji=animal.emoji,
        group=menu if many else "",
    )


def _why_not_steal(state: State, seat: int, word: str) -> str | None:
    if (animal := animal_named(state, word)) is None:
        return None
    holder, name = state.holder(animal), ANIMALS[animal].name
    if holder is None:
        return f"Nobody has the {name} photo yet. Take one from the player who has the most."
    if holder == seat:
        return f"You already have the {name} photo."
    return f"The player with the {name} photo does not have the most photos."


def _why_not_collect(state: State, word: str) -> str | None:
    if (animal := animal_named(state, word)) is None or state.holder(animal) is None:
        return None
    return f"The {ANIMALS[animal].name} photo is already taken. Pick one that nobody has."
