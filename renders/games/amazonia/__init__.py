"""Pictures of Life of the Amazonia."""

from renders.games.amazonia.painter import AmazoniaPainter

PAINTER = AmazoniaPainter()
