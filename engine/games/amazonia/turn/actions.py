"""Carry out the eight actions, once they are paid for."""

from engine.games.amazonia.cards.card_text import title
from engine.games.amazonia.components.parsing import read_tile
from engine.games.amazonia.components.pieces import INSECT_COPIES, MAX_SCENERY, PLANTS
from engine.games.amazonia.scoring import scenery_points
from engine.games.amazonia.state import bonuses_left
from engine.games.amazonia.turn import refusals
from engine.games.amazonia.turn.bonuses import (
    choose_bonuses,
    collect,
    collect_or_postpone,
    place_and_collect,
)
from engine.games.amazonia.turn.context import TurnContext
from engine.games.amazonia.turn.decks import discard, take
from engine.games.amazonia.turn.insects import gain_token, use_insect
from engine.games.amazonia.turn.tiles import place_tile
from engine.games.amazonia.turn.uniques import offer_uniques_between
from engine.kit.phrases import counted
from engine.kit.tuples import without
from engine.turn import Option, Prompt, Steps


def perform(turn: TurnContext, action: str, names: tuple[str, ...]) -> Steps[None]:
    """Carry out the purchases of one payment, in order."""
    if action == "card":
        _take_from_pools(turn, names)
    for done, name in enumerate(names):
        if done and turn.more_choices:
            yield from offer_uniques_between(turn, then=names[done:] if action == "animal" else ())
        match action:
            case "animal":
                yield from place_and_collect(turn, name, then=names[done + 1 :])
            case "token":
                gain_token(turn, name)
            case "card":
                yield from _gain_card(turn, name)
            case "bonus":
                turn.bonuses_bought += (name,)
                turn.say(f"bought {title(name)}")
                yield from collect(turn, [name])
            case "seed":
                turn.use("dolphin")
                turn.gain_seeds(1)
            case _:
                yield from _advance_track(turn, name)


def _advance_track(turn: TurnContext, track: str) -> Steps[None]:
    """Move a marker on, collect the track's bonus, and place what it paid for."""
    step = turn.player.tracks[track] + 1
    earned = [bonus.name for bonus in bonuses_left(turn.state, track, step)]
    turn.player.tracks[track] = step
    if track == "storage":
        turn.say(f"expanded storage to {step + 1}")
    if track in PLANTS and turn.has("sloth"):
        question = "Use the Sloth to gain a bonus twice?"
        if doubled := (yield from choose_bonuses(earned, 1, question, optional=True)):
            turn.use("sloth")
            earned += doubled
    may_gain_more = track in PLANTS or (track == "tile" and turn.has("armadillo"))
    postponed: tuple[str, ...] = ()
    if turn.more_choices and may_gain_more:
        postponed = yield from collect_or_postpone(turn, earned, title(track))
    else:
        yield from collect(turn, earned)
    if track in PLANTS:
        yield from place_and_collect(turn, track, also=postponed)
    elif track == "tile":
        tile = yield from place_tile(turn)
        chosen = yield from _use_armadillo(turn, tile)
        yield from collect(turn, [*postponed, *chosen])


def _use_armadillo(turn: TurnContext, tile: str) -> Steps[list[str]]:
    """Return the bonus, if any, that the Armadillo gains from a tile just laid."""
    if not turn.has("armadillo"):
        return []
    question = "Use the Armadillo to gain one of this tile's bonuses?"
    chosen = yield from choose_bonuses(read_tile(tile).bonuses, 1, question, optional=True)
    if chosen:
        turn.use("armadillo")
    return chosen


def _take_from_pools(turn: TurnContext, names: tuple[str, ...]) -> None:
    """Take all the cards of a payment at once, so that a Renew cannot replace a later one."""
    for name in names:
        deck = "insect" if name in INSECT_COPIES else "scenery"
        take(turn.state, deck, turn.state.decks[deck].pool.index(name))


def _gain_card(turn: TurnContext, name: str) -> Steps[None]:
    turn.say(f"bought {title(name)}")
    if name in INSECT_COPIES:
        yield from use_insect(turn, name)
        return
    if len(turn.player.scenery) == MAX_SCENERY:
        yield from _discard_scenery(turn, replacement=name)
    turn.player.scenery += (name,)


def _discard_scenery(turn: TurnContext, replacement: str) -> Steps[None]:
    player = turn.player
    points = scenery_points(turn.state, player)
    options = [
        Option(card, title(card), card, detail=f"Scores {counted(points[card], 'point')} now")
        for card in sorted(player.scenery, key=lambda card: points[card])
    ]
    question = (
        f"You may hold {MAX_SCENERY} Scenery cards. Which makes way for {title(replacement)}?"
    )
    explain = refusals.always("Discard one of the Scenery cards that count towards your limit")
    chosen = yield Prompt(
        "discard", question, options, explain, settled=False, focus=(replacement,)
    )
    player.scenery = without(player.scenery, chosen.value)
    discard(turn.state, "scenery", chosen.value)
    turn.say(f"discarded {title(chosen.value)}")
