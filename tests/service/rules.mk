.PHONY: test-metrics

test-metrics: ## Check /metrics with promtool
	@command -v promtool >/dev/null || scripts/need prometheus
	@scripts/need $(TEST_PACKAGES)
	@$(AGAIN) all
	GRIDSOLVE=$(abspath $(PROGRAM)) PYTHONPATH=tests $(PYTHON) -m unittest service.promtool_check
