#include "search/tile/tile_search.h"

#include "search/tile/levels.h"

enum {
    MAX_FLOODS = 4 << 20, // bounds the record

    // A glance is long enough to search a small room, once more for each break.
    GLANCE_FLOODS = 96,
    GLANCE_FLOODS_PER_BREAK = 32,
    GLANCE_MAX_BREAKS = 15,
};

static uint32_t glance_limit(const Query *query)
{
    uint32_t breaks = (uint32_t)MIN(query->max_breaks, (uint64_t)GLANCE_MAX_BREAKS);
    return GLANCE_FLOODS + GLANCE_FLOODS_PER_BREAK * breaks;
}

static Status write_path(const Levels *levels, Route *route)
{
    TRY(meter_spend(levels->searcher->meter, route->steps));
    uint8_t *moves = ARENA_SCRATCH(levels->searcher->arena, uint8_t, route->steps);
    if (!moves)
        return STATUS_OUT_OF_MEMORY;
    DetourLabel label = {detours_in(levels->ends, route->steps), (uint32_t)route->breaks};
    record_trace(&levels->flood.record, label, moves, route->steps);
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

static Status attempt(Levels *levels, bool *answered)
{
    Arena *arena = levels->searcher->arena;
    size_t mark = arena->scratch;
    Status status = run(levels, answered);
    levels_close(levels);
    if (!levels->finds->count || !levels->query->path)
        arena_drop_scratch(arena, mark);
    return status;
}

Status tile_search(Searcher *searcher, const Query *query, Ends ends, size_t flood_limit,
                   Finds *finds, bool *answered)
{
    uint32_t limit = (uint32_t)MIN(flood_limit, (size_t)MAX_FLOODS);
    *answered = false;
    if (limit <= glance_limit(query))
        return STATUS_OK;
    return attempt(&(Levels){searcher, query, finds, ends, .flood_limit = limit}, answered);
}

// An end that is walled in settles the matter at once. And a search spends its detours cheaply
// where it is hemmed in, so the end that gets through more of them is the better one to go on from.
Status tile_glance(Searcher *searcher, const Query *query, Ends *ends, Finds *finds, bool *answered)
{
    *ends = (Ends){query->sources.cells[0], query->goals.cells[0]};
    *answered = grid_kind(searcher->grid, ends->target) == CELL_SOLID;
    Levels from_start = {searcher, query, finds, *ends, .flood_limit = glance_limit(query)};
    Levels from_goal = from_start;
    from_goal.ends = turned_round(*ends);
    if (!*answered)
        TRY(attempt(&from_start, answered));
    if (!*answered)
        TRY(attempt(&from_goal, answered));
    if (from_goal.done > from_start.done)
        *ends = from_goal.ends;
    return STATUS_OK;
}
