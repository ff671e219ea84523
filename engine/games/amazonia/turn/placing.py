"""Ask where a Life or a tile goes, and put it there."""

from collections.abc import Sequence
from functools import lru_cache, partial
from operator import attrgetter

from engine.games.amazonia.cards.card_text import tile_text, title, with_article
from engine.games.amazonia.components.hexes import RING, TILE, Cell, printed_place
from engine.games.amazonia.components.parsing import read_tile
from engine.games.amazonia.components.pieces import PLANTS, TERRAINS
from engine.games.amazonia.jungle.jungle import Jungle, Life, with_life, without_life
from engine.games.amazonia.jungle.land import Land, with_special, with_tile
from engine.games.amazonia.scoring import gains_on, jungle_scenery
from engine.games.amazonia.turn import refusals
from engine.games.amazonia.turn.context import TurnContext, ask_paged, refill, take
from engine.games.amazonia.turn.placement_rules import destinations, gains, room_for
from engine.kit.masks import bits, mask_of
from engine.kit.options import SKIP
from engine.turn import Option, Prompt, Steps

# The best few hexes are buttons, and the rest a menu.
_BUTTONS = 5
_SPOT_RULE = refusals.always(
    "A tile goes on a numbered spot, where it touches 2 hexes and covers none"
)
# Each outer hex of a tile, with each cell beside it that the tile does not cover.
_BORDERS = [
    ((q, r), (q + dq, r + dr)) for q, r in RING for dq, dr in RING if (q + dq, r + dr) not in TILE
]
_TERRAIN_OPTIONS = [Option(name, name.title(), letter) for letter, name in TERRAINS.items()]


@lru_cache(maxsize=4096)
def _hex_option(index: int, name: str, gain: int, terrain: str, bonus: str) -> Option:
    """Offer a hex in the menu, or with no terrain as a button."""
    label = f"{name} · {gain:+}" + (f" · {title(bonus)}" if bonus else "")
    if not terrain:
        return Option(name, label, index, (name,))
    return Option(name, label, index, (name,), TERRAINS[terrain].title(), group="Other hexes")


def _hex_options(land: Land, worth: dict[int, int], bonuses: bool) -> list[Option]:
    """Offer hexes with what each would score, best first."""
    shown = land.bonuses if bonuses else ("",) * len(land.cells)
    ranked = sorted([(-gain, not shown[index], index) for index, gain in worth.items()])
    names, terrain = land.names, land.terrain
    return [
        _hex_option(i, names[i], -loss, "" if rank < _BUTTONS else terrain[i], shown[i])
        for rank, (loss, _, i) in enumerate(ranked)
    ]


def _choose_site(
    turn: TurnContext, jungle: Jungle, kind: str, worth: dict[int, int], bonuses: bool, moving: bool
) -> Steps[int]:
    """Ask for one of some sites: a hex, and then the second hex of a large Animal."""
    best: dict[int, int] = {}
    for site, gain in worth.items():
        if not site & (site - 1):
            best[site.bit_length() - 1] = gain
            continue
        for index in (site.bit_length() - 1, (site & -site).bit_length() - 1):
            if best.get(index, gain) <= gain:
                best[index] = gain
    explain = partial(refusals.site, turn, jungle, kind)
    stem = "move" if moving else "place"
    question = f"Where does the {title(kind)} go?"
    options = _hex_options(jungle.land, best, bonuses)
    chosen = yield Prompt(stem, question, options, explain, False, (kind,))
    first: int = 1 << chosen.value
    if first in worth:
        return first
    others = {(site ^ first).bit_length() - 1: gain for site, gain in worth.items() if site & first}
    question = f"The {title(kind)} lies across {chosen.token} and which hex beside it?"
    options = _hex_options(jungle.land, others, bonuses)
    chosen = yield Prompt(f"{stem}-second", question, options, explain, False, (kind, chosen.token))
    second: int = 1 << chosen.value
    return first | second


def place_life(
    turn: TurnContext, kind: str, then: tuple[str, ...] = (), bonuses: bool = True
) -> Steps[int]:
    """Place a Life, leaving room for those paid for with it. Return its site, or 0 for none."""
    jungle, card_set = turn.player.jungle, turn.card_set
    worth = gains(jungle, card_set, jungle_scenery(turn.rules, turn.player), kind)
    if not worth:
        turn.say(f"had no place for {with_article(kind)}")
        return 0
    if then:
        masks = jungle.masks
        roomy = [site for site in worth if room_for(masks.with_life(kind, site), card_set, then)]
        worth = {site: worth[site] for site in roomy or worth}
    site = yield from _choose_site(turn, jungle, kind, worth, bonuses, moving=False)
    turn.player.jungle = with_life(jungle, kind, site)
    turn.mark(site)
    gain = f" ({worth[site]:+})" if worth[site] else ""
    verb = "planted" if kind in PLANTS else "placed"
    turn.say(f"{verb} {with_article(kind)} on {jungle.name_of(site)}{gain}")
    return site


@lru_cache(maxsize=1024)
def _life_option(life: Life, first: str, last: str) -> Option:
    hexes = (first,) if first == last else (first, last)
    return Option(first, f"{title(life.kind)} on {'+'.join(hexes)}", life, hexes, group="Relocate")


