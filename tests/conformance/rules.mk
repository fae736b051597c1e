.PHONY: conformance

conformance: ## Check published answers, map files and Moving AI scenarios (DATA=folder)
	@test -n "$(DATA)" || { echo "Name the data's folder: make conformance DATA=..." >&2; exit 2; }
	@scripts/need $(BUILD_PACKAGES) python3
	@$(AGAIN) all
	$(PYTHON) tests/conformance/run.py $(PROGRAM) "$(DATA)"
