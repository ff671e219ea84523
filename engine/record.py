"""A game as versioned JSON: its set-up and every turn."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import msgspec

from engine.errors import BadFile, Refusal
from engine.game import AnyGame, Setup
from engine.games import find_game
from engine.run import play_turn
from engine.settings import make_setup

FORMAT = 1
MAX_SEED = (1 << 63) - 1


class Turn(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    seat: int
    move: str
    """The turn's exact tokens, separated by spaces."""


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    format: int
    game: str
    rules: int
    players: int
    seed: Annotated[int, msgspec.Meta(ge=0, le=MAX_SEED)]
    settings: dict[str, str]
    turns: list[Turn]
    values: dict[str, Any] = {}


class _Version(msgspec.Struct):
    format: int


def make_record(
    game: AnyGame, setup: Setup, turns: Sequence[Turn], rules: int | None = None
) -> Record:
    """Gather a game's record. `rules`, if given, replaces the set-up's rules version."""
    return Record(
        format=FORMAT,
        game=game.id,
        rules=rules or setup.rules_version,
        players=setup.players,
        seed=setup.seed,
        settings=setup.settings,
        turns=list(turns),
        values=setup.values,
    )


def write_record(record: Record) -> bytes:
    """Write a record as indented JSON."""
    return msgspec.json.format(msgspec.json.encode(record), indent=1) + b"\n"


def read_record(text: str) -> Record:
    """Parse a record, naming the field at fault."""
    try:
        version = msgspec.json.decode(text, type=_Version).format
        if version != FORMAT:
            raise BadFile(
                f"Field format is {version}, and this Canopy reads format {FORMAT}. "
                "A record from a newer Canopy needs an upgrade."
            )
        return msgspec.json.decode(text, type=Record)
    except msgspec.ValidationError as error:
        raise BadFile(f"The record is damaged: {str(error).replace('`$.', '`')}.") from None
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise BadFile(f"The record is not valid JSON: {error}.") from None


def setup_of(record: Record) -> tuple[AnyGame, Setup]:
    """Return a record's game and set-up, or raise `BadFile` naming the field at fault."""
    field = "game"
    try:
        game = find_game(record.game)
        field = "rules"
        if not 1 <= record.rules <= game.rules_version:
            raise BadFile(f"this Canopy knows versions up to {game.rules_version}.")
        field = "values"
        game.values(record.values)
        field = "settings" if record.players in game.players else "players"
        setup = make_setup(game, record.players, record.seed, record.settings, record.values)
        return game, msgspec.structs.replace(setup, rules_version=record.rules)
    except Refusal as refusal:
        raise BadFile(f"Field {field}: {refusal}") from None


def replay(record: Record) -> Iterator[Any]:
    """Yield the state at the start and after each turn. It is one object, changed in place."""
    game, setup = setup_of(record)
    state = game.begin(setup)
    yield state
    for number, turn in enumerate(record.turns, 1):
        due = game.due(state)
        if turn.seat not in due:
            reason = f"seat {due[0]} is due, not {turn.seat}" if due else "the game is already over"
            raise BadFile(f"Turn {number}: {reason}.")
        try:
            play_turn(game, state, turn.seat, turn.move.split())
        except Refusal as refusal:
            raise BadFile(f"Turn {number}: {refusal}") from None
        yield state


def require_over(game: AnyGame, state: Any, record: Record) -> None:
    """Raise `BadFile` if the state after a record's last turn is not the end of its game."""
    if game.due(state):
        count = len(record.turns)
        raise BadFile(f"Turn {count + 1} is missing: the game is not over after {count} turns.")
