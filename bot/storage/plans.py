"""What each person has prepared for their next turn in a game. Only they may ever see it."""

from typing import Literal

import msgspec

from bot.storage.rows import Sql, column, insert
from engine.plans import Step

Orders = Literal["off", "forced", "obvious"]
"""`forced` plays turns with no real choice. `obvious` adds the game's own standing order."""


class Plan(msgspec.Struct):
    steps: tuple[Step, ...]
    whole: bool
    """It was a complete turn when it was made."""
    queued: bool = False
    """It plays itself when the turn comes. Otherwise it is only kept."""


class PlayedTurn(msgspec.Struct, frozen=True):
    """A turn that was played for its owner."""

    turn: int
    text: str
    """What it did, with what only its owner may know."""
    plan: Plan | None
    """None if a standing order played it."""


class Planner(msgspec.Struct, omit_defaults=True):
    """One person's plans, note and standing orders in one game."""

    game_id: int
    user_id: int
    revision: int = 0
    """Changes with every save, so that older controls can be refused. It is not the table's."""
    plans: list[Plan] = []
    """In order of preference."""
    draft: tuple[Step, ...] = ()
    """The plan that is being made."""
    note: str = ""
    note_seen: bool = False
    """The note has been on a turn's panel, so it is deleted when that turn is played."""
    orders: Orders = "off"
    orders_held: bool = False
    """The seat's turn was undone, so the orders leave that turn to the player."""
    played: list[PlayedTurn] = []
    """The latest turns played for them since they last played one by hand."""
    opened: bool = False
    """They have opened this turn's panel, so their plans have been copied into its draft."""

    @property
    def is_stored(self) -> bool:
        return self.revision > 0


def get(sql: Sql, table_id: int, user_id: int) -> Planner:
    """Return a person's planner for a game. It is empty if they have never planned there."""
    query = "SELECT planner FROM plans WHERE game_id = ? AND user_id = ?"
    for stored in column(sql, query, table_id, user_id):
        return msgspec.json.decode(stored, type=Planner)
    return Planner(table_id, user_id)


def of_person(sql: Sql, user_id: int) -> list[Planner]:
    stored = column(sql, "SELECT planner FROM plans WHERE user_id = ?", user_id)
    return [msgspec.json.decode(each, type=Planner) for each in stored]


def save(sql: Sql, planner: Planner) -> None:
    planner.revision += 1
    key = {"game_id": planner.game_id, "user_id": planner.user_id}
    insert(sql, "plans", key | {"planner": msgspec.json.encode(planner).decode()}, replace=True)


def remove(sql: Sql, table_id: int, user_id: int | None) -> None:
    sql.execute("DELETE FROM plans WHERE game_id = ? AND user_id = ?", (table_id, user_id))


def remove_all_in(sql: Sql, table_id: int) -> None:
    sql.execute("DELETE FROM plans WHERE game_id = ?", (table_id,))


def forget(sql: Sql, user_id: int) -> None:
    sql.execute("DELETE FROM plans WHERE user_id = ?", (user_id,))