def relocate(turn: TurnContext, bonuses: bool = False) -> Steps[int]:
    """Move a Life. Return the hexes that an Animal has newly covered."""
    jungle, card_set = turn.player.jungle, turn.card_set
    options, names = [SKIP], jungle.land.names
    for life in sorted(jungle.lives, key=attrgetter("hexes")):
        if destinations(jungle, card_set, life):
            options.append(_life_option(life, names[life.hexes[0]], names[life.hexes[-1]]))
    if len(options) == 1:
        return 0
    explain = refusals.always(
        "Name the hex of a plant or Base Animal that has somewhere else to go"
    )
    life = (yield Prompt("relocate", "Relocate which Life?", options, explain, False)).value
    if life is None:
        return 0
    lifted, held = without_life(jungle, life), jungle_scenery(turn.rules, turn.player)
    sites = destinations(jungle, card_set, life)
    worth = gains_on([life.site, *sites], lifted, card_set, held, life.kind)
    worth = {site: worth[site] - worth[life.site] for site in sites}
    bonuses = bonuses and life.kind not in PLANTS
    site = yield from _choose_site(turn, jungle, life.kind, worth, bonuses, moving=True)
    turn.player.jungle = with_life(lifted, life.kind, site)
    turn.mark(site)
    old, new = jungle.name_of(life.site), jungle.name_of(site)
    turn.say(f"moved {with_article(life.kind)} from {old} to {new}")
    return site & ~int(life.site) if bonuses else 0


@lru_cache(maxsize=256)
def _spot_options(count: int) -> list[Option]:
    return [
        Option(str(n), f"Spot {n}", n - 1, (str(n),), group="Spots around your jungle")
        for n in range(1, count + 1)
    ]


def contacts(land: Land, centre: Cell) -> list[tuple[Cell, int]]:
    """Pair each outer hex of a tile at a spot with each hex of the land that it would touch."""
    index_at = land.masks.index_at
    return [
        (offset, index_at[cell])
        for offset, (q, r) in _BORDERS
        if (cell := (centre[0] + q, centre[1] + r)) in index_at
    ]


@lru_cache(maxsize=64)
def _rotation_option(turns: int, joins: int) -> Option:
    detail = f"{joins} matching {'edge' if joins == 1 else 'edges'}"
    return Option(f"r{turns + 1}", f"Rotation {turns + 1}", turns, detail=detail)


def _rotation_options(land: Land, tile: str, centre: Cell) -> Sequence[Option]:
    terrain, joins = read_tile(tile).terrain, [0] * 6
    for offset, index in contacts(land, centre):
        for turns in _turns_showing(terrain, offset, land.terrain[index]):
            joins[turns] += 1
    return [*map(_rotation_option, range(6), joins)]


@lru_cache(maxsize=1024)
def _turns_showing(face: str, offset: Cell, terrain: str) -> tuple[int, ...]:
    """List the rotations that bring a terrain to one of a tile's outer hexes."""
    return tuple(turns for turns in range(6) if face[printed_place(offset, turns)] == terrain)


def place_tile(turn: TurnContext) -> Steps[str]:
    """Take a Terrain tile from the pool and lay it. Return it."""
    yield from refill(turn.state, ["tile"])
    options = [
        Option(f"t{place + 1}", f"Tile {place + 1}", place, detail=tile_text(tile))
        for place, tile in enumerate(turn.state.decks["tile"].pool)
        if tile
    ]
    explain = refusals.always("Take one of the face-up tiles")
    place = (yield Prompt("tile", "Take which tile?", options, explain, False)).value
    tile = take(turn.state, "tile", place)
    land = turn.player.jungle.land
    spots = land.masks.tile_spots
    question = "Where does the tile's centre go?"
    spot = yield from ask_paged("spot", question, _spot_options(len(spots)), _SPOT_RULE, (tile,))
    centre = spots[spot.value]
    rotations = _rotation_options(land, tile, centre)
    explain = refusals.always("A tile can lie in six ways, r1 to r6")
    turned = yield Prompt(
        "rotation", "Which way round?", rotations, explain, False, (tile, spot.token)
    )
    grown = with_tile(land, tile, centre, turned.value)
    turn.player.jungle = Jungle(grown, turn.player.jungle.lives)
    turn.mark(mask_of(range(len(land.cells), len(grown.cells))))
    turn.say(f"laid tile {grown.names[-1][0]}")
    return tile


@lru_cache(maxsize=1024)
def _cover_option(index: int, name: str, terrain: str, bonus: str) -> Option:
    detail = TERRAINS[terrain].title() + (f"; its {title(bonus)} would be lost" if bonus else "")
    return Option(name, f"Cover {name}", index, (name,), detail, group="Empty hexes")


def place_special(turn: TurnContext, optional: bool = True) -> Steps[None]:
    """Cover an empty hex with a Special tile, or extend the jungle with one."""
    supply, jungle = turn.state.specials, turn.player.jungle
    options = [option for option in _TERRAIN_OPTIONS if supply[option.value]]
    if not options:
        return
    explain = refusals.always("Choose a terrain that is still in the supply")
    options += [SKIP] * optional
    terrain = (yield Prompt("special", "Take which Special tile?", options, explain, False)).value
    if terrain is None:
        return
    land, spots = jungle.land, jungle.land.masks.special_spots
    options = [
        _cover_option(index, land.names[index], land.terrain[index], land.bonuses[index])
        for index in bits(jungle.masks.free & ~land.masks.terrain[terrain])
    ]
    name = TERRAINS[terrain].title()
    explain = refusals.always(
        "It covers an empty hex of another terrain, or goes on a numbered spot"
    )
    chosen = yield from ask_paged(
        "special-spot",
        f"Where does the {name} go?",
        options + _spot_options(len(spots)),
        explain,
        (terrain,),
    )
    adding = chosen.token.isdigit()
    index = len(land.cells) if adding else chosen.value
    supply[terrain] -= 1
    if index in land.specials:
        supply[land.terrain[index]] += 1
    changed = with_special(land, terrain, spots[chosen.value] if adding else land.cells[index])
    turn.player.jungle = Jungle(changed, jungle.lives)
    turn.mark(1 << index)
    where = changed.names[index]
    turn.say(f"added {name} at {where}" if adding else f"turned {where} to {name}")
