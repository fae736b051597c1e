BENCH := $(BUILD)/bench
BENCH_SOURCES := $(call sources_in,bench)
RUN_BENCH = $(BENCH) $(if $(DATA),--data $(DATA)) $(ARGS)

.PHONY: bench bench-check bench-tools

bench: bench-tools ## Measure against the baselines (ONLY="search paths", DATA=dir, ARGS=--help)
	@$(RUN_BENCH) $(ONLY)

bench-check: bench-tools ## Run the whole benchmark on small grids, only to compare the answers
	@$(RUN_BENCH) --quick

# Builds on standard error, so that standard output is the report alone.
bench-tools:
	@scripts/need $(BUILD_PACKAGES) >&2
	@$(AGAIN) $(BENCH) >&2

$(BUILD)/obj/bench/%.o: INCLUDES += -Itests
$(BUILD)/obj/bench/harness/report.o: DIALECT += -DBENCH_CFLAGS='"$(CFLAGS)"'

$(BENCH): $(call objects_of,$(BENCH_SOURCES)) $(ARCHIVE)
	@echo "  link  $@"
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)
