"""Wondrous Creatures, with its expansion Gargantuan Beasts."""

from engine.games.wondrous.game import Wondrous

GAME = Wondrous()

__all__ = ["GAME"]
