# Each target sets up what it needs in .venv.
# ARGS goes to the command: make run ARGS="--players 4", or make test ARGS="-k lanes".

VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check
PYTHON ?= python3 python python3.14 python3.13 python3.12 python3.11

# A file's tests stay together, since they share servers and clusters.
PARALLEL ?= --numprocesses auto --maxprocesses 4 --dist loadfile -p no:benchmark

# Folders are listed too, because removing a file changes only its folder.
NATIVE := $(shell find csrc -type d -o -name '*.[ch]pp' -o -name '*.inc' | grep -Ev '^csrc/(api|site)')

.DELETE_ON_ERROR:
.PHONY: help run serve test lint bench build extras clean

help:
	@echo "make run      play two million good games"
	@echo "make serve    open the board in your browser"
	@echo "make test     run the tests"
	@echo "make lint     check formatting, types and the C++"
	@echo "make bench    run the benchmarks"
	@echo "make lib      build the C library into build/lib; make install-lib installs it"
	@echo "make wasm     build the npm package into build/wasm; needs Emscripten 4"
	@echo "make site     build the board as a static site into build/site; needs Emscripten 4"
	@echo "make build    only build and install into $(VENV)"
	@echo "make extras   also install every optional feature's dependencies"
	@echo "make clean    remove $(VENV) and everything built"

run: build
	$(BIN)/azul-fast simulate --policy skilled $(ARGS)
	@$(BIN)/azul-fast simulate --policy random --json | $(BIN)/python -c 'import json, sys; \
	  rate = json.load(sys.stdin)["games_per_second"] * 60e-6; \
	  print(f"Beside that, random classic games for 2 players: {rate:,.0f} million per minute")'
	@printf '\nTo play, analyse and review games in your browser, run: make serve\n'

serve: build $(VENV)/extra-web.stamp
	$(BIN)/azul-fast serve $(ARGS)

test: build lib $(VENV)/extra-test.stamp
	$(BIN)/python -m pytest $(PARALLEL) $(ARGS)

lint: build $(VENV)/extra-lint.stamp
	bash .ci/lint

bench: build lib $(VENV)/extra-test.stamp
	$(BIN)/python -m pytest benchmarks --benchmark-columns=median,iqr,rounds $(ARGS)

build: $(VENV)/build.stamp $(VENV)/install.stamp

extras: $(VENV)/extra-all.stamp

clean:
	rm -rf $(VENV) build dist src/*.egg-info src/azul_fast/*.so

include embedding.mk

$(VENV)/venv.stamp:
	@for python in $(PYTHON) ""; do \
	  "$$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break; \
	done; \
	if [ -z "$$python" ]; then \
	  echo "azul-fast needs Python 3.11 or newer. Install it, or name it: make PYTHON=/path/to/python" >&2; \
	  exit 1; \
	fi; \
	echo "$$python -m venv $(VENV)"; \
	"$$python" -m venv $(VENV) || { \
	  echo "Could not create $(VENV). On Debian or Ubuntu: apt install python3-venv" >&2; exit 1; }
	@touch $@

# Prints the packages that pyproject.toml lists under these keys.
declared = $(BIN)/python -c 'import sys, tomllib; print(*tomllib.load(sys.stdin.buffer)$(1), sep="\n")' < pyproject.toml

$(VENV)/tools.stamp: $(VENV)/venv.stamp pyproject.toml
	@$(call declared,["build-system"]["requires"]) > $(VENV)/tools.txt
	$(PIP) install --quiet --requirement $(VENV)/tools.txt
	@touch $@

$(VENV)/build.stamp: $(VENV)/tools.stamp $(NATIVE) setup.py
	@echo '#include <bit>' | $(CXX) -std=c++20 -x c++ -fsyntax-only - 2>/dev/null || { \
	  echo "azul-fast needs a C++20 compiler, and '$(CXX)' is missing or too old. Install one" \
	    "(apt install g++, or xcode-select --install), or name it: make CXX=clang++" >&2; exit 1; }
	@test -f "$$($(BIN)/python -c 'import sysconfig; print(sysconfig.get_path("include"))')/Python.h" || { \
	  echo "azul-fast needs Python's C headers. On Debian or Ubuntu: apt install python3-dev" >&2; exit 1; }
	@echo "Compiling the native core. A first build takes a few minutes of processor time."
	@$(BIN)/python setup.py --quiet build_ext --inplace
	@touch $@

# It finds the core's objects already compiled.
$(VENV)/install.stamp: $(VENV)/tools.stamp | $(VENV)/build.stamp
	$(PIP) install --quiet --no-build-isolation --editable .
	@touch $@

$(VENV)/extra-%.stamp: $(VENV)/venv.stamp pyproject.toml
	@$(call declared,["project"]["optional-dependencies"]["$*"]) > $(VENV)/extra-$*.txt
	$(PIP) install --quiet --requirement $(VENV)/extra-$*.txt
	@touch $@
