"""Ask where a Life goes, and put it there."""

from functools import partial

from engine.games.amazonia.cards.card_text import title, with_article
from engine.games.amazonia.components.pieces import PLANTS, TERRAINS
from engine.games.amazonia.jungle.jungle import Jungle, Life, with_life, without_life
from engine.games.amazonia.jungle.land import Land, Site
from engine.games.amazonia.scoring import gains_on, jungle_scenery
from engine.games.amazonia.turn import refusals
from engine.games.amazonia.turn.context import TurnContext
from engine.games.amazonia.turn.placement_rules import destinations, gains, room_for
from engine.kit.masks import Mask, bits, lowest_index
from engine.kit.options import SKIP
from engine.turn import Option, Prompt, Steps

# The best few hexes are suggested, by giving them a priority.
_SUGGESTED_HEXES = 5


def place_life(
    turn: TurnContext, kind: str, then: tuple[str, ...] = (), *, bonuses: bool = True
) -> Steps[Site]:
    """Place a Life, and return its site, or 0 if it has no place.

    `then` lists the Lives bought with it and still to be placed, for which room must be left.
    `bonuses` says whether to show the Placement Bonuses, which the caller then collects.
    """
    jungle, card_set = turn.player.jungle, turn.card_set
    gain_on = gains(jungle, card_set, jungle_scenery(turn.rules, turn.player), kind)
    if not gain_on:
        turn.say(f"had no place for {with_article(kind)}")
        return 0
    if then:
        leaving_room = {
            site: gain
            for site, gain in gain_on.items()
            if room_for(with_life(jungle, kind, site), card_set, then)
        }
        gain_on = leaving_room or gain_on
    site = yield from _choose_site(turn, "place", jungle, kind, gain_on, bonuses=bonuses)
    turn.player.jungle = with_life(jungle, kind, site)
    turn.mark(site)
    verb = "planted" if kind in PLANTS else "placed"
    points = f" ({gain_on[site]:+})" if gain_on[site] else ""
    turn.say(f"{verb} {with_article(kind)} on {jungle.name_of(site)}{points}")
    return site


def relocate(turn: TurnContext, *, bonuses: bool = False) -> Steps[Mask]:
    """Move a Life. With `bonuses`, return the hexes that an Animal newly covers; otherwise 0."""
    jungle, card_set = turn.player.jungle, turn.card_set
    options = [
        _life_option(jungle, life)
        for life in sorted(jungle.lives, key=lambda life: life.hexes)
        if destinations(jungle, card_set, life)
    ]
    if not options:
        return 0
    explain = refusals.always(
        "Name the hex of a plant or Base Animal that has somewhere else to go"
    )
    question = "Relocate which Life?"
    chosen = yield Prompt("relocate", question, [SKIP, *options], explain, settled=False)
    if chosen is SKIP:
        return 0
    life: Life = chosen.value
    lifted, held = without_life(jungle, life), jungle_scenery(turn.rules, turn.player)
    sites = destinations(jungle, card_set, life)
    points_on = gains_on([life.site, *sites], lifted, card_set, held, life.kind)
    gain_on = {site: points_on[site] - points_on[life.site] for site in sites}
    bonuses = bonuses and life.kind not in PLANTS
    site = yield from _choose_site(turn, "move", jungle, life.kind, gain_on, bonuses=bonuses)
    turn.player.jungle = with_life(lifted, life.kind, site)
    turn.mark(site)
    old, new = jungle.name_of(life.site), jungle.name_of(site)
    turn.say(f"moved {with_article(life.kind)} from {old} to {new}")
    return site & ~life.site if bonuses else 0


def _life_option(jungle: Jungle, life: Life) -> Option:
    names = tuple(jungle.land.names[index] for index in life.hexes)
    label = f"{title(life.kind)} on {'+'.join(names)}"
    return Option(names[0], label, life, spaces=names, group="Relocate")


def _choose_site(
    turn: TurnContext,
    prompt_kind: str,
    jungle: Jungle,
    kind: str,
    gain_on: dict[Site, int],
    *,
    bonuses: bool,
) -> Steps[Site]:
    """Ask for one of the sites in `gain_on`: a hex, and then the second hex of a large Animal."""
    best_gain: dict[int, int] = {}
    for site, gain in gain_on.items():
        for index in bits(site):
            best_gain[index] = max(gain, best_gain.get(index, gain))
    explain = partial(refusals.site, turn, jungle, kind)
    question = f"Where does the {title(kind)} go?"
    options = _hex_options(jungle.land, best_gain, bonuses=bonuses)
    chosen = yield Prompt(prompt_kind, question, options, explain, settled=False, focus=(kind,))
    first: Mask = 1 << chosen.value
    if first in gain_on:
        return first
    seconds = {lowest_index(site & ~first): gain for site, gain in gain_on.items() if site & first}
    chosen = yield Prompt(
        f"{prompt_kind}-second",
        f"The {title(kind)} lies across {chosen.token} and which hex beside it?",
        _hex_options(jungle.land, seconds, bonuses=bonuses),
        explain,
        settled=False,
        focus=(kind, chosen.token),
    )
    second: Mask = 1 << chosen.value
    return first | second


def _hex_options(land: Land, gain_at: dict[int, int], *, bonuses: bool) -> list[Option]:
    """Offer hexes with what each would score. The best come first, then those with a bonus."""
    bonus_at = land.bonuses if bonuses else ("",) * len(land.cells)
    ranked = sorted(gain_at, key=lambda index: (-gain_at[index], not bonus_at[index], index))
    options = []
    for rank, index in enumerate(ranked):
        name, gain, bonus = land.names[index], gain_at[index], bonus_at[index]
        suggested = rank < _SUGGESTED_HEXES
        options.append(
            Option(
                name,
                f"{name} · {gain:+}" + (f" · {title(bonus)}" if bonus else ""),
                index,
                spaces=(name,),
                detail="" if suggested else TERRAINS[land.terrain[index]].title(),
                group="Other hexes",
                priority=1 if suggested else 0,
                score_change=gain,
            )
        )
    return options
