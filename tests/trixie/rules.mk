# The image is built on Debian 13 (trixie), whose libmicrohttpd treats some requests differently.
# So the program is linked against that release's libraries and loader, unpacked in a folder.

TRIXIE := $(BUILD)/trixie
TRIXIE_ROOT := $(abspath $(TRIXIE))/root
TRIXIE_LIBS = $(TRIXIE_ROOT)/usr/lib/$(shell $(CC) -print-multiarch)
TRIXIE_LINK = -L$(TRIXIE_LIBS) -Wl,--disable-new-dtags,-rpath=$(TRIXIE_LIBS) \
              -Wl,--dynamic-linker=$(wildcard $(TRIXIE_LIBS)/ld-linux*)
TRIXIE_BUILD = $(AGAIN) BUILD=$(TRIXIE) CPPFLAGS=--sysroot=$(TRIXIE_ROOT) \
               LDFLAGS='--sysroot=$(TRIXIE_ROOT) $(TRIXIE_LINK)'

.PHONY: test-trixie

# Only what includes libmicrohttpd's header is compiled again.
test-trixie: $(TRIXIE_ROOT)/unpacked ## Test the real program against Debian 13's libraries
	@scripts/need $(TEST_PACKAGES)
	@$(AGAIN) all
	@mkdir -p $(TRIXIE)/obj/api
	@cp -au $(BUILD)/obj/src $(TRIXIE)/obj
	@cp -au $(BUILD)/obj/api/codec $(TRIXIE)/obj/api
	@$(TRIXIE_BUILD) all
	ldd $(TRIXIE)/gridsolve | grep $(TRIXIE_LIBS)/libmicrohttpd
	@$(TRIXIE_BUILD) test-service

$(TRIXIE_ROOT)/unpacked: Makefile
	@scripts/need mmdebstrap debian-archive-keyring
	scripts/debian-root trixie $(@D) $(filter %-dev,$(BUILD_PACKAGES))
	@touch $@
