#include "search/cell/toll.h"

#include "search/cell/claims.h"

enum { MAX_ROUNDS = 8, MAX_TOLLS = 1 << 30 };

// The toll at which the two cost the same, as far as sums of tolls fit in 32 bits.
static uint32_t toll_between(Route over, Route within, uint64_t max_breaks)
{
    uint64_t breaks = over.breaks - within.breaks;
    uint64_t toll = (within.steps - over.steps + breaks / 2) / breaks;
    return (uint32_t)MAX(MIN(toll, MAX_TOLLS / (max_breaks + 2)), 1);
}

// Claims run from the goals to the start. A cell that they did not get to costs at least as much.
static void copy_costs(const Claims *claims, Route cheapest, uint32_t *costs)
{
    uint32_t start_cost = cheapest.steps + claims->toll * (uint32_t)cheapest.breaks;
    for (size_t i = 0, count = claims->map->frame.count; i < count; i++)
        costs[i] = start_cost;
    for (size_t i = 0, count = claims_taken(claims); i < count; i++) {
        Claim claim = claims_at(claims, i);
        costs[claim.index] = claim.cost;
    }
}

// Each round's cheapest route replaces the one on its side of the budget (Handler and Zang).
Status toll_bound_find(Searcher *searcher, const Query *query, Route over, Route within,
                       TollBound *bound)
{
    CellMap *map;
    TRY(cell_map_prepare(searcher, WORDS_NARROW, &map));
    uint32_t *costs = ARENA_SCRATCH(searcher->arena, uint32_t, map->frame.count);
    if (!costs)
        return STATUS_OUT_OF_MEMORY;

    size_t mark = searcher->arena->scratch;
    for (unsigned round = 1; !bound->costs; round++) {
        Claims claims;
        Route cheapest = {0};
        uint32_t toll = toll_between(over, within, query->max_breaks);
        TRY(claims_begin(&claims, searcher, query->goals, toll));
        Status status = claims_run(&claims, query->sources, BREAKS_UNLIMITED, false, &cheapest);
        claims_end(&claims);
        TRY(status);

        if (cheapest.breaks > query->max_breaks)
            over = cheapest;
        else if (cheapest.steps < within.steps)
            within = cheapest;
        if (round == MAX_ROUNDS || within.steps <= over.steps ||
            toll_between(over, within, query->max_breaks) == toll) {
            copy_costs(&claims, cheapest, costs);
            *bound = (TollBound){costs, toll, within.steps};
        }
        arena_drop_scratch(searcher->arena, mark);
    }
    return STATUS_OK;
}
