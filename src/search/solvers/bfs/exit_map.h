// The grid as one byte for each cell, inside a solid border, for the search of corridors.
//
// The low four bits are the moves that lead to no wall. The high four are the cell's rank: 0 until
// it is reached, and then the higher the more breaks were to spare. Solid cells outrank everything.
#pragma once

#include "search/core/searcher.h"
#include "search/solvers/bfs/frame.h"

enum {
    EXITS = 0x0f,
    RANK_ONE = 0x10,
    RANK_SOLID = 0xf0,
};

typedef struct {
    uint8_t *bytes;
    Frame frame;
} ExitMap;

// Copies the grid into bytes, in scratch.
Status exit_map_lay(ExitMap *map, const Searcher *searcher);
