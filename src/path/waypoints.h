// Smooths a grid path into straight lines at any angle, by string pulling.
//
// The waypoints are cells of the path, with both ends and every broken wall among them. A line
// between two is a straight run of the path, or else a shortcut: every cell that it touches, if
// only at a corner, is open or one of its ends, and, but for the one it leaves, costs no more than
// the cheapest cell entered on the stretch that it replaces. No one waypoint could be dropped. That
// is not always the shortest such line, which would take a search of its own.
#pragma once

#include "base/arena.h"
#include "base/meter.h"
#include "grid/grid.h"

// `path` has at least one cell, and each touches the next. The waypoints are in the arena's
// scratch.
Status path_waypoints(const Grid *grid, CellList path, Arena *arena, Meter *meter,
                      CellList *waypoints);

// The sum of the straight lines from each cell's centre to the next.
double waypoints_length(CellList waypoints);
