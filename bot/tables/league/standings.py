"""Points, tie-breaks and places, worked out from a league's matches."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import permutations
from statistics import fmean

from bot.storage.league_models import League, Result
from bot.storage.models import Seat, mark_namesakes

WIN = 6
_POINTS_BY_PLACE = {2: "6 and 0", 3: "6, 3 and 0", 4: "6, 4, 2 and 0"}
TIE_BREAKS = (
    "Ties go to head-to-head among those level, then opponents' average points, then total score."
)


@dataclass
class Row:
    """One entrant's line in the standings."""

    entrant: int
    withdrawn: bool
    place: int = 0
    points: float = 0
    games: int = 0
    head_to_head: int = 0
    """Times ahead of someone with the same points, less times behind one."""
    opponents: list[int] = field(default_factory=list)
    opponents_points: float = 0
    """The average of their opponents' points."""
    score: int = 0
    """The sum of their scores in the games."""

    @property
    def rank(self) -> tuple[float, ...]:
        """What the standings are sorted by. Higher is better."""
        tie_breaks = self.head_to_head, self.opponents_points, self.score
        return not self.withdrawn, self.points, *tie_breaks


def points_rule(table_size: int) -> str:
    return f"Places at a table of {table_size} earn {_POINTS_BY_PLACE[table_size]} points."


def points_for(result: Result, results: Sequence[Result]) -> float:
    """Give `WIN` times the share of opponents beaten. A tie counts as half."""
    opponents = len(results) - 1
    beaten = sum(other.placing > result.placing for other in results)
    tied = sum(other.placing == result.placing for other in results) - 1
    return WIN * (beaten + tied / 2) / opponents if opponents else WIN


def standings(league: League) -> list[Row]:
    """Return everyone's row, best first. Those whom no tie-break separates share a place."""
    rows = [Row(number, each.withdrawn) for number, each in enumerate(league.entrants)]
    tables = [
        [(rows[number], result) for number, result in zip(m.seating, m.results, strict=True)]
        for m in league.matches
        if m.status == "played"
    ]
    for table in tables:
        for row, result in table:
            row.points += points_for(result, [each for _, each in table])
            row.games += 1
            row.score += result.score
    for table in tables:
        for (row, mine), (other, theirs) in permutations(table, 2):
            row.opponents.append(other.entrant)
            if row.points == other.points and not other.withdrawn:
                row.head_to_head += (mine.placing < theirs.placing) - (
                    mine.placing > theirs.placing
                )
    for row in rows:
        row.opponents_points = fmean([rows[each].points for each in row.opponents] or [0])
    for row in rows:
        row.place = 1 + sum(other.rank > row.rank for other in rows)
    return sorted(rows, key=lambda row: row.place)


def champions(league: League) -> list[Row]:
    """Return those in first place. Nobody is champion without a point, or after withdrawing."""
    return [row for row in standings(league) if row.place == 1 and row.points and not row.withdrawn]


def names(league: League) -> list[str]:
    """Name each entrant, with their username if they have a namesake."""
    seats = [
        Seat(number, each.user_id, each.name, each.username)
        for number, each in enumerate(league.entrants)
    ]
    mark_namesakes(seats, seats)
    return [seat.distinct_name for seat in seats]
