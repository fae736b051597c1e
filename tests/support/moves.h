// What one move costs and whether it is allowed, written for the tests alone and as plainly as
// possible.
#pragma once

#include <math.h>

#include "search/query.h"

// A cell's cost times a move's factor, each in COST_ONEs.
__extension__ typedef unsigned __int128 ExactCost;

static inline double exact_cost_value(ExactCost cost)
{
    return (double)cost / COST_ONE / COST_ONE;
}

static inline bool move_is_allowed(const Grid *grid, Movement movement, Cell from, Move move)
{
    static const int open_sides_needed[] = {[DIAGONAL_NEVER] = 3,
                                            [DIAGONAL_BOTH_SIDES_OPEN] = 2,
                                            [DIAGONAL_ONE_SIDE_OPEN] = 1,
                                            [DIAGONAL_ALWAYS] = 0};
    Cell to = cell_after(from, move);
    if (!grid_contains(grid, to) || grid_kind(grid, to) == CELL_SOLID)
        return false;
    if (to.row == from.row || to.col == from.col)
        return true;
    int open_sides = (grid_kind(grid, (Cell){from.row, to.col}) == CELL_OPEN) +
                     (grid_kind(grid, (Cell){to.row, from.col}) == CELL_OPEN);
    return open_sides >= open_sides_needed[movement.diagonal];
}

static inline ExactCost cost_of_move(const Grid *grid, Movement movement, Cell from, Move move)
{
    Cell to = cell_after(from, move);
    bool straight = to.row == from.row || to.col == from.col;
    uint64_t factor = straight ? COST_ONE : (uint64_t)llround(movement.diagonal_cost * COST_ONE);
    return (ExactCost)grid_ground(grid, to).cost * factor;
}
