// Chooses the searches for a query. Three fast ones each take a common kind; the general one takes
// the rest. There, one label for each cell is enough unless the budget binds or a trade-off is
// asked for; only then may a cell need one for each number of breaks.
#include "search/terrain/terrain.h"

#include "search/closest/closest.h"
#include "search/terrain/general/astar.h"
#include "search/terrain/jump/jump.h"
#include "search/terrain/ripple/ripple.h"
#include "search/terrain/spread/spread.h"

// Above these, a cell may be visited so often that it pays to try one run of A* first.
enum {
    SMALL_BUDGET = 3,
    SMALL_RIPPLE_BUDGET = 12,
};

// The runs for one question. Each takes the scratch of the one before it.
typedef struct {
    Searcher *searcher;
    const Query *query;
    size_t scratch_mark;
    double *field;
    Route *tradeoff;
    Run run;
    bool out_of_reach; // a search met no goal, and left the cells in reach in the ledger
} Plan;

static Plan plan_for(Searcher *searcher, const Query *query)
{
    return (Plan){.searcher = searcher, .query = query, .scratch_mark = searcher->arena->scratch};
}

static void drop_scratch(const Plan *plan)
{
    arena_drop_scratch(plan->searcher->arena, plan->scratch_mark);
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
    drop_scratch(plan);
    TRY(run_start(run, plan->searcher, plan->query, keep));
    run->field = plan->field;
    if (plan->field)
        TRY(clear_field(plan));
    TRY(astar_add_sources(run));
    TRY(astar_advance(run));
    plan->out_of_reach = !run->arrival.found && !run->gave_up;
    return STATUS_OK;
}

static Status take_route(const Plan *plan, Route *route)
{
    return run_route(&plan->run, &plan->run.arrival, plan->query->path, route);
}

static bool budget_is_large(const Plan *plan, bool ripples)
{
    uint64_t budget = useful_budget(plan->searcher->terrain_map, plan->query);
    return budget > (ripples ? SMALL_RIPPLE_BUDGET : SMALL_BUDGET);
}

static Status route_under_binding_budget(Plan *plan, Route *route)
{
    bool ripples = ripple_suits(plan->searcher, plan->query);
    if (budget_is_large(plan, ripples))
        TRY(run_once(plan, KEEP_FEWEST_BREAKS));
    if (plan->out_of_reach)
        return STATUS_OK;
    if (!ripples) {
        TRY(run_once(plan, KEEP_UNDOMINATED));
        return take_route(plan, route);
    }
    drop_scratch(plan);
    TRY(ripple_route(plan->searcher, plan->query, route));
    plan->out_of_reach = !route->found;
    return STATUS_OK;
}

static Status find_route(Plan *plan, Route *route)
{
    Searcher *searcher = plan->searcher;
    const Query *query = plan->query;
    if (spread_suits(searcher, query))
        return spread_route(searcher, query, route);
    bool answered = false;
    if (jump_suits(searcher, query))
        TRY(jump_search(searcher, query, route, &answered));
    if (answered)
        return STATUS_OK;

    bool by_breaks = query->objective == MINIMIZE_BREAKS || query->max_breaks == 0;
    TRY(run_once(plan, by_breaks ? KEEP_FEWEST_BREAKS : KEEP_CHEAPEST));
    return plan->run.gave_up ? route_under_binding_budget(plan, route) : take_route(plan, route);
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
static Status find_tradeoff(Plan *plan, Result *result)
{
    Run *run = &plan->run;
    TRY(run_once(plan, KEEP_FEWEST_BREAKS));
    if (plan->out_of_reach)
        return STATUS_OK;
    uint64_t fewest = run->arrival.breaks;

    TRY(run_once(plan, KEEP_UNDOMINATED));
    GoalArrival cheapest = run->arrival;
    TRY(prepend_to_tradeoff(plan, result));
    while (run->arrival.breaks > fewest) {
        run->budget = run->arrival.breaks - 1;
        TRY(astar_advance(run));
        TRY(prepend_to_tradeoff(plan, result));
    }
    const GoalArrival *best = plan->query->objective == MINIMIZE_BREAKS ? &run->arrival : &cheapest;
    return run_route(run, best, plan->query->path, &result->route);
}

static Status fill_field(Plan *plan)
{
    Searcher *searcher = plan->searcher;
    const Query *query = plan->query;
    if (spread_suits(searcher, query)) {
        TRY(clear_field(plan));
        // A field is the same from either search, and A* may do with less memory.
        Status status = spread_field(searcher, query, plan->field);
        if (status != STATUS_OUT_OF_MEMORY)
            return status;
    }
    bool ripples = ripple_suits(searcher, query);
    if (!ripples || budget_is_large(plan, ripples)) {
        TRY(run_once(plan, query->max_breaks == 0 ? KEEP_FEWEST_BREAKS : KEEP_CHEAPEST));
        if (!plan->run.gave_up)
            return STATUS_OK;
    }
    if (!ripples)
        return run_once(plan, KEEP_UNDOMINATED);
    drop_scratch(plan);
    TRY(clear_field(plan));
    return ripple_field(searcher, query, plan->field);
}

static Status find_field(Searcher *searcher, const Query *query, Field *field)
{
    double *costs = ARENA_SCRATCH(searcher->arena, double, grid_cells(searcher->grid));
    if (!costs)
        return STATUS_OUT_OF_MEMORY;
    *field = (Field){.costs = costs, .stride = (size_t)searcher->grid->cols};
    Plan plan = plan_for(searcher, query);
    plan.field = costs;
    return fill_field(&plan);
}

// The nearest cells become the goals of a second search, whose tie rules are the ones wanted.
static Status find_closest(Plan *plan, Route *route)
{
    Searcher *searcher = plan->searcher;
    if (!plan->out_of_reach)
        TRY(run_once(plan, KEEP_FEWEST_BREAKS));
    drop_scratch(plan);
    Query nearer = *plan->query;
    Reached reached = searcher->terrain_map->ledger.reached;
    TRY(closest_cells(searcher, reached, plan->query->goals, &nearer.goals));
    Plan second = plan_for(searcher, &nearer);
    return find_route(&second, route);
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

Status terrain_search(Searcher *searcher, const Query *query, Result *result)
{
    TRY(prepare(searcher));
    if (query->field)
        return find_field(searcher, query, &result->field);
    Plan plan = plan_for(searcher, query);
    TRY(query->tradeoff ? find_tradeoff(&plan, result) : find_route(&plan, &result->route));
    if (query->closest && !result->route.found)
        return find_closest(&plan, &result->closest);
    return STATUS_OK;
}
