"""The help: how to play, and a topic for every card and term."""

from engine.game import Topic
from engine.games.amazonia.card_set import animal_card
from engine.games.amazonia.cards import card_text
from engine.games.amazonia.cards.animals import Card
from engine.games.amazonia.cards.card_text import title
from engine.games.amazonia.components import pieces
from engine.games.amazonia.components.parsing import Shape, read_scale
from engine.games.amazonia.components.pieces import BIRDS, MAMMALS, SCENARIOS, SPECIES, UNIQUES
from engine.games.amazonia.components.values import VALUES, Values
from engine.games.amazonia.state import Rules
from engine.games.amazonia.text.symbols import RESOURCE_EMOJI, SEED_EMOJI
from engine.topics import TYPING

HOW_TO_PLAY = """\
Restore a jungle with tiles, plants and animals, and build the bag of tokens that pays for them. \
The first player is drawn at random, and the highest score wins.

**A turn.** Spend the tokens in your play area on any number of actions:
- **Currency** buys better tokens, storage and bonuses.
- **Leaf** buys Terrain tiles and Trees.
- **Water** buys Flowers and Nature cards.
- **Fruit**, often with a little Leaf or Water, buys Animals.

You get no change. One payment covers one type of action, as many times as it stretches. A Seed, \
or any two tokens, pays 1 of anything. Only what you can afford and place is offered.

Spent and new tokens go to your boat, which refills your bag when that runs out. Then you keep \
one unspent token (up to three with storage) and draw five.

**The jungle.** A hex holds one Life. Trees need Forest, Flowers need River, and each Animal has \
its own terrain; large ones lie across two hexes. Cover a bonus to gain it. Your Unique Animal is \
free once its condition is met, and then has a power each turn.

**The end.** When a fifth species runs out, whoever took it scores 5 and everyone else has one \
more turn. You score for Base Animals, up to four Scenery cards, the tracks, and Seeds. Alone, \
you have 20 turns to earn a medal while Black Comet takes animals and points from you.

**Buttons.** One tap buys with the payment shown. To pay another way, or buy several things with \
one payment, use the menu below them.

`/hand` shows your bag and boat, and `/rules` explains any card. Most prices, tiles and tracks \
are **house values**: the rule text does not give the printed ones."""

_TYPING = """\
`pay` takes the suggested payment. Hexes are named by tile and number.
`/move tamarin pay a3 tree pay a1 end`
`/move tile pay t2 7 r3` lays the second tile on spot 7.
`/move tree and tree pay a1 a3` buys two with one payment.
`/move buy 3f pay jaguar pay b1 b2`
`/move more` adds the rare choices to this turn, such as overpaying."""

