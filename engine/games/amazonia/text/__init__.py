"""The status line, the sheets in words, and the help."""
