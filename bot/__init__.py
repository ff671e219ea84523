"""Canopy: the Discord bot, its storage and its command line."""
