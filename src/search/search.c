#include "search/search.h"

#include "search/cell/cell_search.h"
#include "search/raster/raster_search.h"
#include "search/terrain/terrain.h"
#include "search/tile/tile_search.h"
#include "search/tile/tiles.h"

// Beyond this, a worker has no room for claims on every cell beside a wide map.
enum { MAX_CELLS_TO_CLAIM = 1 << 23 };

static bool toll_suits(const Grid *grid, const Query *query)
{
    return query->max_breaks > TOLL_BUDGET && !query->tradeoff &&
           grid_cells(grid) <= MAX_CELLS_TO_CLAIM;
}

// A wave may visit a cell once for every number of breaks. So first try searches that visit it
// just once: the budget may never run out, may allow no route at all, or may give a bound.
static Status find_with_large_budget(Searcher *searcher, const Query *query, Finds *finds)
{
    size_t mark = searcher->arena->scratch;
    Route unlimited = {0}, fewest = {0};
    TollBound bound = {0};
    TRY(unlimited_search(searcher, query, &unlimited));
    if (!unlimited.found)
        return STATUS_OK;
    if (unlimited.breaks <= query->max_breaks && !query->tradeoff)
        return finds_add(finds, unlimited);
    arena_drop_scratch(searcher->arena, mark);
    if (grid_cells(searcher->grid) > MAX_CELLS_TO_CLAIM)
        return shortest_search(searcher, query, bound, finds);

    Query without_path = *query;
    without_path.path = false;
    TRY(fewest_search(searcher, &without_path, &fewest));
    if (!fewest.found)
        return STATUS_OK;
    finds->fewest_possible = fewest.breaks;
    if (toll_suits(searcher->grid, query))
        TRY(toll_bound_find(searcher, query, unlimited, fewest, &bound));
    return shortest_search(searcher, query, bound, finds);
}

// Floods enough to cross the grid twice, and to take about as long as one pass of the raster.
static size_t dash_limit(const Grid *grid)
{
    return 2 * ((size_t)grid->rows + (size_t)grid->cols) / TILE_SIDE + grid_cells(grid) / 1024;
}

// About as long as a wave would take. One with a toll takes much less.
static size_t long_limit(const Grid *grid, const Query *query)
{
    return toll_suits(grid, query) ? grid_cells(grid) / 2 : 2 * grid_cells(grid);
}

// The searches that go many cells at a time. Each gives up where its fronts are too narrow for it,
// and tiles can do with narrower ones than the raster.
static Status find_by_detours(Searcher *searcher, const Query *query, Finds *finds, bool *answered)
{
    const Grid *grid = searcher->grid;
    Ends ends;
    TRY(tile_glance(searcher, query, &ends, finds, answered));
    if (!*answered && raster_suits(grid, query)) {
        TRY(tile_search(searcher, query, ends, dash_limit(grid), finds, answered));
        if (!*answered)
            TRY(raster_search(searcher, query, ends, finds, answered));
    }
    if (*answered)
        return STATUS_OK;
    return tile_search(searcher, query, ends, long_limit(grid, query), finds, answered);
}

static Status find_shortest(Searcher *searcher, const Query *query, Finds *finds)
{
    bool answered = false;
    if (query->goals.count == 1 && tiles_suit(searcher->grid))
        TRY(find_by_detours(searcher, query, finds, &answered));
    if (answered)
        return STATUS_OK;
    if (crawl_suits(searcher->grid, query))
        return crawl_search(searcher, query, finds);
    if (query->max_breaks > LARGE_BUDGET)
        return find_with_large_budget(searcher, query, finds);
    return shortest_search(searcher, query, (TollBound){0}, finds);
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

static Status find(Searcher *searcher, const Query *query, Result *result)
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

Status search_walk(Searcher *searcher, const Query *query, Result *result)
{
    Route *route = result->route.found ? &result->route : &result->closest;
    if (!query->path || !route->found)
        return STATUS_OK;
    Cell *cells = ARENA_SCRATCH(searcher->arena, Cell, route->steps + 1);
    if (!cells)
        return STATUS_OUT_OF_MEMORY;
    cells[0] = query->sources.cells[0];
    for (uint32_t i = 0; i < route->steps; i++)
        cells[i + 1] = cell_after(cells[i], route->moves[i]);
    route->cells = cells;
    return STATUS_OK;
}

static Status answer(Searcher *searcher, const Query *query, Result *result)
{
    TRY(find(searcher, query, result));
    return search_walk(searcher, query, result);
}

// The layouts that earlier queries left must not crowd out one that would fit by itself.
Status search(Searcher *searcher, const Query *query, Result *result)
{
    bool has_layouts = searcher->arena->kept > searcher->arena_mark;
    Status status = answer(searcher, query, result);
    if (status != STATUS_OUT_OF_MEMORY || !has_layouts)
        return status;
    arena_rewind(searcher->arena, searcher->arena_mark);
    *searcher = searcher_make(searcher->grid, searcher->movement, searcher->arena, searcher->meter);
    return answer(searcher, query, result);
}
