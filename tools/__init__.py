"""Scripts that fit computer players and try out component values. Run them with `python -m`."""
