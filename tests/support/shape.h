// Judges the shorter forms of a path against all its cells. Each returns what is wrong, or NULL.
#pragma once

#include "search/core/query.h"

const char *moves_fault(const Route *route, const char *letters);
const char *corners_fault(Hex hex, const Route *route, CellList corners);

// By every rule for waypoints, in exact geometry: each cell's square is tested against each line.
const char *waypoints_fault(const Grid *grid, const Route *route, CellList waypoints);

double length_through(CellList points);

// At a side or a corner, or by being the same.
bool cells_touch(Cell a, Cell b);
