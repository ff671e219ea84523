"""The parts that questions share: a control for any option, and lines about what a player has."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from engine.games.wondrous.cards.captains import CAPTAINS, captain_text
from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.components.constants import RESOURCE_EMOJI, RESOURCES
from engine.games.wondrous.context import Card
from engine.games.wondrous.state import Player, State
from engine.games.wondrous.turn.free_actions import MORE, is_free_action
from engine.kit.phrases import counted
from engine.question import Choice, Group, choice_of
from engine.turn import Option

CARD_KEY = "The emoji by a card's name is its habitat, and so its food. * marks house values."


def cost_text(card: Card) -> str:
    """Show a printed cost, one emoji for each resource."""
    icons = "".join(emoji * count for emoji, count in zip(RESOURCE_EMOJI, card.cost, strict=True))
    return icons or "nothing"


def card_facts(card: Card) -> str:
    """Give a card's cost, species and VP. A star marks house values."""
    return f"Costs {cost_text(card)} · {card.icons} · {card.points} VP{' *' if card.house else ''}"


def card_choice(option: Option) -> Choice:
    """Offer a card, with all that is printed on it. The emoji is its habitat."""
    card: Card = option.value
    detail = f"{card_facts(card)}\n{card.text}"
    return replace(choice_of(option), label=card.name, detail=detail)


def ability_text(state: State, name: str) -> str:
    """Return the whole text of the card, Beast or captain with this lowercase name, or ""."""
    catalogue = catalogue_of(state.values)
    if name in CAPTAINS:
        return captain_text(name)
    if name in catalogue.beasts:
        return catalogue.beasts[name].power.text
    title = name.title()
    return next((card.ability_text for card in catalogue.cards.values() if card.name == title), "")


def stock_note(me: Player) -> str:
    """Say what there is to spend. It also names the resources' emoji."""
    stock = zip(RESOURCE_EMOJI, me.stock, RESOURCES, strict=True)
    resources = ", ".join(f"{emoji} {count} {name}" for emoji, count, name in stock)
    return f"You have {resources} and {counted(me.nets, 'net')}."


def cost_notes(state: State, title: str, numbers: Iterable[int]) -> list[str]:
    """List cards with their costs in one line, if there are any."""
    cards = [catalogue_of(state.values).cards[number] for number in numbers]
    costs = ", ".join(f"{card.name} {cost_text(card)}" for card in cards)
    return [f"{title}: {costs}."] if cards else []


def groups(*candidates: Group) -> list[Group]:
    """Leave out the groups that have no choices."""
    return [group for group in candidates if group.choices]


def card_group(options: Sequence[Option], title: str = "") -> Group:
    """Offer the cards among these options."""
    return Group([card_choice(each) for each in options if isinstance(each.value, Card)], title)


def own_answers(options: Sequence[Option]) -> list[Option]:
    """Return the options that are neither cards nor free actions."""
    return [o for o in options if not is_free_action(o) and not isinstance(o.value, Card)]


def _energy_choice(state: State, me: Player, option: Option) -> Choice:
    name = option.token.split("-")[1]
    if name in CAPTAINS:
        return replace(choice_of(option), detail=f"{option.detail} ({me.captain_energy} stored)")
    cards = catalogue_of(state.values).cards
    on_cards = {cards[number].name.lower(): energy for number, energy in me.energy.items()}
    detail = f"{ability_text(state, name)} ({on_cards.get(name, me.beast_energy)} left)"
    return replace(choice_of(option), label=f"Use {name.title()}", detail=detail)


def free_action_groups(state: State, me: Player, options: Sequence[Option]) -> list[Group]:
    """Offer the nets and energy among these options, and then More choices."""
    free = [option for option in options if is_free_action(option)]
    nets = [choice_of(option) for option in free if option.token.startswith("net-")]
    energy = [_energy_choice(state, me, o) for o in free if o.token.startswith("use-")]
    more = [choice_of(MORE)] if MORE in free else []
    return groups(
        Group(energy, "Free action: spend energy"),
        Group(nets, "Free action: spend a net"),
        Group(more, "Decline or reorder abilities…", rare=True),
    )
