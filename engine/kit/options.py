"""Options that every game offers under the same token."""

from engine.turn import Option

SKIP = Option("skip", "Skip", aliases=("decline", "no", "none", "stop", "done"))
DONE = Option("done", "Done", aliases=("skip", "pass", "no", "none", "stop"))
