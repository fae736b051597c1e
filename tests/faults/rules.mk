FAILING_PROGRAM := $(BUILD)/gridsolve-failing

.PHONY: test-faults test-faults-here

test-faults: ## Fail each allocation of a running server in turn, under AddressSanitizer
	@scripts/need $(TEST_PACKAGES)
	@$(AGAIN) test-faults-here SANITIZE=address,undefined BUILD=$(BUILD)/asan

test-faults-here: $(FAILING_PROGRAM)
	GRIDSOLVE=$(abspath $<) PYTHONPATH=tests $(PYTHON) tests/faults/allocation_test.py

$(FAILING_PROGRAM): $(call objects_of,api/cli/main.c tests/faults/failing.c) $(ARCHIVE)
	@echo "  link  $@"
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)
