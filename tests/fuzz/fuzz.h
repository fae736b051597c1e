// What the fuzz targets share. Besides crashes, they look for results that differ between the two
// CPU paths, and for inputs whose meaning changes with something that should change nothing.
#pragma once

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "codec/formats/formats.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define FUZZ_REQUIRE(condition)                                                     \
    do {                                                                            \
        if (!(condition)) {                                                         \
            fprintf(stderr, "%s:%d: failed: %s\n", __FILE__, __LINE__, #condition); \
            abort();                                                                \
        }                                                                           \
    } while (0)

#define FUZZ_LIMITS \
    ((Limits){.max_cells = 64 * KIB, .max_body = 64 * KIB, .max_answer = MIB, .max_queries = 20})

// A workspace that lasts from one input to the next, as a worker's does.
Arena *fuzz_arena(void);

// A copy followed by exactly BUFFER_SLACK bytes of `filler`. It lasts until the next call.
Bytes fuzz_body(Bytes text, char filler);

// Reads the input as a grid in the given form. Its first byte chooses the legend, `header`, `trim`,
// `ragged`, and whether the form is stated or left to be recognised.
void fuzz_reader(const uint8_t *data, size_t size, InputForm form);
