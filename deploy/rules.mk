PREFIX ?= /usr/local
# The Debian release that `make image` builds on: trixie is 13, bookworm is 12.
SUITE ?= trixie
# A mirror or an apt sources file for that release, if not Debian's own.
APT_SOURCES ?=

BIN_DIR = $(DESTDIR)$(PREFIX)/bin
UNIT_DIR = $(DESTDIR)$(PREFIX)/lib/systemd/system
MAN_DIR = $(DESTDIR)$(PREFIX)/share/man/man1
DATA_DIR = $(DESTDIR)$(PREFIX)/share/gridsolve
DOC_DIR = $(DESTDIR)$(PREFIX)/share/doc/gridsolve
DEB_STAGE := $(BUILD)/deb
IMAGE_DIR := $(BUILD)/image/$(SUITE)
DEPLOY_SCRIPTS := $(wildcard deploy/image/*) deploy/man-page \
                  $(addprefix deploy/debian/,pack postinst prerm)
EXAMPLE_MAP := $(wildcard maps/town.*)
UNITS := gridsolve.service gridsolve-no-key.service

.PHONY: install uninstall deb image lint-deploy

install: $(PROGRAM) $(BUILD)/gridsolve.1 $(BUILD)/gridsolve-no-key.service
install: ## Install the program, its systemd units, the manual and an example map (PREFIX, DESTDIR)
	install -D -t "$(BIN_DIR)" $(PROGRAM)
	install -D -m 644 -t "$(UNIT_DIR)" deploy/gridsolve.service $(BUILD)/gridsolve-no-key.service
	cd "$(UNIT_DIR)" && sed -i 's|=/usr/bin/|=$(PREFIX)/bin/|' $(UNITS)
	install -D -m 644 -t "$(MAN_DIR)" $(BUILD)/gridsolve.1
	install -D -m 644 -t "$(DOC_DIR)" $(wildcard README.md CHANGELOG.md openapi.yaml)
	install -D -m 644 -t "$(DOC_DIR)/docs" $(wildcard docs/*.*)
	install -D -m 644 -t "$(DATA_DIR)/maps" $(EXAMPLE_MAP)
	install -D -m 644 -t "$(DATA_DIR)" deploy/prometheus/alerts.yml

uninstall: ## Remove what `make install` installed
	rm -f "$(BIN_DIR)/gridsolve" "$(MAN_DIR)/gridsolve.1" $(UNITS:%="$(UNIT_DIR)/%")
	rm -f $(EXAMPLE_MAP:%="$(DATA_DIR)/%") "$(DATA_DIR)/alerts.yml"
	rm -rf "$(DOC_DIR)"

$(BUILD)/gridsolve.1: $(PROGRAM) deploy/man-page
	deploy/man-page $(PROGRAM) $$(date -u -r $(PROGRAM) +%F) >$@

# The same unit without its credential. Starting either stops the other.
$(BUILD)/gridsolve-no-key.service: deploy/gridsolve.service deploy/rules.mk
	@mkdir -p $(@D)
	sed -e '/^LoadCredential=/d' -e 's/ --api-key-file .*//' \
	    -e 's/^Description=.*/&, with no key\nConflicts=gridsolve.service\nAfter=gridsolve.service/' $< >$@

deb: ## Build a Debian package in build/
	@scripts/need $(BUILD_PACKAGES) dpkg-dev
	@rm -rf $(DEB_STAGE)
	@$(AGAIN) -s install PREFIX=/usr DESTDIR=$(DEB_STAGE)/debian/tmp
	@deploy/debian/pack $(DEB_STAGE) $(VERSION) $(BUILD)

image: $(IMAGE_DIR)/base.tar ## Install buildah, build the container image and try it (as root; SUITE)
	@scripts/need buildah curl iproute2
	deploy/image/build $< $(IMAGE_DIR)

$(IMAGE_DIR)/base.tar:
	@scripts/need mmdebstrap debian-archive-keyring
	@mkdir -p $(@D)
	mmdebstrap --variant=minbase $(SUITE) $@ $(APT_SOURCES)

# systemd-analyze wants the program to exist, and only warns of a misspelt key.
lint-deploy: $(PROGRAM) ## Check the systemd units and the packaging scripts
	@scripts/need shellcheck systemd
	shellcheck $(DEPLOY_SCRIPTS)
	@$(AGAIN) -s install PREFIX=$(abspath $(BUILD))/staged DESTDIR=
	! systemd-analyze verify --man=no $(UNITS:%=$(BUILD)/staged/lib/systemd/system/%) 2>&1 | grep .
