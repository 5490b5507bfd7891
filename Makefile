PYTHON ?= python3
BIN := .venv/bin
CORPUS ?= ../shared/corpus

.PHONY: install serve test benchmark

install: .venv/installed

serve: install
	$(BIN)/leitsatz serve

test: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n 2 --dist loadfile

benchmark: .venv/installed-benchmarks
	$(BIN)/python -m benchmarks $(CORPUS)

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-%: .venv/installed
	$(BIN)/pip install --quiet --editable '.[$*]'
	touch $@
