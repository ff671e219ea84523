"""The Markdown table that every benchmark prints."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Row(NamedTuple):
    """One figure against its target."""

    measure: str
    target: str
    result: str
    met: bool


def print_table(rows: Iterable[Row]) -> None:
    """Print rows as they arrive."""
    print_markdown(
        ("Measure", "Target", "Result", "Verdict"),
        ((row.measure, row.target, row.result, verdict(row.met)) for row in rows),
    )


def print_markdown(headings: Sequence[str], lines: Iterable[Sequence[str]]) -> None:
    """Print any table, a line at a time, since a line can take minutes."""
    print(f"| {' | '.join(headings)} |\n|{'---|' * len(headings)}", flush=True)
    for cells in lines:
        print(f"| {' | '.join(cells)} |", flush=True)


def verdict(met: bool) -> str:
    """Say whether a target was met, so that a miss stands out."""
    return "met" if met else "**missed**"
