.PHONY: lint-openapi test-openapi test-types

lint-openapi: node-modules ## Lint openapi.yaml
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
	    node_modules/.bin/redocly lint --config tests/contract/redocly.yaml openapi.yaml

test-openapi: ## Validate the service's real answers and errors against openapi.yaml
	@scripts/need $(BUILD_PACKAGES) python3 python3-yaml python3-jsonschema
	@$(AGAIN) all
	GRIDSOLVE=$(abspath $(PROGRAM)) PYTHONPATH=tests $(PYTHON) tests/contract/openapi_test.py

# Inside the checkout whatever BUILD is, so that imports find node_modules.
TYPES := build/types

test-types: node-modules ## Generate TypeScript types from openapi.yaml; compile and run a client
	@scripts/need $(BUILD_PACKAGES) python3
	@$(AGAIN) all
	@mkdir -p $(TYPES) && cp examples/typescript/client.ts tests/contract/types.ts $(TYPES)
	node_modules/.bin/openapi-typescript openapi.yaml -o $(TYPES)/gridsolve.ts
	node_modules/.bin/tsc --strict --skipLibCheck --target es2023 --module nodenext \
	    $(TYPES)/client.ts $(TYPES)/types.ts
	GRIDSOLVE=$(abspath $(PROGRAM)) CLIENT=$(TYPES)/client.js PYTHONPATH=tests \
	    $(PYTHON) tests/contract/client_test.py
