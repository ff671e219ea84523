"""How computer players value a position: the score so far, and a guess at what is to come."""

from functools import cached_property
from math import fsum

from engine.games.wondrous import scoring
from engine.games.wondrous.ai.tingent_outlook import TingentOutlook
from engine.games.wondrous.ai.weights import Weights
from engine.games.wondrous.cards.amounts import end_score
from engine.games.wondrous.cards.captains import CAPTAINS
from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.components.achievements import Goal
from engine.games.wondrous.components.constants import (
    BEAST_EGGS,
    CREW,
    END,
    ENERGY,
    INSTANT,
    LEFTOVERS_PER_POINT,
    SCORE_TRACK,
    VACANT,
    Event,
)
from engine.games.wondrous.context import Card, Catalogue, Effect
from engine.games.wondrous.scoring import beast_score, claimed_points, tingent_score
from engine.games.wondrous.state import Player, State
from engine.games.wondrous.turn.goals import progress

# How often each event comes about in a turn.
_EVENTS_PER_TURN = {
    Event.BIG_CARD: 0.14,
    Event.INSTANT_CARD: 0.26,
    Event.END_CARD: 0.07,
    Event.TROPHY: 0.24,
    Event.RECHARGE_RUN: 0.25,
    Event.DRAW: 0.15,
    Event.DISCARD: 0.15,
    Event.EGG: 0.35,
    Event.EGGS_TURNED: 0.25,
}
# How hard one more step towards each Main achievement is, against one species icon.
_STEP_DIFFICULTY = {"cards": 0.6, "eggs": 1.0, "habitat": 1.2, "species": 1.0, "types": 1.4}
# The special effects that are worth standing next to.
_VALUABLE_SPECIALS = ("points", "pouch", "play", "recharge", "take")
# How much each card in hand counts, best first. The worse ones are less likely to be played.
_HAND_SHARES = (1.0, 1.0, 0.75, 0.55, 0.4, 0.2, 0.1)
# A lead of more VP than this is worth no more.
_SAFE_LEAD = 15
# What a rival is expected to score in their last turn.
_RIVALS_LAST_TURN = 6
# A Beast's power has its full worth with this many turns left.
_BEAST_TURNS = 14
# The worth of an energy that plays a card instead of discarding it.
_RESCUE_WORTH = 3.0
# Tingent's average VP a turn apart from achievements, and the extra worth of beating it.
_TINGENT_POINTS_A_TURN, _SOLO_WIN = 4.0, 8.0
# Stands for the icons lacking when no rival can claim an achievement.
_OUT_OF_REACH = 99


def evaluate(state: State, seat: int, weights: Weights) -> float:
    """Guess how well a seat stands, in VP."""
    return Evaluation(state, seat, weights).total()


