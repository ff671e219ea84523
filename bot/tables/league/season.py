"""Running a season: collecting results, pairing, opening the next tables, and finishing."""

from bot.storage import games, leagues
from bot.storage.league_models import Job, JobKind, League, Match, Result
from bot.storage.models import Seat, Table
from bot.storage.post_models import Post
from bot.tables import lifecycle, seats
from bot.tables.kinds import MISSES_TO_LOSE_SEAT
from bot.tables.league import pairing, standings
from bot.tables.refused_posts import CHANNEL_DELETED
from bot.tables.transaction import Transaction
from engine.game import placings
from engine.turn import who


def queue(tx: Transaction, league: League, kind: JobKind, text: str = "", match: int = 0) -> None:
    tx.add_league_job(Job(league_id=league.id, kind=kind, text=text, match_number=match))


def save(tx: Transaction, league: League) -> None:
    """Collect results and open the next tables, store the league, and update its post."""
    if league.status == "playing":
        _advance(tx, league)
    leagues.save(tx.sql, league)
    queue(tx, league, "post")


def begin(league: League) -> None:
    """Choose the format and, for a round robin, schedule every table."""
    league.status, count = "playing", len(league.entrants)
    if count > pairing.LARGEST_ROUND_ROBIN:
        league.swiss_rounds = pairing.swiss_length(count, league.table_size)
        return
    for round_, tables in enumerate(pairing.round_robin(count, league.table_size), 1):
        for seating in tables:
            _add_match(league, round_, seating)


def _add_match(league: League, round_: int, seating: pairing.Seating) -> Match:
    league.matches.append(Match(len(league.matches) + 1, round_, seating))
    return league.matches[-1]


def _advance(tx: Transaction, league: League) -> None:
    collect_results(tx, league)
    for match in league.matches:
        if not match.settled and match.game_id is None:
            _drop_withdrawn(tx, league, match)
    while league.swiss_rounds and _pair_swiss(league):
        pass
    busy = {number for match in league.matches if match.under_way for number in match.seating}
    for match in league.matches:
        if match.status == "waiting" and busy.isdisjoint(match.seating):
            busy.update(match.seating)
            _open(tx, league, match)
    if all(match.settled for match in league.matches):
        league.status = "finished"
        announce_champion(tx, league)


def announce_champion(tx: Transaction, league: League) -> None:
    queue(tx, league, "champion")
    queue(tx, league, "result")


def _open(tx: Transaction, league: League, match: Match) -> None:
    match.status = "opening"
    queue(tx, league, "table", match=match.number)


def game_of_match(tx: Transaction, match: Match) -> Table | None:
    return games.by_id(tx.sql, match.game_id) if match.game_id else None


def settle(tx: Transaction, league: League, match: Match, results: tuple[Result, ...]) -> None:
    """Record a match's results. With none, it is void."""
    match.status, match.results = "played" if results else "void", results
    leagues.remove_jobs(tx.sql, league.id, "table", match.number)


def void(tx: Transaction, league: League, match: Match, why: str) -> None:
    """Make a match count for nothing, and close its game if that is still going."""
    settle(tx, league, match, ())
    if (table := game_of_match(tx, match)) and table.status in ("playing", "shelved"):
        lifecycle.close(tx, table, why)


def collect_results(tx: Transaction, league: League) -> None:
    """Settle each match whose game has decided it, and reopen any that lost its thread."""
    for match in league.matches:
        if not match.under_way:
            continue
        if table := game_of_match(tx, match):
            _collect(tx, league, match, table)
        elif match.status == "playing":
            # Its game was deleted when the last of its players deleted their data.
            settle(tx, league, match, ())


def _collect(tx: Transaction, league: League, match: Match, table: Table) -> None:
    for seat in table.humans:
        if table.live and seat.misses >= MISSES_TO_LOSE_SEAT:
            text = f"{who(seat.number)} has missed {seat.misses} turns in a row, which resigns."
            tx.announce(table, text)
            seats.hand_to_computer(tx, table, seat)
    for number, seat in zip(match.seating, table.seats, strict=True):
        if (entrant := league.entrants[number]).user_id is not None:
            entrant.name, entrant.username = seat.name, seat.username
    still_in = [seat for seat in table.seats if not seat.forfeited]
    if table.status == "finished" or len(still_in) == 1:
        settle(tx, league, match, _results(table))
        if table.live:
            text = (
                f"The league counts this as a win for {who(still_in[0].number)}, who may play on "
                "for fun or use /game abandon."
            )
            tx.post(table, Post("note", text, silent=True))
    elif not table.live or not still_in:
        settle(tx, league, match, ())
        text = (
            f"Table {match.number} ended with no result, so it earns no points. "
            "The organiser can have it played again with /league replay."
        )
        queue(tx, league, "note", text)
    elif table.trouble == CHANNEL_DELETED and match.status == "playing":
        _open(tx, league, match)


def _results(table: Table) -> tuple[Result, ...]:
    """Place the seats as the game did, except that those who resigned share last place."""
    ranks = [(0, 0) if seat.forfeited else (1, -(seat.placing or 0)) for seat in table.seats]
    return tuple(map(Result, placings(ranks), map(_score, table.seats)))


def _score(seat: Seat) -> int:
    return 0 if seat.forfeited else seat.score or 0


def _drop_withdrawn(tx: Transaction, league: League, match: Match) -> None:
    """Take those who have withdrawn out of a match that has not begun. One left alone wins it."""
    match.seating = tuple(each for each in match.seating if not league.entrants[each].withdrawn)
    if len(match.seating) < 2:
        settle(tx, league, match, tuple(Result(1) for _ in match.seating))


def _pair_swiss(league: League) -> bool:
    """Add the tables of the next Swiss round that can begin now. Return whether there were any.

    The round is paired as a whole, with a draw assumed for each unfinished game, so that the
    tables which begin early leave no bad pairing for those who are still playing.
    """
    round_, players = _next_round(league)
    unfinished = [match for match in league.matches if not match.settled]
    busy = {number for match in unfinished for number in match.seating}.intersection(players)
    if not players or (busy and len(players) - len(busy) < 2):
        return False
    points = {row.entrant: row.points for row in standings.standings(league)}
    for match in league.matches:
        if not match.settled or match.status == "bye":
            for number in match.seating:
                points[number] += standings.WIN / 2
    history = [m.seating for m in league.matches if len(m.seating) > 1 or m.status == "bye"]
    tables = pairing.swiss_round({n: points[n] for n in players}, history, league.table_size, busy)
    # A bye goes to someone low in the standings, so it waits for all the results.
    ready = [each for each in tables if not busy or (len(each) > 1 and busy.isdisjoint(each))]
    for seating in ready:
        match = _add_match(league, round_, seating)
        if len(seating) == 1 and round_ <= league.swiss_rounds:
            match.status = "bye"
        elif len(seating) == 1:
            match.status, match.results = "played", (Result(1),)
    return bool(ready)


def _next_round(league: League) -> tuple[int, list[int]]:
    """Return the first round that is not fully paired, and who has yet to be seated in it.

    After the last Swiss round, those who had a bye play each other.
    """
    active = [number for number, each in enumerate(league.entrants) if not each.withdrawn]
    byes = [match.seating[0] for match in league.matches if match.status == "bye"]
    for round_ in range(1, league.swiss_rounds + len(byes) + 1):
        seated = {n for match in league.matches if match.round == round_ for n in match.seating}
        byes_needed = round_ - league.swiss_rounds
        players = [n for n in active if n not in seated and byes.count(n) >= byes_needed]
        if players and len(active) > 1:
            return round_, players
    return 0, []
