"""A game in words, for screen readers and for when a picture fails."""

from engine.game import BOARD, HAND, PLAYER
from engine.games.amazonia.cards import card_text
from engine.games.amazonia.cards.card_text import title, tokens_in_words
from engine.games.amazonia.components import pieces
from engine.games.amazonia.components.pieces import SCENARIOS, SOLO_TURNS, SPECIES_TO_END, TERRAINS
from engine.games.amazonia.jungle.land import EXTENSION
from engine.games.amazonia.scoring import comet_points, scenery_points, score
from engine.games.amazonia.state import Player, State, bonuses_left, species_gone
from engine.games.amazonia.turn.solo import automa_card
from engine.kit.masks import bits
from engine.kit.phrases import clipped, counted
from engine.turn import who

MARKET, ANIMALS, TRACKS = "market", "animals", "tracks"
# In characters, so that a description fits in one message.
_LONGEST = 3800


def status(view: State) -> str:
    """Say in one line how far the game has got."""
    if view.phase != "play":
        phases = {"setup": "Choosing Unique Animals", "finish": "Last placements"}
        return phases.get(view.phase, "The game is over")
    if view.comet:
        scenario = view.rules.scenario
        turn = f"turn {view.round} of {SOLO_TURNS}"
        return f"{SCENARIOS[scenario].title}: {turn}. {card_text.medals_text(scenario)}"
    if view.final_player is not None:
        return f"Round {view.round}: last turns"
    late = f", the last is {pieces.LAST_ROUND}" if view.round > pieces.LAST_ROUND - 5 else ""
    return f"Round {view.round}{late}: {species_gone(view)} of {SPECIES_TO_END} species gone"


def describe(view: State, sheet: str, seat: int) -> str:
    """Put a sheet into words. `seat` is whose close-up or hand it is."""
    if sheet == BOARD:
        lines = [f"{status(view)}.", *(_summary(view, s) for s in range(len(view.players)))]
        if not view.comet:
            lines.append(f"{who(view.first_player)} goes first in each round.")
        lines.append(f"Refuge: {', '.join(f'{n} {title(s)}' for s, n in view.stock.items())}.")
    elif sheet == PLAYER:
        lines = [
            _summary(view, seat),
            *card_lines(view, view.players[seat]),
            *_jungle(view.players[seat]),
        ]
    elif sheet == HAND:
        lines = _hand(view.players[seat])
    else:
        lines = {MARKET: _market, ANIMALS: _animals, TRACKS: _tracks}[sheet](view)
    return clipped("\n".join(lines), _LONGEST)


def _summary(view: State, seat: int) -> str:
    player = view.players[seat]
    masks = player.jungle.masks
    lives = ", ".join(counted(len(sites), title(kind)) for kind, sites in masks.sites.items())
    unplaced = "".join(
        f" {title(name)} still to place, on {card_text.unique_place_text(view.rules.values, name)}."
        for name in player.uniques
        if name not in masks.hexes_of
    )
    return (
        f"{who(seat)}: {counted(score(view, seat).total, 'point')}, "
        f"{counted(player.seeds, 'Seed')}, "
        f"{masks.free.bit_count()} of {len(player.jungle.land.cells)} hexes empty. "
        f"In play: {tokens_in_words(player.play)}. Lives: {lives or 'none'}.{unplaced}"
    )


def card_lines(view: State, player: Player) -> list[str]:
    """Give the text of each card that a player holds."""
    lines = [
        f"{title(name)}: {card_text.unique_text(view.rules.values, name)}."
        for name in player.uniques + player.dealt
        if name
    ]
    lines += [
        f"{title(name)} ({points} now): {card_text.scenery_text(view.rules.values, name)}."
        for name, points in scenery_points(view, player).items()
    ]
    return lines + _held_insects(player)


def _held_insects(player: Player) -> list[str]:
    return [
        f"{title(name)}, free to play (one Insect a turn): {card_text.INSECT_TEXT[name]}."
        for name in player.insects
    ]


