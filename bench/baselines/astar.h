// The textbook A* for eight moves: a binary heap, the octile heuristic, and search stamps in place
// of clearing. A diagonal move needs both sides open, and no wall is broken. As in any good one,
// ties go to the cell nearer the goal.
#pragma once

#include "../grids/map.h"
#include "heap.h"

typedef struct {
    const Map *map;
    struct AStarNode *nodes;
    HeapEntry *entries;
    uint32_t stamp;
} AStar;

AStar astar_open(const Map *map);
void astar_close(AStar *astar);

// The least cost, or -1.
double astar_search(AStar *astar, Cell start, Cell goal);
