PREFIX ?= /usr/local
# The Debian release that `make image` builds on: trixie is 13, bookworm is 12.
SUITE ?= trixie
# A mirror or an apt sources file for that release, if not Debian's own.
APT_SOURCES ?=

BIN_DIR = $(DESTDIR)$(PREFIX)/bin
UNIT_DIR = $(DESTDIR)$(PREFIX)/lib/systemd/system
DOC_DIR = $(DESTDIR)$(PREFIX)/share/doc/gridsolve
DEB_STAGE := $(BUILD)/deb
IMAGE_DIR := $(BUILD)/image/$(SUITE)
DEPLOY_SCRIPTS := $(wildcard deploy/image/*) $(addprefix deploy/debian/,pack postinst prerm)
COMPOSE ?= $(shell docker compose version >/dev/null 2>&1 && echo docker compose || echo docker-compose)

.PHONY: install uninstall deb image lint-deploy

install: $(PROGRAM) ## Install the program, its systemd unit and the manual (PREFIX, DESTDIR)
	install -D -t "$(BIN_DIR)" $(PROGRAM)
	install -D -m 644 -t "$(UNIT_DIR)" deploy/gridsolve.service
	sed -i 's|=/usr/bin/|=$(PREFIX)/bin/|' "$(UNIT_DIR)/gridsolve.service"
	install -D -m 644 -t "$(DOC_DIR)" $(wildcard README.md openapi.yaml)
	install -D -m 644 -t "$(DOC_DIR)/docs" $(wildcard docs/*.*)

uninstall: ## Remove what `make install` installed
	rm -f "$(BIN_DIR)/gridsolve" "$(UNIT_DIR)/gridsolve.service"
	rm -rf "$(DOC_DIR)"

deb: ## Build a Debian package in build/
	@scripts/need $(BUILD_PACKAGES) dpkg-dev
	@rm -rf $(DEB_STAGE)
	@$(AGAIN) -s install PREFIX=/usr DESTDIR=$(DEB_STAGE)/debian/tmp
	@deploy/debian/pack $(DEB_STAGE) $(VERSION) $(BUILD)

image: $(IMAGE_DIR)/base.tar ## Build the container image with buildah and try it (as root; SUITE)
	@scripts/need buildah curl iproute2
	deploy/image/build $< $(IMAGE_DIR)

$(IMAGE_DIR)/base.tar:
	@scripts/need mmdebstrap debian-archive-keyring
	@mkdir -p $(@D)
	mmdebstrap --variant=minbase $(SUITE) $@ $(APT_SOURCES)

# systemd-analyze wants the program to exist, and only warns of a misspelt key.
lint-deploy: $(PROGRAM) ## Check the Compose file, the systemd unit and the packaging scripts
	@scripts/need shellcheck systemd $(filter docker-compose,$(COMPOSE))
	shellcheck $(DEPLOY_SCRIPTS)
	$(COMPOSE) config --quiet
	@$(AGAIN) -s install PREFIX=$(abspath $(BUILD))/staged DESTDIR=
	! systemd-analyze verify $(BUILD)/staged/lib/systemd/system/gridsolve.service 2>&1 | grep .
