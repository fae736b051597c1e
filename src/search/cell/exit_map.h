// The grid as one byte for each cell, inside a solid border, for the crawl.
//
// The low four bits are the moves that lead to no wall. The high four are the cell's rank: 0 until
// it is reached, and then the higher the more breaks were to spare. Solid cells outrank everything.
#pragma once

#include "search/cell/frame.h"
#include "search/search.h"

enum {
    EXITS = 0x0f,
    RANK_ONE = 0x10,
    RANK_SOLID = 0xf0,
};

typedef struct ExitMap {
    uint8_t *bytes;
    Frame frame;
    bool needs_laying;
} ExitMap;

// The searcher's map, as the grid gave it.
Status exit_map_prepare(Searcher *searcher, ExitMap **map);

static inline void exit_map_restore(ExitMap *map, size_t index)
{
    if (map->bytes[index] < RANK_SOLID)
        map->bytes[index] &= EXITS;
}
