"""The lobby settings, their check, and the deal."""

from collections.abc import Mapping, Sequence

from engine.chance import Chance
from engine.errors import BadSetting
from engine.game import Setting, Setup
from engine.games.amazonia.cards.card_text import SCENARIO_TEXT, title
from engine.games.amazonia.components import pieces
from engine.games.amazonia.components.pieces import POOL_SIZE, SCENARIOS, SPECIES, UNIQUES
from engine.games.amazonia.components.values import read_values
from engine.games.amazonia.jungle.jungle import Jungle
from engine.games.amazonia.jungle.land import single_tile
from engine.games.amazonia.state import Comet, Deck, Player, Rules, State, place_in_round

_SETS = "ABCD"
# Before this rules version, seat 0 always went first.
_RANDOM_FIRST_PLAYER_SINCE = 2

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
    """Raise `BadSetting` for settings that do not suit each other or the player count."""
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


def new_game(setup: Setup) -> State:
    """Shuffle and deal."""
    chance, settings, seats = Chance(setup.seed), setup.settings, range(setup.players)
    values = read_values(setup.values)
    scenario = int(settings["scenario"] or pieces.FIRST_MISSION) if setup.players == 1 else 0
    fixed_set = SCENARIOS[scenario].animals if scenario else ""
    chosen = fixed_set or settings["animals"] or "A"
    sets = [settings[s] or (chance.pick(_SETS) if chosen == "random" else chosen) for s in SPECIES]
    rules = Rules(values, "".join(sets), scenario, lightning=settings["lightning"] == "true")

    starts, uniques = chance.shuffled(values.tiles.start), chance.shuffled(UNIQUES)
    dealt = 5 if scenario == pieces.STRANDED_ANIMALS else 2
    players = [
        Player(
            Jungle(single_tile(starts[seat])),
            pieces.STARTING_BAG,
            dict.fromkeys(pieces.TRACKS, 0),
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
    state = State(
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
    if setup.players > 1 and setup.rules_version >= _RANDOM_FIRST_PLAYER_SINCE:
        state.first_player = chance.pick(seats)
    for seat, player in enumerate(players):
        # The third and fourth players start with a Seed.
        player.seeds = 1 if place_in_round(state, seat) >= 2 else 0
    return state
