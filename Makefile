PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
LLAMA_SERVER := build/llama-server/bin/llama-server

.PHONY: install bake test bench bench-all rust lock

install: $(INSTALLED)

# llama-cpp-python is compiled for this CPU. Without --no-cache-dir, pip could reuse a build made for another one.
$(INSTALLED): pyproject.toml requirements.lock
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	@echo "Installing. The first time, this compiles the inference library, which takes several minutes."
	CMAKE_ARGS="-DLLAVA_BUILD=OFF $(CMAKE_ARGS)" $(BIN)/python -m pip install --quiet --no-cache-dir -r requirements.lock
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	touch $@

bake: install
	$(BIN)/voicebake zone sova-transit

test: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest

$(LLAMA_SERVER): | $(INSTALLED)
	benchmarks/build-llama-server $(BIN)/python build/llama-server

bench: install $(LLAMA_SERVER)
	$(BIN)/python -m benchmarks.speed --server $(LLAMA_SERVER)

lock:
	uv pip compile --universal --python-version 3.11 --extra dev --no-annotate --custom-compile-command "make lock" \
		pyproject.toml -o requirements.lock
