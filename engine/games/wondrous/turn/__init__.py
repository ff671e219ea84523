"""A turn's actions, the opening choices and the solo opponent."""
