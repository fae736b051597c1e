// Claims cells in order of cost, where a step costs 1 and a break costs a toll on top.
//
// What entering a cell costs does not depend on where from, so the first claim on a cell is the
// best, and each cell is visited once. Open cells and walls queue apart; each queue is in order by
// itself, and merging them takes the place of a heap.
#pragma once

#include "search/cell/cell_map.h"

// In place of a toll: fewest breaks first, whatever the steps. A claim's cost is then its steps.
enum { BREAKS_FIRST = 0 };

typedef struct {
    uint32_t index;
    uint32_t cost;
} Claim;

// The two queues share one array, and grow toward each other.
typedef struct {
    Searcher *searcher;
    CellMap *map;
    uint32_t toll;
    Claim *begin, *open_head, *open_tail;
    Claim *end, *wall_head, *wall_tail; // these point just above their entries

    // With BREAKS_FIRST.
    uint32_t breaks;
    Claim *layer_end; // the walls from here on take one more break
} Claims;

// Takes most of the scratch. Call claims_end if it succeeds. A source may be a wall only if there
// is a toll.
Status claims_begin(Claims *claims, Searcher *searcher, CellList sources, uint32_t toll);

// Restores the map.
void claims_end(const Claims *claims);

// Goes on until it meets a goal, or has claimed all that `max_breaks` reaches with BREAKS_FIRST.
// Sets `*route` only in the first case, and with its moves if `path`.
Status claims_run(Claims *claims, CellList goals, uint64_t max_breaks, bool path, Route *route);

// How many cells have been taken from the queues. Their costs are final, and no other's is lower.
static inline size_t claims_taken(const Claims *claims)
{
    return (size_t)((claims->open_head - claims->begin) + (claims->end - claims->wall_head));
}

// The ith of those, in no useful order.
static inline Claim claims_at(const Claims *claims, size_t i)
{
    size_t open = (size_t)(claims->open_head - claims->begin);
    return i < open ? claims->begin[i] : claims->wall_head[i - open];
}