class Evaluation:
    """One seat's prospects in one position."""

    def __init__(self, state: State, seat: int, weights: Weights) -> None:
        self.state, self.seat, self.weights = state, seat, weights
        self.catalogue: Catalogue = catalogue_of(state.values)
        self.me: Player = state.players[seat]
        players = len(state.players)
        # Counted from before the turn, or taking a trophy would seem to waste the turns to come.
        by_trophies = state.trophies_before * weights.turns_per_trophy / max(2, players)
        length = weights.solo_turns if state.tingent else weights.game_turns
        by_turns = length - state.turns / players
        self.turns_left = max(by_trophies, min(by_turns, 2.5 * by_trophies))
        """Own turns still to come."""
        self.usable_share = min(1.0, self.turns_left / weights.fade_turns)
        """The share of the seat's holdings that there is still time to use."""

    @cached_property
    def _tingent(self) -> TingentOutlook | None:
        state = self.state
        return TingentOutlook(state, state.tingent, self.catalogue) if state.tingent else None

    def total(self) -> float:
        """Return the seat's worth in VP."""
        state, weights = self.state, self.weights
        score = scoring.score(state, self.seat).total
        worth = score + (weights.action if state.to_act else 0.0)
        if self._tingent:
            # Use Tingent's average VP a turn, or the search would favour lucky guesses.
            worth -= self._tingent.points() + _TINGENT_POINTS_A_TURN * state.turns
            if state.over:
                won = scoring.outcome(state).placings[0] == 1
                return worth + (_SOLO_WIN if won else -_SOLO_WIN)
        else:
            worth += weights.denial * claimed_points(state, self.seat)
        if not self.turns_left:
            return worth
        if not state.trophies:
            worth += weights.lead * max(-_SAFE_LEAD, min(_SAFE_LEAD, score - self._best_rival()))
        holdings = self._supplies() + self._hand() + self._beast()
        return (
            worth + self.usable_share * holdings + self._lasting_abilities() + self._achievements()
        )

    def _best_rival(self) -> int:
        """Guess the final score of the best opponent."""
        state = self.state
        if state.tingent:
            return tingent_score(state).total
        others = (seat for seat in range(len(state.players)) if seat != self.seat)
        return max(scoring.score(state, seat).total for seat in others) + _RIVALS_LAST_TURN

    def _supplies(self) -> float:
        """Value resources, nets, eggs, crew, the captain's energy and score track progress."""
        me, weights = self.me, self.weights
        worth = (
            weights.net * me.nets
            + weights.egg * sum(me.unhatched)
            + weights.crew * (CREW - len(me.spots))
        )
        for count in me.stock:
            worth += weights.resource * count - (
                weights.surplus * (count - 3) if count > 3 else 0.0
            )
        terrain = self.state.terrain
        for spot in me.spots:
            if any(
                terrain.habitats[n].special in _VALUABLE_SPECIALS
                for n in terrain.near[spot].specials
            ):
                worth += weights.special_in_reach * (1 + me.nets)
                break
        if me.points < max(SCORE_TRACK):
            worth += weights.track * (me.points % 5)
        if me.captain and not me.captain_at:
            worth += weights.captain_home * (CAPTAINS[me.captain].worth if me.unlocked else 0.3)
        # Leftovers are already in the score, so they must not count twice.
        leftovers = (sum(me.stock) + me.nets) // LEFTOVERS_PER_POINT
        return worth + 0.8 * me.captain_energy - leftovers

    def _lasting(self, effect: Effect, event: Event | None) -> float:
        """Value all the future uses of a Continuous effect, or with no event, a Recharge effect."""
        rate = self.weights.trigger * _EVENTS_PER_TURN[event] if event else self.weights.recharge
        return effect.worth * rate * self.turns_left

    def _energy(self, card: Card) -> float:
        """Value one energy on a card."""
        return self.weights.energy * (
            card.ability.effect.worth if card.ability.effect else _RESCUE_WORTH
        )

    def _lasting_abilities(self) -> float:
        """Value what the reserve and the captain will still do."""
        me, weights, tally = self.me, self.weights, self.catalogue.tally(self.me.reserve)
        worth = weights.end_card_growth * self.turns_left * len(tally.ends)
        worth += weights.played_card * self.usable_share * len(me.reserve)
        for card in tally.recharges:
            assert card.ability.effect
            worth += self._lasting(card.ability.effect, None)
        for event, waiting in tally.triggers.items():
            for _, effect in waiting:
                worth += self._lasting(effect, event)
        for number, energy in me.energy.items():
            if energy:
                worth += self.usable_share * energy * self._energy(self.catalogue.cards[number])
        if me.captain:
            share = weights.captain * self.turns_left * (1.0 if me.unlocked else 0.5)
            worth += share * CAPTAINS[me.captain].worth
        return worth

    def card(self, card: Card) -> float:
        """Guess what playing a card would gain, less its price."""
        ability, weights, price = card.ability, self.weights, card.total_cost
        if ability.kind == END:
            worth = (
                end_score(self.catalogue, self.me, card)
                + len(card.species)
                + weights.end_card_growth * self.turns_left
            )
        elif ability.kind == ENERGY:
            worth = ability.energy * self._energy(card)
        else:
            assert ability.effect
            lasts = ability.kind != INSTANT
            worth = self._lasting(ability.effect, ability.event) if lasts else ability.effect.worth
        if ability.discount:
            price = max(0, price - ability.discount.of(self.catalogue, self.me, card))
        return worth + card.points + weights.icon - weights.price * price

    def _hand(self) -> float:
        """Value the cards in hand, paying for the best first."""
        weights, cards = self.weights, self.catalogue.cards
        ranked = sorted([(self.card(cards[n]), n) for n in self.me.hand], reverse=True)
        worth, stock = 0.0, list(self.me.stock)
        for share, (gain, number) in zip(_HAND_SHARES, ranked, strict=False):
            lacking = 0
            for resource, need in enumerate(cards[number].cost):
                if need > stock[resource]:
                    lacking += need - stock[resource]
                    stock[resource] = 0
                else:
                    stock[resource] -= need
            worth += share * (
                weights.any_card_in_hand
                + weights.in_hand * max(0.0, gain) / (1 + weights.lacking * lacking)
            )
        return worth

    def _beast(self) -> float:
        """Value an awakened Beast, or the progress towards one."""
        me, weights = self.me, self.weights
        early = min(1.0, self.turns_left / _BEAST_TURNS)
        if not me.beast:
            eggs = min(BEAST_EGGS, sum(me.unhatched)) if self.state.beasts else 0
            return weights.beast_eggs * eggs * early
        beast = self.catalogue.beasts[me.beast]
        power = beast.power
        if me.awake:
            if power.energy_effect:
                return weights.energy * me.beast_energy * power.energy_effect.worth
            already_gained = power.on_waking.worth if power.on_waking else 0
            return weights.beast * early * (power.worth - already_gained)
        in_hand = self.catalogue.tally(me.hand).icons
        gap = beast.steps - me.beast_steps
        gap_left = gap - weights.hand_icons * min(gap, sum(in_hand[one] for one in beast.species))
        prize = weights.beast * early * power.worth + beast_score(self.catalogue, me) + gap + 3
        in_time = min(1.0, self.turns_left / (3 * gap_left))
        return prize * in_time / (1.1 + weights.beast_gap * gap_left)

    def _helpful_cards(self, goal: Goal) -> float:
        """Count the cards in hand that would count towards an achievement."""
        hand = self.catalogue.tally(self.me.hand)
        if goal.species:
            return sum([hand.icons[species] for species in goal.species])
        tally = self.catalogue.tally(self.me.reserve)
        if goal.key == "habitat":
            return hand.habitats[tally.habitats.index(max(tally.habitats))]
        if goal.key == "species":
            return hand.icons[tally.icons.index(max(tally.icons))]
        if goal.key == "types":
            pairs = zip(hand.kinds, tally.kinds, strict=True)
            return sum([min(held, 2 - played) for held, played in pairs if played < 2])
        return min(4, len(self.me.hand)) if goal.key == "cards" else 0

    def _turns_until_taken(
        self, index: int, goal: Goal, slot: int, rivals: list[list[int]]
    ) -> float:
        """Guess how many turns there are before someone else takes a slot."""
        if self._tingent:
            turns = self._tingent.turns_until_taken(index, slot)
            return min(self.turns_left, turns or self.turns_left)
        need, claims = goal.slots[slot].need, self.state.claims[index]
        gaps = [need - row[index] for seat, row in enumerate(rivals) if row and seat not in claims]
        smallest_gap = max(0, min(gaps, default=_OUT_OF_REACH))
        return min(self.turns_left, 1 + (1 + smallest_gap) / self.weights.rival_speed / 2)

    def _achievements(self) -> float:
        """Value the unclaimed achievements: the best of them, one for each marker left."""
        state, catalogue = self.state, self.catalogue
        goals, worths = state.achievements, []
        counts = progress(catalogue, goals, self.me)
        rivals = [
            [] if other is self.me else progress(catalogue, goals, other) for other in state.players
        ]
        for index, (goal, claims) in enumerate(zip(goals, state.claims, strict=True)):
            if self.seat in claims or VACANT not in claims:
                continue
            best, in_hand = 0.0, self._helpful_cards(goal)
            slots = [slot for slot, owner in enumerate(claims) if owner == VACANT]
            for slot in slots:
                turns = self.turns_left
                # A Main's slots fill in order, so only its next one is raced for.
                if goal.species or slot == slots[0]:
                    turns = self._turns_until_taken(index, goal, slot, rivals)
                best = max(best, self._slot(index, goal, slot, counts[index], in_hand, turns))
            worths.append(best)
        return fsum(sorted(worths, reverse=True)[: len(self.me.markers)])

    def _slot(
        self, index: int, goal: Goal, slot: int, have: int, in_hand: float, turns: float
    ) -> float:
        """Value a slot by the chance of qualifying for it within so many turns."""
        weights = self.weights
        need, points = goal.slots[slot]
        lacking = max(0, need - have)
        gap = lacking - weights.hand_icons * min(lacking, in_hand)
        gap *= _STEP_DIFFICULTY.get(goal.key, 1.0)
        in_time = min(1.0, turns / (1.5 + weights.gap_turns * gap))
        distance = 1 + gap * (weights.gap + weights.gap_squared * gap)
        chance = weights.claim_chance * in_time * in_time / distance
        tingent = self._tingent
        denied = tingent.points_denied(index, slot) if tingent else weights.denial * points
        return (points + denied + weights.claim_bonus) * chance
