// Tells mazes and scattered walls from halls, streets and long straight corridors.
#pragma once

#include "grid/grid.h"

// Whether many of the cells are at a corner, judged from a fixed sample. Where few are, a search
// does the same thing many times over, and its branches are predicted well.
bool grid_is_winding(const Grid *grid);
