"""The ability of every Creature card. Their other printed values are in `values.toml`."""

import msgspec

from engine.games.wondrous.cards import amounts as count
from engine.games.wondrous.cards import card_effects as cards
from engine.games.wondrous.cards import effects as do
from engine.games.wondrous.cards import powers
from engine.games.wondrous.cards.amounts import cards_of, per
from engine.games.wondrous.cards.card_effects import discard, draw, play, run_recharge, take
from engine.games.wondrous.cards.effects import (
    ADVANCE_BEAST,
    ITS_FOOD,
    ITS_SPECIES,
    both,
    egg,
    flip,
    hatch,
    nets,
    points,
    resource,
    score,
    then,
)
from engine.games.wondrous.components.constants import (
    CONTINUOUS,
    END,
    ENERGY,
    INSTANT,
    RECHARGE,
    Event,
    sentence,
)
from engine.games.wondrous.context import Ability, Amount, Effect

# The expansion's rulebook stops at card 133, so these abilities and names are ours.
STAND_INS = range(134, 141)


def instant(effect: Effect) -> Ability:
    return Ability(INSTANT, sentence(effect.text), effect, repeats=effect is cards.REPEAT)


def recharge(effect: Effect) -> Ability:
    return Ability(RECHARGE, sentence(effect.text), effect)


def whenever(event: Event, effect: Effect) -> Ability:
    return Ability(CONTINUOUS, f"Whenever {event.value}, {effect.text}.", effect, event)


def energy(limit: int, effect: Effect) -> Ability:
    return Ability(ENERGY, sentence(effect.text), effect, energy=limit)


def end(amount: Amount) -> Ability:
    return Ability(END, sentence(amount.text), score=amount)


def discounted(text: str, discount: Amount, ability: Ability) -> Ability:
    """Take `discount` off the cost of a card with this ability. `text` says so."""
    return msgspec.structs.replace(ability, text=f"{text} {ability.text}", discount=discount)


def cheaper_per(amount: Amount, ability: Ability) -> Ability:
    return discounted(f"1 cheaper per {amount.text}.", amount, ability)


def free_with_beast(ability: Ability) -> Ability:
    all_of_it = Amount("", lambda _, player, card: card.total_cost if player.awake else 0)
    return discounted("Free with an awakened Beast.", all_of_it, ability)


def paid_in_cards(most: int, ability: Ability) -> Ability:
    """Let up to `most` discards each pay for one resource of the cost."""
    text = f"1 cheaper per card you discard (up to {most}). {ability.text}"
    return msgspec.structs.replace(ability, text=text, payable_discards=most)


def rescue(most: int) -> Ability:
    """An energy that plays a card costing up to `most` instead of discarding it."""
    text = f"Play a card costing {most} or less for free instead of discarding it from your hand."
    return Ability(ENERGY, text, energy=1, rescue_limit=most)


_DRAW_FOR_EGG = then(draw(1), egg(ITS_SPECIES))
_SCARCEST = resource(do.SCARCEST, by_trophies=True)

