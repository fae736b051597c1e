SYSTEM_PACKAGES := $(TEST_PACKAGES) dpkg-dev lintian man-db openssl
# Debian's nginx is too old to follow DNS, and Debian 12's Compose to read docker-compose.yml.
# Without micromamba, have nginx (1.27.3 or later), docker-compose and kubectl on your PATH.
SYSTEM_TOOLS := $(BUILD)/tools
SYSTEM_TESTS = GRIDSOLVE=$(abspath $(PROGRAM)) PATH="$(abspath $(SYSTEM_TOOLS))/bin:$$PATH" \
               $(PYTHON) -m unittest discover -v -s tests/system -t tests
SOAK_REQUESTS ?= 1000000

.PHONY: test-system soak

test-system: $(if $(shell command -v micromamba),$(SYSTEM_TOOLS)/installed)
test-system: ## Test the proxy, the deployment files, overload, a short soak and installing
	@command -v promtool >/dev/null || scripts/need prometheus
	@scripts/need $(SYSTEM_PACKAGES)
	@$(AGAIN) all
	$(SYSTEM_TESTS) -p '*_test.py'

$(SYSTEM_TOOLS)/installed: tests/system/rules.mk
	rm -rf $(@D)
	micromamba create --quiet --yes --prefix $(abspath $(@D)) --channel conda-forge \
	    nginx=$$(sed -n 's/.*image: nginx://p' docker-compose.yml) docker-compose kubernetes-client
	@touch $@

soak: ## Send a million mixed requests and watch memory and descriptors (SOAK_REQUESTS)
	@scripts/need $(TEST_PACKAGES)
	@$(AGAIN) all
	SOAK_REQUESTS=$(SOAK_REQUESTS) $(SYSTEM_TESTS) -p soak_test.py
