SYSTEM_PACKAGES := $(TEST_PACKAGES) haproxy dpkg-dev
SYSTEM_TESTS = GRIDSOLVE=$(abspath $(PROGRAM)) $(PYTHON) -m unittest discover -v -s tests/system -t tests
SOAK_REQUESTS ?= 1000000

.PHONY: test-system soak

test-system: ## Test restarts and crashes behind HAProxy, overload, a short soak and installing
	@scripts/need $(SYSTEM_PACKAGES)
	@$(AGAIN) all
	$(SYSTEM_TESTS) -p '*_test.py'

soak: ## Send a million mixed requests and watch memory and descriptors (SOAK_REQUESTS)
	@scripts/need $(TEST_PACKAGES)
	@$(AGAIN) all
	SOAK_REQUESTS=$(SOAK_REQUESTS) $(SYSTEM_TESTS) -p soak_test.py
