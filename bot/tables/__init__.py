"""Lobbies, moves, undo and clocks. Each action is a function of a `Desk`: one transaction."""
