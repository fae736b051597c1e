// The walls worth breaking on the way from a start to a goal.
//
// The best route through one wall is the best way into it and the best way on from it, neither of
// which breaks anything. So a field to the goal and a field from the start price every wall.
#pragma once

#include "search/core/searcher.h"

typedef struct {
    double cost; // of the best route that breaks this wall and no other
    Cell cell;
} Shortcut;

typedef struct {
    size_t count;
    Shortcut *best; // by cost, row and column
    size_t listed;
} Shortcuts;

// Counts the walls through which a route costs less than `to_beat`, which may be INFINITY, and
// lists up to `limit` of them in scratch. The movement must have no turn cost.
Status shortcuts_find(Searcher *searcher, Cell start, Cell goal, double to_beat, size_t limit,
                      Shortcuts *shortcuts);
