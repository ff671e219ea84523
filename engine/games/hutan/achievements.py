"""The 50 achievements: 14 Scenarios, 26 Challenges and 10 Modifications."""

from collections.abc import Callable

from engine.game import Achievement
from engine.games.hutan.components import COLOURS, SCENARIOS
from engine.games.hutan.ecosystems import completed_in
from engine.games.hutan.grid import beside, diagonal, groups
from engine.games.hutan.scoring import outcome, tally
from engine.games.hutan.setup import MODIFICATIONS
from engine.games.hutan.state import State
from engine.kit.masks import single_bits


class _FinishedForest:
    """What the Challenges ask about one seat's finished game."""

    def __init__(self, state: State, seat: int) -> None:
        self.layout = layout = state.rules.layout
        self.forest = forest = state.forests[seat]
        self.tallies = [tally(other, state.rules) for other in state.forests]
        self.points = self.tallies[seat]
        self.won = not state.rules.solo and outcome(state).placings[seat] == 1
        self.trees, self.animals = forest.trees.bit_count(), forest.animals.bit_count()
        self.fewest_trees = min(other.trees.bit_count() for other in state.forests)
        self.fewest_animals = min(other.animals.bit_count() for other in state.forests)
        self.worst_penalty = min(points.penalty for points in self.tallies)
        self.best_ecosystem = max(self.points.ecosystems.values(), default=0)
        self.completed_by_colour = [
            len(completed_in(colour, forest, layout)) for colour in range(len(COLOURS))
        ]
        self.animals_by_colour = [forest.animals & flowers for flowers in forest.colours]
        self.largest_animal_group = max(
            (group.bit_count() for group in groups(forest.animals)), default=0
        )
        self.animal_area_sizes = [
            layout.area_of[animal].bit_count() for animal in single_bits(forest.animals)
        ]
        self.shore = (beside(layout.lakes) | diagonal(layout.lakes)) & layout.land


# In the rulebook's order, which gives each its number.
_CHALLENGES: tuple[tuple[str, Callable[[_FinishedForest], bool]], ...] = (
    ("Finish with 100 points or more", lambda f: f.points.total >= 100),
    ("Finish with 130 points or more", lambda f: f.points.total >= 130),
    ("Finish with 160 points or more", lambda f: f.points.total >= 160),
    ("15 Trees or more", lambda f: f.trees >= 15),
    ("20 Trees or more", lambda f: f.trees >= 20),
    ("25 points from completed Areas", lambda f: f.points.completed >= 25),
    ("30 points from completed Areas", lambda f: f.points.completed >= 30),
    ("25 points from Animals", lambda f: f.points.animals >= 25),
    ("30 points from Animals", lambda f: f.points.animals >= 30),
    ("20 points from one Ecosystem card", lambda f: f.best_ecosystem >= 20),
    ("30 points from one Ecosystem card", lambda f: f.best_ecosystem >= 30),
    ("Win with the fewest Animals", lambda f: f.won and f.animals == f.fewest_animals),
    ("Win with the fewest Trees", lambda f: f.won and f.trees == f.fewest_trees),
    ("Win with the most minus points", lambda f: f.won and f.points.penalty == f.worst_penalty < 0),
    ("An Animal in an Area of 5", lambda f: 5 in f.animal_area_sizes),
    ("Animals of all five colours", lambda f: all(f.animals_by_colour)),
    ("6 Animals or more", lambda f: f.animals >= 6),
    ("2 Animals side by side", lambda f: f.largest_animal_group >= 2),
    (
        "2 Animals of one colour side by side",
        lambda f: any(own & beside(own) for own in f.animals_by_colour),
    ),
    ("3 Animals joined side to side", lambda f: f.largest_animal_group >= 3),
    ("Every Tree in one group", lambda f: len(list(groups(f.forest.trees))) == 1),
    ("4 completed Areas of one colour", lambda f: max(f.completed_by_colour) >= 4),
    ("2 completed Areas in each of the five colours", lambda f: min(f.completed_by_colour) >= 2),
    ("Flowers all around every lake", lambda f: not f.shore & ~f.forest.flowers),
    ("Trees or Animals all around every lake", lambda f: not f.shore & ~f.forest.covered),
    ("A Flower on every land space", lambda f: f.forest.flowers == f.layout.land),
)

ACHIEVEMENTS = (
    *(
        Achievement(f"scenario-{mark.lower()}", "Scenarios", mark, f"Reach {scenario.target}")
        for mark, scenario in SCENARIOS.items()
    ),
    *(
        Achievement(f"challenge-{number}", "Challenges", str(number), text, chosen=True)
        for number, (text, _) in enumerate(_CHALLENGES, 1)
    ),
    *(
        Achievement(f"modification-{number.value}", "Modifications", str(number.value), text)
        for number, text in MODIFICATIONS.items()
    ),
)


def earned(state: State, seat: int) -> list[str]:
    """Return the keys of all that a finished game earned the seat."""
    rules, result = state.rules, _FinishedForest(state, seat)
    keys = []
    if rules.scenario and result.points.total >= SCENARIOS[rules.scenario].target:
        keys.append(f"scenario-{rules.scenario.lower()}")
    keys += [f"challenge-{n}" for n, (_, met) in enumerate(_CHALLENGES, 1) if met(result)]
    if rules.modification:
        keys.append(f"modification-{rules.modification.value}")
    return keys
