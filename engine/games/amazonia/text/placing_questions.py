"""The questions about where a Life or a tile goes."""

from msgspec.structs import replace

from engine.games.amazonia.cards import card_text
from engine.games.amazonia.cards.card_text import BONUS_TEXT, title
from engine.games.amazonia.components.hexes import ROTATIONS, Cell
from engine.games.amazonia.components.pieces import TERRAINS, UNIQUES
from engine.games.amazonia.jungle.land import Land
from engine.games.amazonia.turn.context import TurnContext
from engine.games.amazonia.turn.tiles import contacts, matching_edges
from engine.question import Choice, Group, Question, choice_of
from engine.turn import Option, Prompt

_SUGGESTED = 5
_WHY_MATCH = "Hexes of one terrain that touch form a habitat, and many cards reward large ones."


def hex_question(turn: TurnContext, prompt: Prompt) -> Question:
    """Ask for a Life's hex. The best come first."""
    kind, values, land = prompt.focus[0], turn.rules.values, turn.player.jungle.land
    notes = ["Each hex shows the points that it adds now, and any bonus that you gain there."]
    if kind in turn.rules.cards:
        notes.append(f"Scores: {card_text.animal_text(values, turn.rules.cards[kind])}.")
    if len(turn.card_set.terrain_rules[kind].hexes) > 1 and len(prompt.focus) == 1:
        notes.append("It lies across two hexes: choose either one first.")
    # A label names its hex's bonus only if this placement would gain it.
    on_offer = {land.bonuses[each.value]: each.label for each in prompt.options}
    notes += [
        f"{title(bonus)}: {BONUS_TEXT[bonus]}."
        for bonus, label in on_offer.items()
        if bonus and title(bonus) in label
    ]
    choices = [replace(choice_of(option), detail="") for option in prompt.options]
    groups = [Group(choices[: 2 * _SUGGESTED]), Group(choices[2 * _SUGGESTED :], "Other hexes")]
    topic = "Unique Animal" if kind in UNIQUES else title(kind)
    return Question(prompt.question, [each for each in groups if each.choices], notes, topic)


def spot_question(turn: TurnContext, prompt: Prompt) -> Question:
    """Ask for a tile's spot. The best fits come with their rotation, which saves a tap."""
    land, tile = turn.player.jungle.land, prompt.focus[0]
    spots = [option for option in prompt.options if option.value]
    fits = sorted((_best_fit(land, tile, spot) for spot in spots), key=lambda fit: fit[0])
    return Question(
        "Where does the tile go?",
        [
            Group([choice for _, choice in fits[:_SUGGESTED]], "Best fits, already turned"),
            Group([_bare_spot(each) for each in prompt.options], "Or pick a spot, then turn it"),
        ],
        ["Each number in the picture is a spot for the tile's centre.", _WHY_MATCH],
        topic="Terrain tile",
    )


def _best_fit(land: Land, tile: str, spot: Option) -> tuple[int, Choice]:
    """Turn a tile to match most edges. Return a rank, lowest for the best fit, and the choice."""
    edges = contacts(land, spot.value)
    matching = [matching_edges(land, tile, edges, turns) for turns in ROTATIONS]
    most = max(matching)
    tokens = (spot.token, f"r{matching.index(most) + 1}")
    return -most - len(edges), Choice(tokens, f"{spot.label} · {most} of {len(edges)} edges match")


def _bare_spot(option: Option) -> Choice:
    return Choice((option.token,), option.token if option.value else option.label)


def rotation_question(turn: TurnContext, prompt: Prompt) -> Question:
    choices = [Choice((each.token,), f"{each.label} · {each.detail}") for each in prompt.options]
    text = "Which way round does the tile lie?"
    return Question(text, [Group(choices)], [_WHY_MATCH], topic="Terrain tile")


def special_spot_question(turn: TurnContext, prompt: Prompt) -> Question:
    """Ask where a Special tile goes. The places that make the largest habitat come first."""
    land, terrain = turn.player.jungle.land, prompt.focus[0]
    name = TERRAINS[terrain].title()
    size = {o.token: _habitat_size(land, terrain, o.value) for o in prompt.options if o.value}

    def choice(option: Option) -> Choice:
        if not option.value:
            return choice_of(option)
        index = land.masks.index_at.get(option.value)
        bonus = "" if index is None else land.bonuses[index]
        loss = f", loses {title(bonus)}" if bonus else ""
        return Choice((option.token,), f"{option.label} · {name} of {size[option.token]}{loss}")

    def rank(option: Option) -> tuple[int, int]:
        touching = land.masks.beside(option.value).bit_count() if option.value else 0
        return -size.get(option.token, 0), -touching

    ranked = sorted(prompt.options, key=rank)
    covers = [choice(each) for each in ranked if each.value in land.masks.index_at]
    spots = [choice(each) for each in ranked if each.value not in land.masks.index_at]
    groups = [
        Group(spots[:_SUGGESTED], "Add a hex on a numbered spot"),
        Group(covers[:_SUGGESTED], "Or change an empty hex"),
        Group(spots[_SUGGESTED:], "Other spots…", rare=True),
        Group(covers[_SUGGESTED:], "Other empty hexes…", rare=True),
    ]
    notes = [f"Each choice shows how many hexes its {name} would then have."]
    groups = [each for each in groups if each.choices]
    return Question(prompt.question, groups, notes, topic="Special tile")


def _habitat_size(land: Land, terrain: str, cell: Cell) -> int:
    masks = land.masks
    return masks.habitats_of(masks.beside(cell) & masks.terrain[terrain]).bit_count() + 1
