"""One seat's turn in progress, and the small steps that many rules share."""

from collections.abc import Iterable

from engine.games.amazonia.cards.card_text import title, total_text
from engine.games.amazonia.components.pieces import MAX_SEEDS, sorted_with
from engine.games.amazonia.market.budget import Budget, budget_of
from engine.games.amazonia.state import Player, State
from engine.kit.masks import Mask, bits
from engine.kit.narration import Narrator
from engine.kit.phrases import counted
from engine.kit.tuples import without
from engine.turn import Option, Reveal, Steps, Story, who

LATER = Option("later", "Later", aliases=("skip", "no"))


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
        # True once the player asks for "More choices": those too rare to ask about in every turn.
        self.more_choices = False
        self._seeds_told = self._seed_sentence = 0
        state.last_seat, state.marked = seat, ()

    def mark(self, hexes: Mask) -> None:
        """Note hexes that this turn changed, for the board picture to outline."""
        self.state.marked += tuple(bits(hexes))

    def has(self, boon: str) -> bool:
        """Tell whether a boon is still unused."""
        return boon in (self.state.boons or ())

    def grant(self, boon: str) -> None:
        """Make a boon available for the rest of this turn."""
        self.state.boons = sorted_with(self.state.boons or (), boon)

    def use(self, *boons: str) -> None:
        """Use up boons."""
        self.state.boons = without(self.state.boons or (), *boons)

    def budget(self) -> Budget:
        """Return what the player can spend now."""
        return budget_of(self.card_set, self.player.play, self.player.seeds, self.state.boons or ())

    def gain_seeds(self, count: int, source: str = "") -> None:
        """Give the player Seeds up to the limit, and say so, with their source if one is given."""
        if gained := give_seeds(self.player, count):
            if source:
                self.say(f"gained {counted(gained, 'Seed')} from {source}")
            else:
                self._tell_seeds(gained)
        elif count:
            self.story.whisper(f"You already hold {MAX_SEEDS} Seeds, the most allowed.")

    def _tell_seeds(self, gained: int) -> None:
        """Tell all of a turn's Seeds in one sentence, which stands where the first was gained."""
        sentences, before = self.story.public, self._seeds_told
        self._seeds_told += gained
        total = counted(self._seeds_told, "Seed")
        if before:
            at = self._seed_sentence
            sentences[at] = sentences[at].replace(counted(before, "Seed"), total)
        else:
            self._seed_sentence = len(sentences)
            self.say(f"gained {total}")

    def draw(self, count: int, *, closing: bool = False) -> Steps[None]:
        """Draw tokens into the play area. If the bag runs out first, the boat refills it."""
        player = self.player
        count = min(count, len(player.bag) + len(player.boat))
        if not count:
            return
        verb = "is" if count == 1 else "are"
        yield Reveal(f"{counted(count, 'token')} {verb} drawn", closing=closing)
        bag = list(player.bag)
        drawn = self.state.chance.draw(bag, min(count, len(bag)))
        if len(drawn) < count:
            bag, player.boat = list(player.boat), ()
            drawn += self.state.chance.draw(bag, count - len(drawn))
        player.bag, player.play = tuple(bag), sorted_with(player.play, *drawn)
        self.say(f"drew {total_text(tuple(drawn))}" + (" for next turn" if closing else ""))


def give_seeds(player: Player, count: int) -> int:
    """Give any player Seeds up to the limit, and return how many were gained."""
    gained = min(count, MAX_SEEDS - player.seeds)
    player.seeds += gained
    return gained


def token_options(tokens: Iterable[str]) -> list[Option]:
    """Offer each different token, highest first."""
    return [Option(token, title(token), token) for token in sorted(set(tokens), reverse=True)]
