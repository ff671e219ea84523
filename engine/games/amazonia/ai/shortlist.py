"""The few options at each prompt that the search should try."""

from collections.abc import Sequence
from functools import lru_cache
from math import fsum

from engine.games.amazonia.ai.evaluation import spending_value, turns_left
from engine.games.amazonia.ai.jungle_value import masks_value
from engine.games.amazonia.card_set import CardSet
from engine.games.amazonia.components.hexes import TILE, printed_place
from engine.games.amazonia.components.parsing import read_tile
from engine.games.amazonia.components.pieces import RESOURCE, VALUE
from engine.games.amazonia.jungle.jungle import Jungle, Life, without_life
from engine.games.amazonia.jungle.land import Land
from engine.games.amazonia.market.catalogue import Purchase
from engine.games.amazonia.market.payment import PRICED_IN
from engine.games.amazonia.market.payment_search import Payment
from engine.games.amazonia.scoring import JungleScenery, jungle_points, jungle_scenery
from engine.games.amazonia.state import State
from engine.games.amazonia.turn.placement_rules import destinations, gains
from engine.games.amazonia.turn.tiles import Contact, contacts
from engine.kit.masks import bits
from engine.turn import Option, Prompt

_BONUS_WORTH = {"seed": 1.4, "draw": 1.6, "compost": 2.0, "special": 1.0, "relocate": 0.5}
_SEED_PRICE = 2.5
_SITES_WEIGHED = 8
_NEVER = {"refill", "renew", "praying-mantis"}
_FINE_TUNING = {"relocate", "special"}


def shortlist(state: State, seat: int, prompt: Prompt) -> Sequence[Option]:
    options, player = prompt.options, state.players[seat]
    land = player.jungle.land
    match prompt.kind:
        case "action":
            return _actions(options, turns_left(state, seat))
        case "pay":
            return _payments(options, turns_left(state, seat))
        case "place" | "place-second":
            return _hexes(state, seat, prompt)
        case "tile":
            pool = state.decks["tile"].pool
            return sorted(options, key=lambda option: -_fits(land, pool[option.value])[0][0])[:2]
        case "spot":
            centre = land.masks.tile_spots[_fits(land, prompt.focus[0])[0][1]]
            return [option for option in options if option.value == centre] or options[-1:]
        case "rotation":
            spot = int(prompt.focus[1]) - 1
            return [options[next(f[2] for f in _fits(land, prompt.focus[0]) if f[1] == spot)]]
        case "special":
            offered = [option for option in options if option.value]
            return [max(offered, key=lambda option: _patch(player.jungle, option.value)[0])]
        case "special-spot":
            token = _patch(player.jungle, prompt.focus[0])[1]
            return [option for option in options if option.token == token] or options[:1]
        case "relocate":
            life = _worst_placed(
                player.jungle, state.rules.card_set, jungle_scenery(state.rules, player)
            )
            return [option for option in options if option.value in (life, None)]
        case "compost":
            weak = [option for option in options[:-1] if VALUE[option.value[1]] == 1]
            boat = [option for option in weak if option.value[0] == "boat"]
            return (boat or weak)[:3] or [options[0], options[-1]]
        case "keep" | "fetch":
            turns = turns_left(state, seat)
            tokens = [option for option in options if option.value]
            return sorted(tokens, key=lambda option: -spending_value((option.value,), turns))[:2]
        case "compost-bag":
            return options[-2:]
        case "choose-bonus":
            return [max(options, key=lambda option: _BONUS_WORTH.get(option.token, 0.0))]
        case "bonus" | "renew" | "move" | "move-second" | "count-out":
            return options[:1]
        case "redraw":
            return options[-1:]
    return options


def _actions(options: Sequence[Option], turns: int) -> list[Option]:
    """Drop what the evaluation cannot judge, and all but the best token of each resource."""
    kept: dict[str, Option] = {}
    for option in options:
        action = option.value.action if isinstance(option.value, Purchase) else ""
        if option.token in _NEVER or (option.token in _FINE_TUNING and turns > 8):
            continue
        if action == "token":
            if turns > 1:
                kept[option.token[-1]] = option
        elif turns > 2 or option.token not in ("compost", "storage"):
            kept[option.token] = option
    return list(kept.values())


def _payments(options: Sequence[Option], turns: int) -> list[Option]:
    """Try the cheapest payment, one that saves its Seeds, and buying more with a big token."""
    ways = [option for option in options if isinstance(option.value, Payment)]
    if not ways:
        return [options[0]]
    ways.sort(
        key=lambda way: spending_value(way.value.tokens, turns) + _SEED_PRICE * way.value.seeds
    )
    best, tried = ways[0].value, ways[:1]
    if best.seeds:
        tried += [way for way in ways if way.value.seeds < best.seeds][:1]
    if extras := [option for option in options if isinstance(option.value, Purchase)]:
        resource = PRICED_IN[extras[0].value.action]
        if any(VALUE[token] >= 3 and RESOURCE[token] == resource for token in best.tokens):
            tried += extras[-2:]
    return tried


