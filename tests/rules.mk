TEST_PACKAGES := $(BUILD_PACKAGES) check python3 curl

UNIT_TESTS := $(BUILD)/unit-tests
UNIT_SOURCES := $(call sources_in,$(wildcard $(addprefix tests/,support base grid search path pool codec http cli)))
# ThreadSanitizer can find nothing in a suite that starts no thread, and these are the slow ones.
ifeq ($(SANITIZE),thread)
COMPUTING_SUITES := $(filter $(foreach area,grid search path codec,tests/$(area)/%_test.c),$(UNIT_SOURCES))
UNIT_SOURCES := $(filter-out $(shell grep -LiE 'thread|pool' $(COMPUTING_SUITES)),$(UNIT_SOURCES))
endif

# Each file of tests is a target, so that they run side by side: `make unit/base/arena_test`.
UNIT_SUITES := $(patsubst tests/%.c,unit/%,$(filter %_test.c,$(UNIT_SOURCES)))
SERVICE_SUITES := $(patsubst tests/%.py,%,$(wildcard tests/service/*_test.py))

.PHONY: $(UNIT_SUITES) $(SERVICE_SUITES)
.PHONY: test test-programs test-sanitizers test-asan test-tsan coverage test-unit test-service

# One job more than there are cores, since the service's tests spend half of their time waiting.
test: JOBS := $(shell expr $(JOBS) + 1)
test: ## Install what is missing, then run the Check suites and the tests of the real program
	@scripts/need $(TEST_PACKAGES)
	@$(AGAIN) --keep-going test-service test-unit

# All that the tests, the benchmark and the linters share.
test-programs:
	@scripts/need $(TEST_PACKAGES)
	@$(AGAIN) all every-object

test-sanitizers: ## The same under AddressSanitizer with UBSan, and under ThreadSanitizer
	@$(AGAIN) test-asan
	@$(AGAIN) test-tsan

test-asan:
	@$(AGAIN) test SANITIZE=address,undefined BUILD=$(BUILD)/asan

test-tsan:
	@$(AGAIN) test SANITIZE=thread BUILD=$(BUILD)/tsan

coverage: ## Show the lines of src and api that `make test` runs; fails under 95%
	@scripts/need gcovr
	@rm -f $$(find $(BUILD)/coverage -name '*.gcda' 2>/dev/null)
	@$(AGAIN) test CC=gcc BUILD=$(BUILD)/coverage CFLAGS='-Og --coverage'
	gcovr --filter src/ --filter api/ --fail-under-line 95 $(BUILD)/coverage

# The longest come first.
test-unit: $(filter unit/search/%,$(UNIT_SUITES)) $(UNIT_SUITES)
test-service: $(SERVICE_SUITES)

# Runs a suite. Prints its count if it passes, and all that it wrote if not.
run_suite = if output=$$($(1) 2>&1); then \
                echo "  pass  $@: $$(echo "$$output" | grep -E '^(100%:|Ran) ')"; \
            else printf '%s\n' "$$output"; exit 1; fi

$(UNIT_SUITES): unit/%: $(UNIT_TESTS)
	@$(call run_suite,CK_RUN_SUITE=$* $<)

$(SERVICE_SUITES): service/%: $(PROGRAM)
	@$(call run_suite,GRIDSOLVE=$(abspath $<) PYTHONPATH=tests $(PYTHON) -m unittest service.$*)

$(BUILD)/obj/tests/%: private INCLUDES += -Itests
# Counting the lines of the tests would only slow `make coverage` down.
$(BUILD)/obj/tests/%: private override CFLAGS := $(filter-out --coverage,$(CFLAGS))

# A suite takes longer to optimise than to run; its helpers do the work. With WERROR it is
# optimised all the same, for the warnings that only come then.
ifndef WERROR
$(BUILD)/obj/tests/%_test.o: private COMPILE += -O0 -U_FORTIFY_SOURCE
endif

$(UNIT_TESTS): $(call objects_of,$(UNIT_SOURCES)) $(ARCHIVE)
	@echo "  link  $@"
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS) $$(pkg-config --libs check)
