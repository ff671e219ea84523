"""The rules of a turn. `turn.play` is the entry point."""
