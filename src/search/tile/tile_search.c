#include "search/tile/tile_search.h"

#include <stdlib.h>

#include "search/bits.h"
#include "search/tile/flood.h"

enum {
    MAX_BUDGET = (1 << MAX_DEPTH) - 2,
    MAX_FLOODS = 4 << 20, // bounds the record

    // A glance is long enough to search a small room, once more for each break.
    GLANCE_FLOODS = 96,
    GLANCE_FLOODS_PER_LAYER = 32,
    GLANCE_MAX_LAYERS = 15,

    FLOODS_PER_CHECK = 256,
    WORK_PER_FLOOD = 8,

    // A flood costs as much as several cells of a wave, so after a while it must find several.
    PATIENCE = 1024,
    LEAST_CELLS_PER_FLOOD = 3,
    SAMPLE_EVERY = 7,
};

// A path costs the same either way round, so the source may be the start or the goal.
typedef struct {
    Cell source;
    Cell target;
} Ends;

typedef struct {
    Searcher *searcher;
    const Query *query;
    Finds *finds;
    Ends ends;
    Flood flood;
    size_t capacity;  // of the record
    uint32_t ceiling; // a label must have fewer breaks than this

    uint32_t flood_limit;
    uint32_t floods;    // allowed so far
    uint32_t allowance; // what is left of those
    uint32_t next_sample;
    uint64_t cells_found; // estimated from the samples
    bool gave_up;
} TileSearch;

static uint32_t manhattan(Cell a, Cell b)
{
    return (uint32_t)(abs(a.row - b.row) + abs(a.col - b.col));
}

static bool yield_is_poor(TileSearch *search)
{
    const Record *record = &search->flood.record;
    for (; search->next_sample < record->count; search->next_sample += SAMPLE_EVERY)
        search->cells_found +=
            (uint64_t)SAMPLE_EVERY * count_bits(record->visits[search->next_sample].cells);
    return search->floods >= PATIENCE &&
           search->cells_found < (uint64_t)LEAST_CELLS_PER_FLOOD * search->floods;
}

static Status renew_allowance(TileSearch *search)
{
    search->gave_up = search->floods == search->flood_limit || yield_is_poor(search);
    if (search->gave_up)
        return STATUS_OK;
    search->allowance = MIN(search->flood_limit - search->floods, (uint32_t)FLOODS_PER_CHECK);
    search->floods += search->allowance;
    if (search->flood.record.count + search->allowance > search->capacity)
        return STATUS_OUT_OF_MEMORY;
    return meter_spend(search->searcher->meter, (uint64_t)search->allowance * WORK_PER_FLOOD);
}

static Status arrive(TileSearch *search)
{
    TileLabel label = search->flood.label;
    uint32_t steps = manhattan(search->ends.source, search->ends.target) + 2 * label.detours;
    flood_abandon(&search->flood);
    search->ceiling = search->query->tradeoff ? label.breaks : 0;
    return finds_add(search->finds, route_to(search->query->goals.cells[0], steps, label.breaks));
}

static Status give_label(TileSearch *search, TileLabel label, const Origins *origins)
{
    flood_begin(&search->flood, label);
    flood_offer(&search->flood, origins);
    while (flood_is_pending(&search->flood) && !search->gave_up) {
        if (!search->allowance)
            TRY(renew_allowance(search));
        else if (flood_run(&search->flood, &search->allowance))
            return arrive(search);
    }
    return STATUS_OK;
}

static bool is_empty(Span span)
{
    return span.begin == span.end;
}

// Splits off the visits at the front of `rest` that have this many breaks.
static Span take_visits(const Record *record, Span *rest, uint32_t breaks)
{
    Span taken = {rest->begin, rest->begin};
    while (taken.end < rest->end && record->visits[taken.end].label.breaks == breaks)
        taken.end++;
    rest->begin = taken.end;
    return taken;
}

// Gives out every label with this many detours, by ascending breaks from `label`'s. The visits in
// `rest` have one detour fewer, and are in that order too.
static Status search_level(TileSearch *search, TileLabel label, Span rest)
{
    const Flood *flood = &search->flood;
    Origins origins = {.away_to_wall = {0, 0}};
    while (label.breaks < search->ceiling) {
        origins.away_to_open = take_visits(&flood->record, &rest, label.breaks);
        TRY(give_label(search, label, &origins));
        if (search->gave_up || label.breaks >= search->ceiling)
            return STATUS_OK;

        origins.away_to_wall = origins.away_to_open;
        origins.toward_to_wall = (Span){flood->first_visit, flood->record.count};
        if (!is_empty(origins.away_to_wall) || !is_empty(origins.toward_to_wall))
            label.breaks++;
        else if (!is_empty(rest))
            label.breaks = flood->record.visits[rest.begin].label.breaks;
        else
            return STATUS_OK;
    }
    // The ranks could not count as far as the query allows.
    search->gave_up = label.breaks > flood->budget && flood->budget < search->query->max_breaks;
    return STATUS_OK;
}

