"""The small rule steps that actions and card effects are built from."""
