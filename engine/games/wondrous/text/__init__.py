"""The game in words: its status, sheets and help."""
