"""The Markdown table that every benchmark prints, and the command line that they share."""

from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple


class Row(NamedTuple):
    """One figure against its target."""

    measure: str
    target: str
    result: str
    met: bool | None
    """None if the figure has no target."""


def benchmark_parser() -> ArgumentParser:
    """Make the parser for a speed or memory benchmark's command line."""
    parser = ArgumentParser()
    parser.add_argument(
        "--quick", action="store_true", help="only check that it runs; the figures mean nothing"
    )
    return parser


def run_benchmark(rows: Callable[[bool], Iterable[Row]]) -> None:
    """Read the command line, and print the table of `rows(quick)`."""
    print_table(rows(benchmark_parser().parse_args().quick))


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


def verdict(met: bool | None) -> str:
    """Say whether a target was met, so that a miss stands out."""
    if met is None:
        return "–"
    return "met" if met else "**missed**"