static Status search_levels(TileSearch *search)
{
    const Record *record = &search->flood.record;
    TileLabel first = {0, grid_kind(search->searcher->grid, search->ends.source) == CELL_WALL};
    flood_offer_source(&search->flood, search->ends.source);
    for (Span level = {1, 1};;) {
        TRY(search_level(search, first, level));
        level = (Span){level.end, record->count};
        if (is_empty(level) || search->gave_up)
            return STATUS_OK;
        first = (TileLabel){first.detours + 1, record->visits[level.begin].label.breaks};
    }
}

static Status write_path(const TileSearch *search, Route *route)
{
    TRY(meter_spend(search->searcher->meter, route->steps));
    uint8_t *moves = ARENA_SCRATCH(search->searcher->arena, uint8_t, route->steps);
    if (!moves)
        return STATUS_OUT_OF_MEMORY;
    uint32_t detours = (route->steps - manhattan(search->ends.source, search->ends.target)) / 2;
    record_trace(&search->flood.record, (TileLabel){detours, (uint32_t)route->breaks}, moves,
                 route->steps);
    if (cell_equal(search->ends.target, route->end))
        reverse_path(moves, route->steps);
    route->moves = moves;
    return STATUS_OK;
}

static Status prepare(TileSearch *search)
{
    Searcher *searcher = search->searcher;
    uint32_t budget = (uint32_t)MIN(search->query->max_breaks, (uint64_t)MAX_BUDGET);
    TRY(tiles_prepare(searcher, flood_depth(budget)));
    Tiles *tiles = searcher->tiles;

    search->capacity = (size_t)search->flood_limit + 1;
    Tile **stack = ARENA_SCRATCH(searcher->arena, Tile *, tiles->count + 1);
    Visit *visits = arena_scratch_up_to(searcher->arena, &search->capacity, sizeof(Visit), 80);
    if (!stack || !visits)
        return STATUS_OUT_OF_MEMORY;
    Cell target = search->ends.target;
    search->flood = (Flood){
        .record = {tiles, visits, 1, target, tile_at(tiles, place_of(target)), ways_around(target)},
        .budget = budget,
        .stack = stack,
        .top = stack,
    };
    search->ceiling = budget + 1;
    search->next_sample = 1;
    return STATUS_OK;
}

// Runs a copy of `plan`, and says how many detours it got to before giving up, if it did.
static Status attempt(TileSearch plan, Ends ends, bool *answered, uint32_t *detours)
{
    TileSearch *search = &plan;
    Arena *arena = search->searcher->arena;
    size_t mark = arena->scratch;
    search->ends = ends;
    TRY(prepare(search));

    Status status = search_levels(search);
    if (search->gave_up)
        search->finds->count = 0;
    bool has_path = status == STATUS_OK && search->finds->count && search->query->path;
    if (has_path)
        status = write_path(search, &search->finds->routes[0]);
    flood_abandon(&search->flood);
    record_erase(&search->flood.record);
    if (!has_path)
        arena_drop_scratch(arena, mark);
    *answered = !search->gave_up;
    *detours = search->flood.label.detours;
    return status;
}

// A search spends its detours cheaply where it is hemmed in, and an end that is walled in settles
// the matter at once. So glance from each end, and go on from the one that got further.
Status tile_search(Searcher *searcher, const Query *query, size_t flood_limit, Finds *finds,
                   bool *answered)
{
    Ends forward = {query->sources.cells[0], query->goals.cells[0]};
    Ends backward = {forward.target, forward.source};
    *answered = grid_kind(searcher->grid, forward.target) == CELL_SOLID;

    TileSearch plan = {.searcher = searcher, .query = query, .finds = finds};
    uint64_t layers = MIN(query->max_breaks, (uint64_t)GLANCE_MAX_LAYERS);
    plan.flood_limit = GLANCE_FLOODS + GLANCE_FLOODS_PER_LAYER * (uint32_t)layers;
    uint32_t from_start = 0, from_goal = 0;
    if (!*answered)
        TRY(attempt(plan, forward, answered, &from_start));
    if (!*answered)
        TRY(attempt(plan, backward, answered, &from_goal));

    plan.flood_limit = (uint32_t)MIN(flood_limit, (size_t)MAX_FLOODS);
    if (!*answered)
        TRY(attempt(plan, from_goal > from_start ? backward : forward, answered, &from_start));
    return STATUS_OK;
}