# Each key names all the cards that share the ability.
ABILITIES: dict[str, Ability] = {
    "applet backactooth pangshroam shellmit": instant(
        score(per(2, count.OWN_HABITAT, most=10), worth=6.5)
    ),
    "bearmour curechino goatitan sealocanth": instant(powers.OWN_SPECIAL),
    "cavigator sandraco verieberree watereo": cheaper_per(count.OWN_HABITAT, instant(points(3))),
    "doground": recharge(then(draw(1), score(per(1, count.ITS_HABITAT, most=5), worth=2.3))),
    "edenborn": instant(score(per(1, count.COMMONEST_HABITAT), worth=4)),
    "pharabog": whenever(Event.BIG_CARD, points(2)),
    "pinkroak": recharge(resource(do.COMMONEST_FOOD, 2)),
    "sunarrow dracougar skyrant torterran sharkhon gemantis newtyrant": end(
        per(1, count.OWN_SPECIES)
    ),
    "cryodon hamstore magape triumpithon": recharge(resource(do.OWN_FOOD, by_trophies=True)),
    "crystalama": whenever(Event.TROPHY, run_recharge()),
    "elepharm": energy(2, both(resource(), do.TRADE)),
    "eucalord": recharge(_SCARCEST),
    "globeon": energy(1, play(worth=3, hand=True, free=True, kind=RECHARGE)),
    "mammothog mommhog": instant(then(run_recharge(), egg(ITS_SPECIES), times=0.7)),
    "nutabi": energy(2, resource(by_trophies=True)),
    "pheoxi": energy(2, run_recharge()),
    "sugarider": instant(run_recharge(2)),
    "thunderilla": whenever(Event.TROPHY, points(2)),
    "vikey": whenever(Event.RECHARGE_RUN, points(1)),
    "wayfinder": recharge(do.STOCK_UP),
    "arbokueen arboqing": instant(play(worth=2, wilderness=True)),
    "florarzei floratzel": instant(then(take(), resource(ITS_FOOD, 2))),
    "gryffling gryphocean": instant(score(count.BEST_END, worth=4)),
    "hanguine": energy(1, play(worth=4, hand=True, wilderness=True, free=True, kind=END)),
    "hawkwaka": recharge(score(per(1, cards_of(END), most=5), worth=1.2)),
    "jumperor jumpress": instant(then(cards.TAKE_SPECIES, points(1), times=2)),
    "nighthief nightogue": instant(powers.SWEEP_AND_TAKE),
    "owlean owlite": instant(then(take(), egg(ITS_SPECIES))),
    "starbeak": instant(powers.PLAY_WILD_FREE),
    "swonder": energy(2, take()),
    "berrong blizard": instant(cards.REPEAT),
    "chactiva": whenever(Event.TROPHY, resource()),
    "frogain frogave": instant(cards.REFILL),
    "lilizard nimfizard": instant(cards.CHEAPEN),
    "metaforma metamorpha": instant(egg(do.LAST_INSTANT)),
    "mushmid mushmidol": instant(play(worth=2.5, hand=True, free=True, most=2)),
    "plataurora platazul": energy(2, do.ADD_SPECIES_ICON),
    "rewardino": instant(powers.REWARD_AGAIN),
    "stridesert": whenever(Event.INSTANT_CARD, points(1)),
    "aromalli": recharge(then(draw(1), resource(ITS_FOOD))),
    "caprieel": recharge(_DRAW_FOR_EGG),
    "caregaroo clairgaroo": instant(_DRAW_FOR_EGG),
    "cucunet": instant(nets(1)),
    "deepus swampus": instant(then(cards.look_and_keep(3), do.ITS_POINTS)),
    "drawanta drawight": instant(both(draw(3), discard(forced=True))),
    "fishorse": whenever(Event.DRAW, points(1)),
    "gluminor": instant(both(draw(1), score(per(1, count.HAND, most=10), worth=4))),
    "kilphin kilpink": instant(
        both(draw(1), do.given("you hold 5+", lambda turn, _: len(turn.me.hand) >= 5, nets(1)))
    ),
    "lavarp": energy(
        2,
        then(
            draw(1), do.two_of(egg=egg(ITS_SPECIES), food=resource(ITS_FOOD), points=do.ITS_POINTS)
        ),
    ),
    "mernetid": instant(nets(2)),
    "pondire": energy(2, then(cards.look_and_keep(3), resource(ITS_FOOD))),
    "centom": energy(2, both(flip(2), points(2))),
    "cocoroch rosaroch": instant(then(flip(2), points(2), times=1.7)),
    "finhead flareetle": instant(then(hatch(1), egg())),
    "glowyrm wallowyrm": instant(then(hatch(5), points(2), times=3)),
    "hoflora hofume": instant(then(hatch(1), resource(count=2))),
    "housilk": recharge(both(resource(), flip(2))),
    "lunantula": whenever(Event.EGGS_TURNED, points(1)),
    "magicadas wizadas": instant(egg(do.INSECT)),
    "mentimidae": recharge(score(per(1, count.HATCHED_PAIRS), worth=2)),
    "stellaling": whenever(Event.EGG, points(1)),
    "waspike": instant(egg()),
    "behewant": instant(then(discard(2), points(2), times=2)),
    "blankin rockin": instant(then(discard(), score(per(1, count.ITS_SPECIES), worth=4))),
    "cyaniu goldeniu": paid_in_cards(5, instant(points(5))),
    "doublagon duplagon": instant(powers.DISCARD_FOR_FOOD),
    "draksid": whenever(Event.DISCARD, points(1)),
    "fafkeen": energy(1, then(cards.from_empty_hand(4), resource(ITS_FOOD), times=2)),
    "healathan revivathan": paid_in_cards(3, instant(nets(1))),
    "nidknight nidmight": instant(then(discard(), egg(ITS_SPECIES, 2))),
    "platinodon": instant(then(discard(), take(2))),
    "throboros throiamet": rescue(3),
    "wyfin": energy(2, powers.DISCARD_FOR_FOOD),
    "bustosaur": end(count.OTHER_END),
    "duckaiser": end(per(1, cards_of(INSTANT), most=12)),
    "eggorgeous": end(per(1, count.EGGS)),
    "solaroller": end(per(4, count.HABITAT_SETS, most=12)),
    "swimmah": end(per(3, cards_of(RECHARGE), most=12)),
    "wolture": end(per(1, count.RESOURCES_AND_NETS, most=12)),
    "yormovent": end(per(3, cards_of(ENERGY), most=12)),
    "ghostopaz": instant(both(ADVANCE_BEAST, powers.POOL_SPECIAL)),
    "tombastion": cheaper_per(count.COMMONEST_HABITAT, instant(both(points(3), ADVANCE_BEAST))),
    "chimeetah": instant(both(resource(), ADVANCE_BEAST)),
    "kangigan": instant(both(cards.RUN_ALL, score(per(1, cards_of(RECHARGE)), worth=1.5))),
    "duossarie": whenever(Event.END_CARD, resource(ITS_FOOD)),
    "watparet": instant(then(take(), do.ADVANCE_BEAST_IF_ALIKE)),
    "alarmomba": free_with_beast(instant(ADVANCE_BEAST)),
    "echogecko": instant(both(points(2), ADVANCE_BEAST)),
    "tidewaker": instant(both(draw(2), ADVANCE_BEAST)),
    "glimmerfin": recharge(both(draw(1), points(1))),
    "stirmoth": instant(both(flip(2), ADVANCE_BEAST)),
    "broodbeetle": energy(2, then(hatch(1), nets(1))),
    "rousewyrm": instant(then(discard(), both(resource(), ADVANCE_BEAST))),
    "elderdrake": end(count.with_beast(per(2, cards_of(CONTINUOUS)), bonus=4, most=12)),
}
