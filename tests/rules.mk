TEST_PACKAGES := $(BUILD_PACKAGES) check python3 curl

UNIT_TESTS := $(BUILD)/unit-tests
UNIT_SOURCES := $(call sources_in,$(wildcard $(addprefix tests/,support base grid search pool codec http cli)))

.PHONY: test test-unit test-service

test: ## Install what is missing, then run the Check suites and the tests of the real program
	@scripts/need $(TEST_PACKAGES)
	@$(AGAIN) test-unit test-service

test-unit: $(UNIT_TESTS)
	$(UNIT_TESTS)

test-service: $(PROGRAM)
	GRIDSOLVE=$(abspath $(PROGRAM)) $(PYTHON) -m unittest discover -s tests/service -t tests -p '*_test.py'

$(BUILD)/obj/tests/%.o: INCLUDES += -Itests

$(UNIT_TESTS): $(call objects_of,$(UNIT_SOURCES)) $(ARCHIVE)
	@echo "  link  $@"
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS) $$(pkg-config --libs check)
