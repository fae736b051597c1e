.PHONY: conformance

conformance: ## Check published answers and every Moving AI scenario (DATA=folder)
	@test -n "$(DATA)" || { echo "Name the data's folder: make conformance DATA=..." >&2; exit 2; }
	@scripts/need $(BUILD_PACKAGES) python3
	@$(AGAIN) all
	$(PYTHON) tests/conformance/run.py $(PROGRAM) "$(DATA)"
