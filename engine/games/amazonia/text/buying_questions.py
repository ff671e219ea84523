"""The questions about what to buy, and how to pay for it."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.games.amazonia.cards import card_text
from engine.games.amazonia.cards.card_text import BONUS_TEXT, INSECT_TEXT, UNIQUE_TEXT, title
from engine.games.amazonia.components.pieces import RESOURCE, TRACKS, VALUE, Cost
from engine.games.amazonia.market.catalogue import Purchase
from engine.games.amazonia.market.payment import terms_for, total_cost
from engine.games.amazonia.market.payment_search import Payment
from engine.games.amazonia.state import bonuses_left
from engine.games.amazonia.text.ending_questions import end_choices
from engine.games.amazonia.text.symbols import (
    SEED_EMOJI,
    holdings_text,
    payment_text,
    price_in_emoji,
    tokens_in_emoji,
)
from engine.games.amazonia.turn.checkout import payment_options
from engine.games.amazonia.turn.context import TurnContext
from engine.games.amazonia.turn.insect_warnings import why_useless
from engine.games.amazonia.turn.offers import add_ons, step_gains
from engine.question import Choice, Group, Question, choice_of
from engine.turn import Option, Prompt

_JUNGLE, _CARDS, _TOKENS = "For your jungle", "Nature cards", "For all your later turns"
_OTHERS = "Bonuses, cheaper tokens and more…"
_GROUP_OF_ACTION = {
    "animal": _JUNGLE, "tile": _JUNGLE, "tree": _JUNGLE, "flower": _JUNGLE, "card": _CARDS,
    "token": _TOKENS, "storage": _TOKENS, "seed": _JUNGLE, "bonus": _OTHERS,
}  # fmt: skip
_TRACK_TEXT = {"tile": "Adds 7 hexes", "storage": "Keep one more token between turns"}
_HOW_TO_PAY = f"No change is given. A Seed {SEED_EMOJI}, or any two tokens, pays 1 of anything."
_PAYMENT_BUTTONS = 8
# For this many rounds, the buying panel repeats how to pay.
_LEARNING_ROUNDS = 3


def action_question(turn: TurnContext, prompt: Prompt) -> Question:
    """Ask for the next action. One tap buys something with the suggested payment."""
    purchases = [option for option in prompt.options if isinstance(option.value, Purchase)]
    others = {option.token: option for option in prompt.options if option not in purchases}
    end, more, refill = others.pop("end"), others.pop("more", None), others.pop("refill", None)
    turn.more_choices = "more" in prompt.focus
    endings, other_endings = end_choices(turn, end)
    by_group: dict[str, list[Choice]] = {_JUNGLE: [], _CARDS: [], _TOKENS: [], _OTHERS: []}
    for option in others.values():
        by_group[_CARDS if option.value in INSECT_TEXT else _JUNGLE].append(
            _free_action_choice(turn, option)
        )
    pay_otherwise = []
    for option in purchases:
        group = _group_of(option, purchases)
        buy, other_ways = _ways_to_buy(turn, option)
        is_public = group != _OTHERS and not option.warns
        by_group[group].append(replace(buy, public=is_public))
        pay_otherwise += other_ways
    if refill:
        by_group[_OTHERS if purchases else _CARDS].append(choice_of(refill))
    rare = [*by_group.pop(_OTHERS), *other_endings, *([choice_of(more)] if more else [])]
    groups = [
        *(Group(choices, name) for name, choices in by_group.items()),
        endings,
        Group(pay_otherwise, "Pay another way, or buy several at once…", rare=True),
        Group(rare, _OTHERS if purchases else "More…", rare=True),
    ]
    how_to_pay = [_HOW_TO_PAY] if purchases and turn.state.round <= _LEARNING_ROUNDS else []
    return Question(
        "What will you buy?" if purchases else "You can buy nothing more. What now?",
        [group for group in groups if group.choices],
        [holdings_text(turn.player), *how_to_pay, *_reminders(turn)],
        topic="Paying",
    )


def _group_of(option: Option, purchases: Sequence[Option]) -> str:
    """Choose a purchase's group. Only the best token of each resource gets a button."""
    action, name, _ = option.value
    if action == "token":
        tokens = (each.value.name for each in purchases if each.value.action == "token")
        if name != max(token for token in tokens if RESOURCE[token] == RESOURCE[name]):
            return _OTHERS
    return _GROUP_OF_ACTION[action]


def _ways_to_buy(turn: TurnContext, option: Option) -> tuple[Choice, list[Choice]]:
    """Return the quickest way to buy something, and the choices that pay or buy differently."""
    purchase: Purchase = option.value
    payments = _payments_for(turn, purchase)
    ask_first = _purchase_choice(turn, option)
    if turn.more_choices or not isinstance(payments[0].value, Payment):
        return ask_first, []
    payment = payments[0].value
    paying = "" if _is_exact(payment, purchase.cost) else f"{payment_text(payment)}. "
    buy = replace(
        ask_first,
        tokens=(option.token, payments[0].token),
        detail=f"{paying}{ask_first.detail}".strip(),
    )
    extras = add_ons(turn, turn.budget(), (purchase,))
    if len(payments) == 1 and not extras:
        return buy, []
    two = _buy_two(turn, option, extras) if _GROUP_OF_ACTION[purchase.action] == _JUNGLE else None
    return buy, [replace(ask_first, detail=""), *([two] if two else [])]


