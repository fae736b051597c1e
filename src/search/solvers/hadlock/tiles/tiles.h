// The grid as tiles of 8×8 cells, inside a border of solid tiles.
//
// A set of a tile's cells is one word, in which the cell at (row, col) is bit 8 * row + col. A
// square holds more of a winding front than a row of 64 cells does.
//
// Most searches keep to a thin band, so tiles are laid only as they are needed, in strips of eight.
// That also leaves them in the cache.
#pragma once

#include "search/core/searcher.h"

enum { TILE_SIDE = 8 };

#define TILE_LEFT_EDGE UINT64_C(0x0101010101010101)
#define TILE_RIGHT_EDGE (TILE_LEFT_EDGE << 7)
#define TILE_ALL UINT64_MAX

// The border counts.
typedef struct {
    uint16_t row;
    uint16_t col;
} TilePlace;

typedef struct {
    uint64_t cells[2]; // by CellKind: the open cells, and the walls
    TilePlace place;
    uint32_t at_fringe : 1; // a neighbour may not be laid yet

    // The rest is the search's, and is zero between searches.
    uint32_t latest : 31; // the tile's last visit
    uint64_t pending;     // cells that were offered the current label, and wait to be flooded
    uint64_t rank[];      // of the best label that each cell has had: word i holds bit i of all 64
} Tile;

typedef struct Tiles {
    Tile *first;
    ptrdiff_t across; // bytes from a tile to the one on its right
    ptrdiff_t down;   // and to the one below
    size_t count;
    unsigned depth; // words in Tile.rank

    const Grid *grid;
    TilePlace last; // in the border
    bool *laid;     // for each strip
    size_t strips_across;
} Tiles;

// Makes sure that the searcher's tiles are there, and at least this deep. Gives up on a grid so
// long that a TilePlace cannot name its tiles.
Status tiles_prepare(Searcher *searcher, unsigned depth);

// Makes sure that the tile at `place` and its four neighbours are laid.
void tiles_lay_around(Tiles *tiles, TilePlace place);

static inline TilePlace place_of(Cell cell)
{
    return (TilePlace){(uint16_t)(cell.row / TILE_SIDE + 1), (uint16_t)(cell.col / TILE_SIDE + 1)};
}

// Every depth is even, and a call to memset would cost more than these few words.
static inline void tile_forget(Tile *tile, unsigned depth)
{
    tile->latest = 0;
    uint64_t *rank = tile->rank;
    do {
        rank[0] = rank[1] = 0;
        rank += 2;
    } while (rank != tile->rank + depth);
}

static inline Tile *tile_after(const Tile *tile, ptrdiff_t bytes)
{
    return (Tile *)((const char *)tile + bytes);
}

static inline Tile *tile_at(const Tiles *tiles, TilePlace place)
{
    return tile_after(tiles->first, place.row * tiles->down + place.col * tiles->across);
}

static inline unsigned bit_number(Cell cell)
{
    return (unsigned)cell.row % TILE_SIDE * 8 + (unsigned)cell.col % TILE_SIDE;
}

static inline Cell cell_in_tile(TilePlace place, unsigned bit)
{
    return (Cell){(place.row - 1) * TILE_SIDE + (int32_t)bit / 8,
                  (place.col - 1) * TILE_SIDE + (int32_t)bit % 8};
}

static inline uint64_t bit_of(Cell cell)
{
    return UINT64_C(1) << bit_number(cell);
}
