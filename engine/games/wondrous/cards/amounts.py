"""The things that cards count."""

from typing import TYPE_CHECKING

from engine.games.wondrous.card_types import Amount, Card
from engine.games.wondrous.components.constants import KINDS
from engine.games.wondrous.state import Player

if TYPE_CHECKING:
    from engine.games.wondrous.cards.catalogue import Box


def per(points: int, amount: Amount, most: int = 0) -> Amount:
    """So many VP for each of something, up to a limit."""

    def of(box: "Box", player: Player, card: Card) -> int:
        total = points * amount.of(box, player, card)
        return min(total, most) if most else total

    return Amount(f"{points} VP per {amount.text}" + (f" (max {most})" if most else ""), of)


def cards_of(kind: int) -> Amount:
    """The cards of one type in the reserve."""
    return Amount(
        f"{KINDS[kind]} card", lambda box, player, _: box.tally(player.reserve).kinds[kind]
    )


def _same_habitat(box: "Box", player: Player, card: Card) -> int:
    return box.tally(player.reserve).habitats[card.habitat]


def _same_species(box: "Box", player: Player, card: Card) -> int:
    icons = box.icons(player)
    return max(icons[species] + player.eggs.count(species) for species in card.species)


def _best_other_end(box: "Box", player: Player, card: Card) -> int:
    ends = box.tally(player.reserve).ends
    return max((end_score(box, player, end) for end in ends if end is not card), default=0)


def end_score(box: "Box", player: Player, card: Card) -> int:
    """Score an End card's ability as things stand."""
    assert card.ability.score
    return card.ability.score.of(box, player, card)


def with_beast(amount: Amount, bonus: int, most: int) -> Amount:
    """An amount with a bonus for an awakened Beast."""
    return Amount(
        f"{amount.text}, +{bonus} with an awakened Beast (max {most})",
        lambda box, player, card: min(most, amount.of(box, player, card) + bonus * player.awake),
    )


OWN_HABITAT = Amount("<habitat> habitat card you have played", _same_habitat)
ITS_HABITAT = Amount("played card of its habitat", _same_habitat)
OWN_SPECIES = Amount("<species> icon, all eggs included", _same_species)
ITS_SPECIES = Amount("icon of its species you have, all eggs included", _same_species)
COMMONEST_HABITAT = Amount(
    "card of your commonest habitat", lambda box, player, _: max(box.tally(player.reserve).habitats)
)
HABITAT_SETS = Amount(
    "set of the four habitats", lambda box, player, _: min(box.tally(player.reserve).habitats)
)
HAND = Amount("card in your hand", lambda _, player, __: len(player.hand))
EGGS = Amount("egg, hatched or not", lambda _, player, __: len(player.eggs))
HATCHED_PAIRS = Amount(
    "2 hatched eggs", lambda _, player, __: (len(player.eggs) - sum(player.unhatched)) // 2
)
STORES = Amount("resource and net left", lambda _, player, __: sum(player.stock) + player.nets)
OTHER_END = Amount("the score of your best other End card again", _best_other_end)
BEST_END = Amount(
    "the present score of your best End card (max 10)",
    lambda box, player, card: min(10, _best_other_end(box, player, card)),
)
