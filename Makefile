PYTHON ?= python3
BIN := .venv/bin
PYTHON_READY := .venv/installed
NODE_READY := node_modules/.installed

.PHONY: serve site check test lint bench record setup chromium

serve: setup
	$(BIN)/tableside-site serve

site: setup
	$(BIN)/tableside-site build

check: lint
	$(BIN)/pytest --numprocesses auto -m "not site" $(PYTEST_ARGS)

test: lint chromium
	$(BIN)/pytest --numprocesses auto --dist loadfile $(PYTEST_ARGS)

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npx --no -- biome check
	npx --no -- tsc
	npx --no -- tsc -p docs/assets/scripts/workers

bench: chromium
	$(BIN)/python -m tableside_build.bench $(BENCH_ARGS)

record: setup
	$(BIN)/python tests/release/record.py $(or $(RELEASE),HEAD)

setup: $(PYTHON_READY) $(NODE_READY)

$(PYTHON_READY): pyproject.toml requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.txt
	$(BIN)/pip install --quiet --disable-pip-version-check --no-deps -e .
	touch $@

$(NODE_READY): package.json package-lock.json
	npm ci --include=dev --no-audit --no-fund
	touch $@

chromium: setup
	@sh build/tools/install-chromium.sh
