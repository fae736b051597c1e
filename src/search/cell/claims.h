// Claims cells in order of (breaks, steps).
//
// What entering a cell costs does not depend on where from, so the first claim on a cell is the
// best, and each cell is visited once. Open cells and walls queue apart; each queue is in order by
// itself, and merging them takes the place of a heap.
#pragma once

#include "search/cell/cell_map.h"

typedef struct {
    uint32_t index;
    uint32_t steps;
} Claim;

// The two queues share one array, and grow toward each other.
typedef struct {
    Searcher *searcher;
    CellMap *map;
    Claim *begin, *open_head, *open_tail;
    Claim *end, *wall_head, *wall_tail; // these point just above their entries
    Claim *layer_end;                   // the walls from here on take one more break
    uint32_t breaks;
} Claims;

// Takes most of the scratch. Call claims_end if it succeeds.
Status claims_begin(Claims *claims, Searcher *searcher, Cell start);

// Restores the map.
void claims_end(const Claims *claims);

// Goes on until it meets a flagged goal, or has claimed all that the budget reaches. In that case
// `route->found` stays false.
Status claims_run(Claims *claims, const Query *query, Route *route);

// Writes the moves that lead to a claimed cell.
void claims_trace(const Claims *claims, Cell end, uint8_t *moves, uint32_t steps);

// How many cells the budget reaches, after a run that met no goal.
static inline size_t claims_reached(const Claims *claims)
{
    return (size_t)((claims->open_head - claims->begin) + (claims->end - claims->wall_head));
}

// The ith of those, in no useful order.
static inline Cell claims_cell(const Claims *claims, size_t i)
{
    size_t open = (size_t)(claims->open_head - claims->begin);
    Claim claim = i < open ? claims->begin[i] : claims->wall_head[i - open];
    return cell_map_cell(claims->map, claim.index);
}
