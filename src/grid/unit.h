// The configuration space of a unit that is wider than a point: the cells where it can stand.
//
// Obstacles are grown by the unit's shape, 64 cells at a time, and the unit is then a point to
// every search. A square takes a number of passes that is logarithmic in its size, and a disc one
// that is linear.
#pragma once

#include "base/arena.h"
#include "base/meter.h"
#include "grid/grid.h"

// It has a size or a radius, never both. Zeroed, this is a point.
typedef struct {
    int32_t size;  // a square that lies on the grid, and whose position is its top left cell
    double radius; // a disc that holds no obstacle's centre, and may reach over the grid's edge

    // A plane of solid cells that a disc may reach over as it does over that edge, or NULL.
    const uint64_t *margin;
} Unit;

static inline bool unit_is_wide(Unit unit)
{
    return unit.size > 1 || unit.radius > 0;
}

// Makes a grid, kept in the arena, that is open where the unit can stand and solid elsewhere.
// Cells keep their costs and exits.
Status grid_for_unit(const Grid *grid, Unit unit, Arena *arena, Meter *meter, Grid *fitted);
