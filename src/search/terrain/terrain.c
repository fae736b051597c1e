// Chooses the search for a query: one of the two fast ones if it suits, else the cheapest runs of
// the general one. There, one label for each cell is enough unless the budget binds or a trade-off
// is asked for; only then may a cell need one for each number of breaks.
#include "search/terrain/terrain.h"

#include "search/terrain/general/astar.h"
#include "search/terrain/general/closest.h"
#include "search/terrain/jump/jump.h"
#include "search/terrain/spread/spread.h"

// Above this, it pays to learn first whether any goal is within the budget.
enum {
    SMALL_BUDGET = 3
};

// The runs for one question. Each takes the scratch of the one before it.
typedef struct {
    Searcher *searcher;
    const Query *query;
    size_t scratch_mark;
    double *field;
    Route *tradeoff;
    Run run;
} Plan;

static Plan plan_for(Searcher *searcher, const Query *query)
{
    return (Plan){.searcher = searcher, .query = query, .scratch_mark = searcher->arena->scratch};
}

static Status clear_field(Plan *plan)
{
    size_t cells = grid_cells(plan->searcher->grid);
    TRY(meter_spend(plan->searcher->meter, cells / 4));
    for (size_t i = 0; i < cells; i++)
        plan->field[i] = -1;
    return STATUS_OK;
}

// As far as the first arrival.
static Status run_once(Plan *plan, Keep keep)
{
    Run *run = &plan->run;
    arena_drop_scratch(plan->searcher->arena, plan->scratch_mark);
    TRY(run_start(run, plan->searcher, plan->query, keep));
    run->field = plan->field;
    if (plan->field)
        TRY(clear_field(plan));
    TRY(astar_add_sources(run));
    return astar_advance(run);
}

static Status run_for_least_cost(Plan *plan)
{
    if (plan->query->max_breaks == 0)
        return run_once(plan, KEEP_FEWEST_BREAKS);
    TRY(run_once(plan, KEEP_CHEAPEST));
    if (!plan->run.gave_up)
        return STATUS_OK;
    if (!plan->field && plan->query->max_breaks > SMALL_BUDGET) {
        TRY(run_once(plan, KEEP_FEWEST_BREAKS));
        if (!plan->run.arrival.found)
            return STATUS_OK;
    }
    return run_once(plan, KEEP_UNDOMINATED);
}

static Status find_route(Searcher *searcher, const Query *query, Route *route)
{
    Plan plan = plan_for(searcher, query);
    TRY(query->objective == MINIMIZE_BREAKS ? run_once(&plan, KEEP_FEWEST_BREAKS)
                                            : run_for_least_cost(&plan));
    return run_route(&plan.run, &plan.run.arrival, query->path, route);
}

// The list grows at its front, and moves to twice the room whenever its length is a power of two.
static Status prepend_to_tradeoff(Plan *plan, Result *result)
{
    size_t count = result->tradeoff_count;
    if ((count & (count - 1)) == 0) {
        Route *room = ARENA_SCRATCH(plan->searcher->arena, Route, 2 * count + 1);
        if (!room)
            return STATUS_OUT_OF_MEMORY;
        plan->tradeoff = room + count + 1;
        for (size_t i = 0; i < count; i++)
            plan->tradeoff[i] = result->tradeoff[i];
    }
    result->tradeoff = --plan->tradeoff;
    result->tradeoff_count++;
    return run_route(&plan->run, &plan->run.arrival, false, plan->tradeoff);
}

// The cheapest route arrives first and each later one has fewer breaks. Knowing the fewest possible
// saves searching the whole grid for one more.
static Status find_tradeoff(Searcher *searcher, const Query *query, Result *result)
{
    Plan plan = plan_for(searcher, query);
    TRY(run_once(&plan, KEEP_FEWEST_BREAKS));
    if (!plan.run.arrival.found)
        return STATUS_OK;
    uint64_t fewest = plan.run.arrival.breaks;

    TRY(run_once(&plan, KEEP_UNDOMINATED));
    Arrival cheapest = plan.run.arrival;
    TRY(prepend_to_tradeoff(&plan, result));
    while (plan.run.arrival.breaks > fewest) {
        plan.run.budget = plan.run.arrival.breaks - 1;
        TRY(astar_advance(&plan.run));
        TRY(prepend_to_tradeoff(&plan, result));
    }
    const Arrival *best = query->objective == MINIMIZE_BREAKS ? &plan.run.arrival : &cheapest;
    return run_route(&plan.run, best, query->path, &result->route);
}

static Status find_field(Searcher *searcher, const Query *query, Field *field)
{
    double *costs = ARENA_SCRATCH(searcher->arena, double, grid_cells(searcher->grid));
    if (!costs)
        return STATUS_OUT_OF_MEMORY;
    *field = (Field){.costs = costs, .stride = (size_t)searcher->grid->cols};
    Plan plan = plan_for(searcher, query);
    plan.field = costs;
    if (spread_suits(searcher, query)) {
        TRY(clear_field(&plan));
        // A field is the same from either search, and A* may do with less memory.
        Status status = spread_field(searcher, query, costs);
        if (status != STATUS_OUT_OF_MEMORY)
            return status;
    }
    return run_for_least_cost(&plan);
}

// The nearest cells become the goals of a second search, whose tie rules are the ones wanted.
static Status find_closest(Searcher *searcher, const Query *query, Route *route)
{
    Query nearer = *query;
    TRY(closest_cells(searcher, &searcher->terrain_map->ledger, query->goals, &nearer.goals));
    return find_route(searcher, &nearer, route);
}

static Status prepare(Searcher *searcher)
{
    if (searcher->terrain_map)
        return STATUS_OK;
    TerrainMap map = {0};
    TRY(prices_survey(&map.prices, searcher));
    TRY(ledger_create(&map.ledger, searcher));
    searcher->terrain_map = ARENA_KEEP(searcher->arena, TerrainMap, 1);
    if (!searcher->terrain_map)
        return STATUS_OUT_OF_MEMORY;
    *searcher->terrain_map = map;
    return STATUS_OK;
}

// The faster searches take only some queries, and know nothing of `closest`.
static Status try_faster_search(Searcher *searcher, const Query *query, Route *route,
                                bool *answered)
{
    *answered = spread_suits(searcher, query);
    if (*answered)
        TRY(spread_route(searcher, query, route));
    else if (jump_suits(searcher, query))
        TRY(jump_search(searcher, query, route, answered));
    *answered = *answered && (route->found || !query->closest);
    return STATUS_OK;
}

Status terrain_search(Searcher *searcher, const Query *query, Result *result)
{
    TRY(prepare(searcher));
    if (query->field)
        return find_field(searcher, query, &result->field);
    size_t mark = searcher->arena->scratch;
    bool answered;
    TRY(try_faster_search(searcher, query, &result->route, &answered));
    if (answered)
        return STATUS_OK;

    arena_drop_scratch(searcher->arena, mark);
    TRY(query->tradeoff ? find_tradeoff(searcher, query, result)
                        : find_route(searcher, query, &result->route));
    if (query->closest && !result->route.found)
        return find_closest(searcher, query, &result->closest);
    return STATUS_OK;
}
