"""Print every speed figure against its target: `python -m benchmarks`.

Strength takes far longer, and has its own command: `python -m benchmarks.strength`.
"""

from importlib import import_module

from benchmarks.table import print_table

# Each has `rows() -> list[Row]`, and runs alone as `python -m benchmarks.<name>`.
MODULES = (
    "pictures",
    "steps",
    "amazonia_scoring",
    "autocomplete",
    "scale",
    "load",
    "memory",
)

if __name__ == "__main__":
    print_table(row for name in MODULES for row in import_module(f"benchmarks.{name}").rows())
