"""The pictures of Wondrous Creatures."""

from renders.games.wondrous.painter import WondrousPainter

PAINTER = WondrousPainter()

__all__ = ["PAINTER"]
