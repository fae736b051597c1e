// Finds a point's fan: scans each way that a shortest route may go on from it, as far as the next
// jump points. Both functions return STATUS_GAVE_UP if the map's store is full.
#pragma once

#include "search/solvers/jump_points/jump_map.h"

// Every way is open to a route's start. Leaves the fan in the map's draft.
Status sweep_from_start(JumpMap *map, Cell start);

// Saves the fan in the point that the jump arrives at.
Status sweep_from_point(JumpMap *map, Jump jump);
