// One run of the general search, over labels: each a cell with a cost and a number of breaks.
//
// Cost and breaks are packed into one key, so that comparing keys applies the objective and its tie
// rule at once. This is a run's state; astar.c moves it forward.
#pragma once

#include "search/box.h"
#include "search/terrain/terrain_map.h"
#include "search/terrain/trails.h"

// Which of a cell's labels are expanded.
typedef enum {
    // The one with the fewest breaks, then the least cost. It is within the budget if any is.
    KEEP_FEWEST_BREAKS,
    // The one with the least cost, then the fewest breaks. Gives up if one is over the budget.
    KEEP_CHEAPEST,
    // In order of cost, each that has fewer breaks than all before it.
    KEEP_UNDOMINATED,
} Keep;

// Where cost and breaks lie in a key.
typedef struct {
    unsigned cost_shift, breaks_shift;
    Wide cost_mask;
    uint64_t breaks_mask;
    Wide factors[2]; // what a straight and a diagonal move add for each unit that a cell costs
    Wide cheapest;   // of all cells' costs
    Wide one_break;
} Packing;

typedef struct {
    bool found;
    uint32_t goal_number;
    uint64_t breaks;
    Label label;
} GoalArrival;

typedef struct {
    Searcher *searcher;
    const Query *query;
    const Prices *prices;
    Ledger *ledger;
    uint64_t budget; // may be lowered between arrivals
    double *field;   // if set, gets the cost of each cell reached

    GoalArrival arrival;
    Keep keep;
    bool gave_up;

    Box target; // around the goals; the whole grid in a field
    Packing packing;
    Trails trails;
    Frontier frontier;
} Run;

// Leaves the frontier empty.
Status run_start(Run *run, Searcher *searcher, const Query *query, Keep keep);

// Leaves `*route` alone if the arrival is none.
Status run_route(const Run *run, const GoalArrival *arrival, bool with_moves, Route *route);

static inline uint64_t run_breaks(const Run *run, Wide key)
{
    return (uint64_t)(key >> run->packing.breaks_shift) & run->packing.breaks_mask;
}

// Of a key with no estimate in it.
static inline double run_cost(const Run *run, Wide key)
{
    return price_value(run->prices, key >> run->packing.cost_shift & run->packing.cost_mask);
}
