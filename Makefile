PYTHON ?= python3
TORCH ?= torch==2.13.0
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
INSTALLED := .venv/installed
LLAMA_SERVER := build/llama-server/bin/llama-server
# The git ref that the benchmarks compare with.
REF ?= b71c6f6
REF_PYTHON := build/ref/bin/python

# How the inference library is built, such as -DGGML_CUDA=on. It is remembered, and other arguments or inputs rebuild it.
BUILT_WITH := $(shell cat .venv/cmake-args 2>/dev/null)
CMAKE_ARGS ?= $(BUILT_WITH)
export CMAKE_ARGS
QUICK_BUILD := -DLLAVA_BUILD=OFF '-DCMAKE_PROJECT_llama.cpp_INCLUDE=$(CURDIR)/voicebake/engine/quick_build.cmake'
BUILD := CMAKE_ARGS="$(QUICK_BUILD) $$CMAKE_ARGS" $(PIP) --no-cache-dir
REBUILD := $(BUILD) --force-reinstall --no-deps --constraint requirements.lock llama-cpp-python
BUILD_INPUTS := voicebake/engine/quick_build.cmake voicebake/engine/attention.cpp
ifneq ($(CMAKE_ARGS),$(BUILT_WITH))
.PHONY: $(INSTALLED)
HAS_OTHER_ARGS := yes
endif

# GCC 12.2 optimises away the set-up of Intel's AMX tiles, and a bake then has to go without them.
ifneq ($(shell grep -qs amx_int8 /proc/cpuinfo && $(CXX) -v 2>&1 | grep '^gcc version'),)
export CXXFLAGS += -fno-tree-dse -fno-dse
endif

.PHONY: install install-without-inference bake review lint test quick test-yarn golden rust bench bench-writer bench-scale bench-scripts lock
.PHONY: install-ref workflow
.PHONY: install-tuning adapter judge calibrate critic replay measure score

install: $(INSTALLED)

$(BIN)/python:
	$(PYTHON) -m venv .venv

# llama-cpp-python is compiled for this CPU. Without --no-cache-dir, pip could reuse a build made for another one.
$(INSTALLED): pyproject.toml requirements.lock $(BUILD_INPUTS) | $(BIN)/python
	@echo "Installing. The first time, this compiles the inference library, which takes a few minutes."
	$(if $(HAS_OTHER_ARGS)$(and $(wildcard $@),$(filter $(BUILD_INPUTS),$?)),$(REBUILD))
	$(BUILD) -r requirements.lock
	printf '%s\n' "$$CMAKE_ARGS" > .venv/cmake-args
	$(PIP) --no-deps --editable .
	@# pip compiles nothing in an editable install, and some images forbid Python to do it later.
	$(BIN)/python -m compileall -q voicebake
	touch .venv/installed-without-inference $@

# Enough to lint, review, merge and package, with nothing to compile.
install-without-inference: .venv/installed-without-inference

.venv/installed-without-inference: pyproject.toml requirements.lock | $(BIN)/python
	grep -v '^llama-cpp-python=' requirements.lock > .venv/requirements.txt
	$(PIP) -r .venv/requirements.txt
	$(PIP) --no-deps --editable .
	touch $@

# Only `voicebake tune` and rebuilding the weights need torch, so it is not in the lock.
install-tuning: install
	$(PIP) --constraint requirements.lock "$(TORCH)" --editable ".[tune]"

# Sova Transit is committed in cache/zones/, so this bakes the other hub.
bake: install
	$(BIN)/voicebake bake

review: install-without-inference
	$(BIN)/voicebake review sova-transit --web

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

test: lint
	$(BIN)/pytest

# The tests that need no model, browser or kill.
quick: lint
	$(BIN)/pytest -q -m "not model and not browser and not slow"

# YARN_SPINNER is a checkout of https://github.com/YarnSpinnerTool/YarnSpinner, whose test scripts are not ours to ship.
test-yarn: install
	YARN_SPINNER="$(YARN_SPINNER)" $(BIN)/pytest -q tests/corpora/yarn_spinner.py

# Refuses to record other keys, findings or takes under an unchanged version.
golden: install
	$(BIN)/pytest -q tests/test_golden.py --write-golden

rust: install
	cd examples/rust && cargo build --offline
	$(BIN)/pytest -s tests/test_rust_example.py

adapter: install-tuning
	$(BIN)/python -m training.build_adapter $(if $(MODEL),--model $(MODEL)) $(STAGES)

judge: install-tuning
	$(PIP) --constraint requirements.lock onnx
	$(BIN)/python -m training.build_judge
	$(BIN)/python -m training.export_judge
	$(BIN)/python -m training.calibrate
	$(BIN)/python -m training.fit_critic

calibrate: install
	$(BIN)/python -m training.calibrate $(SPLIT)

critic: install
	$(BIN)/python -m training.fit_critic $(SPLIT)

replay: install
	$(BIN)/python -m training.replay.score

measure: install
	$(BIN)/python -m training.measure.sheets --beside $(BESIDE) $(BAKE)

score: install
	$(BIN)/python -m training.measure.score

$(LLAMA_SERVER): | $(INSTALLED)
	benchmarks/build-llama-server $(BIN)/python build/llama-server

install-ref: install
	benchmarks/install-ref $(BIN)/python "$(REF)" build/ref

bench: install $(LLAMA_SERVER) bench-scale
	$(BIN)/python -m benchmarks.prevoice
	$(BIN)/python -m benchmarks.speed --server $(LLAMA_SERVER) --beside $(REF_PYTHON)

bench-writer: install
	$(BIN)/python -m benchmarks.writer

bench-scale: install-ref
	$(BIN)/python -m benchmarks.review --beside $(REF_PYTHON)
	$(BIN)/python -m benchmarks.scale --beside $(REF_PYTHON)

bench-scripts: install
	$(BIN)/python -m benchmarks.scripts

# This repository's workflow is the one that `voicebake init --ci github` writes, installing from the checkout.
workflow: install
	$(BIN)/python -c "from voicebake.workflows.ci_workflow import render_workflow as render; \
		print(render('.', '.', has_scripts=False), end='')" > .github/workflows/voices.yml

lock:
	uv pip compile --universal --python-version 3.11 --extra dev --no-annotate --custom-compile-command "make lock" \
		pyproject.toml -o requirements.lock
