"""The help: how to play, and a topic for every card, Beast, captain and term."""

from collections.abc import Sequence

from engine.game import Topic
from engine.games.wondrous.cards.captains import CAPTAINS, captain_text
from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.cards.creatures import STAND_INS
from engine.games.wondrous.cards.powers import MARKERS, SPECIAL_EFFECTS
from engine.games.wondrous.components.constants import (
    BASE_CARDS,
    KINDS,
    LETTERS,
    RESOURCE_EMOJI,
    RESOURCES,
    SCORE_TRACK,
    SPECIES,
    SPECIES_EMOJI,
    counts_text,
    sentence,
)
from engine.games.wondrous.components.values import VALUES, Values
from engine.games.wondrous.context import Beast, Card
from engine.games.wondrous.text import solo
from engine.topics import TYPING

HOW_TO_PLAY = """\
Build the best reserve of creatures and eggs. The game ends when the trophies run out, and the \
most VP wins.

**Each turn, take one action**
- **Place crew** on two adjoining hexes (a mountain costs 1 resource). Gain the eggs underneath. \
Each habitat next to it gives its resource, or a Wilderness card of that habitat.
- **Play 1 or 2 cards** from your hand, paying their cost.
- **Claim an achievement** with cards and unhatched eggs. Used eggs hatch. You gain a marker's \
reward and a trophy, and your captain is unlocked.
- **Recharge** once all 3 crew are out: they come home, you gain a net, discard down to 5 cards \
and run your Recharge cards.
- **Gain a Beast** by hatching 4 eggs. Play cards of its species to wake it: it then has a great \
power and scores those species.

**Free actions**, before, during or after it
- Spend a **net** for an egg, or a habitat's special effect, next to any of your crew.
- Spend an **energy** to use its card, once a card each turn.

**More choices** (`more`) lets you decline or reorder abilities for one turn.

**Scoring.** VP won in play move you along the score track, which pays nets, Discoveries (new \
habitats) and trophies. At the end add End cards, printed VP, achievements, 3 per trophy, 1 per 4 \
resources and nets, and your awakened Beast.

`/hand` shows your cards, and `/rules` explains any card, Beast, captain or term. Some printed \
values are our own: see the topic *House values*.
"""

_TYPING = """\
After `/move`, type a whole turn in one line:
`crew e3 f3 gather done` places crew and gains the resources.
`captain g2 g3 applet gather net g4` takes Applet in place of a Fruit, then spends a net.
`applet use pheoxi cryodon done` plays two cards with an energy between them.
`recharge` brings your crew home."""

