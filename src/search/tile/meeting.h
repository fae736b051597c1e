// Joins a tile search from the start with one from the goal.
//
// Among dense walls a search covers an area that grows with the square of its levels, so two that
// meet halfway cover half as much. At any cell of a path, the detours from both ends add up to the
// path's own, plus the cell's distance from the box that the ends span. So once their levels add up
// to a route's detours plus the most that distance can be, the two have met on every path as short.
#pragma once

#include "search/tile/levels.h"

typedef struct {
    Route route;
    Cell cell;
    TileLabel labels[2]; // that the two searches gave the cell
} Meeting;

// How far a cell of the grid can be from the box that the ends span.
uint32_t meeting_margin(const Grid *grid, Ends ends);

// Improves `best` from the level that `sides[side]` has just completed.
Status meeting_look(Meeting *best, const Levels sides[2], size_t side);

bool meeting_is_final(const Meeting *best, const Levels sides[2]);
