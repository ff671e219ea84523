"""How computer players value a position: the score so far, and a guess at what is to come."""

import msgspec

from engine.games.wondrous import scoring
from engine.games.wondrous.cards.amounts import end_score
from engine.games.wondrous.cards.captains import CAPTAINS
from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.components.achievements import Goal
from engine.games.wondrous.components.constants import (
    BEAST_EGGS,
    END,
    ENERGY,
    INSTANT,
    VACANT,
    Event,
)
from engine.games.wondrous.context import Card, Catalogue, Effect
from engine.games.wondrous.scoring import beast_score, claimed_points, tingent_score
from engine.games.wondrous.state import Player, State, Tingent
from engine.games.wondrous.turn.goals import progress
from engine.games.wondrous.turn.tingent import icons_towards, steps_to_claims, track_of


class Weights(msgspec.Struct, frozen=True):
    """In VP, unless they are shares or turns. Fitted by self-play."""

    game_turns: float = 29.0
    trophy_turns: float = 1.2
    fade_turns: float = 3.8
    lead: float = 0.43
    action: float = 3.6
    resource: float = 1.1
    glut: float = 0.34
    net: float = 2.5
    egg: float = 0.39
    track: float = 0.4
    crew: float = 0.57
    captain: float = 0.22
    captain_home: float = 0.43
    recharge: float = 0.12
    trigger: float = 0.62
    energy: float = 1.1
    growth: float = 0.2
    card: float = 0.17
    in_hand: float = 0.62
    hand_floor: float = 0.85
    price: float = 1.6
    lacking: float = 0.45
    icon: float = 1.0
    ready: float = 0.36
    claim_bonus: float = 4.2
    gap: float = 0.27
    gap_squared: float = 0.06
    gap_turns: float = 2.1
    hand_icons: float = 0.42
    denial: float = 0.25
    threat: float = 0.22
    solo_turns: float = 15.0
    reach: float = 0.29
    beast: float = 2.2
    beast_gap: float = 0.31
    beast_eggs: float = 0.21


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
_TURNS_PER_TINGENT_STEP = 1.35
_HAND_SHARES = (1.0, 1.0, 0.75, 0.55, 0.4, 0.2, 0.1)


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
        by_trophies = state.trophies_before * weights.trophy_turns / max(2, players)
        length = weights.solo_turns if state.tingent else weights.game_turns
        by_turns = length - state.turns / players
        self.turns_left = max(by_trophies, min(by_turns, 2.5 * by_trophies))
        """Own turns still to come."""
        self.usable_share = min(1.0, self.turns_left / weights.fade_turns)

    def total(self) -> float:
        """Return the seat's worth in VP."""
        state, weights = self.state, self.weights
        score = scoring.score(state, self.seat).total
        worth = score + weights.denial * claimed_points(state, self.seat)
        worth += weights.action if state.to_act else 0.0
        if not self.turns_left:
            return worth
        if not state.trophies:
            worth += weights.lead * max(-15, min(15, score - self._best_rival()))
        holdings = self._supplies() + self._hand() + self._beast()
        return worth + self.usable_share * holdings + self._lasting_abilities() + self._goals()

    def _best_rival(self) -> int:
        state = self.state
        if state.tingent:
            return tingent_score(state).total
        others = (seat for seat in range(len(state.players)) if seat != self.seat)
        return max(scoring.score(state, seat).total for seat in others) + 6

    def _supplies(self) -> float:
        me, weights = self.me, self.weights
        worth = (
            weights.net * me.nets
            + weights.egg * sum(me.unhatched)
            + weights.crew * (3 - len(me.spots))
        )
        for count in me.stock:
            worth += weights.resource * count - (weights.glut * (count - 3) if count > 3 else 0.0)
        terrain = self.state.terrain
        for spot in me.spots:
            if any(
                terrain.habitats[n].special in _VALUABLE_SPECIALS
                for n in terrain.near[spot].specials
            ):
                worth += weights.reach * (1 + me.nets)
                break
        if me.points < 50:
            worth += weights.track * (me.points % 5)
        if me.captain and not me.captain_at:
            worth += weights.captain_home * (CAPTAINS[me.captain].worth if me.unlocked else 0.3)
        return worth + 0.8 * me.captain_energy - 0.25 * ((sum(me.stock) + me.nets) // 4 * 4)

    def _lasting(self, effect: Effect, event: Event | None) -> float:
        rate = self.weights.trigger * _EVENTS_PER_TURN[event] if event else self.weights.recharge
        return effect.worth * rate * self.turns_left

    def _energy(self, card: Card) -> float:
        return self.weights.energy * (card.ability.effect.worth if card.ability.effect else 3.0)

    def _lasting_abilities(self) -> float:
        me, weights, tally = self.me, self.weights, self.catalogue.tally(self.me.reserve)
        worth = weights.growth * self.turns_left * len(
            tally.ends
        ) + weights.card * self.usable_share * len(me.reserve)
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
                + weights.growth * self.turns_left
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
                weights.hand_floor
                + weights.in_hand * max(0.0, gain) / (1 + weights.lacking * lacking)
            )
        return worth

    def _beast(self) -> float:
        me, weights = self.me, self.weights
        early = min(1.0, self.turns_left / 14)
        if not me.beast:
            eggs = min(BEAST_EGGS, sum(me.unhatched)) if self.state.beasts else 0
            return weights.beast_eggs * eggs * early
        beast = self.catalogue.beasts[me.beast]
        power = beast.power
        if me.awake:
            if power.spend:
                return weights.energy * me.beast_energy * power.spend.worth
            return (
                weights.beast
                * early
                * (power.worth - (power.on_waking.worth if power.on_waking else 0))
            )
        in_hand = self.catalogue.tally(me.hand).icons
        gap = beast.steps - me.beast_steps
        gap_left = gap - weights.hand_icons * min(gap, sum(in_hand[one] for one in beast.species))
        prize = weights.beast * early * power.worth + beast_score(self.catalogue, me) + gap + 3
        return (
            prize
            * min(1.0, self.turns_left / (3 * gap_left))
            / (1.1 + weights.beast_gap * gap_left)
        )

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

    def _turns_before_tingent(self, tingent: Tingent, index: int, goal: Goal, slot: int) -> float:
        track, _ = track_of(self.state)
        steps = steps_to_claims(track, tingent.step, tingent.targets).get(index)
        if steps is None:
            return self.turns_left
        if goal.species:
            lowest = len(goal.slots) - 1
            upper = (
                icons_towards(self.catalogue, tingent, goal) + steps // 4 > goal.slots[lowest].need
            )
            if upper == (slot == lowest):
                return self.turns_left
        return min(self.turns_left, 1 + _TURNS_PER_TINGENT_STEP * steps)

    def _turns_until_taken(
        self, index: int, goal: Goal, slot: int, rivals: list[list[int]]
    ) -> float:
        """Guess how many turns there are before someone else takes a slot."""
        if self.state.tingent:
            return self._turns_before_tingent(self.state.tingent, index, goal, slot)
        need, claims = goal.slots[slot].need, self.state.claims[index]
        gaps = [need - row[index] for seat, row in enumerate(rivals) if row and seat not in claims]
        return min(
            self.turns_left, 1 + (1 + max(0, min(gaps, default=99))) / self.weights.threat / 2
        )

    def _goals(self) -> float:
        state, weights, catalogue = self.state, self.weights, self.catalogue
        goals, worths = state.achievements, []
        counts = progress(catalogue, goals, self.me)
        rivals = [
            [] if other is self.me else progress(catalogue, goals, other) for other in state.players
        ]
        for index, (goal, claims) in enumerate(zip(goals, state.claims, strict=True)):
            if self.seat in claims or VACANT not in claims:
                continue
            best, helping, have = 0.0, self._helpful_cards(goal), counts[index]
            slots = [slot for slot, owner in enumerate(claims) if owner == VACANT]
            for slot in slots:
                need, points = goal.slots[slot]
                short = need - have if need > have else 0
                gap = (short - weights.hand_icons * min(short, helping)) * _STEP_DIFFICULTY.get(
                    goal.key, 1.0
                )
                contested = goal.species or slot == slots[0]
                time = (
                    self._turns_until_taken(index, goal, slot, rivals)
                    if contested
                    else self.turns_left
                )
                in_time = min(1.0, time / (1.5 + weights.gap_turns * gap))
                chance = (
                    weights.ready
                    * in_time
                    * in_time
                    / (1 + gap * (weights.gap + weights.gap_squared * gap))
                )
                best = max(best, (points * (1 + weights.denial) + weights.claim_bonus) * chance)
            worths.append(best)
        return sum(sorted(worths, reverse=True)[: len(self.me.markers)])
