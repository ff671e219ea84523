"""A turn: take a card, plant it, attract an Animal, fertilize, and pass the move on."""

from functools import partial

from engine.games.hutan.components import ANIMALS, COLOURS, FLOWERS, PANGOLIN, WILD, card_name
from engine.games.hutan.grid import BESIDE, EVERYWHERE, NAMES, Space, diagonal
from engine.games.hutan.state import Modification, State
from engine.games.hutan.turn import options, refusals
from engine.games.hutan.turn.planting import Ground
from engine.kit.masks import Mask, single_bits
from engine.turn import Option, Prompt, Reveal, Steps, Story, who

_NEXT_MARKET = Reveal("The next market is turned up", closing=True)


class Turn:
    """One seat's turn. Each step changes the state at once, so that the panel shows it."""

    __slots__ = ("grown", "rules", "seat", "state", "story")

    def __init__(self, state: State, seat: int, story: Story) -> None:
        self.state, self.seat, self.story, self.rules = state, seat, story, state.rules
        self.grown = 0
        """Trees whose Areas have not yet been looked at for a perfect Habitat."""

    def play(self) -> Steps[None]:
        state, seat = self.state, self.seat
        state.marks[seat], state.last_mover = 0, seat
        ground = Ground(state.forests[seat], self.rules)
        choice = yield self._card_prompt(ground)
        state.turns[seat] += 1
        card = choice.value
        if card == PANGOLIN:
            yield from self._take_pangolin(ground)
        else:
            index = state.market.index(card)
            state.market = state.market[:index] + state.market[index + 1 :]
            state.discards += (card,)
            if choice is options.DISCARD[card]:
                self.story.say(f"{who(seat)} had no room, and discarded {card_name(card)}.")
            else:
                self.story.say(f"{who(seat)} took {choice.label}.")
                if card == WILD:
                    yield from self._plant_any(ground)
                else:
                    yield from self._plant(ground, FLOWERS[card])
        if self.grown:
            yield from self._attract_animals()
        if self._pass_move():
            yield _NEXT_MARKET
            state.round += 1
            state.deal_market()

    def _card_prompt(self, ground: Ground) -> Prompt:
        state = self.state
        cards = dict.fromkeys(state.market)
        offer = [
            options.TAKE[card]
            for card in cards
            if (ground.fits(FLOWERS[card]) if card != WILD else any(ground.open_in_reach()))
        ]
        question = "Take a card"
        if cards and not offer:
            offer = [options.DISCARD[card] for card in cards]
            question = "No card fits your forest. Discard one"
        if state.pangolin_in_market:
            offer.append(options.TAKE[PANGOLIN])
            question = f"{question}, or take the Pangolin" if cards else "Take the Pangolin"
        return Prompt("card", question, offer, partial(refusals.card, state, offer), False)

    def _take_pangolin(self, ground: Ground) -> Steps[None]:
        self.state.pangolin = self.seat
        last = self.state.round == self.rules.rounds
        perk = "wins any tie" if last else "starts the next round"
        self.story.say(f"{who(self.seat)} took the Pangolin, and {perk}.")
        if self.rules.modification is Modification.PANGOLIN_REMOVES:
            yield from self._lift_flower("Remove", self._uncovered())
        elif self.rules.modification is Modification.PANGOLIN_MOVES:
            yield from self._move_flower()
        else:
            yield from self._plant_any(ground)

    def _plant_any(self, ground: Ground, optional: bool = False) -> Steps[None]:
        offer = [options.COLOUR[c] for c, spaces in enumerate(ground.open_in_reach()) if spaces]
        if not offer:
            self.story.say("There was no room for its Flower.")
            return
        question = "Choose your Flower's colour"
        if optional:
            offer.append(options.DONE)
            question = "Fertilize one space, anywhere: choose a colour"
        colour = (yield Prompt("colour", question, offer, refusals.colour, False)).value
        if colour is not None:
            yield from self._plant(ground, (colour,), "Fertilized" if optional else "Planted")

    def _plant(
        self, ground: Ground, flowers: tuple[int, ...], verb: str = "Planted"
    ) -> Steps[None]:
        placed: tuple[int, ...] = ()
        told = []
        for colour in flowers:
            spaces = ground.spaces(flowers, placed)
            trees = spaces & ground.forest.colours[colour]
            count = f" ({len(placed) + 1} of {len(flowers)})" if len(flowers) > 1 else ""
            choice = yield Prompt(
                "space",
                f"Plant the {COLOURS[colour]} Flower{count}",
                options.space_options(spaces, trees),
                partial(refusals.space, ground, flowers, placed),
                False,
                options.IN_HAND[flowers[len(placed) :]],
            )
            placed += (choice.value,)
            told.append(self._put(colour, choice.value))
        self.story.say(f"{verb} {', '.join(told)}.")

    def _put(self, colour: int, space: Space) -> str:
        """Place one Flower, and return the words for it."""
        state, seat = self.state, self.seat
        forest = state.forests[seat] = state.forests[seat].with_flower(colour, space)
        state.marks[seat] |= space
        if forest.trees & space:
            self.grown |= space
            return f"{COLOURS[colour]} on {NAMES[space]} (a Tree)"
        return f"{COLOURS[colour]} on {NAMES[space]}"

    def _uncovered(self) -> int:
        forest = self.state.forests[self.seat]
        return forest.flowers ^ forest.covered

    def _lift_flower(self, verb: str, spaces: Mask) -> Steps[tuple[int, int] | None]:
        state, seat = self.state, self.seat
        forest = state.forests[seat]
        choice = yield Prompt(
            "lift",
            f"{verb} one uncovered Flower, if you wish",
            [*options.space_options(spaces, 0), options.DONE],
            partial(refusals.lift, forest),
            False,
        )
        if (space := choice.value) is None:
            return None
        colour = forest.colour_at(space)
        assert colour is not None
        state.forests[seat] = forest.without_flower(space)
        state.marks[seat] |= space
        self.story.say(f"{verb}d the {COLOURS[colour]} Flower from {NAMES[space]}.")
        return colour, space

    def _ground_without(self, space: Space) -> Ground:
        ground = Ground(self.state.forests[self.seat].without_flower(space), self.rules)
        ground.close(space)
        return ground

    def _move_flower(self) -> Steps[None]:
        movable = sum(
            space
            for colour, flowers in enumerate(self.state.forests[self.seat].colours)
            for space in single_bits(flowers & self._uncovered())
            if self._ground_without(space).fits((colour,))
        )
        if lifted := (yield from self._lift_flower("Move", movable)):
            yield from self._plant(self._ground_without(lifted[1]), lifted[:1])

    def _attract_animals(self) -> Steps[None]:
        state, seat, area_of = self.state, self.seat, self.rules.layout.area_of
        homes: dict[int, int] = {}
        while True:
            forest = state.forests[seat]
            for space in single_bits(self.grown):
                area = area_of[space]
                if forest.trees & area == area and (colour := forest.colour_at(area)) is not None:
                    homes[space] = colour
            self.grown = 0
            if not (homes := self._with_animals_to_spare(homes)):
                return
            offer = [options.animal_option(c, space, len(homes) == 1) for space, c in homes.items()]
            question = "A perfect Habitat! Attract an Animal?"
            explain = partial(refusals.animal, sum(homes))
            choice = yield Prompt("animal", question, [*offer, options.NO_ANIMAL], explain, False)
            if (home := choice.value) is None:
                return
            state.forests[seat] = forest.with_animal(home)
            state.supply[homes[home]] -= 1
            self.story.say(f"Attracted the {ANIMALS[homes[home]]} to {NAMES[home]}!")
            if self.rules.fertilizing:
                yield from self._fertilize(home)
            if self.rules.modification is not Modification.MANY_ANIMALS:
                return
            homes = {space: c for space, c in homes.items() if not space & area_of[home]}

    def _with_animals_to_spare(self, homes: dict[int, int]) -> dict[int, int]:
        """Drop the Habitats whose Animal cannot come, saying why."""
        forest = self.state.forests[self.seat]
        unique = self.rules.modification is Modification.UNIQUE_ANIMALS
        for colour in sorted(set(homes.values())):
            if unique and forest.colours[colour] & forest.animals:
                self.story.say(f"No second {ANIMALS[colour]} may come to the perfect Habitat.")
            elif not self.state.supply[colour]:
                self.story.say(f"No {ANIMALS[colour]} is left for the perfect Habitat.")
            else:
                continue
            homes = {space: other for space, other in homes.items() if other != colour}
        return homes

    def _fertilize(self, home: Space) -> Steps[None]:
        ground = Ground(self.state.forests[self.seat], self.rules)
        if self.rules.modification is Modification.FERTILIZE_ANYWHERE:
            ground.reach = EVERYWHERE
            if any(ground.open):
                yield from self._plant_any(ground, optional=True)
            return
        slanted = self.rules.modification is Modification.FERTILIZE_DIAGONALS
        near = diagonal(home) if slanted else BESIDE[home]
        left, forest = near & ground.land & ~ground.forest.covered, ground.forest
        told: list[str] = []
        while True:
            # Empty spaces come first, so that each one's five colours fill a row of buttons.
            offer: list[Option] = []
            for space in single_bits(left & ~forest.flowers):
                offer += options.FERTILIZE[space]
            for colour, flowers in enumerate(forest.colours):
                offer += [
                    options.FERTILIZE_TREE[space][colour] for space in single_bits(left & flowers)
                ]
            choice = yield Prompt(
                "fertilize",
                f"Fertilize around {NAMES[home]}: one Flower of any colour on each space you like",
                [*offer, options.DONE],
                partial(refusals.fertilize, ground, home, near, left),
            )
            if choice.value is None:
                break
            colour, space = choice.value
            told.append(self._put(colour, space))
            left ^= space
        if told:
            self.story.say(f"Fertilized {', '.join(told)}.")

    def _pass_move(self) -> bool:
        """Make the next seat due, and return whether a new round needs its market."""
        state, rules = self.state, self.rules
        if rules.players == 1:
            state.discards, state.market = state.discards + state.market, ()
        elif sum(state.turns) % (rules.players * rules.turns_a_round) == 1:
            # The round's first turn sends the Pangolin to the market.
            state.pangolin = None
        if state.market or state.pangolin_in_market:
            state.mover = (self.seat + 1) % rules.players
            return False
        over = state.round == rules.rounds
        state.mover = None if over else state.pangolin or 0
        return not over
