"""What a forest has completed, set up or put at risk, for explaining a turn."""

from collections.abc import Iterator

from engine.game import Prospect
from engine.games.hutan.components import ANIMALS, AREA_POINTS, COLOURS
from engine.games.hutan.grid import NAMES
from engine.games.hutan.state import TURNS, State
from engine.kit.masks import Mask, lowest_bit
from engine.kit.phrases import counted

# An Area that needs more Flowers than this is not yet close to an Animal.
_NEAR_ANIMAL = 4


def prospects(view: State, seat: int) -> list[Prospect]:
    """List each Area's prospects, the largest Areas first."""
    areas = sorted(view.rules.layout.areas, key=lambda area: -area.bit_count())
    found = [each for area in areas for each in _of_area(view, seat, area)]
    if view.pangolin == seat and not view.rules.solo and view.turns[seat] < TURNS:
        found.append(Prospect("sets up", "the first pick of the next round"))
    return found


def _of_area(view: State, seat: int, area: Mask) -> Iterator[Prospect]:
    forest = view.forests[seat]
    planted = area & forest.flowers
    if not planted:
        return
    place, colour = f"Area at {NAMES[lowest_bit(area)]}", forest.colour_at(planted)
    penalty = AREA_POINTS[area.bit_count()] * view.rules.penalty
    cost = counted(penalty, "point")
    if colour is None:
        result = f"costs {cost}" if penalty else "then scores nothing"
        yield Prospect("avoids", f"mixing colours in the {place}, which {result}")
        return
    name, empty = f"the {COLOURS[colour]} {place}", (area & ~planted).bit_count()
    if area & forest.animals:
        yield Prospect("completes", f"the {ANIMALS[colour]}'s Habitat in the {place}")
    if not empty:
        yield Prospect("completes", name)
    elif penalty:
        yield Prospect("avoids", f"leaving the {place} unfinished, with {cost} at stake")
    need = empty + (area & ~forest.covered).bit_count()
    if not need or view.turns[seat] == TURNS:
        return
    if need <= _NEAR_ANIMAL and view.supply[colour]:
        text = f"{name}, {counted(need, 'Flower')} from an Animal"
        yield Prospect("sets up", text, f"animal in {name}", -need)
    elif empty:
        yield Prospect("sets up", f"{name}, with {counted(empty, 'space')} to fill", name, -empty)
