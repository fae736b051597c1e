# Each tests/fuzz/NAME_fuzz.c is a libFuzzer target, seeded from tests/fuzz/corpus/NAME.
# What a run adds to the corpus, its log and any failing input stay in the build folder.

FUZZ_PACKAGES := $(BUILD_PACKAGES) clang libclang-rt-dev
FUZZ_SECONDS ?= 5
FUZZ_SEED ?= 1
FUZZ_TARGETS ?= $(patsubst tests/fuzz/%_fuzz.c,%,$(wildcard tests/fuzz/*_fuzz.c))
FUZZ_HELPERS := $(call objects_of,$(filter-out %_fuzz.c,$(wildcard tests/fuzz/*.c)))
FUZZ_BUILD = $(AGAIN) BUILD=$(BUILD)/fuzz CC=clang SANITIZE=address,undefined \
             CFLAGS='-O1 -g1 -fsanitize=fuzzer-no-link'

.PHONY: fuzz fuzz-programs
.PRECIOUS: $(BUILD)/%_fuzz $(BUILD)/obj/%.o

fuzz: fuzz-programs ## Fuzz every parser with sanitizers (FUZZ_SECONDS=600 each, FUZZ_TARGETS=json)
	@$(FUZZ_BUILD) $(addprefix run-fuzzer-,$(FUZZ_TARGETS))

fuzz-programs:
	@scripts/need $(FUZZ_PACKAGES)
	@$(FUZZ_BUILD) $(patsubst %,$(BUILD)/fuzz/%_fuzz,$(FUZZ_TARGETS))

$(BUILD)/%_fuzz: $(BUILD)/obj/tests/fuzz/%_fuzz.o $(FUZZ_HELPERS) $(ARCHIVE)
	@echo "  link  $@"
	@$(LINK) -fsanitize=fuzzer -o $@ $^ $(LIBRARY_LIBS)

run-fuzzer-%: $(BUILD)/%_fuzz
	@mkdir -p $(BUILD)/corpus/$*
	@$< -seed=$(FUZZ_SEED) -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -timeout=25 \
	    -dict=tests/fuzz/words.dict -artifact_prefix=$(BUILD)/$*- \
	    $(BUILD)/corpus/$* $(wildcard tests/fuzz/corpus/$*) >$(BUILD)/$*.log 2>&1 \
	    || { tail -n 60 $(BUILD)/$*.log; exit 1; }
	@echo "  fuzz  $*: $$(tail -n 1 $(BUILD)/$*.log)"
