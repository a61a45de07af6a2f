# Each target first sets up .venv, if it is missing or pyproject.toml has changed.
PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
NODE_MODULES := $(VENV)/node_modules
ESLINT := $(NODE_MODULES)/.bin/eslint

.PHONY: kits test lint audit bench pictures

kits: $(VENV)/.installed
	$(BIN)/pnp build

test: $(VENV)/.installed-dev
	$(BIN)/python -m pytest -n auto --dist worksteal

lint: $(VENV)/.installed-dev $(ESLINT)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	NODE_PATH=$(NODE_MODULES) $(ESLINT) --max-warnings 0 pnp

audit: $(VENV)/.installed
	$(BIN)/python -m tools.audit

bench: $(VENV)/.installed-dev
	$(BIN)/python -m benchmarks.run

pictures: $(VENV)/.installed-dev
	$(BIN)/python -m tools.pictures

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "pnp needs Python 3.11 or newer: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(ESLINT): Makefile | $(BIN)/python
	npm install --silent --prefix $(VENV) --no-save --no-package-lock --ignore-scripts eslint@9.39.1 @eslint/js@9.39.1 globals@16.5.0
	touch $@

$(VENV)/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	$(BIN)/python -m compileall -q pnp
	touch $@

$(VENV)/.installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.[dev]'
	$(BIN)/python -m compileall -q pnp
	touch $@ $(VENV)/.installed
