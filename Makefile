PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo run test faults lint bench

demo: .venv/installed-demo
	@$(BIN)/canopy demo

run: .venv/installed-run
	@$(BIN)/canopy run

test: .venv/installed-test
	$(BIN)/python -m pytest -n auto --dist worksteal

faults: .venv/installed-test
	$(BIN)/python -m pytest tests/faults --kills 200

lint: .venv/installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/installed-bench
	$(BIN)/python -m benchmarks

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed-run: pyproject.toml bot/__init__.py | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	@touch $@

.venv/installed-%: pyproject.toml bot/__init__.py | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e ".[$*]"
	@touch $@