def _payments_for(turn: TurnContext, *basket: Purchase) -> list[Option]:
    """List the ways to pay for some purchases of one type, with the suggested way first."""
    terms = terms_for(basket[0].action, tuple(each.cost for each in basket), turn.budget().boons)
    return payment_options(turn.player.play, turn.player.seeds, terms, may_overpay=False)


def _buy_two(turn: TurnContext, first: Option, extras: Sequence[Option]) -> Choice | None:
    """Offer two of something, if `extras` has a second and one suggested payment buys both."""
    action, name, cost = first.value
    second = next((each for each in extras if each.value.name == name), None)
    if second is None:
        return None
    payment = _payments_for(turn, first.value, second.value)[0]
    if not isinstance(payment.value, Payment):
        return None
    detail = f"{payment_text(payment.value)}."
    if action in TRACKS and (gains := _track_gains(turn, action, count=2)):
        detail += f" {gains}."
    label = f"{first.label}, twice, for {price_in_emoji(total_cost((cost, second.value.cost)))}"
    return Choice((first.token, second.token, payment.token), label, detail, first.emoji)


def _is_exact(payment: Payment, cost: Cost) -> bool:
    """Tell whether a payment is just the price, which the button already shows."""
    paid = tuple(
        sum(VALUE[token] for token in payment.tokens if RESOURCE[token] == resource)
        for resource in range(len(cost))
    )
    return paid == cost and not (payment.seeds or payment.boons)


def _purchase_choice(turn: TurnContext, option: Option, in_basket: int = 0) -> Choice:
    action, name, cost = option.value
    label, emoji = option.label, SEED_EMOJI if action == "seed" else option.emoji
    if action == "token":
        label, emoji = f"Reusable {tokens_in_emoji([name])} token", ""
    return Choice(
        (option.token,),
        f"{label} for {price_in_emoji(cost)}",
        _what_it_gives(turn, option.value, in_basket) + _warning(turn, option, name),
        emoji,
        name=label,
    )


def _what_it_gives(turn: TurnContext, purchase: Purchase, in_basket: int) -> str:
    """Describe a purchase. `in_basket` counts those that the same payment buys before it."""
    action, name, values = purchase.action, purchase.name, turn.rules.values
    if action == "animal":
        return f"Scores: {card_text.animal_text(values, turn.rules.cards[name])}."
    if action == "card":
        return f"{card_text.card_text_with_timing(values, name)}."
    if action in TRACKS:
        gains = _track_gains(turn, action, skipped=in_basket)
        return " ".join(f"{each}." for each in (_TRACK_TEXT.get(action), gains) if each)
    return "" if action == "token" else f"{BONUS_TEXT[name]}."


def _track_gains(turn: TurnContext, track: str, *, count: int = 1, skipped: int = 0) -> str:
    """Say what the player's next `count` steps on a track give, after `skipped` steps."""
    first = turn.player.tracks[track] + skipped + 1
    steps = range(first, first + count)
    bonuses = [bonus for step in steps for bonus in bonuses_left(turn.state, track, step)]
    return step_gains(turn.rules.values.tracks[track], steps, bonuses)


def _warning(turn: TurnContext, option: Option, name: str) -> str:
    return f" ⚠️ Does nothing now: {why_useless(turn, name)}." if option.warns else ""


def _free_action_choice(turn: TurnContext, option: Option) -> Choice:
    """Offer a Unique Animal, or an Insect that the player holds."""
    name = option.value
    if name in INSECT_TEXT:
        detail = f"Yours, one a turn: {INSECT_TEXT[name]}.{_warning(turn, option, name)}"
        return replace(choice_of(option), detail=detail, public=not option.warns)
    detail = f"Your Unique Animal. Once a turn: {UNIQUE_TEXT[name].power}."
    return replace(choice_of(option), label=f"{title(name)} for free", detail=detail, public=True)


def _reminders(turn: TurnContext) -> list[str]:
    """List the unused powers, and what each Unique Animal that is not placed is waiting for."""
    powers = {**INSECT_TEXT, **{name: text.power for name, text in UNIQUE_TEXT.items()}}
    lines = [f"⭐ {title(n)}: {powers[n]}." for n in turn.state.boons or () if n in powers]
    return lines + [
        f"⭐ Your free {title(name)} needs {card_text.unique_place_text(turn.rules.values, name)}."
        for name in turn.player.uniques
        if name not in turn.player.jungle.masks.hexes_of
    ]


def payment_question(turn: TurnContext, prompt: Prompt) -> Question:
    """Ask which tokens pay, or what else the same payment should buy."""
    payments, extras = [], []
    for option in prompt.options:
        if isinstance(option.value, Purchase):
            extras.append(_purchase_choice(turn, option, in_basket=len(prompt.focus)))
        elif isinstance(option.value, Payment):
            payments.append(Choice((option.token,), payment_text(option.value)))
        else:
            payments.append(choice_of(option))
    groups = [
        Group(payments[:_PAYMENT_BUTTONS]),
        Group(extras, "Or buy more with the same payment"),
        Group(payments[_PAYMENT_BUTTONS:], "Other ways to pay…", rare=True),
    ]
    notes = [holdings_text(turn.player), _HOW_TO_PAY]
    return Question(prompt.question, [each for each in groups if each.choices], notes, "Paying")
