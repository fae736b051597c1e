#include "search/search.h"

#include "search/cell/cell_search.h"
#include "search/terrain/terrain.h"
#include "search/tile/tile_search.h"
#include "search/tile/tiles.h"

// Many budgets are large enough never to run out, or too small for any route. One visit to each
// cell shows either, where the general search could make one for every number of breaks.
static Status settle_large_budget(Searcher *searcher, const Query *query, Finds *finds,
                                  bool *answered)
{
    size_t mark = searcher->arena->scratch;
    Route route = {0};
    TRY(unlimited_search(searcher, query, &route));
    *answered = !route.found || (route.breaks <= query->max_breaks && !query->tradeoff);
    if (*answered)
        return route.found ? finds_add(finds, route) : STATUS_OK;
    arena_drop_scratch(searcher->arena, mark);

    Query without_path = *query;
    without_path.path = false;
    route = (Route){0};
    TRY(fewest_search(searcher, &without_path, &route));
    *answered = !route.found;
    finds->fewest_possible = route.breaks;
    return STATUS_OK;
}

static Status find_shortest(Searcher *searcher, const Query *query, Finds *finds)
{
    bool answered = false;
    if (query->goals.count == 1 && tiles_suit(searcher->grid))
        TRY(tile_search(searcher, query, finds, &answered));
    if (!answered && query->max_breaks > LARGE_BUDGET)
        TRY(settle_large_budget(searcher, query, finds, &answered));
    return answered ? STATUS_OK : shortest_search(searcher, query, finds);
}

static Status find_route(Searcher *searcher, const Query *query, Route *route)
{
    if (query->objective == MINIMIZE_BREAKS)
        return fewest_search(searcher, query, route);
    return find_shortest(searcher, query, &(Finds){route, .capacity = 1});
}

static void reverse(Route *routes, size_t count)
{
    for (size_t i = 0; i < count / 2; i++) {
        Route route = routes[i];
        routes[i] = routes[count - 1 - i];
        routes[count - 1 - i] = route;
    }
}

static Status find_tradeoff(Searcher *searcher, const Query *query, Result *result)
{
    Finds finds = {.capacity = MIN(query->max_breaks, grid_cells(searcher->grid)) + 1};
    finds.routes = arena_scratch_up_to(searcher->arena, &finds.capacity, sizeof(Route), 5);
    Query by_distance = *query;
    by_distance.path &= query->objective == MINIMIZE_DISTANCE;
    TRY(find_shortest(searcher, &by_distance, &finds));
    if (!finds.count)
        return STATUS_OK;

    result->route = finds.routes[0];
    finds.routes[0].moves = NULL;
    reverse(finds.routes, finds.count);
    result->tradeoff = finds.routes;
    result->tradeoff_count = finds.count;
    if (query->objective == MINIMIZE_DISTANCE)
        return STATUS_OK;
    result->route = finds.routes[0];
    return query->path ? fewest_search(searcher, query, &result->route) : STATUS_OK;
}

// Listed in reading order, the closest cells tie exactly as goals do.
static Status find_closest(Searcher *searcher, const Query *query, Route *route)
{
    Query to_closest = *query;
    to_closest.tradeoff = false;
    TRY(find_closest_cells(searcher, query, &to_closest.goals));
    return find_route(searcher, &to_closest, route);
}

Status search(Searcher *searcher, const Query *query, Result *result)
{
    arena_drop_scratch(searcher->arena, 0);
    *result = (Result){0};
    if (searcher->movement.diagonal != DIAGONAL_NEVER || searcher->grid->ground_of)
        return terrain_search(searcher, query, result);
    if (query->field)
        return field_search(searcher, query, &result->field);

    TRY(query->tradeoff ? find_tradeoff(searcher, query, result)
                        : find_route(searcher, query, &result->route));
    if (query->closest && !result->route.found)
        return find_closest(searcher, query, &result->closest);
    return STATUS_OK;
}
