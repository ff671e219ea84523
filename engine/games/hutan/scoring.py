"""The score pad, the tie-break and the solo ranks."""

from typing import NamedTuple

from engine.game import Outcome, Score, placings
from engine.games.hutan.components import ANIMAL_POINTS, AREA_POINTS, RANKS, SCENARIOS, TREE_POINTS
from engine.games.hutan.ecosystems import ECOSYSTEMS
from engine.games.hutan.forest import Forest
from engine.games.hutan.state import Rules, State
from engine.turn import who

RANK_NAMES = ("A great start", "Well done", "Outstanding", "Expert", "Almost unbelievable")


class Tally(NamedTuple):
    """One forest's points."""

    trees: int
    animals: int
    completed: int
    penalty: int
    """For unfinished and mixed Areas: 0 or less."""
    ecosystems: dict[int, int]
    """By the card's number."""

    @property
    def total(self) -> int:
        core = self.trees + self.animals + self.completed + self.penalty
        return core + sum(self.ecosystems.values())

    def as_score(self) -> Score:
        """Return the lines of the score pad."""
        return Score(
            (
                ("Trees", self.trees),
                ("Animals", self.animals),
                ("Completed Areas", self.completed),
                ("Unfinished or mixed", self.penalty),
                *((f"#{card} {ECOSYSTEMS[card].name}", n) for card, n in self.ecosystems.items()),
            )
        )


def tally(forest: Forest, rules: Rules) -> Tally:
    """Score a forest as it stands."""
    layout, flowers = rules.layout, forest.flowers
    animals = completed = spoiled = 0
    for area in layout.areas:
        if area & flowers:
            size = area.bit_count()
            animals += ANIMAL_POINTS[size] * (area & forest.animals).bit_count()
            if forest.colour_at(area) is None:
                spoiled += AREA_POINTS[size]
            else:
                completed += AREA_POINTS[size]
    return Tally(
        trees=TREE_POINTS * forest.trees.bit_count(),
        animals=animals,
        completed=completed,
        penalty=-spoiled * rules.penalty,
        ecosystems={card: ECOSYSTEMS[card].score(forest, layout) for card in rules.ecosystems},
    )


def score(view: State, seat: int) -> Score:
    """Return a seat's column of the score pad."""
    return tally(view.forests[seat], view.rules).as_score()


def rank_scores(rules: Rules) -> tuple[int, ...]:
    """Return the least score for each solo rank."""
    return RANKS["with_ecosystems" if rules.ecosystems else "without_ecosystems"]


def outcome(view: State) -> Outcome:
    """Place the seats. A tie goes to whoever would move first in one more round."""
    rules = view.rules
    totals = [tally(forest, rules).total for forest in view.forests]
    starter = view.next_starter
    turn_order = [(seat - starter) % rules.players for seat in range(rules.players)]
    places = placings([(total, -order) for total, order in zip(totals, turn_order, strict=True)])
    notes = []
    if rules.solo:
        notes.append(_rank_note(totals[0], rules))
    elif len(set(totals)) < len(totals):
        notes.append(f"Ties go by turn order, from {who(starter)}, who took the Pangolin last.")
    if rules.scenario:
        target = SCENARIOS[rules.scenario].target
        reached = ", ".join(who(seat) for seat, total in enumerate(totals) if total >= target)
        result = f"reached by {reached}" if reached else "not reached"
        notes.append(f"Scenario {rules.scenario}'s target of {target} was {result}.")
    return Outcome(places, " ".join(notes))


def _rank_note(total: int, rules: Rules) -> str:
    scores = rank_scores(rules)
    rank = sum(total >= needed for needed in scores)
    if not rank:
        return f"The first solo rank is at {scores[0]} points."
    onward = f" The next is at {scores[rank]} points." if rank < len(scores) else ""
    return f"Solo rank {rank} of {len(scores)}: {RANK_NAMES[rank - 1]}!{onward}"
