PYTHON ?= python3
BIN := .venv/bin
CORPUS ?= ../shared/corpus
INSTALL := $(BIN)/pip install --quiet --constraint requirements.lock
# On Linux, PyPI's PyTorch brings gigabytes of CUDA, which only an NVIDIA card can use.
CPU_TORCH ?= https://download.pytorch.org/whl/cpu

.PHONY: install serve test benchmark lock image-trial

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

# Keeps the pins that still fit. `make lock UPGRADE=--upgrade` takes the newest releases.
lock: .venv/installed-dev
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 --quiet \
		--no-annotate --custom-compile-command "make lock" --output-file requirements.lock $(UPGRADE)

image-trial:
	docker/trial.sh

.venv/installed: pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
	@[ "$$(uname)" != Linux ] || nvidia-smi >/dev/null 2>&1 \
		|| $(INSTALL) --no-deps --retries 1 --index-url $(CPU_TORCH) torch 2>/dev/null \
		|| echo "PyTorch's CPU build is out of reach. Taking PyPI's, which brings CUDA."
	$(INSTALL) --editable .
	touch $@

.venv/installed-%: .venv/installed
	$(INSTALL) --editable '.[$*]'
	touch $@
