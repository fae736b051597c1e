// Iterative widening, as in IDA*: lends a sense of direction to a search that has none.
//
// A bound drops no route that costs as little as its limit, so a route within the limit is the
// best. Where the lower bounds are tight, only a thin band of cells around it is searched. Where
// they are not, the tries are wasted.
#include "search/solvers/band.h"

#include <math.h>

#include "search/core/estimate.h"
#include "search/solvers/solvers.h"

// Keeps rounding from ruling out a route that costs just as much as the limit.
#define ROUNDING 1e-12

Status band_widen(const Attempt *attempt, Band band)
{
    Task task = *attempt->task;
    task.bound = &band.bound;
    double tolls = band.bound.toll * (double)task.max_breaks;
    size_t mark = attempt->searcher->arena->scratch;
    for (uint64_t left = attempt->effort.limit;;) {
        double most = MIN(band.least + band.slack, band.most);
        band.bound.limit = (most + tolls) * (1 + ROUNDING);
        Solution solution;
        TRY(attempt->delegate(attempt, &task, left, &solution));
        Route route = solution_route(&solution);
        if (route.found && (route.cost <= most || !solution.least_excess || !tolls))
            return solution_add(attempt->solution, route);
        if (!route.found && !solution.least_excess)
            return STATUS_OK;
        if (left && solution.labels >= left)
            return STATUS_GAVE_UP;
        left -= left ? solution.labels : 0;
        band.most = route.found ? MIN(band.most, route.cost) : band.most;
        band.slack = MAX(2 * band.slack, solution.least_excess - tolls - band.least);
        arena_drop_scratch(attempt->searcher->arena, mark);
    }
}

// The bound is the distance to the goals, which is tight on ground that all costs the same.
Status band_search(Attempt *attempt)
{
    const Prices *prices;
    Estimate estimate;
    TRY(prices_provide(attempt->searcher, &prices));
    TRY(estimate_open(&estimate, attempt->searcher, prices, attempt->task));
    double least = price_value(prices, estimate_from(&estimate, attempt->task->sources.cells[0]));
    double step = price_value(prices, (Wide)prices->cheapest_ground * prices->straight);
    return band_widen(attempt, (Band){.least = least, .most = INFINITY, .slack = 2 * step});
}
