"""The game in words: the status line, the sheets and the help."""
