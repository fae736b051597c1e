NODE_MODULES := node_modules/.package-lock.json

.PHONY: node-modules test-browser lint-js

node-modules: $(NODE_MODULES)

$(NODE_MODULES): package.json package-lock.json
	@scripts/need nodejs npm
	npm ci --ignore-scripts

test-browser: node-modules ## Test the playground in Chromium and Firefox (CHROMIUM=path, FIREFOX=path to use others)
	@scripts/need $(BUILD_PACKAGES) curl $(if $(CHROMIUM),,chromium-headless-shell) $(if $(FIREFOX),,firefox-esr)
	@$(AGAIN) all
	GRIDSOLVE=$(abspath $(PROGRAM)) node --test --test-concurrency=3 tests/browser/*.test.js

lint-js: node-modules ## Check all JavaScript with ESLint, and its types with tsc
	node_modules/.bin/eslint --max-warnings 0
	node_modules/.bin/tsc
