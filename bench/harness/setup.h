// What the command line asked the benchmark to do.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// The corner that holds the goal. Bit 0 mirrors a grid left to right, and bit 1 top to bottom.
typedef enum {
    TOWARD_SE,
    TOWARD_SW,
    TOWARD_NE,
    TOWARD_NW,
} Toward;

// Which member of a family to generate.
typedef struct {
    int32_t size;
    uint64_t seed;
    Toward toward;
} Variant;

typedef struct {
    Variant variant;
    const char *only;    // only the rows whose names contain this; NULL for all
    int32_t breaks;      // in place of a section's own budgets; -1 for those
    double seconds;      // to spend on one row
    const char *data;    // the folder that holds movingai/; may be NULL
    const char *program; // the gridsolve to start as a service
    bool quick;          // only the answers matter
} Setup;

// Set by main() before any section runs.
extern Setup setup;

bool setup_selects(const char *name);

// The budget given on the command line, or else `usual`.
int32_t setup_breaks(int32_t usual);
