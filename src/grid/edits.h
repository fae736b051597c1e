// Turns a grid with edits laid over it into a plain one.
#pragma once

#include "base/arena.h"
#include "base/meter.h"
#include "grid/grid.h"

// Makes a grid, kept in the arena, with the same cells and no `edits`. It shares the arrays that
// the edits leave as they are, so without edits nothing is copied. `flat` may be `grid`.
Status grid_flatten(const Grid *grid, Arena *arena, Meter *meter, Grid *flat);
