// Eight moves on a map, in whole numbers, so that equal routes tie.
#pragma once

#include "../grids/map.h"
#include "search/core/query.h"

// Their ratio is √2 to 1 part in 10^11.
#define STRAIGHT UINT64_C(470832)
#define SLANTED UINT64_C(665857)

static ALWAYS_INLINE uint64_t move_length(Move move)
{
    return move <= MOVE_UP ? STRAIGHT : SLANTED;
}

// A diagonal move goes by DIAGONAL_ALWAYS, or else needs both sides open.
static ALWAYS_INLINE bool can_move(const Map *map, Cell from, Move move, Diagonal rule,
                                   bool may_break)
{
    Cell to = cell_after(from, move);
    if (!map_contains(map, to) || map_kind(map, to) > (may_break ? CELL_WALL : CELL_OPEN))
        return false;
    return move <= MOVE_UP || rule == DIAGONAL_ALWAYS ||
           (map_kind(map, (Cell){from.row, to.col}) == CELL_OPEN &&
            map_kind(map, (Cell){to.row, from.col}) == CELL_OPEN);
}
