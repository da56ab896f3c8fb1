PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
RUN := $(BIN)/ornc-bench

# QUICK=1 runs two trials a cell, says so in every caption, and leaves results/ alone.
ifeq ($(QUICK),1)
RESULTS := results/runs/quick
REDUCE := protocol.trials=2 "note=Reduced run (QUICK=1), not the full reproduction."
else
RESULTS := results
endif
experiment = $(RUN) --skip-unlicensed experiment=$(1) out=$(RESULTS)/$(1) $(REDUCE) $(ARGS)

.PHONY: run test lint reference bench bench-defaults reproduce reproduce-table1 reproduce-table2 \
	reproduce-table3 reproduce-figures reproduce-studies reproduce-today leaderboard peers
.NOTPARALLEL:

run: $(VENV)/installed
	$(RUN) $(or $(ARGS),method=qp_orncp dataset=abalone)

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable .
	touch $@

$(VENV)/installed-dev: $(VENV)/installed
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@

test: $(VENV)/installed-dev
	$(BIN)/python -m compileall -q ornc_bench
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

reference: $(VENV)/installed
	$(BIN)/python -m scripts.reference

bench: $(VENV)/installed-dev
	$(BIN)/python -m scripts.bench $(ARGS)

bench-defaults: $(VENV)/installed
	$(call experiment,rank_cost) --config-dir scripts/conf
	$(call experiment,search_cost) --config-dir scripts/conf

reproduce-table1: $(VENV)/installed
	$(call experiment,orncp_table1)
	$(call experiment,rwlda_table1)

reproduce-table2: $(VENV)/installed
	$(call experiment,orncp_table2)
	$(call experiment,rwlda_table2) $(if $(FERET_TRAIN_LIST),"dataset.train_list=$(FERET_TRAIN_LIST)")

reproduce-table3: $(VENV)/installed
	$(call experiment,rwlda_table3)

reproduce-figures: $(VENV)/installed
	$(call experiment,orncp_table1)
	$(call experiment,orncp_digits)
	$(call experiment,orncp_age)
	$(call experiment,orncp_ensemble)
	$(call experiment,rwlda_convergence)

reproduce-studies: $(VENV)/installed
	$(call experiment,orncp_thresholds)
	$(call experiment,orncp_readings)
	$(call experiment,rwlda_extensions)

# Apart from `reproduce`, since torch is a large download.
reproduce-today: $(VENV)/installed
	$(BIN)/pip install --quiet --editable ".[pretrained]"
	$(call experiment,modern_features)
	$(RUN) verdicts $(RESULTS)

reproduce: reproduce-table1 reproduce-table2 reproduce-table3 reproduce-figures reproduce-studies
	$(RUN) verdicts $(RESULTS)

leaderboard: $(VENV)/installed
	$(call experiment,survey)
	$(call experiment,benchmarks)
	$(call experiment,applied)
	$(BIN)/python -m scripts.leaderboard $(RESULTS)

# On text, one split takes CatBoost a quarter of an hour or more, so the peers get only the first.
peers: PEERS = $(RUN) --config-dir examples experiment=applied method=catboost,skrub
peers: $(VENV)/installed
	$(BIN)/pip install --quiet catboost skrub torch
	$(RUN) --config-dir examples experiment=applied method=corn out=$(RESULTS)/applied_corn $(ARGS)
	$(PEERS) dataset=birdstrikes,nonvoters,fireman out=$(RESULTS)/applied_peers $(ARGS)
	$(PEERS) dataset=clothing_reviews,cefr_sentences protocol.trials=1 out=$(RESULTS)/applied_peers_text $(ARGS)
	$(BIN)/python -m scripts.leaderboard $(RESULTS)
