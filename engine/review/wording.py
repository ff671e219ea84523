"""A review's findings in plain words, for the bot and the command line alike."""

from collections.abc import Sequence

from engine.kit.phrases import counted
from engine.review.verdicts import Verdict, total_is_clear, total_lost

ESTIMATES = (
    "The figures are estimates, from playing each turn and the hard computer's in the same guesses "
    "at what was hidden then. They include points taken from rivals, and the real gain is often "
    "smaller. Differences within the noise are left out."
)
LIKELY_AFTER_REVEAL = "This depends on what is revealed. Most likely, it:"


def about(points: float) -> str:
    """Round an estimate: "about 4 points"."""
    return f"about {counted(max(1, round(points)), 'point')}"


def total_text(verdicts: Sequence[Verdict]) -> str:
    """Say what all of a seat's turns gave up."""
    turns = counted(len(verdicts), "turn")
    if not total_is_clear(verdicts):
        return f"Over {turns}, no clear loss overall against the hard computer's choices."
    return f"Over {turns}, good and bad, {about(total_lost(verdicts))} behind the hard computer."
