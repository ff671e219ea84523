"""Attracting an Animal to a perfect Habitat, and fertilizing around it."""

from functools import partial

from engine.games.hutan.components import ANIMALS, COLOURS
from engine.games.hutan.grid import BESIDE, NAMES, Space, diagonal
from engine.games.hutan.state import Modification
from engine.games.hutan.turn import options, refusals
from engine.games.hutan.turn.context import TurnContext
from engine.games.hutan.turn.planting import plant_any_colour
from engine.kit.masks import Mask, single_bits
from engine.kit.options import DONE
from engine.turn import Option, Prompt, Steps


def attract_animals(turn: TurnContext) -> Steps[None]:
    """Offer an Animal in place of each new Tree that completed a perfect Habitat."""
    homes: dict[Space, int] = {}  # Where an Animal could go, and its colour.
    while homes := _with_an_animal_available(turn, homes | _new_homes(turn)):
        turn.new_trees = 0
        offer = [
            options.animal_option(colour, space, only_choice=len(homes) == 1)
            for space, colour in homes.items()
        ]
        chosen = yield Prompt(
            options.ASK_ANIMAL,
            "A perfect Habitat! Attract an Animal?",
            [*offer, options.NO_ANIMAL],
            explain=partial(refusals.why_not_animal, sum(homes.keys())),
            settled=False,
        )
        if chosen is options.NO_ANIMAL:
            return
        home, colour = chosen.value, homes[chosen.value]
        turn.change_forest(turn.forest.with_animal(home), at=home)
        turn.state.supply[colour] -= 1
        turn.story.say(f"Attracted the {ANIMALS[colour]} to {NAMES[home]}!")
        if turn.rules.fertilizing:
            yield from _fertilize(turn, home)
        if turn.rules.modification is not Modification.MANY_ANIMALS:
            return
        occupied = turn.rules.layout.area_of[home]
        homes = {space: colour for space, colour in homes.items() if not space & occupied}


def _new_homes(turn: TurnContext) -> dict[Space, int]:
    """Return the new Trees that stand in a perfect Habitat, each with its colour."""
    homes = {}
    for space in single_bits(turn.new_trees):
        area = turn.rules.layout.area_of[space]
        colour = turn.forest.colour_at(area)
        if colour is not None and turn.forest.trees & area == area:
            homes[space] = colour
    return homes


def _with_an_animal_available(turn: TurnContext, homes: dict[Space, int]) -> dict[Space, int]:
    """Drop the homes whose Animal cannot come, saying why."""
    unique = turn.rules.modification is Modification.UNIQUE_ANIMALS
    available = set()
    for colour in sorted(set(homes.values())):
        if unique and turn.forest.colours[colour] & turn.forest.animals:
            turn.story.say(f"No second {ANIMALS[colour]} may come to the perfect Habitat.")
        elif not turn.state.supply[colour]:
            turn.story.say(f"No {ANIMALS[colour]} is left for the perfect Habitat.")
        else:
            available.add(colour)
    return {space: colour for space, colour in homes.items() if colour in available}


def _fertilize(turn: TurnContext, home: Space) -> Steps[None]:
    legal = turn.legal_spaces()
    if turn.rules.modification is Modification.FERTILIZE_ANYWHERE:
        legal.waive_one_forest()
        if legal.colours_with_room():
            yield from plant_any_colour(turn, legal, fertilizing=True)
        return
    diagonally = turn.rules.modification is Modification.FERTILIZE_DIAGONALS
    near = diagonal(home) if diagonally else BESIDE[home]
    left = near & legal.land & ~turn.forest.covered
    phrases = []
    while True:
        chosen = yield Prompt(
            options.ASK_FERTILIZE,
            f"Fertilize around {NAMES[home]}: one Flower of any colour on each space you like",
            [*_fertilize_options(turn, left), DONE],
            explain=partial(refusals.why_not_fertilize, legal, home, near, left),
        )
        if chosen is DONE:
            break
        colour, space = chosen.value
        phrases.append(turn.put_flower(colour, space))
        left &= ~space
    if phrases:
        turn.story.say(f"Fertilized {', '.join(phrases)}.")


def _fertilize_options(turn: TurnContext, spaces: Mask) -> list[Option]:
    """Offer every colour on each empty space, and then a Tree on each Flower."""
    new_flowers = [
        options.fertilize_option(colour, space, grows_tree=False)
        for space in single_bits(spaces & ~turn.forest.flowers)
        for colour in range(len(COLOURS))
    ]
    new_trees = [
        options.fertilize_option(colour, space, grows_tree=True)
        for colour, flowers in enumerate(turn.forest.colours)
        for space in single_bits(spaces & flowers)
    ]
    return new_flowers + new_trees
