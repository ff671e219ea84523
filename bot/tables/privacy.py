"""Showing and deleting what is kept about a person."""

from msgspec.structs import replace

from bot.storage import backups, games, late_pings, people, plans, verdicts
from bot.tables import lobby, preferences, seats
from bot.tables.kinds import kind_of
from bot.tables.league import entering
from bot.tables.transaction import Caller, Transaction
from engine.errors import Refusal
from engine.games import GAME_IDS
from engine.kit.phrases import counted, listed

_ANONYMOUS_NAME = "Former player"


def report(tx: Transaction, caller: Caller) -> str:
    """Say what is kept about the caller."""
    me = caller.user_id
    tables = games.all_of(tx.sql, me)
    person = people.get(tx.sql, me)
    played = [table for table in tables if any(seat.was_held_by(me) for seat in table.seats)]
    mine = [holder for table in played for holder in table.everyone if holder.user_id == me]
    names = dict.fromkeys(name for holder in mine for name in (holder.name, holder.username))
    private = sum(kind_of(table).private for table in played)
    pings = len(late_pings.of_person(tx.sql, me))
    reviewed = verdicts.count_games(tx.sql, me)
    achievements = sum(len(people.achieved(tx.sql, me, game)) for game in GAME_IDS)
    return "\n".join(
        [
            f"Your Discord id, with a seat in {counted(len(played), 'game')}: your moves, when you "
            "made them, and your results.",
            *([f"Of those, lessons and practice games: {private}"] if private else []),
            *([f"Reviews of your turns in {counted(reviewed, 'game')}"] if reviewed else []),
            f"Names you played under: {listed(list(names)[:10]) or 'none'}",
            f"{counted(len(people.ratings_of(tx.sql, me)), 'rating')} and "
            f"{counted(achievements, 'achievement')}",
            *entering.privacy_report(tx, me),
            *_openings(tx, me),
            preferences.describe(person, tx.now),
            *(["That you have been asked for your time zone"] if person.zone_offered else []),
            *_plans_kept(tx, me),
            *([f"Pings that wait for your quiet hours or vacation: {pings}"] if pings else []),
            "I never read or keep your messages.",
        ]
    )


def _plans_kept(tx: Transaction, user_id: int) -> list[str]:
    planners = plans.of_person(tx.sql, user_id)
    if not planners:
        return []
    count, notes = sum(len(p.plans) for p in planners), sum(bool(p.note) for p in planners)
    return [
        f"{counted(count, 'plan')}, {counted(notes, 'note')} and your choice of standing orders, "
        f"in {counted(len(planners), 'game')}: see /plans there"
    ]


def _openings(tx: Transaction, user_id: int) -> list[str]:
    lines = []
    if opened := games.opened_by(tx.sql, user_id):
        names = listed([table.name for table in opened if table.name][:5])
        named = f", and the names you gave, such as {names}" if names else ""
        lines.append(f"That you opened {counted(len(opened), 'table')}{named}")
    if inviting := games.inviting(tx.sql, user_id):
        lines.append(f"That you are invited to {counted(len(inviting), 'table')}")
    return lines


def _forget_openings(tx: Transaction, user_id: int) -> None:
    for table in games.inviting(tx.sql, user_id):
        lobby.unseat(tx, table, user_id)
    for table in games.opened_by(tx.sql, user_id):
        table.opener_id, table.name, table.organised = None, "", False
        tx.save(table)
        if table.status == "lobby":
            lobby.unseat(tx, table, user_id)


def restore_mark(tx: Transaction, _: Caller) -> int | None:
    """Return a number that changes when a backup is restored, or None if none ever was."""
    return backups.last_retired_id(tx.sql) or None


def forget_as_shown(tx: Transaction, caller: Caller) -> str:
    """Delete the caller's data, unless the report that they agree to is from before a restore."""
    if caller.revision != restore_mark(tx, caller):
        raise Refusal(
            "That is from before I was restored from a backup, so nothing was deleted. "
            "Use /privacy to see what I keep now, and to delete it."
        )
    return forget(tx, caller)


def forget(tx: Transaction, caller: Caller) -> str:
    """Delete the caller's data. Their seats pass to the computer, so the others can play on."""
    me = caller.user_id
    entering.forget(tx, me, _ANONYMOUS_NAME)
    for table in games.all_of(tx.sql, me):
        nobody_else = all(holder.user_id in (None, me) for holder in table.everyone)
        others_lobby = table.status == "lobby" and table.organised and table.opener_id != me
        if nobody_else and table.seat_of(me) and not others_lobby:
            if kind_of(table).deal_is_open(tx.now):
                games.mark_try_used(tx.sql, table, me)
            games.delete(tx.sql, table.id)
            continue
        if table.status == "lobby":
            lobby.unseat(tx, table, me)
        for seat in table.seats:
            seat.former = tuple(
                replace(holder, user_id=None, name=_ANONYMOUS_NAME, username="")
                if holder.user_id == me
                else holder
                for holder in seat.former
            )
            if seat.offered_to == me:
                seat.offered_to = None
            if seat.user_id == me:
                if seat.human and table.status == "playing":
                    seats.hand_to_computer(tx, table, seat)
                seat.user_id, seat.name, seat.username = None, _ANONYMOUS_NAME, ""
                seat.agent, seat.picks, seat.anonymised = seats.STAND_IN_LEVEL, (), True
        tx.save(table)
    _forget_openings(tx, me)
    people.forget(tx.sql, me)
    plans.forget(tx.sql, me)
    tx.after_commit.erase_deleted = True
    return (
        "Everything about you is deleted. In games that you shared, your seat is now a nameless "
        "computer player. Messages already posted belong to their channels."
    )
