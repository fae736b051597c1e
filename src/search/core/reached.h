// The cells that a search has reached, a bit for each.
#pragma once

#include <string.h>

#include "search/core/searcher.h"

typedef struct {
    uint64_t *plane;    // as a Grid's, but with no bit set beyond the grid
    size_t first, last; // no bit outside these is set
} Reached;

// Opens an empty set in scratch.
static inline Status reached_open(Reached *reached, const Searcher *searcher)
{
    size_t words = plane_words(grid_cells(searcher->grid));
    uint64_t *plane = ARENA_SCRATCH(searcher->arena, uint64_t, words);
    if (!plane)
        return STATUS_OUT_OF_MEMORY;
    *reached = (Reached){memset(plane, 0, words * sizeof *plane), SIZE_MAX, 0};
    return meter_spend(searcher->meter, words / 16);
}

static inline void reached_add(Reached *reached, size_t index)
{
    reached->plane[index / 64] |= UINT64_C(1) << index % 64;
    reached->first = MIN(reached->first, index);
    reached->last = MAX(reached->last, index);
}
