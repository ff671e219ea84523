"""Measurements of speed and strength. Run them from the repository with `python -m`."""
