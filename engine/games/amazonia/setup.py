"""Set the table, and the set-up turn in which each player chooses a Unique Animal."""

from collections.abc import Mapping, Sequence

from engine.chance import Chance
from engine.errors import BadSetting
from engine.game import Setting, Setup
from engine.games.amazonia import pieces, refusals
from engine.games.amazonia.jungle import Jungle
from engine.games.amazonia.land import lone_tile
from engine.games.amazonia.pieces import POOL_SIZE, SCENARIOS, SPECIES, UNIQUES, without
from engine.games.amazonia.placing import place_life
from engine.games.amazonia.play import Play, discard, give_seeds
from engine.games.amazonia.state import Comet, Deck, Player, Rules, State
from engine.games.amazonia.values import read_values
from engine.games.amazonia.words import SCENARIO_TEXT, UNIQUE_TEXT, card_text, title
from engine.kit.phrases import clipped
from engine.turn import Option, Prompt, Reveal, Steps

_SETS = "ABCD"
_DEAR_INSECT = 5
_CHEAP_SCENERY = 6

SETTINGS = (
    Setting(
        "animals",
        "The set of Base Animal cards. A, unless a solo scenario fixes it",
        {
            "A": "Best for a first game",
            "B": "Shapes",
            "C": "Neighbours and pairs",
            "D": "Habitats and Communities",
            "random": "A random card for each species",
        },
    ),
    *(
        Setting(
            species,
            f"The {title(species)} card, whatever the set",
            {letter: f"{title(species)} {letter}" for letter in _SETS},
        )
        for species in SPECIES
    ),
    Setting(
        "lightning",
        "A shorter game for 2 to 4",
        {"false": "The full game", "true": "Fewer animals, and three free placements at the end"},
        "false",
    ),
    Setting(
        "scenario",
        "The solo scenario. 1, unless another is chosen",
        {str(n): f"{scenario.title}: {SCENARIO_TEXT[n]}" for n, scenario in SCENARIOS.items()},
    ),
)


def check(players: int, settings: Mapping[str, str]) -> None:
    if players == 1 and settings["lightning"] == "true":
        raise BadSetting("Lightning mode is for 2 to 4 players.")
    if not settings["scenario"]:
        return
    if players > 1:
        raise BadSetting("Scenarios are for one player.")
    scenario = SCENARIOS[int(settings["scenario"])]
    for name in ("animals", *SPECIES):
        if scenario.animals and settings[name] not in ("", scenario.animals):
            raise BadSetting(f"{scenario.title} uses set {scenario.animals}, so leave out {name}.")


def begin(setup: Setup) -> State:
    chance, settings, seats = Chance(setup.seed), setup.settings, range(setup.players)
    values = read_values(setup.values)
    scenario = int(settings["scenario"] or 1) if setup.players == 1 else 0
    chosen = (scenario and SCENARIOS[scenario].animals) or settings["animals"] or "A"
    sets = [settings[s] or (chance.pick(_SETS) if chosen == "random" else chosen) for s in SPECIES]
    rules = Rules(values, "".join(sets), scenario, settings["lightning"] == "true")

    starts, uniques = chance.shuffled(values.tiles.start), chance.shuffled(UNIQUES)
    dealt = 5 if scenario == pieces.STRANDED_ANIMALS else 2
    players = [
        Player(
            Jungle(lone_tile(starts[seat])),
            pieces.STARTING_BAG,
            dict.fromkeys(pieces.TRACKS, 0),
            seeds=int(seat >= 2),
            dealt=tuple(sorted(uniques[seat * dealt : (seat + 1) * dealt])),
        )
        for seat in seats
    ]
    if scenario == pieces.EXHAUSTED_BUDGET:
        players[0].tracks["tile"] = 2

    def deck(items: Sequence[str]) -> Deck:
        shuffled = tuple(chance.shuffled(items))
        return Deck(shuffled[POOL_SIZE:], shuffled[:POOL_SIZE])

    stock = (pieces.LIGHTNING_STOCK if rules.lightning else pieces.STOCK)[max(2, setup.players)]
    insects = [name for name, copies in pieces.INSECT_COPIES.items() for _ in range(copies)]
    return State(
        rules,
        chance,
        players,
        rules_version=setup.rules_version,
        stock=dict(zip(SPECIES, stock, strict=True)),
        vault={
            token: copies - setup.players * pieces.STARTING_BAG.count(token)
            for token, copies in pieces.TOKEN_COPIES.items()
        },
        specials=dict.fromkeys(pieces.TERRAINS, pieces.SPECIALS_OF_EACH),
        decks={
            "tile": deck(values.tiles.deck),
            "insect": deck(insects),
            "scenery": deck(sorted(values.scenery)),
        },
        waiting=tuple(seats),
        comet=Comet(tuple(sorted(SPECIES)), dict.fromkeys(pieces.PLANTS, 0)) if scenario else None,
    )


