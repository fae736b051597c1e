// What the terrain searches keep from one query on a grid to the next.
#pragma once

#include "search/terrain/ledger.h"
#include "search/terrain/spread/ground_map.h"

typedef struct TerrainMap {
    Prices prices;
    Ledger ledger;
    GroundMap ground_map; // empty until it is needed
} TerrainMap;

// No route can use more breaks than all the walls have.
static inline uint64_t useful_budget(const TerrainMap *map, const Query *query)
{
    return MIN(query->max_breaks, map->prices.total_strength);
}
