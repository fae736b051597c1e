// A set of cells in a patch of 64 columns by 32 rows. Moving right is a shift toward the high bit.
//
// The rows are dealt into four lanes of eight, and a stripe holds the nth row of every lane. So a
// flood runs down all four at once, as in Farrar's striped sequence alignment.
#pragma once

#include <stdint.h>

enum {
    LANES = 4,
    STRIPES = 8,
    PATCH_ROWS = LANES * STRIPES,
    PATCH_COLS = 64,
    LAST_ROW = PATCH_ROWS - 1,
    LAST_COL = PATCH_COLS - 1,
};

typedef uint64_t Stripe __attribute__((vector_size(LANES * sizeof(uint64_t))));

typedef union {
    Stripe stripes[STRIPES];
    uint64_t words[STRIPES][LANES];
} Cells;

// The rest are macros, since how a function takes a Stripe would depend on the CPU it is built for.

#define ROW(cells, row) ((cells).words[(row) % STRIPES][(row) / STRIPES])

#define FOR_EACH_STRIPE(i) _Pragma("GCC unroll 8") for (size_t i = 0; (i) < STRIPES; (i)++)

// The columns in which any lane has a cell.
#define COLUMNS(stripe) ((stripe)[0] | (stripe)[1] | (stripe)[2] | (stripe)[3])

// The `open` cells that a flood to the right from `seeds` reaches, as a carry crosses a run of
// ones. Seeds must count as open. The result may lack some of them, so add them to it.
#define RUNS_AFTER(seeds, open) ((open) & (~(open) - (seeds)))

#ifdef __clang__
#define PICK_LANES(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define PICK_LANES(a, b, ...) __builtin_shuffle(a, b, (Stripe){__VA_ARGS__})
#endif

// The rows just above the first stripe, from the last stripe and the row above the patch.
#define ROWS_ABOVE(last, row) PICK_LANES(last, (Stripe){0} + (row), 4, 0, 1, 2)

// The rows just below the last stripe, from the first stripe and the row below the patch.
#define ROWS_BELOW(first, row) PICK_LANES(first, (Stripe){0} + (row), 1, 2, 3, 7)
