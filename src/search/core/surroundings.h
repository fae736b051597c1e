// What lies around a cell: read from the grid for one cell, or laid out for all of them.
#pragma once

#include <string.h>

#include "search/core/searcher.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "planes are read at any byte");

// The moves that lead into a wall, and into a solid cell or off the grid.
typedef struct Surroundings {
    MoveSet walls, solids;
} Surroundings;

// Lays out the surroundings of every cell, by grid_index, and keeps them in the searcher. The grid
// must have no edits.
Status surroundings_provide(Searcher *searcher, const Surroundings **all);

// For surroundings_of.
Surroundings surroundings_with_edits(const Grid *grid, Cell cell);

static ALWAYS_INLINE MoveSet moves_off_grid(const Grid *grid, Cell cell)
{
    enum {
        UP = 1 << MOVE_UP | 1 << MOVE_UP_LEFT | 1 << MOVE_UP_RIGHT,
        DOWN = 1 << MOVE_DOWN | 1 << MOVE_DOWN_LEFT | 1 << MOVE_DOWN_RIGHT,
        LEFT = 1 << MOVE_LEFT | 1 << MOVE_UP_LEFT | 1 << MOVE_DOWN_LEFT,
        RIGHT = 1 << MOVE_RIGHT | 1 << MOVE_UP_RIGHT | 1 << MOVE_DOWN_RIGHT,
    };
    return (cell.row == 0 ? UP : 0) | (cell.row == grid->rows - 1 ? DOWN : 0) |
           (cell.col == 0 ? LEFT : 0) | (cell.col == grid->cols - 1 ? RIGHT : 0);
}

// For each way that three cells side by side can be set, the moves that lead into those that are.
#define INTO_THREE(a, b, c)                                          \
    {                                                                \
        0, a, b, (a) | (b), c, (a) | (c), (b) | (c), (a) | (b) | (c) \
    }

// The moves that lead into a cell of the plane. Those that leave the grid may be among them.
static ALWAYS_INLINE MoveSet moves_into(const Grid *grid, const uint64_t *plane, Cell cell)
{
    static const MoveSet into[3][8] = {
        INTO_THREE(1 << MOVE_UP_LEFT, 1 << MOVE_UP, 1 << MOVE_UP_RIGHT),
        INTO_THREE(1 << MOVE_LEFT, 0, 1 << MOVE_RIGHT),
        INTO_THREE(1 << MOVE_DOWN_LEFT, 1 << MOVE_DOWN, 1 << MOVE_DOWN_RIGHT),
    };
    bool at_edge = cell.col == 0;
    size_t middle = grid_index(grid, cell) - !at_edge, cols = (size_t)grid->cols;
    size_t firsts[] = {cell.row > 0 ? middle - cols : middle, middle,
                       cell.row < grid->rows - 1 ? middle + cols : middle};
    MoveSet set = 0;
#pragma GCC unroll 3
    for (size_t i = 0; i < COUNT_OF(firsts); i++) {
        uint16_t bits;
        memcpy(&bits, (const char *)plane + firsts[i] / 8, sizeof bits);
        set |= into[i][(unsigned)bits >> firsts[i] % 8 << at_edge & 7];
    }
    return set;
}

static ALWAYS_INLINE Surroundings surroundings_of(const Grid *grid, Cell cell)
{
    if (UNLIKELY(grid->edits))
        return surroundings_with_edits(grid, cell);
    MoveSet solids = grid->solids ? moves_into(grid, grid->solids, cell) : 0;
    return (Surroundings){moves_into(grid, grid->walls, cell), solids | moves_off_grid(grid, cell)};
}
