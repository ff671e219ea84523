"""Showing and deleting what is kept about a person."""

from bot.storage import games, people
from bot.tables import lobby, preferences, seats
from bot.tables.kinds import kind_of
from bot.tables.transaction import Caller, Transaction
from engine.games import GAME_IDS
from engine.kit.phrases import counted, listed

_ANONYMOUS_NAME = "Former player"


def report(tx: Transaction, caller: Caller) -> str:
    """Say what is kept about the caller."""
    me = caller.user_id
    tables = games.all_of(tx.sql, me)
    mine = [seat for table in tables for seat in table.seats if seat.user_id == me]
    names = dict.fromkeys(name for seat in mine for name in (seat.name, seat.username))
    person = people.get(tx.sql, me)
    achievements = sum(len(people.achieved(tx.sql, me, game)) for game in GAME_IDS)
    return "\n".join(
        [
            f"Your Discord id, with a seat in {counted(len(mine), 'game')}: your moves, when you "
            "made them, and your results.",
            f"Names you played under: {listed(list(names)[:10]) or 'none'}",
            f"{counted(len(people.ratings_of(tx.sql, me)), 'rating')} and "
            f"{counted(achievements, 'achievement')}",
            preferences.describe(person, tx.now),
            *(["That you have been asked for your time zone"] if person.zone_offered else []),
            "I never read or keep your messages.",
        ]
    )


def forget(tx: Transaction, caller: Caller) -> str:
    """Delete the caller's data. Their seats pass to the computer, so the others can play on."""
    me = caller.user_id
    for table in games.all_of(tx.sql, me):
        nobody_else = all(seat.user_id in (None, me) for seat in table.seats)
        if nobody_else and table.seat_of(me):
            if kind_of(table).deal_is_open(tx.now):
                games.mark_try_used(tx.sql, table, me)
            games.delete(tx.sql, table.id)
            continue
        if table.status == "lobby":
            lobby.unseat(tx, table, me)
        for seat in table.seats:
            if seat.offered_to == me:
                seat.offered_to = None
            if seat.user_id == me:
                if seat.human and table.status == "playing":
                    seats.hand_to_computer(tx, table, seat)
                seat.user_id, seat.name, seat.username = None, _ANONYMOUS_NAME, ""
                seat.agent, seat.picks, seat.anonymised = seats.STAND_IN_LEVEL, (), True
        tx.save(table)
    people.forget(tx.sql, me)
    return (
        "Everything about you is deleted. In games that you shared, your seat is now a nameless "
        "computer player. Messages already posted belong to their channels."
    )
