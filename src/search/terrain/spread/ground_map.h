// The grid as one byte for each cell and number of breaks: which ground it is, or that it is
// closed.
//
// A closed border stands in for range checks. A search closes the spots it reaches and opens them
// again when it ends.
#pragma once

#include "search/search.h"

enum {
    CLOSED = 0, // any other byte is a ground's index plus one
    MAX_MAPPED_GROUNDS = UINT8_MAX,
};

// A cell's place in a layer, plus the layer's number of breaks shifted by `layer_bits`.
typedef uint32_t Spot;

typedef struct {
    uint8_t *grounds;
    uint32_t stride;
    unsigned layer_bits;
    size_t layer_size; // in use
    size_t layer_count;
} GroundMap;

// Whether a map with that many layers stays small. One layer always does.
bool ground_map_fits(const Grid *grid, uint64_t layer_count);

// Keeps the map in the arena, unless it has that many layers already.
Status ground_map_provide(GroundMap *map, const Searcher *searcher, size_t layer_count);

static inline size_t ground_map_size(const GroundMap *map, size_t layer_count)
{
    return ((layer_count - 1) << map->layer_bits) + map->layer_size;
}

static inline Spot spot_of(const GroundMap *map, Cell cell)
{
    return (uint32_t)(cell.row + 1) * map->stride + (uint32_t)cell.col;
}

static inline Spot spot_in_first_layer(const GroundMap *map, Spot spot)
{
    return spot & ((1U << map->layer_bits) - 1);
}

// The grid_index of its cell.
static inline uint32_t spot_index(const GroundMap *map, Spot spot)
{
    uint32_t padded = spot_in_first_layer(map, spot) - map->stride;
    return padded - padded / map->stride;
}
