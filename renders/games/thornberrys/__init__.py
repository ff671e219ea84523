"""The Wild Thornberrys Game's pictures."""

from renders.games.thornberrys.painter import ThornberrysPainter

PAINTER = ThornberrysPainter()
