"""The computer players' judgement of positions and options."""
