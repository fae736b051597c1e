// Iterative widening, as in IDA*: lends a sense of direction to a search that has none.
//
// A bound drops no route that costs as little as its limit, so a route within the limit is the
// best. Where the lower bounds are tight, only a thin band of cells around it is searched. Where
// they are not, the tries are wasted.
#include "search/solvers/band.h"

#include <math.h>

#include "search/core/estimate.h"
#include "search/solvers/solvers.h"

// A bound's onward costs are doubles, whose rounding must not rule out a route that just fits.
#define ROUNDING 1e-12

// A try that has begun is likely to be the last, so it may go this many times over the limit.
enum { LAST_TRY = 4 };

// A band grows both longer and wider, so its labels go with the square of how far it gets.
static bool is_hopeless(const Prices *prices, Band band, const Solution *tried, uint64_t limit)
{
    double progress = 1 - price_value(prices, tried->nearest) / band.least;
    return !band.bound.onward && tried->labels > limit / 16 &&
           (double)tried->labels > 2 * (double)limit * progress * progress;
}

Status band_widen(const Attempt *attempt, const Prices *prices, Band band)
{
    Task task = *attempt->task;
    task.bound = &band.bound;
    Wide tolls = band.bound.toll * task.max_breaks;
    size_t mark = attempt->searcher->arena->scratch;
    uint64_t limit = attempt->effort.limit;
    for (uint64_t labels = 0;;) {
        double most = MIN(band.least + band.slack, band.most);
        band.bound.limit =
            price_units(prices, (most + price_value(prices, tolls)) * (1 + ROUNDING));
        Solution solution;
        TRY(attempt->delegate(attempt, &task, LAST_TRY * limit, &solution));
        Route route = solution_route(&solution);
        bool cut_short = solution.least_excess != WIDE_MAX;
        if (route.found && (route.cost <= most || !cut_short || !tolls))
            return solution_add(attempt->solution, route);
        if (!cut_short)
            return STATUS_OK;
        labels += solution.labels;
        if (limit && (labels > limit || is_hopeless(prices, band, &solution, limit)))
            return STATUS_GAVE_UP;
        band.most = route.found ? MIN(band.most, route.cost) : band.most;
        double needed = price_value(prices, solution.least_excess - tolls) - band.least;
        band.slack = MAX(2 * band.slack, needed);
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
    return band_widen(attempt, prices, (Band){.least = least, .most = INFINITY, .slack = 8 * step});
}
