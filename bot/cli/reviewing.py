"""`canopy review`."""

import json
from argparse import Namespace
from collections.abc import Iterator, Sequence

from tqdm import tqdm

from bot.files import read_text
from engine import record as records
from engine.record import Record
from engine.review.verdicts import Verdict, costliest, judge, total_lost
from engine.review.wording import ESTIMATES, about, total_text


def review(args: Namespace) -> None:
    record = records.read_record(read_text(args.record))
    game, _ = records.setup_of(record)
    *starts, end = [game.copy(state) for state in records.replay(record)]
    records.require_over(game, end, record)
    seats = [turn.seat for turn in record.turns]
    by_seat: list[list[Verdict]] = [[] for _ in range(record.players)]
    for index, turn in enumerate(tqdm(record.turns, unit="turn", leave=False, disable=None)):
        tokens, own_turns = turn.move.split(), seats.count(turn.seat)
        by_seat[turn.seat].append(
            judge(game, starts[index], turn.seat, tokens, index + 1, own_turns)
        )
    scores = [score.total for score in game.scores(game.view(end, None))]
    if args.json:
        result = {
            "scores": scores,
            "lost": [total_lost(verdicts) for verdicts in by_seat],
            "costliest": [[_as_json(record, each) for each in costliest(all_)] for all_ in by_seat],
        }
        print(json.dumps(result))
    else:
        print(*_lines(record, scores, by_seat), sep="\n")


def _as_json(record: Record, verdict: Verdict) -> dict[str, object]:
    return {
        "turn": verdict.turn,
        "lost": round(verdict.lost, 1),
        "played": record.turns[verdict.turn - 1].move,
        "better": " ".join(verdict.better),
        "reasons": verdict.reasons,
    }


def _lines(
    record: Record, scores: Sequence[int], by_seat: Sequence[Sequence[Verdict]]
) -> Iterator[str]:
    for seat, verdicts in enumerate(by_seat):
        yield f"Seat {seat} scored {scores[seat]}. {total_text(verdicts)}"
        for each in costliest(verdicts):
            yield f"  Turn {each.turn}: {about(each.lost)}"
            yield f"    Played: {record.turns[each.turn - 1].move}"
            yield f"    Better: {' '.join(each.better)}"
            yield from (f"    {reason}" for reason in each.reasons)
    yield ESTIMATES
