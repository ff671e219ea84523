"""Ask where a Terrain tile or a Special tile goes, and lay it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.games.amazonia.cards.card_text import tile_text, title
from engine.games.amazonia.components.hexes import RING, ROTATIONS, TILE, Cell, printed_place
from engine.games.amazonia.components.parsing import read_tile
from engine.games.amazonia.components.pieces import TERRAINS
from engine.games.amazonia.jungle.jungle import with_land
from engine.games.amazonia.jungle.land import Land, with_special, with_tile
from engine.games.amazonia.turn import refusals
from engine.games.amazonia.turn.context import TurnContext
from engine.games.amazonia.turn.decks import refill, take
from engine.kit.masks import bits, mask_of
from engine.kit.options import SKIP
from engine.kit.phrases import counted
from engine.turn import MAX_OPTIONS, Option, Prompt, Steps

# Each outer hex of a tile, with each cell beside it that the tile does not cover.
_BORDERS = [
    ((q, r), (q + dq, r + dr)) for q, r in RING for dq, dr in RING if (q + dq, r + dr) not in TILE
]
_MORE = Option("more", "More choices")


class Contact(NamedTuple):
    """An edge that a new tile would share with the land."""

    offset: Cell
    """The tile's hex, from its centre."""
    land_hex: int


def contacts(land: Land, centre: Cell) -> list[Contact]:
    """List the edges that a tile with this centre would share with the land."""
    index_at = land.masks.index_at
    return [
        Contact(offset, index_at[cell])
        for offset, (q, r) in _BORDERS
        if (cell := (centre[0] + q, centre[1] + r)) in index_at
    ]


def matching_edges(land: Land, tile: str, edges: Sequence[Contact], turns: int) -> int:
    """Count the edges at which a turned tile would meet the same terrain."""
    terrain = read_tile(tile).terrain
    return sum(
        terrain[printed_place(edge.offset, turns)] == land.terrain[edge.land_hex] for edge in edges
    )


def place_tile(turn: TurnContext) -> Steps[str]:
    """Take a Terrain tile from the pool, lay it, and return it."""
    yield from refill(turn.state, ["tile"])
    options = [
        Option(f"t{place + 1}", f"Tile {place + 1}", place, detail=tile_text(tile))
        for place, tile in enumerate(turn.state.decks["tile"].pool)
        if tile
    ]
    explain = refusals.always("Take one of the face-up tiles")
    place = (yield Prompt("tile", "Take which tile?", options, explain, settled=False)).value
    tile = take(turn.state, "tile", place)

    jungle, land = turn.player.jungle, turn.player.jungle.land
    spot = yield from _ask_in_pages(
        "spot",
        "Where does the tile's centre go?",
        _spot_options(land.masks.tile_spots),
        refusals.always("A tile goes on a numbered spot, where it touches 2 hexes and covers none"),
        focus=(tile,),
    )
    rotation = yield Prompt(
        "rotation",
        "Which way round?",
        _rotation_options(land, tile, spot.value),
        refusals.always("A tile can lie in six ways, r1 to r6"),
        settled=False,
        focus=(tile, spot.token),
    )
    grown = with_tile(land, tile, spot.value, rotation.value)
    turn.player.jungle = with_land(jungle, grown)
    turn.mark(mask_of(range(len(land.cells), len(grown.cells))))
    letter = grown.names[-1][0]
    turn.say(f"laid Terrain tile {letter}")
    return tile


def place_special(turn: TurnContext, *, optional: bool = True) -> Steps[None]:
    """Cover an empty hex with a Special tile, or extend the jungle with one."""
    supply, jungle, land = turn.state.specials, turn.player.jungle, turn.player.jungle.land
    options = [
        Option(name, name.title(), letter, detail=f"{supply[letter]} left")
        for letter, name in TERRAINS.items()
        if supply[letter]
    ]
    if not options:
        return
    if optional:
        options.append(SKIP)
    explain = refusals.always("Choose a terrain that is still in the supply")
    chosen = yield Prompt("special", "Take which Special tile?", options, explain, settled=False)
    if chosen is SKIP:
        return

    terrain, name = chosen.value, TERRAINS[chosen.value].title()
    coverable = jungle.masks.free & ~land.masks.terrain[terrain]
    chosen = yield from _ask_in_pages(
        "special-spot",
        f"Where does the {name} go?",
        [_cover_option(land, index) for index in bits(coverable)]
        + _spot_options(land.masks.special_spots),
        refusals.always("It covers an empty hex of another terrain, or goes on a numbered spot"),
        focus=(terrain,),
    )
    changed = with_special(land, terrain, chosen.value)
    index = changed.cells.index(chosen.value)
    supply[terrain] -= 1
    if index in land.specials:
        # The Special tile that was there goes back to the supply.
        supply[land.terrain[index]] += 1
    turn.player.jungle = with_land(jungle, changed)
    turn.mark(1 << index)
    where = changed.names[index]
    turn.say(f"turned {where} to {name}" if index < len(land.cells) else f"added {name} at {where}")


def _spot_options(spots: Sequence[Cell]) -> list[Option]:
    return [
        Option(str(n), f"Spot {n}", cell, spaces=(str(n),), group="Spots around your jungle")
        for n, cell in enumerate(spots, 1)
    ]


def _rotation_options(land: Land, tile: str, centre: Cell) -> list[Option]:
    """Offer each rotation, with how many of its edges would meet the same terrain."""
    edges = contacts(land, centre)
    options = []
    for turns in ROTATIONS:
        detail = counted(matching_edges(land, tile, edges, turns), "matching edge")
        options.append(Option(f"r{turns + 1}", f"Rotation {turns + 1}", turns, detail=detail))
    return options


def _cover_option(land: Land, index: int) -> Option:
    name, bonus = land.names[index], land.bonuses[index]
    loss = f"; its {title(bonus)} would be lost" if bonus else ""
    return Option(
        name,
        f"Cover {name}",
        land.cells[index],
        spaces=(name,),
        detail=TERRAINS[land.terrain[index]].title() + loss,
        group="Empty hexes",
    )


def _ask_in_pages(
    kind: str,
    question: str,
    options: Sequence[Option],
    explain: Callable[[str], str],
    focus: tuple[str, ...],
) -> Steps[Option]:
    """Ask for a place. A long, thin jungle can have more of them than one prompt may hold."""
    while len(options) > MAX_OPTIONS:
        page, options = [*options[: MAX_OPTIONS - 1], _MORE], options[MAX_OPTIONS - 1 :]
        chosen = yield Prompt(kind, question, page, explain, settled=False, focus=focus)
        if chosen is not _MORE:
            return chosen
    return (yield Prompt(kind, question, options, explain, settled=False, focus=focus))
