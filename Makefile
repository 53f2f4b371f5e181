PYTHON ?= python3
BIN := .venv/bin
LOWEST := .venv/lowest
# Installing compiles the kernel, so an edit to it is installed again.
BUILD := pyproject.toml setup.py $(wildcard engine/kernel/*.py engine/kernel/*.pxd)

.PHONY: compiled docs run test test-lowest test-installs lint screenshot

run: .venv/installed
	@$(BIN)/rizume $(ARGS)

test: .venv/installed-dev
	$(BIN)/pytest -q -n auto $(ARGS)

# A failed build does not stop an install, so this is where it shows.
compiled: .venv/installed-dev
	$(BIN)/rizume --version | grep -F '(kernel compiled)'

# The main jobs, with no C compiler and on the lowest versions that pyproject.toml allows. It is no editable install,
# which would find the compiled kernel beside the sources.
test-lowest: $(LOWEST)/installed .venv/installed-dev
	rm -rf build/lib*
	CC=false $(LOWEST)/bin/pip install -q --no-deps --force-reinstall .
	.ci/uncompiled $(LOWEST) $(ARGS)

# Every way to install it, with a C compiler and without. It takes too long for CI.
test-installs: .venv/installed-dev
	.ci/installs

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy examples/*/rizume_*/
	$(BIN)/lint-imports

screenshot: .venv/installed-dev
	$(BIN)/python docs/screenshot.py
	$(BIN)/python -m docs.page_screenshot

docs: .venv/installed
	$(BIN)/python docs/catalog.py

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: $(BUILD) | $(BIN)/pip
	$(BIN)/pip install -q -e .
	@touch $@

.venv/installed-dev: $(BUILD) | $(BIN)/pip
	$(BIN)/pip install -q -e '.[dev]'
	@touch $@ .venv/installed

$(LOWEST)/installed: pyproject.toml .ci/lowest.py
	$(PYTHON) -m venv --clear $(LOWEST)
	$(LOWEST)/bin/python .ci/lowest.py > $(LOWEST)/constraints.txt
	CC=false $(LOWEST)/bin/pip install -q -c $(LOWEST)/constraints.txt '.[ilp,print,cluster]' pytest
	@touch $@
