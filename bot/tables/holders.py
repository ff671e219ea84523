"""Who held a seat when: at the start of the game, and at each line of its log."""

from msgspec.structs import replace

from bot.storage.models import Entry, Holder, Seat, Table, mark_namesakes
from engine.turn import who


def present_holder(seat: Seat, until_entry: int = 0) -> Holder:
    """Return whoever holds a seat now, in the form in which `Seat.former` keeps them."""
    began = not (seat.substitute or seat.added_as_computer)
    return Holder(seat.user_id, seat.name, seat.username, began, until_entry)


def starter(seat: Seat) -> Holder | None:
    """Return the person who began the game in this seat, and so gets its result."""
    return next((each for each in (*seat.former, present_holder(seat)) if each.began), None)


def _former_holder_at(seat: Seat, entry: Entry) -> Holder | None:
    return next((each for each in seat.former if entry.id <= each.until_entry), None)


def table_at(table: Table, entry: Entry) -> Table:
    """Return a copy of a table for display, with its seats held as they were at a log entry."""
    seats = []
    for seat in table.seats:
        holder = _former_holder_at(seat, entry) or present_holder(seat)
        computer_played = entry.seat == seat.number and entry.user_id is None
        agent = "computer" if computer_played or holder.user_id is None else None
        seats.append(
            replace(
                seat,
                user_id=holder.user_id,
                name=holder.name,
                username=holder.username,
                agent=agent,
            )
        )
    mark_namesakes(seats, table.everyone)
    return replace(table, seats=seats)


def text_with_former_names(table: Table, entry: Entry) -> str:
    """Return an entry's text, with the name written out for each seat that has changed hands."""
    text = entry.text
    for seat in table.seats:
        resigned = seat.agent and seat.user_id
        if resigned or _former_holder_at(seat, entry):
            text = text.replace(who(seat.number), table_at(table, entry).names[seat.number])
    return text
