"""Life of the Amazonia: build a bag of tokens, and a jungle with them."""

from engine.games.amazonia.game import Amazonia

GAME = Amazonia()
