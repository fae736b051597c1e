// Checks a budget with costs: Dijkstra's search over the whole map, once for each number of breaks.
#pragma once

#include "../grids/map.h"
#include "search/query.h"

// The least cost from the map's start to its goal, or -1, for each budget from 0 to `max_breaks`.
// The caller frees them.
double *layers_costs(const Map *map, Diagonal rule, int32_t max_breaks);
