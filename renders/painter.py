"""The interface that each game's pictures implement."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from PIL import Image

from engine.turn import Prompt

V = TypeVar("V")


class Painter(ABC, Generic[V]):
    """Draws one game from a view. Images are RGB; names are by seat, and already drawable.

    A phone fits a picture into about 360×360. So none is more than 1.1 times as high as it is wide,
    and all lettering is at least 1/36 of the longer side.
    """

    @abstractmethod
    def sheet(self, view: V, sheet: str, seat: int, names: Sequence[str]) -> Image.Image:
        """Draw `BOARD`, a seat's `PLAYER` close-up, or one of the game's own sheets.

        `BOARD` is posted after every turn with the last move marked. It ignores the seat, and is
        1200 px or more on its long side.
        """

    @abstractmethod
    def panel(self, view: V, seat: int, prompt: Prompt | None, names: Sequence[str]) -> Image.Image:
        """Draw what the moving seat needs to answer, with the options' spaces labelled.

        With no prompt, the turn waits to be confirmed or at a reveal. Options come without values.
        """

    def played_turn(self, view: V, seat: int, names: Sequence[str]) -> Image.Image:
        """Draw the turn that a seat has just made, to be compared with another."""
        return self.panel(view, seat, None, names)

    def panel_subject(self, view: V, seat: int, prompt: Prompt | None) -> object:
        """Return plain data that holds everything `panel` would show.

        While it stays the same from one tap to the next, the picture is not drawn or sent again.
        """
        return view, prompt

    def guide(self) -> Image.Image | None:
        """Draw how a turn goes and what scores, for `/rules`. With None, it shows only text."""
        return None

    def card(self, view: V | None, name: str) -> Image.Image | None:
        """Draw the card that a `Topic` names, with the values of the game in view, if any."""
        return None
