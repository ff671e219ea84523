"""Hutan: Life in the Rainforest."""

from engine.games.hutan.game import Hutan

GAME = Hutan()
