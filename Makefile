PYTHON ?= python3
# Without uv on the path, a private copy is installed beside the checkout's environment.
UV ?= $(or $(shell command -v uv),.tools/bin/uv)
RUN := $(UV) run --locked

# On an Intel Mac, Numba has no wheels for later Pythons.
ifeq ($(shell uname -sm),Darwin x86_64)
export UV_PYTHON ?= >=3.11,<3.14
endif

.PHONY: run test test-page test-windows lint lint-page check-install check-wheels check-versions check-sqlite check-release check-browsers benchmark

run: | $(UV)
	$(RUN) cutcard

test: | $(UV)
	$(RUN) --group test pytest -n 2 --dist loadfile --ignore tests/page --ignore tests/browsers

test-page: | $(UV)
	$(RUN) --group test pytest -n 2 --dist loadfile tests/page

test-windows: | $(UV)
	UV=$(UV) tests/server/windows/wine.sh

lint: | $(UV)
	$(RUN) --all-groups ruff check .
	$(RUN) --all-groups ruff format --check .
	$(RUN) --all-groups mypy
	$(RUN) --all-groups lint-imports

lint-page:
	npm ci --silent
	npm run --silent lint

check-install: | $(UV)
	.ci/check-install $(UV)

check-wheels: | $(UV)
	.ci/check-wheels $(UV)

check-versions: | $(UV)
	.ci/check-versions $(UV)

check-sqlite: | $(UV)
	.ci/check-sqlite $(UV)

check-release: | $(UV)
	.ci/check-release $(UV)

check-browsers: | $(UV)
	.ci/check-browsers $(UV)

benchmark: | $(UV)
	$(RUN) --all-groups python -m benchmarks $(ARGS)

.tools/bin/uv:
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet uv