_TERMS = {
    TYPING: _TYPING,
    "Resource tokens": "A token has a value and a resource: 1🪙, typed `1C`, is 1 Currency. "
    "🪙 **C**urrency buys tokens, storage and bonuses; 🍃 **L**eaf buys tiles and Trees; "
    "💧 **W**ater buys Flowers and Nature cards; 🍎 **F**ruit buys Animals. New tokens come from "
    "the vault, and go to your boat.",
    "Paying": "Pay with any tokens in your play area; you get no change. One payment buys one type "
    "of action, several times if it stretches, and everything is named before you pay. A Seed, or "
    "any two tokens, counts as 1 of any resource. Discounts add up, and can make something free.",
    "Bag and boat": "Spent, new and unkept tokens go to your boat. When you must draw and your bag "
    "is empty, the boat goes back into it, so every token is reusable.",
    "Clean-up": "Keep as many unspent tokens as your storage allows, from 1 to 3, and draw 5 more.",
    "Life": "Any Animal, Tree or Flower. Each hex holds one. Trees and Flowers are plants.",
    "Tree": "Pay the Tree track's next step in Leaf, and plant one on an empty Forest hex.",
    "Flower": "Pay the Flower track's next step in Water, and plant one on an empty River hex.",
    "Storage": "You keep 1 unspent token between turns. Currency raises that, up to 3.",
    "Base Animal": "One of the eight species in the Refuge, which anyone may buy while they last. "
    "Small ones take one hex and large ones two. Each scores by its own card.",
    "Class": "Each Animal is a Bird, a Mammal or a Herptile (an amphibian or a reptile). Some "
    "Nature cards count them.",
    "Terrain": "Each hex is Forest, River or Marsh. Trees need Forest, Flowers need River, and "
    "each Animal's card names its own terrain.",
    "Tracks": "Each Terrain tile, Tree, Flower or storage that you buy moves your marker one step "
    "up its track. A step sets the price, and may give a bonus. You score the points of the step "
    "that you end on.",
    "Nature cards": "Scenery and Insect cards, bought with Water. Three of each are face up. Gaps "
    "are refilled when your turn ends, or sooner with `refill`.",
    "Scoring tables": "2→6 means that 2 or more score 6. Below the first step, the score is 0.",
    "Warnings": "⚠️ marks a choice that may be a mistake, such as ending a turn with tokens that "
    "you could spend and cannot keep. Even a typed turn then waits for Confirm.",
    "More choices": "Choose this from the last menu, or type `more`, before an action. "
    "For the rest of the turn you are also asked whether to "
    "overpay (`other`, the tokens, `done`), leave a track bonus until "
    "after placing (`later`), place your Unique Animal between two purchases of one payment, and "
    "discard tokens that would fit in storage. You may also skip any Warty Leaf Beetle.",
    "Medals": "A solo game earns gold, silver or bronze if your score, less Black Comet's track "
    "points, reaches the scenario's target. With no medal, the scenario is lost.",
    "Insect cards": "Bought with Water, used at once and discarded.",
    "Unique Animal": "Yours alone, and free to place in your turn once its condition is met. Its "
    "power then works once a turn. It counts as an Animal, and cannot be relocated.",
    "Habitat": "All the hexes of one terrain that are joined. A large Animal can be in two, and "
    "counts in each.",
    "Grouping": "Lives that score together for one card, and no Life twice for that card. Shapes "
    "may be turned or flipped. The best split is found for you.",
    "Community": "All the Lives of the kinds named that are joined to each other, in any shape.",
    "Terrain tile": "Seven hexes, turned any way. It must touch at least two hexes of your jungle "
    "and cover none. Its hexes take the tile's letter and 1 to 7, in reading order. You "
    "choose a numbered spot for its centre, then a rotation. A matching edge joins two hexes of "
    "one terrain.",
    "Placement Bonus": "Gained when you place a Life on its hex, or both under a large Animal. "
    "Take several in any order, or decline; none can be saved.",
    "Limited bonus": "A track bonus for the first marker to arrive, or the first two with four "
    "players. Black Comet uses claims up too.",
    "Seed": "Pays 1 of any resource, once, or scores 1 at the end. You can hold 4.",
    "Draw": "Draw a token from your bag into your play area.",
    "Compost": "Return a token in your boat or play area to the vault, so you stop drawing it.",
    "Relocate": "Move a plant or Base Animal to empty hexes that suit it. It gains no bonus there.",
    "Special tile": "One hex of any terrain. Cover an empty hex, losing its bonus, or add it where "
    "it touches two hexes.",
    "Renew": "Discard up to two face-up tiles or cards, then replace them.",
    "Scenery cards": "They score at the end. To take a fifth, discard one of your four.",
    "End of the game": "Whoever takes the last animal of a fifth species scores 5 and finishes the "
    "turn; everyone else has one more. A tie goes to the most Animals. House rule: the game also "
    f"ends after round {pieces.LAST_ROUND}.",
    "Lightning mode": "Fewer animals. At the end, everyone places a Tree, a Flower and a Special "
    "tile in any order, with no bonuses and no move on the tracks.",
    "Black Comet": "Your solo opponent. After some of your 20 turns it takes animals from the "
    "Refuge, discards a card, and climbs the Tree or Flower track; its points there come off your "
    "score. After others, the Automa card gives you a bonus.",
    "House values": "The rule text leaves out most prices, terrains, tiles and tracks, so these "
    "are our own, tuned by simulation. A host who owns the box can enter the printed ones.",
}
_ALIASES = {
    "Resource tokens": (
        *pieces.TOKEN_COPIES,
        *pieces.RESOURCE_NAMES,
        *"CLWF",
        *RESOURCE_EMOJI,
        "token",
        "vault",
    ),
    "Seed": (SEED_EMOJI,),
    "Paying": ("pay", "payment", "discount"),
    "Bag and boat": ("play area",),
    "Life": ("Lives", "plant"),
    "Tree": (card_text.EMOJI["tree"],),
    "Flower": (card_text.EMOJI["flower"],),
    "Base Animal": ("Animal", "Refuge", "species"),
    "Unique Animal": ("Animal", "⭐"),
    "Class": ("Bird", "Mammal", "Herptile"),
    "Terrain": (*pieces.TERRAINS.values(), "hex"),
    "Terrain tile": ("tile", "spot", "rotation", card_text.EMOJI["tile"]),
    "Compost": ("composted",),
    "Renew": ("renewed",),
    "Tracks": ("step", "marker"),
    "Nature cards": ("refill", "market"),
    "More choices": ("more", "overpay", "later", "reorder"),
    "Scoring tables": ("→",),
    "Warnings": ("⚠️",),
    "Medals": pieces.MEDALS,
    "Black Comet": ("Automa", "Automa card", "solo", "gift"),
}
# The rulebook prints these cards' costs and Scenery tables. The others are house values.
_PRINTED_COSTS = ("frog", "tamarin", "toucan", "macaw", "giants-world")
_PRINTED_TABLES = ("a-flock",)
# The rulebook gives the points of every Base Animal card but these.
_HOUSE_POINTS = ("tamarin A", "macaw A", "caiman A", "otter A")


