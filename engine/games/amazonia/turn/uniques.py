"""Place a Unique Animal, which is free at any time in its owner's turn."""

from engine.games.amazonia.cards.card_text import UNIQUE_TEXT, title
from engine.games.amazonia.turn import refusals
from engine.games.amazonia.turn.bonuses import place_and_collect
from engine.games.amazonia.turn.context import LATER, TurnContext
from engine.games.amazonia.turn.placement_rules import open_sites
from engine.turn import Option, Prompt, Steps

_OPTIONS = {
    name: Option(name, title(name), name, detail=f"Free. {text.power}", emoji="⭐")
    for name, text in UNIQUE_TEXT.items()
}


def unique_options(turn: TurnContext) -> list[Option]:
    """Offer each of the player's Unique Animals that can be placed now."""
    jungle = turn.player.jungle
    return [
        _OPTIONS[name]
        for name in turn.player.uniques
        if name not in jungle.masks.hexes_of and open_sites(jungle, turn.card_set, name)
    ]


def place_unique(turn: TurnContext, name: str, then: tuple[str, ...] = ()) -> Steps[None]:
    """Place a Unique Animal, and start its power. `then` is as for `place_life`."""
    yield from place_and_collect(turn, name, then)
    turn.grant(name)


def offer_uniques_between(turn: TurnContext, then: tuple[str, ...]) -> Steps[None]:
    """Offer the Unique Animals between two purchases of one payment."""
    explain = refusals.always("Place your Unique Animal now, or leave it for later")
    while options := unique_options(turn):
        question = "Place your Unique Animal before the next purchase?"
        chosen = yield Prompt("between", question, [*options, LATER], explain, settled=False)
        if chosen is LATER:
            return
        yield from place_unique(turn, chosen.value, then)
