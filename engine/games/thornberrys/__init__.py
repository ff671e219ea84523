"""The Wild Thornberrys Game: travel the world, photograph its animals, and race home."""

from engine.games.thornberrys.game import Thornberrys

GAME = Thornberrys()