def topics(rules: Rules | None) -> list[Topic]:
    """List the help topics, for one game's cards and values, or else for the defaults."""
    values = rules.values if rules else VALUES.defaults
    note = "House values" if values == VALUES.defaults else "House or host's values"
    found = [_species(values, name, rules, note) for name in SPECIES]
    for name in UNIQUES:
        card = values.uniques[name]
        text = f"Unique {class_of(name)}, free to place. {card_text.unique_text(values, name)}."
        if card.seed:
            text += " Starts you with a Seed."
        text += f" Difficulty {card.difficulty} of 3."
        found.append(Topic(title(name), f"{text}\n*{note}: terrain, Seed, difficulty.*", card=name))
    for name, scenery in values.scenery.items():
        text = f"Scenery, {scenery.cost} Water. {card_text.scenery_text(values, name)}."
        house = [] if name in _PRINTED_COSTS else ["cost"]
        if read_scale(scenery.points).steps and name not in _PRINTED_TABLES:
            house.append("table")
        found.append(Topic(title(name), f"{text}\n*{note}: {', '.join(house)}.*", card=name))
    for name, cost in values.insects.items():
        text = (
            f"Insect, {cost} Water, used at once. {card_text.INSECT_TEXT[name]}.\n*{note}: cost.*"
        )
        found.append(Topic(title(name), text, card=name))
    for number, scenario in SCENARIOS.items():
        text = f"Solo scenario {number}. {card_text.SCENARIO_TEXT[number]} "
        text += f"Set {scenario.animals or 'of your choice'}, Automa card {scenario.automa}. "
        found.append(Topic(scenario.title, f"{text}{card_text.medals_text(number)}."))
    found.append(_automa_tokens(values, note))
    return found + [Topic(name, text, _ALIASES.get(name, ())) for name, text in _TERMS.items()]


def _automa_tokens(values: Values, note: str) -> Topic:
    lines = [
        "Black Comet draws one when the Automa card says so. Cards are counted from the left. "
        "Every three tokens go back into its bag, and one whose species is gone leaves the game.",
        *(f"- {card_text.automa_token_text(values, name)}." for name in values.automa.tokens),
        f"*{note}: all but the Tamarins' token and the two Renews.*",
    ]
    return Topic("Automa tokens", "\n".join(lines), ("Automa",))


def class_of(name: str) -> str:
    return "Bird" if name in BIRDS else "Mammal" if name in MAMMALS else "Herptile"


def _species(values: Values, name: str, rules: Rules | None, note: str) -> Topic:
    cards = (
        [rules.cards[name]] if rules else [animal_card(values, name, letter) for letter in "ABCD"]
    )
    lines = [f"{'Small' if name in pieces.SMALL else 'Large'} {class_of(name)}."]
    lines += [_card(values, card) for card in cards]
    if name != "toucan":
        lines.append("“Other” leaves out its own species. 2→6 means that 2 or more score 6.")
    house = ["terrain"] if name in _PRINTED_COSTS else ["cost", "terrain"]
    house += [f"{c.letter}'s points" for c in cards if f"{name} {c.letter}" in _HOUSE_POINTS]
    house += ["the shapes" for card in cards if card.shapes]
    house += ["C's River and Marsh" for c in cards if (name, c.letter) == ("toucan", "C")]
    text = "\n".join([*lines, f"*{note}: {', '.join(house)}.*"])
    return Topic(title(name), text, (name, card_text.EMOJI[name]), card=name)


def _card(values: Values, card: Card) -> str:
    terms = f"{card_text.cost_text(card.cost)}; {card_text.terrain_rule_text(card.terrain_rule)}"
    text = f"**{card.letter}** ({terms}). {card_text.animal_text(values, card)}."
    if not card.shapes:
        return text
    return f"{text}\n```\n" + "\n\n".join(map(_sketch, card.shapes)) + "\n```"


def _sketch(shape: Shape) -> str:
    """Draw a shape in text, with its points."""
    spots = {(r, 2 * q + r) for q, r in shape.cells}
    rows, columns = [row for row, _ in spots], [column for _, column in spots]
    return (
        "\n".join(
            "".join(
                "o" if (row, column) in spots else " "
                for column in range(min(columns), max(columns) + 1)
            ).rstrip()
            for row in range(min(rows), max(rows) + 1)
        )
        + f"  = {shape.points}"
    )
