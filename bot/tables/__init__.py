"""Lobbies, moves, undo and clocks. Each action is a function that runs in one `Transaction`."""