def setup_turn(play: Play) -> Steps[None]:
    player, scenario = play.player, play.rules.scenario
    if scenario:
        targets = "Gold {}, silver {}, bronze {}.".format(*SCENARIOS[scenario].medals)
        play.story.whisper(f"{SCENARIOS[scenario].title}: {SCENARIO_TEXT[scenario]} {targets}")
    for _ in range(2 if scenario == pieces.STRANDED_ANIMALS else 1):
        yield from _choose_unique(play)
    player.dealt = ()
    more = scenario in (pieces.TINY_FRIENDS, pieces.BEST_SCENE, pieces.CLOSE_CONNECTION)
    yield from play.draw(pieces.DRAW_SIZE, closing=not more)
    if scenario == pieces.TINY_FRIENDS:
        for _ in range(4):
            player.insects += yield from _draft(play, "insect")
    elif scenario == pieces.BEST_SCENE:
        for _ in range(3):
            player.free_scenery += yield from _draft(play, "scenery")
            play.gain_seeds(
                play.rules.values.scenery[player.free_scenery[-1]].cost <= _CHEAP_SCENERY
            )
    elif scenario == pieces.CLOSE_CONNECTION:
        yield from place_life(play, "jaguar", bonuses=False)


def _choose_unique(play: Play) -> Steps[None]:
    player, cards = play.player, play.rules.values.uniques
    options = [
        Option(
            name,
            title(name),
            name,
            detail=UNIQUE_TEXT[name][1] + " (+1 Seed now)" * cards[name].seed,
        )
        for name in player.dealt
    ]
    explain = refusals.only("Choose one of the Unique Animals that you were dealt")
    name = (yield Prompt("unique", "Choose your Unique Animal", options, explain)).value
    player.dealt = without(player.dealt, name)
    player.uniques += (name,)
    give_seeds(player, cards[name].seed)
    play.say(f"chose the {title(name)}")


def _draft(play: Play, name: str) -> Steps[tuple[str, ...]]:
    """Draw three cards and keep one. Dear Insects are discarded and drawn again."""
    state, values = play.state, play.rules.values
    yield Reveal("3 cards are drawn")
    deck = state.decks[name]
    pile = list(deck.pile)
    drawn: list[str] = []
    dear: list[str] = []
    while pile and len(drawn) < 3:
        card = pile.pop(0)
        (dear if values.insects.get(card, 0) >= _DEAR_INSECT else drawn).append(card)
    state.decks[name] = Deck(tuple(pile), deck.pool, (*deck.discards, *dear))
    if not drawn:
        return ()
    options = [
        Option(card, title(card), card, detail=clipped(card_text(values, card)))
        for card in dict.fromkeys(drawn)
    ]
    explain = refusals.only("Keep one of the cards drawn")
    kept = (yield Prompt("draft", "Keep which card?", options, explain, focus=tuple(drawn))).value
    discard(state, name, *without(tuple(drawn), kept))
    play.say(f"kept {title(kept)}")
    return (kept,)
