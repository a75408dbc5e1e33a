# `make slides` and `make test` set up their own environment. They need Python 3.11 or later, and nothing else.
PYTHON ?= python3
BIN := .venv/bin
# spaCy imports PyTorch wherever it is installed, so training has an environment of its own.
TRAIN_BIN := .venv-train/bin
# The corpora, laid out as in docs/models.md.
DATA ?= data

.PHONY: slides test lint fuzz examples train train-parser train-phrases train-topics \
	evaluate evaluate-parser benchmark clean

slides: .venv/installed
	$(BIN)/paper2beamer examples/paper/main.tex -o build/slides.tex
	$(BIN)/paper2beamer examples/paper/main.tex -o build/slides.md

test: .venv/installed-test
	PATH="$(abspath $(BIN)):$$PATH" $(BIN)/python -m pytest -q -n auto --maxprocesses 4

lint: .venv/installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

fuzz: .venv/installed-test
	$(BIN)/python -m tests.readers.latex.fuzz 60
	$(BIN)/python -m tests.output.fuzz_markers 60

examples: .venv/installed
	$(BIN)/paper2beamer examples/paper/main.tex -o examples/decks/slides.tex
	$(BIN)/paper2beamer examples/paper/main.tex -o examples/decks/slides.md

# The other models learn from the parser's output, so it goes first.
train:
	$(MAKE) train-parser
	$(MAKE) train-phrases train-topics

train-parser train-phrases: train-%: .venv/installed-evaluate
	$(BIN)/python -m paper2beamer.training.$* --data $(DATA)

train-topics: .venv-train/installed
	$(TRAIN_BIN)/python -m paper2beamer.training.topics --data $(DATA)

evaluate: .venv/installed-evaluate
	$(BIN)/python -m paper2beamer.evaluation.phrases --data $(DATA)
	$(BIN)/python -m paper2beamer.evaluation.topics --data $(DATA)
	$(BIN)/python -m paper2beamer.evaluation.exhibits --data $(DATA)
	$(BIN)/python -m paper2beamer.evaluation.stability --data $(DATA)

evaluate-parser: .venv-train/installed
	$(TRAIN_BIN)/python -m paper2beamer.evaluation.parser --data $(DATA)

benchmark: .venv/installed
	$(BIN)/python -m paper2beamer.evaluation.benchmark --data $(DATA)

clean:
	rm -rf build dist

%/bin/python:
	$(PYTHON) -m venv $*

.PRECIOUS: %/bin/python

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e .
	touch $@

.venv/installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e '.[$*]'
	touch $@ .venv/installed

.venv-train/installed: pyproject.toml | $(TRAIN_BIN)/python
	$(TRAIN_BIN)/python -m pip install -q -e '.[train]'
	touch $@
