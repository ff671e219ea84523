"""Which options a computer player looks at, and in what order."""

from collections.abc import Callable, Sequence
from math import fsum

from engine.games.wondrous.ai.evaluation import Evaluation
from engine.games.wondrous.ai.weights import Weights
from engine.games.wondrous.cards.captains import CAPTAINS
from engine.games.wondrous.components.constants import MAX_RESOURCES, NET_HABITAT, SPECIES
from engine.games.wondrous.context import Card
from engine.games.wondrous.state import State
from engine.games.wondrous.steps.cardplay import shortfall
from engine.games.wondrous.steps.questions import SKIP
from engine.games.wondrous.turn.free_actions import MORE, is_free_action
from engine.games.wondrous.turn.goals import open_slots, progress
from engine.turn import Option, Prompt

# How many of the first options are searched at the questions that are not ranked.
_BREADTHS = {"order": 1, "tile": 1, "sweep": 1, "clutch": 1, "trade": 0, "marker": 8, "beast": 7}
_USUAL_BREADTH = 3
# The questions at which skipping can be the best answer.
_WORTH_SKIPPING = ("discard", "hatch", "flip", "play", "trade")
_NET_WORTH = 2.0


class _QuickValues:
    """Quick guesses at what each resource, species and card is worth to a seat."""

    def __init__(self, evaluation: Evaluation) -> None:
        self.evaluation = evaluation
        self.state, self.me, self.catalogue = evaluation.state, evaluation.me, evaluation.catalogue

    def resources(self) -> list[float]:
        """Value each resource: more if it is scarce, or lacking for a card in hand."""
        stock, cards = self.me.stock, self.catalogue.cards
        worths = [1.0 - 0.08 * have if have < MAX_RESOURCES else 0.0 for have in stock]
        for card in (cards[number] for number in self.me.hand):
            if short := shortfall(card.cost, stock):
                for resource, need in enumerate(card.cost):
                    if need > stock[resource]:
                        worths[resource] += 0.6 / short
        return worths

    def species(self) -> list[float]:
        """Value an icon of each species, by the achievements and the Beast that it helps."""
        goals, worths = self.state.achievements, [0.0] * len(SPECIES)
        counts = progress(self.catalogue, goals, self.me)
        for goal, claims, have in zip(goals, self.state.claims, counts, strict=True):
            if goal.species and (slots := open_slots(goal, claims, self.evaluation.seat)):
                gap = goal.slots[slots[0]].need - have
                for species in goal.species:
                    worths[species] += 4 / (1 + gap) if gap > 0 else 0.3
        for species, icons in enumerate(self.catalogue.icons(self.me)):
            worths[species] += 0.15 * (icons + self.me.unhatched[species])
        if self.me.beast:
            for species in self.catalogue.beasts[self.me.beast].species:
                worths[species] += 0.8
        return worths

    def cards(self) -> Callable[[Option], float]:
        """Return a function that values a card's option."""
        species, stock = self.species(), self.me.stock

        def worth(option: Option) -> float:
            card: Card = option.value
            icons = fsum([species[one] for one in card.species])
            return self.evaluation.card(card) + icons - 0.4 * shortfall(card.cost, stock)

        return worth

    def spots(self) -> Callable[[Option], float]:
        """Return a function that values a spot's option."""
        state, me = self.state, self.me
        foods, species, terrain = [*self.resources(), _NET_WORTH], self.species(), state.terrain
        for number in state.wilderness:
            if number:
                card = self.catalogue.cards[number]
                foods[card.habitat] = max(foods[card.habitat], 0.3 * self.evaluation.card(card))
        egg_mask = terrain.island.mask_of(state.eggs)

        def worth(option: Option) -> float:
            spot = option.value
            habitats, specials = terrain.near[spot.name]
            total = fsum([foods[kind] for kind in habitats])
            if spot.on_mountain:
                total -= 1
            if spot.mask & egg_mask:
                total += fsum([2 + species[state.eggs[n]] for n in spot.hexes if n in state.eggs])
            if me.nets or NET_HABITAT in habitats:
                total += (0.5 if spot.around_mask & egg_mask else 0) + 0.15 * len(specials)
            return total

        return worth


def _best(options: Sequence[Option], worth: Callable[[Option], float], count: int) -> list[Option]:
    return sorted(options, key=worth, reverse=True)[:count]


def _between_steps(values: _QuickValues, prompt: Prompt) -> list[Option]:
    """Rank the answers to a question that also offers free actions."""
    cards = [option for option in prompt.options if isinstance(option.value, Card)]
    free_actions = [
        option for option in prompt.options if is_free_action(option) and option is not MORE
    ]
    others = [o for o in prompt.options if not is_free_action(o) and not isinstance(o.value, Card)]
    if prompt.kind == "gather":
        # Leave out gaining one resource at a time, whose values are tuples.
        others = [option for option in others if isinstance(option.value, str)]
        return others + (_best(cards, values.cards(), 2) if cards else [])
    return others + (_best(cards, values.cards(), 5) if len(cards) > 1 else cards) + free_actions


def _within_action(values: _QuickValues, kind: str, options: list[Option]) -> list[Option]:
    """Rank the answers to a question within an effect, leaving out `SKIP`."""
    if kind in ("spot", "captain-spot"):
        return _best(options, values.spots(), 5)
    if kind in ("take", "keep", "play"):
        return _best(options, values.cards(), 2 if values.me.captain else 1)
    if kind == "discard":
        worth = values.cards()
        return _best([o for o in options if not is_free_action(o)], lambda o: -worth(o), 1)
    if kind == "resource":
        foods = values.resources()
        return _best(options, lambda o: foods[o.value], 1)
    if kind == "toll":
        foods = values.resources()
        free = [option for option in options if option.token == "helena"]
        return free or _best(options, lambda o: -foods[o.value], 1)
    if kind == "egg":
        eggs = values.species()
        return _best(options, lambda o: eggs[o.value], 2)
    if kind == "hatch":
        eggs = values.species()
        return _best(options, lambda o: -eggs[o.value], 1)
    if kind == "flip":
        eggs = values.species()
        return _best(options, lambda o: o.value.unhatched_change * (1 + eggs[o.value.species]), 1)
    if kind == "lake":
        eggs, laid = values.species(), values.state.eggs
        return _best(options, lambda o: 1 + eggs[laid[o.value]] if o.value in laid else 0, 1)
    if kind == "captain":
        return _best(options, lambda o: CAPTAINS[o.value].worth, 1)
    if kind == "forgo":
        return options[-1:]
    return options[: _BREADTHS.get(kind, _USUAL_BREADTH)]


def shortlist(state: State, seat: int, prompt: Prompt, weights: Weights) -> Sequence[Option]:
    """Return the options worth searching, most promising first."""
    values = _QuickValues(Evaluation(state, seat, weights))
    if prompt.kind in ("action", "more", "gather"):
        return _between_steps(values, prompt)
    options = [option for option in prompt.options if option is not SKIP]
    skippable = len(options) < len(prompt.options)
    chosen = _within_action(values, prompt.kind, options)
    if skippable and (not chosen or prompt.kind in _WORTH_SKIPPING):
        return [*chosen, SKIP]
    return chosen
