PYTHON ?= $(if $(filter Windows_NT,$(OS)),python,python3)
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: demo test lint viewer

demo: .venv/.user
	$(BIN)/pulpseg demo -o pulpseg-demo --overwrite

test: .venv/.dev
	$(BIN)/pytest

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

viewer:
	cd viewer && npm install --no-audit --no-fund && npm run check && npm run build

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/.user: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install -e .
	echo done > $@

.venv/.dev: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install -e ".[dev]"
	echo done > $@
