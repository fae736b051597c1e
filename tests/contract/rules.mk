.PHONY: lint-openapi test-openapi

lint-openapi: node-modules ## Lint openapi.yaml
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
	    node_modules/.bin/redocly lint --config tests/contract/redocly.yaml openapi.yaml

test-openapi: ## Validate the service's real answers and errors against openapi.yaml
	@scripts/need $(BUILD_PACKAGES) python3 python3-yaml python3-jsonschema
	@$(AGAIN) all
	GRIDSOLVE=$(abspath $(PROGRAM)) PYTHONPATH=tests $(PYTHON) tests/contract/openapi_test.py
