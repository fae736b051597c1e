// Large budgets, under which a cell may need a label for every number of breaks.
//
// Searches with one label for each cell come first: the budget may never run out, or may allow no
// route at all. Failing that, charge every break a toll and drop the budget (Lagrangian relaxation,
// after Handler and Zang). No way from a cell costs less than its cheapest with tolls, less the
// tolls on the breaks that are left. With the right toll that bound is nearly exact, and the labels
// that it lets through are few, however large the budget. Finding the toll takes a dozen searches.
#include <math.h>

#include "search/core/prices.h"
#include "search/solvers/band.h"
#include "search/solvers/solvers.h"

enum { FIRST_BAND_IN_GAP = 16 };

// A route without its path, in no scratch.
static Status find_route(const Attempt *attempt, Task task, Route *route)
{
    size_t mark = attempt->searcher->arena->scratch;
    Solution solution;
    task.path = false;
    TRY(attempt->delegate(attempt, &task, 0, &solution));
    *route = solution_route(&solution);
    arena_drop_scratch(attempt->searcher->arena, mark);
    return STATUS_OK;
}

// Sets `*over` to the cheapest route and `*within` to the one with fewest breaks. Returns
// STATUS_GAVE_UP unless one of them settles the task, which then has its solution.
static Status bracket(const Attempt *attempt, Route *over, Route *within)
{
    Task task = *attempt->task;
    bool is_tradeoff = task.kind == TASK_TRADEOFF;
    task.kind = is_tradeoff ? TASK_CHEAPEST : task.kind;
    task.max_breaks = BREAKS_UNLIMITED;
    Solution solution;
    TRY(attempt->delegate(attempt, &task, 0, &solution));
    if (solution.most_breaks <= (is_tradeoff ? 0 : attempt->task->max_breaks)) {
        *attempt->solution = solution;
        return STATUS_OK;
    }
    if (task.kind != TASK_CHEAPEST)
        return STATUS_GAVE_UP;
    *over = solution_route(&solution);
    arena_drop_scratch(attempt->searcher->arena, attempt->scratch_mark);
    task.kind = TASK_FEWEST_BREAKS;
    task.max_breaks = attempt->task->max_breaks;
    TRY(find_route(attempt, task, within));
    return within->found ? STATUS_GAVE_UP : STATUS_OK;
}

Status bracket_budget(Attempt *attempt)
{
    Route over = {0}, within = {0};
    Status status = bracket(attempt, &over, &within);
    if (status != STATUS_GAVE_UP || !within.found)
        return status;
    Task task = *attempt->task;
    task.max_breaks = MIN(task.max_breaks, over.breaks);
    task.fewest_possible = within.breaks;
    return attempt->delegate(attempt, &task, 0, attempt->solution);
}

// The toll at which the two cost the same, in price units.
static Wide toll_between(const Prices *prices, Route over, Route within)
{
    double toll = (within.cost - over.cost) / (double)(over.breaks - within.breaks);
    return MIN(MAX(price_units(prices, toll), 1), (Wide)1 << 64);
}

// Each round's cheapest route replaces the one on its side of the budget. Sets the task's toll.
static Status find_toll(const Attempt *attempt, const Prices *prices, Route over, Route *within,
                        Task *tolled)
{
    uint64_t budget = attempt->task->max_breaks;
    for (unsigned round = 0; round < MAX(attempt->effort.patience, 1U); round++) {
        Wide toll = toll_between(prices, over, *within);
        if (toll == tolled->toll || (round && within->breaks == budget))
            break;
        Route cheapest;
        tolled->toll = toll;
        TRY(find_route(attempt, *tolled, &cheapest));
        if (cheapest.breaks > budget)
            over = cheapest;
        else if (cheapest.cost < within->cost)
            *within = cheapest;
    }
    return STATUS_OK;
}

Status lagrangian_search(Attempt *attempt)
{
    const Task *task = attempt->task;
    Route over = {0}, within = {0};
    Status status = bracket(attempt, &over, &within);
    if (status != STATUS_GAVE_UP)
        return status;

    const Prices *prices;
    TRY(prices_provide(attempt->searcher, &prices));
    Task tolled = *task;
    tolled.max_breaks = BREAKS_UNLIMITED;
    TRY(find_toll(attempt, prices, over, &within, &tolled));
    double tolls = price_value(prices, tolled.toll * task->max_breaks);

    Task back = {.kind = TASK_FIELD,
                 .sources = task->goals,
                 .max_breaks = BREAKS_UNLIMITED,
                 .max_cost = (within.cost + tolls) * (1 + 1e-12),
                 .backward = true,
                 .toll = tolled.toll};
    Solution onward;
    TRY(attempt->delegate(attempt, &back, 0, &onward));
    const double *costs = onward.field.costs;
    double least = costs[grid_index(attempt->searcher->grid, task->sources.cells[0])] - tolls;
    return band_widen(attempt, prices,
                      (Band){.bound = {.onward = costs, .toll = tolled.toll},
                             .least = least,
                             .most = within.cost,
                             .slack = fabs(within.cost - least) / FIRST_BAND_IN_GAP});
}
