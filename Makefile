PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: demo test lint soak bench fuzz lock

demo: $(READY)
	@$(BIN)/upkeep examples play tour

test: $(READY)
	$(BIN)/pytest -n auto

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

UPKEEPS ?= 100000
soak: $(READY)
	$(BIN)/python -m tests.engine.random_play $(UPKEEPS)

# Needs uv. The lock file names versions only, so that it works with any package index.
lock:
	uv pip compile --universal --python-version 3.11 --extra dev --no-header --no-annotate \
		pyproject.toml -o requirements.lock

$(READY): pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.lock -e .
	$(BIN)/python -m compileall -q src
	@touch $@
