"""What every step of a turn works on."""

from dataclasses import dataclass

from engine.games.hutan.components import COLOURS
from engine.games.hutan.forest import Forest
from engine.games.hutan.grid import NAMES, Space
from engine.games.hutan.state import Rules, State
from engine.games.hutan.turn.legal_spaces import LegalSpaces
from engine.kit.masks import Mask
from engine.turn import Story, who


@dataclass(slots=True)
class TurnContext:
    """One seat's turn in progress. Each step changes the state at once, so the panel shows it."""

    state: State
    seat: int
    story: Story
    new_trees: Mask = 0
    """Trees grown this turn that have not yet been checked for completing a perfect Habitat."""

    @property
    def player(self) -> str:
        """The placeholder for the moving player's name."""
        return who(self.seat)

    @property
    def rules(self) -> Rules:
        return self.state.rules

    @property
    def forest(self) -> Forest:
        return self.state.forests[self.seat]

    def change_forest(self, forest: Forest, at: Space) -> None:
        """Replace the player's forest, and mark the space that changed."""
        self.state.forests[self.seat] = forest
        self.state.marks[self.seat] |= at

    def legal_spaces(self) -> LegalSpaces:
        """Return where Flowers may go in the forest as it is now."""
        return LegalSpaces(self.forest, self.rules)

    def put_flower(self, colour: int, space: Space) -> str:
        """Place one Flower, and return the words for it: "red on C3"."""
        forest = self.forest.with_flower(colour, space)
        self.change_forest(forest, at=space)
        if forest.trees & space:
            self.new_trees |= space
            return f"{COLOURS[colour]} on {NAMES[space]} (a Tree)"
        return f"{COLOURS[colour]} on {NAMES[space]}"
