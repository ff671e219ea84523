"""Run every speed and memory benchmark: `python -m benchmarks`.

Two take far longer, and are run alone: `benchmarks.strength` and `benchmarks.planning`.
"""

from collections.abc import Iterator

from benchmarks import amazonia_scoring, autocomplete, load, memory, pictures, scale, steps, taps
from benchmarks.table import Row, run_benchmark


def rows(quick: bool) -> Iterator[Row]:
    """Run the benchmarks one after another. Each also runs as `python -m benchmarks.<name>`."""
    for benchmark in (taps, pictures, steps, amazonia_scoring, autocomplete, scale, load, memory):
        yield from benchmark.rows(quick)


if __name__ == "__main__":
    run_benchmark(rows)