@lru_cache(maxsize=512)
def _ranked_sites(
    jungle: Jungle, card_set: CardSet, held: JungleScenery, kind: str, turns: int
) -> list[int]:
    masks, bonuses = jungle.masks, jungle.land.bonuses
    land_masks, now = masks.land, gains(jungle, card_set, held, kind)
    share = min(1.0, 0.5 + turns / 10)
    extra = {s: share * sum([_BONUS_WORTH.get(bonuses[i], 0.0) for i in bits(s)]) for s in now}

    def at_a_glance(site: int) -> float:
        roominess = (
            land_masks.around(site).bit_count() * 0.3
            + land_masks.habitats_of(site).bit_count() * 0.1
        )
        return -now[site] - extra[site] - roominess * bool(turns)

    def weighed(site: int) -> float:
        return -extra[site] - masks_value(masks.with_life(kind, site), card_set, held, turns)

    return sorted(sorted(now, key=at_a_glance)[:_SITES_WEIGHED], key=weighed)


def _hexes(state: State, seat: int, prompt: Prompt) -> Sequence[Option]:
    player, rules = state.players[seat], state.rules
    kind, turns = prompt.focus[0], turns_left(state, seat)
    first = 1 << player.jungle.land.names.index(prompt.focus[1]) if prompt.focus[1:] else 0
    for site in _ranked_sites(
        player.jungle, rules.card_set, jungle_scenery(rules, player), kind, turns
    ):
        if site & first == first:
            for option in prompt.options:
                if site >> option.value & 1:
                    return [option]
    return prompt.options[:1]


@lru_cache(maxsize=16)
def _borders(land: Land) -> list[list[Contact]]:
    return [contacts(land, spot) for spot in land.masks.tile_spots]


@lru_cache(maxsize=64)
def _fits(land: Land, tile: str) -> list[tuple[float, int, int]]:
    """Rank each spot, at its best rotation, by how snugly the tile lies and what it joins."""
    face, land_masks = read_tile(tile), land.masks
    homes = [land_masks.habitats_of(1 << index) for index in range(len(land.cells))]
    turned = [{at: face.terrain[printed_place(at, turns)] for at in TILE} for turns in range(6)]
    bonuses = 0.3 * fsum([_BONUS_WORTH.get(bonus, 0.0) for bonus in face.bonuses])
    fits = []
    for spot, touching in enumerate(_borders(land)):
        best = (0.0, spot, 0)
        for turns, terrain in enumerate(turned):
            joined = 0
            for at, index in touching:
                if terrain[at] == land.terrain[index]:
                    joined |= homes[index]
            worth = bonuses + 0.5 * len(touching)
            for letter, mask in land_masks.terrain.items():
                worth += (joined & mask).bit_count() * face.terrain.count(letter) * 0.1
            best = max(best, (worth, spot, turns))
        fits.append(best)
    return sorted(fits, reverse=True)


@lru_cache(maxsize=128)
def _patch(jungle: Jungle, terrain: str) -> tuple[int, str]:
    """Find where a Special tile joins the most of its terrain."""
    land_masks, land = jungle.land.masks, jungle.land

    def joins(near: int) -> int:
        same = near & land_masks.terrain[terrain]
        return sum([habitat.bit_count() for habitat in land_masks.habitats if habitat & same])

    places = [
        (joins(land_masks.neighbours[index]) - 4, land.names[index])
        for index in bits(jungle.masks.free & ~land_masks.terrain[terrain])
    ]
    for number, cell in enumerate(land_masks.special_spots, 1):
        near = land_masks.beside(cell)
        places.append((joins(near) + near.bit_count(), str(number)))
    return max(places)


@lru_cache(maxsize=128)
def _worst_placed(jungle: Jungle, card_set: CardSet, held: JungleScenery) -> Life | None:
    """Find the Life that gains most by moving, among the few that add least where they are."""
    total = jungle_points(jungle, card_set, held).total
    losses = {
        life: total - jungle_points(without_life(jungle, life), card_set, held).total
        for life in jungle.lives
        if destinations(jungle, card_set, life)
    }
    best, most = None, 0
    for life in sorted(losses, key=lambda life: losses[life] / len(life.hexes))[:4]:
        gain = max(gains(without_life(jungle, life), card_set, held, life.kind).values())
        if gain - losses[life] > most:
            best, most = life, gain - losses[life]
    return best
