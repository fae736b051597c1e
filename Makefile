# `make help` lists the targets. Each area's own rules are in its rules.mk.

VERSION := 0.2.0
BUILD ?= build
# A sanitizer needs no more than line numbers, and compiles much faster at -O1.
CFLAGS ?= $(if $(SANITIZE),-O1 -g1,-O2 -g)
JOBS ?= $(shell nproc 2>/dev/null || echo 2)
# Debian's Python modules are for Debian's interpreter, which may not be first on PATH.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)

# The only list of libraries, by Debian's names and by pkg-config's. The image and the package
# follow it.
BUILD_PACKAGES := gcc libc6-dev pkg-config libmicrohttpd-dev libcjson-dev zlib1g-dev libpng-dev \
                  libexpat1-dev libzstd-dev
LIBRARIES := libmicrohttpd libcjson zlib libpng expat libzstd

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
            -Wmissing-prototypes -Wformat=2 -Wvla $(if $(WERROR),-Werror)
HARDENING ?= -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2 -fstack-protector-strong \
             -fstack-clash-protection -fPIE
LINK_HARDENING ?= -pie -Wl,-z,relro,-z,now,-z,noexecstack

# SANITIZE=address,undefined or SANITIZE=thread; give each a BUILD folder of its own.
ifdef SANITIZE
SANITIZER_FLAGS := -fsanitize=$(SANITIZE) -fno-sanitize-recover=all -fno-omit-frame-pointer
HARDENING := -fPIE
endif

# The engine is compiled without api/ on its include path, so it cannot come to depend on it.
INCLUDES = -Isrc $(if $(filter src/%,$<),,-Iapi $(LIBRARY_CFLAGS))
LIBRARY_CFLAGS := $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(LIBRARIES) 2>/dev/null))
LIBRARY_LIBS := $(shell pkg-config --libs $(LIBRARIES) 2>/dev/null) -lm
DIALECT := -std=c11 -D_GNU_SOURCE -DGRIDSOLVE_VERSION='"$(VERSION)"' -pthread

COMPILE = $(CC) $(DIALECT) $(INCLUDES) $(WARNINGS) $(HARDENING) $(SANITIZER_FLAGS) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) -pthread $(LINK_HARDENING) $(SANITIZER_FLAGS) $(CFLAGS) $(LDFLAGS)
# Set-up changes what pkg-config answers, so the targets that install go on in a new make.
AGAIN = +$(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS))

SAY = $(if $(findstring s,$(firstword -$(MAKEFLAGS))),:,echo)

sources_in = $(sort $(shell find $(wildcard $(1)) -name '*.c' -not -path '*/node_modules/*'))
objects_of = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

PROGRAM := $(BUILD)/gridsolve
# All but main(), for the program, the tests and the benchmark to link.
ARCHIVE := $(BUILD)/libgridsolve.a
ARCHIVE_SOURCES := $(filter-out api/cli/main.c,$(call sources_in,src api))

.DELETE_ON_ERROR:
.PHONY: all set-up run clean help libraries

all: $(PROGRAM) ## Build build/gridsolve; installs nothing

set-up: ## Install the compiler and the libraries, where missing
	@scripts/need $(BUILD_PACKAGES)

run: set-up ## Install what is missing, build, and serve on port 8080 (ARGS="--port 9000")
	@$(AGAIN) all
	exec $(PROGRAM) serve $(ARGS)

clean: ## Remove everything built
	rm -rf $(BUILD)

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-14s %s\n", $$1, $$2 }' \
	    $(filter-out %.d,$(MAKEFILE_LIST))

libraries:
	@pkg-config --exists $(LIBRARIES) 2>/dev/null || { \
	    echo "Something is missing. 'make run' installs it, or install: $(BUILD_PACKAGES)"; exit 1; } >&2

$(PROGRAM): $(BUILD)/obj/api/cli/main.o $(ARCHIVE)
	@echo "  link  $@"
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)

$(ARCHIVE): $(call objects_of,$(ARCHIVE_SOURCES))
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/obj/%.o: %.c | libraries
	@$(SAY) "  cc    $<"
	@mkdir -p $(@D)
	@$(COMPILE) -MMD -MP -c -o $@ $<

include $(wildcard api/rules.mk tests/rules.mk tests/*/rules.mk bench/rules.mk deploy/rules.mk)
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
