"""How to play, and every term and card for `/rules`."""

from engine.game import Topic
from engine.games.hutan.achievements import ACHIEVEMENTS
from engine.games.hutan.components import ANIMALS, COLOURS, DECK, PANGOLIN, RANKS, SCENARIOS, WILD
from engine.games.hutan.ecosystems import ECOSYSTEMS
from engine.games.hutan.scoring import RANK_NAMES
from engine.games.hutan.setup import MODIFICATIONS, NOT_SOLO
from engine.games.hutan.state import Modification
from engine.topics import TYPING

HOW_TO_PLAY = """\
Grow the best rainforest in 18 turns. Water parts your 6×6 forest into **Areas** of 2 to 5 spaces.

**Each turn, take a card and plant all of its Flowers.**
- They go side by side, on different spaces, and never on a lake. Water between Areas is no barrier.
- After your first turn, at least one goes on or beside a Flower that you planted earlier.
- A Flower on a Flower of the same colour grows a **Tree**. Different colours never stack.

**Fill an Area with one colour** to complete it. Grow a Tree on every space of it, and an \
**Animal** may take the last Tree's place (one a turn). The Animal **fertilizes**: you may add a \
Flower of any colour to each space beside it.

**The Pangolin** joins the market after each round's first turn. Take it instead of a card for one \
Flower of any colour, and to start the next round.

**Points**
- Each Tree: 2.
- A completed Area of 2, 3, 4 or 5 spaces: 2, 4, 6 or 8. An Animal in it: 3, 6, 9 or 12.
- An Area left unfinished, or with mixed colours, *costs* its points. An untouched one is 0."""

_TYPING = """\
After `/move`, type the card, then a space for each Flower in the card's order.
- `/move rb c3 c4` plants red on C3 and blue on C4. So does `red blue c3 c4`.
- `/move wild red c3`, or `pangolin red c3`.
- `/move rr c3 c4 animal c4 blue d4 done` also attracts an Animal and fertilizes D4.

The letters are **r**ed, **y**ellow, **b**lue, **g**rey and **w**hite."""

