"""Drawing helpers that more than one painter uses."""
