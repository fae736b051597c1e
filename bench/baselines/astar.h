// The textbook A* for eight moves: a binary heap, the octile heuristic, and search stamps in place
// of clearing. It has a layer of nodes for each number of breaks. As in any good one, ties go to
// the cell nearer the goal.
#pragma once

#include "../grids/map.h"
#include "heap.h"
#include "search/core/query.h"

typedef struct {
    const Map *map;
    Diagonal rule;
    uint32_t max_breaks;
    struct AStarNode *nodes;
    HeapEntry *entries;
    uint32_t stamp;
} AStar;

// With both sides open or always, and at most 15 breaks.
AStar astar_open(const Map *map, Diagonal rule, uint32_t max_breaks);
void astar_close(AStar *astar);

// The least cost, or -1.
double astar_cost(AStar *astar, Cell start, Cell goal);
