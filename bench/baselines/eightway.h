// Dijkstra's search with a binary heap, for eight moves that need both sides open and no breaks,
// from one cell until it has reached some goals.
#pragma once

#include "../grids/map.h"
#include "heap.h"
#include "search/core/query.h"

typedef struct {
    const Map *map; // with costs
    uint64_t *costs;
    bool *is_goal;
    size_t goal_count;
    HeapEntry *entries;
} Eightway;

Eightway eightway_open(const Map *map, CellList goals);
void eightway_close(Eightway *search);

void eightway_search(Eightway *search, Cell start);

// Of a goal in the last search, or -1.
double eightway_cost(const Eightway *search, Cell goal);

// For checking answers: the least cost from the map's start to its goal, or -1, for each budget
// from 0 to `max_breaks`, by a search of the whole map for each. The caller frees them.
double *eightway_budgets(const Map *map, Diagonal rule, int32_t max_breaks);
