"""A turn under way: whose it is, what it has used up, and how it is told."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from engine.games.wondrous.card_types import Card, Power
from engine.games.wondrous.components.constants import (
    RESOURCE_EMOJI,
    RESOURCES,
    SPECIES,
    SPECIES_EMOJI,
)
from engine.games.wondrous.components.island import Spot
from engine.games.wondrous.state import State
from engine.turn import Option, Prompt, Steps, Story, who

if TYPE_CHECKING:
    from engine.games.wondrous.cards.catalogue import Catalogue, Tally

SKIP = Option("skip", "Skip", aliases=("no", "none", "stop"))
RESOURCE_OPTIONS = tuple(
    Option(name.lower(), name, index, aliases=("fclm"[index],), emoji=RESOURCE_EMOJI[index])
    for index, name in enumerate(RESOURCES)
)
SPECIES_OPTIONS = tuple(
    Option(name.lower(), name, index, aliases=(f"{name} egg",), emoji=SPECIES_EMOJI[index])
    for index, name in enumerate(SPECIES)
)
_NO_POWER = Power("", 0)


class Teller:
    """Tells a turn in few words: a sentence for each action, with its results listed after it."""

    def __init__(self, story: Story, name: str) -> None:
        self.story = story
        self._name = name
        self._joint = ": "

    def say(self, action: str) -> None:
        """Begin a sentence. Only the first has the player's name."""
        lead = f"{self._name} {action[0]}" if self._name else action[0].upper()
        self.story.say(f"{lead}{action[1:]}.")
        self._name, self._joint = "", ": "

    def note(self, result: str) -> None:
        """Add a result to the last sentence."""
        told = self.story.public
        told[-1] = f"{told[-1][:-1]}{self._joint}{result}."
        self._joint = ", "


class TurnContext(Teller):
    def __init__(self, state: State, seat: int, catalogue: "Catalogue", story: Story) -> None:
        super().__init__(story, who(seat))
        self.state, self.seat, self.catalogue = state, seat, catalogue
        self.me = state.players[seat]
        self.used: set[str | int] = set()
        """The hexes netted and the energy sources spent, each once a turn."""
        self.discount = 0
        self.previous: Card | None = None
        """The Instant played before the one that is being resolved."""
        self.spot: Spot | None = None
        """Where crew was placed."""
        self.acting_as = self.me.captain
        """The captain whose powers are at hand, which Morgan changes."""

    @property
    def tally(self) -> "Tally":
        return self.catalogue.tally(self.me.reserve)

    @property
    def power(self) -> Power:
        """The awakened Beast's power, or one that changes nothing."""
        return self.catalogue.beasts[self.me.beast].power if self.me.awake else _NO_POWER


def choose(
    kind: str,
    question: str,
    options: Sequence[Option],
    explain: Callable[[str], str | None] | None = None,
    focus: tuple[str, ...] = (),
) -> Steps[Any]:
    """Ask within an action, and return the chosen option's value: None for `SKIP`."""
    return (yield Prompt(kind, question, options, explain, False, focus)).value
