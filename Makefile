# Every target does its own set-up, in .venv, with the versions in requirements.lock.

NEW_ENOUGH := -c "import sys; sys.exit(sys.version_info < (3, 11))"
PYTHON ?= $(shell for python in python3 python python3.14 python3.13 python3.12 python3.11 py; \
	do $$python $(NEW_ENOUGH) 2>/dev/null && echo $$python && break; done)
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c requirements.lock

.PHONY: play test lint bench lock

play: .venv/has-app
	@$(BIN)/dicenight play $(ARGS)

test: .venv/has-dev
	$(BIN)/python -m pytest $(ARGS)

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/has-dev .venv/has-bench
	$(BIN)/python -m benchmarks $(ARGS)

lock: .venv/has-pip
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file requirements.lock $(ARGS)

.venv/has-pip:
	@test -n "$(PYTHON)" || { echo "Dice Night needs Python 3.11 or newer." >&2; exit 1; }
	@$(PYTHON) -m venv .venv
	@touch $@

.venv/has-app: pyproject.toml requirements.lock | .venv/has-pip
	@echo "Setting up Dice Night. This happens once."
	@$(INSTALL) --editable .
	@$(BIN)/python -m compileall -q src
	@touch $@

.venv/has-dev .venv/has-bench: .venv/has-%: .venv/has-app
	$(INSTALL) --editable ".[$*]"
	@touch $@
