"""The wording of each prompt: why it is asked, and what each answer gives."""

from msgspec.structs import replace

from engine.games.hutan.components import ANIMAL_POINTS, PANGOLIN, TREE_POINTS, WILD
from engine.games.hutan.ecosystems import ECOSYSTEMS
from engine.games.hutan.grid import PLACES, SIZE
from engine.games.hutan.state import Modification, Rules, State
from engine.games.hutan.text.describe import special_rules
from engine.games.hutan.turn import options
from engine.kit.options import DONE
from engine.question import Choice, Group, Question, choice_of
from engine.turn import Option, Prompt

# About as many spaces as a panel has buttons for. The rest go in a menu.
_MOST_BUTTONS = 24
# For this many of a player's turns, the panel repeats how Areas score.
_LEARNING_TURNS = 4
_END_TURN = Choice((DONE.token,), "End turn", ends_turn=True)
_PANGOLIN_GIVES = {
    Modification.PANGOLIN_REMOVES: "You may remove one of your uncovered Flowers",
    Modification.PANGOLIN_MOVES: "You may move one of your uncovered Flowers",
}


def question(state: State, seat: int, prompt: Prompt) -> Question:
    """Word a prompt, and arrange its controls."""
    ask = {
        options.ASK_CARD: _card,
        options.ASK_COLOUR: _colour,
        options.ASK_SPACE: _space,
        options.ASK_LIFT: _lift,
        options.ASK_ANIMAL: _animal,
        options.ASK_FERTILIZE: _fertilize,
    }[prompt.kind]
    return ask(state, seat, prompt)


def _goals(rules: Rules) -> list[str]:
    """List what is special about this game, and its Ecosystem cards."""
    cards = [f"#{n} {ECOSYSTEMS[n].name}: {ECOSYSTEMS[n].text}" for n in rules.ecosystems]
    heading = ["Extra points in this game:"] if cards else []
    return [*(f"{rule}." for rule in special_rules(rules)), *heading, *cards]


def _card(state: State, seat: int, prompt: Prompt) -> Question:
    choices = [
        replace(choice_of(option), detail=_card_detail(state, option), public=True)
        for option in prompt.options
    ]
    if prompt.options[0].token.startswith(options.DISCARD_PREFIX):
        note = "A card's Flowers must all fit, side by side. A discard plants nothing."
    else:
        note = "You plant all of its Flowers, side by side."
        if set(state.market) - {option.token for option in prompt.options}:
            note += " Cards that don't fit your forest are left out."
    groups = [
        Group([choice for choice in choices if not choice.detail]),
        Group([choice for choice in choices if choice.detail]),
    ]
    groups = [group for group in groups if group.choices]
    return Question(prompt.question, groups, [note, *_goals(state.rules)], "Flower cards")


def _card_detail(state: State, option: Option) -> str:
    if option.token == PANGOLIN:
        gift = _PANGOLIN_GIVES.get(state.rules.modification, "One Flower of any colour")
        benefit = "win any tie" if state.round == state.rules.rounds else "start the next round"
        return f"{gift}, and you {benefit}."
    return "One Flower of any colour." if option.token == WILD else ""


def _colour(state: State, seat: int, prompt: Prompt) -> Question:
    colours = Group([choice_of(option) for option in prompt.options if option is not DONE])
    note = "Next you choose its space. On a Flower of the same colour, it grows a Tree."
    if DONE in prompt.options:
        notes = ["Your new Animal brings one more Flower, if you wish.", note]
        return Question(prompt.question, [colours, Group([_END_TURN])], notes, "Fertilize")
    return Question(prompt.question, [colours], [note, *_goals(state.rules)], "Flower Match")


def _space(state: State, seat: int, prompt: Prompt) -> Question:
    notes = []
    if later := prompt.focus[1:]:
        notes.append(f"Still to plant, side by side with it: {', then '.join(later)}.")
    if any(option.value & state.forests[seat].flowers for option in prompt.options):
        notes.append(f"🌳 grows a Tree on the Flower there: {TREE_POINTS} points.")
    if not state.marks[seat]:  # Said once a turn, before its first Flower.
        if state.turns[seat] <= _LEARNING_TURNS:
            notes.append(_area_rule(state.rules))
        notes += _goals(state.rules)
    return Question(prompt.question, _in_rows(prompt), notes, "Planting")


def _area_rule(rules: Rules) -> str:
    rule = "Fill an Area (an island) with one colour to score its number."
    if rules.penalty:
        rule += " Once started, it costs points until it is full, and for good if colours mix."
    return rule


def _in_rows(prompt: Prompt) -> list[Group]:
    """Lay the spaces out as the forest's rows. If they are too many, the last rows share a menu."""
    rows: dict[int, list[Choice]] = {}
    for option in prompt.options:
        if option is not DONE:
            rows.setdefault(PLACES[option.value][0] + 1, []).append(choice_of(option))
    in_menu: list[Choice] = []
    room, title = _MOST_BUTTONS, ""
    while sum(map(len, rows.values())) > room:
        number, row = rows.popitem()
        in_menu, room = row + in_menu, _MOST_BUTTONS - 2
        title = f"Row {SIZE}" if number == SIZE else f"Rows {number} to {SIZE}"
    groups = [Group(row) for row in rows.values()]
    return [*groups, Group(in_menu, title, rare=True)] if in_menu else groups


def _lift(state: State, seat: int, prompt: Prompt) -> Question:
    modification = state.rules.modification
    note = "In this game, the Pangolin does this instead of giving a Flower."
    if modification is Modification.PANGOLIN_MOVES:
        note += " Next you choose where it goes."
    groups = [*_in_rows(prompt), Group([_END_TURN])]
    return Question(prompt.question, groups, [note], f"Modification {modification.value}")


def _animal(state: State, seat: int, prompt: Prompt) -> Question:
    rules = state.rules
    homes = [
        replace(choice_of(option), detail=_animal_detail(rules, option))
        for option in prompt.options
        if option is not options.NO_ANIMAL
    ]
    decline = Choice((options.NO_ANIMAL.token,), options.NO_ANIMAL.label)
    notes = ["An Area of one colour now has a Tree on every space. This is its only chance."]
    if rules.fertilizing:
        notes.append("An Animal also fertilizes: you may then plant extra Flowers.")
    return Question(prompt.question, [Group(homes), Group([decline])], notes, "Animal")


def _animal_detail(rules: Rules, option: Option) -> str:
    points = ANIMAL_POINTS[rules.layout.area_of[option.value].bit_count()]
    return f"Scores {points} points, in place of that Tree's {TREE_POINTS}."


def _fertilize(state: State, seat: int, prompt: Prompt) -> Question:
    by_space: dict[int, list[Choice]] = {}
    for option in prompt.options:
        if option is not DONE:
            _, space = option.value
            by_space.setdefault(space, []).append(choice_of(option))
    groups = [Group(by_space[space]) for space in sorted(by_space)]
    notes = ["Your new Animal brings these Flowers. You may stop at any time."]
    if any(space & state.forests[seat].flowers for space in by_space):
        notes.append(f"🌳 grows a Tree on the Flower there: {TREE_POINTS} points.")
    if state.rules.penalty:
        notes.append("A Flower that starts an Area, or mixes its colours, can cost points.")
    # Here fertilizing can attract another Animal, so stopping may not end the turn.
    may_go_on = state.rules.modification is Modification.MANY_ANIMALS
    stop = choice_of(DONE) if may_go_on else _END_TURN
    return Question(prompt.question, [*groups, Group([stop])], notes, "Fertilize")
