BIN := .venv/bin
# A Python that was named once stays, until another is named.
PYTHON ?= $(if $(realpath $(BIN)/python),$(BIN)/python,python3)

# A process that loads the models takes up to 4 GB.
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4

.PHONY: video studio test test-slow test-all prompts bench lint setup lock

## The film. Pass options as in: make video ARGS='--prompt "Who wrote Hamlet?"'
video: setup
	$(BIN)/python render.py $(ARGS)

## The same, and more, in the browser.
studio: setup
	$(BIN)/tokentrip studio $(ARGS)

test: setup
	$(PYTEST) -m "not slow" $(ARGS)

## Whole films, installs, kills and a cluster.
test-slow: setup
	$(PYTEST) -m slow $(ARGS)

test-all: setup
	$(PYTEST) $(ARGS)

## Checks a film for each of a set of hard and varied prompts.
prompts: setup
	$(BIN)/tokentrip batch tests/prompts/prompts.csv --check --light --out out/prompts $(ARGS)

bench: setup
	$(BIN)/python -m benchmarks $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	MYPYPATH=blank/scenes $(BIN)/mypy --cache-dir .mypy_cache/blank blank
	$(BIN)/lint-imports

## Does nothing if .venv is up to date. See docs/installing.md for PYTHON and TORCH_BUILD.
setup:
	@$(PYTHON) -c '' || { echo 'That Python cannot be run. Install Python 3.11 to 3.14 and' \
		'name it, as in: make video PYTHON=python3.12' >&2; exit 1; }
	@$(PYTHON) tools/set_up.py

## Pins what is installed in .venv. A local build tag such as +cpu would not exist elsewhere.
lock:
	$(BIN)/python -m pip freeze --exclude-editable | sed 's/+.*//' > requirements.lock