def _jungle(player: Player) -> list[str]:
    jungle, land = player.jungle, player.jungle.land
    lines = ["Habitats, with what is on each hex:"]
    for habitat in sorted(land.masks.habitats, key=lambda habitat: -habitat.bit_count()):
        hexes = []
        for index in bits(habitat):
            life, bonus = jungle.life_on(index), land.bonuses[index]
            on_it = title(life.kind) if life else f"empty with {title(bonus)}" if bonus else "empty"
            hexes.append(f"{land.names[index]} {on_it}")
        lines.append(f"{TERRAINS[land.terrain[bits(habitat)[0]]].title()}: {', '.join(hexes)}.")
    # Hex 4 is a tile's centre, and an extension is its own.
    centres = [i for i, name in enumerate(land.names) if name[0] == EXTENSION or name[1] == "4"]
    at = ", ".join(f"{land.names[i]} {land.cells[i][0]},{land.cells[i][1]}" for i in centres)
    rows = "A tile's rows are hexes 1-2, 3-5 and 6-7."
    return [*lines, f"{rows} Centres, in steps east and south-east: {at}."]


def _hand(player: Player) -> list[str]:
    return [
        f"In play: {tokens_in_words(player.play)}. {counted(player.seeds, 'Seed')}.",
        f"In your bag, in no order: {tokens_in_words(player.bag)}.",
        f"In your boat: {tokens_in_words(player.boat)}.",
        f"You can keep {counted(player.tracks['storage'] + 1, 'token')} between turns.",
        *(f"Dealt to you: {title(name)}." for name in player.dealt if name),
        *_held_insects(player),
    ]


def _market(view: State) -> list[str]:
    values = view.rules.values
    lines = [
        f"Tile {place}: {card_text.tile_text(tile)}."
        for place, tile in enumerate(view.decks["tile"].pool, 1)
        if tile
    ]
    lines += [
        f"{title(name)}, {values.card_price(name)} Water. "
        f"{card_text.card_text_with_timing(values, name)}."
        for name in view.decks["scenery"].pool + view.decks["insect"].pool
        if name
    ]
    tokens = (
        f"{title(token)}, price {price} ({view.vault[token]} left)"
        for token, price in values.tokens.items()
    )
    bonuses = (f"{title(name)} for {price}" for name, price in values.bonuses.items())
    specials = (f"{left} {TERRAINS[terrain].title()}" for terrain, left in view.specials.items())
    return [
        *lines,
        f"Reusable tokens, bought with Currency: {'; '.join(tokens)}.",
        f"Bonuses, bought with Currency: {'; '.join(bonuses)}.",
        f"Special tiles left: {', '.join(specials)}.",
        card_text.HOUSE_NOTE,
    ]


def _animals(view: State) -> list[str]:
    return [
        *(
            f"{title(name)} {card.letter}, {view.stock[name]} left: "
            f"{card_text.cost_text(card.cost)}; {card_text.terrain_rule_text(card.terrain_rule)}. "
            f"{card_text.animal_text(view.rules.values, card)}."
            for name, card in view.rules.cards.items()
        ),
        card_text.HOUSE_NOTE,
    ]


def _tracks(view: State) -> list[str]:
    lines = []
    for name, track in view.rules.values.tracks.items():
        at = [f"{who(seat)} on {player.tracks[name]}" for seat, player in enumerate(view.players)]
        if view.comet and name in view.comet.tracks:
            at.append(f"Black Comet on {view.comet.tracks[name]}")
        steps = []
        for step, cost in enumerate(track.costs, 1):
            points = track.points_at(step)
            gains = [counted(points, "point")] if points else []
            gains += [
                f"Limited {title(bonus.name)}" if bonus.limited else title(bonus.name)
                for bonus in bonuses_left(view, name, step)
            ]
            steps.append(f"{step} costs {cost}" + (f" ({', '.join(gains)})" if gains else ""))
        lines.append(
            f"{card_text.TRACK_TITLES[name]} track: {', '.join(at)}. Step {'; '.join(steps)}."
        )
    return [*lines, *comet_lines(view), card_text.HOUSE_NOTE]


def comet_lines(view: State) -> list[str]:
    """Say what Black Comet takes, and what its Automa card and tokens do."""
    if not view.comet:
        return []
    events = (
        f"{title(event)} after turn {', '.join(map(str, turns))}"
        for event, turns in automa_card(view).items()
        if turns
    )
    spent = ", ".join(map(title, view.comet.boat)) or "nothing"
    lines = [
        f"Black Comet takes {comet_points(view)} from your score. Its boat: {spent}.",
        f"Automa card: {'; '.join(events)}.",
    ]
    return lines + [
        f"Automa token in its {where}: {card_text.automa_token_text(view.rules.values, name)}."
        for where, names in (("bag", view.comet.bag), ("boat", view.comet.boat))
        for name in names
    ]