_TERMS = {
    TYPING: _TYPING,
    "Set-up": "Everyone keeps one of two captains and 4 of 8 cards, and has a net and 1 of each "
    "resource. Later players add 1, 2 or 3 different resources. The Beast pool has one Beast more "
    "than there are players, drawn by chance or drafted.",
    "A turn": "Take one action: place crew, play 1 or 2 cards, claim an achievement, Recharge "
    "once all 3 crew are out, or gain a Beast. Only those that you can take are offered. Before, "
    "during and after it, you may spend nets and energy as free actions.",
    "Placing crew": "Crew covers two adjoining vacant hexes of plain or mountain. Any mountain "
    "costs 1 resource, waived if you have none and nowhere else to go. Gain the eggs underneath. "
    "Then each habitat next to it gives its resource or one Wilderness card of that habitat; the "
    "net habitat gives a net. You hold at most 6 of each resource.",
    "Playing cards": "One action plays up to 2 cards, each paid for and resolved in turn. "
    "**Instant**: at once. **Recharge**: at each Recharge. **Continuous**: whenever it says. "
    "**Energy**: a free action. **End**: at the final count. A card counts itself. Its *food* is "
    "its habitat's resource, and *costing* means the printed cost.",
    "Wilderness": "Six face-up cards, refilled when a turn ends. To *take* is from here, to *draw* "
    "is from the deck. To *sweep* is to replace the left or right three slots. Looking at cards is "
    "neither drawing nor discarding.",
    "Eggs": "An egg is one species icon and arrives unhatched. *Hatching* is one way; *flipping* "
    "is either way, and never the same egg twice in one effect. Only unhatched eggs count for "
    "achievements. Slots 1-12 pay: 1 VP, a Wilderness card, 1 VP, a resource, 1 VP, a card, 1 VP, "
    "a resource, 1 VP, 1 VP, 2 VP, 3 VP. A further egg is not kept, and pays 2 VP. "
    "Eggs of a chosen species come from the *supply*, and random ones from the *pouch*. If none "
    "is left there, you gain nothing.",
    "Nets": "A free action: spend a net for an egg or a special effect next to any of your crew. "
    "Each special effect can be netted once a turn. You hold 3; each one beyond is 1 VP.",
    "Energy": "An Energy card enters full. As a free action, spend 1 energy to use it, once a "
    "card each turn. A captain's or a Beast's energy is also used once a turn, and no card or "
    "marker refills it.",
    "Achievements": "Claim a vacant slot that you qualify for, once for each achievement. Card "
    "icons, an awakened Beast's icons and unhatched eggs count, and the eggs used hatch. A Main "
    "pays by order of arrival. Then take a marker's reward, a trophy if any is left, and unlock "
    "your captain.",
    "Recharge": "With all 3 crew out: bring them home, advance the time track and gain a net, "
    "discard down to 5 cards, then run your Recharge cards in any order. Time spaces may lay new "
    "eggs or replace the Wilderness. The last removes a trophy, and repeats.",
    "More choices": "Abilities are optional, and you choose the order of those that happen "
    "together. To save taps, they usually just run. Press **More choices** or type `more` first, "
    "and for the rest of that turn you are asked before each one, and can take a free action "
    "before a lone Recharge card runs.",
    "Discovery": "Lay one of the 3 pool tiles on a lake, and gain an egg lying there.",
    "Captains": "Your captain's ability is unlocked by your first achievement or by gaining a "
    "Beast. It then works whenever you place the captain, before or after the habitats' gains.",
    "Beasts": "As an action, hatch 4 eggs to gain one Beast from the pool, dormant; this unlocks "
    "your captain. It advances 1 for each card you play that shares a species with it, 1 by some "
    "cards' abilities, and 2 in place of a marker's reward. At the end of its track it awakens: "
    "its power works, its icons count, and at the end it scores 1 VP per icon of its species, "
    "all eggs included. It is never a Creature card.",
    "End of the game": "When the last trophy goes, that turn is finished and everyone else has one "
    "more. In solo, Tingent has one more if you took it, and you have none if Tingent did. "
    "Add End cards, printed VP, achievements, 3 per trophy, 1 per 4 resources and nets, and "
    "an awakened Beast. Ties go to trophies, then resources (in solo, Tingent).",
}
# The other words and symbols that find each term.
_ALIASES = {
    "Placing crew": ("gather", "island", "⛰️", "🥾", "🧺"),
    "Playing cards": (*KINDS, "food"),
    "Wilderness": ("sweep", "swept", "take", "draw", "discard", "discarded"),
    "Eggs": ("flip", "flipped", "hatch", "unhatch", "supply", "pouch"),
    "Nets": ("🦋",),
    "Energy": ("⚡", "×"),
    "Achievements": ("Main", "Multi", "Single", "trophy", "claimed", "progress", "🏆"),
    "Recharge": ("recharged", "time token", "token", "🏕️"),
    "More choices": ("optional", "order", "continue"),
    "Discovery": ("discovered", "lake", "tile"),
    "End of the game": ("leftovers", "scored"),
    "Set-up": ("opening", "drafting"),
    "Captains": ("🧭",),
    "Beasts": ("stirs", "🐉"),
}
_CAPTAIN_NOTES = {
    "morgan": "The other captain may be locked. Unlock rewards are never copied. Energy is stored "
    "on Morgan, and spent while he is next to crew of a captain who can spend it. Copying Helena "
    "makes his mountain free. In solo, he copies either of two captains drawn for Tingent.",
    "rabell": "In solo, any of Tingent's eggs will do.",
}


def _icon_topic(
    title: str, text: str, names: Sequence[str], emoji: Sequence[str], *aliases: str
) -> Topic:
    icons = ", ".join(f"{symbol} {name}" for symbol, name in zip(emoji, names, strict=True))
    return Topic(title, f"{icons}. {text}", (*names, *emoji, *aliases))