_SPECIES = ", ".join(
    f"{colour} the {animal}" for colour, animal in zip(COLOURS, ANIMALS, strict=True)
)
_RANKS = ", ".join(f"{n} {r}" for n, r in zip(RANKS["with_ecosystems"], RANK_NAMES, strict=True))
_TERMS = {
    TYPING: _TYPING,
    "Flower cards": "There are 70: 5 wild, 3 of each pair of colours (alike or not), and 2 of each "
    "set of three different colours. You must plant all of a card's Flowers. Only when no card in "
    "the market fits do you discard one instead. A card is typed as its colours' letters: `rb` is "
    "red and blue.",
    "Wild card": "One Flower of the colour that you choose: `wild red c3`.",
    "Market": "Each round turns up two cards a player, less one; the Pangolin makes up the number. "
    "The round ends when all are taken, two turns each. There are 9 rounds.",
    "Pangolin": "Its holder starts the round, and it joins the market after that first turn. Take "
    "it instead of a card to plant one Flower of any colour and start the next round. If it is all "
    "that is left, you must take it.",
    "Planting": "A card's Flowers go side by side, and at least one goes on or beside an earlier "
    "Flower. Each goes on empty land, or on its own colour to grow a Tree. An Area that you start "
    "costs its points until you fill it with one colour; then it scores them.",
    "Connected Growth": "A card's Flowers go on different spaces that join side to side. Diagonals "
    "don't count. They may cross the water between Areas and boards.",
    "Flower Match": "A Flower goes on an empty land space, or on a Flower of its own colour to "
    "grow a Tree. Nothing goes on a Tree, an Animal or a lake.",
    "One Forest": "After your first turn, at least one of a card's Flowers goes on or beside a "
    "Flower that was already there. Flowers under Trees and Animals count.",
    "Lake": "Nothing is planted on the three lakes, and they belong to no Area.",
    "Tree": "A second Flower of the same colour on a space becomes a Tree, worth 2 points even in "
    "an unfinished or mixed Area. An Animal is not a Tree.",
    "Area": "2 to 5 spaces with water around them, worth 2, 4, 6 or 8 by size. Filled with one "
    "colour, it is **completed** and scores that. Started but **unfinished**, or **mixed** in "
    "colour, it costs that instead, once. Untouched, it scores 0.",
    "Perfect Habitat": "An Area of one colour with a Tree on every space. On the turn that your "
    "card makes it so, and never later, you may swap one of its new Trees for an Animal.",
    "Animal": f"Each colour of perfect Habitat attracts its own: {_SPECIES}. It scores 3, 6, 9 or "
    "12 in an Area of 2, 3, 4 or 5. You may attract one a turn, while they last: there are 3 of "
    "each, or 2 with two players.",
    "Fertilize": "When an Animal arrives, you may put one Flower of any colour on each space "
    "beside it, by Flower Match. That can grow Trees, but a Habitat made perfect this way gets no "
    "Animal. Type `blue d4` for each, then `done`.",
    "Text board": "In a forest written as text, `.` is an empty space, `~` a lake, and a letter a "
    "Flower: **r**ed, **y**ellow, **b**lue, **g**rey or **w**hite. After the letter, `+` is a Tree "
    "and `*` an Animal.",
    "Tie-break": "A tie goes to whoever would move first in one more round: the last to take the "
    "Pangolin, then on around the table.",
    "Family variant": "`variant=family`: Animals do not fertilize, and unfinished or mixed Areas "
    "score 0 instead of costing points.",
    "Advanced variant": "`variant=advanced`: five of the 24 Ecosystem cards are drawn, and each "
    "scores for every player at the end.",
    "Ecosystem cards": "Extra ways to score at the end, for every player. Each has a number, such "
    "as #7: look it up as `Ecosystem 7`.",
    "Solo": "18 rounds: three cards are turned up, you take one, and the others are discarded. "
    f"There is no Pangolin, and five Ecosystem cards score. The ranks: {_RANKS}. With "
    "`variant=core` or `family` there are no Ecosystem cards, and the ranks are at "
    f"{', '.join(map(str, RANKS['without_ecosystems']))}.",
    "Challenges": "After a game you may tick one Challenge that you met. The three that ask for a "
    "win are not for solo. House rulings: a shared fewest or most counts, and only land counts "
    "around a lake.\n" + "\n".join(f"{a.mark}. {a.text}" for a in ACHIEVEMENTS if a.chosen),
}
_ALIASES = {
    "Flower cards": (*dict.fromkeys(DECK), *COLOURS, *"🔴🟡🔵⚫⚪"),
    "Wild card": ("🌈",),
    "Pangolin": ("🐾",),
    "Tree": ("🌳",),
    "Ecosystem cards": ("Ecosystem", "#"),
    "Animal": (*ANIMALS, "Sumatran", *"🦧🐅🐦🦏"),
    "Area": ("completed", "unfinished", "mixed", "island"),
    "Text board": tuple(".~+*"),
    "Solo": ("rank", *RANK_NAMES),
}
_CARDS = {"Flower cards": "rb", "Wild card": WILD, "Pangolin": PANGOLIN}
_ECOSYSTEM_NOTES = {
    11: "The edge is the 20 spaces around the whole forest.",
    12: "The Animal's own space must be one of the 20 around the whole forest.",
    15: "A group joins side to side. An Animal is not a Tree, so it can split a group.",
    16: "A group joins side to side, and scores once however large it is. Animals split groups.",
    17: "A Tree by two lakes counts twice.",
    18: "An Animal by two lakes counts twice.",
    19: "A Tree counts once for each Animal that it is diagonal to.",
    21: "A board is a 3×3 quarter of the forest.",
    22: "A board is a 3×3 quarter of the forest. The colour that scores most is used.",
    23: "A board is a 3×3 quarter of the forest. Lakes count as full.",
    24: "These are the six rows and six columns of the whole forest. Lakes count as full.",
}
_MODIFICATION_NOTES = {
    Modification.FERTILIZE_ANYWHERE: "Only Flower Match applies. Type `blue d4`, or `done`.",
    Modification.PANGOLIN_REMOVES: "Type `pangolin c3`. House ruling: it is optional, the Flower "
    "must have no Tree or Animal on it, and the forest may be split.",
    Modification.PANGOLIN_MOVES: "Type `pangolin c3 d4`. House ruling: it is optional, and the "
    "Flower must have no Tree or Animal on it. It lands by Flower Match and One Forest, and may "
    "grow a Tree.",
    Modification.MANY_ANIMALS: "Habitats made perfect by fertilizing attract Animals too.",
    Modification.THREE_TURNS: "The market has three cards a player, less one. House ruling: the "
    "starting player may take the Pangolin on their second or third turn.",
}


def _sentences(*parts: str | None) -> str:
    return " ".join(part for part in parts if part)


TOPICS = (
    *(
        Topic(title, text, _ALIASES.get(title, ()), _CARDS.get(title, ""))
        for title, text in _TERMS.items()
    ),
    *(
        Topic(
            f"Ecosystem {n}: {card.name}",
            _sentences(f"{card.text}.", _ECOSYSTEM_NOTES.get(n)),
            card=str(n),
        )
        for n, card in ECOSYSTEMS.items()
    ),
    *(
        Topic(
            f"Scenario {letter}",
            f"`scenario={letter}`: reach the target of {scenario.target} points on a fixed layout, "
            "win or not.\n"
            + "\n".join(f"- Ecosystem {n}: {ECOSYSTEMS[n].text}" for n in scenario.ecosystems),
        )
        for letter, scenario in SCENARIOS.items()
    ),
    *(
        Topic(
            f"Modification {n.value}",
            _sentences(
                f"`modification={n.value}`: {text}.",
                _MODIFICATION_NOTES.get(n),
                "Not for solo." if n in NOT_SOLO else None,
            ),
        )
        for n, text in MODIFICATIONS.items()
    ),
)
