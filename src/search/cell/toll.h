// A lower bound on the steps that remain from each cell, with any number of breaks in hand.
//
// Charge every break a toll of some steps (Lagrangian relaxation). No way from a cell costs less
// than its cheapest, so one that makes at most `spare` breaks has at least cost - toll * spare
// steps. With the right toll that is nearly exact, and a wave keeps only a thin band of arrivals.
#pragma once

#include "search/search.h"

// Above this budget, finding a toll takes less time than it saves.
enum { TOLL_BUDGET = 20 };

typedef struct {
    const uint32_t *costs; // by the cell map's index, the cell's own wall included
    uint32_t toll;
    uint32_t known_steps; // of a route within the budget
} TollBound;

// Finds a good toll between those that lead to `over`, a route with too many breaks, and to
// `within`, a longer one that the budget allows. The bound is in scratch.
Status toll_bound_find(Searcher *searcher, const Query *query, Route over, Route within,
                       TollBound *bound);

// Whether an arrival, with `spare` breaks before paying for its cell, cannot match the known route.
static inline bool toll_rules_out(TollBound bound, size_t index, uint32_t steps, uint32_t spare)
{
    return steps + bound.costs[index] > bound.known_steps + bound.toll * spare;
}
