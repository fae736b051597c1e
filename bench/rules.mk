BENCH := $(BUILD)/bench
BENCH_SOURCES := $(call sources_in,bench)
PEER_PACKAGES := python3-scipy python3-skimage nodejs npm
RUN_BENCH = $(BENCH) --program $(abspath $(PROGRAM)) $(if $(DATA),--data $(DATA)) $(ARGS)

.PHONY: bench bench-check bench-peers bench-chart bench-programs

bench: bench-programs ## Measure against the baselines (ONLY="search paths", DATA=dir, ARGS=--help)
	@$(RUN_BENCH) $(ONLY)

bench-check: bench-programs ## Run the whole benchmark on small grids, only to compare the answers
	@$(RUN_BENCH) --quick

bench-peers: bench-programs ## Measure other path finders, in JavaScript and Python
	@scripts/need $(PEER_PACKAGES) >&2
	@$(AGAIN) -s bench/peers/node_modules >&2
	@$(RUN_BENCH) peers

bench-chart: ## Draw docs/speed.svg from the Search table in docs/performance.md (REPORT=file)
	$(PYTHON) bench/chart.py $(or $(REPORT),docs/performance.md) docs/speed.svg

# Builds on standard error, so that standard output is the report alone.
bench-programs:
	@scripts/need $(BUILD_PACKAGES) >&2
	@$(AGAIN) -s $(BENCH) $(PROGRAM) >&2

bench/peers/node_modules: bench/peers/package-lock.json
	cd $(@D) && npm ci --ignore-scripts
	@touch $@

$(BUILD)/obj/bench/%: private INCLUDES += -Itests
$(BUILD)/obj/bench/%: private DIALECT += -DBENCH_CFLAGS='"$(CFLAGS)"' -DBENCH_PYTHON='"$(PYTHON)"'

$(BENCH): $(call objects_of,$(BENCH_SOURCES)) $(ARCHIVE)
	@echo "  link  $@"
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)