_RESOURCES = _icon_topic(
    "Resources",
    "They pay for cards and mountains. You hold at most 6 of each, and lose any that you have no "
    "room for. In a turn's story, + is a gain and − a payment. Their letters are F, C, L and M.",
    RESOURCES,
    RESOURCE_EMOJI,
    "−",
    *LETTERS,
)
_SPECIES = _icon_topic(
    "Species", "A card has one or two species icons, and an egg has one.", SPECIES, SPECIES_EMOJI
)


def _card_topic(card: Card) -> Topic:
    lines = [
        f"**#{card.number}** · {card.icons} · {RESOURCES[card.habitat]} habitat · {card.points} VP",
        f"Costs {counts_text(card.cost)}.",
        card.text,
    ]
    if card.number > BASE_CARDS:
        lines.append("From Gargantuan Beasts.")
    if card.number in STAND_INS:
        lines.append("*House stand-in: this card's name and ability are ours.*")
    elif card.house:
        lines.append("*House values: some of its species, habitat, cost and VP are ours.*")
    return Topic(card.name, "\n".join(lines), card=str(card.number))


def _beast_topic(beast: Beast) -> Topic:
    lines = [
        f"**Beast** · {beast.icons} · wakes after {beast.steps} steps",
        beast.power.text,
        "Once awake, it scores 1 VP per icon of its species, its own and all eggs included.",
    ]
    if beast.house:
        lines.append("*House values: its track's length or its species are ours.*")
    return Topic(beast.name, "\n".join(lines), card=beast.name.lower())


def _captain_topic(name: str) -> Topic:
    note = _CAPTAIN_NOTES.get(name, "")
    return Topic(name.title(), f"**Captain.** {captain_text(name)} {note}".strip(), card=name)


def _house_topic(values: Values) -> Topic:
    """List the house values that the host has not replaced."""
    catalogue, ours = catalogue_of(values), VALUES.defaults
    cards = catalogue.cards.values()
    parts = [
        (
            values.players["2"].time == ours.players["2"].time,
            "the end of the 1-2 player time track",
        ),
        (values.players["4"].single == ours.players["4"].single, "Single slots for 4 players"),
        (values.multis == ours.multis, "two of the Multi achievements"),
        (values.tiles == ours.tiles, "the mix of habitat tiles"),
        (values.tingent.cards == ours.tingent.cards, "Tingent's cards"),
        (values.tingent.tracks == ours.tingent.tracks, "the Wild and Terrifying tracks"),
        (values.tingent.beast_stars == ours.tingent.beast_stars, "the stars that Beasts take off"),
    ]
    return Topic(
        "House values",
        "The rulebooks leave some printed values out, so these are ours, and a host who owns the "
        "box can replace them. They are marked * in pictures.\n"
        f"- Some values of {sum(card.house for card in cards)} Creature cards and "
        f"{sum(beast.house for beast in catalogue.beasts.values())} Beasts\n"
        + "".join(f"- {text[0].upper()}{text[1:]}\n" for unchanged, text in parts if unchanged)
        + "Cards 134-140 are stand-ins, with names and abilities of our own.",
        ("*",),
    )


def topics(values: Values) -> list[Topic]:
    """List every term, captain, Beast and card."""
    catalogue = catalogue_of(values)
    rewards = "\n".join(f"- {sentence(reward.text)}" for reward in MARKERS.values())
    specials = "\n".join(f"- {sentence(effect.text)}" for effect in SPECIAL_EFFECTS.values())
    track = ", ".join(f"{space}: {reward}" for space, reward in SCORE_TRACK.items())
    return [
        *(Topic(title, text, _ALIASES.get(title, ())) for title, text in _TERMS.items()),
        _RESOURCES,
        _SPECIES,
        Topic("Markers", f"Each has one reward, or 2 VP or 2 Beast steps instead.\n{rewards}"),
        Topic("Special effects", f"Used with a net, or by some cards and captains.\n{specials}"),
        Topic(
            "Score track",
            f"Victory points (VP) gained in play earn each reward once. {track}.",
            ("VP",),
        ),
        _house_topic(values),
        *solo.topics(values),
        *(_captain_topic(name) for name in CAPTAINS if name != "tingent"),
        *map(_beast_topic, catalogue.beasts.values()),
        *map(_card_topic, catalogue.cards.values()),
    ]
