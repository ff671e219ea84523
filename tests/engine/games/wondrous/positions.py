"""Build positions to test on, and play turns in them. Seat 0 is due, with only what it is given."""

from engine.games.wondrous import GAME
from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.components.values import VALUES
from engine.games.wondrous.turn.beasts import deal_beasts
from engine.run import Run
from engine.settings import make_setup

CARDS = {card.name.lower(): card for card in catalogue_of(VALUES.defaults).cards.values()}
SPECIES = ["crustacean", "mammal", "bird", "reptile", "fish", "insect", "dragon"]
# Fruit Crustacean, Coral Mammal, Flower Bird, Mushroom Reptile, Flower Reptile+Insect, Coral Bird.
WILDERNESS = "applet cryodon owlean frogave eggorgeous nighthief"
# From the top: Coral Fish 4 VP, Fruit Insect 3 VP, Mushroom Mammal 1 VP, Coral Mammal+Insect.
DECK = "mernetid hofume vikey swimmah"
GOALS = ("cards", "eggs", "species", "mammal+fish", "reptile+dragon", "bird", "insect")
# Cards of each habitat that do nothing once played.
FILLERS = {
    "F": "bearmour verieberree floratzel cucunet berrong flareetle",
    "C": "sealocanth watereo nighthief finhead kilphin drawanta",
    "L": "curechino sandraco owlite cocoroch kilpink behewant",
    "M": "goatitan cavigator nightogue rosaroch rockin glowyrm",
}


def numbers(names):
    """Turn card names, separated by spaces, into card numbers."""
    return tuple(CARDS[name].number for name in names.split())


def names(cards):
    """Turn card numbers into names, separated by spaces."""
    return " ".join(name for number in cards for name in CARDS if CARDS[name].number == number)


def letters(counts):
    """Write resource counts as letters: "FFM"."""
    return "".join(letter * count for letter, count in zip("FCLM", counts, strict=True))


def habitats(**counts):
    """Name played cards with so many of each habitat: `habitats(F=2, M=1)`."""
    return " ".join(name for key, n in counts.items() for name in FILLERS[key].split()[:n])


def give(player, hand="", reserve="", stock="", eggs="", hatched="", **fields):
    """Set a player's holdings. The `hatched` eggs are stored before the others."""
    player.hand, player.reserve = numbers(hand), numbers(reserve)
    player.stock = tuple(stock.count(letter) for letter in "FCLM")
    player.eggs = tuple(SPECIES.index(name) for name in f"{hatched} {eggs}".split())
    player.unhatched = tuple(eggs.split().count(name) for name in SPECIES)
    limits = {CARDS[name].number: CARDS[name].ability.energy for name in reserve.split()}
    player.energy = {number: limit for number, limit in limits.items() if limit}
    for field, value in fields.items():
        setattr(player, field, value)


def table(players=2, settings=None, laid=None, goals=GOALS, **mine):
    """Return a game past its opening choices. `mine` sets the holdings of seat 0, as in `give`.

    Scores start at 50, past the last reward of the score track. Nobody has a net, and the only eggs
    on the island are those in `laid`.
    """
    state = GAME.begin(make_setup(GAME, players, 1, settings))
    if state.expansion and not state.drafters:
        deal_beasts(state)
    state.first = state.current = 0
    state.goals = goals
    state.claims = tuple((-1,) * len(goal.slots) for goal in state.achievements)
    state.wilderness = numbers(WILDERNESS)
    state.deck = (*range(100, 120), *numbers(DECK)[::-1])
    state.eggs = {name: SPECIES.index(species) for name, species in (laid or {}).items()}
    state.pool = ("C-draw", "L-recharge", "F-flip2")
    for player in state.players:
        give(player, captain="samuel", offered=(), points=50, nets=0)
    give(state.players[0], **mine)
    return state


def begin(state, line):
    """Play tokens, passing reveals and forced steps, and stop at the next real choice."""
    run = Run(GAME, state, GAME.due(state)[0])
    for token in line.split():
        while run.gate or (len(run.prompt.options) == 1 and run.prompt.options[0].token != token):
            run.reveal() if run.gate else run.pick(run.prompt.options[0])
        run.pick(run.find(token))
    run.hurry()
    return run


def offered(state, line=""):
    """Return the tokens on offer after a line, played on a copy. `more` is left out."""
    run = begin(GAME.copy(state), line) if line else Run(GAME, GAME.copy(state), state.current)
    options = run.prompt.options if run.prompt else []
    return [option.token for option in options if option.token != "more"]


def holdings(player):
    """Return what a player has, in a form that is easy to compare."""
    return {
        "vp": player.points,
        "stock": letters(player.stock),
        "nets": player.nets,
        "hand": names(player.hand),
        "eggs": " ".join(SPECIES[egg] for egg in player.eggs),
        "unhatched": sum(player.unhatched),
        "trophies": player.trophies,
        "steps": player.beast_steps,
    }


def turn(state, line, before=None):
    """Play a whole turn. Return the holdings that changed: VP as a gain, the rest as they are."""
    player = state.players[GAME.due(state)[0]]
    before = before or holdings(player)
    run = begin(state, line)
    if run.prompt:
        run.pick(run.find("done"))
        run.hurry()
    assert run.done
    changed = {key: value for key, value in holdings(player).items() if value != before[key]}
    return changed | ({"vp": player.points - before["vp"]} if "vp" in changed else {})


def play(name, line="", state=None, **mine):
    """Add a card and its exact cost to seat 0's holdings, play it, and return what else changed."""
    state = state or table(**mine)
    player, card = state.players[0], CARDS[name]
    before = holdings(player)
    player.hand += (card.number,)
    player.stock = tuple(map(sum, zip(player.stock, card.cost, strict=True)))
    return turn(state, f"{name} {line}", before)


def due_again(state):
    """Make seat 0 due again."""
    state.current = 0
    return state


def score_lines(state, seat=0):
    """Return a seat's score, by line of the score pad."""
    return dict(GAME.scores(state)[seat].lines)


# All three crew on the island, away from any special effect that a test might net.
ALL_CREW_OUT = {"crew_at": ("f6+f7", "f9+g9"), "captain_at": "h10+i9"}
