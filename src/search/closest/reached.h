// The cells that a search has reached, a bit for each.
#pragma once

#include "base/util.h"
#include "grid/grid.h"

typedef struct {
    uint64_t *plane;    // as a Grid's, but with no bit set beyond the grid
    size_t first, last; // the lowest and highest that are set
} Reached;

// The plane must be clear.
static inline Reached reached_none(uint64_t *plane)
{
    return (Reached){plane, SIZE_MAX, 0};
}

static inline void reached_add(Reached *reached, size_t index)
{
    reached->plane[index / 64] |= UINT64_C(1) << index % 64;
    reached->first = MIN(reached->first, index);
    reached->last = MAX(reached->last, index);
}
