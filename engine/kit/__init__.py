"""Helpers that more than one game uses."""
