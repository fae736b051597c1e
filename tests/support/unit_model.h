// Where a wide unit can stand, found by looking at every cell under it.
#pragma once

#include "grid/unit.h"

// A new test grid in which every cell where the unit cannot stand is solid.
Grid *model_grid_for_unit(const Grid *grid, Unit unit);
