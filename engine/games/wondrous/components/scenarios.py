"""The three optional solo scenarios, at their eight levels."""

from typing import NamedTuple

POOR, OUTLAWS, HAZE = "A Poor Adventurer's Challenge", "Outlaws", "Suspicious Haze"
NO_SCENARIO = "none"
# When this many Wilderness cards are face down, they are all turned up and Tingent scores.
FULL_HAZE = 4


class Scenario(NamedTuple):
    """One level of a scenario. Each field after `stars` belongs to one of the three."""

    title: str = ""
    level: str = ""
    stars: float = 0
    """Added to Tingent's."""
    opening_nets: int = 0
    opening_cards: int = 0
    draws_for_crew: bool = False
    """Tingent draws a card for each crew that it sends home."""
    opening_haze: int = 0
    """How many Wilderness cards begin face down, from the left."""
    haze_points: int = 0


SCENARIOS = {
    NO_SCENARIO: Scenario(),
    "poor-easy": Scenario(POOR, "easy", 0.5, opening_nets=3, opening_cards=6),
    "poor-medium": Scenario(POOR, "medium", 1, opening_nets=1, opening_cards=5),
    "poor-hard": Scenario(POOR, "hard", 1.5, opening_nets=0, opening_cards=4),
    "outlaws-easy": Scenario(OUTLAWS, "easy", 0.5),
    "outlaws-medium": Scenario(OUTLAWS, "medium", 1, draws_for_crew=True),
    "haze-easy": Scenario(HAZE, "easy", 0.5, haze_points=4),
    "haze-medium": Scenario(HAZE, "medium", 1, opening_haze=2, haze_points=7),
    "haze-hard": Scenario(HAZE, "hard", 1.5, opening_haze=2, haze_points=10),
}


def stars_text(stars: float) -> str:
    """Write whole and half stars.

    >>> [stars_text(stars) for stars in (0, 0.5, 1, 2.5)]
    ['0 stars', '½ star', '1 star', '2½ stars']
    """
    number = f"{int(stars) or ''}½" if stars % 1 else str(int(stars))
    return f"{number} {'star' if 0 < stars <= 1 else 'stars'}"


def level_rule(scenario: Scenario) -> str:
    """Say in a line what a level of a scenario changes."""
    if scenario.title == POOR:
        return (
            f"Begin with no resources. Nets: {scenario.opening_nets}. "
            f"Cards: {scenario.opening_cards}, all kept"
        )
    if scenario.title == OUTLAWS:
        draws = ", and draws a card for each" if scenario.draws_for_crew else ""
        return f"Tingent sends your crew home{draws}"
    opening = f", starting from {scenario.opening_haze}" if scenario.opening_haze else ""
    return f"Tingent scores {scenario.haze_points} VP at {FULL_HAZE} face-down cards{opening}"
