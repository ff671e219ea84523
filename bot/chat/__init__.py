"""Commands, panels and posts: the only code that imports discord."""
