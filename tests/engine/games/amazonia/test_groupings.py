"""The best split into Groupings, against trying every split of small random jungles."""

from itertools import combinations, permutations

import pytest

from engine.chance import Chance
from engine.games.amazonia.cards.card_text import title
from engine.games.amazonia.cards.scenery import OF_THE_JUNGLE
from engine.games.amazonia.components.hexes import RING
from engine.games.amazonia.components.pieces import LARGE, PLANTS, SPECIES
from engine.games.amazonia.jungle.jungle import Jungle, Life, with_life
from engine.games.amazonia.scoring import jungle_points, jungle_scenery
from engine.games.amazonia.turn.placement_rules import (
    gains,
)
from tests.engine.games.amazonia.positions import jungle, position, score_lines

ROW = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]
SMALL_SHAPES = {2: 3, 3: 6, 4: 9}
LARGE_SHAPES = {3: 5, 4: 7, 5: 10}


def distances(cells):
    """Squared distances, which are the same for two shapes just when they are congruent."""
    return [
        (q - s) ** 2 + (q - s) * (r - t) + (r - t) ** 2 for (q, r), (s, t) in combinations(cells, 2)
    ]


def is_shape(cells):
    wanted = distances(ROW[: len(cells)])
    return sorted(distances(cells)) == sorted(wanted) and any(
        distances(order) == wanted for order in permutations(cells)
    )


def worth(card, group, land):
    """Score some Lives as one Grouping, straight from the card."""
    species, letter = card.split()
    cells = [land.cells[index] for life in group for index in life.hexes]
    own = sum(life.kind == species for life in group)
    others = {life.kind for life in group} - {species}
    if not own or not others or len(cells) > 5:
        return 0
    if species in LARGE:
        suits = others <= set(PLANTS) if species == "macaw" else not others & set(PLANTS)
        return LARGE_SHAPES[len(cells)] if own == 1 and suits and is_shape(cells) else 0
    if others != {"tree" if species == "woodpecker" else "flower"} or not is_shape(cells):
        return 0
    if letter == "A":
        return 4 * (len(cells) == 2)
    return SMALL_SHAPES.get(len(cells), 0) * (2 * own >= len(cells))


def splits(groups):
    """Yield the points of every set of Groupings that share no Life."""
    yield ()
    for place, (members, points) in enumerate(groups):
        apart = [group for group in groups[place + 1 :] if not group[0] & members]
        yield from ((points, *rest) for rest in splits(apart))


def random_jungle(chance, kinds, width, height):
    art = "\n".join(
        " ".join(chance.pick("FRM") + ".." for _ in range(width)) for _ in range(height)
    )
    land, placed, taken = jungle(art).land, [], set()
    for q, r in chance.shuffled(land.cells):
        kind, (dq, dr) = chance.pick(kinds), chance.pick(RING)
        cells = [(q, r), (q + dq, r + dr)][: 1 + (kind in LARGE)]
        if kind and all(cell in land.cells and cell not in taken for cell in cells):
            taken.update(cells)
            placed.append(Life(kind, tuple(sorted(map(land.cells.index, cells)))))
    return Jungle(land, tuple(placed))


@pytest.mark.parametrize(
    ("card", "kinds", "size", "scenery"),
    [
        ("woodpecker A", "woodpecker woodpecker tree tree flower", (4, 3), ()),
        ("frog A", "frog flower", (4, 3), ()),
        ("woodpecker B", "woodpecker woodpecker tree", (4, 3), ()),
        ("frog B", "frog frog flower flower tree", (4, 3), ()),
        ("macaw B", "macaw macaw tree flower", (5, 3), ()),
        ("macaw B", "macaw macaw tree flower", (5, 3), ("baby-macaws",)),
        ("caiman B", "caiman caiman caiman frog toucan otter tree", (4, 4), ()),
        ("caiman B", "caiman caiman caiman frog toucan otter", (4, 4), ("baby-caimans",)),
    ],
)
def test_the_best_split_is_found(card, kinds, size, scenery):
    species, letter = card.split()
    chance, state, totals = Chance(7), position(animals=letter, scenery=scenery), set()
    for _ in range(25):
        state.players[0].jungle = grown = random_jungle(chance, kinds.split(), *size)
        groups = [
            (set(group), points)
            for count in (2, 3, 4)
            for group in combinations(grown.lives, count)
            if (points := worth(card, group, grown.land))
        ]
        best = max(sum(split) + max(split, default=0) * len(scenery) for split in splits(groups))
        assert score_lines(state)[title(species)] + score_lines(state)["Scenery"] == best
        totals.add(best)
    assert len(totals) > 2


def test_a_copied_grouping_can_change_the_best_split():
    # The Macaws score 5 + 7 with a corner Tree each, or 10 and 0 if the first takes three Trees.
    art = "Fma1 Fma1 Ftr \n --- --- Ftr \n --- --- Ftr Fma2 Fma2"
    assert score_lines(position(art, animals="B"))["Macaw"] == 12
    lines = score_lines(position(art, animals="B", scenery=("baby-macaws",)))
    assert (lines["Macaw"], lines["Scenery"]) == (10, 10)


@pytest.mark.parametrize("letter", "ABCD")
@pytest.mark.parametrize("scenery", [(), ("baby-caimans", "otter-pups", "surroundings")])
def test_the_points_shown_on_a_hex_are_what_placing_there_adds(letter, scenery):
    chance, state = Chance(3), position(animals=letter, scenery=scenery)
    card_set, held = state.rules.card_set, jungle_scenery(state.rules, state.players[0])
    for _ in range(8):
        grown = random_jungle(chance, (*SPECIES, *PLANTS * 2, "", "", "", ""), 6, 5)
        before = jungle_points(grown, card_set, held).total
        for kind in (*SPECIES, *PLANTS, "hoatzin"):
            for site, gain in gains(grown, card_set, held, kind).items():
                assert (
                    jungle_points(with_life(grown, kind, site), card_set, held).total
                    == before + gain
                )


@pytest.mark.parametrize("card", OF_THE_JUNGLE)
def test_the_points_shown_on_a_hex_count_each_scenery_card(card):
    chance, card_set, held = Chance(4), position().rules.card_set, ((card, "1 each"),)
    for _ in range(3):
        grown = random_jungle(chance, ("toucan", "frog", *PLANTS, "", "", "", ""), 6, 5)
        before = jungle_points(grown, card_set, held).total
        for kind in ("toucan", "hoatzin", "dolphin", "macaw", *PLANTS):
            for site, gain in gains(grown, card_set, held, kind).items():
                assert (
                    jungle_points(with_life(grown, kind, site), card_set, held).total
                    == before + gain
                )
