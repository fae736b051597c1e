// The grid as tiles of 8×8 cells, one word each, inside a border of solid tiles.
//
// A square tile holds more of a winding front than a row of 64 cells does. In a word, the cell at
// (row, col) is bit 8 * row + col.
#pragma once

#include "search/search.h"

enum {
    TILE_SIDE = 8
};

#define TILE_LEFT_EDGE UINT64_C(0x0101010101010101)
#define TILE_RIGHT_EDGE (TILE_LEFT_EDGE << 7)
#define TILE_ALL UINT64_MAX

// A tile's row in the high half and its column in the low half, the border counted.
typedef uint32_t TilePlace;

enum {
    PLACE_ROW = 1 << 16
};

typedef struct {
    uint64_t cells[2]; // by CellKind: the open cells, and the walls
} Tile;

typedef struct Tiles {
    Tile *tiles;
    uint32_t stride;
    uint32_t count;

    // The search's notes on each tile, all zero between searches.
    uint64_t *notes;
    size_t note_words; // for each tile
} Tiles;

// False for a grid so long that a TilePlace cannot name its tiles.
bool tiles_suit(const Grid *grid);

// Makes sure that searcher->tiles is there, with at least this many words of notes for each tile.
Status tiles_prepare(Searcher *searcher, size_t note_words);

static inline TilePlace place_of(Cell cell)
{
    return ((uint32_t)cell.row / TILE_SIDE + 1) * PLACE_ROW + (uint32_t)cell.col / TILE_SIDE + 1;
}

static inline uint64_t bit_of(Cell cell)
{
    return UINT64_C(1) << ((uint32_t)cell.row % TILE_SIDE * 8 + (uint32_t)cell.col % TILE_SIDE);
}

static inline size_t place_index(TilePlace place, size_t stride)
{
    return place / PLACE_ROW * stride + place % PLACE_ROW;
}
