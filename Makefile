PYTHON ?= python3
BIN := .venv/bin

.PHONY: docs run test lint screenshot

run: .venv/installed
	@$(BIN)/rizume $(ARGS)

test: .venv/installed-dev
	$(BIN)/pytest -q -n auto $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy examples/futoshiki/rizume_futoshiki
	$(BIN)/lint-imports

screenshot: .venv/installed
	$(BIN)/python docs/screenshot.py

docs: .venv/installed
	$(BIN)/python docs/catalog.py

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e .
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e '.[dev]'
	@touch $@ .venv/installed
