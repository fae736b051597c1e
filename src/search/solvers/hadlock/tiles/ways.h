// Moving all of a tile's cells at once.
//
// Most tiles lie wholly to one side of the target, so their Ways are constants. These functions
// are always inlined so that the moves which cannot happen there compile to nothing.
#pragma once

#include "search/solvers/hadlock/tiles/tiles.h"

// For each move, the cells of a tile that make it.
typedef struct {
    uint64_t right, left, down, up;
} Ways;

static ALWAYS_INLINE Ways ways_not(Ways ways)
{
    return (Ways){~ways.right, ~ways.left, ~ways.down, ~ways.up};
}

// The moves that lead toward `target`, in the tile that holds it.
static inline Ways ways_around(Cell target)
{
    unsigned row = (unsigned)target.row % TILE_SIDE;
    unsigned col = (unsigned)target.col % TILE_SIDE;
    return (Ways){
        .right = TILE_LEFT_EDGE * ((1U << col) - 1),
        .left = TILE_LEFT_EDGE * (0xfeU << col & 0xffU),
        .down = (UINT64_C(1) << 8 * row) - 1,
        .up = TILE_ALL << 8 << 8 * row,
    };
}

// The moves that lead toward the target in any tile, given those in the target's own.
static ALWAYS_INLINE Ways ways_toward(TilePlace place, TilePlace target, Ways around)
{
    Ways ways = around;
    if (place.col != target.col) {
        ways.right = place.col < target.col ? TILE_ALL : 0;
        ways.left = ~ways.right;
    }
    if (place.row != target.row) {
        ways.down = place.row < target.row ? TILE_ALL : 0;
        ways.up = ~ways.down;
    }
    return ways;
}

// Where one move takes `cells` within their tile.
static ALWAYS_INLINE uint64_t step_inside(uint64_t cells, Ways ways)
{
    return (cells & ways.right & ~TILE_RIGHT_EDGE) << 1 |
           (cells & ways.left & ~TILE_LEFT_EDGE) >> 1 | (cells & ways.down) << 8 |
           (cells & ways.up) >> 8;
}

static ALWAYS_INLINE uint64_t shifted(uint64_t cells, int by)
{
    return by > 0 ? cells << by : cells >> -by;
}

// Repeats one move for as long as it lands on `open`, in three doublings (Kogge and Stone).
static ALWAYS_INLINE uint64_t slide(uint64_t cells, uint64_t movers, int by, uint64_t open)
{
    uint64_t one = open & shifted(movers, by);
    uint64_t two = one & shifted(one, by);
    uint64_t four = two & shifted(two, 2 * by);
    cells |= one & shifted(cells, by);
    cells |= two & shifted(cells, 2 * by);
    return cells | (four & shifted(cells, 4 * by));
}

// `cells`, and all of `open` that they lead to.
static ALWAYS_INLINE uint64_t flood_inside(uint64_t cells, Ways ways, uint64_t open)
{
    do {
        cells = slide(cells, ways.right & ~TILE_RIGHT_EDGE, 1, open) |
                slide(cells, ways.left & ~TILE_LEFT_EDGE, -1, open);
        cells = slide(cells, ways.down, 8, open) | slide(cells, ways.up, -8, open);
    } while (step_inside(cells, ways) & open & ~cells);
    return cells;
}
