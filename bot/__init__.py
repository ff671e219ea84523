"""Canopy: the Discord bot, its storage and its command line."""

__version__ = "0.1.0"
