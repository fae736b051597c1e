// Measuring a path by its detours (Hadlock), as the searches on tiles and by scans do.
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

static inline uint32_t gap_beside(int32_t a, int32_t b, int32_t size)
{
    return (uint32_t)MAX(MIN(a, b), size - 1 - MAX(a, b));
}

// How far a cell of the grid can be from the box that the ends span.
static inline uint32_t margin_around(const Grid *grid, Ends ends)
{
    return gap_beside(ends.source.row, ends.target.row, grid->rows) +
           gap_beside(ends.source.col, ends.target.col, grid->cols);
}
