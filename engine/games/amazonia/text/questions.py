"""The wording of each prompt: why it is asked, and what each answer gives."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.games.amazonia.cards import card_text
from engine.games.amazonia.cards.card_text import BONUS_TEXT
from engine.games.amazonia.components.pieces import RESOURCE
from engine.games.amazonia.state import State
from engine.games.amazonia.text import buying_questions, ending_questions, placing_questions
from engine.games.amazonia.text.symbols import holdings_text, token_emoji
from engine.games.amazonia.turn.context import TurnContext
from engine.games.amazonia.turn.opening import brings_seed
from engine.kit.options import SKIP
from engine.question import Choice, Group, Question, choice_of
from engine.turn import Option, Prompt, Story


class Wording(NamedTuple):
    """How to ask a prompt whose options are simply listed."""

    topic: str
    note: str
    text: str = ""
    """Empty if the prompt's own question serves."""


_WHY_COMPOST = "It is gone for good, so you will draw your better tokens more often."
_USE_OR_LOSE = "A bonus that you skip is lost."
_WORDINGS = {
    "unique": Wording(
        "Unique Animal",
        "It is yours alone, and free to place once your jungle has the right place for it.",
    ),
    "draft": Wording("Nature cards", "This scenario starts you with cards. The others are lost."),
    "between": Wording("Unique Animal", "It is free, and its power starts at once."),
    "count-out": Wording("Paying", "A Seed, or any two tokens, pays 1 of anything."),
    "bonus": Wording("Placement Bonus", _USE_OR_LOSE),
    "choose-bonus": Wording("Placement Bonus", _USE_OR_LOSE),
    "compost": Wording(
        "Compost",
        f"{_WHY_COMPOST} Tokens in your boat are already spent; those in play could still pay.",
        "Compost: remove a weak token?",
    ),
    "compost-bag": Wording(
        "Compost", _WHY_COMPOST, "Warty Leaf Beetle: remove a weak token from your bag?"
    ),
    "relocate": Wording(
        "Relocate",
        "You choose its new place next, and see what each would score.",
        "Relocate: move a plant or Base Animal?",
    ),
    "renew": Wording("Renew", "Up to two leave the market, and new ones are turned up."),
    "tile": Wording(
        "Terrain tile",
        "It adds 7 hexes to your jungle. You gain a bonus on it by placing a Life there.",
        "Which Terrain tile will you lay?",
    ),
    "special": Wording(
        "Special tile",
        "It is a single hex, which extends your jungle or changes an empty hex. You place it next.",
        "You gain a Special tile. Of which terrain?",
    ),
    "discard": Wording("Scenery cards", "The card that you choose is discarded, and scores 0."),
    "life": Wording("Insect cards", "Your Insect places it free. You choose the hex next."),
    "gain": Wording(
        "Bag and boat", "Your Insect puts it in your boat, to be drawn in a later turn."
    ),
    "fetch": Wording("Bag and boat", "Your Insect lets you spend it in this turn."),
    "toucan": Wording("Monkey Grasshopper", "Monkey Grasshopper gains its bonuses once more."),
    "redraw": Wording(
        "Praying Mantis", "Praying Mantis draws a new token for each one that you discard."
    ),
    "finish": Wording(
        "Lightning mode", "The game ends with a free Tree, Flower and Special tile, in any order."
    ),
}
_OWN_QUESTIONS = {
    "action": buying_questions.action_question,
    "pay": buying_questions.payment_question,
    "keep": ending_questions.keep_question,
    "place": placing_questions.hex_question,
    "place-second": placing_questions.hex_question,
    "move": placing_questions.hex_question,
    "move-second": placing_questions.hex_question,
    "spot": placing_questions.spot_question,
    "rotation": placing_questions.rotation_question,
    "special-spot": placing_questions.special_spot_question,
}


def question(state: State, seat: int, prompt: Prompt) -> Question:
    # A new context resets the state's record of the last turn, so it gets a copy.
    turn = TurnContext(state.copy(), seat, Story())
    if prompt.kind in _OWN_QUESTIONS:
        return _OWN_QUESTIONS[prompt.kind](turn, prompt)
    wording = _WORDINGS[prompt.kind]
    notes = [wording.note]
    if prompt.kind in ("fetch", "compost") and turn.player.play:
        notes.append(holdings_text(turn.player))
    answers = [_choice(turn, prompt.kind, each) for each in prompt.options if each is not SKIP]
    groups = [Group(answers)]
    if SKIP in prompt.options:
        groups.append(Group([choice_of(SKIP)]))
    return Question(wording.text or prompt.question, groups, notes, wording.topic)


def _choice(turn: TurnContext, kind: str, option: Option) -> Choice:
    """Give an option its emoji, and its full text: an option's own detail may be cut short."""
    choice = choice_of(option)
    if kind == "compost":
        return replace(choice, emoji=token_emoji(option.value.token))
    if option.token in RESOURCE:
        return replace(choice, emoji=token_emoji(option.token))
    return replace(choice, detail=_detail(turn, kind, option))


def _detail(turn: TurnContext, kind: str, option: Option) -> str:
    values, name = turn.rules.values, option.value
    match kind:
        case "unique":
            seed = " Starts you with a Seed." if values.uniques[name].seed else ""
            return f"{card_text.unique_text(values, name)}.{seed}"
        case "draft":
            seed = " Brings a Seed now." if brings_seed(values, name) else ""
            return f"{card_text.card_text(values, name)}.{seed}"
        case "discard":
            return f"{option.detail}. {card_text.scenery_text(values, name)}."
        case "bonus" if name in BONUS_TEXT:
            return BONUS_TEXT[name]
        case "life" if name in turn.rules.cards:
            return f"Scores: {card_text.animal_text(values, turn.rules.cards[name])}."
        case "renew" if name[0] != "tile":
            deck, place = name
            card = turn.state.decks[deck].pool[place]
            return f"{values.card_price(card)} Water. {card_text.card_text(values, card)}."
    return option.detail
