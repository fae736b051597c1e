// Measuring a path by its detours (Hadlock), as the tile and raster searches do.
//
// Every move leads one step nearer to the target or one further. So a path's length is the
// Manhattan distance plus two for each move away, and on most maps few such moves are needed.
#pragma once

#include <stdlib.h>

#include "grid/grid.h"

// A path costs the same either way round, so the source may be the start or the goal.
typedef struct {
    Cell source;
    Cell target;
} Ends;

// What it took to get from the source to a cell.
typedef struct {
    uint32_t detours;
    uint32_t breaks;
} DetourLabel;

static inline Ends turned_round(Ends ends)
{
    return (Ends){ends.target, ends.source};
}

static inline uint32_t manhattan(Cell a, Cell b)
{
    return (uint32_t)(abs(a.row - b.row) + abs(a.col - b.col));
}

// The length of a path from the source to `cell`.
static inline uint32_t steps_to(Ends ends, Cell cell, uint32_t detours)
{
    return manhattan(ends.source, ends.target) + 2 * detours - manhattan(cell, ends.target);
}

// The detours in a whole route.
static inline uint32_t detours_in(Ends ends, uint32_t steps)
{
    return (steps - manhattan(ends.source, ends.target)) / 2;
}
