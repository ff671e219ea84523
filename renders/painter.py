"""The interface that each game's pictures implement."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from PIL import Image

from engine.turn import Prompt

V = TypeVar("V")


class Painter(ABC, Generic[V]):
    """Draws one game from a view. Images are RGB; names are by seat, and already drawable."""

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
