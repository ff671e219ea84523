"""Hutan's pictures."""

from renders.games.hutan.painter import HutanPainter

PAINTER = HutanPainter()
