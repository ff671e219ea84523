"""A player's land and the Lives on it."""
