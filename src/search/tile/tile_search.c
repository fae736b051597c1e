#include "search/tile/tile_search.h"

#include "search/tile/levels.h"

enum {
    MAX_FLOODS = 4 << 20, // bounds the record

    // A glance is long enough to search a small room, once more for each break.
    GLANCE_FLOODS = 96,
    GLANCE_FLOODS_PER_LAYER = 32,
    GLANCE_MAX_LAYERS = 15,
};

static Status write_path(const Levels *levels, Route *route)
{
    TRY(meter_spend(levels->searcher->meter, route->steps));
    uint8_t *moves = ARENA_SCRATCH(levels->searcher->arena, uint8_t, route->steps);
    if (!moves)
        return STATUS_OUT_OF_MEMORY;
    DetourLabel label = {detours_in(levels->ends, route->steps), (uint32_t)route->breaks};
    record_trace(&levels->flood.record, levels->ends.target, label, moves, route->steps);
    if (cell_equal(levels->ends.target, route->end))
        reverse_path(moves, route->steps);
    route->moves = moves;
    return STATUS_OK;
}

static Status run(Levels *levels, bool *answered)
{
    TRY(levels_open(levels));
    while (!levels_are_over(levels))
        TRY(levels_advance(levels));
    *answered = !levels->gave_up;

    Finds *finds = levels->finds;
    if (!*answered)
        finds->count = 0;
    return finds->count && levels->query->path ? write_path(levels, &finds->routes[0]) : STATUS_OK;
}

static Status try_from(Levels levels, Ends ends, size_t flood_limit, TileOutcome *outcome)
{
    Arena *arena = levels.searcher->arena;
    size_t mark = arena->scratch;
    levels.ends = outcome->ends = ends;
    levels.flood_limit = (uint32_t)MIN(flood_limit, (size_t)MAX_FLOODS);
    Status status = run(&levels, &outcome->answered);
    levels_close(&levels);
    if (!levels.finds->count || !levels.query->path)
        arena_drop_scratch(arena, mark);
    outcome->levels = levels.done;
    return status;
}

// A search spends its detours cheaply where it is hemmed in, and an end that is walled in settles
// the matter at once. So glance from each end, and go on from the one that got further.
Status tile_search(Searcher *searcher, const Query *query, size_t flood_limit, Finds *finds,
                   TileOutcome *outcome)
{
    Ends ends = {query->sources.cells[0], query->goals.cells[0]};
    *outcome = (TileOutcome){.answered = grid_kind(searcher->grid, ends.target) == CELL_SOLID};
    if (outcome->answered)
        return STATUS_OK;

    Levels plan = {.searcher = searcher, .query = query, .finds = finds};
    size_t layers = (size_t)MIN(query->max_breaks, (uint64_t)GLANCE_MAX_LAYERS);
    size_t glance = GLANCE_FLOODS + GLANCE_FLOODS_PER_LAYER * layers;
    TRY(try_from(plan, ends, glance, outcome));
    if (outcome->answered)
        return STATUS_OK;

    uint32_t from_start = outcome->levels;
    TRY(try_from(plan, turned_round(ends), glance, outcome));
    if (outcome->answered)
        return STATUS_OK;
    return try_from(plan, outcome->levels > from_start ? turned_round(ends) : ends, flood_limit,
                    outcome);
}
