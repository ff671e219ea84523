"""One seat's turn in progress, and the small steps that many rules share."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from engine.games.amazonia.cards.card_text import title, tokens_text
from engine.games.amazonia.components.pieces import MAX_SEEDS, TOKEN_COPIES, sorted_with
from engine.games.amazonia.state import Deck, Player, State
from engine.kit.masks import bits
from engine.kit.narration import Narrator
from engine.kit.phrases import counted
from engine.kit.tuples import without
from engine.turn import MAX_OPTIONS, Option, Prompt, Reveal, Steps, Story, who

_MORE = Option("more", "More choices")
_TOKEN_OPTIONS = {token: Option(token, title(token), token) for token in TOKEN_COPIES}


class TurnContext:
    """One seat's turn in progress. A "boon" is a power or discount that can be used this turn."""

    def __init__(self, state: State, seat: int, story: Story) -> None:
        self.state, self.seat, self.story = state, seat, story
        self.rules, self.card_set = state.rules, state.rules.card_set
        self.player = state.players[seat]
        self.say = Narrator(story, who(seat)).say
        # Each bonus can be bought once a turn.
        self.bonuses_bought: tuple[str, ...] = ()
        # True while an Insect card is carried out. The River Turtle ignores its Draws.
        self.by_insect = False
        state.last_seat, state.marked = seat, ()

    def mark(self, site: int) -> None:
        self.state.marked += tuple(bits(site))

    def has(self, boon: str) -> bool:
        return boon in (self.state.boons or ())

    def grant(self, boon: str) -> None:
        self.state.boons = sorted_with(self.state.boons or (), boon)

    def use(self, *boons: str) -> None:
        self.state.boons = without(self.state.boons or (), *boons)

    def gain_seeds(self, count: int) -> None:
        if gained := give_seeds(self.player, count):
            self.say(f"gained {counted(gained, 'Seed')}")
        elif count:
            self.story.whisper(f"You already hold {MAX_SEEDS} Seeds, the most allowed.")

    def draw(self, count: int, closing: bool = False) -> Steps[None]:
        """Draw tokens into the play area, resetting the bag only when one more is needed."""
        player = self.player
        count = min(count, len(player.bag) + len(player.boat))
        if not count:
            return
        yield _drawing(count, closing)
        bag = list(player.bag)
        drawn = self.state.chance.draw(bag, min(count, len(bag)))
        if len(drawn) < count:
            bag, player.boat = list(player.boat), ()
            drawn += self.state.chance.draw(bag, count - len(drawn))
        player.bag, player.play = tuple(bag), sorted_with(player.play, *drawn)
        self.say(f"drew {tokens_text(drawn)}")


@lru_cache(maxsize=64)
def _drawing(count: int, closing: bool) -> Reveal:
    return Reveal(f"{counted(count, 'token')} {'is' if count == 1 else 'are'} drawn", closing)


def give_seeds(player: Player, count: int) -> int:
    gained = min(count, MAX_SEEDS - player.seeds)
    player.seeds += gained
    return gained


def can_refill(deck: Deck) -> bool:
    return not all(deck.pool) and bool(deck.pile or deck.discards)


def refill(state: State, names: Iterable[str], closing: bool = False) -> Steps[None]:
    """Fill the gaps in some pools. A deck that has run out is remade from its discards."""
    for name in names:
        deck = state.decks[name]
        if not all(deck.pool) and can_refill(deck):
            yield Reveal("New tiles or cards are turned up", closing)
            pile, pool, discards = deck.pile, list(deck.pool), deck.discards
            for place, item in enumerate(deck.pool):
                if not item:
                    if not pile:
                        pile, discards = tuple(state.chance.shuffled(discards)), ()
                    pool[place], pile = (pile[0], pile[1:]) if pile else ("", ())
            state.decks[name] = Deck(pile, tuple(pool), discards)


def take(state: State, name: str, place: int) -> str:
    """Take a card or tile from its pool, leaving a gap."""
    deck = state.decks[name]
    pool = (*deck.pool[:place], "", *deck.pool[place + 1 :])
    state.decks[name] = Deck(deck.pile, pool, deck.discards)
    return deck.pool[place]


def discard(state: State, name: str, *items: str) -> None:
    """Put cards on their discard pile, or tiles under their deck."""
    deck = state.decks[name]
    if name == "tile":
        state.decks[name] = Deck(deck.pile + items, deck.pool)
    else:
        state.decks[name] = Deck(deck.pile, deck.pool, deck.discards + items)


def ask_paged(
    kind: str,
    question: str,
    options: Sequence[Option],
    explain: Callable[[str], str | None],
    focus: tuple[str, ...],
) -> Steps[Option]:
    """Ask for a place on a jungle that may be too straggling for one prompt."""
    while len(options) > MAX_OPTIONS:
        page, options = [*options[: MAX_OPTIONS - 1], _MORE], options[MAX_OPTIONS - 1 :]
        if (option := (yield Prompt(kind, question, page, explain, False, focus))) is not _MORE:
            return option
    return (yield Prompt(kind, question, options, explain, False, focus))


def token_options(tokens: Iterable[str]) -> list[Option]:
    """Offer each different token, highest first."""
    return [*map(_TOKEN_OPTIONS.__getitem__, sorted(set(tokens), reverse=True))]
