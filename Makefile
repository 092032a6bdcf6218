PYTHON ?= $(if $(filter Windows_NT,$(OS)),python,python3)
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

WORKERS ?= 2

.PHONY: demo test benchmarks lint viewer windows lowest

demo: .venv/.user
	$(BIN)/pulpseg demo -o pulpseg-demo --overwrite

# One thread to a worker, or they fight over the cores.
test benchmarks: export PULPSEG_THREADS = 1
test benchmarks: export OMP_NUM_THREADS = 1
test benchmarks: export OPENBLAS_NUM_THREADS = 1
test: .venv/.dev
	$(BIN)/python -m compileall -q src
	$(BIN)/pytest -n $(WORKERS) --dist worksteal --durations 10

benchmarks: .venv/.dev
	$(BIN)/pytest benchmarks -n 2 --dist worksteal --durations 10

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

viewer:
	cd viewer && npm install --no-audit --no-fund && npm run check && npm run build

windows lowest:
	.ci/$@

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/.user: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install -e .
	echo done > $@

.venv/.dev: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install -e ".[dev]"
	echo done > $@
