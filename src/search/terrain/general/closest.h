// After a search that reached no goal: the cells it did reach that are nearest to one.
#pragma once

#include "search/search.h"

typedef struct {
    const uint64_t *plane; // as a Grid's, with no bit set beyond the grid
    size_t first, last;    // no cell outside these is in it
} Reached;

// In scratch, by row and then column.
Status closest_cells(const Searcher *searcher, Reached reached, CellList goals, CellList *closest);
