"""What every step of a turn works on."""

from dataclasses import dataclass

from engine.games.thornberrys.animals import ANIMALS
from engine.games.thornberrys.grid import NAMES
from engine.games.thornberrys.state import State
from engine.kit.masks import mask_of
from engine.turn import Story, who


@dataclass(slots=True)
class TurnContext:
    """One seat's turn in progress."""

    state: State
    seat: int
    story: Story

    @property
    def player(self) -> str:
        """The placeholder for the moving player's name."""
        return who(self.seat)

    def add_to_album(self, animal: int) -> None:
        """Give the moving player a photo, wherever it came from."""
        self.state.albums[self.seat] += (animal,)
        self.state.new_photo = animal

    def take_photo(self, animal: int) -> None:
        """Take a photo off the map, and read out its fact."""
        state, pictured = self.state, ANIMALS[animal]
        state.untaken &= ~mask_of([animal])
        self.add_to_album(animal)
        self.story.say(f"📷 {self.player} got the {pictured.name} photo! {pictured.fact}")
        if not state.untaken:
            self.story.say(f"That was the last photo. Now race Home to {NAMES[state.board.home]}!")
