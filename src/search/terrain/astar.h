// The general search: A* over labels, each a cell with a cost and a number of breaks.
//
// Cost and breaks are packed into one key, so that comparing keys applies the objective and its tie
// rule at once. The estimate is the way to the goals' box over the cheapest ground. No move lowers
// it by more than the move costs, so a cell's labels come out in the order of their keys.
#pragma once

#include "search/terrain/box.h"
#include "search/terrain/ledger.h"

// What every query on a grid shares.
typedef struct TerrainMap {
    Prices prices;
    Ledger ledger;
} TerrainMap;

// Which of a cell's labels are expanded.
typedef enum {
    // The one with the fewest breaks, then the least cost. It is within the budget if any is.
    KEEP_FEWEST_BREAKS,
    // The one with the least cost, then the fewest breaks. Gives up if one is over the budget.
    KEEP_CHEAPEST,
    // In order of cost, each that has fewer breaks than all before it.
    KEEP_UNDOMINATED,
} Keep;

typedef struct {
    bool found;
    uint32_t goal_number;
    uint64_t breaks;
    Label label;
} Arrival;

typedef struct {
    Searcher *searcher;
    const Query *query;
    const Prices *prices;
    Ledger *ledger;
    Keep keep;
    uint64_t budget; // may be lowered between arrivals
    bool gave_up;
    double *field; // if set, gets the cost of each cell reached

    // How keys are packed.
    unsigned cost_shift, breaks_shift;
    Wide cost_mask;
    uint64_t breaks_mask;
    Wide one_break;
    Wide cheapest_cost;
    Box target;
    struct {
        Wide factor;
        int32_t offset;
        Cell change;
    } places[9];

    uint32_t *trail_next, *trail_end;
    Frontier frontier;
} AStar;

Status astar_start(AStar *astar, Searcher *searcher, const Query *query, Keep keep);

// Runs to the next goal in the order of keys, the first listed among equals, or to the end.
Status astar_run(AStar *astar, Arrival *arrival);

Status astar_route(AStar *astar, const Arrival *arrival, bool with_moves, Route *route);
