// The Manhattan distance from any cell to the nearest of some goals, walls or no walls.
#pragma once

#include <stdlib.h>

#include "search/search.h"

typedef struct {
    const Grid *grid;
    CellList goals;
    const uint32_t *table; // for every cell; NULL when trying each goal is cheaper
} Nearest;

static inline uint32_t manhattan(Cell a, Cell b)
{
    return (uint32_t)(abs(a.row - b.row) + abs(a.col - b.col));
}

// Prepares, in scratch, for about `lookups` calls of nearest_distance, and pays the meter for them.
Status nearest_prepare(Nearest *nearest, Searcher *searcher, CellList goals, size_t lookups);

static inline uint32_t nearest_distance(const Nearest *nearest, Cell cell)
{
    if (nearest->table)
        return nearest->table[grid_index(nearest->grid, cell)];
    uint32_t least = UINT32_MAX;
    for (size_t i = 0; i < nearest->goals.count; i++)
        least = MIN(least, manhattan(cell, nearest->goals.cells[i]));
    return least;
}
