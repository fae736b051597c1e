TEST_PACKAGES := $(BUILD_PACKAGES) check python3 curl

UNIT_TESTS := $(BUILD)/unit-tests
UNIT_SOURCES := $(call sources_in,$(wildcard $(addprefix tests/,support base grid search path pool codec http cli)))
# ThreadSanitizer can find nothing in a suite that starts no thread, and these are the slow ones.
ifeq ($(SANITIZE),thread)
COMPUTING_SUITES := $(filter $(foreach area,grid search path codec,tests/$(area)/%_test.c),$(UNIT_SOURCES))
UNIT_SOURCES := $(filter-out $(shell grep -LiE 'thread|pool' $(COMPUTING_SUITES)),$(UNIT_SOURCES))
endif

.PHONY: test test-programs test-sanitizers test-asan test-tsan coverage test-unit test-service

test: ## Install what is missing, then run the Check suites and the tests of the real program
	@scripts/need $(TEST_PACKAGES)
	@$(AGAIN) test-unit test-service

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

test-unit: $(UNIT_TESTS)
	$(UNIT_TESTS)

test-service: $(PROGRAM)
	GRIDSOLVE=$(abspath $(PROGRAM)) $(PYTHON) -m unittest discover -s tests/service -t tests -p '*_test.py'

$(BUILD)/obj/tests/%: private INCLUDES += -Itests

$(UNIT_TESTS): $(call objects_of,$(UNIT_SOURCES)) $(ARCHIVE)
	@echo "  link  $@"
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS) $$(pkg-config --libs check)
