"""Who plays whom, and who goes first. Players are numbers, and nothing here is stored."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from itertools import combinations, product
from math import ceil, log2
from typing import TypeAlias, TypeVar

from engine.chance import Chance

Seating: TypeAlias = tuple[int, ...]
"""A table's players in turn order. One player alone has a bye."""
Node = TypeVar("Node", bound=Hashable)
PairCost: TypeAlias = Callable[[int, int], int]

LARGEST_ROUND_ROBIN = 8
_NOBODY = -1
_SEARCHES = 30
# A pairing has the lowest total cost. Each of these two outweighs any sum of the costs after it.
_SECOND_BYE, _REPEAT = 10**12, 10**8
# These three trade off. The gap in points is squared, so a gap of one win costs 4 * 6**2.
_POINTS_GAP, _SAME_TURN_ORDER, _WAITING = 4, 400, 8


def table_sizes(count: int, size: int) -> list[int]:
    """Share players evenly among the fewest tables: 10 at tables of 4 sit as 4, 3 and 3."""
    tables = ceil(count / size)
    return [count // tables + (table < count % tables) for table in range(tables)]


def round_robin(count: int, size: int) -> list[list[Seating]]:
    """Return the rounds in which each of `count` players meets all the others."""
    rounds = _rounds_of_pairs(count) if size == 2 else _rounds_of_groups(count, size)
    seatings = iter(_share_going_first([table for tables in rounds for table in tables]))
    return [[next(seatings) for _ in tables] for tables in rounds]


def _rounds_of_pairs(count: int) -> list[list[Seating]]:
    """Use the circle method: one player stays put, and the others move round."""
    circle = [*range(count), *[_NOBODY] * (count % 2)]
    rounds: list[list[Seating]] = []
    for _ in circle[1:]:
        facing = [(circle[index], circle[-1 - index]) for index in range(len(circle) // 2)]
        rounds.append([pair for pair in facing if _NOBODY not in pair])
        circle.insert(1, circle.pop())
    return rounds


def _rounds_of_groups(count: int, size: int) -> list[list[Seating]]:
    if count <= size:
        # A field that fits at one table plays until each has gone first.
        return [[tuple(range(count))]] * count
    rounds: list[list[Seating]] = []
    met: Counter[frozenset[int]] = Counter()

    def cost(a: int, b: int) -> int:
        # Meeting someone new comes first, so that the season is short.
        times = met[frozenset((a, b))]
        return _REPEAT + times if times else 0

    while len(met) < count * (count - 1) // 2:
        rounds.append(_best_groups(range(count), size, cost))
        met.update(_meetings(rounds[-1]))
    return rounds


def _share_going_first(tables: Sequence[Seating]) -> list[Seating]:
    """Choose each table's first player, so that going first is shared evenly.

    Each table is matched to a player, at a cost of the times that they have already gone first.
    """
    games = Counter(player for table in tables for player in table)
    # A node is (player, times first already), or for a table (_NOBODY, its index).
    costs = {
        ((_NOBODY, index), (player, times)): times
        for index, table in enumerate(tables)
        for player in table
        for times in range(games[player])
    }
    first_at = {}
    for edge in _cheapest_matching(costs):
        (_, index), (player, _) = sorted(edge)
        first_at[index] = player
    seatings: list[Seating] = []
    for index, table in enumerate(tables):
        seatings.append(_seated_after(first_at[index], table, seatings))
    return seatings


def _seated_after(first: int, table: Seating, history: Sequence[Seating]) -> Seating:
    """Seat the others after `first`. Those who have had later seats get earlier ones."""
    others = [player for player in table if player != first]
    others.sort(key=lambda player: -sum(past.index(player) for past in history if player in past))
    return (first, *others)


def swiss_length(count: int, size: int) -> int:
    """Return how many Swiss rounds to play: enough to leave one player with only wins."""
    rounds = ceil(log2(count))
    has_byes = size == 2 and count % 2 == 1
    # With an even number of byes, those who had one can play each other at the end.
    return rounds + rounds % 2 if has_byes else rounds


def swiss_round(
    points: Mapping[int, float], history: Sequence[Seating], size: int, busy: Collection[int] = ()
) -> list[Seating]:
    """Seat the players in `points` with others who have about as many, and are new to them.

    Those who are `busy` with another game are kept together, so that the rest need not wait.
    """
    met = _meetings(history)
    owed = {player: _first_turns_owed(player, history) for player in points}

    def cost(a: int, b: int) -> int:
        return _REPEAT * met[frozenset((a, b))] + round(
            _POINTS_GAP * (points[a] - points[b]) ** 2
            + _SAME_TURN_ORDER * max(0, owed[a] * owed[b])
            + _WAITING * ((a in busy) != (b in busy))
        )

    def bye_cost(player: int) -> int:
        return _SECOND_BYE * history.count((player,)) + round(100 * _POINTS_GAP * points[player])

    ranked = sorted(points, key=lambda player: -points[player])
    tables = _best_pairs(ranked, cost, bye_cost) if size == 2 else _best_groups(ranked, size, cost)
    tables.sort(key=lambda table: min(map(ranked.index, table)))
    return [_seated_after(max(table, key=owed.__getitem__), table, history) for table in tables]


def _first_turns_owed(player: int, history: Sequence[Seating]) -> float:
    """Return how many times fewer than their fair share a player has gone first."""
    return sum(1 / len(table) - (table[0] == player) for table in history if player in table)


def _meetings(tables: Iterable[Seating]) -> Counter[frozenset[int]]:
    return Counter(frozenset(pair) for table in tables for pair in combinations(table, 2))


def _best_pairs(
    players: Sequence[int], cost: PairCost, bye_cost: Callable[[int], int]
) -> list[Seating]:
    costs = {(a, b): cost(a, b) for a, b in combinations(players, 2)}
    if len(players) % 2:
        costs |= {(player, _NOBODY): bye_cost(player) for player in players}
    return [tuple(sorted(set(pair) - {_NOBODY})) for pair in _cheapest_matching(costs)]


def _cheapest_matching(costs: Mapping[tuple[Node, Node], int]) -> set[tuple[Node, Node]]:
    # Imported here, since most runs of the bot's processes never need it.
    import networkx

    graph: networkx.Graph[Node] = networkx.Graph()
    graph.add_weighted_edges_from((a, b, cost) for (a, b), cost in costs.items())
    matching: set[tuple[Node, Node]] = networkx.min_weight_matching(graph)
    return matching


def _best_groups(players: Iterable[int], size: int, cost: PairCost) -> list[Seating]:
    """Search for the lowest-cost tables of 3 or 4, for which no exact method is quick.

    The first search starts from the players' order. Others, from shuffles, follow only while
    someone would meet an opponent again.
    """
    order, chance = list(players), Chance(0)
    costs = {a: {b: cost(a, b) for b in order if b != a} | {a: 0} for a in order}
    found: list[tuple[int, list[Seating]]] = []
    for _ in range(_SEARCHES):
        unseated = iter(order)
        tables = [[next(unseated) for _ in range(seats)] for seats in table_sizes(len(order), size)]
        _swap_while_cheaper(tables, costs)
        total = sum(costs[a][b] for table in tables for a, b in combinations(table, 2))
        found.append((total, [tuple(table) for table in tables]))
        if total < _REPEAT:
            break
        chance.shuffle(order)
    return min(found)[1]


def _swap_while_cheaper(tables: list[list[int]], costs: Mapping[int, Mapping[int, int]]) -> None:
    def change(table: list[int], leaving: int, coming: int) -> int:
        return sum(costs[coming][each] - costs[leaving][each] for each in table if each != leaving)

    improved = True
    while improved:
        improved = False
        for one, other in combinations(tables, 2):
            for here, there in product(range(len(one)), range(len(other))):
                a, b = one[here], other[there]
                if change(one, a, b) + change(other, b, a) < 0:
                    one[here], other[there], improved = b, a, True
