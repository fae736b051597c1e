// Finds a point's fan: scans each way that a shortest route may go on from it, as far as the next
// jump points. Both functions return STATUS_OUT_OF_MEMORY if the map's store is full.
#pragma once

#include "search/solvers/jump_points/jump_map.h"

// Every way is open to a route's start.
Status sweep_from_start(JumpMap *map, Cell start, const Fan **fan);

// Saves the fan in the point that the jump arrives at.
Status sweep_from_point(JumpMap *map, Jump jump);
