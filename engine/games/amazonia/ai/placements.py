"""Quick guesses at the best place for a Life or a tile."""

from functools import lru_cache
from math import fsum
from typing import NamedTuple

from engine.games.amazonia.ai.jungle_value import masks_value
from engine.games.amazonia.ai.set_d import PLANNED, planned_points
from engine.games.amazonia.card_set import CardSet
from engine.games.amazonia.cards.animals import BIG_HABITAT
from engine.games.amazonia.components.hexes import ROTATIONS, TILE, printed_place
from engine.games.amazonia.components.parsing import read_tile
from engine.games.amazonia.jungle.jungle import Jungle, Life, without_life
from engine.games.amazonia.jungle.land import Land, Site
from engine.games.amazonia.scoring import JungleScenery, jungle_points
from engine.games.amazonia.turn.placement_rules import destinations, gains
from engine.games.amazonia.turn.tiles import Contact, contacts
from engine.kit.masks import Mask, bits

# In points.
BONUS_VALUE = {"seed": 1.4, "draw": 1.6, "compost": 2.0, "special": 1.0, "relocate": 0.5}
_SITES_EVALUATED = 8
_LIVES_TRIED = 4
# Covering a hex adds no room, so it must join this many more hexes to be as good as extending.
_COVERING_PENALTY = 4


class TileFit(NamedTuple):
    value: float
    spot: int
    """An index into `LandMasks.tile_spots`."""
    turns: int


class SpecialFit(NamedTuple):
    value: int
    token: str
    """The token of the option that chooses this place."""


@lru_cache(maxsize=512)
def best_sites(
    jungle: Jungle, card_set: CardSet, held: JungleScenery, kind: str, turns: int
) -> list[Site]:
    """Pick a few sites for a Life by a rough guess, and rank them by the full evaluation."""
    masks, land, bonuses = jungle.masks, jungle.land.masks, jungle.land.bonuses
    gain_on = gains(jungle, card_set, held, kind)
    # Bonuses are worth less as the game ends.
    share = min(1.0, 0.5 + turns / 10)
    bonus_on = {
        site: share * sum([BONUS_VALUE.get(bonuses[index], 0.0) for index in bits(site)])
        for site in gain_on
    }

    has_plans = any(
        (card.species, card.letter) in PLANNED and card.species in (kind, *masks.hexes_of)
        for card in card_set.cards
    )

    def rough_value(site: Site) -> float:
        plans = planned_points(masks.with_life(kind, site), card_set, turns) if has_plans else 0
        room = land.around(site).bit_count() * 0.3 + land.habitats_of(site).bit_count() * 0.1
        return gain_on[site] + bonus_on[site] + plans + (room if turns else 0)

    def full_value(site: Site) -> float:
        return bonus_on[site] + masks_value(masks.with_life(kind, site), card_set, held, turns)

    likely = sorted(gain_on, key=rough_value, reverse=True)[:_SITES_EVALUATED]
    return sorted(likely, key=full_value, reverse=True)


@lru_cache(maxsize=64)
def tile_fits(land: Land, tile: str, card_set: CardSet) -> list[TileFit]:
    """Rank each spot, at its best rotation, by the edges shared and the habitats extended."""
    # Otter D scores for many big habitats. The other Otters score for one very big habitat.
    many_habitats = any((card.species, card.letter) == ("otter", "D") for card in card_set.cards)
    big = [habitat for habitat in land.masks.habitats if habitat.bit_count() >= BIG_HABITAT]
    face, masks = read_tile(tile), land.masks
    habitat_of = [masks.habitats_of(1 << index) for index in range(len(land.cells))]
    rotated = [{at: face.terrain[printed_place(at, turns)] for at in TILE} for turns in ROTATIONS]
    bonuses = 0.3 * fsum([BONUS_VALUE.get(bonus, 0.0) for bonus in face.bonuses])
    fits = []
    for spot, edges in enumerate(_contacts_of_spots(land)):
        candidates = []
        for turns, terrain in enumerate(rotated):
            extended = 0
            for offset, land_hex in edges:
                if terrain[offset] == land.terrain[land_hex]:
                    extended |= habitat_of[land_hex]
            value = bonuses + 0.5 * len(edges)
            for letter, hexes in masks.terrain.items():
                joined, added = extended & hexes, face.terrain.count(letter)
                if many_habitats:
                    big_before = len([habitat for habitat in big if habitat & joined])
                    value += 1.5 * ((joined.bit_count() + added >= BIG_HABITAT) - big_before)
                else:
                    value += joined.bit_count() * added * 0.1
            candidates.append((value, turns))
        value, turns = max(candidates)
        fits.append(TileFit(value, spot, turns))
    return sorted(fits, reverse=True)


@lru_cache(maxsize=16)
def _contacts_of_spots(land: Land) -> list[list[Contact]]:
    return [contacts(land, spot) for spot in land.masks.tile_spots]


@lru_cache(maxsize=128)
def best_special(jungle: Jungle, terrain: str) -> SpecialFit:
    """Find where a Special tile joins the most of its terrain."""
    land, masks = jungle.land, jungle.land.masks

    def hexes_joined(neighbours: Mask) -> int:
        return masks.habitats_of(neighbours & masks.terrain[terrain]).bit_count()

    fits = [
        SpecialFit(hexes_joined(masks.neighbours[index]) - _COVERING_PENALTY, land.names[index])
        for index in bits(jungle.masks.free & ~masks.terrain[terrain])
    ]
    for number, cell in enumerate(masks.special_spots, 1):
        neighbours = masks.beside(cell)
        fits.append(SpecialFit(hexes_joined(neighbours) + neighbours.bit_count(), str(number)))
    return max(fits)


@lru_cache(maxsize=128)
def best_to_move(jungle: Jungle, card_set: CardSet, held: JungleScenery) -> Life | None:
    """Find the Life that gains most by moving, among the few that add least where they are."""
    total = jungle_points(jungle, card_set, held).total
    adds_now = {
        life: total - jungle_points(without_life(jungle, life), card_set, held).total
        for life in jungle.lives
        if destinations(jungle, card_set, life)
    }
    best, best_gain = None, 0
    for life in sorted(adds_now, key=lambda life: adds_now[life] / len(life.hexes))[:_LIVES_TRIED]:
        adds_at_best = max(gains(without_life(jungle, life), card_set, held, life.kind).values())
        if adds_at_best - adds_now[life] > best_gain:
            best, best_gain = life, adds_at_best - adds_now[life]
    return best
