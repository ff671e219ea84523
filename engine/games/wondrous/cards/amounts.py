"""The numbers that abilities count, such as a player's eggs or cards of one habitat."""

from engine.games.wondrous.components.constants import KINDS
from engine.games.wondrous.context import Amount, Card, Catalogue
from engine.games.wondrous.state import Player


def per(points: int, amount: Amount, most: int = 0) -> Amount:
    """So many VP for each of something, up to a limit."""

    def of(catalogue: Catalogue, player: Player, card: Card) -> int:
        total = points * amount.of(catalogue, player, card)
        return min(total, most) if most else total

    return Amount(f"{points} VP per {amount.text}" + (f" (max {most})" if most else ""), of)


def cards_of(kind: int) -> Amount:
    """The cards of one type in the reserve."""
    return Amount(
        f"{KINDS[kind]} card",
        lambda catalogue, player, _: catalogue.tally(player.reserve).kinds[kind],
    )


def _same_habitat(catalogue: Catalogue, player: Player, card: Card) -> int:
    return catalogue.tally(player.reserve).habitats[card.habitat]


def _same_species(catalogue: Catalogue, player: Player, card: Card) -> int:
    icons = catalogue.icons(player)
    return max(icons[species] + player.eggs.count(species) for species in card.species)


def _best_other_end(catalogue: Catalogue, player: Player, card: Card) -> int:
    ends = catalogue.tally(player.reserve).ends
    return max((end_score(catalogue, player, end) for end in ends if end is not card), default=0)


def end_score(catalogue: Catalogue, player: Player, card: Card) -> int:
    """Score an End card's ability as things stand."""
    assert card.ability.score
    return card.ability.score.of(catalogue, player, card)


def with_beast(amount: Amount, bonus: int, most: int) -> Amount:
    """An amount with a bonus for an awakened Beast."""

    def of(catalogue: Catalogue, player: Player, card: Card) -> int:
        return min(most, amount.of(catalogue, player, card) + (bonus if player.awake else 0))

    return Amount(
        f"{amount.text}, +{bonus} with an awakened Beast (max {most})",
        of,
    )


# `OWN_` refers to the card that bears the ability, and `ITS_` to a card that an effect picked.
OWN_HABITAT = Amount("<habitat> habitat card you have played", _same_habitat)
ITS_HABITAT = Amount("played card of its habitat", _same_habitat)
OWN_SPECIES = Amount("<species> icon, all eggs included", _same_species)
ITS_SPECIES = Amount("icon of its species you have, all eggs included", _same_species)
COMMONEST_HABITAT = Amount(
    "card of your commonest habitat",
    lambda catalogue, player, _: max(catalogue.tally(player.reserve).habitats),
)
HABITAT_SETS = Amount(
    "set of the four habitats",
    lambda catalogue, player, _: min(catalogue.tally(player.reserve).habitats),
)
HAND = Amount("card in your hand", lambda _, player, __: len(player.hand))
EGGS = Amount("egg, hatched or not", lambda _, player, __: len(player.eggs))
HATCHED_PAIRS = Amount(
    "2 hatched eggs", lambda _, player, __: (len(player.eggs) - sum(player.unhatched)) // 2
)
RESOURCES_AND_NETS = Amount(
    "resource and net left", lambda _, player, __: sum(player.stock) + player.nets
)
OTHER_END = Amount("the score of your best other End card again", _best_other_end)
BEST_END = Amount(
    "the present score of your best End card (max 10)",
    lambda catalogue, player, card: min(10, _best_other_end(catalogue, player, card)),
)
