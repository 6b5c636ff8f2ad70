# The first target that you run makes .venv and installs what it needs.
PYTHON ?= python3
BIN := .venv/bin
# In the order of the tree, so that the long browser tests do not come last. tests/conftest.py makes the groups.
PYTEST := $(BIN)/python -m pytest -n auto --dist loadgroup --no-loadscope-reorder
# The tests start many Pythons, and where PYTHONDONTWRITEBYTECODE is set each would compile the tutor anew.
COMPILE := $(BIN)/python -m compileall -q tutor tests/support

.PHONY: serve lab test quick lint bench

serve: .venv/.installed
	$(BIN)/tutor serve $(ARGS)

lab: .venv/.installed
	$(BIN)/tutor lab $(ARGS)

test: .venv/.installed-dev
	$(COMPILE)
	$(BIN)/python -m tests.support.browsers
	$(PYTEST) $(ARGS)

quick: .venv/.installed-dev
	$(COMPILE)
	$(PYTEST) --ignore tests/browser -m "not slow" $(ARGS)

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --yes @biomejs/biome@2.6.11 lint --error-on-warnings

bench: .venv/.installed-bench
	$(BIN)/python -m tests.support.browsers
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else \
	"Trick Tutor needs Python 3.11 or newer. Name one like this: make PYTHON=python3.12 serve")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --disable-pip-version-check -e .
	@touch $@

.venv/.installed-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/python -m pip install --disable-pip-version-check -c constraints.txt -e '.[$*]'
	@touch .venv/.installed $@
