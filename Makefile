# Each target sets up what it needs in .venv. Only Python 3.11 or later is assumed.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt

.PHONY: run judge test lint soak bench fast pure

run: .venv/has-app
	$(BIN)/rulekeeper serve

judge: .venv/has-app
	$(BIN)/rulekeeper judge examples/copy-of-a-copy.yaml examples/dishonored-victor.yaml

test: .venv/has-dev
	$(BIN)/python -m pytest -q --numprocesses auto --maxprocesses 4

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

soak: .venv/has-app
	$(BIN)/python -m rulekeeper.sim.soak $(ARGS)

bench: .venv/has-bench
	$(BIN)/python -m bench $(ARGS)

# Compiles the engine in place, which needs a C compiler. `make pure` undoes it.
fast: .venv/has-dev
	$(BIN)/python bench/compile.py

pure:
	find src -name '*.so' -delete

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-app: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	$(BIN)/python -m compileall -q src
	touch $@

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[$*]'
	$(BIN)/python -m compileall -q src
	touch $@
