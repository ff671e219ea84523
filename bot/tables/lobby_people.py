"""Inviting someone to a lobby, removing them, and allowing them hints."""

from bot.tables import lobby, lobby_notices
from bot.tables.transaction import Caller, Transaction, name_of
from engine.errors import Refusal


def invite(tx: Transaction, caller: Caller, user_id: int) -> str:
    """Keep a seat for a person, and tell them."""
    table = lobby.find_own_lobby(tx, caller)
    if table.seat_of(user_id) or user_id in table.invited:
        raise Refusal("They already have a seat in this lobby, or one kept for them.")
    lobby.require_free_seat(table)
    table.invited += (user_id,)
    lobby.save_and_post(tx, table)
    lobby_notices.invite(tx, table, [user_id])
    return "They are invited, and a seat is kept for them."


def remove(tx: Transaction, caller: Caller, user_id: int) -> str:
    """Take a person out of the lobby, or withdraw their invitation."""
    table = lobby.find_lobby(tx, caller)
    if not lobby.runs_lobby(caller, table):
        raise Refusal(
            "Only whoever opened this lobby, or a moderator, can remove someone. "
            "To go yourself, use /game leave."
        )
    if not table.seat_of(user_id) and user_id not in table.invited:
        raise Refusal("They are not in this lobby, nor invited. The lobby's post lists who is.")
    lobby.unseat(tx, table, user_id)
    if user_id != caller.user_id:
        text = f"You were removed from the lobby of {name_of(table)}."
        lobby_notices.notify(tx, table, "note", [user_id], text)
    return "They are out of the lobby."


def allow_hints(tx: Transaction, caller: Caller, user_id: int, *, allowed: bool) -> str:
    """Give one seat hints, or take them away. A table with any hints is unrated."""
    table = lobby.find_own_lobby(tx, caller)
    chosen = table.seat_of(user_id)
    if chosen is None:
        raise Refusal("They are not in this lobby. Choose their hints once they have joined.")
    if table.has_hints(chosen) != allowed:
        others = [seat for seat in table.humans if seat is not chosen and table.has_hints(seat)]
        for seat in others:
            seat.chosen_for_hints = True
        chosen.chosen_for_hints, table.hints = allowed, allowed or bool(others)
        lobby.save_and_post(tx, table)
    rating = "The game is unrated." if table.hints else "The game is rated."
    return f"{chosen.label} {'may use /hint' if allowed else 'has no hints'}. {rating}"
