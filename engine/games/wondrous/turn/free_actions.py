"""Free actions: nets and energy. They are offered with each question between a turn's steps."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

import msgspec

from engine.games.wondrous.cards import powers
from engine.games.wondrous.cards.captains import CAPTAINS, MOVE_ENERGY, energy_lenders
from engine.games.wondrous.components.constants import SPECIES, SPECIES_EMOJI, sentence
from engine.games.wondrous.components.island import Habitat
from engine.games.wondrous.context import Card, Effect, TurnContext
from engine.games.wondrous.steps import cardplay, gains
from engine.kit.phrases import clipped
from engine.turn import Option, Prompt, Steps

_GROUP = "Free actions: nets and energy"


class FreeAction(msgspec.Struct, frozen=True):
    """The value of an option that takes a free action, and does not answer the question."""

    run: Callable[[TurnContext], Steps[None]]


def is_free_action(option: Option) -> bool:
    return isinstance(option.value, FreeAction)


def _go_step_by_step(turn: TurnContext) -> Steps[None]:
    turn.step_by_step = True
    yield from ()


MORE = Option(
    "more",
    "More choices",
    FreeAction(_go_step_by_step),
    detail="For this turn, be asked before each ability, and choose their order.",
    aliases=("step by step",),
)
_CONTINUE = Option("continue", "Continue", "continue")


def _net_egg(name: str, turn: TurnContext) -> Steps[None]:
    turn.me.nets -= 1
    turn.state.marked += (name,)
    turn.say(f"used a net on {name}")
    yield from gains.collect_egg(turn, name)


def _net_special(name: str, turn: TurnContext) -> Steps[None]:
    turn.me.nets -= 1
    turn.used.add(name)
    turn.say(f"used a net on {name}")
    yield from powers.use_special(turn, turn.state.terrain.habitats[name])


def _card_energy(card: Card, turn: TurnContext) -> Steps[None]:
    assert card.ability.effect
    cardplay.spend_energy(turn, card)
    yield from turn.because(card.cause, card.ability.effect.run(turn, card))


def _beast_energy(effect: Effect, turn: TurnContext) -> Steps[None]:
    turn.used.add("beast")
    turn.me.beast_energy -= 1
    turn.say(f"used {turn.me.beast.title()}")
    yield from gains.apply_from(turn, turn.me.beast.title(), effect)


def _captain_energy(price: int, effect: Effect, turn: TurnContext) -> Steps[None]:
    turn.used.add("captain")
    turn.me.captain_energy -= price
    turn.say(f"spent {price} of {turn.me.captain.title()}'s energy")
    yield from gains.apply_from(turn, turn.me.captain.title(), effect)


def _move_energy(turn: TurnContext) -> Steps[None]:
    turn.used.add("captain")
    turn.say(f"moved {turn.me.captain.title()}'s energy")
    yield from gains.apply_from(turn, turn.me.captain.title(), MOVE_ENERGY)


def _egg_option(name: str, species: int) -> Option:
    label, action = f"Net {name}: {SPECIES[species]} egg", FreeAction(partial(_net_egg, name))
    return Option(f"net-{name}", label, action, (name,), emoji=SPECIES_EMOJI[species], group=_GROUP)


# Cached because a computer player lists these thousands of times a turn.
@lru_cache(maxsize=512)
def _special_option(name: str, habitat: Habitat) -> Option:
    effect = powers.SPECIAL_EFFECTS[habitat.special]
    return Option(
        f"net-{name}",
        f"Net {name}: {habitat.effect}",
        FreeAction(partial(_net_special, name)),
        (name,),
        sentence(effect.text),
        emoji="🦋",
        group=_GROUP,
        reveals=effect.reveals,
    )


def _energy_option(name: str, effect: Effect, action: FreeAction, price: int = 1) -> Option:
    return Option(
        f"use-{name.lower()}" + (f"-{price}" if price > 1 else ""),
        f"Use {name.title()}: {price} energy",
        action,
        detail=clipped(sentence(effect.text), 100),
        emoji="⚡",
        group=_GROUP,
        reveals=effect.reveals,
    )


def _card_option(card: Card) -> Option:
    assert card.ability.effect
    return _energy_option(card.name, card.ability.effect, FreeAction(partial(_card_energy, card)))


def _net_options(turn: TurnContext) -> list[Option]:
    terrain, eggs = turn.state.terrain, turn.state.eggs
    found: dict[str, Option] = {}
    for spot in turn.me.spots:
        for name in terrain.island.spots[spot].around:
            if name in eggs:
                found[name] = _egg_option(name, eggs[name])
        for name in terrain.near[spot].specials:
            habitat = terrain.habitats[name]
            if name not in turn.used and powers.SPECIAL_EFFECTS[habitat.special].is_useful(turn):
                found[name] = _special_option(name, habitat)
    return list(found.values())


def available(turn: TurnContext) -> list[Option]:
    """List the free actions that would do something now."""
    me, used = turn.me, turn.used
    options = _net_options(turn) if me.nets else []
    for number, energy in me.energy.items():
        if energy and number not in used:
            card = turn.catalogue.cards[number]
            if card.ability.effect and card.ability.effect.is_useful(turn):
                options.append(_card_option(card))
    if (
        me.beast_energy
        and "beast" not in used
        and (spend := turn.power.energy_effect)
        and spend.is_useful(turn)
    ):
        options.append(_energy_option(me.beast, spend, FreeAction(partial(_beast_energy, spend))))
    if me.captain_energy and "captain" not in used:
        options += _captain_options(turn, turn.acting_as)
    return options


def _captain_options(turn: TurnContext, name: str) -> list[Option]:
    return [
        _energy_option(name, effect, FreeAction(partial(_captain_energy, price, effect)), price)
        for price, effect in CAPTAINS[name].energy_effects
        if price <= turn.me.captain_energy and effect.is_useful(turn)
    ]


def _rare_options(turn: TurnContext) -> list[Option]:
    """List the options that are too rare to stop a turn for: More, and Morgan's spending."""
    options = []
    if turn.me.captain_energy and "captain" not in turn.used:
        for name in energy_lenders(turn):
            options += _captain_options(turn, name)
            if name == "tingent" and MOVE_ENERGY.is_useful(turn):
                options.append(_energy_option(name, MOVE_ENERGY, FreeAction(_move_energy)))
    return options if turn.step_by_step else [*options, MORE]


def ask(
    turn: TurnContext,
    kind: str,
    question: str,
    options: list[Option],
    explain: Callable[[str], str | None] | None = None,
    *,
    settled: bool = False,
    always_stop: bool = False,
) -> Steps[Any]:
    """Ask with the free actions at hand. Return the answer's value, or None after a free action.

    Rare options are left out where they would turn a forced step into a question.
    """
    options = options + available(turn)
    if len(options) > 1 or turn.step_by_step or always_stop:
        options += _rare_options(turn)
    option = yield Prompt(kind, question, options, explain, settled=settled)
    if not is_free_action(option):
        return option.value
    yield from option.value.run(turn)
    return None


def pause(turn: TurnContext, before: str) -> Steps[None]:
    """In a step-by-step turn, offer free actions at a moment that has no question of its own."""
    question = f"Any free action before {before}?"
    while turn.step_by_step and not (yield from ask(turn, "pause", question, [_CONTINUE])):
        pass
