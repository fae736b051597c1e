// Which cells matter to one route: the walls worth breaking, and the cells that it cannot do
// without.
#pragma once

#include "questions/shortcuts.h"

typedef struct {
    Route route; // the best that breaks nothing
    Shortcuts shortcuts;
    CellList chokepoints;
} Walls;

// Lists at most `limit` shortcuts, in scratch. The grid must have no edits and no thin walls, and
// the movement no turn cost.
Status walls_find(Searcher *searcher, Cell start, Cell goal, size_t limit, Walls *walls);
