C_FOLDERS := src api tests bench
C_SOURCES := $(call sources_in,$(C_FOLDERS))
C_FILES = $(C_SOURCES) $(shell find $(C_FOLDERS) -name '*.h' -not -path '*/node_modules/*')
TYPED_PYTHON := bench/chart.py bench/peers/peers.py tests/conformance/run.py
# The paths that the analyser follows in one function. With its default of 225,000, one run over the
# tree takes a quarter of an hour; set this to nothing for that.
ANALYZER_LIMIT ?= -Xclang -analyzer-config -Xclang max-nodes=15000

.PHONY: format lint lint-c lint-python lint-shell warnings every-object

format: ## Format the C code
	@scripts/need clang-format
	@clang-format -i $(C_FILES)

lint: ## Run every linter and type checker
	@scripts/need $(TEST_PACKAGES) clang-format clang-tidy flake8 mypy python3-numpy shellcheck
	@$(AGAIN) lint-c lint-python lint-shell lint-js lint-openapi lint-deploy

lint-c: $(patsubst %.c,$(BUILD)/obj/%.tidy,$(C_SOURCES))
	@clang-format --dry-run --Werror $(C_FILES)

# The object stands for the headers that the file includes.
$(BUILD)/obj/%.tidy: %.c $(BUILD)/obj/%.o .clang-tidy
	@clang-tidy --quiet $< -- $(DIALECT) $(INCLUDES) $(ANALYZER_LIMIT) >$@ 2>&1 || { cat $@; exit 1; }

lint-python:
	$(PYTHON) -m flake8 tests bench
	$(PYTHON) -m mypy --strict --cache-dir $(BUILD)/mypy $(TYPED_PYTHON)

lint-shell:
	shellcheck .ci/run scripts/*

# Only gcc finds more when it optimises. A build that has WERROR=1 throughout, as in CI, is reused.
warnings: ## Compile everything with warnings as errors: with gcc, with clang, and for arm64
	@scripts/need $(TEST_PACKAGES) clang gcc-aarch64-linux-gnu libc6-dev-arm64-cross
	@$(AGAIN) -s every-object WERROR=1 CC=gcc $(if $(WERROR),,CFLAGS=-O2 BUILD=$(BUILD)/gcc)
	@$(AGAIN) -s every-object WERROR=1 CC=clang CFLAGS=-O0 HARDENING= BUILD=$(BUILD)/clang
	@$(AGAIN) -s $(BUILD)/arm64/libgridsolve.a WERROR=1 CC=aarch64-linux-gnu-gcc \
	    AR=aarch64-linux-gnu-ar CFLAGS=-O0 HARDENING= BUILD=$(BUILD)/arm64

every-object: $(call objects_of,$(C_SOURCES))
