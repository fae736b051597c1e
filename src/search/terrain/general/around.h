// Which of a cell's neighbours it may move to, read straight from the grid's bit planes.
//
// A set of neighbours has one bit for each place:   0 1 2
//                                                   3 4 5
//                                                   6 7 8
#pragma once

#include "base/util.h"
#include "search/query.h"

enum {
    AROUND_PLACES = 9,
    AROUND_TOP = 0007,
    AROUND_BOTTOM = 0700,
    AROUND_LEFT = 0111,
    AROUND_RIGHT = 0444,
    AROUND_SIDES = 0252,
    AROUND_CORNERS = 0505,
};

static inline Move move_to_place(unsigned place)
{
    static const uint8_t moves[AROUND_PLACES] = {MOVE_UP_LEFT,   MOVE_UP,   MOVE_UP_RIGHT,
                                                 MOVE_LEFT,      0,         MOVE_RIGHT,
                                                 MOVE_DOWN_LEFT, MOVE_DOWN, MOVE_DOWN_RIGHT};
    return moves[place];
}

// Places off the grid hold garbage.
static ALWAYS_INLINE unsigned plane_around(const Grid *grid, const uint64_t *plane, Cell cell)
{
    bool at_edge = cell.col == 0;
    size_t middle = grid_index(grid, cell) - !at_edge;
    size_t above = cell.row > 0 ? middle - (size_t)grid->cols : middle;
    size_t below = cell.row < grid->rows - 1 ? middle + (size_t)grid->cols : middle;
    uint64_t places = (plane_window(plane, above) & 7) | (plane_window(plane, middle) & 7) << 3 |
                      (plane_window(plane, below) & 7) << 6;
    return (unsigned)places << at_edge;
}

static inline unsigned places_off_grid(const Grid *grid, Cell cell)
{
    return (cell.row == 0 ? AROUND_TOP : 0U) | (cell.row == grid->rows - 1 ? AROUND_BOTTOM : 0U) |
           (cell.col == 0 ? AROUND_LEFT : 0U) | (cell.col == grid->cols - 1 ? AROUND_RIGHT : 0U);
}

static inline unsigned corners_allowed(Diagonal rule, unsigned open)
{
    unsigned beside = open & 0050;
    unsigned above_or_below = open & 0202;
    unsigned by_row = beside << 3 | beside >> 3;
    unsigned by_col = above_or_below << 1 | above_or_below >> 1;
    switch (rule) {
    case DIAGONAL_BOTH_SIDES_OPEN:
        return by_row & by_col;
    case DIAGONAL_ONE_SIDE_OPEN:
        return by_row | by_col;
    case DIAGONAL_ALWAYS:
        return AROUND_CORNERS;
    default:
        return 0;
    }
}
