"""The status line, and each picture in words for those who cannot see it."""

from engine.game import BOARD
from engine.games.hutan.components import ANIMALS, AREA_POINTS, COLOURS, SCENARIOS, card_name
from engine.games.hutan.ecosystems import ECOSYSTEMS
from engine.games.hutan.forest import Forest
from engine.games.hutan.grid import NAMES, Space, space_names
from engine.games.hutan.scorepad import write_forest
from engine.games.hutan.scoring import rank_scores, score, tally
from engine.games.hutan.setup import MODIFICATIONS
from engine.games.hutan.state import FAMILY, Rules, State
from engine.kit.masks import Mask, single_bits
from engine.turn import who


def status(view: State) -> str:
    """Say which round it is."""
    return "Game over" if view.mover is None else f"Round {view.round} of {view.rules.rounds}"


def special_rules(rules: Rules) -> list[str]:
    """Describe the Scenario, variant and Modification, which the pieces do not show."""
    parts = []
    if rules.scenario:
        parts.append(f"Scenario {rules.scenario}: reach {SCENARIOS[rules.scenario].target}")
    elif rules.variant == FAMILY:
        parts.append("Family: no fertilizing or minus points")
    if rules.modification:
        parts.append(MODIFICATIONS[rules.modification])
    return parts


def describe(view: State, sheet: str, seat: int) -> str:
    """Put a sheet into words."""
    if sheet == BOARD:
        lines = [*_shared_pieces(view), *_ecosystems(view), *_all_forests(view)]
    else:
        lines = [*_close_up(view, seat), *_shared_pieces(view), *_ecosystems(view)]
    return "\n".join([*lines, *_next_rank(view)])


def caption(view: State) -> str:
    """Give what the pictures leave out: special rules, Ecosystem cards and the next rank."""
    rules = [f"{rule}." for rule in special_rules(view.rules)]
    return "\n".join([*rules, *_ecosystems(view), *_next_rank(view)])


def _next_rank(view: State) -> list[str]:
    if not view.rules.solo:
        return []
    ahead = [needed for needed in rank_scores(view.rules) if needed > score(view, 0).total]
    return [f"The next solo rank is at {ahead[0]} points."] if ahead else []


def _shared_pieces(view: State) -> list[str]:
    market = [f"{card_name(card)} ({card})" for card in view.market]
    if view.pangolin_in_market:
        market.append("the Pangolin")
    totals = (f"{who(seat)} {score(view, seat).total}" for seat in range(view.rules.players))
    lines = [". ".join([status(view), *special_rules(view.rules), f"Points: {', '.join(totals)}."])]
    if market:
        lines.append(f"Market: {', '.join(market)}.")
    if view.pangolin is not None:
        lines.append(f"{who(view.pangolin)} holds the Pangolin.")
    left = (f"{n} {ANIMALS[colour]} ({COLOURS[colour]})" for colour, n in enumerate(view.supply))
    return [*lines, f"Animals left: {', '.join(left)}."]


def _ecosystems(view: State) -> list[str]:
    tallies = [tally(forest, view.rules).ecosystems for forest in view.forests]
    return [
        f"#{card} {ECOSYSTEMS[card].name}: {ECOSYSTEMS[card].text}. So far: "
        + ", ".join(f"{who(seat)} {points[card]}" for seat, points in enumerate(tallies))
        + "."
        for card in view.rules.ecosystems
    ]


def _all_forests(view: State) -> list[str]:
    layout = view.rules.layout
    lines = [
        f"Areas: {'; '.join(map(space_names, layout.areas))}.",
        "Each row runs from A to F: . is empty, ~ a lake, a letter a Flower's colour, + a Tree "
        "on it and * an Animal.",
    ]
    for seat, forest in enumerate(view.forests):
        changed = f" (last turn: {space_names(view.marks[seat])})" if view.marks[seat] else ""
        lines.append(f"{who(seat)}'s forest{changed}:")
        lines += [f"{n}: {row}" for n, row in enumerate(write_forest(forest, layout), 1)]
    return lines


def _close_up(view: State, seat: int) -> list[str]:
    forest, layout = view.forests[seat], view.rules.layout
    return [
        f"{who(seat)}'s forest, {tally(forest, view.rules).total} points. "
        f"Columns A to F, rows 1 to 6; lakes at {space_names(layout.lakes)}.",
        *(_area(forest, area) for area in layout.areas),
    ]


def _area(forest: Forest, area: Mask) -> str:
    worth, planted = AREA_POINTS[area.bit_count()], area & forest.flowers
    if not planted:
        return f"Empty Area worth {worth}: {space_names(area)}."
    stage = "Completed" if planted == area else "Unfinished"
    spaces = ", ".join(f"{NAMES[space]} {_piece(forest, space)}" for space in single_bits(area))
    mixed = forest.colour_at(planted) is None
    return f"{'Mixed' if mixed else stage} Area worth {worth}: {spaces}."


def _piece(forest: Forest, space: Space) -> str:
    if (colour := forest.colour_at(space)) is None:
        return "empty"
    if space & forest.animals:
        return ANIMALS[colour]
    return f"{COLOURS[colour]} {'Tree' if space & forest.trees else 'Flower'}"
