"""Setting up: the deal, everyone's opening picks, and the Beast draft."""

import msgspec

from engine.chance import Chance
from engine.game import Setup
from engine.games.wondrous.cards.captains import BASE_CAPTAINS, CAPTAINS, captain_text
from engine.games.wondrous.cards.catalogue import MAINS, catalogue_of
from engine.games.wondrous.cards.powers import MARKERS, POWERS
from engine.games.wondrous.components.constants import BASE_CARDS, SPECIES, VACANT, without
from engine.games.wondrous.components.island import FOUR_PLAYER_EGGS, FOUR_PLAYER_TILE, MARKS
from engine.games.wondrous.components.values import Values, multi_pairs, shipped
from engine.games.wondrous.state import Player, State, Tingent
from engine.games.wondrous.steps import board, refusals
from engine.games.wondrous.steps.context import RESOURCE_OPTIONS, TurnContext, choose
from engine.games.wondrous.steps.gains import add_resource
from engine.games.wondrous.turn.turn import beast_options
from engine.kit.phrases import clipped
from engine.turn import Option, Reveal, Steps

OPENING_DEAL, OPENING_HAND, _POOL_SIZE = 8, 4, 3


def _captains(expansion: bool) -> tuple[str, ...]:
    return tuple(CAPTAINS)[: None if expansion else BASE_CAPTAINS]


def _goal_keys(values: Values, chance: Chance) -> tuple[str, ...]:
    multis = chance.pick(multi_pairs(values))
    spare = [name for name in map(str.lower, SPECIES) if name not in "+".join(multis)]
    return (*chance.shuffled(list(MAINS))[:3], *multis, *chance.shuffled(spare)[:2])


def deal(setup: Setup) -> State:
    """Lay the game out, up to the players' first choices."""
    values = msgspec.convert(setup.values, Values) if setup.values else shipped()
    chance, count = Chance(setup.seed), setup.players
    expansion = setup.settings["beasts"] == "true"
    first = chance.below(count)
    state = State(
        rules_version=setup.rules_version,
        values=values,
        chance=chance,
        players=[Player(markers=tuple(MARKERS)) for _ in range(count)],
        expansion=expansion,
        first=first,
        current=first,
        trophies=values.players[str(count)].trophies,
        deck=tuple(
            chance.shuffled(range(1, 1 + (len(values.creatures) if expansion else BASE_CARDS)))
        ),
        goals=_goal_keys(values, chance),
        claims=(),
        first_marks="".join(sorted(chance.shuffled(MARKS)[:2])),
        stack=tuple(sorted(values.tiles)),
    )
    state.claims = tuple((VACANT,) * len(goal.slots) for goal in catalogue_of(values).goals(state))
    state.trophies_before = state.trophies
    board.refill(state)
    state.pool = tuple(board.top_tile(state) for _ in state.stack[:_POOL_SIZE])
    if count == 4:
        state.tiles = tuple((FOUR_PLAYER_TILE, board.top_tile(state)) for _ in state.stack[:1])
        board.lay_eggs(state, FOUR_PLAYER_EGGS)
    board.lay_eggs(state, board.vacant_egg_hexes(state, state.first_marks))
    captains = chance.shuffled(_captains(expansion))
    for player in state.players:
        player.offered = (captains.pop(), captains.pop()) if count > 1 else _captains(expansion)
        player.hand = board.top_cards(state, OPENING_DEAL)
    if count == 1:
        state.tingent = Tingent(setup.settings["tingent"], tuple(range(len(values.tingent.cards))))
    if setup.settings["beast_draft"] == "true":
        state.drafters = tuple((first - back) % count for back in range(1, count + 1))
    return state


def choose_opening(turn: TurnContext) -> Steps[None]:
    """Keep a captain and four cards, and take the resources for a late seat."""
    state, me = turn.state, turn.me
    options = [
        Option(name, name.title(), name, detail=clipped(captain_text(name), 100), group=group)
        for group in ["Captains" if state.tingent else ""]
        for name in me.offered
    ]
    key = "achievement or Beast" if state.expansion else "achievement"
    question = f"Choose your captain. The ability is locked until your first {key}"
    captain = yield from choose("captain", question, options)
    left, kept = me.hand, tuple[int, ...]()
    while len(kept) < OPENING_HAND:
        question = f"Keep which card? ({len(kept) + 1} of {OPENING_HAND})"
        options = [turn.catalogue.keep_options[number] for number in left]
        card = yield from choose("keep", question, options, refusals.not_on_offer)
        left, kept = without(left, card.number), (*kept, card.number)
    turn.say(f"chose {captain.title()} and {OPENING_HAND} cards")
    me.captain, me.offered, me.hand = captain, (), kept
    state.discards += left
    extras = list(RESOURCE_OPTIONS)
    for _ in range((turn.seat - state.first) % len(state.players)):
        resource = yield from choose("resource", "Take which extra starting resource?", extras)
        extras = [option for option in extras if option.value != resource]
        add_resource(turn, resource)
    if state.tingent and CAPTAINS[captain].copies:
        yield Reveal("Two captains are drawn for Morgan to copy", closing=True)
        others = without(_captains(state.expansion), captain)
        state.tingent.boards = tuple(state.chance.shuffled(others)[:2])
        turn.note("Morgan may copy " + " or ".join(map(str.title, state.tingent.boards)))
    if state.expansion and not state.choosing and not state.drafters:
        yield Reveal("The Beast pool is drawn", closing=True)
        deal_beasts(state)
        turn.note("the Beast pool is " + ", ".join(map(str.title, state.beasts)))


def deal_beasts(state: State) -> None:
    """Draw the pool, which the rulebook does only once hands and captains are chosen."""
    state.beasts = tuple(state.chance.shuffled(list(POWERS))[: len(state.players) + 1])


def draft_beast(turn: TurnContext) -> Steps[None]:
    """Pick a Beast for the pool. After the last pick, one more joins it by chance."""
    state = turn.state
    left = tuple(name for name in POWERS if name not in state.beasts)
    name = yield from choose(
        "beast", "Add which Beast to the pool?", beast_options(turn.catalogue, left)
    )
    state.beasts += (name,)
    turn.say(f"added {name.title()} to the Beast pool")
    if len(state.drafters) == 1:
        yield Reveal("The last Beast is drawn", closing=True)
        state.beasts += (state.chance.pick(without(left, name)),)
        turn.note(f"{state.beasts[-1].title()} joins by chance")
    state.drafters = state.drafters[1:]
